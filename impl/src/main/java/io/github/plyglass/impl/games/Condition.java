package io.github.plyglass.impl.games;

import java.io.Serializable;
import java.util.BitSet;

/** One thing that a filter asks of a game. Immutable. */
interface Condition extends Serializable {
    boolean test(GameRow game);

    /**
     * Clears the games of a row's block that cannot meet the condition, and tells whether all that are left do meet it.
     * Otherwise they are tested one by one.
     */
    default boolean narrow(IndexRow rows, BitSet games) {
        return false;
    }

    /** Conditions are tested in this order. */
    default Cost cost() {
        return Cost.COMMON_TAGS;
    }

    enum Cost {
        COMMON_TAGS,
        ALL_TAGS,
        MOVES
    }
}
