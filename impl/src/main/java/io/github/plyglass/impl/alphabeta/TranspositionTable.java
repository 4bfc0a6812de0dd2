package io.github.plyglass.impl.alphabeta;

import java.util.Arrays;

/**
 * Remembers what searches found, for all threads at once and without locks.
 *
 * <p>A bucket is four longs: three entries, and their three 21-bit signatures. A signature mixes the position's key with
 * the entry, so an entry that two threads tore apart no longer matches. An entry is one long, handed around as it is.
 * Before and after each bucket lies a spare long, for {@link #prefetch}.
 */
final class TranspositionTable {
    /** What a probe returns when it finds nothing. Its move is none and it has no bound. */
    static final long MISS = 0;

    static final int NO_BOUND = 0;
    static final int UPPER = 1;
    static final int LOWER = 2;
    static final int EXACT = UPPER | LOWER;

    private static final int ENTRIES = 3;
    private static final int STRIDE = ENTRIES + 2;
    private static final int SIGNATURE_BITS = 21;
    private static final long SIGNATURE_MASK = (1L << SIGNATURE_BITS) - 1;
    private static final int GENERATIONS = 32;

    private final long[] slots;
    private final long buckets;
    private final long bucketsReciprocal;
    private int generation;
    private boolean used;

    TranspositionTable(int megabytes) {
        // One bucket gives way to the array's header, or the G1 collector would set a further megabyte aside for it.
        buckets = ((long) megabytes << 20) / (STRIDE * Long.BYTES) - 1;
        bucketsReciprocal = (1L << 40) / (STRIDE * buckets);
        try {
            slots = new long[(int) (STRIDE * buckets + 1)];
        } catch (OutOfMemoryError e) {
            throw new IllegalArgumentException(
                    "a table of " + megabytes + " MB does not fit into the Java heap: choose less, or raise -Xmx", e);
        }
    }

    void clear() {
        if (used) {
            Arrays.fill(slots, 0);
        }
        used = false;
        generation = 0;
    }

    /** A copy of the content. That of an unused table has no slots. */
    static final class Saved {
        private final long[] slots;
        private final int generation;

        private Saved(long[] slots, int generation) {
            this.slots = slots;
            this.generation = generation;
        }
    }

    /** A replay needs the table three times: as it was, as it is, and to search with. */
    boolean hasRoomForCopies() {
        return !used || (long) slots.length * Long.BYTES <= Runtime.getRuntime().maxMemory() / 4;
    }

    Saved save() {
        return new Saved(used ? slots.clone() : new long[0], generation);
    }

    void restore(Saved saved) {
        if (saved.slots.length == 0) {
            clear();
        } else {
            System.arraycopy(saved.slots, 0, slots, 0, slots.length);
            used = true;
            generation = saved.generation;
        }
    }

    /** Makes the entries of earlier searches the first to be replaced. */
    void beginSearch() {
        used = true;
        generation = (generation + 1) % GENERATIONS;
    }

    long probe(long key) {
        int bucket = bucket(key);
        long signatures = slots[bucket + ENTRIES];
        long found = MISS;
        for (int i = 0; i < ENTRIES; i++) {
            // Which entry matches is a toss-up, so a mask is quicker than a branch.
            long entry = slots[bucket + i];
            found ^= (found ^ entry) & (mismatch(signatures, i, key, entry) - 1) >> 63;
        }
        return found;
    }

    /**
     * Brings a position's bucket, which may lie in two cache lines, into the cache. Java has no instruction for that. A read
     * would stall the processor until the memory answers, but it works on past a write.
     */
    void prefetch(long key) {
        int bucket = bucket(key);
        slots[bucket - 1] = 0;
        slots[bucket + ENTRIES + 1] = 0;
    }

    /** Packs an entry of this search. */
    long entry(int move, int score, int evaluation, int depth, int bound, boolean wasPv, int ply) {
        // A mate is stored as its distance from this position, which may be reached at another ply next time.
        int stored = Scores.isMate(score) ? score + Integer.signum(score) * ply : score;
        return move
                | (stored & 0xffffL) << 16
                | (evaluation & 0xffffL) << 32
                | (depth + 1L) << 48
                | (long) (bound | (wasPv ? 4 : 0) | generation << 3) << 56;
    }

    void store(long key, long fresh) {
        int bucket = bucket(key);
        long signatures = slots[bucket + ENTRIES];
        int place = 0;
        int leastWorth = Integer.MAX_VALUE;
        long entry = fresh;
        for (int i = 0; i < ENTRIES; i++) {
            long old = slots[bucket + i];
            if (mismatch(signatures, i, key, old) == 0) {
                if (outranks(old, fresh)) {
                    return;
                }
                entry = inheritMove(fresh, old);
                place = i;
                break;
            }
            int worth = (int) (old >>> 48 & 0xff) - 4 * age(old);
            if (worth < leastWorth) {
                leastWorth = worth;
                place = i;
            }
        }
        int shift = place * SIGNATURE_BITS;
        slots[bucket + place] = entry;
        slots[bucket + ENTRIES] = signatures & ~(SIGNATURE_MASK << shift) | signature(key, entry) << shift;
    }

    /** Tells whether an entry is kept in place of a fresh one for the same position: it is much deeper, and not stale. */
    boolean outranks(long old, long fresh) {
        return bound(fresh) != EXACT && age(old) == 0 && depth(fresh) + 4 + (wasPv(fresh) ? 2 : 0) <= depth(old);
    }

    static long inheritMove(long fresh, long old) {
        return move(fresh) == 0 ? fresh | move(old) : fresh;
    }

    /** Says into which of so many parts of the table a position falls. All of a bucket is in one part. */
    int sliceOf(long key, int slices) {
        return (int) ((long) bucket(key) * slices * bucketsReciprocal >>> 40);
    }

    private int bucket(long key) {
        return (int) ((key >>> 32) * buckets >>> 32) * STRIDE + 1;
    }

    /** Returns 0 if an entry is the position's, and otherwise more. */
    private static long mismatch(long signatures, int index, long key, long entry) {
        return signatures >>> index * SIGNATURE_BITS & SIGNATURE_MASK ^ signature(key, entry);
    }

    private static long signature(long key, long entry) {
        return (key ^ entry * 0x9e3779b97f4a7c15L >>> 43) & SIGNATURE_MASK;
    }

    private int age(long entry) {
        return (generation - (int) (entry >>> 59)) & (GENERATIONS - 1);
    }

    /** Returns the share of a sample of entries that this search has written. */
    double fill() {
        int sample = 333;
        int written = 0;
        for (int i = 0; i < ENTRIES * sample; i++) {
            long entry = slots[1 + i / ENTRIES * STRIDE + i % ENTRIES];
            written += entry != MISS && age(entry) == 0 ? 1 : 0;
        }
        return written / (double) (sample * ENTRIES);
    }

    static int move(long entry) {
        return (int) entry & 0xffff;
    }

    static int score(long entry, int ply) {
        int score = (short) (entry >>> 16);
        return Scores.isMate(score) ? score - Integer.signum(score) * ply : score;
    }

    static int evaluation(long entry) {
        return (short) (entry >>> 32);
    }

    static int depth(long entry) {
        return (int) (entry >>> 48 & 0xff) - 1;
    }

    static int bound(long entry) {
        return (int) (entry >>> 56) & 3;
    }

    /** Tells whether the position has been on a principal variation. */
    static boolean wasPv(long entry) {
        return (entry >>> 58 & 1) != 0;
    }

    /** Tells whether the entry's bound proves that the true score is on the same side of a value as its own. */
    static boolean proves(long entry, int score, int value) {
        return (bound(entry) & (score >= value ? LOWER : UPPER)) != 0;
    }
}
