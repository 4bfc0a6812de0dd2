package io.github.plyglass.play;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import java.util.Locale;

/** The part of a game to which a position belongs. The constants are in the order of play. */
public enum Phase {
    /** The first 12 moves, for as long as 24 men are on the board. */
    OPENING,

    /** What is neither the opening nor the endgame. */
    MIDDLEGAME,

    /** The pieces of both sides, without the pawns, are worth at most 26 pawns: two rooks and a bishop each. */
    ENDGAME;

    private static final int LAST_OPENING_MOVE = 12;
    private static final int FEWEST_OPENING_MEN = 24;
    private static final int MOST_ENDGAME_MATERIAL = 2_600;

    /** Returns the phase of a position. */
    public static Phase of(Position position) {
        int pieces = 0;
        int men = 0;
        for (Color side : Color.values()) {
            int pawns = position.squares(Piece.of(side, PieceType.PAWN)).size();
            pieces += position.material(side) - pawns * PieceType.PAWN.value();
            men += position.squares(side).size();
        }
        if (pieces <= MOST_ENDGAME_MATERIAL) {
            return ENDGAME;
        }
        return position.fullmoveNumber() <= LAST_OPENING_MOVE && men >= FEWEST_OPENING_MEN ? OPENING : MIDDLEGAME;
    }

    /** Returns the name in lower case, such as {@code middlegame}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
