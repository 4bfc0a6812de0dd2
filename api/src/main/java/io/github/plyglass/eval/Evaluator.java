package io.github.plyglass.eval;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.spi.Implementation;
import java.util.List;

/**
 * Scores a position without searching. Users may implement this; only {@link #evaluate(BoardView)} is needed.
 *
 * <p>Each search thread has an instance of its own, so an evaluator may keep caches and need not be thread-safe. To
 * update such state move by move, override the three hooks. An exception from any method fails the search that called
 * it, and the next search begins with {@link #setUp} as usual.
 */
@FunctionalInterface
public interface Evaluator {
    /** Returns a new evaluator with the {@linkplain Network#builtIn() built-in network}. Searchers use it by default. */
    static Evaluator neural() {
        return Network.builtIn().newEvaluator();
    }

    /** Returns a new instance of the classical evaluation, whose terms have names and are tapered by game phase. */
    static Evaluator classical() {
        return Implementation.get().eval().classicalEvaluator();
    }

    /**
     * Returns centipawns for the side to move. The search cuts the value to ±{@link Score#MAX_CENTIPAWNS}, and finds
     * mates and draws by itself. The value must depend on the position alone, since the search remembers it.
     */
    int evaluate(BoardView board);

    /** Called before a search, with the board at its root. */
    default void setUp(BoardView board) {}

    /** Called after a move, or {@link BoardView#NULL_MOVE}, has been made on the board. */
    default void moveMade(BoardView board, int move) {}

    /** Called after a move, or {@link BoardView#NULL_MOVE}, has been taken back. */
    default void moveUnmade(BoardView board, int move) {}

    /** Returns the score of a position for the side to move. */
    default Score score(Position position) {
        Board board = MoveGenerator.standard().board(position);
        setUp(board);
        return Score.ofCentipawns(evaluate(board));
    }

    /** Returns the score of a position for White, term by term. Unless overridden there is one term. */
    default Explanation explain(Position position) {
        int value = score(position).value();
        int forWhite = position.sideToMove() == Color.WHITE ? value : -value;
        return Explanation.of(List.of(Explanation.Term.of("evaluation", forWhite)));
    }
}
