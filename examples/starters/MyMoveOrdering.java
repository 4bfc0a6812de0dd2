import io.github.plyglass.examples.lessons.AlphaBeta;
import java.util.Arrays;
import java.util.Comparator;

/** Lesson 5. Check it with: lesson 5 check */
public class MyMoveOrdering extends AlphaBeta {
    @Override
    protected int[] moves() {
        return Arrays.stream(super.moves())
                .boxed()
                .sorted(Comparator.comparingInt(move -> -priority(move)))
                .mapToInt(move -> move)
                .toArray();
    }

    /** Moves with a higher priority are tried first. */
    private int priority(int move) {
        // Your turn: put captures first, the most valuable victim by the least valuable attacker:
        // the attacker only decides between equal victims.
        // The victim is board.capturedPiece(move), and the attacker is board.pieceAt(board.decode(move).from()).
        // Each is an Optional<Piece>, and piece.type().value() is in centipawns.
        return 0;
    }
}
