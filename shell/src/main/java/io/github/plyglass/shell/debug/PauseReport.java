package io.github.plyglass.shell.debug;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.Pause;
import io.github.plyglass.search.Pause.TriedMove;
import io.github.plyglass.search.Pause.Visit;
import io.github.plyglass.shell.command.BoardPicture;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.SearchPlace;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.BoundedScore.Bound;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A pause of the debugger: the board, the line from the root, the moves of the current visit and a sentence. */
record PauseReport(Pause pause, boolean forWhite, List<BreakpointList.Entry> hits, boolean isRepeatable)
        implements Result {
    private static final int MOST_ROWS = 40;

    static String viewNote(boolean forWhite) {
        return "Scores and windows are for " + (forWhite ? "White" : "the side to move at each ply") + ".";
    }

    @Override
    public void text(Page page) {
        Visit visit = pause.visit();
        hits.forEach(hit -> page.line(Style.NOTICE, Text.printable(hit.toString())));
        page.line(Style.BOLD, heading());
        page.line(BoardPicture.of(visit.position(), visit.move().filter(move -> !move.isNull()), false, page.screen()));
        page.table("rllrrrlrr", rows());
        page.note(viewNote(forWhite));
        moves(page, visit);
        page.paragraph(Style.BOLD, Text.printable(sentence()));
    }

    private String heading() {
        return "Step " + Text.count(pause.step()) + ", node " + Text.count(pause.node()) + ", iteration "
                + pause.iteration();
    }

    /** Of the table, only the move, the depth, the window and the best so far fit beside a board. */
    SearchPlace place() {
        List<List<String>> rows = rows().stream()
                .map(row -> Stream.of(1, 3, 4, 5, 6)
                        .map(row::get)
                        .map(Text::printable)
                        .toList())
                .toList();
        return new SearchPlace(
                heading(), pause.visit().position(), pause.visit().move(), rows, Collections.nCopies(rows.size(), ""));
    }

    private String sentence() {
        return forWhite ? pause.sentence(Color.WHITE) : pause.sentence();
    }

    private List<List<String>> rows() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("ply", "after", "to move", "depth", "alpha", "beta", "best so far", "tried", "to come"));
        List<Visit> line = pause.line();
        for (Visit visit : line.subList(Math.max(0, line.size() - MOST_ROWS), line.size())) {
            boolean turned = isTurned(visit);
            long searched = visit.tried().stream()
                    .filter(tried -> tried.score().isPresent())
                    .map(TriedMove::move)
                    .distinct()
                    .count();
            rows.add(List.of(
                    Integer.toString(visit.ply()),
                    visit.label(),
                    visit.position().sideToMove().displayName(),
                    Integer.toString(visit.depth()),
                    lowerEdge(turned ? -visit.beta() : visit.alpha()),
                    upperEdge(turned ? -visit.alpha() : visit.beta()),
                    visit.best()
                            .map(best -> visit.bestMove()
                                            .map(move -> name(visit, move))
                                            .orElse("stand pat") + " " + shown(visit, best))
                            .orElse("-"),
                    Long.toString(searched),
                    Integer.toString(
                            visit.ending().isPresent() ? 0 : waiting(visit).size())));
        }
        return rows;
    }

    private void moves(Page page, Visit visit) {
        List<String> searched = new ArrayList<>();
        List<String> pruned = new ArrayList<>();
        for (TriedMove tried : visit.tried()) {
            tried.score()
                    .ifPresentOrElse(
                            score -> searched.add(tried.label() + " " + shown(visit, score)),
                            () -> pruned.add((tried.move().isPresent() ? tried.label() : "the other quiet moves") + " ("
                                    + tried.reason() + ")"));
        }
        visit.staticEvaluation()
                .ifPresent(value -> page.line("Evaluation: " + (isTurned(visit) ? value.negate() : value)));
        list(page, "Tried: ", searched);
        list(page, "Pruned: ", pruned);
        visit.next().ifPresent(next -> page.line("Next: " + (next.isNull() ? "a pass" : name(visit, next))));
        list(page, visit.ending().isEmpty() ? "Still to come: " : "Not tried: ", waiting(visit));
        visit.ending().ifPresent(reason -> page.line("Ends by: " + Text.printable(reason.name())));
    }

    /** Returns the moves that have not been tried, apart from the next one. */
    private static List<String> waiting(Visit visit) {
        return visit.untried().stream()
                .filter(move -> !visit.next().equals(Optional.of(move)))
                .map(move -> name(visit, move))
                .toList();
    }

    private static void list(Page page, String heading, List<String> items) {
        if (!items.isEmpty()) {
            page.paragraph(Text.printable(heading + String.join(", ", items)));
        }
    }

    private static String name(Visit visit, Move move) {
        Position position = visit.position();
        return position.isLegal(move) ? position.san(move) : move.toString();
    }

    private boolean isTurned(Visit visit) {
        return forWhite && visit.position().sideToMove() == Color.BLACK;
    }

    /** Has no space in it, so that no line breaks between the sign of a bound and its number. */
    private String shown(Visit visit, BoundedScore score) {
        boolean turned = isTurned(visit);
        String sign = score.isExact() ? "" : (score.bound() == Bound.LOWER) == turned ? "<=" : ">=";
        return sign + (turned ? score.value().negate() : score.value());
    }

    /** An edge at a mate on the board rules out nothing, and so is shown as none. */
    private static String lowerEdge(int value) {
        return value <= -Score.MATE
                ? "-inf"
                : value > Score.MATE ? "+inf" : Score.of(value).toString();
    }

    private static String upperEdge(int value) {
        return value >= Score.MATE
                ? "+inf"
                : value < -Score.MATE ? "-inf" : Score.of(value).toString();
    }

    @Override
    public void fields(Fields fields) {
        Visit visit = pause.visit();
        fields.put("node", pause.node())
                .put("step", pause.step())
                .put("event", pause.isEntry() ? "enter" : "return")
                .put("iteration", pause.iteration())
                .put("path", visit.path())
                .put("fen", visit.position().fen())
                .putAll(window(visit))
                .put("eval", visit.staticEvaluation().map(Score::value))
                .put("tried", visit.tried().stream().map(PauseReport::tried).toList())
                .put("untried", visit.untried())
                .put("ending", visit.ending())
                .put("line", pause.line().stream().map(PauseReport::window).toList())
                .put(
                        "breakpoints",
                        hits.stream().map(BreakpointList.Entry::number).toList())
                .put("repeatable", isRepeatable)
                .put("text", sentence());
    }

    private static Map<String, Object> window(Visit visit) {
        return Values.object(
                "move", visit.move(),
                "depth", visit.depth(),
                "alpha", visit.alpha(),
                "beta", visit.beta(),
                "best", visit.best().map(best -> scored(visit.bestMove(), Optional.of(best))));
    }

    private static Map<String, Object> tried(TriedMove tried) {
        Map<String, Object> fields = scored(tried.move(), tried.score());
        fields.put("reason", tried.reason().name());
        return fields;
    }

    private static Map<String, Object> scored(Optional<Move> move, Optional<BoundedScore> score) {
        return Values.object(
                "move", move,
                "score", score.map(known -> known.value().value()),
                "bound", score.map(known -> known.bound().name().toLowerCase(Locale.ROOT)));
    }
}
