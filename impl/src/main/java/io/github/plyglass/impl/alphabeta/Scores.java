package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.eval.Score;

/** Scores as the search handles them: plain integers, with mates counted from the root. */
final class Scores {
    static final int DRAW = 0;
    static final int INFINITY = Score.INFINITY;

    /** Stands for no score, such as the evaluation of a position in check. */
    static final int NONE = -32_100;

    /** The longest line. */
    static final int MAX_PLY = 128;

    private Scores() {}

    static int matingAt(int ply) {
        return Score.MATE - ply;
    }

    static int matedAt(int ply) {
        return ply - Score.MATE;
    }

    static boolean isMate(int score) {
        return Math.abs(score) > Score.MAX_CENTIPAWNS;
    }

    static boolean isMated(int score) {
        return score < -Score.MAX_CENTIPAWNS;
    }

    static int withoutMate(int score) {
        return Math.max(-Score.MAX_CENTIPAWNS, Math.min(Score.MAX_CENTIPAWNS, score));
    }
}
