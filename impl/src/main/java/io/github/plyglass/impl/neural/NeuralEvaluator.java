package io.github.plyglass.impl.neural;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Explanation;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.impl.chess.StackView;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.endings.LoneKing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Scores a position with a network, unless it is an ending whose result is known. */
public final class NeuralEvaluator implements Evaluator {
    private static final int EVALUATIONS_PER_PRACTICE = 32;

    private final LoadedNetwork network;
    private final PackedLayers layers;
    private final Accumulators accumulators;
    private Kernels kernels;
    private @Nullable KernelWarmUp practice;
    private int evaluations;

    /** Creates an evaluator that will change over to the Vector API, if there is one. */
    NeuralEvaluator(LoadedNetwork network) {
        this(network, new PlainKernels());
        if (VectorApi.isAvailable()) {
            practice = new KernelWarmUp(
                    kernels, VectorApi.kernels().orElseThrow(), System::nanoTime, VectorApi.PRACTICE_FROM);
        }
    }

    NeuralEvaluator(LoadedNetwork network, Kernels kernels) {
        this.network = network;
        this.layers = network.layers();
        this.accumulators = new Accumulators(layers);
        this.kernels = kernels;
        LoneKing.load();
    }

    public LoadedNetwork network() {
        return network;
    }

    @Override
    public int evaluate(BoardView view) {
        StackView board = (StackView) view;
        State state = board.top();
        int known = LoneKing.score(state);
        if (known != LoneKing.UNKNOWN) {
            return state.side() == Pieces.WHITE ? known : -known;
        }
        if (practice != null && ++evaluations % EVALUATIONS_PER_PRACTICE == 0 && practice.hasOvertaken()) {
            kernels = VectorApi.kernels().orElseThrow();
            practice = null;
        }
        int bucket = Inputs.bucket(Long.bitCount(state.occupied()), layers.buckets());
        return centipawns(accumulators.weigh(board, bucket, kernels), bucket);
    }

    private int centipawns(int output, int bucket) {
        long total = (long) layers.outputBiases[bucket] + output;
        long centipawns = (total * layers.scale + (1 << Layers.SCALE_BITS - 1)) >> Layers.SCALE_BITS;
        return (int) Math.max(-Score.MAX_CENTIPAWNS, Math.min(Score.MAX_CENTIPAWNS, centipawns));
    }

    /** A man is worth what the network's score loses without him. Such values do not add up, so a last term has the rest. */
    @Override
    public Explanation explain(Position position) {
        StackBoard board = new StackBoard(Game.from(position), 1);
        State state = board.top();
        int sign = state.side() == Pieces.WHITE ? 1 : -1;
        int[][] sums = accumulators.catchUp(board, 0, kernels).sums;
        int whole = sign * scoreWithout(0, sums, state);

        List<Explanation.Term> terms = new ArrayList<>();
        int rest = whole;
        for (Piece piece : Piece.values()) {
            long squares =
                    piece.type() == PieceType.KING ? 0 : board.pieces(piece.color()) & board.pieces(piece.type());
            for (Square square : Square.setOf(squares)) {
                int worth = whole - sign * scoreWithout(1L << square.index(), sums, state);
                String name = piece.color().name() + " " + piece.type().name() + " " + square;
                terms.add(Explanation.Term.of(name.toLowerCase(Locale.ROOT), worth));
                rest -= worth;
            }
        }
        terms.add(Explanation.Term.of("rest", rest));
        int byRule = sign * evaluate(board) - whole;
        if (byRule != 0) {
            terms.add(Explanation.Term.of("ending", byRule));
        }
        return Explanation.of(terms);
    }

    /** Returns the network's score without the man on a square, if the set has one. */
    private int scoreWithout(long square, int[][] sums, State state) {
        int bucket = Inputs.bucket(Long.bitCount(state.occupied() ^ square), layers.buckets());
        int[] reduced = new int[layers.biases.length];
        int output = 0;
        for (int side = 0; side < 2; side++) {
            int[] row = layers.row(state, square, layers.zones.view(side, state.king(side)));
            output += kernels.captureAndWeigh(
                    reduced, sums[side], layers.zeros, layers.zeros, row, layers.weightsOf(side, state, bucket));
        }
        return centipawns(output, bucket);
    }
}
