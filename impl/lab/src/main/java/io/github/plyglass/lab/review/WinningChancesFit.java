package io.github.plyglass.lab.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.chances.WinningChances;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Finds the scale on which the network's scores give the winning chances that Lichess gives to the same positions of
 * people's games. Each fifth game is kept out of the fit, and shows how well it predicts those chances and the results.
 */
@Command(name = "winning-chances", description = "Fit the review's winning chances to people's games, for a network.")
public final class WinningChancesFit implements Callable<Integer> {
    private static final List<String> RESULTS = List.of("0-1", "1/2-1/2", "1-0");

    /** Neighbouring positions say much the same. The number is odd, so that both sides get to move. */
    private static final int PLIES_APART = 7;

    /** A score, Lichess's winning chances and the game's result, all for White. */
    record Observation(int score, int material, double chances, double result) {}

    @Parameters(arity = "1..*", paramLabel = "GAMES", description = "PGN files of people's games, with %%eval.")
    @SuppressWarnings("NullAway.Init")
    List<Path> files;

    @Option(names = "--games", converter = Count.class, description = "The most games to take from each file.")
    int games = 200;

    @Option(names = "--nodes", converter = Count.class, description = "The nodes for each position.")
    int nodes = 25_000;

    @Option(names = "--network", description = "A network file, in place of the built-in network.")
    String network = "";

    @Override
    public Integer call() throws IOException {
        List<Observation> fitted = new ArrayList<>();
        List<Observation> keptOut = new ArrayList<>();
        int count = 0;
        try (Searcher searcher =
                Searcher.builder().option("Network File", network).build()) {
            for (Path file : files) {
                for (PgnGame game : EvaluatedGames.read(file, true, games)) {
                    observe(game, searcher, count++ % 5 == 4 ? keptOut : fitted);
                }
            }
        }
        int[] best = fit(fitted);
        System.out.printf(
                Locale.ROOT,
                "%,d positions fitted and %,d kept out, of %,d games%n",
                fitted.size(),
                keptOut.size(),
                count);
        System.out.printf("%-16s%28s%30s%n", "kept out", "mean error against Lichess", "squared error against results");
        report("plain centipawns", WinningChances.PLAIN, keptOut);
        report("built in", WinningChances.NEURAL, keptOut);
        report("this fit", curve(best), keptOut);
        System.out.println(
                "NEURAL = new WinningChances(" + Arrays.toString(best).replaceAll("[\\[\\]]", "") + ");");
        return 0;
    }

    private void observe(PgnGame game, Searcher searcher, List<Observation> observations) {
        List<PgnNode> line = game.mainLine();
        for (int ply = line.size() - 2; ply >= PLIES_APART; ply -= PLIES_APART) {
            PgnNode node = line.get(ply);
            if (node.evaluation().isPresent() && RESULTS.contains(game.result())) {
                observations.add(new Observation(
                        searcher.search(node.game(), SearchLimits.nodes(nodes))
                                .scoreFor(Color.WHITE)
                                .value(),
                        WinningChances.material(node.position()),
                        EvaluatedGames.chances(node, Color.WHITE),
                        RESULTS.indexOf(game.result()) / 2.0));
            }
        }
    }

    /** Returns the arguments of the curve with the least mean error. A few positions that the search misjudges count little. */
    static int[] fit(List<Observation> observations) {
        int[] scores = WinningChances.scores();
        int[] best = new int[scores.length + 1];
        System.arraycopy(scores, 0, best, 1, scores.length);
        double least = error(curve(best), observations);
        for (int step = 64; step > 0; ) {
            double before = least;
            for (int change = 0; change < 2 * best.length; change++) {
                int[] tried = best.clone();
                tried[change / 2] += change % 2 == 0 ? step : -step;
                double error = isRising(tried) ? error(curve(tried), observations) : least;
                if (error < least) {
                    least = error;
                    best = tried;
                }
            }
            step = least < before ? step : step / 2;
        }
        return best;
    }

    private static boolean isRising(int[] arguments) {
        for (int i = 2; i < arguments.length; i++) {
            if (arguments[i] <= arguments[i - 1]) {
                return false;
            }
        }
        return arguments[1] == 0;
    }

    static WinningChances curve(int[] arguments) {
        return new WinningChances(arguments[0], Arrays.copyOfRange(arguments, 1, arguments.length));
    }

    static double error(WinningChances curve, List<Observation> observations) {
        return observations.stream()
                .mapToDouble(seen -> Math.abs(curve.of(seen.score(), seen.material()) - seen.chances()))
                .average()
                .orElse(Double.NaN);
    }

    private static void report(String name, WinningChances curve, List<Observation> observations) {
        double squared = observations.stream()
                .mapToDouble(seen -> Math.pow(curve.of(seen.score(), seen.material()) - seen.result(), 2))
                .average()
                .orElse(Double.NaN);
        System.out.printf(Locale.ROOT, "%-16s%28.4f%30.4f%n", name, error(curve, observations), squared);
    }
}
