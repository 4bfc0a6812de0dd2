package io.github.plyglass.impl.games;

import io.github.plyglass.impl.games.Tally.Use;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds the games of an index that may pass a filter, and deals them out in shares of about the same work. */
final class Candidates {
    private static final int ROWS_PER_TASK = 1 << 14;
    private static final int BYTES_PER_TASK = 1 << 17;
    private static final int HUGE_BYTES = 1 << 19;

    /** The candidates in a range of a block, and the conditions that they have yet to meet. */
    record Share(IndexBlock block, BitSet games, int start, int end, Filter untested) {
        /** Returns the first candidate at or after a game; -1 if there is none. */
        int next(int from) {
            int game = games.nextSetBit(from);
            return game < end ? game : -1;
        }
    }

    private final List<IndexBlock> blocks;
    private final Filter filter;
    private final Use use;
    private int nextBlock;
    private int nextGame;
    private BitSet games = new BitSet();
    private Filter untested = Filter.ALL;
    private long weight;

    Candidates(List<IndexBlock> blocks, Filter filter, Use use) {
        this.blocks = blocks;
        this.filter = filter;
        this.use = use;
    }

    /** Returns the shares of the next task; empty at the end. */
    List<Share> next() {
        List<Share> shares = new ArrayList<>();
        boolean holdsText = use == Use.TEXT || use == Use.WHOLE_GAMES;
        for (weight = 0; nextBlock < blocks.size() && weight < (holdsText ? BYTES_PER_TASK : ROWS_PER_TASK); ) {
            IndexBlock block = blocks.get(nextBlock);
            if (nextGame == 0) {
                narrow(block);
            }
            int end = holdsText ? weighText(block) : block.games();
            weight += holdsText ? 0 : games.cardinality();
            shares.add(new Share(block, games, nextGame, end, untested));
            nextGame = end % block.games();
            nextBlock += nextGame == 0 ? 1 : 0;
        }
        return shares;
    }

    /** Adds candidates to the weight until the task is full, and returns the game after them. */
    private int weighText(IndexBlock block) {
        for (int game = games.nextSetBit(nextGame); game >= 0; game = games.nextSetBit(game + 1)) {
            weight += block.place(game).length();
            if (weight >= BYTES_PER_TASK) {
                return game + 1;
            }
        }
        return block.games();
    }

    private void narrow(IndexBlock block) {
        games = new BitSet(block.games());
        games.set(0, block.games());
        untested = filter.narrow(block, games);
        if (use == Use.ROWS_QUIETLY) {
            games.andNot(block.badGames());
        } else {
            games.or(block.badGames());
        }
    }

    boolean wasHuge() {
        return weight > HUGE_BYTES;
    }
}
