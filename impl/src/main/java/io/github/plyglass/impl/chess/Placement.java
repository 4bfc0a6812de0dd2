package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.first;

/**
 * Where the men stand, and whose move it is. A new one is an empty board.
 *
 * <p>The three planes hold the three bits of each square's {@link Pieces} type. With no array in it, a placement is copied
 * and read without bounds checks.
 */
public class Placement {
    /** Pawns, bishops and queens. */
    long plane0;

    /** Knights, bishops and kings. */
    long plane1;

    /** Rooks, queens and kings. */
    long plane2;

    long own;
    int side;

    public Placement() {}

    public final int side() {
        return side;
    }

    /** Returns the pieces of the side to move. */
    public final long own() {
        return own;
    }

    public final long enemy() {
        return occupied() ^ own;
    }

    public final long ofSide(int wanted) {
        return own ^ (occupied() & -(wanted ^ side));
    }

    public final long occupied() {
        return plane0 | plane1 | plane2;
    }

    public final long pawns() {
        return plane0 & ~(plane1 | plane2);
    }

    public final long knights() {
        return plane1 & ~(plane0 | plane2);
    }

    public final long bishops() {
        return plane0 & plane1;
    }

    public final long rooks() {
        return plane2 & ~(plane0 | plane1);
    }

    public final long queens() {
        return plane0 & plane2;
    }

    public final long kings() {
        return plane1 & plane2;
    }

    /** Returns the bishops and queens. */
    public final long diagonalSliders() {
        return plane0 & (plane1 | plane2);
    }

    /** Returns the rooks and queens. */
    public final long straightSliders() {
        return plane2 & ~plane1;
    }

    public final long ofType(int type) {
        return (plane0 ^ ((type & 1) - 1)) & (plane1 ^ ((type >> 1 & 1) - 1)) & (plane2 ^ ((type >> 2) - 1));
    }

    public final int typeAt(int square) {
        return (int) (plane0 >>> square & 1 | (plane1 >>> square & 1) << 1 | (plane2 >>> square & 1) << 2);
    }

    /** Returns the side of the piece on a square that is not empty. */
    public final int sideAt(int square) {
        return side ^ (int) (~own >>> square & 1);
    }

    public final int ownKing() {
        return first(kings() & own);
    }

    public final int king(int ofSide) {
        return first(kings() & ofSide(ofSide));
    }

    /** Returns a hash, good in its high bits, of where a side's pieces other than pawns stand. */
    public final long pieceHash(int ofSide) {
        long men = ofSide(ofSide) & (plane1 | plane2);
        long hash = (plane0 & men) * 0x9e3779b97f4a7c15L
                + (plane1 & men) * 0xbf58476d1ce4e5b9L
                + (plane2 & men) * 0x94d049bb133111ebL;
        return (hash ^ hash >>> 32) * 0x9e3779b97f4a7c15L;
    }

    /** Returns the squares on which another placement has a different man, or none where this has one, or the reverse. */
    public final long squaresUnlike(Placement other) {
        long types = plane0 ^ other.plane0 | plane1 ^ other.plane1 | plane2 ^ other.plane2;
        return types | own ^ other.ofSide(side);
    }

    public final boolean hasSameMen(Placement other) {
        return squaresUnlike(other) == 0;
    }

    public final void copyMen(Placement source) {
        plane0 = source.plane0;
        plane1 = source.plane1;
        plane2 = source.plane2;
        own = source.own;
        side = source.side;
    }
}
