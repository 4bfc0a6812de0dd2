package io.github.plyglass.impl.protocol;

import static io.github.plyglass.impl.protocol.ExternalEngineTest.FEATURES;
import static io.github.plyglass.impl.protocol.ExternalEngineTest.UCI;
import static io.github.plyglass.impl.protocol.ExternalEngineTest.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripts that bend the protocols as real engines do. */
@DisabledOnOs(OS.WINDOWS)
class EngineQuirksTest {
    private static final String ONE_PLY = "echo info depth 1 score cp 5 nodes 20 pv e2e4; echo bestmove e2e4;;";
    private static final String FOUR_PLIES = "echo info depth 4 score cp 5 nodes 9000 pv d2d4; echo bestmove d2d4;;";
    private static final SearchLimits MINUTE = SearchLimits.timeLeft(TimeLeft.of(Duration.ofMinutes(1)));
    private static final SearchLimits NODE_CLOCK = MINUTE.withClock(Clock.nodes(1000));

    private final List<String> transcript = new CopyOnWriteArrayList<>();

    private Searcher uci(String cases) {
        return ExternalEngine.uci(script(cases + UCI))
                .withTranscript(transcript::add)
                .start();
    }

    private Searcher cecp(String cases) {
        return ExternalEngine.cecp(script(cases + FEATURES.formatted("exclude=1")))
                .withTranscript(transcript::add)
                .start();
    }

    private static void assertRefused(Searcher engine, SearchLimits limits, String message) {
        assertThatThrownBy(() -> engine.search(Game.start(), limits))
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anEngineThatMovesAtOnceUnderANodeLimitIsRefused() {
        try (Searcher engine =
                uci("go*depth*) echo info depth 2 score cp 5 nodes 60 pv d2d4; " + FOUR_PLIES + "go*) " + ONE_PLY)) {
            assertRefused(
                    engine,
                    SearchLimits.nodes(5000),
                    "Mock 1 ignores node limits: given 5000 nodes, it moved after 20");
            assertRefused(engine, NODE_CLOCK, "ignores node limits");
            assertThat(engine.search(Game.start(), SearchLimits.nodes(100)).principalVariation())
                    .as("a second ply would not have been worth beginning")
                    .hasToString("[e2e4]");
        }
        try (Searcher engine = cecp("new) ply=1;; sd*) ply=4;; go) echo $ply 5 0 20 e2e4; echo move e2e4;;")) {
            assertRefused(engine, SearchLimits.nodes(5000), "Mock 2 ignores node limits");
            assertRefused(engine, NODE_CLOCK, "ignores node limits");
        }
    }

    @Test
    void anEngineThatNeverLooksDeeperIsTestedOnceAndAccepted() {
        try (Searcher engine = uci("go*) " + ONE_PLY)) {
            engine.search(Game.start(), SearchLimits.nodes(5000));
            assertThat(engine.search(Game.start(), SearchLimits.nodes(5000)).depth())
                    .isEqualTo(1);
            assertThat(transcript).containsOnlyOnce("> go depth 4");
        }
    }

    @Test
    void anEngineThatSearchesOnPastANodeLimitIsRefused() {
        try (Searcher engine = uci("go*) echo info nodes 70000; echo info nodes 900000;;")) {
            assertRefused(engine, SearchLimits.nodes(5000), "given 5000 nodes, it was still searching after 900000");
            assertRefused(engine, NODE_CLOCK, "still searching after 900000");
        }
    }

    @Test
    void anEngineThatSearchesOnPastADepthLimitGivesItsLineAtThatDepth() {
        try (Searcher engine = uci("go*) echo info depth 1 score cp 9 pv e2e4; " + FOUR_PLIES)) {
            SearchResult result = engine.search(Game.start(), SearchLimits.depth(1));
            assertThat(result.depth()).isEqualTo(1);
            assertThat(result.principalVariation()).hasToString("[e2e4]");
        }
    }

    @Test
    void aMoveThatWasRuledOutIsNotCalledIllegal() {
        SearchLimits limits =
                SearchLimits.depth(2).withRootMoves(List.of(Position.start().parseMove("a3")));
        try (Searcher adapter = cecp("go) echo move e2e4;;");
                Searcher engine = uci("go*) " + ONE_PLY)) {
            assertRefused(adapter, limits, "Mock 2 cannot search only some moves: it chose e4");
            assertRefused(engine, limits, "Mock 1 cannot search only some moves: it chose e4");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "echo info depth 5 score cp 5 nodes 2000000 pv e2e4, mate-not-found",
        "echo info depth 5 score mate 3 nodes 2000000 pv e2e4, mate-not-found",
        "echo info depth 24 score mate -1 pv e2e4; echo bestmove e2e4, mate-not-found",
        "echo info depth 3 score cp 5 pv d2d4; echo info depth 3 score mate 2 pv e2e4, mate-found"
    })
    void aSearchForMateEndsAndClaimsNoProof(String answer, String reason) {
        try (Searcher engine = uci("go*) " + answer + ";; stop) echo bestmove e2e4;;")) {
            assertThat(engine.search(Game.start(), SearchLimits.mate(2)).stopReason())
                    .isEqualTo(StopReason.of(reason));
            assertThat(transcript).contains("> go depth 24 mate 2");
        }
    }

    @Test
    void aFractionOfASecondIsSentInWholeSecondsAndEnforced() {
        try (Searcher engine = cecp("\\?) echo move e2e4;;")) {
            engine.search(Game.start(), SearchLimits.moveTime(Duration.ofMillis(20)));
            assertThat(transcript).containsSubsequence("> st 1", "> time 2", "> go", "> ?");
        }
        try (Searcher engine = cecp("go) echo move e2e4;;")) {
            engine.search(
                    Game.start(), SearchLimits.moveTime(Duration.ofMillis(1500)).withClock(Clock.nodes(1000)));
            assertThat(transcript).containsSubsequence("> st 2", "> nps 750", "> time 200");
        }
    }

    @Test
    void aDepthLimitIsLiftedForAnEngineThatKeepsIt() {
        try (Searcher engine = cecp("sd*) depth=${line#* };; go) echo $depth 5 0 20 e2e4; echo move e2e4;;")) {
            assertThat(engine.search(Game.start(), SearchLimits.depth(2)).depth())
                    .isEqualTo(2);
            assertThat(engine.search(Game.start(), MINUTE).depth()).isEqualTo(60);
        }
    }

    @Test
    void fairyMaxIsNotSentTheCommandsThatCrashIt() {
        String cases = "xboard) echo 'feature myname=\"Fairy-Max 5\" ping=1 done=1';; protover*) ;;"
                + " go) echo 1 5 0 9 e2e4; echo 2 5 0 30 d2d4; echo move d2d4;;";
        try (Searcher engine = cecp(cases)) {
            assertRefused(engine, NODE_CLOCK, "it does not know the command nps");
            assertThat(engine.search(Game.start(), SearchLimits.depth(1)).depth())
                    .isEqualTo(1);
            assertThat(transcript).noneMatch(line -> line.startsWith("> nps") || line.equals("> ?"));
        }
    }

    @Test
    void polyGlotIsStartedAgainToForgetAFixedTime() {
        try (Searcher engine = cecp("xboard) echo PolyGlot 2;; go) echo move e2e4;;")) {
            engine.search(Game.start(), MINUTE);
            engine.search(Game.start(), SearchLimits.depth(2));
            assertThat(transcript).containsOnlyOnce("> xboard");
            engine.search(Game.start(), MINUTE);
            assertThat(transcript).containsSubsequence("> sd 2", "> quit", "> xboard", "> go");
        }
    }

    @Test
    void whatAnEngineSaysCannotSteerATerminal() {
        String codes = "\\033[2J\\007\\302\\233\\342\\200\\256";
        String cases =
                "uci) printf 'id name A%1$sB\\noption name C%1$sD type button\\nuciok\\n';; go*) printf 'E%1$sF' >&2; exit;;";
        try (Searcher engine = uci(cases.formatted(codes))) {
            assertThat(engine.name()).isEqualTo("A [2J   B");
            assertThat(engine.option("C [2J   D")).isPresent();
            assertThatThrownBy(() -> engine.search(Game.start(), MINUTE)).hasMessageEndingWith("'E [2J   F'");
            assertThat(transcript).allMatch(line -> line.matches("[ -~]*"));
        }
    }
}
