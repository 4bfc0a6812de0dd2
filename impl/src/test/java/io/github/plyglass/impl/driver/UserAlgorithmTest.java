package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.search.Variation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UserAlgorithmTest extends SearcherFixture {
    private static final SearchAlgorithm DEEPENING = context -> {
        int depth = 1;
        while (context.countNode()
                && context.report(
                        depth,
                        Score.ofCentipawns(depth),
                        List.of(context.rootMoves().get(1)))) {
            depth++;
        }
    };

    @Test
    void depthZeroSetsAMoveWithoutBeingAnIteration() {
        Move fallback = START.parseMove("d4");
        List<Boolean> answers = new ArrayList<>();
        List<SearchResult> heard = new ArrayList<>();
        Searcher subject = build(context -> answers.add(context.report(0, Score.DRAW, List.of(fallback))));
        assertThat(subject.search(START, SearchLimits.depth(1), onIteration(heard::add))
                        .bestMove())
                .contains(fallback);
        assertThat(subject.search(START, SearchLimits.nodes(0), onIteration(heard::add))
                        .bestMove())
                .contains(fallback);
        assertThat(answers).containsExactly(true, false);
        assertThat(heard).isEmpty();
    }

    @Test
    void theContextTellsTheDepthLimitAndKeepsTheOrderOfRootMoves() {
        List<Move> allowed = List.of(START.parseMove("h4"), START.parseMove("Nc3"), START.parseMove("a3"));
        List<Object> seen = new ArrayList<>();
        try (Searcher subject = Searcher.of("Reader", context -> {
            seen.add(context.depthLimit());
            seen.add(context.rootMoves());
        })) {
            subject.search(START, SearchLimits.depth(7).withRootMoves(allowed));
            subject.search(START, SearchLimits.nodes(5));
            assertThat(seen).containsExactly(7, allowed, Integer.MAX_VALUE, START.legalMoves());
            assertThat(subject).hasToString("Reader");
        }
    }

    @Test
    void theLibraryAddsLimitsAndStopping() {
        Searcher endless = build(ENDLESS);
        SearchResult counted = endless.search(START, SearchLimits.nodes(12_345));
        assertEnded(counted, StopReason.NODES);
        assertThat(counted.usage().nodes()).isEqualTo(12_345);
        assertThat(counted.bestMove()).contains(START.legalMoves().get(0));
        assertEnded(endless.search(START, SearchLimits.moveTime(Duration.ofMillis(1))), StopReason.MOVE_TIME);

        Search search = endless.start(START, SearchLimits.infinite());
        search.stop();
        assertEnded(search.await(), StopReason.STOPPED);
    }

    @Test
    void aReportTellsWhetherToGoOn() {
        SearchResult result = build(DEEPENING).search(START, SearchLimits.depth(7));
        assertEnded(result, StopReason.DEPTH);
        assertThat(result.variations())
                .containsExactly(Variation.of(
                        Score.ofCentipawns(7), List.of(START.legalMoves().get(1))));
        assertThat(result.usage().nodes()).isEqualTo(7);
        assertEnded(build(context -> {}).search(START, SearchLimits.infinite()), StopReason.FINISHED);
    }

    @Test
    void anUnplayableLineFailsTheSearch() {
        Move e4 = START.parseMove("e4");
        SearchLimits limits = SearchLimits.infinite().withRootMoves(List.of(e4));
        for (List<Move> line :
                List.of(List.<Move>of(), List.of(Move.NULL), List.of(e4, e4), List.of(START.parseMove("d4")))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> build(context -> context.report(1, Score.DRAW, line))
                            .search(START, limits));
        }
    }

    @Test
    void aLineIsCutWhereTheGameEnds() {
        Game game = Game.from(Position.fromFen("7k/8/6Kp/8/8/8/8/8 w - -"))
                .play("Kxh6")
                .play("Kg8");
        SearchResult result = build(context -> context.report(2, Score.DRAW, game.moves()))
                .search(game.initialPosition(), SearchLimits.infinite());
        assertThat(result.principalVariation()).isEqualTo(game.moves().subList(0, 1));
    }

    @Test
    void theAlgorithmHearsOfOptionsWarmUpResetAndOneClose() {
        List<String> calls = new ArrayList<>();
        Searcher custom = Searcher.of(new SearchAlgorithm() {
            @Override
            public void search(SearchContext context) {
                calls.add("search");
            }

            @Override
            public List<SearchOption> options() {
                return List.of(SearchOption.check("Be Bold", false));
            }

            @Override
            public void setOption(SearchOption option) {
                calls.add(option.toString());
            }

            @Override
            public void warmUp() {
                calls.add("warm up");
            }

            @Override
            public void reset() {
                calls.add("reset");
            }

            @Override
            public void close() {
                calls.add("close");
            }
        });
        assertThat(custom.options())
                .map(SearchOption::name)
                .containsExactly("Be Bold", "Time Manager", "Book File", "Book Seed");
        custom.setOption("be-bold", "ON");
        assertThatIllegalArgumentException().isThrownBy(() -> custom.setOption("be-bold", "very"));
        custom.warmUp();
        custom.reset();
        custom.search(Position.fromFen("7k/5Q2/6K1/8/8/8/8/8 b - -"), SearchLimits.infinite());
        custom.close();
        custom.close();
        assertThat(calls).containsExactly("Be Bold = true", "warm up", "reset", "close");
    }
}
