package io.github.plyglass.impl.chess;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import java.util.Random;
import org.junit.jupiter.api.Test;

class UpcomingRepetitionTest {
    @Test
    void itIsSeenExactlyWhenAMoveRepeats() {
        Random random = new Random(1);
        int[] moves = new int[BoardView.MAX_MOVES];
        int seen = 0;
        for (int walk = 0; walk < 1000; walk++) {
            StackBoard board = new StackBoard(Game.from(Position.fromFen("4k2r/7p/7P/8/8/p7/P7/R3K3 w Qk - 0 1")), 20);
            for (int ply = 0; ply < 12; ply++) {
                int count = board.legalMoves(moves);
                boolean repeats = false;
                for (int i = 0; i < count; i++) {
                    board.make(moves[i]);
                    repeats |= repeatsBelowTheRoot(board);
                    board.unmake();
                }
                assertThat(board.canRepeat()).as(board::toString).isEqualTo(repeats);
                seen += repeats ? 1 : 0;
                if (count > 0) {
                    board.make(moves[random.nextInt(count)]);
                }
            }
        }
        assertThat(seen).isGreaterThan(100);
    }

    private static boolean repeatsBelowTheRoot(StackBoard board) {
        for (int ply = 1; ply < board.ply(); ply++) {
            if (board.at(ply).key() == board.top().key()) {
                return true;
            }
        }
        return false;
    }
}
