package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.impl.chess.StackView;
import io.github.plyglass.lab.data.Points;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import io.github.plyglass.lab.neural.LabelledGame.Turn;
import java.util.List;

/** Tests an evaluator, as the engine runs it, against the teacher's scores in games that it was not trained on. */
final class Validation {
    private Validation() {}

    /** Returns the mean squared error of the expected points. */
    static double error(Evaluator evaluator, List<LabelledGame> games) {
        Families filter = new Families();
        double squares = 0;
        long positions = 0;
        for (LabelledGame game : games) {
            Board board = MoveGenerator.standard().board(game.start());
            for (Turn turn : game.turns()) {
                Color mover = board.sideToMove();
                for (Line line : turn.lines()) {
                    line.moves().forEach(board::make);
                    if (filter.teaches(((StackView) board).top(), line.score())) {
                        int score = evaluator.evaluate(board);
                        double error = Points.expected(board.sideToMove() == mover ? score : -score)
                                - Points.expected(line.score());
                        squares += error * error;
                        positions++;
                    }
                    line.moves().forEach(move -> board.unmake());
                }
                board.make(turn.played());
            }
        }
        return squares / positions;
    }
}
