package io.github.plyglass.impl.alphabeta;

/** Every margin and threshold of the search. Scores are centipawns, and depths are plies still to search. */
final class Margins {
    static final int ASPIRATION_MIN_DEPTH = 4;
    static final int ASPIRATION_WINDOW = 11;

    static final int REVERSE_FUTILITY_MAX_DEPTH = 8;
    static final int RAZORING_MAX_DEPTH = 3;
    static final int NULL_MOVE_MIN_DEPTH = 3;
    static final int INTERNAL_REDUCTION_MIN_DEPTH = 4;
    static final int FUTILITY_MAX_DEPTH = 7;
    static final int CAPTURE_FUTILITY_MAX_DEPTH = 5;
    static final int HISTORY_PRUNING_MAX_DEPTH = 4;
    static final int SINGULAR_MIN_DEPTH = 6;

    /** The table's move is tested for being singular only if its entry is at most this much shallower. */
    static final int SINGULAR_ENTRY_SLACK = 3;

    /** A move this much better than singular is extended by two plies. */
    static final int DOUBLE_EXTENSION = 15;

    /** What a capture in quiescence may gain beyond the piece that it takes. */
    static final int QUIESCENCE_FUTILITY = 120;

    /** After so many captures, quiescence tries only recaptures, promotions and checks. */
    static final int QUIESCENCE_MOVES = 2;

    /** A result this far from what was expected teaches the histories more. */
    static final int SURPRISE = 55;

    /** A move that was reduced by so many plies gets one back if it raised the evaluation. */
    static final int HINDSIGHT_MIN_REDUCTION = 3;

    /** A reduced move that lowered the evaluation by this much loses one more ply. */
    static final int HINDSIGHT_LOSS = 70;

    /** From this halfmove clock on, a stored score may have missed the 50-move rule. */
    static final int FIFTY_MOVES_NEAR = 90;

    /** What leaving an attacked square adds to a quiet move's history when the moves are ordered. */
    static final int ESCAPE_BONUS = 8000;

    /** Reductions are added up in fractions of a ply. */
    static final int PLY = 1024;

    /** This much history is worth one ply of reduction. */
    private static final int HISTORY_PER_PLY = 10_000;

    /** A capture with this much history may risk one centipawn more. */
    private static final int HISTORY_PER_CENTIPAWN = 64;

    private static final int[] LOGARITHMS = new int[256];

    static {
        for (int i = 1; i < LOGARITHMS.length; i++) {
            LOGARITHMS[i] = (int) (32 * StrictMath.log(i));
        }
    }

    private Margins() {}

    static int reverseFutility(int depth, boolean improving) {
        return 58 * depth - (improving ? 46 : 0);
    }

    static int razoring(int depth) {
        return 200 * depth;
    }

    /** How far above beta the evaluation must be for a pass to be worth a try. */
    static int nullMoveLead(int depth) {
        return 70 - 9 * depth;
    }

    /** The further ahead, the less proof a pass needs. */
    static int nullMoveReduction(int depth, int lead) {
        return 4 + depth / 3 + Math.min(lead / 150, 3);
    }

    static int futility(int depth) {
        return 85 + 73 * depth;
    }

    /** What a capture may gain beyond the piece that it takes. */
    static int captureFutility(int depth) {
        return 140 + 115 * depth;
    }

    static int lateMoveCount(int depth, boolean improving) {
        return (3 + depth * depth) >> (improving ? 0 : 1);
    }

    static int badHistory(int depth) {
        return -1800 * depth;
    }

    static int quietExchange(int depth, int history) {
        int trusted = Math.max(0, depth + history / HISTORY_PER_PLY);
        return -25 * trusted * trusted;
    }

    static int captureExchange(int depth, int history) {
        return -95 * depth - history / HISTORY_PER_CENTIPAWN;
    }

    /** What a capture's exchange must gain for it to be tried before the quiet moves. */
    static int goodCapture(int history) {
        return -8 - history / HISTORY_PER_CENTIPAWN;
    }

    static int singular(int depth) {
        return depth;
    }

    /** Grows with the logarithms of both the depth and the move's place in the order. In fractions of a ply. */
    static int baseReduction(int depth, int moveNumber, boolean quiet) {
        int product = LOGARITHMS[depth & 255] * LOGARITHMS[moveNumber & 255];
        return quiet ? 3 * PLY / 4 + product * 7 / 16 : product * 5 / 16 - PLY / 4;
    }

    /** Returns roughly the depth that a quiet move would be searched to. */
    static int expectedDepth(int depth, int moveNumber) {
        return Math.max(0, depth - baseReduction(depth, moveNumber, true) / PLY);
    }

    static int historyReduction(int history) {
        return -history * PLY / HISTORY_PER_PLY;
    }

    /** A reduced move that beats the best by far is searched again a ply deeper, and one that just does a ply less. */
    static int secondSearchChange(int depth, int lead) {
        return lead > 30 + 3 * depth / 2 ? 1 : lead < 6 ? -1 : 0;
    }

    /** The side to move has a tempo, so a move that seems to lose a little is an average one. */
    static int gainBonus(int gain) {
        return Math.max(-600, Math.min(600, 10 * gain + 250));
    }

    static int historyBonus(int depth) {
        return Math.min(220 * depth - 100, 1800);
    }
}
