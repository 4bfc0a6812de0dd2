package io.github.plyglass.impl.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.impl.format.PageBoard;
import io.github.plyglass.play.GameReview;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.Variation;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewPageTest {
    private static final String SCHOLARS_MATE = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

    private final AtomicInteger searchers = new AtomicInteger();
    private final Reviewer reviewer = Reviewer.of(SearchLimits.nodes(3_000))
            .withWorkers(1)
            .withSearchers(() -> {
                searchers.incrementAndGet();
                return Searcher.builder().hashMegabytes(1).build();
            });

    private String words(String pgn) throws InterruptedException {
        return reviewer.review(PgnGame.parse(pgn)).html().replaceAll("<[^<>]*>", "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# *                      | White won by checkmate. The game was decided by 3... Nf6??
            [Termination "Normal"] 1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1   | White resigned. The game was decided by 3. Qxe5+??
            [Termination "Time forfeit"] 1. e4 e5 2. Qh5 Nc6 3. Qxe5+ 1-0  | Black lost on time, in a winning position. The clock decided
            [Termination "B won on time"] 1. e4 e5 2. Qh5 Nc6 3. Qxe5+ 0-1 | White lost on time, in a lost position. The game was decided by 3.
            1. e4 e5 {White forfeits on time} 0-1                          | White lost on time, in a position that was about level.
            1. e4 e5 {[%clk 0:00:00]} 1-0                                  | Black lost on time
            1. e4 e5 1-0                                                   | about level. The game was not decided on the board.
            [Termination "Time forfeit"] 1. e4 e5 1/2-1/2                  | Time ran out, and the game was drawn.
            [FEN "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"] 1. Qg6 1/2-1/2          | drawn by stalemate. The win slipped away with 1. Qg6??
            """)
    void itSaysHowTheGameEndedAndWhatDecidedIt(String pgn, String ending) throws InterruptedException {
        assertThat(words(pgn)).contains(ending);
    }

    @Test
    void everyLegalMoveAtAnErrorIsJudged() throws InterruptedException {
        String page = words(SCHOLARS_MATE);
        assertThat(page)
                .contains("Nf6, the move of the game, is a blunder: it allows Qxf7 mate.")
                .contains("a6 is a blunder: it allows Qxf7 mate.")
                .contains("Qg5 is a blunder");
        Position error = PgnGame.parse(SCHOLARS_MATE).mainLine().get(4).position();
        error.legalMoves().forEach(move -> assertThat(page).containsPattern("\n\\Q" + error.san(move) + "\\E(,| is)"));
    }

    @Test
    void theMovesAreJudgedOnlyForAPageAndOnlyOnce() throws InterruptedException {
        GameReview review = reviewer.review(PgnGame.parse(SCHOLARS_MATE));
        assertThat(searchers).hasValue(1);
        Thread.currentThread().interrupt();
        assertThatThrownBy(review::html).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        searchers.set(0);
        assertThat(review.html()).isEqualTo(review.html());
        assertThat(searchers).hasValue(1);
    }

    @Test
    void aLineRunsToItsMate() throws InterruptedException {
        Position start = Position.fromFen("r5k1/6pp/8/1b4N1/8/8/4QPPP/6K1 w - - 0 1");
        List<Move> mate = Game.from(start)
                .playAll("Qe6+ Kh8 Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#")
                .moves();
        Reviewer knowsTheMate = reviewer.withSearchers(() -> Searcher.of(context -> context.report(
                1,
                List.of(
                        context.game().position().equals(start)
                                ? Variation.of(Score.ofMate(5), mate)
                                : Variation.of(Score.DRAW, context.rootMoves().subList(0, 1))))));
        assertThat(knowsTheMate
                        .review(PgnGame.from(Game.from(start).play("h3")))
                        .html())
                .contains("data-moves=\"" + PageBoard.line(start, mate) + "\"><span class=\"better\"");
    }

    @Test
    void anyMateIsAsGoodAsTheBestMove() throws InterruptedException {
        assertThat(words("[FEN \"6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1\"] 1. Kg2 *"))
                .containsPattern("R[ab]8# is the best move: it mates")
                .containsPattern("R[ab]8# is as good as R[ab]8#: it mates");
    }

    @Test
    void namesInOtherScriptsAreIsolated() throws InterruptedException {
        String name = "\u05d3\u05df";
        assertThat(reviewer.review(PgnGame.parse("1. e4 1-0").setTag("Black", "\u202e" + name + "\""))
                        .html())
                .contains("\u2068" + name + "&quot;\u2069 <span>1–0")
                .doesNotContain("\u202e");
    }

    @Test
    void aKingCastlesOntoItsRookOrOntoItsNewSquare() {
        assertThat(PageBoard.legalMoves(Position.fromFen("5k2/8/8/8/8/8/8/4K2R w K - 0 1"))
                        .split(" "))
                .contains("e1g1,O-O+,e1.f1Rg1Kh1.,f8,h1");
        assertThat(PageBoard.legalMoves(Position.fromFen("7k/8/8/8/8/8/8/RK6 w A - 0 1"))
                        .split(" "))
                .contains("b1a1,O-O-O,a1.b1.c1Kd1R,,c1");
    }
}
