package io.github.plyglass.impl.classical;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.RandomGames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 60, shrinking = ShrinkingMode.OFF)
class ClassicalEvaluatorProperties {
    private final Evaluator evaluator = Evaluator.classical();

    private static List<Position> positions(long seed) {
        List<Position> positions = new ArrayList<>(RandomGames.game(seed, 150).positions());
        Random random = new Random(seed);
        for (int i = 0; i < 100; i++) {
            positions.add(RandomGames.setUp(random, 1 + i % 5));
        }
        return positions;
    }

    @Property(seed = "1")
    void treatsBothColoursAlike(@ForAll long seed) {
        for (Position position : positions(seed)) {
            assertEquals(evaluator.score(position), evaluator.score(RandomGames.mirrored(position)), position::fen);
        }
    }

    @Property(seed = "2", tries = 20)
    void theTermsAddUpToTheScoreForWhite(@ForAll long seed) {
        for (Position position : positions(seed)) {
            Score score = evaluator.score(position);
            assertEquals(
                    position.sideToMove() == Color.WHITE ? score : score.negate(),
                    evaluator.explain(position).total(),
                    position::fen);
        }
    }

    @Property(seed = "3", tries = 10)
    void theScoreDependsOnThePositionAlone(@ForAll long seed) {
        Game game = RandomGames.game(seed, 100);
        Board board = MoveGenerator.standard().board(game.initialPosition());
        evaluator.setUp(board);
        for (Move move : game.moves()) {
            int code = board.encode(move);
            board.make(code);
            evaluator.moveMade(board, code);
            assertEquals(
                    Evaluator.classical().score(board.position()).value(), evaluator.evaluate(board), board::toString);
        }
    }

    @Property(seed = "4", tries = 300)
    void aHugeLeadNeverOverflows(@ForAll long seed) {
        Random random = new Random(seed);
        Position position = withAllPromoted(random);
        Assume.that(!position.isStalemate());
        int forWhite = evaluator.explain(position).total().value();
        assertThat(forWhite).as(position.fen()).isBetween(3000, Score.MAX_CENTIPAWNS - 1);
        assertThat(evaluator.score(position).value()).isEqualTo(-forWhite);
        assertThat(evaluator.score(RandomGames.mirrored(position)).value()).isEqualTo(-forWhite);
    }

    private static Position withAllPromoted(Random random) {
        while (true) {
            List<Square> squares = new ArrayList<>(List.of(Square.values()));
            Collections.shuffle(squares, random);
            Position.Builder builder = Position.builder().sideToMove(Color.BLACK);
            String pieces = "KQQQQQQQQQRRBBNNk" + (random.nextBoolean() ? "p" : "");
            for (int i = 0; i < pieces.length(); i++) {
                builder.put(squares.get(i), Piece.fromLetter(pieces.charAt(i)).orElseThrow());
            }
            if (builder.problems().isEmpty()) {
                return builder.build();
            }
        }
    }
}
