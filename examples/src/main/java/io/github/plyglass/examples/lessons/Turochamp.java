package io.github.plyglass.examples.lessons;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.play.EngineServer;
import io.github.plyglass.search.Searcher;
import java.util.Arrays;
import java.util.Optional;

/**
 * Lesson 12. The rules of Turing's "Digital Computers Applied to Games" (1953): look two plies ahead, follow the
 * "considerable" moves until the position is dead, and count the material. {@link PositionPlay} breaks ties.
 *
 * <p>Turing had plain minimax. The cutoffs and ordering of lessons 4 and 5 find the same values sooner.
 */
public final class Turochamp extends MoveOrdering {
    /** In half pawns: pawn 1, knight 3, bishop 3½, rook 5 and queen 10. A king never takes a defended piece. */
    private static final int[] VALUES = {2, 6, 7, 10, 20, 0};

    /** Makes an extra pawn on a full board come out near 100. */
    private static final int SCALE = 8_100;

    /** For each ply, the square on which the move before it captured; no square if it did not. */
    private final long[] capturedOn = new long[MAX_PLY];

    /** Makes an engine of it, for any chess GUI. */
    public static void main(String[] arguments) {
        try (Searcher searcher =
                Searcher.builder().algorithm(Turochamp::new).name("Turochamp").build()) {
            EngineServer.uci(searcher).withAuthor("Turing and Champernowne").serve(System.in, System.out);
        }
    }

    @Override
    protected void run() {
        iterate(2); // every move, and every reply, is considerable
    }

    /** Of moves with equal value the first one wins, so the root's are put in the order of their position-play. */
    @Override
    protected int priority(int move) {
        if (board.ply() == 0) {
            return (int) Math.round(1000 * PositionPlay.after(context.position(), board.decode(move)));
        }
        return super.priority(move);
    }

    @Override
    protected int searchMove(int move, int tried, int depth, int alpha, int beta) {
        capturedOn[board.ply() + 1] =
                board.capturedPiece(move).isPresent() ? board.decode(move).to().bit() : 0;
        return super.searchMove(move, tried, depth, alpha, beta);
    }

    @Override
    protected int horizon(int alpha, int beta) {
        // Turing's value is the ratio ours / theirs. This has the same order, and can be negated as negamax needs.
        int ours = material(board.sideToMove());
        int theirs = material(board.sideToMove().opposite());
        int asItStands = SCALE * (ours - theirs) / (ours + theirs);
        if (asItStands >= beta) {
            return asItStands;
        }
        int[] considerable = Arrays.stream(moves()).filter(this::isConsiderable).toArray();
        return searchMoves(considerable, asItStands, 0, alpha, beta);
    }

    private boolean isConsiderable(int code) {
        Move move = board.decode(code);
        Optional<Piece> victim = board.capturedPiece(code);
        int attacker = value(board.pieceAt(move.from()).orElseThrow().type());
        boolean recapture = move.to().bit() == capturedOn[board.ply()];
        board.make(code);
        boolean undefended = board.attackers(move.to(), board.sideToMove()) == 0;
        boolean mate = board.isCheck() && board.countLegalMoves() == 0;
        board.unmake();
        return mate
                || victim.isPresent()
                        && (recapture || undefended || value(victim.get().type()) > attacker);
    }

    private int material(Color side) {
        return Arrays.stream(PieceType.values())
                .mapToInt(type -> value(type) * Long.bitCount(board.pieces(side, type)))
                .sum();
    }

    private static int value(PieceType type) {
        return VALUES[type.ordinal()];
    }
}
