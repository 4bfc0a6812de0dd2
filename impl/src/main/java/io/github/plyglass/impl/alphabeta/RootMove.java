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

    Variation variation(boolean chess960) {
        Move[] moves = new Move[line.length];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = Moves.decode(line[i], chess960);
        }
        return Variation.of(Score.of(score), List.of(moves));
    }
}
