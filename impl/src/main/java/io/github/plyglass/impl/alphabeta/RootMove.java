package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.search.Variation;
import java.util.Arrays;
import java.util.List;

/** A move at the root, with what the search has found for it. */
final class RootMove {
    final int move;
    int score;
    long nodes;

    /** How promising the move looks, which decides its place behind the best one. */
    int promise;

    /** What the tablebase makes of the move, if the root is in it. */
    int tablebaseScore = Scores.NONE;

    private int[] line;

    RootMove(int move) {
        this.move = move;
        this.line = new int[] {move};
    }

    void update(int newScore, Frame root) {
        score = newScore;
        root.extendLine(move);
        line = Arrays.copyOf(root.line, root.lineLength);
    }

    /** Tells whether the search has found a mate for the side that the tablebase lets win. */
    boolean isProvenMate() {
        return Scores.isCheckmate(score) && Scores.isMate(tablebaseScore) && (score > 0) == (tablebaseScore > 0);
    }

    /** Returns the best knowledge of the move's worth: a mate, or else the tablebase's score, or else the search's. */
    int worth() {
        return tablebaseScore == Scores.NONE || isProvenMate() ? score : tablebaseScore;
    }

    int[] line() {
        return line;
    }

    void cutLine(int length) {
        line = Arrays.copyOf(line, length);
    }

    Variation variation(boolean chess960, TablebaseProbe tablebase) {
        Move[] moves = new Move[line.length];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = Moves.decode(line[i], chess960);
        }
        return Variation.of(Score.of(tablebase.shown(worth())), List.of(moves));
    }
}
