package io.github.plyglass.lab.strength;

import io.github.plyglass.impl.alphabeta.Tunable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Simultaneous perturbation stochastic approximation. Each round moves every number up or down at random, plays that set
 * against its mirror image, and shifts all numbers towards the winner. What does not matter cancels out over the rounds.
 */
final class Spsa {
    /** Plays one round, and returns the first set's wins less its losses. */
    interface Contest {
        double lead(int round, Map<String, Integer> first, Map<String, Integer> second) throws IOException;
    }

    /** Spall's exponents, by which the probes and the shifts shrink. */
    private static final double PROBE_DECAY = 0.101;

    private static final double SHIFT_DECAY = 0.602;

    /** The shifts shrink as if this share of the rounds had been played before, so that the first are not wild. */
    private static final double HEAD_START = 0.1;

    final List<Tunable> tunables;
    final double[] values;
    int round;

    private final int rounds;
    private final double rate;

    /** Takes as {@code rate} the share of its step by which one win shifts a number in the last round. */
    Spsa(List<Tunable> tunables, int rounds, double rate) {
        this.tunables = tunables;
        this.values = tunables.stream().mapToDouble(Tunable::value).toArray();
        this.rounds = rounds;
        this.rate = rate;
    }

    boolean isDone() {
        return round >= rounds;
    }

    void playRound(Contest contest) throws IOException {
        SplittableRandom random = new SplittableRandom(round);
        double probe = StrictMath.pow(rounds / (round + 1.0), PROBE_DECAY);
        double shift =
                rate * StrictMath.pow((1 + HEAD_START) * rounds / (HEAD_START * rounds + round + 1), SHIFT_DECAY);
        int[] steps = new int[values.length];
        Map<String, Integer> first = new LinkedHashMap<>();
        Map<String, Integer> second = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            Tunable tunable = tunables.get(i);
            steps[i] = random.nextBoolean() ? tunable.step() : -tunable.step();
            // Rounding at random lets a fraction count.
            double centre = values[i] + random.nextDouble();
            first.put(tunable.name(), (int) Math.floor(within(tunable, centre + probe * steps[i])));
            second.put(tunable.name(), (int) Math.floor(within(tunable, centre - probe * steps[i])));
        }
        double lead = contest.lead(round, first, second);
        for (int i = 0; i < values.length; i++) {
            values[i] = within(tunables.get(i), values[i] + shift / probe * lead * steps[i]);
        }
        round++;
    }

    private static double within(Tunable tunable, double value) {
        return Math.max(tunable.least(), Math.min(tunable.most(), value));
    }
}
