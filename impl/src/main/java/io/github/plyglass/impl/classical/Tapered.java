package io.github.plyglass.impl.classical;

/** A middlegame and an endgame value in one int, so that both are added at once and blended only at the end. */
public final class Tapered {
    /** The phase with all pieces on the board; it is 0 with only kings and pawns. */
    public static final int FULL_PHASE = 24;

    /** The scale of an endgame that is not drawish. */
    public static final int FULL_SCALE = 64;

    private Tapered() {}

    public static int of(int middlegame, int endgame) {
        return (endgame << 16) + middlegame;
    }

    public static int middlegame(int score) {
        return (short) score;
    }

    public static int endgame(int score) {
        return (score + 0x8000) >> 16;
    }

    static int blend(int score, int phase, int scale) {
        return (middlegame(score) * phase * FULL_SCALE + endgame(score) * (FULL_PHASE - phase) * scale)
                / (FULL_PHASE * FULL_SCALE);
    }
}
