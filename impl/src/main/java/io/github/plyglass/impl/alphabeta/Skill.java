package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.search.Searcher;

/**
 * How well the search tries to play at the upper levels; a model of people plays the lower ones. A weaker level both sees
 * less and misjudges what it sees. Neither depends on a clock, so a level is as strong on one machine as on another.
 */
record Skill(int level, long seed) {
    static final Skill FULL = new Skill(Searcher.FULL_SKILL, 0);

    /** Each level's node budget. Once it is spent, no new iteration starts. */
    private static final int[] NODES = {600, 1200, 2400, 4800, 9600};

    /** By level: the most centipawns by which a position is misjudged. */
    private static final int[] ERRORS = {100, 70, 40, 20, 10};

    private static final int LOWEST = Searcher.FULL_SKILL - NODES.length;

    boolean isFull() {
        return level == Searcher.FULL_SKILL;
    }

    boolean hasSeenEnough(long nodes) {
        return !isFull() && nodes >= NODES[level - LOWEST];
    }

    /** Returns an error that is always the same for a position and a seed. Small ones are the likeliest. */
    int misjudgement(Ply state) {
        long bits = (state.key() ^ (seed + 1) * 0x9e3779b97f4a7c15L) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ bits >>> 31) * 0x94d049bb133111ebL;
        int twoDice = (int) (bits >>> 48) - (int) (bits >>> 32 & 0xffff);
        return twoDice * ERRORS[level - LOWEST] / 0xffff;
    }
}
