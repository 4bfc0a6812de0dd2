package io.github.plyglass.search;

import io.github.plyglass.chess.Move;
import java.util.Objects;

/** A move, and how likely a searcher that {@linkplain Searcher.Builder#rating plays at a rating} was to choose it. Immutable. */
public final class Candidate {
    private final Move move;
    private final double probability;

    private Candidate(Move move, double probability) {
        this.move = Objects.requireNonNull(move, "move");
        this.probability = probability;
    }

    /**
     * Returns a move with its probability.
     *
     * @throws IllegalArgumentException unless the probability is from 0 to 1
     */
    public static Candidate of(Move move, double probability) {
        if (!(probability >= 0 && probability <= 1)) {
            throw new IllegalArgumentException("a probability is from 0 to 1, not " + probability);
        }
        return new Candidate(move, probability);
    }

    /** Returns the move. */
    public Move move() {
        return move;
    }

    /** Returns the share of all seeds with which the move is played, from 0 to 1. */
    public double probability() {
        return probability;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Candidate that
                && move.equals(that.move)
                && Double.compare(probability, that.probability) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(move, probability);
    }

    @Override
    public String toString() {
        return move + " " + Math.round(100 * probability) + "%";
    }
}
