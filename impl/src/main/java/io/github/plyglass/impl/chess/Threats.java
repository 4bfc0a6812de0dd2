package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.first;

/** What a search wants to know about attacks before it makes a move. */
public final class Threats {
    private Threats() {}

    /** Returns the squares that the side not to move attacks. */
    public static long byOpponent(State state) {
        return attackedBy(state, state.side ^ 1, state.enemy());
    }

    /** Tells whether the king of the side to move is cornered, given the squares that the other side attacks. */
    public static boolean isCornered(State state, long attacked) {
        return isCornered(state.king(state.side), state.own, attacked);
    }

    public static boolean cornersOpponent(State state) {
        return isCornered(state.king(state.side ^ 1), state.enemy(), attackedBy(state, state.side, state.own));
    }

    /**
     * The enemy has taken some of a cornered king's steps from it, and left it at most one. A king that its own men wall
     * in is cornered if they are all attacked.
     */
    private static boolean isCornered(int king, long men, long attacked) {
        long around = Attacks.king(king);
        long steps = around & ~men;
        return ((steps & attacked) != 0 || (around & ~attacked) == 0) && Long.bitCount(steps & ~attacked) <= 1;
    }

    private static long attackedBy(State state, int side, long men) {
        long occupied = state.occupied();
        long attacked = Bitboards.pawnAttacks(state.pawns() & men, side) | Attacks.king(first(state.kings() & men));
        return attacked
                | byKnights(state.knights() & men)
                | byBishops(state.diagonalSliders() & men, occupied)
                | byRooks(state.straightSliders() & men, occupied);
    }

    /** Returns the squares that knights on the given squares would attack. */
    public static long byKnights(long squares) {
        long attacked = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            attacked |= Attacks.knight(first(rest));
        }
        return attacked;
    }

    /** Returns the squares that bishops on the given squares would attack. */
    public static long byBishops(long squares, long occupied) {
        long attacked = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            attacked |= Attacks.bishop(first(rest), occupied);
        }
        return attacked;
    }

    /** Returns the squares that rooks on the given squares would attack. */
    public static long byRooks(long squares, long occupied) {
        long attacked = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            attacked |= Attacks.rook(first(rest), occupied);
        }
        return attacked;
    }

    /** Tells whether a legal move gives check, without making it. */
    public static boolean givesCheck(State state, int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        long lifted = 1L << from;
        long arrived = 1L << to;
        long occupied = state.occupied();
        int type = state.typeAt(from);
        if (Moves.kind(move) == Moves.CASTLING) {
            lifted |= arrived;
            arrived = 1L << Moves.castledRook(from, to);
            occupied = occupied & ~lifted | 1L << Moves.castledKing(from, to);
            type = Pieces.ROOK;
        } else {
            occupied &= ~(lifted | (Moves.kind(move) == Moves.EN_PASSANT ? 1L << (to ^ 8) : 0));
            type = Moves.isPromotion(move) ? Moves.promoted(move) : type;
        }
        occupied |= arrived;

        int king = first(state.kings() & ~state.own);
        long staying = state.own & ~lifted;
        long diagonal = state.diagonalSliders() & staying | arrived & among(type, Pieces.BISHOP, Pieces.QUEEN);
        long straight = state.straightSliders() & staying | arrived & among(type, Pieces.ROOK, Pieces.QUEEN);
        long steppers = Attacks.knight(king) & among(type, Pieces.KNIGHT, Pieces.KNIGHT)
                | Attacks.pawn(state.side ^ 1, king) & among(type, Pieces.PAWN, Pieces.PAWN);
        return (steppers & arrived
                        | Attacks.bishop(king, occupied) & diagonal
                        | Attacks.rook(king, occupied) & straight)
                != 0;
    }

    /** Returns all squares if the type is one of two, and otherwise none. */
    private static long among(int type, int one, int other) {
        return -((1 << one | 1 << other) >> type & 1);
    }
}
