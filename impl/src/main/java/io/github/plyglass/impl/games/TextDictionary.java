package io.github.plyglass.impl.games;

import java.util.Arrays;

/**
 * Numbers the different texts of a block. It holds no objects: a map of strings would outlive several collections of young
 * garbage, and copying it would take as long as reading the games.
 */
final class TextDictionary {
    private static final int MOST_TEXTS = 2 * BlockLayout.MAX_GAMES;
    private static final int SLOT_BITS = BlockLayout.GAME_BITS + 2;

    /** Each is 0, or one more than a text's number. */
    private final short[] slots = new short[1 << SLOT_BITS];

    private final int[] hashes = new int[MOST_TEXTS];
    private final int[] starts = new int[MOST_TEXTS + 1];
    private char[] pool = {};
    private int size;

    /** Returns a text's number, and adds the text if it is new. */
    int number(String text) {
        int hash = text.hashCode();
        int start = starts[size];
        int end = start + text.length();
        pool = end > pool.length ? Arrays.copyOf(pool, 2 * end) : pool;
        text.getChars(0, text.length(), pool, start);
        int slot = hash * 0x9E3779B1 >>> Integer.SIZE - SLOT_BITS;
        for (; slots[slot] != 0; slot = (slot + 1) % slots.length) {
            int known = slots[slot] - 1;
            if (hashes[known] == hash && isAt(known, start, end)) {
                return known;
            }
        }
        hashes[size] = hash;
        starts[++size] = end;
        slots[slot] = (short) size;
        return size - 1;
    }

    private boolean isAt(int number, int start, int end) {
        int known = starts[number];
        int differences = starts[number + 1] - known - (end - start);
        for (int i = start; differences == 0 && i < end; i++) {
            differences = pool[i] - pool[known++];
        }
        return differences == 0;
    }

    int size() {
        return size;
    }

    int characters() {
        return starts[size];
    }

    String text(int number) {
        return new String(pool, starts[number], starts[number + 1] - starts[number]);
    }

    void clear() {
        Arrays.fill(slots, (short) 0);
        size = 0;
    }
}
