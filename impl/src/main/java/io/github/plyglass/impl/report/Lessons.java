package io.github.plyglass.impl.report;

import io.github.plyglass.impl.chess.English;
import io.github.plyglass.play.PlayerReport;
import io.github.plyglass.play.PlayerReport.Example;
import io.github.plyglass.play.PlayerReport.Finding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the things most worth working on, and positions for each that no other lesson has. */
final class Lessons {
    private static final int LESSONS = 3;
    private static final int EXAMPLES = 3;
    private static final int WORTH_TELLING = 5;

    /** Roughly what a game that is let slip, not saved or played short of time costs, in points. */
    private static final double COST_OF_A_GAME = 0.5;

    /** A greater loss is often a slip of the mouse, or something that both players overlooked for several moves. */
    private static final double FREAK_LOSS = 0.6;

    private static final String RESULTS_ADVICE =
            "Play through these games, and find where each first went wrong. Study a few master games with the same opening.";

    private record ChosenLesson(
            @Override PlayerReport.Row row,
            @Override String evidence,
            @Override String advice,
            @Override List<Example> examples)
            implements PlayerReport.Lesson {}

    private final Set<Example> shown = new HashSet<>();

    private Lessons() {}

    static List<PlayerReport.Lesson> choose(List<ReportRow> rows) {
        List<ReportRow> candidates = new ArrayList<>();
        rows.stream()
                .filter(row -> row.finding() == Finding.WEAKNESS)
                .sorted(Comparator.comparing(row -> -excessCost(row)))
                .forEach(candidates::add);
        rows.stream()
                .filter(row -> row.finding() == Finding.NONE && row.tally().part() == Part.REASONS)
                .filter(row -> !row.id().equals(Topic.UNEXPLAINED.id))
                .sorted(Comparator.comparing(row -> -row.cost()))
                .forEach(candidates::add);
        Lessons chooser = new Lessons();
        List<PlayerReport.Lesson> lessons = new ArrayList<>();
        for (int i = 0; i < candidates.size() && lessons.size() < LESSONS; i++) {
            ReportRow row = candidates.get(i);
            List<Example> examples = chooser.examples(row);
            if (!examples.isEmpty() || row.finding() == Finding.WEAKNESS) {
                String advice = row.tally().topic().map(topic -> topic.advice).orElse(RESULTS_ADVICE);
                lessons.add(new ChosenLesson(row, evidence(row), advice, examples));
            }
        }
        return List.copyOf(lessons);
    }

    /** Returns the points that the player would gain by being as good at this as is usual. */
    private static double excessCost(ReportRow row) {
        double each = row.tally().part().sharesErrors()
                ? row.cost() / row.errors()
                : row.tally().topic().isEmpty() ? 1 : COST_OF_A_GAME;
        return Math.abs(row.count() - row.usual()) * each;
    }

    private static String evidence(ReportRow row) {
        String verdict = row.finding() == Finding.WEAKNESS
                ? " Chance does not explain the difference."
                : " It is no proven weakness, but it cost " + Figures.decimal(row.cost())
                        + " points of winning chances in " + English.count(row.games(), "game") + ".";
        return row.sentence()
                + verdict
                + commonest(row, row.tally().part() == Part.REASONS ? Part.PHASES : Part.REASONS);
    }

    /** Returns a sentence on the phase or the theme that most of a row's errors have. */
    private static String commonest(ReportRow row, Part part) {
        Stream<Topic> topics = row.errorMoves()
                .flatMap(move -> move.topics().stream())
                .filter(topic -> topic.part == part && topic != Topic.IGNORED_THREAT && topic != Topic.UNEXPLAINED);
        return ReportRow.byFrequency(topics).entrySet().stream()
                .findFirst()
                .filter(most -> most.getValue() >= WORTH_TELLING)
                .map(most -> " Of the " + row.errors()
                        + (row.tally().part().sharesErrors() ? " errors, " : " errors in these games, ")
                        + most.getValue()
                        + (part == Part.PHASES ? " came in the " : " were ")
                        + most.getKey().label.toLowerCase(Locale.ROOT) + ".")
                .orElse("");
    }

    private List<Example> examples(ReportRow row) {
        List<PlayedMove> errors = row.errorMoves()
                .filter(move -> move.example()
                        .filter(example -> !shown.contains(example))
                        .isPresent())
                .collect(Collectors.toCollection(ArrayList::new));
        List<Example> chosen = new ArrayList<>();
        while (chosen.size() < EXAMPLES && !errors.isEmpty()) {
            PlayedMove next = Collections.min(
                    errors,
                    Comparator.comparing((PlayedMove move) -> hasGameOf(move, chosen))
                            .thenComparing(move -> !isTypical(move, row.tally()))
                            .thenComparing(move -> hasGameOf(move, shown))
                            .thenComparing(move -> move.loss() > FREAK_LOSS)
                            .thenComparing(move -> -move.loss()));
            errors.remove(next);
            chosen.add(next.example().orElseThrow());
        }
        shown.addAll(chosen);
        return List.copyOf(chosen);
    }

    private static boolean hasGameOf(PlayedMove move, Collection<Example> examples) {
        return examples.stream()
                .anyMatch(other -> other.game() == move.example().orElseThrow().game());
    }

    /** An opening shows in its early errors. Unless the lesson is about time, one that was made in haste teaches less. */
    private static boolean isTypical(PlayedMove move, Tally tally) {
        return switch (tally.part()) {
            case OPENINGS -> move.topics().contains(Topic.OPENING);
            case CLOCK -> move.topics().contains(Topic.UNDER_TENTH);
            case TIME_LEFT, TIME_USED -> true;
            default ->
                !move.topics().contains(Topic.UNDER_TENTH) && !move.topics().contains(Topic.QUICK);
        };
    }
}
