package io.github.plyglass.impl.chess;

/** What the pawns are called, as sets of squares. Each method takes a side's pawns, and where needed the other side's. */
public final class PawnStructure {
    private static final long FOURTH_TO_SIXTH_RANK = 0x0000ffffff000000L;

    private PawnStructure() {}

    /** Returns the pawns that no enemy pawn can stop, and that have no own pawn ahead. */
    public static long passed(long own, long theirs, int side) {
        return own & ~Spans.ahead(theirs | Spans.beside(theirs) | own, side ^ 1);
    }

    public static long isolated(long own) {
        return own & ~Spans.beside(own | Spans.ahead(own, Pieces.WHITE) | Spans.ahead(own, Pieces.BLACK));
    }

    /** Returns the pawns that have an own pawn behind them. */
    public static long doubled(long own, int side) {
        return own & Spans.ahead(own, side);
    }

    /** Returns the pawns whose neighbours have gone ahead, and whose next square an enemy pawn holds or attacks. */
    public static long backward(long own, long theirs, int side) {
        long supportable = Spans.beside(own | Spans.ahead(own, side));
        long stopped = Bitboards.push(Bitboards.pawnAttacks(theirs, side ^ 1) | theirs, side ^ 1);
        return own & ~supportable & ~isolated(own) & stopped;
    }

    /** Returns the squares that a side's pawns attack now, or could by advancing. */
    public static long attackable(long own, int side) {
        long attacked = Bitboards.pawnAttacks(own, side);
        return attacked | Spans.ahead(attacked, side);
    }

    /** Returns the advanced squares that an own pawn protects and no enemy pawn can ever attack. */
    public static long outposts(long own, long theirs, int side) {
        return Bitboards.pawnAttacks(own, side)
                & ~attackable(theirs, side ^ 1)
                & Spans.relative(FOURTH_TO_SIXTH_RANK, side);
    }
}
