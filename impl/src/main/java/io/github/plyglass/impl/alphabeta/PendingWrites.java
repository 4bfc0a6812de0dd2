package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.driver.Lockstep;
import java.util.Arrays;

/**
 * What one thread has stored during an epoch of a {@link Lockstep} search. It sees these entries at once; the shared
 * table, and so the other threads, get them when the epoch ends.
 */
final class PendingWrites {
    /** A node stores at most one new position, and so does each ply of the line that was open when the epoch began. */
    private static final int CAPACITY = Lockstep.LONGEST_EPOCH + Scores.MAX_PLY + 2;

    private static final int INDEX_SIZE = 4 * Integer.highestOneBit(CAPACITY);

    private final long[] keys = new long[CAPACITY];
    private final long[] entries = new long[CAPACITY];

    /** A hash table with linear probing. Each slot is a place in the two arrays plus one, or 0 if it is free. */
    private final short[] index = new short[INDEX_SIZE];

    /** For each slice of the table, a list of its entries in the order of writing. Links are places plus one too. */
    private final short[] firstOfSlice;

    private final short[] lastOfSlice;
    private final short[] nextOfSlice = new short[CAPACITY];
    private int size;

    PendingWrites(int slices) {
        firstOfSlice = new short[slices];
        lastOfSlice = new short[slices];
    }

    long probe(TranspositionTable table, long key) {
        int place = index[slot(key)] - 1;
        return place < 0 ? table.probe(key) : entries[place];
    }

    void store(TranspositionTable table, long key, long entry) {
        int slot = slot(key);
        int place = index[slot] - 1;
        long old = place < 0 ? table.probe(key) : entries[place];
        if (table.outranks(old, entry)) {
            return;
        } else if (place < 0) {
            place = size++;
            keys[place] = key;
            index[slot] = (short) size;
            append(table.sliceOf(key, firstOfSlice.length), place);
        }
        entries[place] = TranspositionTable.inheritMove(entry, old);
    }

    private void append(int slice, int place) {
        if (firstOfSlice[slice] == 0) {
            firstOfSlice[slice] = (short) (place + 1);
        } else {
            nextOfSlice[lastOfSlice[slice] - 1] = (short) (place + 1);
        }
        lastOfSlice[slice] = (short) (place + 1);
        nextOfSlice[place] = 0;
    }

    private int slot(long key) {
        int slot = (int) key & (INDEX_SIZE - 1);
        while (index[slot] != 0 && keys[index[slot] - 1] != key) {
            slot = (slot + 1) & (INDEX_SIZE - 1);
        }
        return slot;
    }

    /** Stores the entries that fall into one slice of the table, in the order in which they were first written. */
    void mergeInto(TranspositionTable table, int slice) {
        for (int link = firstOfSlice[slice]; link != 0; link = nextOfSlice[link - 1]) {
            table.store(keys[link - 1], entries[link - 1]);
        }
    }

    void clear() {
        Arrays.fill(index, (short) 0);
        Arrays.fill(firstOfSlice, (short) 0);
        size = 0;
    }
}
