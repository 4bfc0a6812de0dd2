package io.github.plyglass.impl.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Explanation;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.RandomGames;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class NeuralEvaluatorProperties {
    private static final Layers SMALL = Networks.random(1, 128, 4, KingZones.EIGHT);

    private static List<Evaluator> onAllKernels(Layers layers) {
        return Networks.allKernels().stream()
                .<Evaluator>map(kernels -> new NeuralEvaluator(new LoadedNetwork(layers, "test"), kernels))
                .toList();
    }

    /** Moves, passes and takes back at random, and evaluates so seldom that the lazy updates have plies to catch up. */
    @Property(seed = "1", tries = 40)
    void updatedAccumulatorsScoreAsFreshOnesDo(@ForAll long seed) {
        Random random = new Random(seed);
        List<Evaluator> evaluators = onAllKernels(SMALL);
        int[] moves = new int[Board.MAX_MOVES];
        for (Position start : List.of(Position.start(), Position.chess960(random.nextInt(960), random.nextInt(960)))) {
            Board board = MoveGenerator.standard().board(start);
            int rarity = 1 + random.nextInt(12);
            for (int step = 0; step < 400 && Long.bitCount(board.occupied()) > 17; step++) {
                int count = board.legalMoves(moves);
                if (board.ply() > 0 && (count == 0 || random.nextInt(4) == 0)) {
                    board.unmake();
                } else if (!board.isCheck() && random.nextInt(20) == 0) {
                    board.pass();
                } else {
                    // The last moves generated include castling.
                    board.make(moves[random.nextInt(3) == 0 ? count - 1 : random.nextInt(count)]);
                }
                if (random.nextInt(rarity) == 0 && Long.bitCount(board.occupied()) > 17) {
                    int fresh = Networks.score(SMALL, board.position());
                    evaluators.forEach(evaluator -> assertEquals(fresh, evaluator.evaluate(board), board::toString));
                }
            }
        }
    }

    @Example
    void everyKindOfMoveUpdatesTheAccumulators() {
        int[] moves = new int[Board.MAX_MOVES];
        for (String fen : List.of(
                "r3k2r/1P3ppp/2p2n2/q2pP3/1b1P2b1/2N2N2/P1QB1PpP/R3K2R w KQkq d6 0 14",
                "r3k2r/1P3ppp/2p2n2/q2pP3/1b1P2b1/2N2N2/P1QB1PpP/R3K2R b KQkq - 0 14",
                "1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBhb - 0 1",
                "1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 b GBhb - 0 1")) {
            Board board = MoveGenerator.standard().board(Position.fromFen(fen));
            for (Evaluator evaluator : onAllKernels(SMALL)) {
                for (int i = board.legalMoves(moves) - 1; i >= 0; i--) {
                    board.make(moves[i]);
                    assertEquals(Networks.score(SMALL, board.position()), evaluator.evaluate(board), board::toString);
                    board.unmake();
                }
            }
        }
    }

    @Example
    void theLargestWeightsAndTheMostMaterialDoNotOverflow() {
        Position crowded = Position.fromFen("qqqqkqqq/qqrrbbnn/8/8/8/8/NNBBRRQQ/QQQQKQQQ w - - 0 1");
        for (int sign : new int[] {1, -1}) {
            Layers layers = Networks.filled(Layers.MOST_WIDTH, 1, KingZones.ONE, largest -> largest);
            for (short[] weights : layers.outputWeights) {
                Arrays.fill(weights, (short) (sign * Layers.LARGEST_OUTPUT_WEIGHT));
            }
            layers.outputBiases[0] = sign * Layers.LARGEST_OUTPUT_BIAS;
            for (Evaluator evaluator : onAllKernels(layers)) {
                assertEquals(
                        sign * Score.MAX_CENTIPAWNS, evaluator.score(crowded).value());
            }
        }
    }

    /** Enough calls for the JIT to compile both, at whatever vector width this JVM has. */
    @Example
    void compiledKernelsAgreeOnEverySum() {
        Random random = new Random(2);
        Kernels plain = new PlainKernels();
        Kernels vector = VectorApi.kernels().orElseThrow();
        short[] sums = new short[256];
        short[] weights = new short[256];
        int[][] rows = new int[4][128];
        int[][] results = new int[2][128];
        for (int round = 0, sum = 0; round < 20_000; round++) {
            int expected = 0;
            for (int i = 0; i < weights.length; i++) {
                sums[i] = (short) (round % 2 == 0 ? sum++ : random.nextInt(300));
                rows[1 + round % 3][i / 2] = random.nextInt();
                weights[i] = (short) random.nextInt(-127, 128);
                int cut = Math.max(0, Math.min(255, sums[i]));
                expected += (cut * cut + 128) / 256 * weights[i];
            }
            rows[0] = PackedLayers.pack(sums, PackedLayers.EVEN_OFFSET);
            PackedLayers.OutputWeights packed = new PackedLayers.OutputWeights(weights.clone());
            int[] before = new int[128];
            Arrays.setAll(before, i -> rows[0][i] - rows[1][i] + rows[2][i] + rows[3][i]);
            for (Kernels kernels : List.of(plain, vector)) {
                int[] after = new int[128];
                assertEquals(expected, kernels.captureAndWeigh(after, before, rows[1], rows[2], rows[3], packed));
                assertArrayEquals(rows[0], after);
            }
            plain.capture(results[0], rows[0], rows[1], rows[2], rows[3]);
            vector.capture(results[1], rows[0], rows[1], rows[2], rows[3]);
            plain.move(results[0], results[0], rows[2], rows[1]);
            vector.move(results[1], results[1], rows[2], rows[1]);
            assertEquals(-1, Arrays.mismatch(results[0], results[1]));
        }
    }

    @Property(seed = "2", tries = 8)
    void theBuiltInNetworkTreatsBothColoursAlikeAndItsTermsAddUp(@ForAll long seed) {
        Evaluator evaluator = Evaluator.neural();
        for (Position position : RandomGames.game(seed, 300).positions()) {
            Score score = evaluator.score(position);
            assertEquals(score, evaluator.score(RandomGames.mirrored(position)), position::fen);
            Score forWhite = position.sideToMove() == Color.WHITE ? score : score.negate();
            assertEquals(forWhite, evaluator.explain(position).total(), position::fen);
        }
    }

    @Example
    void aPieceIsWorthWhatTheScoreLosesWithoutIt() {
        Evaluator evaluator = Evaluator.neural();
        Position position = Position.start().play("Nf3").play("d5");
        Position without = position.toBuilder().remove(Square.F3).build();
        Explanation explanation = evaluator.explain(position);

        int knight = explanation.term("white knight f3").orElseThrow().centipawns();
        assertThat(knight)
                .isEqualTo(evaluator.score(position).value()
                        - evaluator.score(without).value())
                .isBetween(250, 650);
        assertThat(explanation.term("black queen d8").orElseThrow().centipawns())
                .isLessThan(-knight);
        assertThat(explanation.terms()).hasSize(31);
    }

    @Example
    void knownEndingsOverruleTheNetwork() {
        Position drawn = Position.fromFen("k7/8/8/P7/8/8/8/K1B5 w - - 0 1");
        assertThat(Evaluator.neural().score(drawn)).isEqualTo(Score.DRAW);
        assertThat(Evaluator.neural().explain(drawn).term("ending")).isPresent();
    }
}
