package io.github.plyglass.eval;

import io.github.plyglass.chess.NotationException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.OptionalInt;

/**
 * What a position is worth to one side, the side to move unless stated otherwise: centipawns, or a forced mate.
 * Immutable.
 *
 * <p>A search works with the plain {@code int} of {@link #value()}: centipawns up to ±{@link #MAX_CENTIPAWNS},
 * {@link #MATE} − n for mating in n plies, and n − {@link #MATE} for being mated in n plies. These numbers will not change.
 *
 * <p>Scores are ordered from worst to best, mates included, so compare them rather than their {@link #centipawns()}.
 */
public final class Score implements Comparable<Score> {
    /** The largest value that is not a mate. */
    public static final int MAX_CENTIPAWNS = 30_000;

    /**
     * The built-in search scores a win that a {@link Tablebase} proves as this many centipawns, less the plies to the
     * next capture or pawn move. It is no mate score, since the tables do not know how far away the mate is.
     */
    public static final int TABLEBASE_WIN = 20_000;

    /** The value of having mated. The side to move in a checkmate has its negative. */
    public static final int MATE = 32_000;

    /** Above every value; its negative and it make the widest search window. */
    public static final int INFINITY = 32_001;

    /** A level position. */
    public static final Score DRAW = new Score(0);

    private final int value;

    private Score(int value) {
        this.value = value;
    }

    /**
     * Returns the score with a {@link #value()}.
     *
     * @throws IllegalArgumentException if the value is beyond ±{@link #MATE}
     */
    public static Score of(int value) {
        if (value < -MATE || value > MATE) {
            throw new IllegalArgumentException("a score is from -32000 to 32000, not " + value);
        }
        return new Score(value);
    }

    /** Returns a score in centipawns, cut to ±{@link #MAX_CENTIPAWNS}. */
    public static Score ofCentipawns(int centipawns) {
        return new Score(Math.max(-MAX_CENTIPAWNS, Math.min(MAX_CENTIPAWNS, centipawns)));
    }

    /**
     * Returns a mate in moves, as UCI counts it: positive if the side to move mates, negative if it is mated, and 0 if
     * it is checkmated now. A distance of more than 999 moves is cut to that.
     */
    public static Score ofMate(int moves) {
        int cut = Math.max(-999, Math.min(999, moves));
        return new Score(cut > 0 ? MATE - (2 * cut - 1) : -MATE - 2 * cut);
    }

    /**
     * Reads pawns or a mate as {@link #toString()} writes them ({@code +0.35}, {@code -2}, {@code #3}, {@code #-2}), or as
     * UCI does ({@code cp 35}, {@code mate -2}). Values are rounded and cut as by {@link #ofCentipawns} and
     * {@link #ofMate}. Text counts a mate in whole moves, so to store any score exactly, store its {@link #value()}.
     *
     * @throws NotationException if the text is no score
     */
    public static Score parse(String text) {
        String score = text.strip().replace('\u2212', '-');
        if (score.equals("#0")) {
            return new Score(MATE);
        } else if (score.matches("(#|mate +)[-+]?[0-9]{1,9}")) {
            return ofMate(Integer.parseInt(score.replaceFirst("#|mate +", "")));
        } else if (score.matches("cp +[-+]?[0-9]{1,9}")) {
            return ofCentipawns(Integer.parseInt(score.replaceFirst("cp +", "")));
        } else if (score.matches("[-+]?([0-9]{1,7}(\\.[0-9]{1,20})?|\\.[0-9]{1,20})")) {
            return ofCentipawns(new BigDecimal(score)
                    .movePointRight(2)
                    .setScale(0, RoundingMode.HALF_UP)
                    .intValue());
        }
        String shown = text.substring(0, Math.min(text.length(), 40)).replaceAll("\\p{Cc}", " ");
        throw new NotationException("'" + shown + "' is not a score such as +0.35, #-2, cp 35 or mate 3", text, 0);
    }

    /** Returns the score as a search uses it. A higher value is always better. */
    public int value() {
        return value;
    }

    /** Tells whether either side has a forced mate. */
    public boolean isMate() {
        return Math.abs(value) > MAX_CENTIPAWNS;
    }

    /** Returns the centipawns; empty for a mate. */
    public OptionalInt centipawns() {
        return isMate() ? OptionalInt.empty() : OptionalInt.of(value);
    }

    /** Returns the moves to mate, negative if this side is mated and 0 at checkmate; empty if there is no mate. */
    public OptionalInt mateInMoves() {
        if (!isMate()) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(Integer.signum(value) * ((MATE - Math.abs(value) + 1) / 2));
    }

    /** Returns the score of the same position for the other side. */
    public Score negate() {
        return new Score(-value);
    }

    @Override
    public int compareTo(Score other) {
        return Integer.compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Score score && value == score.value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    /** Returns pawns such as {@code +0.35}, {@code 0.00} or {@code -1.20}, or a mate such as {@code #3} or {@code #-2}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        if (isMate()) {
            return text.append(value < 0 ? "#-" : "#")
                    .append(Math.abs(mateInMoves().orElseThrow()))
                    .toString();
        }
        if (value != 0) {
            text.append(value < 0 ? '-' : '+');
        }
        int size = Math.abs(value);
        return text.append(size / 100)
                .append('.')
                .append(size / 10 % 10)
                .append(size % 10)
                .toString();
    }
}
