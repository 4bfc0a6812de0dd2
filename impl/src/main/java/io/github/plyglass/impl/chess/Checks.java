package io.github.plyglass.impl.chess;

/** Which moves of one position give check. After one look at the enemy king, most answers take two bit tests. */
public final class Checks {
    private final long[] squares = new long[8];

    /** The men that stand alone between the king and a slider. */
    private long screens;

    public void survey(State state) {
        int king = state.king(state.side ^ 1);
        squares[Pieces.PAWN] = Attacks.pawn(state.side ^ 1, king);
        squares[Pieces.KNIGHT] = Attacks.knight(king);
        squares[Pieces.BISHOP] = Attacks.bishop(king, state.occupied());
        squares[Pieces.ROOK] = Attacks.rook(king, state.occupied());
        squares[Pieces.QUEEN] = squares[Pieces.BISHOP] | squares[Pieces.ROOK];
        screens = state.screensOfEnemyKing();
    }

    /** Returns the squares from which a man of a type would attack the king. */
    public long squaresFor(int type) {
        return squares[type];
    }

    /** As {@link Threats#givesCheck}, in the position that was surveyed. */
    public boolean isGivenBy(State state, int move) {
        int from = Moves.from(move);
        return (screens >>> from & 1 | Moves.kind(move)) == 0
                ? Bitboards.has(squares[state.typeAt(from)], Moves.to(move))
                : Threats.givesCheck(state, move);
    }
}
