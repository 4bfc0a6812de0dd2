package io.github.plyglass.puzzles;

import io.github.plyglass.chess.Move;
import java.util.List;

/** What a {@link PuzzleCoach} says of a move that a solver tries. Immutable. Not for users to implement. */
public interface PuzzleAnswer {
    /** Tells whether the move is the solution's, forces mate, or is as good as the solution's. */
    boolean isRight();

    /** Tells whether the move is right and ends the puzzle, as every right move does that leaves the solution. */
    boolean isSolved();

    /**
     * Returns the move and what follows it. After a right move that is the solution's reply, if the puzzle goes on. After
     * a wrong one it is the play that shows why it fails.
     */
    List<Move> line();

    /**
     * Returns the answer in English, such as "Qd2 loses a knight: 23. Qd2 Rxe4." For a wrong move it does not name the
     * right one. The wording may change between versions.
     */
    String text();
}
