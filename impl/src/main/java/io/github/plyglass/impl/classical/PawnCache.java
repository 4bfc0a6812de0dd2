package io.github.plyglass.impl.classical;

import io.github.plyglass.impl.chess.PawnStructure;
import io.github.plyglass.impl.chess.Ply;

/** Remembers what depends on the pawns and kings alone. They seldom change from one node to the next. */
final class PawnCache {
    private static final int STRIDE = 4;

    /** Four longs an entry: the key, the score for White, the passed pawns and the outposts. */
    private final long[] entries;

    private final int indexBits;

    private int at;

    PawnCache(int indexBits) {
        this.indexBits = indexBits;
        entries = new long[STRIDE << indexBits];
    }

    /** Points the cache at a position's entry, which it fills if need be. A tally needs the counting done again. */
    void select(Ply state, SideState white, SideState black) {
        long key = state.pawnKey() ^ (white.king * 64L + black.king + 1) * 0x9e3779b97f4a7c15L;
        at = (int) (key >>> (64 - indexBits)) * STRIDE;
        if (entries[at] != key || white.tally != null) {
            fill(key, white, black);
        }
    }

    private void fill(long key, SideState white, SideState black) {
        entries[at] = key;
        entries[at + 1] = PawnTerms.structure(white, black) - (long) PawnTerms.structure(black, white);
        entries[at + 2] = PawnTerms.passers(white, black) | PawnTerms.passers(black, white);
        entries[at + 3] = outposts(white, black) | outposts(black, white);
    }

    // The two sets cannot overlap, since neither holds a square that the other side's pawns attack.
    private static long outposts(SideState us, SideState them) {
        return PawnStructure.outposts(us.pawns, them.pawns, us.side);
    }

    int score() {
        return (int) entries[at + 1];
    }

    long passers() {
        return entries[at + 2];
    }

    /** Returns both sides' outposts; a side's own are those that its pawns attack. */
    long outposts() {
        return entries[at + 3];
    }
}
