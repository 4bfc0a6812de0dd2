package io.github.plyglass.play;

import java.util.Locale;

/**
 * How good a move is. The constants are in order from best to worst, and the last three go by the move's
 * {@linkplain JudgedMove#loss() loss}.
 *
 * <p>Mates count even where the game is decided. To allow or miss a mate in up to three moves is at least a mistake, and
 * one in up to eight at least an inaccuracy. It is also an inaccuracy to pass over a short mate for a clearly slower
 * one, or to walk into a short mate where a much longer defence was there.
 */
public enum Judgement {
    /** The searcher's own choice, a move that turns out to score more, the only legal move, or a mate as quick as any. */
    BEST(""),

    /** Another move that loses less than 0.05. */
    GOOD(""),

    /** A move that loses 0.05 or more. */
    INACCURACY("?!"),

    /** A move that loses 0.10 or more. */
    MISTAKE("?"),

    /** A move that loses 0.15 or more. */
    BLUNDER("??");

    private final String symbol;

    Judgement(String symbol) {
        this.symbol = symbol;
    }

    /** Tells whether this is an inaccuracy, a mistake or a blunder. */
    public boolean isError() {
        return compareTo(INACCURACY) >= 0;
    }

    /** Returns what annotators write after such a move: {@code ?!}, {@code ?}, {@code ??} or nothing. */
    public String symbol() {
        return symbol;
    }

    /** Returns the name in lower case, such as {@code blunder}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
