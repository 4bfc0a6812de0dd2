package io.github.plyglass.eval;

/**
 * Win, draw or loss: how a game ends if both sides play perfectly. It is for the side to move, or the side that makes a
 * move. The constants are in order from worst to best.
 */
public enum Wdl {
    /** The opponent can force mate. */
    LOSS,

    /** The opponent could force mate, but the 50-move rule draws the game first. */
    BLESSED_LOSS,

    /** Neither side can force mate. */
    DRAW,

    /** Mate could be forced, but the 50-move rule draws the game first. */
    CURSED_WIN,

    /** Mate can be forced. */
    WIN;

    private static final Wdl[] ALL = values();

    /**
     * Returns the result with a {@link #value()}.
     *
     * @throws IllegalArgumentException unless it is from −2 to 2
     */
    public static Wdl of(int value) {
        if (value < -2 || value > 2) {
            throw new IllegalArgumentException("a tablebase result is from -2 to 2, not " + value);
        }
        return ALL[value + 2];
    }

    /** Returns the number by which other programs know the result: from −2 for a loss to 2 for a win. */
    public int value() {
        return ordinal() - 2;
    }

    /** Returns the same result for the other side. */
    public Wdl negate() {
        return of(-value());
    }

    /** Tells whether the game is drawn under the 50-move rule, as a cursed win and a blessed loss are too. */
    public boolean isDraw() {
        return this != WIN && this != LOSS;
    }
}
