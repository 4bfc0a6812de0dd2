package io.github.plyglass.impl.chances;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;

/**
 * Turns a score into the share of a point that a person can expect from it. The score is first brought to the scale of
 * Lichess's analysis, and then goes through the logistic curve that Lichess fitted to its players' results.
 */
public final class WinningChances {
    /** The scores at which a scale is given, in centipawns. Between them it is a straight line. */
    private static final int[] SCORES = {0, 50, 100, 200, 300, 450, 700, 1200};

    /** The scale of the neural evaluation, as the lab's {@code winning-chances} prints it. */
    public static final WinningChances NEURAL = new WinningChances(26, 0, 49, 129, 264, 359, 460, 569, 912);

    /** The scale of any other searcher, whose centipawns are taken as they are. */
    public static final WinningChances PLAIN = new WinningChances(0, SCORES);

    private static final double SLOPE = 0.00368208;

    /** Beyond this lead the game is decided, and only a mate counts for more. */
    private static final int DECISIVE = 1_000;

    static final double ALL_MATERIAL = 7_800;

    private final int endgamePercent;
    private final int[] leads;

    /**
     * Makes a scale.
     *
     * @param endgamePercent how much more a score counts with bare kings than with all the pieces
     * @param leads what each of the {@link #scores()} is on Lichess's scale, with all the pieces
     */
    public WinningChances(int endgamePercent, int... leads) {
        this.endgamePercent = endgamePercent;
        this.leads = leads.clone();
    }

    public static int[] scores() {
        return SCORES.clone();
    }

    public double of(Score score, Position position) {
        return score.isMate() ? (score.value() > 0 ? 1 : 0) : of(score.value(), material(position));
    }

    /** Returns the chances at a score in centipawns, with so much {@link #material} on the board. */
    public double of(int centipawns, int material) {
        int size = Math.min(Math.abs(centipawns), SCORES[SCORES.length - 1]);
        int upper = 1;
        while (SCORES[upper] < size) {
            upper++;
        }
        double part = (size - SCORES[upper - 1]) / (double) (SCORES[upper] - SCORES[upper - 1]);
        double lead = leads[upper - 1] + part * (leads[upper] - leads[upper - 1]);
        lead *= 1 + endgamePercent / 100.0 * Math.max(0, 1 - material / ALL_MATERIAL);
        return Logistic.of(SLOPE * Integer.signum(centipawns) * Math.min(DECISIVE, lead));
    }

    public static int material(Position position) {
        return position.material(Color.WHITE) + position.material(Color.BLACK);
    }
}
