package io.github.plyglass.impl.endings;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.Searcher;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoneKingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
                "8/8/8/4k3/8/8/8/KR6 w - - 0 1",
                "8/8/8/4k3/8/8/8/KBB5 w - - 0 1",
                "8/8/8/1N2k3/7K/8/8/1B6 w - - 0 1",
                "1n6/8/8/8/4K3/8/8/k1b5 b - - 0 1"
            })
    void matesWithinTheFiftyMoveRule(String fen) {
        Game game = Game.from(Position.fromFen(fen));
        try (Searcher searcher = Searcher.builder()
                .evaluator(Evaluator::classical)
                .hashMegabytes(1)
                .build()) {
            while (game.outcome().isEmpty() && game.claimableDraw().isEmpty()) {
                game = game.play(searcher.search(game, SearchLimits.nodes(20_000))
                        .bestMove()
                        .orElseThrow());
            }
        }

        assertThat(game.position().isCheckmate()).as(game.position().fen()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                // The bishop does not control the corner.
                "7k/8/6K1/7P/8/8/4B3/8 w - - 0 1",
                "8/3b4/8/8/p7/1k6/8/K7 b - - 0 1",
                // Stalemate, and captures that leave too little.
                "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",
                "8/8/8/3k4/3R4/8/8/K7 b - - 0 1",
                "8/8/8/3k4/3Q4/8/8/KNN5 b - - 0 1"
            })
    void aDeadDrawScoresZeroAtEveryDepth(String fen) {
        Position position = Position.fromFen(fen);
        assertThat(Evaluator.classical().score(position)).isEqualTo(Score.DRAW);
        try (Searcher searcher = Searcher.builder().hashMegabytes(1).build()) {
            List<Score> scores = new ArrayList<>();
            searcher.search(
                    Game.from(position),
                    SearchLimits.nodes(60_000),
                    SearchListener.ofIterations(result -> scores.add(result.score())));
            assertThat(scores).allMatch(Score.DRAW::equals);
        }
    }

    @Test
    void theKnightIsDrawnTowardsTheLoneKing() {
        Evaluator evaluator = Evaluator.classical();
        int near = evaluator
                .score(Position.fromFen("7k/8/5K2/4N3/8/8/8/1B6 w - - 0 1"))
                .value();
        int far = evaluator
                .score(Position.fromFen("7k/8/5K2/8/8/8/8/NB6 w - - 0 1"))
                .value();

        assertThat(near).isGreaterThan(far);
    }

    @Test
    void twoKnightsCountAlikeForBothColours() {
        Evaluator evaluator = Evaluator.classical();

        assertThat(evaluator.score(Position.fromFen("4k3/7N/8/8/4N3/8/K7/7B w - - 0 1")))
                .isEqualTo(evaluator.score(Position.fromFen("7b/k7/8/4n3/8/8/7n/4K3 b - - 0 1")));
    }
}
