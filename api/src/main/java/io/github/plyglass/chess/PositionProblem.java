package io.github.plyglass.chess;

import java.io.Serializable;

/** A reason why a position is impossible. Later versions may add more. */
public final class PositionProblem implements Serializable {
    private static final long serialVersionUID = 1L;

    /** A side has no king. */
    public static final PositionProblem MISSING_KING = new PositionProblem("MISSING_KING", "a side has no king");

    /** A side has several kings. */
    public static final PositionProblem TOO_MANY_KINGS =
            new PositionProblem("TOO_MANY_KINGS", "a side has more than one king");

    /** A side has more than 8 pawns, or more promoted pieces than missing pawns. */
    public static final PositionProblem TOO_MUCH_MATERIAL =
            new PositionProblem("TOO_MUCH_MATERIAL", "a side has more pawns and promoted pieces than 8 pawns allow");

    /** A side has more material than even {@link Position#readFen(String)} accepts. */
    public static final PositionProblem MATERIAL_OVER_LIMIT = new PositionProblem(
            "MATERIAL_OVER_LIMIT", "a side is limited to 30 men besides its king, with queens and pawns counted twice");

    /** A pawn stands on the first or last rank. */
    public static final PositionProblem PAWN_ON_BACK_RANK =
            new PositionProblem("PAWN_ON_BACK_RANK", "a pawn stands on the first or last rank");

    /** The side that just moved is in check. */
    public static final PositionProblem OPPOSITE_CHECK =
            new PositionProblem("OPPOSITE_CHECK", "the side that is not to move is in check");

    /** More than two pieces give check. */
    public static final PositionProblem IMPOSSIBLE_CHECK =
            new PositionProblem("IMPOSSIBLE_CHECK", "more than two pieces give check");

    /** A castling right has no king or rook to go with it. */
    public static final PositionProblem INVALID_CASTLING_RIGHTS = new PositionProblem(
            "INVALID_CASTLING_RIGHTS", "a castling right has no king and rook on their starting squares");

    /** No double push can have passed over the en passant square. */
    public static final PositionProblem INVALID_EP_SQUARE =
            new PositionProblem("INVALID_EP_SQUARE", "no pawn can just have passed the en passant square");

    /** The constant's name. */
    private final String name;

    /** The problem in words. */
    private final String description;

    private PositionProblem(String name, String description) {
        this.name = name;
        this.description = description;
    }

    /** Returns the constant's name, such as {@code OPPOSITE_CHECK}. */
    public String name() {
        return name;
    }

    /** Returns the problem in words. */
    public String description() {
        return description;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PositionProblem problem && name.equals(problem.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
