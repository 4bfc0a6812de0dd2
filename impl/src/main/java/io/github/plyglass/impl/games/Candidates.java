package io.github.plyglass.impl.games;

import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.games.Tally.Use;
import io.github.plyglass.impl.platform.Backports;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the games of an index that may pass a filter, and deals them out to tasks. */
final class Candidates {
    private static final int BLOCKS_PER_TASK = 8;
    private static final int BYTES_PER_TASK = 1 << 16;
    private static final int HUGE_BYTES = 1 << 19;

    /** Some candidates of a block, the last game that they stand for, and the conditions that they have yet to meet. */
    record Share(IndexBlock block, BitSet games, int last, Filter untested) {}

    private final List<IndexBlock> blocks;
    private final IndexedText text;
    private final Filter filter;
    private final Use use;
    private int nextBlock;
    private @Nullable Share rest;
    private long bytes;

    Candidates(List<IndexBlock> blocks, IndexedText text, Filter filter, Use use) {
        this.blocks = blocks;
        this.text = text;
        this.filter = filter;
        this.use = use;
    }

    IndexRow row(IndexBlock block, Replay replay) {
        return new IndexRow(block, text, replay);
    }

    /** Returns the shares of the next task, which finds them itself if it can; null at the end. */
    @Nullable
    Supplier<List<Share>> next() {
        bytes = 0;
        if (nextBlock == blocks.size() && rest == null) {
            return null;
        } else if (use == Use.TEXT || use == Use.WHOLE_GAMES) {
            List<Share> shares = nextByText();
            return () -> shares;
        }
        List<IndexBlock> some = blocks.subList(nextBlock, Math.min(blocks.size(), nextBlock + BLOCKS_PER_TASK));
        nextBlock += some.size();
        return () -> {
            Replay replay = new Replay();
            return some.stream().map(block -> narrow(block, replay)).collect(Backports.toList());
        };
    }

    /** A task that holds its games' text must know how much that is. */
    private List<Share> nextByText() {
        List<Share> shares = new ArrayList<>();
        while (bytes < BYTES_PER_TASK && (rest != null || nextBlock < blocks.size())) {
            Share all = rest != null ? rest : narrow(blocks.get(nextBlock++), new Replay());
            int game = all.games.nextSetBit(0);
            for (; game >= 0 && bytes < BYTES_PER_TASK; game = all.games.nextSetBit(game + 1)) {
                bytes += all.block.place(game).length();
            }
            shares.add(game < 0 ? all : new Share(all.block, all.games.get(0, game), game - 1, all.untested));
            rest = game < 0 ? null : all;
            all.games.clear(0, Math.max(0, game));
        }
        return shares;
    }

    private Share narrow(IndexBlock block, Replay replay) {
        BitSet games = new BitSet(block.games());
        games.set(0, block.games());
        games.andNot(block.badGames());
        Filter untested = filter.narrow(row(block, replay), games);
        if (use != Use.ROWS_QUIETLY) {
            games.or(block.badGames());
        }
        return new Share(block, games, block.games() - 1, untested);
    }

    boolean wasHuge() {
        return bytes > HUGE_BYTES;
    }
}
