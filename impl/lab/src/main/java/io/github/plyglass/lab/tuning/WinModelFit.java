package io.github.plyglass.lab.tuning;

import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.chances.WinModel;
import io.github.plyglass.impl.chances.WinningChances;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * Finds the four constants behind {@code UCI_ShowWDL} that make the results of a match likeliest, given the scores in its
 * PGN. Each fifth pair of games is kept out of the fit, and shows how well it predicts.
 */
@Command(name = "wdl", description = "Fit the constants of UCI_ShowWDL to the games of a match.")
public final class WinModelFit implements Callable<Integer> {
    private static final List<String> RESULTS = List.of("0-1", "1/2-1/2", "1-0");
    private static final int LARGEST_SCORE = 600;
    private static final int BAND = 100;

    /** A score and a result of -1, 0 or 1, both for the side that is ahead, and the material left. */
    private record Observation(int score, int material, int result) {
        double chance(double[] model, int outcome) {
            WinModel curve = new WinModel(model[0], model[1], model[2], model[3]);
            double win = curve.win(score, material);
            double loss = curve.win(-score, material);
            return outcome > 0 ? win : outcome < 0 ? loss : 1 - win - loss;
        }
    }

    @Parameters(
            index = "0..*",
            arity = "1..*",
            paramLabel = "GAMES",
            description = "PGN files of a match, with evaluations.")
    @SuppressWarnings("NullAway.Init")
    List<Path> files;

    @Override
    public Integer call() throws IOException {
        List<Observation> fitted = new ArrayList<>();
        List<Observation> keptOut = new ArrayList<>();
        int games = 0;
        for (Path file : files) {
            try (PgnReader reader = PgnReader.open(file)) {
                for (PgnEntry entry : reader) {
                    observe(entry.game(), games++ / 2 % 5 == 4 ? keptOut : fitted);
                }
            }
        }
        if (fitted.isEmpty() || keptOut.isEmpty()) {
            throw new IllegalArgumentException("a fit needs at least 10 finished games that have evaluations");
        }
        double[] model = fit(fitted);
        System.out.println(games + " games; " + fitted.size() + " positions fitted, " + keptOut.size() + " kept out");
        System.out.printf(
                Locale.ROOT,
                "NEURAL = new WinModel(%.0f, %.0f, %.0f, %.0f);%n",
                model[0],
                model[1],
                model[2],
                model[3]);
        compare(model, keptOut);
        return 0;
    }

    private static void observe(PgnGame game, List<Observation> observations) {
        int result = RESULTS.indexOf(game.result()) - 1;
        for (PgnNode node : game.mainLine()) {
            int score = node.evaluation().map(Score::value).orElse(Score.MATE);
            if (result >= -1 && Math.abs(score) < LARGEST_SCORE) {
                int material = WinningChances.material(node.position());
                observations.add(new Observation(Math.abs(score), material, score < 0 ? -result : result));
            }
        }
    }

    /** Moves one constant at a time, in steps that halve when none helps. */
    private static double[] fit(List<Observation> observations) {
        double[] model = {150, 150, 100, 100};
        double best = surprise(model, observations);
        for (double step = 32; step >= 0.5; ) {
            double before = best;
            for (int i = 0; i < 2 * model.length; i++) {
                double[] trial = model.clone();
                trial[i / 2] = Math.max(1, trial[i / 2] + (i % 2 == 0 ? step : -step));
                double surprise = surprise(trial, observations);
                if (surprise < best) {
                    best = surprise;
                    model = trial;
                }
            }
            step = best < before ? step : step / 2;
        }
        return model;
    }

    private static double surprise(double[] model, List<Observation> observations) {
        return observations.stream()
                .mapToDouble(seen -> -Math.log(seen.chance(model, seen.result)))
                .sum();
    }

    private static void compare(double[] model, List<Observation> observations) {
        System.out.println("score, positions kept out, then predicted/actual per cent of wins, draws and losses");
        for (int band = 0; band < LARGEST_SCORE / BAND; band++) {
            int index = band;
            List<Observation> inBand = observations.stream()
                    .filter(seen -> seen.score / BAND == index)
                    .toList();
            System.out.printf(Locale.ROOT, "%3d-%3d %6d", band * BAND, (band + 1) * BAND - 1, inBand.size());
            for (int outcome : new int[] {1, 0, -1}) {
                double predicted = 0;
                double actual = 0;
                for (Observation seen : inBand) {
                    predicted += 100 * seen.chance(model, outcome) / inBand.size();
                    actual += seen.result == outcome ? 100.0 / inBand.size() : 0;
                }
                System.out.printf(Locale.ROOT, "  %3.0f/%3.0f", predicted, actual);
            }
            System.out.println();
        }
    }
}
