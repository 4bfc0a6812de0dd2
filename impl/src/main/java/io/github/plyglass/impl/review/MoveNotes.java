package io.github.plyglass.impl.review;

import static io.github.plyglass.impl.format.XmlText.escape;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.format.PageBoard;
import io.github.plyglass.impl.review.Alternatives.Alternative;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.play.Reason;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The markup of the page's note on a move: its verdict, its lines, and at an error the verdict on each move that may be tried. */
final class MoveNotes {
    /** A line with no mate, draw or gain to reach is shown for about so many plies. */
    private static final int USUAL_PLIES = 6;

    private static final int TRY_PLIES = 3;
    private static final int MOST_EXTRA_PLIES = 4;

    /** A move with its number, and castling, which a browser would break at a space or a hyphen. */
    private static final Pattern UNBREAKABLE = Pattern.compile("\\b\\d+\\.+ (?:[KQRBNa-h][a-hx]*\\d|O-O)\\S*|O-O\\S*");

    private MoveNotes() {}

    /** Returns the attributes from which the script draws a position, and lets a person move in it. */
    static String board(PgnNode node) {
        Position position = node.position();
        return attribute("fen", position.fen())
                + node.move().map(move -> attribute("move", move)).orElse("")
                + (position.isCheck() ? attribute("check", position.kingSquare(position.sideToMove())) : "")
                + node.clock()
                        .map(left -> attribute("seconds", left.toMillis() / 1_000))
                        .orElse("")
                + attribute("legal", PageBoard.legalMoves(position));
    }

    private static String attribute(String name, Object value) {
        return " data-" + name + "=\"" + value + "\"";
    }

    /** Takes the position after the move, and the alternatives if the move is an error. */
    static String note(PgnNode node, ExplainedMove move, List<Alternative> alternatives) {
        StringBuilder note = new StringBuilder("<article hidden" + board(node));
        note.append(attribute("judgement", move.judgement()) + attribute("squares", squares(move)));
        boolean isError = move.judgement().isError();
        if (isError) {
            note.append(attribute("best", move.best()));
            note.append(
                    move.line().isEmpty() ? "" : attribute("reply", move.line().get(0)));
        }
        note.append("><h2>" + label(move) + " <span>" + score(move.position(), move.score()) + "</span></h2>");
        List<String> sentences = move.sentences();
        note.append("<p class=\"reason\"><strong>" + prose(sentences.get(0)) + "</strong> ")
                .append(prose(String.join(" ", sentences.subList(1, sentences.size()))) + "</p>");
        if (isError) {
            BestPlay played = Alternatives.playedLine(move);
            if (played.length() > 1) {
                note.append(line("reply", "Best reply", played, move.verdict().played(), plies(played, move)));
            }
            BestPlay best = Alternatives.bestLine(move);
            note.append(line("better", "Better", best, move.verdict().best(), plies(best, move)));
            note.append("<template>");
            alternatives.forEach(alternative -> note.append(attempt(alternative, move)));
            note.append("</template>");
        }
        return note.append("</article>\n").toString();
    }

    static String label(JudgedMove move) {
        return "<b class=\"" + move.judgement() + "\">" + move.position().sanLine(List.of(move.move()))
                + move.judgement().symbol() + "</b>";
    }

    static String prose(String text) {
        return UNBREAKABLE.matcher(escape(text)).replaceAll("<span class=\"san\">$0</span>");
    }

    /** Returns the squares of the reasons, each as its role and its name, such as "allowed:f7". */
    private static String squares(JudgedMove move) {
        Map<Square, String> marks = new LinkedHashMap<>();
        for (Reason reason : move.reasons()) {
            reason.squares().forEach(square -> marks.putIfAbsent(square, reason.role() + ":" + square));
        }
        return String.join(" ", marks.values());
    }

    /** Returns a score of the side to move as White sees it. */
    private static String score(Position position, Score score) {
        Score forWhite = position.sideToMove() == Color.WHITE ? score : score.negate();
        if (!score.isMate() && Math.abs(score.value()) > Score.TABLEBASE_WIN / 2) {
            return (forWhite.value() > 0 ? "White" : "Black") + " wins";
        }
        return forWhite.toString().replace('-', '−');
    }

    /** Returns how many plies of a line reach its own point, and that of each reason which it shows. */
    private static int plies(BestPlay line, JudgedMove move) {
        int least = USUAL_PLIES;
        for (Reason reason : move.reasons()) {
            int length = reason.line().size();
            if (length <= line.length() && line.moves(length).equals(reason.line())) {
                least = Math.max(least, length);
            }
        }
        return pliesToRest(line, least);
    }

    /** Goes a little past the telling plies if they leave a piece hanging, since a reader would wonder why it is not taken. */
    private static int pliesToRest(BestPlay line, int least) {
        int telling = line.tellingPlies(least);
        return IntStream.rangeClosed(telling, Math.min(line.length(), telling + MOST_EXTRA_PLIES))
                .filter(ply -> line.tellingPlies(ply) == ply && MaterialChange.isQuiet(line.position(ply)))
                .findFirst()
                .orElse(telling);
    }

    /** Returns a line from the position before the move. The script makes a button of each of its moves. */
    private static String line(String kind, String title, BestPlay line, Appraisal worth, int plies) {
        Position start = line.position(0);
        String score = score(start, line.score());
        return "<p class=\"line\"" + attribute("kind", kind) + attribute("score", score)
                + attribute(
                        "chance", percent(start.sideToMove() == Color.WHITE ? worth.chances() : 1 - worth.chances()))
                + attribute("moves", PageBoard.line(start, line.moves(plies)))
                + "><span class=\"" + kind + "\">" + title + (kind.equals("reply") ? "" : ", " + score) + "</span></p>";
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f", 100 * share);
    }

    /** Returns what a pupil is told on trying a move. The words for a wrong try do not give the answer away. */
    private static String attempt(Alternative alternative, ExplainedMove error) {
        Verdict verdict = alternative.verdict();
        BestPlay line = alternative.line();
        Judgement judgement = verdict.judgement();
        String san = line.san(0);
        String best = error.position().san(error.best());
        Move move = verdict.move();
        String words;
        if (move.equals(error.best())) {
            words = san + " is the best move" + point(line, error) + ".";
        } else if (!judgement.isError()) {
            words = san
                    + (verdict.isBest() ? " is as good as " + best : " is a good move")
                    + point(line, error)
                    + (verdict.isBest() ? "." : ". The best is " + best + ".");
        } else {
            words = san + (move.equals(error.move()) ? ", the move of the game, is " : " is ")
                    + (judgement == Judgement.INACCURACY ? "an " : "a ") + judgement
                    + fault(verdict, line, Alternatives.bestLine(error)) + ".";
        }
        boolean isKnown = move.equals(error.best()) || move.equals(error.move());
        int plies = isKnown ? plies(line, error) : pliesToRest(line, TRY_PLIES);
        return "\n<div" + attribute("judgement", judgement) + "><p><strong>" + prose(words) + "</strong></p>"
                + line("tried", move.equals(error.best()) ? "Best" : "Your move", line, verdict.played(), plies)
                + "</div>";
    }

    private static String point(BestPlay line, ExplainedMove error) {
        Color side = line.side();
        if (line.isMateBy(side)) {
            return line.length() == 1 ? ": it mates" : ": it leads to " + line.mate();
        }
        boolean winsMore =
                line.gain() > Math.max(0, Alternatives.playedLine(error).gain()) && !line.startsWithRecapture();
        return winsMore ? ": it " + line.material().asGain(side) : "";
    }

    private static String fault(Verdict verdict, BestPlay line, BestPlay best) {
        Color side = line.side();
        Standing standing = verdict.played().standing();
        if (line.isMateBy(side.opposite())) {
            return ": it allows " + line.rest().mateFromFirstMove();
        } else if (line.end().position().isStalemate() && line.length() == 1) {
            return ": it is stalemate";
        } else if (line.gain() < 0 && line.gain() < best.gain()) {
            return ": it " + line.material().asLoss(side);
        }
        return standing == verdict.best().standing()
                ? ": there is a stronger move"
                : standing.isAhead()
                        ? ": " + standing.describe(side, "still ") + ", but there is a stronger move"
                        : ": after it " + standing.describe(side);
    }
}
