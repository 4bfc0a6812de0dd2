package io.github.plyglass.impl.syzygy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.TablebaseMove;
import io.github.plyglass.eval.TablebaseVerdict;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the tables do not store: the 50-move counter, and the positions that a game has seen. */
class CounterAndHistoryTest {
    private static final Game SHUFFLED = game("8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "Qc1 Kd5 Qb1 Ke5 Qc1 Kd5");

    private final Tablebase tables = TinyTables.open();

    private static Game game(String fen, String moves) {
        return Game.from(Position.fromFen(fen)).playAll(moves.split(" "));
    }

    private static Searcher searcher(Tablebase tables) {
        return Searcher.builder().hashMegabytes(1).tablebase(tables).build();
    }

    @Test
    void aMoveThatAllowsAThirdRepetitionDraws() {
        TablebaseVerdict verdict = tables.probe(SHUFFLED).orElseThrow();
        assertThat(verdict).hasToString("WIN, DTZ 17");
        assertThat(verdict.moves()).map(Object::toString).contains("c1b1: DRAW by repetition");
        assertThat(tables.probe(SHUFFLED.play("Qb1")).orElseThrow()).hasToString("DRAW by repetition");
        assertThat(tables.wdl(SHUFFLED.play("Qb1").position())).contains(Wdl.LOSS);
    }

    @Test
    void onlyTheSideToMoveCanClaimARepetition() {
        Game third = SHUFFLED.playAll("Qb1", "Ke5");
        assertThat(tables.probe(third).orElseThrow().wdl()).isEqualTo(Wdl.WIN);
        assertThat(tables.probe(third.play("Qc1")).orElseThrow().wdl()).isEqualTo(Wdl.DRAW);
    }

    @ParameterizedTest
    @ValueSource(strings = {".*", ".*w"})
    void aReviewNamesTheRepetition(String files) throws InterruptedException {
        try (Searcher searcher = searcher(TinyTables.only(files))) {
            Move move = SHUFFLED.position().parseMove("Qb1");
            assertThat(Reviewer.of(SearchLimits.depth(4))
                            .judge(SHUFFLED, move, searcher)
                            .toString())
                    .contains("Qb1 is a blunder", "repetition")
                    .doesNotContain("tablebases");
        }
    }

    /** Five plies are left after each shuffle, so trying all lines by the rules alone tells the truth. */
    @ParameterizedTest
    @ValueSource(strings = {".*", ".*w"})
    void agreesWithTheRulesAfterRandomShuffles(String files) {
        Tablebase some = TinyTables.only(files);
        Random random = new Random(3);
        int repetitions = 0;
        for (int trial = 0; trial < 12; trial++) {
            Game game = Game.from(Position.fromFen("7k/8/5K2/8/8/8/8/R7 w - - 87 90"));
            List<Move> rookMoves = game.position().legalMoves().stream()
                    .filter(move -> move.toString().matches("a1[a-f][1-6]"))
                    .toList();
            Move out = random.nextBoolean()
                    ? rookMoves.get(random.nextInt(rookMoves.size()))
                    : game.position().parseMove("Kg6");
            for (int round = 0; round < 2; round++) {
                game = game.play(out).playAll("Kg8", "" + out.to() + out.from(), "Kh8");
            }
            for (TablebaseMove move : some.probe(game).orElseThrow().moves()) {
                assertThat(move.isProved()).isTrue();
                assertThat(move.wdl() == Wdl.WIN)
                        .as("%s after %s", move, game)
                        .isEqualTo(whiteMates(game.play(move.move())));
                repetitions += move.isDrawnByRepetition() ? 1 : 0;
            }
        }
        assertThat(repetitions).isGreaterThanOrEqualTo(12);
    }

    private static boolean whiteMates(Game game) {
        Position position = game.position();
        if (game.outcome().isPresent() || game.claimableDraw().isPresent()) {
            return position.isCheckmate();
        }
        return position.sideToMove() == Color.WHITE
                ? position.legalMoves().stream().anyMatch(move -> whiteMates(game.play(move)))
                : position.legalMoves().stream().allMatch(move -> whiteMates(game.play(move)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "7k/8/6K1/8/8/8/8/R7 b",
                "7k/8/5K2/8/8/8/8/R7 w",
                "6k1/8/8/4K3/8/8/8/R7 b",
                "8/8/8/8/8/2k5/1R6/K7 w"
            })
    void roundedDistancesGiveTheResultsOfExactOnes(String men) {
        Tablebase rounded = TinyTables.roundedRook();
        Position fresh = Position.fromFen(men + " - - 0 1");
        int plies = Math.abs(tables.dtz(fresh).orElseThrow());
        assertThat(Math.abs(rounded.dtz(fresh).orElseThrow())).isEqualTo(plies - 1);
        for (int spare = -1; spare <= 1; spare++) {
            Position position = Position.fromFen(men + " - - " + (100 - plies - spare) + " 90");
            TablebaseVerdict exact = tables.probe(position).orElseThrow();
            TablebaseVerdict found = rounded.probe(position).orElseThrow();
            assertThat(found.wdl().isDraw()).isEqualTo(spare < 0);
            assertThat(rounded.wdl(position)).contains(exact.wdl());
            assertThat(found.moves())
                    .allMatch(move -> move.isProved()
                            && move.wdl()
                                    == exact.move(move.move()).orElseThrow().wdl());
        }
    }

    @Test
    void withoutDtzFilesAWinIsProvedOnlyWhileTheCounterIsAtZero() {
        try (Searcher searcher = searcher(TinyTables.only(".*w"))) {
            for (int counter : List.of(0, 60, 97)) {
                Position position = Position.fromFen("8/8/8/3k4/8/8/8/KR6 w - - " + counter + " 100");
                assertThat(searcher.tablebase().orElseThrow().probe(position).orElseThrow())
                        .hasToString(counter == 0 ? "WIN" : counter == 60 ? "WIN, not proved" : "CURSED_WIN");
                int score =
                        searcher.search(position, SearchLimits.depth(4)).score().value();
                assertThat(score > Score.TABLEBASE_WIN / 2).isEqualTo(counter == 0);
            }
        }
    }
}
