package io.github.plyglass.lab.strength;

import io.github.plyglass.lab.Program;
import io.github.plyglass.lab.Settings;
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
import java.util.function.Consumer;

/** Plays the full search against itself without each technique, on a node clock. Run it again to resume, or to add games. */
public final class TechniqueTrial {
    private record Row(String name, List<Technique> disabled) {}

    private static final String USAGE = "techniques FOLDER OPENINGS [SETTING=VALUE...]";
    private static final int NODES_PER_SECOND = 100_000;

    /** Techniques that stand in for one another, so that each alone seems worth little. */
    private static final List<Row> GROUPS = List.of(
            new Row(
                    "all-node-pruning",
                    List.of(Technique.REVERSE_FUTILITY_PRUNING, Technique.RAZORING, Technique.NULL_MOVE)),
            new Row(
                    "all-move-pruning",
                    List.of(
                            Technique.FUTILITY_PRUNING,
                            Technique.LATE_MOVE_PRUNING,
                            Technique.HISTORY_PRUNING,
                            Technique.EXCHANGE_PRUNING)));

    private final Path folder;
    private final Path openings;
    private final int games;
    private final int gamesPerStep;

    /** A match that is this many error bars from zero at the end of a step needs no more games. */
    private final int clearErrorBars;

    private final int threads;
    private final MatchPlayer full;
    private final List<Row> rows;

    TechniqueTrial(Settings settings) {
        List<String> files = settings.words(2, USAGE);
        folder = Path.of(files.get(0));
        openings = Path.of(files.get(1));
        games = settings.count("games", 400);
        gamesPerStep = settings.count("step", 100);
        clearErrorBars = settings.count("clear", 4);
        threads = settings.count("threads", 2);
        full = MatchPlayer.builtIn("full")
                .withOption("Evaluator", settings.text("evaluator", "classical"))
                .withOption("Hash", "1")
                .withClock(Clock.nodes(NODES_PER_SECOND))
                .withControl(TimeControl.parse(settings.text("time", "3s+30ms")));
        rows = rowsNamed(settings.text("only", ""));
        settings.requireAllKnown();
    }

    public static void main(String[] args) {
        Program.run(() -> new TechniqueTrial(new Settings(args)).run(System.out::println));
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
        Files.createDirectories(folder);
        out.accept("| Technique | Games | Elo (95%) | Depth with, without |");
        out.accept("|---|---|---|---|");
        for (Row row : rows) {
            MatchResult result = playUntilClear(row);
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

    private MatchResult playUntilClear(Row row) throws IOException {
        MatchPlayer without = full.withName("without").withDisabled(row.disabled.toArray(Technique[]::new));
        Match match = Match.builder(full, without)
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
        return result.games() % gamesPerStep == 0
                && Math.abs(statistics.elo()) >= clearErrorBars * statistics.eloError();
    }
}
