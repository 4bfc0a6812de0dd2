package io.github.plyglass.impl.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.eval.Score;
import io.github.plyglass.play.EngineException;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives engines that are shell scripts, with one answer for each command. */
@DisabledOnOs(OS.WINDOWS)
class ExternalEngineTest {
    static final String UCI = """
            uci) echo 'id name Mock 1'
                 echo 'option name Skill Level type spin default 30 min 0 max 20'
                 echo 'option name Style type combo default Very Solid var Very Solid var Risky'
                 echo 'option name nonsense'; echo uciok;;
            isready) echo readyok;;
            """;
    static final String FEATURES = "protover*) echo 'feature myname=\"Mock 2\" ping=1 fancy=1 %s done=1';;"
            + " ping*) echo \"pong ${line#* }\";;";
    private static final SearchLimits DEPTH = SearchLimits.depth(3);
    private static final SearchLimits MINUTE = SearchLimits.timeLeft(TimeLeft.of(Duration.ofMinutes(1)));

    private final List<String> transcript = new CopyOnWriteArrayList<>();

    static List<String> script(String cases) {
        return List.of("sh", "-c", "while read -r line; do case $line in " + cases + " quit) exit;; esac; done");
    }

    private ExternalEngine uci(String cases) {
        return ExternalEngine.uci(script(cases + UCI)).withTranscript(transcript::add);
    }

    private ExternalEngine cecp(String features, String cases) {
        return ExternalEngine.cecp(script(cases + FEATURES.formatted(features))).withTranscript(transcript::add);
    }

    @AfterEach
    void nothingIsLeftBehind() {
        assertThat(ProcessHandle.current().children()).isEmpty();
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("plyglass-engine"));
    }

    @Test
    void readsWhatAUciEngineSays() {
        String go = """
                go*) echo 'info depth 2 seldepth 5 score mate -3 nodes 40 pv e2e4 e7e5 e4e5 a7a6'
                     echo 'info depth 3 score cp 90 lowerbound nodes 70 pv d2d4'
                     echo 'info nodes 77 string nodes 5'; echo 'bestmove e2e4';;
                """;
        try (Searcher engine = uci(go).withOption("style", "risky").start()) {
            SearchResult result = engine.search(Game.start(), DEPTH);
            assertThat(engine.name()).isEqualTo("Mock 1");
            assertThat(engine.option("Style").orElseThrow().choices()).containsExactly("Very Solid", "Risky");
            assertThat(result.principalVariation()).hasToString("[e2e4, e7e5]");
            assertThat(result.score()).isEqualTo(Score.ofMate(-3));
            assertThat(result.usage().nodes()).isEqualTo(77);
            assertThat(result.usage().cpuTime()).isEmpty();
            assertThat(transcript).containsSubsequence("> setoption name Style value Risky", "> go depth 3");
        }
    }

    @Test
    void givesAUciEngineItsTimeOrOurManagersNodes() {
        try (Searcher engine = uci("go*) echo 'info nodes 2500'; echo 'bestmove e7e5';;")
                .withOption("Time Manager", "staged")
                .start()) {
            Game game = Game.start().play("e4");
            engine.search(game, MINUTE.withOpponentTimeLeft(TimeLeft.of(Duration.ofSeconds(5), Duration.ofSeconds(1))));
            SearchResult result = engine.search(game, MINUTE.withClock(Clock.nodes(1000)));
            assertThat(transcript)
                    .containsSubsequence(
                            "> position startpos moves e2e4",
                            "> go wtime 5000 winc 1000 btime 59990",
                            "> go nodes 2000");
            assertThat(result.elapsed()).isEqualTo(Duration.ofMillis(2500));
            assertThatThrownBy(() -> engine.start(game, MINUTE.withClock(Clock.cpu())))
                    .isInstanceOf(UnsupportedOperationException.class)
                    .hasMessageStartingWith("Mock 1 cannot use the CPU clock");
            assertThatThrownBy(() -> engine.search(Position.chess960(0), DEPTH))
                    .hasMessageStartingWith("Mock 1 does not play Chess960");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    echo out of cheese >&2; exit 3 | exited with status 3 after writing 'out of cheese' | abandoned
                    exec sleep 600                 | hung: it reported no progress for                  | abandoned
                    yes info                       | flooded its output with lines such as 'info'       | abandoned
                    cat /dev/zero                  | flooded its output: a line is limited to 1 MiB     | abandoned
                    echo bestmove e2e5             | played the illegal move 'e2e5'                     | illegal move
                    echo bestmove 0000             | played the illegal move '0000'                     | illegal move
                    echo bestmove                  | played the illegal move ''                         | illegal move
                    """)
    void aFaultIsNamedAndTheNextSearchHasANewProcess(String fault, String message, String termination) {
        ExternalEngine mock = ExternalEngine.uci(script("*3) " + fault + ";; go*) echo bestmove a2a3;;" + UCI));
        try (Searcher engine = mock.withSilenceLimit(Duration.ofMillis(message.startsWith("hung") ? 50 : 60_000))
                .start()) {
            EngineException thrown =
                    catchThrowableOfType(EngineException.class, () -> engine.search(Game.start(), DEPTH));
            assertThat(thrown).hasMessageStartingWith("Mock 1 " + message);
            assertThat(thrown.termination()).isEqualTo(Termination.of(termination));
            assertThat(ProcessHandle.current().children()).isEmpty();
            assertThat(engine.search(Game.start(), MINUTE).principalVariation()).hasToString("[a2a3]");
        }
    }

    @Test
    void aNewProcessGetsTheOldOptions() {
        try (Searcher engine = uci("go*) exit;;").withOption("Skill Level", "3").start()) {
            assertThatThrownBy(() -> engine.search(Game.start(), DEPTH)).isInstanceOf(EngineException.class);
            transcript.clear();
            engine.reset();
            assertThat(transcript).containsSubsequence("> uci", "> setoption name Skill Level value 3");
        }
    }

    @Test
    void anEngineThatOverrunsIsStoppedAndThenEndedWithItsChildren(@TempDir Path folder) throws IOException {
        ExternalEngine mock = uci("go*) sleep 600 & echo $! >child;;").withDirectory(folder);
        try (Searcher engine = mock.withTimeout(Duration.ofSeconds(2)).start()) {
            assertThatThrownBy(() -> engine.search(Game.start(), SearchLimits.moveTime(Duration.ofMillis(1))))
                    .hasMessageMatching("Mock 1 hung: it did not move within .* of passing its limit");
            assertThat(transcript).contains("> stop");
        }
        long child = Long.parseLong(Files.readString(folder.resolve("child")).strip());
        // A killed orphan that nobody has reaped yet still has its number, but no program.
        for (long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(1); isRunning(child); ) {
            assertThat(end - System.nanoTime()).isPositive();
        }
    }

    private static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    @Test
    void aProgramThatIsNoEngineIsRefused() {
        assertThatThrownBy(() -> ExternalEngine.uci("/no/such; echo").start())
                .isInstanceOf(EngineException.class)
                .hasMessageStartingWith("/no/such; echo cannot be started");
        assertThatThrownBy(
                        () -> ExternalEngine.uci("/no/such").withName("Rival").start())
                .hasMessageStartingWith("Rival cannot be started: /no/such: ");
        assertThatThrownBy(() -> ExternalEngine.uci("cat")
                        .withTimeout(Duration.ofMillis(50))
                        .start())
                .hasMessageStartingWith("cat did not answer 'uci' within");
        assertThatThrownBy(() -> ExternalEngine.cecp("sleep", "600")
                        .withTimeout(Duration.ofMillis(2300))
                        .start())
                .as("a slow starter is not taken for an engine without features")
                .hasMessageStartingWith("sleep did not answer 'protover 2' within");
        assertThatThrownBy(() -> uci("").withOption("Hash", "1").start())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("Mock 1 has no option 'Hash'");
    }

    @Test
    void refereesNpsAndChargesTheLastLine() {
        String go = "go) echo '3 -100002 7 900 1. e4 e5 2. Nf3'; echo '3 0 31 1500 (book)'; echo 'move e4';;";
        TimeLeft left = TimeControl.movesIn(40, Duration.ofSeconds(90)).start();
        try (Searcher engine = cecp("nps=1", go).start()) {
            SearchResult result =
                    engine.search(Game.start(), SearchLimits.timeLeft(left).withClock(Clock.nodes(500)));
            assertThat(transcript).contains("> accepted ping", "> rejected fancy");
            assertThat(transcript).containsSequence("> level 40 1:30 0", "> nps 500");
            assertThat(result.elapsed()).isEqualTo(Duration.ofSeconds(3));
            assertThat(result.score()).isEqualTo(Score.ofMate(-2));
            assertThat(result.principalVariation()).hasSize(3);
            assertThat(engine.search(Game.start(), MINUTE.withClock(Clock.cpu()))
                            .elapsed())
                    .isEqualTo(Duration.ofMillis(310));
            assertThat(transcript).contains("> nps 0");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    nps=0 | x) ;;                                      | it announces the feature nps=0
                    san=0 | nps*) echo "Error (unknown command): nps";; | it answered 'Error (unknown command): nps'
                    nps=1 | nps*) echo "Illegal move: $line";;          | it answered 'Illegal move: nps 1000'
                    """)
    void anEngineWithoutNpsIsRefusedThoseClocksByName(String features, String cases, String why) {
        try (Searcher engine = cecp(features, cases + "go) echo move e2e4;;").start()) {
            assertThatThrownBy(() -> engine.start(Game.start(), MINUTE.withClock(Clock.nodes(5))))
                    .isInstanceOf(UnsupportedOperationException.class)
                    .hasMessage("Mock 2 cannot use the node clock: " + why);
            assertThatThrownBy(() -> engine.start(Game.start(), MINUTE.withClock(Clock.cpu())))
                    .hasMessage("Mock 2 cannot use the CPU clock: " + why);
            assertThat(engine.search(Game.start(), MINUTE).bestMove()).isPresent();
        }
    }

    @Test
    void sendsACecpEngineOnlyTheMovesItLacks() {
        try (Searcher engine =
                cecp("usermove=1", "go) echo move ${next:-e2e4}; next=d2d4;;").start()) {
            engine.search(Game.start(), MINUTE);
            transcript.clear();
            engine.search(Game.start().play("e4").play("c5"), MINUTE);
            assertThat(transcript).startsWith("> usermove c7c5").doesNotContain("> new");
        }
    }

    @Test
    void setsUpAPositionTheOldWayForAnEngineWithoutSetboard() {
        try (Searcher engine = cecp("", "go) echo resign;;").start()) {
            Position position = Position.fromFen("4k3/8/8/8/8/8/8/R3K3 b - - 0 1");
            assertThat(catchThrowableOfType(EngineException.class, () -> engine.search(position, DEPTH))
                            .termination())
                    .isEqualTo(Termination.RESIGNATION);
            assertThat(transcript).containsSequence("> a2a3", "> edit", "> #", "> Ra1", "> Ke1", "> c", "> Ke8", "> .");
        }
    }

    @Test
    void aCecpEngineThatIgnoresAStopGivesItsLastLine() {
        CompletableFuture<SearchResult> first = new CompletableFuture<>();
        try (Searcher engine = cecp("", "go) echo 1 5 0 9 g1f3;;").start()) {
            Search search = engine.start(Game.start(), DEPTH, new SearchListener() {
                @Override
                public void onIteration(SearchResult result) {
                    first.complete(result);
                }
            });
            first.join();
            search.stop();
            assertThat(search.await().principalVariation()).hasToString("[g1f3]");
        }
    }
}
