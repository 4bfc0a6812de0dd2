package io.github.plyglass.shell.algorithm;

import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.algorithm.Exercise.Goal;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How a student's version of a lesson compares with the solution, and with the lesson before. */
record Grade(Exercise exercise, long nodes, long nodesBefore, long nodesOfSolution, Optional<String> wrongResult)
        implements Result {
    private static final List<Position> POSITIONS = List.of(
            Position.fromFen("r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4"),
            Position.fromFen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - - 0 1"),
            Position.fromFen("2r3k1/5ppp/p3p3/1p1n4/3P4/P1N2P2/1P4PP/2R3K1 b - - 0 25"));

    /** How far a search that guesses may be from the solution's score, in centipawns. */
    private static final int GUESSING_MARGIN = 50;

    /** Where the idea is not to save nodes, a version may take this many times those of the solution. */
    private static final int SLACK = 3;

    static Grade of(Exercise exercise, LoadedAlgorithm student) throws IOException, InterruptedException {
        LoadedAlgorithm solution = exercise.solution();
        List<SearchResult> own = searches(student, exercise.limits());
        List<SearchResult> right = searches(solution, exercise.limits());
        long before = exercise.previous().isEmpty()
                ? 0
                : nodes(searches(exercise.previous().get().solution(), exercise.limits()));
        Optional<String> wrong = Optional.empty();
        for (int i = 0; i < own.size() && wrong.isEmpty(); i++) {
            wrong = wrongResult(exercise.goal(), own.get(i), right.get(i), solution);
        }
        return new Grade(exercise, nodes(own), before, nodes(right), wrong);
    }

    private static Optional<String> wrongResult(
            Goal goal, SearchResult own, SearchResult right, LoadedAlgorithm solution) throws InterruptedException {
        String where = "In " + own.position().fen() + " ";
        int leastDepth = goal == Goal.ANSWER_WHEN_STOPPED ? Math.max(1, right.depth() - 1) : right.depth();
        if (own.depth() < leastDepth) {
            return Optional.of(where + "it ended with a result of depth " + own.depth()
                    + ", and the solution with depth " + right.depth() + ".");
        }
        SearchResult asDeep = own.depth() == right.depth()
                ? right
                : search(solution, own.position(), SearchLimits.depth(own.depth()));
        int margin = goal == Goal.FEWER_NODES_BY_GUESSING ? GUESSING_MARGIN : 0;
        return Math.abs(own.score().value() - asDeep.score().value()) <= margin
                ? Optional.empty()
                : Optional.of(where + "it scores " + own.score() + " at depth " + own.depth()
                        + ", and the solution scores " + asDeep.score() + ".");
    }

    private static List<SearchResult> searches(LoadedAlgorithm algorithm, SearchLimits limits)
            throws InterruptedException {
        List<SearchResult> results = new ArrayList<>();
        for (Position position : POSITIONS) {
            results.add(search(algorithm, position, limits));
        }
        return results;
    }

    private static SearchResult search(LoadedAlgorithm algorithm, Position position, SearchLimits limits)
            throws InterruptedException {
        try (Searcher searcher = Searcher.of(algorithm.get())) {
            SearchResult result = searcher.search(position, limits);
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            return result;
        }
    }

    private static long nodes(List<SearchResult> results) {
        return results.stream().mapToLong(result -> result.usage().nodes()).sum();
    }

    private boolean savesNodes() {
        return exercise.goal() == Goal.FEWER_NODES || exercise.goal() == Goal.FEWER_NODES_BY_GUESSING;
    }

    /** A saving has to be at least half as good as the solution's, measured as a factor. */
    private long nodesAllowed() {
        return savesNodes() ? (long) Math.sqrt((double) nodesBefore * nodesOfSolution) : SLACK * nodesOfSolution;
    }

    /** Says why the version does not pass, if it does not. */
    Optional<String> shortfall() {
        if (wrongResult.isPresent()) {
            return Optional.of("its result is not the solution's");
        } else if (nodes == 0) {
            return Optional.of("it counts no nodes; make each move with make(), or call context.countNode()");
        }
        return nodes <= nodesAllowed()
                ? Optional.empty()
                : Optional.of("it takes " + Text.count(nodes, "node") + ", and the goal is at most "
                        + Text.count(nodesAllowed()));
    }

    @Override
    public void text(Page page) {
        page.paragraph(wrongResult.orElse("Its scores are right in the lesson's " + POSITIONS.size() + " positions."));
        List<List<String>> rows = new ArrayList<>();
        if (savesNodes()) {
            rows.add(List.of("  lesson " + (exercise.number() - 1), Text.count(nodesBefore, "node"), ""));
        }
        rows.add(row("  yours", nodes));
        rows.add(row("  the solution", nodesOfSolution));
        page.table("lrl", rows);
    }

    private List<String> row(String who, long count) {
        return List.of(
                who,
                Text.count(count, "node"),
                savesNodes() ? Text.percent(1 - (double) count / nodesBefore) + " saved" : "");
    }

    @Override
    public void fields(Fields fields) {
        fields.put("nodes", nodes)
                .put("allowed", nodesAllowed())
                .put("before", nodesBefore)
                .put("solution", nodesOfSolution);
    }
}
