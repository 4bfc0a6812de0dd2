package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import org.junit.jupiter.api.Test;

class ResultTest extends SearcherFixture {
    private static final Position BLACK_MATES =
            Position.start().play("f3").play("e5").play("g4");

    @Test
    void givesTheScoreForEitherSide() {
        SearchResult result = searcher.search(BLACK_MATES, SearchLimits.depth(2));
        assertThat(result.scoreFor(Color.BLACK)).isEqualTo(Score.ofMate(1));
        assertThat(result.scoreFor(Color.WHITE)).hasToString("#-1");
    }

    @Test
    void aLineHasAFirstMoveUnlessNoneIsLegal() {
        SearchResult mating = searcher.search(BLACK_MATES, SearchLimits.depth(2));
        assertThat(mating.variations().get(0).firstMove()).contains(BLACK_MATES.parseMove("Qh4"));
        SearchResult mated = searcher.search(BLACK_MATES.play("Qh4"), SearchLimits.depth(2));
        assertThat(mated.variations().get(0).firstMove()).isEmpty();
    }
}
