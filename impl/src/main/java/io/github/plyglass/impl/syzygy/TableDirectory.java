package io.github.plyglass.impl.syzygy;

import io.github.plyglass.impl.chess.Placement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the WDL or the DTZ file of a position's ending, without allocating: a hash table with open addressing. */
final class TableDirectory {
    private final long[] keys;
    private final @Nullable LazyTable[] tables;

    /** Of two files for one ending, the first is used. */
    TableDirectory(List<LazyTable> files) {
        keys = new long[Integer.highestOneBit(8 * files.size() + 1)];
        tables = new LazyTable[keys.length];
        for (LazyTable table : files) {
            add(table.ending.key(), table);
            add(table.ending.swapped().key(), table);
        }
    }

    private void add(long key, LazyTable table) {
        int slot = slot(key);
        if (tables[slot] == null) {
            keys[slot] = key;
            tables[slot] = table;
        }
    }

    /** Returns the slot that has a key, or the empty one where it would go. */
    private int slot(long key) {
        int slot = (int) (key * 0x9e3779b97f4a7c15L >>> 40) & keys.length - 1;
        while (keys[slot] != key && keys[slot] != 0) {
            slot = slot + 1 & keys.length - 1;
        }
        return slot;
    }

    boolean uses(LazyTable table) {
        return tables[slot(table.ending.key())] == table;
    }

    /** Returns what {@link LazyTable#lookUp} does for the position's file, or that there is none. */
    int lookUp(Placement men, int result, boolean isHurried) {
        long key = Ending.keyOf(men);
        LazyTable table = tables[slot(key)];
        return table == null
                ? LazyTable.UNAVAILABLE
                : table.lookUp(men, key == table.ending.key() ? 0 : 1, result, isHurried);
    }
}
