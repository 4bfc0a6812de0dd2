package io.github.plyglass.impl.syzygy;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.Legality;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.ScratchState;
import io.github.plyglass.impl.chess.State;

/**
 * Works out a position's true values from the stored ones, which leave out whatever a short search can find. Results are
 * from {@link #LOSS} to {@link #WIN}, and all values are for a 50-move counter of zero.
 *
 * <p>A prober is for one thread, and allocates nothing once it is created.
 */
public final class Prober {
    public static final int LOSS = -2;
    public static final int BLESSED_LOSS = -1;
    public static final int DRAW = 0;
    public static final int CURSED_WIN = 1;
    public static final int WIN = 2;

    /** The answer when a file is missing. It is its own negative. */
    public static final int UNKNOWN = Integer.MIN_VALUE;

    /** The plies that the 50-move rule allows. */
    public static final int FIFTY_MOVES = 100;

    /** A distance tries at most three moves in a row, and a result then at most five captures. */
    private static final int LEVELS = 10;

    private final ScratchState[] states = new ScratchState[LEVELS];
    private final int[][] moves = new int[LEVELS][BoardView.MAX_MOVES];
    private boolean wasRounded;
    private boolean isHurried;

    public Prober() {
        for (int level = 0; level < LEVELS; level++) {
            states[level] = new ScratchState();
        }
    }

    /** Sets whether to treat a large table as missing while it is verified in the background, rather than wait. */
    public void setHurried(boolean hurried) {
        isHurried = hurried;
    }

    /** Returns the result for the side to move, or {@link #UNKNOWN}. */
    public int result(SyzygyTablebase tables, State state) {
        return tables.mayHave(state) ? result(tables, state, LOSS, WIN, 0) : UNKNOWN;
    }

    /** Returns the result, or a bound on it if that is outside the window. Captures are searched by alpha-beta. */
    private int result(SyzygyTablebase tables, State state, int alpha, int beta, int level) {
        if (state.occupied() == state.kings()) {
            return DRAW;
        }
        int best = LOSS;
        boolean mayTakeEnPassant = Legality.enPassantCapturers(state) != 0;
        if (mayTakeEnPassant || attacksAnyMan(state)) {
            int captures = 0;
            int count = LegalMoves.generate(state, LegalMoves.TACTICAL, moves[level], 0);
            for (int i = 0; i < count; i++) {
                int move = moves[level][i];
                if (state.capturedBy(move) != Pieces.NONE) {
                    captures++;
                    int value = -result(tables, play(state, move, level), -beta, -Math.max(alpha, best), level + 1);
                    if (value == UNKNOWN || value >= beta) {
                        return value;
                    }
                    best = Math.max(best, value);
                }
            }
            // The file knows no en passant. If that is the only move, it would take the position for stalemate.
            if (mayTakeEnPassant && captures == LegalMoves.count(state)) {
                return best;
            }
        }
        int stored = tables.results.lookUp(state, DRAW, isHurried);
        return stored == LazyTable.UNAVAILABLE ? UNKNOWN : Math.max(best, stored + LOSS);
    }

    /** With so few men, this is much quicker than generating the captures, and most positions have none. */
    private static boolean attacksAnyMan(State state) {
        for (long rest = state.enemy() & ~state.kings(); rest != 0; rest &= rest - 1) {
            if ((state.attackers(Bitboards.first(rest), state.occupied()) & state.own()) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns the signed distance to zeroing of a position with a known result, or {@link #UNKNOWN}. Checkmate has 0. */
    int distance(SyzygyTablebase tables, State state, int result) {
        wasRounded = false;
        return distance(tables, state, result, 0);
    }

    /** Tells whether the last {@link #distance} may be one ply too short, since its file counts whole moves. */
    boolean wasRounded() {
        return wasRounded;
    }

    private int distance(SyzygyTablebase tables, State state, int result, int level) {
        if (result == DRAW || LegalMoves.count(state) == 0) {
            return 0;
        }
        if (result > DRAW) {
            int zeroing = bestZeroingMove(tables, state, result, level);
            if (zeroing == UNKNOWN || zeroing == result) {
                return zeroing == UNKNOWN ? UNKNOWN : zeroingDistance(result);
            }
        }
        // En passant may be the loser's best move, and the file knows nothing of it.
        boolean isStored = result > DRAW || Legality.enPassantCapturers(state) == 0;
        int plies = isStored ? tables.distances.lookUp(state, result, isHurried) : Table.OTHER_SIDE;
        if (plies == Table.OTHER_SIDE) {
            return distanceByMoves(tables, state, result, level);
        } else if (plies == LazyTable.UNAVAILABLE) {
            return UNKNOWN;
        }
        wasRounded |= plies >= DistanceCode.ROUNDED;
        return zeroingDistance(result) + Integer.signum(result) * (plies % DistanceCode.ROUNDED);
    }

    /** Returns the position's result if a capture or pawn move achieves it; otherwise a loss, or {@link #UNKNOWN}. */
    private int bestZeroingMove(SyzygyTablebase tables, State state, int result, int level) {
        int found = LOSS;
        int count = LegalMoves.generate(state, LegalMoves.ALL, moves[level], 0);
        for (int i = 0; i < count && found != result; i++) {
            State after = play(state, moves[level][i], level);
            if (after.halfmoveClock() == 0) {
                int value = -result(tables, after, LOSS, WIN, level + 1);
                found = value == result || value == UNKNOWN ? value : found;
            }
        }
        return found;
    }

    /** Returns the distance of the best move: the winner's shortest, or the loser's longest. */
    private int distanceByMoves(SyzygyTablebase tables, State state, int result, int level) {
        int best = Integer.MAX_VALUE;
        int count = LegalMoves.generate(state, LegalMoves.ALL, moves[level], 0);
        for (int i = 0; i < count; i++) {
            State after = play(state, moves[level][i], level);
            if (result > DRAW && after.halfmoveClock() == 0) {
                continue;
            }
            int value = -result(tables, after, LOSS, WIN, level + 1);
            if (value == UNKNOWN) {
                return UNKNOWN;
            } else if (Integer.signum(value) == Integer.signum(result)) {
                best = Math.min(best, moveDistance(tables, after, value, level + 1));
            }
        }
        // Files that disagree with each other may leave no move that keeps the result.
        return best == Integer.MAX_VALUE ? UNKNOWN : best;
    }

    /** Returns the distance of a move, which is its first ply, given the position after it and the mover's result. */
    int moveDistance(SyzygyTablebase tables, State after, int result) {
        return moveDistance(tables, after, result, 0);
    }

    private int moveDistance(SyzygyTablebase tables, State after, int result, int level) {
        if (result == DRAW || after.halfmoveClock() == 0) {
            return zeroingDistance(result);
        }
        int rest = -distance(tables, after, -result, level);
        return rest == UNKNOWN ? UNKNOWN : rest + Integer.signum(result);
    }

    /** Returns the distance when the next move zeroes. One of over 100 marks what the 50-move rule will draw later. */
    private static int zeroingDistance(int result) {
        return Integer.signum(result) * (Math.abs(result) == CURSED_WIN ? FIFTY_MOVES + 1 : 1);
    }

    private State play(State state, int move, int level) {
        states[level].playFrom(state, move);
        return states[level];
    }
}
