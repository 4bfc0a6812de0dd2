package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.format.PageBoard;
import io.github.plyglass.impl.platform.Resources;
import io.github.plyglass.play.GameReview;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.play.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in review.html. All the words are in the markup, and review.js only draws the board and shows one note. */
final class ReviewPage {
    private static final Pattern SLOT = Pattern.compile("@([A-Z]+)@");
    private static final int SHOWN_PLIES = 8;

    private final GameReview review;
    private final PgnGame game;
    private final PgnAnnotations annotations;
    private final List<PgnNode> nodes;

    ReviewPage(GameReview review, PgnGame game, PgnAnnotations annotations) {
        this.review = review;
        this.game = game;
        this.annotations = annotations;
        this.nodes = game.mainLine();
    }

    String html() {
        Map<String, String> slots = new HashMap<>();
        slots.put("STYLE", PageBoard.style() + Resources.text("review/review.css"));
        slots.put("SCRIPT", PageBoard.script() + Resources.text("review/review.js"));
        slots.put("BOARD", PageBoard.markup());
        slots.put("TITLE", player(Color.WHITE) + " – " + player(Color.BLACK));
        slots.put(
                "RESULT",
                game.result().equals("*")
                        ? ""
                        : game.result().replace("1/2", "½").replace('-', '–'));
        slots.put("OCCASION", occasion());
        slots.put("WHITE", player(Color.WHITE));
        slots.put("BLACK", player(Color.BLACK));
        slots.put("START", board(game.root().position(), Move.NULL));
        slots.put("SUMMARY", summary());
        slots.put("MOMENTS", moments());
        slots.put("MOVES", moves());
        slots.put("NOTES", notes());
        slots.put("CHANCES", chances());
        slots.put("SEARCHER", escape(annotations.searcherName()));
        // One pass, so that a slot's name in a player's name stays text.
        Matcher slot = SLOT.matcher(Resources.text("review/review.html"));
        StringBuffer page = new StringBuffer();
        while (slot.find()) {
            slot.appendReplacement(page, Matcher.quoteReplacement(slots.get(slot.group(1))));
        }
        return slot.appendTail(page).toString();
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private Optional<String> tag(String name) {
        return game.tag(name).filter(value -> !value.matches("[-?. ]*")).map(ReviewPage::escape);
    }

    private String player(Color side) {
        String name = side.displayName();
        return tag(name).orElse(name)
                + tag(name + "Elo").map(elo -> " (" + elo + ")").orElse("");
    }

    private String occasion() {
        List<String> parts = new ArrayList<>();
        review.opening().ifPresent(opening -> parts.add(escape(opening.toString())));
        tag("Event").ifPresent(parts::add);
        tag("Date").ifPresent(date -> parts.add(date.replace(".??", "")));
        return String.join(" · ", parts);
    }

    private String summary() {
        StringBuilder rows = new StringBuilder(row("Accuracy", side -> figure(review.accuracy(side), "%.0f%%")));
        rows.append(row("Average loss", side -> figure(review.averageLoss(side), "%.3f")));
        rows.append(countRow("Inaccuracies", Judgement.INACCURACY));
        rows.append(countRow("Mistakes", Judgement.MISTAKE));
        return rows.append(countRow("Blunders", Judgement.BLUNDER)).toString();
    }

    private static String figure(OptionalDouble value, String format) {
        return value.isPresent() ? String.format(Locale.ROOT, format, value.getAsDouble()) : "–";
    }

    private String countRow(String name, Judgement error) {
        return row(
                name + " <b class=\"" + error + "\">" + error.symbol() + "</b>",
                side -> review.moves(side).stream()
                        .filter(move -> move.judgement() == error)
                        .count());
    }

    private static String row(String name, Function<Color, Object> value) {
        return "<tr><th scope=\"row\">" + name + "<td>" + value.apply(Color.WHITE) + "<td>" + value.apply(Color.BLACK)
                + "\n";
    }

    private String moments() {
        List<JudgedMove> turningPoints = review.turningPoints();
        StringBuilder items = new StringBuilder();
        for (int ply = 0; ply < nodes.size(); ply++) {
            Optional<ExplainedMove> move = annotations.moves().get(ply).filter(turningPoints::contains);
            if (move.isPresent()) {
                items.append("<li><button type=\"button\" data-ply=\"" + (ply + 1) + "\">" + label(move.get()) + " "
                        + escape(move.get().reason()) + "</button>\n");
            }
        }
        return items.length() == 0 ? "<li>No mistake changed the course of this game." : items.toString();
    }

    private static String label(JudgedMove move) {
        return "<b class=\"" + move.judgement() + "\">" + move.position().sanLine(List.of(move.move()))
                + move.judgement().symbol() + "</b>";
    }

    private String moves() {
        StringBuilder list = new StringBuilder();
        for (int ply = 0; ply < nodes.size(); ply++) {
            PgnNode node = nodes.get(ply);
            Position before = node.parent().orElseThrow().position();
            if (before.sideToMove() == Color.WHITE || ply == 0) {
                list.append("\n<span class=\"number\">" + before.fullmoveNumber() + ".</span>");
                list.append(before.sideToMove() == Color.WHITE ? "" : "<span>…</span>");
            }
            Judgement judgement =
                    annotations.moves().get(ply).map(JudgedMove::judgement).orElse(Judgement.GOOD);
            list.append("<button type=\"button\" tabindex=\"-1\" class=\"" + judgement + "\" data-ply=\"" + (ply + 1)
                    + "\">" + node.san().orElseThrow() + judgement.symbol() + "</button>");
        }
        return list.toString();
    }

    private String notes() {
        StringBuilder notes = new StringBuilder();
        for (int ply = 0; ply < nodes.size(); ply++) {
            PgnNode node = nodes.get(ply);
            Optional<ExplainedMove> move = annotations.moves().get(ply);
            notes.append("<article hidden " + board(node.position(), node.move().orElseThrow()))
                    .append(move.map(ReviewPage::note).orElse("><p>A null move: the player passes.</p>"))
                    .append("</article>\n");
        }
        return notes.toString();
    }

    /** Returns the rest of a note's attributes, and its content. */
    private static String note(JudgedMove move) {
        StringBuilder note = new StringBuilder(" data-judgement=\"" + move.judgement() + "\"");
        boolean error = move.judgement().isError();
        if (error) {
            note.append(" data-best=\"" + move.best() + "\"");
            note.append(
                    move.line().isEmpty() ? "" : " data-reply=\"" + move.line().get(0) + "\"");
        }
        note.append(" data-squares=\"" + squares(move) + "\"");
        List<String> sentences = move.sentences();
        note.append("><h2>" + label(move) + " <span>" + score(move, move.score()) + "</span></h2><p><strong>")
                .append(escape(sentences.get(0)) + "</strong> ")
                .append(escape(String.join(" ", sentences.subList(1, sentences.size()))) + "</p>");
        if (error) {
            Position after = move.position().play(move.move());
            note.append(move.line().isEmpty() ? "" : line("reply", "Now follows", after, move.line()));
            note.append(line("better", "Better, " + score(move, move.bestScore()), move.position(), move.bestLine()));
        }
        return note.toString();
    }

    /** Returns the squares of the reasons, each as its role and its name, such as "allowed:f7". */
    private static String squares(JudgedMove move) {
        Map<Square, String> marks = new LinkedHashMap<>();
        for (Reason reason : move.reasons()) {
            reason.squares().forEach(square -> marks.putIfAbsent(square, reason.role() + ":" + square));
        }
        return String.join(" ", marks.values());
    }

    /** Returns a score of the mover's as White sees it. */
    private static String score(JudgedMove move, Score score) {
        Score forWhite = move.position().sideToMove() == Color.WHITE ? score : score.negate();
        if (!score.isMate() && Math.abs(score.value()) > Score.TABLEBASE_WIN / 2) {
            return (forWhite.value() > 0 ? "White" : "Black") + " wins";
        }
        return forWhite.toString().replace('-', '−');
    }

    private static String line(String kind, String title, Position start, List<Move> moves) {
        StringBuilder line = new StringBuilder("<p class=\"line\"><span class=\"" + kind + "\">" + title + "</span>");
        Position position = start;
        for (int ply = 0; ply < Math.min(SHOWN_PLIES, moves.size()); ply++) {
            Move move = moves.get(ply);
            boolean numbered = ply == 0 || position.sideToMove() == Color.WHITE;
            String text = numbered ? position.sanLine(List.of(move)) : position.san(move);
            position = position.play(move);
            line.append("<button type=\"button\" " + board(position, move) + ">" + text + "</button>");
        }
        return line.append("</p>").toString();
    }

    /** Returns the attributes from which the script draws a position. */
    private static String board(Position position, Move last) {
        return "data-fen=\"" + position.fen() + "\""
                + (last.isNull() ? "" : " data-move=\"" + last + "\"")
                + (position.isCheck() ? " data-check=\"" + position.kingSquare(position.sideToMove()) + "\"" : "");
    }

    private String chances() {
        List<String> percents = new ArrayList<>();
        review.winningChances().forEach(chance -> percents.add(String.format(Locale.ROOT, "%.1f", 100 * chance)));
        return String.join(" ", percents);
    }
}
