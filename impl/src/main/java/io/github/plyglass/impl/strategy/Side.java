package io.github.plyglass.impl.strategy;

import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.chess.PawnStructure;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Spans;
import io.github.plyglass.impl.chess.State;

/** One side's men in a position, and the measures that the rules share. */
record Side(State state, int index) {
    static final long CENTRE = 0x0000001818000000L;

    Side other() {
        return new Side(state, index ^ 1);
    }

    String name() {
        return Pieces.color(index).displayName();
    }

    long men() {
        return state.ofSide(index);
    }

    long of(int type) {
        return men() & state.ofType(type);
    }

    long pawns() {
        return of(Pieces.PAWN);
    }

    long minors() {
        return of(Pieces.KNIGHT) | of(Pieces.BISHOP);
    }

    /** Returns the men other than the king and the pawns. */
    long pieces() {
        return men() & ~state.pawns() & ~state.kings();
    }

    int king() {
        return state.king(index);
    }

    boolean hasQueen() {
        return of(Pieces.QUEEN) != 0;
    }

    boolean mayCastle() {
        return (state.castlingRooks() & men()) != 0;
    }

    long passers() {
        return PawnStructure.passed(pawns(), other().pawns(), index);
    }

    long pawnAttacks() {
        return Bitboards.pawnAttacks(pawns(), index);
    }

    long outposts() {
        return PawnStructure.outposts(pawns(), other().pawns(), index) & ~(Bitboards.FILE_A | Bitboards.FILE_H);
    }

    /** Returns a square's rank from this side, from 0 to 7. */
    int rank(int square) {
        return (square >> 3) ^ (7 * index);
    }

    long ahead(int square) {
        return Spans.ahead(1L << square, index);
    }

    int promotionSquare(int pawn) {
        return (pawn & 7) + 56 * (index ^ 1);
    }

    long attackersOf(int square) {
        return state.attackers(square, state.occupied()) & men();
    }

    /** Returns where a piece could go without being lost to a pawn, or for nothing. */
    long safeSquares(int piece) {
        long safe = 0;
        for (int square : each(state.attacksFrom(piece) & ~men() & ~other().pawnAttacks())) {
            boolean isHeld = other().attackersOf(square) == 0
                    || (state.typeAt(piece) < Pieces.ROOK && (attackersOf(square) & ~(1L << piece)) != 0);
            safe |= isHeld ? 1L << square : 0;
        }
        return safe;
    }

    int mobility(int piece) {
        return Long.bitCount(safeSquares(piece));
    }

    /** Returns the pieces that bear on the squares around the enemy king. */
    long kingAttackers() {
        long attackers = 0;
        for (int piece : each(pieces())) {
            attackers |= (state.attacksFrom(piece) & Attacks.king(other().king())) != 0 ? 1L << piece : 0;
        }
        return attackers;
    }

    /** Returns a word such as "knight". */
    String typeAt(int square) {
        return MaterialChange.name(Pieces.type(state.typeAt(square)));
    }

    /** Returns words such as "the knight on f3". */
    String manAt(int square) {
        return "the " + typeAt(square) + " on " + Square.of(square);
    }

    static String file(int square) {
        return (char) ('a' + (square & 7)) + "-file";
    }

    /** Returns 0 on the four centre squares, and 3 on the edge. */
    static int fromCentre(int square) {
        return Math.max(filesFromCentre(square), Math.abs(2 * (square >> 3) - 7) / 2);
    }

    /** Returns 0 on the d-file and the e-file, and 3 on a rook's file. */
    static int filesFromCentre(int square) {
        return Math.abs(2 * (square & 7) - 7) / 2;
    }

    static int[] each(long squares) {
        return Square.setOf(squares).stream().mapToInt(Square::index).toArray();
    }
}
