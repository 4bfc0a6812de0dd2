package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;

/**
 * Shows, without playing moves, that locked men keep a side from ever mating.
 *
 * <p>It starts by supposing that no man can move or be taken, and widens each man's range until nothing changes. Only men
 * that are still fixed count as obstacles, so a range holds every square that its man could ever stand on, and perhaps
 * more. A man is known by the square on which it starts.
 */
final class Blockade {
    private final State state;
    private final long[] range = new long[64];

    /** The squares that a man may ever attack or defend. */
    private final long[] attacks = new long[64];

    /** The men that never move and are never taken. */
    private long fixed;

    /** The pawns that never leave their file and are never taken, so that no pawn on that file gets past. */
    private long barriers;

    private Blockade(State state) {
        this.state = state;
        fixed = state.occupied();
        barriers = state.pawns();
        for (long men = fixed; men != 0; men &= men - 1) {
            range[first(men)] = men & -men;
        }
    }

    /** Returns true only if a side can never mate. */
    static boolean stops(State state, int side) {
        if (state.pawns() == 0 || hasSpecialMove(state)) {
            return false;
        }
        Blockade blockade = new Blockade(state);
        return blockade.findRanges() && !blockade.allowsMateBy(side);
    }

    /** The ranges know neither castling, nor en passant after a move that is already made. */
    static boolean hasSpecialMove(State state) {
        return state.castlingRooks() != 0 || Legality.enPassantCapturers(state) != 0;
    }

    /** Returns false as soon as a pawn may promote. */
    private boolean findRanges() {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int side = 0; side < 2; side++) {
                long targets = union(range, state.ofSide(side ^ 1) & ~state.kings());
                long guarded = guardedBy(side ^ 1);
                long arrivals = 0;
                for (long men = state.ofSide(side); men != 0; men &= men - 1) {
                    int man = first(men);
                    long before = range[man];
                    arrivals |=
                            has(state.pawns(), man) ? widenPawn(man, side, targets) : widenPiece(man, side, guarded);
                    if (has(state.pawns(), man) && (range[man] & Bitboards.BACK_RANKS) != 0) {
                        return false;
                    } else if (range[man] != before) {
                        fixed &= ~(1L << man);
                        changed = true;
                    }
                }
                for (long men = state.ofSide(side ^ 1) & ~state.kings() & (fixed | barriers);
                        men != 0;
                        men &= men - 1) {
                    if ((range[first(men)] & arrivals) != 0) {
                        fixed &= ~(men & -men);
                        barriers &= ~(men & -men);
                        changed = true;
                    }
                }
            }
        }
        return true;
    }

    /**
     * Widens a pawn's range, and returns the squares on which it may capture. En passant needs no rule: the range of a
     * pawn that steps twice includes the square that it passes.
     */
    private long widenPawn(int man, int side, long targets) {
        boolean keepsFile = (range[man] & ~Bitboards.fileOf(man)) == 0;
        long closed = fixed | (keepsFile ? barriers & state.ofSide(side ^ 1) : 0);
        long captures = Bitboards.pawnAttacks(range[man], side) & targets;
        range[man] |= (Bitboards.push(range[man], side) & ~closed) | captures;
        attacks[man] = Bitboards.pawnAttacks(range[man], side);
        if (captures != 0) {
            barriers &= ~(1L << man);
        }
        return captures;
    }

    /** Widens a piece's range, and returns the squares on which it may capture. */
    private long widenPiece(int man, int side, long guarded) {
        int type = state.typeAt(man);
        long closed = fixed & (state.ofSide(side) | state.kings()) | (type == Pieces.KING ? guarded : 0);
        long before;
        do {
            before = range[man];
            attacks[man] = steps(type, before);
            range[man] |= attacks[man] & ~closed;
        } while (range[man] != before);
        return attacks[man] & ~closed;
    }

    /** Returns the squares one step away. A long move is a series of steps, since only fixed men stop it. */
    private static long steps(int type, long squares) {
        long beside = Spans.beside(squares);
        long straight = beside | squares << 8 | squares >>> 8;
        long diagonal = beside << 8 | beside >>> 8;
        return switch (type) {
            case Pieces.KNIGHT -> knightSteps(squares);
            case Pieces.BISHOP -> diagonal;
            case Pieces.ROOK -> straight;
            default -> straight | diagonal;
        };
    }

    private static long knightSteps(long squares) {
        long steps = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            steps |= Attacks.knight(first(rest));
        }
        return steps;
    }

    /** Returns the squares that a side's fixed men attack for good. */
    private long guardedBy(int side) {
        long men = fixed & state.ofSide(side);
        long guarded = Bitboards.pawnAttacks(men & state.pawns(), side);
        for (int type = Pieces.KNIGHT; type <= Pieces.KING; type++) {
            guarded |= steps(type, men & state.ofType(type));
        }
        return guarded;
    }

    /** Tells whether there is a square on which the other king may be in check with no way out. */
    private boolean allowsMateBy(int side) {
        int king = state.king(side ^ 1);
        long attackers = state.ofSide(side) & ~state.kings();
        long attacked = union(attacks, attackers);
        for (long checks = range[king] & attacked; checks != 0; checks &= checks - 1) {
            int square = first(checks);
            long flights = Attacks.king(square) & ~attacked;
            long posts = range[state.king(side)] & ~Attacks.king(square) & ~(1L << square);
            for (; posts != 0; posts &= posts - 1) {
                if (canFill(flights & ~Attacks.king(first(posts)), side ^ 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Tells whether a side may have enough men to stand on all of some squares. */
    private boolean canFill(long squares, int side) {
        long reached = 0;
        int count = 0;
        for (long men = state.ofSide(side) & ~state.kings(); men != 0; men &= men - 1) {
            long within = range[first(men)] & squares;
            reached |= within;
            count += within == 0 ? 0 : 1;
        }
        return reached == squares && count >= Long.bitCount(squares);
    }

    private static long union(long[] byMan, long men) {
        long union = 0;
        for (long rest = men; rest != 0; rest &= rest - 1) {
            union |= byMan[first(rest)];
        }
        return union;
    }
}
