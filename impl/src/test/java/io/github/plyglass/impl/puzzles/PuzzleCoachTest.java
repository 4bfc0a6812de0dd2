package io.github.plyglass.impl.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleAnswer;
import io.github.plyglass.puzzles.PuzzleCoach;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleCoachTest {
    private static final PuzzleCoach COACH = PuzzleCoach.of(SearchLimits.nodes(10_000))
            .withSearchers(Searcher.builder().hashMegabytes(1)::build);
    private static final String LEGAL = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0";

    /** 1... Rc8 walks into Ne7+. */
    private static final String FORK = "r5k1/pp3ppp/n7/3N4/8/7P/PP3PP1/3R2K1 b - - 0 1";

    private final Searcher searcher = Searcher.builder().hashMegabytes(1).build();

    @AfterEach
    void close() {
        searcher.close();
    }

    private static List<String> solutions(List<Puzzle> puzzles) {
        return puzzles.stream()
                .map(puzzle -> puzzle.position().sanLine(puzzle.solution()))
                .toList();
    }

    private List<Puzzle> find(String pgn) throws InterruptedException {
        return COACH.find(PgnGame.parse(pgn), searcher);
    }

    private static Puzzle puzzle(String fen, String solution) {
        Game game = Game.fromFen(fen);
        return Puzzle.of(game, game.playAll(solution).moves());
    }

    private PuzzleAnswer check(Puzzle puzzle, String move) throws InterruptedException {
        return COACH.check(puzzle, 0, puzzle.position().parseMove(move), searcher);
    }

    @Test
    void aMissedForkEndsWhenTheRookIsTaken() throws InterruptedException {
        List<Puzzle> puzzles = find("[White \"A\"][Black \"B\"][FEN \"" + FORK + "\"] 1... Rc8 2. a3 *");
        assertThat(solutions(puzzles)).singleElement().asString().matches("2\\. Ne7\\+ K.. 3\\. Nxc8");
        Puzzle puzzle = puzzles.get(0);
        assertThat(puzzle.game().moves()).containsExactly(Move.parse("a8c8"));
        assertThat(puzzle.themes()).contains("fork", "short", "endgame");
        assertThat(puzzle.source()).isEqualTo("A - B");
        assertThat(puzzle.hints(0)).containsExactly("Look for a fork.", "Move the knight on d5.", "Play Ne7+.");
        assertThat(COACH.explain(puzzle, searcher))
                .contains("forks the king and rook", "In the game, White played a3.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            an overlooked queen   | 1. e4 e5 2. Nf3 Qg5 3. a3 *         | 3. Nxg5
            one that was taken    | 1. e4 e5 2. Nf3 Qg5 3. Nxg5 *       | 3. Nxg5
            a recapture           | 1. e4 e5 2. Qh5 Nc6 3. Qxf7+ *      | ''
            two ways to take      | 1. d4 e6 2. Nf3 Qg5 3. a3 *         | ''
            a mate                | 1. f3 e5 2. g4 Qh4# 0-1             | 2... Qh4#
            a pass and no mistake | 1. e4 -- 2. d4 *                    | ''
            no moves              | *                                   | ''
            """)
    void whatIsAPuzzle(String name, String pgn, String solution) throws InterruptedException {
        assertThat(String.join(", ", solutions(find(pgn)))).as(name).isEqualTo(solution);
    }

    @Test
    void amongSlowerMatesAMateInOneIsAPuzzleOnlyIfItWasOverlooked() throws InterruptedException {
        String error = "[FEN \"7k/8/6K1/8/8/8/1p6/1R1Q4 b - - 0 1\"] 1... Kg8 ";
        assertThat(find(error + "2. Rxb2 *")).as("the king had no other move").isEmpty();
        error = "[FEN \"6k1/8/6K1/8/8/8/8/4R1R1 b - - 0 1\"] 1... Kh8 ";
        assertThat(solutions(find(error + "2. Rg2 *"))).containsExactly("2. Re8#");
        assertThat(find(error + "2. Re8# *")).isEmpty();
    }

    @Test
    void evaluationsChooseTheMomentsButProveNothing() throws InterruptedException {
        PgnGame game = PgnGame.parse(LEGAL);
        assertThat(solutions(COACH.find(game, searcher))).contains("6. Bxf7+ Ke7 7. Nd5#");
        game.mainLine().forEach(node -> node.setEvaluation(Score.DRAW));
        game.mainLine().get(1).setEvaluation(Score.ofCentipawns(900));
        assertThat(COACH.find(game, searcher)).isEmpty();
    }

    @Test
    void aCollectionGivesEachPositionOnceWithAnyWorkersAndSparesThePlayerWhatTheyFound()
            throws IOException, InterruptedException {
        String tags = "[White \"Ann\"]\n[Black \"Bob\"]\n\n";
        String pgn = (tags + "1. f3 e5 2. g4 Qh4# 0-1\n\n").repeat(2) + tags + "1. e4 e5 2. Nf3 Qg5 3. a3 (3. Ke5) *\n";
        GameCollection games =
                GameCollection.from(() -> new ByteArrayInputStream(pgn.getBytes(StandardCharsets.UTF_8)), "games");
        List<Puzzle> all = COACH.withWorkers(1).find(games);
        assertThat(all).extracting(Puzzle::source).containsExactly("game 1: Ann - Bob", "game 3: Ann - Bob");
        assertThat(COACH.withWorkers(3).find(games)).isEqualTo(all);
        assertThat(COACH.withPlayerOf(GameFilter.all().withPlayer("Ann")).find(games))
                .isEqualTo(all);
        assertThat(COACH.withPlayerOf(GameFilter.all().withPlayer("Bob")).find(games))
                .containsExactly(all.get(1));
    }

    @Test
    void anyMateAndAnyMoveAsGoodAreRight() throws InterruptedException {
        Puzzle mate = puzzle("6k1/5ppp/8/8/8/8/5PPP/2RR2K1 w - - 0 1", "Rd8#");
        assertThat(check(mate, "Rc8").isSolved()).isTrue();
        Puzzle ladder = puzzle("7k/R7/8/8/8/8/8/KR6 w - - 0 1", "Rb8#");
        assertThat(check(ladder, "Ka2").text()).isEqualTo("Ka2 also forces mate.");
        Puzzle queen = puzzle("rnb1kbnr/pppp1ppp/4p3/6q1/3P4/5N2/PPP1PPPP/RNBQKB1R w KQkq - 2 3", "Nxg5");
        assertThat(check(queen, "Bxg5").isSolved()).isTrue();
        assertThat(check(queen, "h4").isRight()).isFalse();
    }

    @Test
    void noWrongMoveGivesTheAnswerAway() throws InterruptedException {
        Puzzle puzzle = puzzle("2r3k1/pp3ppp/n7/3N4/8/7P/PP3PP1/3R2K1 w - - 1 2", "Ne7+ Kf8 Nxc8");
        for (Move move : puzzle.position().legalMoves()) {
            PuzzleAnswer answer = COACH.check(puzzle, 0, move, searcher);
            assertThat(answer.isRight()).isEqualTo(move.equals(puzzle.solution().get(0)));
            assertThat(answer.text().contains("Ne7")).as(answer.text()).isEqualTo(answer.isRight());
        }
        assertThat(check(puzzle, "Rc1").text()).startsWith("Rc1 loses a rook: 2. Rc1 Rxc1+");
        assertThat(check(puzzle, "Ne7").line()).hasToString("[d5e7, g8f8]");
        assertThatThrownBy(() -> puzzle.hints(1)).hasMessageContaining("even plies");
    }

    @Test
    void aWrongMoveIsToldItsMateOrStalemate() throws InterruptedException {
        assertThat(check(puzzle("7k/5K2/8/8/8/8/8/6Q1 w - - 0 1", "Qg7#"), "Qg6")
                        .text())
                .isEqualTo("Qg6 is stalemate.");
        assertThat(check(puzzle("6k1/r4ppp/8/8/8/8/5PPP/3R2K1 w - - 1 2", "Rd8#"), "Ra1")
                        .text())
                .startsWith("Ra1 allows Rxa1");
    }

    @Test
    void aSacrificeIsRatedAboveAPlainMate() {
        Puzzle plain = puzzle("6k1/r4ppp/8/8/8/8/5PPP/3R2K1 w - - 1 2", "Rd8#");
        Puzzle deep = puzzle("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "Ra6 bxa6 b7#");
        assertThat(deep.rating()).isGreaterThan(plain.rating() + 300);
    }
}
