package io.github.plyglass.impl.match;

import java.util.BitSet;
import java.util.OptionalInt;

/** Hands out the numbers of the games still to be played, lowest first. Thread-safe. */
final class GameQueue {
    private final int games;
    private final BitSet taken = new BitSet();
    private int lowestFree = 1;

    GameQueue(int games) {
        this.games = games;
    }

    /** Takes a given game off the queue. */
    synchronized void remove(int number) {
        taken.set(number);
    }

    synchronized OptionalInt next() {
        lowestFree = taken.nextClearBit(lowestFree);
        if (lowestFree > games) {
            return OptionalInt.empty();
        }
        taken.set(lowestFree);
        return OptionalInt.of(lowestFree);
    }

    synchronized int remaining() {
        return games - taken.cardinality();
    }
}
