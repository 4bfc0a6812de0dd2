package io.github.plyglass.impl.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.play.EngineServer;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UciServerTest {
    private static final String MATE_IN_ONE = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1";

    private final Spy spy = new Spy();
    private final Gui engine = new Gui(EngineServer::uci, Gui.smallSearcher());
    private final Gui custom = new Gui(EngineServer::of, Searcher.of(spy));

    @AfterEach
    void close() throws IOException {
        engine.close();
        custom.close();
    }

    @Test
    void declaresTheOptionsThatGuisExpect() throws IOException {
        try (Gui gui = new Gui(EngineServer::uci, Searcher.builder().build())) {
            assertThat(gui.send("uci").until("uciok"))
                    .contains(
                            "option name Hash type spin default 16 min 1 max 8192",
                            "option name Clear Hash type button",
                            "option name Book File type string default <empty>",
                            "option name Move Overhead type spin default 10 min 0 max 60000",
                            "option name UCI_ShowWDL type check default false",
                            "option name Clock type combo default wall var wall var cpu var nodes");
        }
    }

    @Test
    void theMoveIsTheHeadOfAFinalLine() {
        List<String> lines = engine.send(MATE_IN_ONE, "go mate 1").until("bestmove");
        assertThat(Gui.last(lines)).isEqualTo("bestmove a1a8");
        assertThat(lines.get(lines.size() - 2))
                .contains(" multipv 1 score mate 1 ")
                .endsWith(" pv a1a8");
    }

    @Test
    void answersAGameThatIsOver() {
        assertThat(engine.send(MATE_IN_ONE + " moves a1a8", "go depth 3").until("bestmove 0000"))
                .anyMatch(line -> line.contains("score mate 0"));
        assertThat(engine.send("position fen 7k/5Q2/8/8/8/8/8/K7 b - -", "go").until("bestmove 0000"))
                .anyMatch(line -> line.contains("score cp 0"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"go infinite;stop", "go ponder wtime 99 btime 99;ponderhit", "go ponder;stop"})
    void holdsTheMoveUntilReleased(String commands) {
        custom.send("stop", "ponderhit", commands.split(";", -1)[0]).until("info depth 1");
        assertThat(custom.send("isready", "isready").until("readyok")).noneMatch(line -> line.startsWith("bestmove"));
        assertThat(custom.until("readyok")).noneMatch(line -> line.startsWith("bestmove"));
        custom.send(commands.split(";", -1)[1]).until("bestmove");
        assertThat(custom.send("stop").hangUp()).isEmpty();
    }

    @Test
    void takesASearchAndItsEndInOneWrite() {
        for (int i = 0; i < 50; i++) {
            engine.send("position startpos", "go infinite", "stop").until("bestmove");
            engine.send("position startpos moves e2e4", "go ponder nodes 50", "ponderhit")
                    .until("bestmove");
        }
        assertThat(engine.hangUp()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "position startpos moves e2e4 e7e4",
                "position startpos e2e4",
                "position fen 8/8/8/8/8/8/8/8 w - - 0 1",
                "position fen",
                "position"
            })
    void neverSearchesAnOldPositionForABadOne(String command) {
        List<String> lines =
                custom.send("position startpos moves e2e4", command, "go").until("bestmove");
        assertThat(lines.get(0)).startsWith("info string error: ");
        assertThat(Gui.last(lines)).isEqualTo("bestmove 0000");
        assertThat(spy.searches).isEmpty();
        assertThat(custom.send("position startpos", "go").line("bestmove")).isNotEqualTo("bestmove 0000");
    }

    @Test
    void aRefusedPositionGetsItsReasonAndNoScore() {
        List<String> lines = custom.send("position fen 8/8/8/8/8/8/8/K7 w - - 0 1", "go depth 5")
                .until("bestmove");
        assertThat(lines.subList(0, lines.size() - 1)).hasSize(2).allMatch(line -> line.contains("no king"));
    }

    @Test
    void perftsInOneWriteAllFinish() {
        custom.send("go perft 3", "position fen 7k/8/8/8/8/8/6q1/7K w - - 0 1", "go perft 2", "go perft", "quit");
        assertThat(custom.awaitEnd())
                .contains("e2e4: 600")
                .endsWith(
                        "",
                        "Nodes searched: 8902",
                        "",
                        "h1g2: 3",
                        "",
                        "Nodes searched: 3",
                        "",
                        "info string error: expected a depth from 0 to 64 after perft");
        assertThat(spy.searches).isEmpty();
    }

    @Test
    void aLongPerftCanBeStopped() {
        assertThat(custom.send("go perft 30", "isready").until("readyok")).containsExactly("readyok");
        assertThat(custom.send("stop").hangUp()).containsExactly("info string perft was stopped");
    }

    @Test
    @Timeout(60)
    void endsWhenNobodyReadsItsPrintStream() throws IOException {
        PrintStream closed = new PrintStream(OutputStream.nullOutputStream());
        closed.close();
        try (PipedOutputStream gui = new PipedOutputStream();
                Searcher searcher = Gui.smallSearcher()) {
            InputStream input = new PipedInputStream(gui);
            gui.write("go infinite\n".getBytes(StandardCharsets.UTF_8));
            EngineServer.uci(searcher).serve(input, closed);
            assertThat(Thread.interrupted()).as("ended by the timeout").isFalse();
            assertThat(searcher.isBusy()).isFalse();
        }
    }

    @Test
    void refusesALineOverTheLimit() {
        custom.send("position startpos moves" + " ".repeat(1 << 20) + "e2e4 quit", "go");
        assertThat(custom.until("bestmove"))
                .startsWith("info string error: a line is limited to 1 MiB")
                .endsWith("bestmove 0000");
    }

    @Test
    void followsAGameMoveByMoveAndBackAgain() {
        for (String moves : List.of("e2e4", "e2e4 e7e5", "e2e4 e7e5 g1f3 b8c6", "e2e4 e7e6")) {
            custom.send("position startpos moves " + moves, "go").until("bestmove");
        }
        assertThat(spy.searches)
                .extracting(search -> search.game().toString())
                .containsExactly("1. e4", "1. e4 e5", "1. e4 e5 2. Nf3 Nc6", "1. e4 e6");
    }

    @Test
    void readsClocksOfAnySize() {
        custom.send("joho go hello wtime 5000000000 btime -5 winc 20 movestogo 7")
                .until("bestmove");
        assertThat(spy.limits().timeLeft())
                .contains(TimeLeft.of(Duration.ofMillis(5_000_000_000L), Duration.ofMillis(20), 7));
        assertThat(spy.limits().moveOverhead()).isEqualTo(Duration.ofMillis(10));
        custom.send("go btime 100").until("bestmove");
        assertThat(spy.limits().timeLeft()).contains(TimeLeft.of(Duration.ofMillis(100)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wtime 0 btime 0",
                "wtime -9223372036854775808000",
                "wtime 1 winc 100000000",
                "movetime 0",
                "movetime -1",
                "nodes 0",
                "depth -1",
                "depth 2 wtime 99999999999999999999 winc 99999999999999999999 movestogo 99999999999"
            })
    void oddLimitsEndWithALegalMove(String limits) {
        assertThat(engine.send("go " + limits).until("bestmove"))
                .noneMatch(line -> line.contains("error") || line.contains("0000 "))
                .last()
                .isNotEqualTo("bestmove 0000");
    }

    @Test
    void optionNamesIgnoreCaseAndValuesKeepTheirSpaces() {
        custom.send(
                "setoption name playing STYLE value a  value b",
                "setoption name clock value NODES",
                "setoption name node rate value 500",
                "go movetime 10");
        custom.until("bestmove");
        assertThat(spy.style.value()).isEqualTo("a  value b");
        assertThat(spy.limits().clock()).isEqualTo(Clock.nodes(500));
        assertThat(custom.send("setoption name MultiPV value 0").line("info")).contains("from 1 to 256");
    }

    @Test
    void anOptionSetDuringASearchAppliesAfterIt() {
        engine.send("go infinite", "setoption name Hash value 2", "isready").until("readyok");
        assertThat(engine.searcher.option("Hash").orElseThrow().value()).isEqualTo("1");
        engine.send("stop").until("bestmove");
        engine.hangUp();
        assertThat(engine.searcher.option("Hash").orElseThrow().value()).isEqualTo("2");
    }

    @Test
    void searchesOnlyTheLegalMovesListed() {
        List<String> lines = engine.send("setoption name MultiPV value 99", "go searchmoves a2a3 e2e5 h2h3 depth 2")
                .until("bestmove");
        assertThat(lines.subList(lines.size() - 3, lines.size() - 1))
                .extracting(line -> line.substring(line.indexOf(" pv ") + 4, line.indexOf(" pv ") + 8))
                .containsExactlyInAnyOrder("a2a3", "h2h3");
        assertThat(lines).noneMatch(line -> line.contains("multipv 3"));
    }

    @Test
    void castlingIsWrittenForTheVariant() {
        custom.send("position fen r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1", "go searchmoves e1g1");
        assertThat(custom.line("bestmove")).startsWith("bestmove e1g1");
        custom.send("setoption name UCI_Chess960 value true", "go searchmoves e1h1");
        assertThat(custom.line("bestmove")).startsWith("bestmove e1h1");
        custom.send("position fen 1r2k3/8/8/8/8/8/8/5KR1 w Kq - 0 1", "go searchmoves f1g1");
        assertThat(custom.line("bestmove")).startsWith("bestmove f1g1");
    }

    @Test
    void showsWinsDrawsAndLosses() {
        engine.send("setoption name UCI_ShowWDL value true", MATE_IN_ONE, "go depth 2");
        assertThat(engine.until("bestmove")).anyMatch(line -> line.contains("score mate 1 wdl 1000 0 0 "));
        String line = custom.send("setoption name UCI_ShowWDL value true", "go").line("info depth");
        String[] shares = line.substring(line.indexOf(" wdl ") + 5).split(" ", -1);
        assertThat(Integer.parseInt(shares[0]))
                .isGreaterThan(Integer.parseInt(shares[2]))
                .isEqualTo(1000 - Integer.parseInt(shares[1]) - Integer.parseInt(shares[2]));
    }

    @Test
    void theWarmUpIsNotChargedToACommandThatCameDuringIt() {
        custom.send("uci", "go movetime 100").until("bestmove");
        assertThat(spy.warmedAt).isNotZero();
        assertThat(spy.limits().arrival().orElseThrow() - spy.warmedAt).isNotNegative();
    }

    @Test
    void aSearchThatThrowsStillMoves() {
        spy.fails = true;
        List<String> lines = custom.send("go searchmoves d2d4").until("bestmove");
        assertThat(lines).contains("info string error: out of ideas bestmove a1a1");
        assertThat(Gui.last(lines)).isEqualTo("bestmove d2d4");
    }

    @Test
    void quitAndTheEndOfInputEndASearch() {
        assertThat(engine.send("go infinite", "quit").awaitEnd())
                .last()
                .asString()
                .startsWith("bestmove");
        assertThat(custom.send("go ponder").hangUp()).last().asString().startsWith("bestmove");
    }
}
