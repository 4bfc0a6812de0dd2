package io.github.plyglass.impl.analysis;

import io.github.plyglass.chess.Move;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.play.SuiteListener;
import io.github.plyglass.play.SuiteResult;
import io.github.plyglass.play.SuiteRunner;
import io.github.plyglass.play.SuiteSummary;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Searches test positions and says whether they were solved. */
record SuiteJudge(SearchLimits limits) implements SuiteRunner {
    private record Result(
            Epd epd, SearchResult searchResult, Optional<SearchResult> solvedAt, int points, int maxPoints)
            implements SuiteResult {}

    private record Totals(
            long positions, long solved, long points, long maxPoints, long badRecords, long nodes, Duration elapsed)
            implements SuiteSummary {
        Totals plus(SuiteResult result) {
            return new Totals(
                    positions + 1,
                    solved + (result.isSolved() ? 1 : 0),
                    points + result.points(),
                    maxPoints + result.maxPoints(),
                    badRecords,
                    nodes + result.searchResult().usage().nodes(),
                    elapsed.plus(result.searchResult().elapsed()));
        }

        Totals plusBadRecord() {
            return new Totals(positions, solved, points, maxPoints, badRecords + 1, nodes, elapsed);
        }
    }

    /** What a record asks, and since when the search has had it. */
    private static final class Task implements SearchListener {
        private final Epd record;
        private final List<Move> best;
        private final List<Move> avoid;
        private final OptionalInt mate;
        private final MovePoints points;
        private Optional<SearchResult> rightSince = Optional.empty();

        Task(Epd record, String place, long line) {
            this.record = record;
            try {
                points = MovePoints.of(record);
            } catch (IllegalArgumentException e) {
                throw new FormatException(place + e.getMessage(), line, 0, "");
            }
            best = record.moves("bm").isEmpty() ? points.bestMoves() : record.moves("bm");
            avoid = record.moves("am");
            mate = record.mateInMoves();
            if (mate.isPresent() ? mate.getAsInt() == 0 : best.isEmpty() && avoid.isEmpty()) {
                throw new FormatException(place + "a test position needs bm, am, or a dm other than 0", line, 0, "");
            }
        }

        @Override
        public void onIteration(SearchResult result) {
            Move move = result.bestMove().orElse(Move.NULL);
            int mateFound = result.score().mateInMoves().orElse(0);
            boolean right = !move.isNull()
                    && (best.isEmpty() || best.contains(move))
                    && !avoid.contains(move)
                    && (mate.isEmpty()
                            || Integer.signum(mateFound) == Integer.signum(mate.getAsInt())
                                    && Math.abs(mateFound) <= Math.abs(mate.getAsInt()));
            rightSince = right ? Optional.of(rightSince.orElse(result)) : Optional.empty();
        }
    }

    @Override
    public SuiteResult run(Epd record, Searcher searcher) throws InterruptedException {
        return run(new Task(record, "", 0), searcher);
    }

    private SuiteResult run(Task task, Searcher searcher) throws InterruptedException {
        searcher.reset();
        SearchResult result = searcher.search(task.record.position(), limits.withBook(false), task);
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        task.onIteration(result);
        int points = result.bestMove().map(task.points::forMove).orElse(0);
        return new Result(task.record, result, task.rightSince, points, task.points.most());
    }

    @Override
    public SuiteSummary run(Path file, Searcher searcher, SuiteListener listener)
            throws IOException, InterruptedException {
        Totals totals = new Totals(0, 0, 0, 0, 0, 0, Duration.ZERO);
        try (EpdReader reader = EpdReader.open(file)) {
            while (true) {
                Optional<Task> task;
                try {
                    task = reader.next()
                            .map(record -> new Task(record, file + ", line " + reader.line() + ": ", reader.line()));
                } catch (FormatException e) {
                    totals = totals.plusBadRecord();
                    listener.onBadRecord(e);
                    continue;
                }
                if (task.isEmpty()) {
                    return totals;
                }
                SuiteResult result = run(task.get(), searcher);
                totals = totals.plus(result);
                listener.onResult(reader.line(), result);
            }
        }
    }
}
