package io.github.plyglass.impl.syzygy;

/**
 * What a position or a move is worth in a game.
 *
 * @param result from {@link Prober#LOSS} to {@link Prober#WIN}, with the 50-move counter and repetitions taken into account
 * @param distance the signed plies to zeroing, or {@link Prober#UNKNOWN}
 * @param isProved false for a win or a loss that the counter or a repetition may yet turn into a draw
 * @param isRepetition whether it is a draw only because of the positions that the game has already seen
 */
public record Finding(int result, int distance, boolean isProved, boolean isRepetition) {
    static final Finding REPETITION = new Finding(Prober.DRAW, 0, true, true);

    static Finding proved(int result, int distance) {
        return new Finding(result, distance, true, false);
    }

    public boolean knowsDistance() {
        return distance != Prober.UNKNOWN;
    }
}
