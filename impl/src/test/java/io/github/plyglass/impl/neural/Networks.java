package io.github.plyglass.impl.neural;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Score;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** Networks for tests, and the score of a network worked out the slow way. */
public final class Networks {
    private Networks() {}

    public static Evaluator builtInOnPlainLoops() {
        return new NeuralEvaluator(LoadedNetwork.builtIn(), new PlainKernels());
    }

    static List<Kernels> allKernels() {
        return List.of(new PlainKernels(), VectorApi.kernels().orElseThrow());
    }

    public static Layers random(long seed, int width, int buckets) {
        return random(seed, width, buckets, KingZones.ONE);
    }

    static Layers random(long seed, int width, int buckets, KingZones zones) {
        Random random = new Random(seed);
        Layers layers = filled(
                width, buckets, zones, largest -> random.nextInt(-largest, largest + 1) / (largest > 200 ? 6 : 1));
        for (byte[] changes : layers.zoneChanges) {
            for (int i = 0; i < changes.length; i++) {
                changes[i] = (byte) random.nextInt(-40, 41);
            }
        }
        return layers;
    }

    /** Returns layers with each weight chosen, given how large it may be. */
    static Layers filled(int width, int buckets, KingZones zones, IntUnaryOperator weight) {
        Layers layers = new Layers(width, buckets, 600, zones);
        for (int i = 0; i < width; i++) {
            layers.biases[i] = (short) weight.applyAsInt(Layers.LARGEST_WEIGHT);
            for (short[] row : layers.rows) {
                row[i] = (short) weight.applyAsInt(Layers.LARGEST_WEIGHT);
            }
            for (short[] row : layers.outputWeights) {
                row[i] = (short) weight.applyAsInt(Layers.LARGEST_OUTPUT_WEIGHT);
            }
        }
        for (int bucket = 0; bucket < buckets; bucket++) {
            layers.outputBiases[bucket] = 1000 * weight.applyAsInt(Layers.LARGEST_OUTPUT_WEIGHT);
        }
        return layers;
    }

    /** Follows the manual's description of the format, in longs, and shares no code with the evaluator. */
    static int score(Layers layers, Position position) {
        int men = 0;
        long[][] sums = new long[2][layers.width()];
        for (Square square : Square.values()) {
            Piece piece = position.pieceAt(square).orElse(null);
            if (piece != null) {
                men++;
                add(layers, position, position.sideToMove(), piece, square, sums[0]);
                add(layers, position, position.sideToMove().opposite(), piece, square, sums[1]);
            }
        }
        int bucket = (men - 1) * layers.buckets() / 32;
        long total = layers.outputBiases[bucket];
        for (int half = 0; half < 2; half++) {
            for (int i = 0; i < layers.width(); i++) {
                long cut = Math.max(0, Math.min(255, layers.biases[i] + sums[half][i]));
                total += (cut * cut + 128) / 256 * layers.outputWeights[2 * bucket + half][i];
            }
        }
        long centipawns = Math.round(total * (double) layers.scale / (1 << 20));
        return (int) Math.max(-Score.MAX_CENTIPAWNS, Math.min(Score.MAX_CENTIPAWNS, centipawns));
    }

    private static void add(Layers layers, Position position, Color viewer, Piece piece, Square square, long[] sums) {
        int rank = viewer == Color.WHITE ? square.rank() : 7 - square.rank();
        int file = position.kingSquare(viewer).file() < 4 ? 7 - square.file() : square.file();
        int input = 128 * piece.type().ordinal() + (piece.color() == viewer ? 0 : 64) + 8 * rank + file;
        Square king = position.kingSquare(viewer);
        int kingRank = viewer == Color.WHITE ? king.rank() : 7 - king.rank();
        int zone = layers.zones.toBytes()[4 * kingRank + Math.max(king.file(), 7 - king.file()) - 4];
        for (int i = 0; i < sums.length; i++) {
            sums[i] += layers.rows[input][i];
            sums[i] += layers.zones.count() == 1 ? 0 : layers.zoneChanges[zone][input * sums.length + i];
        }
    }
}
