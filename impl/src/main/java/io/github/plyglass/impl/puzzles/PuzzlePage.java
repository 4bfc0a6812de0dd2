package io.github.plyglass.impl.puzzles;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.format.PageBoard;
import io.github.plyglass.impl.format.PageTemplate;
import io.github.plyglass.impl.format.XmlText;
import io.github.plyglass.impl.platform.Resources;
import io.github.plyglass.impl.review.AnswerCheck;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleAnswer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills in puzzles.html. The answer to every legal move is in the markup, so puzzles.js knows no chess. */
final class PuzzlePage {
    private PuzzlePage() {}

    /** Takes the {@link #markup} of each puzzle. */
    static String html(List<String> puzzles) {
        return PageTemplate.fill(
                "puzzles/puzzles.html",
                Map.of(
                        "STYLE", PageTemplate.style() + PageBoard.style() + Resources.text("puzzles/puzzles.css"),
                        "SCRIPT", PageBoard.script() + Resources.text("puzzles/puzzles.js"),
                        "BOARD", PageBoard.markup(),
                        "WAITS", Schedule.FIRST_WAIT + " " + Schedule.GROWTH + " " + Schedule.LONGEST_WAIT,
                        "PUZZLES", String.join("", puzzles)));
    }

    static String markup(Puzzle puzzle, AnswerCheck check) throws InterruptedException {
        Game game = puzzle.game();
        String error = game.lastMove()
                .map(move -> game.initialPosition().sanLine(List.of(move)))
                .orElse("");
        StringBuilder markup = new StringBuilder("<section")
                .append(data("key", Long.toHexString(puzzle.position().polyglotKey())))
                .append(data("error", error))
                .append(data("rating", puzzle.rating()))
                .append(data("themes", String.join(", ", puzzle.themes())))
                .append(data("explanation", check.explanation()))
                .append(" data-source=\"" + isolated(puzzle.source()) + "\">\n");
        for (int ply = 0; ply < puzzle.solution().size(); ply += 2) {
            appendTurn(markup, puzzle, ply, check);
        }
        return markup.append("</section>\n").toString();
    }

    /** A turn has an item for each legal move, in their order. */
    private static void appendTurn(StringBuilder markup, Puzzle puzzle, int ply, AnswerCheck check)
            throws InterruptedException {
        Game game = puzzle.game().playAll(puzzle.solution().subList(0, ply));
        Position position = game.position();
        markup.append("<ol")
                .append(data("fen", position.fen()))
                .append(data("move", game.lastMove().map(Move::toString).orElse("")))
                .append(data("check", position.isCheck() ? position.kingSquare(position.sideToMove()) : ""))
                .append(data("moves", PageBoard.legalMoves(position)))
                .append(data("right", puzzle.solution().get(ply)))
                .append(data("hints", String.join("|", puzzle.hints(ply))))
                .append(">\n");
        for (Move move : position.legalMoves()) {
            PuzzleAnswer answer = check.check(ply, move);
            markup.append("<li")
                    .append(answer.isSolved() ? " class=\"solved\"" : answer.isRight() ? " class=\"right\"" : "")
                    .append(
                            answer.line().size() > 1
                                    ? data("reply", answer.line().get(1))
                                    : "")
                    .append('>')
                    .append(XmlText.escape(answer.text()))
                    .append("</li>\n");
        }
        markup.append("</ol>\n");
    }

    /** Isolates each name by itself, so that one in Arabic or Hebrew does not change places with the date. */
    private static String isolated(String source) {
        return Stream.of(source.split("(?<=[,:] | - )|(?=[,:] | - )"))
                .map(XmlText::isolate)
                .collect(Collectors.joining());
    }

    private static String data(String name, Object value) {
        return " data-" + name + "=\"" + XmlText.escape(value.toString()) + "\"";
    }
}
