package io.github.plyglass.impl.report;

import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.review.Accuracy;
import io.github.plyglass.play.PlayerReport;
import io.github.plyglass.play.PlayerReport.Finding;
import io.github.plyglass.play.ReasonKind;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The API's row: a tally, and what its test found. */
record ReportRow(Tally tally, @Override Finding finding) implements PlayerReport.Row {
    /** Judges a tally as one of so many tests. */
    static ReportRow of(Tally tally, int tests) {
        if (tally.tests() == 0 || !Comparison.isBeyondChance(Math.abs(tally.z()), tests)) {
            return new ReportRow(tally, Finding.NONE);
        }
        return new ReportRow(
                tally, tally.z() > 0 ? Finding.WEAKNESS : tally.tests() == 2 ? Finding.STRENGTH : Finding.NONE);
    }

    @Override
    public String id() {
        return tally.id();
    }

    @Override
    public String name() {
        return tally.name();
    }

    @Override
    public String heading() {
        String games = name().contains(" ") ? "in the " + name() : "as " + name();
        return tally.topic().map(Topic::heading).orElse((tally.part() == Part.SIDES ? "Errors " : "Results ") + games);
    }

    @Override
    public double count() {
        return tally.count();
    }

    @Override
    public int outOf() {
        return tally.outOf();
    }

    @Override
    public double usual() {
        return tally.usual();
    }

    @Override
    public String sentence() {
        String usual = ", where " + Figures.rough(usual()) + " would be usual";
        String count = Figures.exact(count());
        String errors = English.count(errors(), "error") + " in " + English.count(outOf(), "move");
        return switch (tally.part()) {
            case COLORS, OPENINGS ->
                count + (count() == 1 ? " point from " : " points from ") + English.count(outOf(), "game") + ", where "
                        + Figures.rough(usual()) + " would be expected.";
            case REASONS -> count + " of " + English.count(outOf(), "error") + usual + " at this rating.";
            case CONVERSION -> count + " of " + English.count(outOf(), "such game") + usual + " at this rating.";
            case CLOCK ->
                "In " + count + " of " + English.count(outOf(), "game") + ", and the opponents in "
                        + Figures.exact(usual()) + ".";
            case SIDES -> errors + usual + ".";
            default ->
                errors + ", where the usual share of the player's errors would be " + Figures.rough(usual()) + ".";
        };
    }

    @Override
    public int games() {
        return tally.games().size();
    }

    private int gamesWith(double points) {
        return (int) tally.games().stream()
                .filter(game -> game.points().orElse(-1) == points)
                .count();
    }

    @Override
    public int wins() {
        return gamesWith(1);
    }

    @Override
    public int draws() {
        return gamesWith(0.5);
    }

    @Override
    public int losses() {
        return gamesWith(0);
    }

    Stream<PlayedMove> errorMoves() {
        return tally.sources().stream()
                .flatMap(game -> game.moves().stream())
                .filter(tally.takes())
                .filter(PlayedMove::isError);
    }

    @Override
    public int errors() {
        return (int) errorMoves().count();
    }

    @Override
    public double cost() {
        return errorMoves().mapToDouble(PlayedMove::loss).sum();
    }

    @Override
    public Map<ReasonKind, Integer> kinds() {
        return byFrequency(
                errorMoves().map(PlayedMove::kind).filter(Optional::isPresent).map(Optional::get));
    }

    /** Counts some values, and returns them with the most frequent first. */
    static <T> Map<T, Integer> byFrequency(Stream<T> values) {
        Map<T, Integer> counts = new LinkedHashMap<>();
        values.forEach(value -> counts.merge(value, 1, Integer::sum));
        Map<T, Integer> sorted = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Comparator.comparing(entry -> -entry.getValue()))
                .forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return Collections.unmodifiableMap(sorted);
    }

    @Override
    public OptionalDouble accuracy() {
        return tally.sources().stream()
                .map(game -> Accuracy.of(game.moves().stream()
                        .filter(tally.takes())
                        .mapToDouble(PlayedMove::loss)
                        .toArray()))
                .filter(OptionalDouble::isPresent)
                .mapToDouble(OptionalDouble::getAsDouble)
                .average();
    }

    @Override
    public String toString() {
        return heading() + ": " + sentence();
    }
}
