package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import java.util.List;
import org.junit.jupiter.api.Test;

class SkillTest {
    private static final SearchLimits AMPLE = SearchLimits.nodes(1_000_000);

    private static Game play(Searcher.Builder white, Searcher.Builder black, int plies) {
        Game game = Game.start();
        try (Searcher first = white.build();
                Searcher second = black.build()) {
            while (game.plies() < plies && game.outcome().isEmpty()) {
                Searcher mover = game.plies() % 2 == 0 ? first : second;
                game = game.play(mover.search(game, AMPLE).bestMove().orElseThrow());
            }
        }
        return game;
    }

    private static List<Move> opening(int level, long seed, int threads) {
        Searcher.Builder builder = Searches.small().threads(threads).skill(level, seed);
        return play(builder, builder, 12).moves();
    }

    @Test
    void theSeedAloneDecidesTheGameEvenWithThreads() {
        for (int level : new int[] {4, 7}) {
            assertThat(opening(level, 7, 1)).isEqualTo(opening(level, 7, 2)).isNotEqualTo(opening(level, 8, 1));
        }
    }

    @Test
    void aLowerLevelPlaysAsItsRatingDoes() {
        Searcher.Builder rated = Searches.small().rating(1400, 7);
        assertThat(opening(3, 7, 1)).isEqualTo(play(rated, rated, 12).moves());
    }

    @Test
    void aHigherLevelWinsWithEitherColour() {
        for (int level : new int[] {1, 3}) {
            Searcher.Builder weak = Searches.small().skill(level, 1);
            Searcher.Builder strong = Searches.small().skill(level + 4, 2);
            assertThat(play(strong, weak, 300).outcome().flatMap(Outcome::winner))
                    .contains(Color.WHITE);
            assertThat(play(weak, strong, 300).outcome().flatMap(Outcome::winner))
                    .contains(Color.BLACK);
        }
    }

    @Test
    void everyLevelButTheHighestStopsByItselfAndTakesAMateInOne() {
        Position mateInOne = Position.fromFen("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1");
        for (int level = 1; level < Searcher.FULL_SKILL; level++) {
            SearchResult result = Searches.once(Searches.small().skill(level, 3), Searches.KIWIPETE, AMPLE);
            assertThat(result.stopReason()).isEqualTo(StopReason.SKILL);
            assertThat(Searches.once(Searches.small().skill(level, 3), mateInOne, AMPLE)
                            .bestMove())
                    .contains(mateInOne.parseMove("Rd8#"));
        }
    }

    @Test
    void theOptionsMatchTheBuilderAndFullSkillIgnoresItsSeed() {
        SearchLimits limits = SearchLimits.nodes(3000);
        try (Searcher searcher = Searches.small().build()) {
            List<Object> full = Searches.essence(searcher.search(Searches.KIWIPETE, limits));
            searcher.setOption("Skill", "7");
            searcher.setOption("Skill Seed", "9");
            assertThat(Searches.essence(searcher.search(Searches.KIWIPETE, limits)))
                    .isEqualTo(Searches.essence(Searches.once(Searches.small().skill(7, 9), Searches.KIWIPETE, limits)))
                    .isNotEqualTo(full);
            searcher.setOption("Skill", "12");
            assertThat(Searches.essence(searcher.search(Searches.KIWIPETE, limits)))
                    .isEqualTo(full);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Searcher.builder().skill(0, 0))
                .withMessageContaining("1 to 12");
    }
}
