package io.github.plyglass.impl.syzygy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Score;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.Variation;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeNode;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TablebaseSearchTest {
    /** Taking the knight wins, and it gets away from anything else. */
    private static final Position ONE_CAPTURE_AWAY = Position.fromFen("8/8/8/4k3/8/8/n7/R3K3 w - - 0 1");

    private final Tablebase tables = TinyTables.open();

    /** The evaluation knows nothing, so whatever is played well is due to the tables. */
    private static Searcher.Builder blind(Tablebase tables) {
        Evaluator level = board -> 0;
        return Searcher.builder().hashMegabytes(1).evaluator(() -> level).tablebase(tables);
    }

    private static SearchResult search(Searcher.Builder builder, Game game, SearchLimits limits) {
        try (Searcher searcher = builder.build()) {
            return searcher.search(game, limits);
        }
    }

    private SearchResult search(String fen, SearchLimits limits) {
        return search(blind(tables), Game.from(Position.fromFen(fen)), limits);
    }

    private static String best(SearchResult result) {
        return result.position().san(result.bestMove().orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8/8/8/8/8/2k5/1R6/K7 w - - 69 90",
                "k7/1q6/8/8/5K2/8/8/8 b - - 81 90",
                "8/8/8/k7/8/8/K4P2/8 w - - 0 1"
            })
    void winsInTimeAgainstTheLongestDefence(String fen) {
        for (int nodes : List.of(1, 300)) {
            Game game = Game.from(Position.fromFen(fen));
            try (Searcher searcher = blind(tables).build()) {
                while (game.outcome().isEmpty() && game.claimableDraw().isEmpty()) {
                    game = game.play(searcher.search(game, SearchLimits.nodes(nodes))
                            .bestMove()
                            .orElseThrow());
                }
            }
            assertTrue(game.position().isCheckmate(), game::toString);
        }
    }

    @Test
    void prefersAMateToAQuickerZeroingMove() {
        String fen = "8/k1P5/2K5/8/8/8/8/8 w - - 0 1";
        assertEquals("c8=R", best(search(fen, SearchLimits.depth(6))));
        assertEquals(Score.ofMate(2), search(fen, SearchLimits.depth(6)).score());

        // In these tables the pawn move wins too, and zeroes at once.
        Tablebase won = Tablebase.of(List.of(TableWriter.uniform("KRPvK", 2, -2)));
        Game game = Game.from(Position.fromFen("7k/8/5K2/8/8/8/P7/1R6 w - - 0 1"));
        assertEquals("a3", best(search(blind(won), game, SearchLimits.depth(1))).replace('4', '3'));
        assertEquals(
                Score.ofMate(2), search(blind(won), game, SearchLimits.depth(6)).score());
    }

    @Test
    void avoidsAThirdRepetitionThatTheTablesKnowNothingOf() {
        Game game = Game.from(Position.fromFen("8/8/8/8/8/2k5/1R6/K7 w - - 0 1"));
        Move quickest =
                search(blind(tables), game, SearchLimits.nodes(1)).bestMove().orElseThrow();
        for (int round = 0; round < 2; round++) {
            game = game.play(quickest).play("Kd4");
            game = game.play(Move.of(quickest.to(), quickest.from())).play("Kc3");
        }
        Game after = game.play(
                search(blind(tables), game, SearchLimits.nodes(1)).bestMove().orElseThrow());
        assertTrue(after.claimableDraw().isEmpty());
        assertEquals(Wdl.LOSS, tables.wdl(after.position()).orElseThrow());
    }

    @Test
    void withOnlyWdlFilesNeitherSideGivesUpItsResult() {
        for (String fen : List.of("8/4k3/8/4K3/4P3/8/8/8 b - - 0 1", "8/4k3/8/4K3/4P3/8/8/8 w - - 0 1")) {
            Game game = Game.from(Position.fromFen(fen));
            try (Searcher searcher = blind(TinyTables.only(".*w")).build()) {
                while (game.plies() < 12 && game.outcome().isEmpty()) {
                    Wdl before = tables.wdl(game.position()).orElseThrow();
                    game = game.play(searcher.search(game, SearchLimits.depth(2))
                            .bestMove()
                            .orElseThrow());
                    assertEquals(before.negate(), tables.wdl(game.position()).orElseThrow(), game::toString);
                }
            }
        }
    }

    @Test
    void severalLinesHaveTheTablesScores() {
        SearchResult result =
                search("8/8/8/8/8/2k5/1R6/K7 w - - 0 1", SearchLimits.depth(3).withMultiPv(99));
        List<Score> scores = result.variations().stream().map(Variation::score).toList();
        assertEquals(result.position().legalMoves().size(), scores.size());
        assertEquals(scores.stream().sorted(Comparator.reverseOrder()).toList(), scores);
        assertEquals(Score.of(Score.TABLEBASE_WIN - 31), scores.get(0));
        assertEquals(Score.DRAW, scores.get(scores.size() - 1));
    }

    @Test
    void theFiftyMoveRuleCanBeIgnored() {
        Game late = Game.from(Position.fromFen("8/8/8/8/8/2k5/1R6/K7 w - - 80 90"));
        assertEquals(
                Score.of(1), search(blind(tables), late, SearchLimits.depth(2)).score());
        assertEquals(
                Score.of(Score.TABLEBASE_WIN - 31),
                search(blind(tables).option("Syzygy50MoveRule", "false"), late, SearchLimits.depth(2))
                        .score());
    }

    @Test
    void aHitBelowTheRootIsScoredCountedAndRecorded() {
        SearchResult result = search(
                blind(tables),
                Game.from(ONE_CAPTURE_AWAY),
                SearchLimits.depth(4).withTree(TreeLimits.standard()));
        assertEquals("Rxa2", best(result));
        assertEquals(Score.of(Score.TABLEBASE_WIN - 1), result.score());
        assertTrue(result.tablebaseHits().orElseThrow() > 0);
        TreeNode capture =
                result.tree().orElseThrow().root().orElseThrow().children().get(0);
        assertEquals(NodeReason.TABLEBASE, capture.reason());
        assertEquals(result.score().negate(), capture.score().orElseThrow().value());
    }

    @Test
    void limitsAndALowerSkillKeepTheSearchOutOfTheTables() {
        Game game = Game.from(ONE_CAPTURE_AWAY);
        SearchLimits limits = SearchLimits.depth(4);
        assertEquals(
                OptionalLong.of(0),
                search(blind(tables).option("SyzygyProbeLimit", "2"), game, limits)
                        .tablebaseHits());
        assertEquals(
                OptionalLong.of(0),
                search(blind(tables).option("SyzygyProbeDepth", "9"), game, limits)
                        .tablebaseHits());
        assertFalse(
                search(blind(tables).skill(5, 1), game, limits).tablebaseHits().isPresent());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aCopySharesTheTablesAndRepeatsTheSearch(int threads) {
        try (Searcher first = Searcher.builder()
                        .threads(threads)
                        .hashMegabytes(1)
                        .tablebase(tables)
                        .build();
                Searcher second = first.toBuilder().build()) {
            assertSame(tables, second.tablebase().orElseThrow());
            SearchResult one = first.search(ONE_CAPTURE_AWAY, SearchLimits.depth(7));
            SearchResult other = second.search(ONE_CAPTURE_AWAY, SearchLimits.depth(7));
            assertEquals(one.variations(), other.variations());
            assertEquals(one.usage().nodes(), other.usage().nodes());
            assertEquals(one.tablebaseHits(), other.tablebaseHits());
        }
    }

    @Test
    void aProbeAllocatesNothing() {
        SyzygyTablebase syzygy = (SyzygyTablebase) tables;
        Prober prober = new Prober();
        State state = ImmutablePosition.stateOf(Position.fromFen("8/8/8/4k3/4P3/4K3/8/8 b - - 0 1"));
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        prober.result(syzygy, state);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10_000; i++) {
            prober.result(syzygy, state);
        }
        assertTrue(threads.getCurrentThreadAllocatedBytes() - before < 10_000);
    }
}
