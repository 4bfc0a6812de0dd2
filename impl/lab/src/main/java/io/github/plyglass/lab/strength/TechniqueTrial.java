package io.github.plyglass.lab.strength;

import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchGame;
import io.github.plyglass.play.MatchListener;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.play.MatchResult;
import io.github.plyglass.play.MatchStatistics;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.tree.Technique;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays the search with each technique against itself without it, on a node clock. Run it again to resume, or to add games. */
@Command(name = "techniques", description = "Measure what each search technique is worth. Run it again to resume.")
public final class TechniqueTrial implements Callable<Integer> {
    private record Row(String name, List<Technique> disabled) {}

    private static final int NODES_PER_SECOND = 100_000;

    /** Techniques that stand in for one another, so that each alone seems worth little. */
    private static final List<Row> GROUPS = List.of(
            new Row(
                    "all-node-pruning",
                    List.of(Technique.REVERSE_FUTILITY_PRUNING, Technique.NULL_MOVE, Technique.PROBCUT)),
            new Row(
                    "all-move-pruning",
                    List.of(
                            Technique.FUTILITY_PRUNING,
                            Technique.LATE_MOVE_PRUNING,
                            Technique.HISTORY_PRUNING,
                            Technique.EXCHANGE_PRUNING)));

    @Parameters(index = "0", paramLabel = "FOLDER", description = "Where the matches' state files are kept.")
    @SuppressWarnings("NullAway.Init")
    Path folder;

    @Parameters(index = "1", paramLabel = "OPENINGS", description = "A PGN or EPD file.")
    @SuppressWarnings("NullAway.Init")
    Path openings;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Count.class,
            description = "The most games for one technique.")
    int games = 400;

    @Option(
            names = "--step",
            paramLabel = "N",
            converter = Count.class,
            description = "Games between two looks at the result.")
    int gamesPerStep = 100;

    @Option(
            names = "--clear",
            paramLabel = "N",
            converter = Count.class,
            description = "A match ends after a step that leaves it this many error bars from zero.")
    int clearErrorBars = 4;

    @Option(names = "--threads", paramLabel = "N", converter = Count.class, description = "Games at once.")
    int threads = 2;

    @Option(names = "--evaluator", paramLabel = "NAME", description = "neural or classical.")
    String evaluator = "neural";

    @Option(names = "--time", paramLabel = "CONTROL", description = "The time control, at 100,000 nodes a second.")
    String control = "2s+20ms";

    @Option(
            names = "--only",
            paramLabel = "LIST",
            description = "The rows to play, with commas between them; all if empty.")
    String only = "";

    @Override
    public Integer call() throws IOException {
        run(System.out::println);
        return 0;
    }

    private static List<Row> rowsNamed(String names) {
        List<Row> all = new ArrayList<>();
        for (Technique technique : Technique.all()) {
            // Switching it off changes only a search with a depth limit.
            if (!technique.equals(Technique.ITERATIVE_DEEPENING)) {
                all.add(new Row(technique.name(), List.of(technique)));
            }
        }
        all.addAll(GROUPS);
        if (names.isEmpty()) {
            return all;
        }
        List<Row> rows = new ArrayList<>();
        for (String name : names.split(",", -1)) {
            rows.add(all.stream()
                    .filter(row -> row.name.equals(name))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("there is no row '" + name + "'; there are "
                            + all.stream().map(Row::name).toList())));
        }
        return rows;
    }

    /** Prints a Markdown table, each row as its match ends. */
    void run(Consumer<String> out) throws IOException {
        List<Row> rows = rowsNamed(only);
        MatchPlayer full = MatchPlayer.builtIn("full")
                .withOption("Evaluator", evaluator)
                .withOption("Hash", "1")
                .withClock(Clock.nodes(NODES_PER_SECOND))
                .withControl(TimeControl.parse(control));
        Files.createDirectories(folder);
        out.accept("| Technique | Games | Elo (95%) | Depth with, without |");
        out.accept("|---|---|---|---|");
        for (Row row : rows) {
            MatchResult result = playUntilClear(full, row);
            out.accept(String.format(
                    Locale.ROOT,
                    "| `%s` | %d | %+.0f ± %.0f | %.1f, %.1f |",
                    row.name,
                    result.games(),
                    result.statistics().elo(),
                    result.statistics().eloError(),
                    result.first().meanDepth().orElse(0),
                    result.second().meanDepth().orElse(0)));
        }
    }

    private MatchResult playUntilClear(MatchPlayer full, Row row) throws IOException {
        MatchPlayer without = full.withName("without").withDisabled(row.disabled.toArray(Technique[]::new));
        String extra = row.disabled.stream()
                .filter(technique -> !technique.isOnByDefault())
                .map(Technique::name)
                .collect(Collectors.joining(","));
        Match match = Match.builder(full.withOption("Extra Techniques", extra), without)
                .games(games)
                .concurrency(threads)
                .openings(openings)
                .adjudication(MatchAdjudication.standard())
                .stateFile(folder.resolve(row.name + ".state"))
                .build();
        // Games that were already played may still be counted after the stop, so the first clear result is kept.
        List<MatchResult> clear = new ArrayList<>();
        MatchResult whole = match.run(new MatchListener() {
            @Override
            public void onNotice(String notice) {
                System.err.println(row.name + ": " + notice);
            }

            @Override
            public void onGame(MatchGame game, MatchResult result) {
                requireFreshOpenings(result);
                if (isClear(result)) {
                    clear.add(result);
                    match.stop();
                }
            }
        });
        return clear.isEmpty() ? whole : clear.get(0);
    }

    /** On a node clock a repeated opening repeats its games, which would make the error bars too small. */
    private void requireFreshOpenings(MatchResult result) {
        if (result.repeatedOpenings() > 0) {
            throw new IllegalArgumentException(
                    openings + " has too few different openings: game " + result.games() + " repeats an earlier one");
        }
    }

    private boolean isClear(MatchResult result) {
        MatchStatistics statistics = result.statistics();
        // A clean sweep has no error bar, so it is compared with tosses of a coin.
        double errorBars = Double.isInfinite(statistics.elo())
                ? Math.sqrt(result.games()) / 2
                : Math.abs(statistics.elo()) / statistics.eloError();
        return result.games() % gamesPerStep == 0 && errorBars >= clearErrorBars;
    }
}
