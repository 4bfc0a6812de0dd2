package io.github.plyglass.impl.chess;

/** Castling rights are the squares of the rooks that have them. This relates those to the king's two wings. */
final class CastlingRights {
    private static final long CORNERS = 0x8100000000000081L;

    private CastlingRights() {}

    /** Returns the home-rank squares on one side of the king; none unless there is one king and it is at home. */
    static long wing(State state, int side, boolean kingside) {
        long home = Bitboards.homeRank(side);
        long king = state.kings() & state.ofSide(side) & home;
        if (Long.bitCount(king) != 1) {
            return 0;
        }
        return home & (kingside ? -king ^ king : king - 1);
    }

    /** Returns the rook that may castle on a wing, as a bitboard. */
    static long rook(State state, int side, boolean kingside) {
        return state.castlingRooks & wing(state, side, kingside);
    }

    /** Returns the square that {@code K} or {@code Q} stands for in X-FEN: the outermost rook's, or else the corner. */
    static long meantBy(State state, int side, boolean kingside) {
        long rooks = state.rooks() & state.ofSide(side) & wing(state, side, kingside);
        if (rooks == 0) {
            return 1L << (56 * side + (kingside ? 7 : 0));
        }
        return kingside ? Long.highestOneBit(rooks) : Long.lowestOneBit(rooks);
    }

    /** Returns the rights that belong to a rook beside its king at home, with at most one to a wing. */
    static long possible(State state, boolean chess960) {
        long possible = 0;
        for (int side = Pieces.WHITE; side <= Pieces.BLACK; side++) {
            long rooks = state.rooks() & state.ofSide(side);
            if (!chess960) {
                rooks &= Bitboards.has(state.kings() & state.ofSide(side), 56 * side + 4) ? CORNERS : 0;
            }
            possible |= Long.lowestOneBit(rook(state, side, true) & rooks);
            possible |= Long.lowestOneBit(rook(state, side, false) & rooks);
        }
        return possible;
    }

    /** Returns the letter of a right in X-FEN, or in Shredder-FEN. A right with no rook is that of its corner. */
    static char letter(State state, long rook, boolean asFile) {
        int side = (rook & Bitboards.homeRank(Pieces.BLACK)) != 0 ? Pieces.BLACK : Pieces.WHITE;
        char letter = (char) ('A' + (Bitboards.first(rook) & 7));
        if (!asFile && rook == meantBy(state, side, true)) {
            letter = 'K';
        } else if (!asFile && rook == meantBy(state, side, false)) {
            letter = 'Q';
        }
        return side == Pieces.WHITE ? letter : Character.toLowerCase(letter);
    }

    /** Tells whether each right has its rook in a corner and a king on the e-file of that rank. */
    static boolean areStandard(State state) {
        for (long rest = state.castlingRooks; rest != 0; rest &= rest - 1) {
            int rook = Bitboards.first(rest);
            if (!Bitboards.has(CORNERS, rook) || !Bitboards.has(state.kings(), (rook & 56) + 4)) {
                return false;
            }
        }
        return true;
    }
}
