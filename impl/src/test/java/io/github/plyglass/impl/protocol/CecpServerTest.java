package io.github.plyglass.impl.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.play.EngineServer;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CecpServerTest {
    private static final String MATE_IN_ONE = "setboard 6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1";

    private final Spy spy = new Spy();
    private final Gui engine = new Gui(EngineServer::cecp, Gui.smallSearcher());
    private final Gui custom = new Gui(EngineServer::of, Searcher.of(spy)).send("xboard");

    @AfterEach
    void close() throws IOException {
        engine.close();
        custom.close();
    }

    private static long nodesBeforeMove(List<String> lines) {
        return Long.parseLong(lines.get(lines.size() - 2).split(" ", -1)[3]);
    }

    @Test
    void announcesItsFeatures() {
        List<String> lines = engine.send("xboard", "protover 2").until("feature done=1");
        assertThat(lines).startsWith("feature done=0");
        assertThat(String.join(" ", lines))
                .contains("ping=1", "setboard=1", "usermove=1", "sigint=0", "nps=1", "memory=1", "smp=1")
                .contains("variants=\"normal,fischerandom\"", "\"ClearHash -button\"")
                .contains("\"TimeManager -combo *predictive /// staged /// levels\"");
    }

    @Test
    void takesCourtesiesSilentlyAndNamesUnknownCommands() {
        custom.send("accepted ping", "rejected x", "random", "computer", "name A B", "rating 1 2", "draw");
        assertThat(custom.send("result 1-0 {x}", "frobnicate 3", "st x", "undo", "ping 7")
                        .until("pong"))
                .containsExactly(
                        "Error (unknown command): frobnicate",
                        "Error (bad number): st x",
                        "Error (command not legal now): undo",
                        "pong 7");
    }

    @Test
    void matesAndSaysSo() {
        List<String> lines = engine.send("post", "force", MATE_IN_ONE, "sd 2", "go", "ping 1")
                .until("pong");
        assertThat(lines).endsWith("move a1a8", "1-0 {White mates}", "pong 1");
        assertThat(lines.get(lines.size() - 4)).matches("\\d+ 100001 \\d+ \\d+ a1a8");
    }

    @ParameterizedTest
    @CsvSource({"nps 1, st 3000", "st 1, nps 3000", "st 0.5, nps 6000", "nps 300, st 10.0"})
    void staysOneNodeWithinAFixedTime(String first, String second) {
        assertThat(nodesBeforeMove(engine.send("new", first, second, "go").until("move ")))
                .isEqualTo(2999);
    }

    @Test
    void aForcedMoveHasItsTotalsToo() {
        engine.send("new", "force", "setboard 7k/8/8/8/8/8/6q1/7K w - - 0 1", "nps 1000", "go");
        assertThat(engine.until("move ")).hasSize(2).first().asString().endsWith(" h1g2");
    }

    @Test
    void npsChoosesTheClockUntilTheNextGame() {
        custom.send("nps 0", "sd 4", "option Playing_Style=a=b", "go").until("move ");
        assertThat(spy.limits().clock()).isEqualTo(Clock.cpu());
        assertThat(spy.limits().depth()).hasValue(4);
        custom.send("new", "go").until("move ");
        assertThat(spy.limits().clock()).isEqualTo(Clock.wall());
        assertThat(spy.limits().depth()).isEmpty();
        assertThat(spy.style.value()).isEqualTo("a=b");
    }

    @Test
    void countsMovesFromWhereLevelArrived() {
        custom.send("st 5", "force", "e2e4", "e7e5", "level 3 1:30+5 0.25", "g1f3", "b8c6", "time 1234", "go");
        custom.until("move ");
        TimeLeft left = spy.limits().timeLeft().orElseThrow();
        assertThat(left.movesToGo()).hasValue(2);
        assertThat(left.remaining()).isEqualTo(Duration.ofMillis(12_340));
        assertThat(left.increment()).isEqualTo(Duration.ofMillis(250));
        assertThat(left.stage().time()).isEqualTo(Duration.ofSeconds(90));
        custom.send("st 0", "go").until("move ");
        assertThat(spy.limits().timeLeft()).isEmpty();
        assertThat(spy.limits().moveTime()).contains(Duration.ofMillis(20));
    }

    @ParameterizedTest
    @CsvSource({"st 0, time 50", "time 50, st 0"})
    void aFixedTimeBelowASecondComesAsTime(String first, String second) {
        custom.send(first, second, "go").until("move ");
        assertThat(spy.limits().moveTime()).contains(Duration.ofMillis(500));
        custom.send("go").until("move ");
        assertThat(spy.limits().moveTime()).contains(Duration.ofMillis(500));
        assertThat(nodesBeforeMove(engine.send("nps 2000", first, second, "go").until("move ")))
                .isEqualTo(999);
    }

    @ParameterizedTest
    @CsvSource({"st 2, time 150, 1500", "st 2, time 100, 2000", "st 2, time 30000, 2000"})
    void timeCorrectsAFixedTimeThatWasRoundedUp(String fixed, String time, int millis) {
        custom.send(fixed, time, "go").until("move ");
        assertThat(spy.limits().moveTime()).contains(Duration.ofMillis(millis));
    }

    @Test
    void theStatusNamesTheMoveBeingAnalysed() {
        engine.send("analyze").until("2 ");
        assertThat(engine.send(".").line("stat01: ")).matches("stat01: \\d+ \\d+ \\d+ 1?\\d 20 \\w{4}");
    }

    @Test
    void aStockTableFolderThatIsMissingOpensNoDialog() {
        assertThat(engine.send("accepted debug", "egtpath syzygy /no/such/tables", "ping 1")
                        .until("pong"))
                .containsExactly("# there is no folder /no/such/tables", "pong 1");
    }

    @Test
    void aLongTimeBesideNoFixedTimeIsTheGamesClock() {
        custom.send("st 0", "time 6000", "go").until("move ");
        assertThat(spy.limits().moveTime()).isEmpty();
        assertThat(spy.limits().timeLeft().orElseThrow().remaining()).isEqualTo(Duration.ofMinutes(1));
    }

    @Test
    void analysisSaysOnceWhyItHasNoMove() {
        custom.send("force", "setboard R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", "analyze", ".", "ping 1");
        assertThat(custom.until("pong")).containsExactly("0 -100000 0 0 (checkmate)", "stat01: 0 0 0 0 0", "pong 1");
        assertThat(custom.send("setboard 7k/5Q2/8/8/8/8/8/K7 b - - 0 1", "ping 2")
                        .until("pong"))
                .containsExactly("0 0 0 0 (stalemate)", "pong 2");
        assertThat(custom.send("new", "exclude all", "ping 3").until("pong"))
                .endsWith("0 0 0 0 (all moves are excluded)", "pong 3");
    }

    @Test
    void aGuiDoesNotWaitForAMoveInARefusedPosition() {
        List<String> lines = custom.send("setboard 8/8/8/8/8/8/8/K7 w - - 0 1", "go", "analyze", "ping 1")
                .until("pong");
        assertThat(lines.subList(0, 2)).allMatch(line -> line.startsWith("tellusererror") && line.contains("no king"));
        assertThat(lines).endsWith("Error (no position): go", "resign", "Error (no position): analyze", "pong 1");
    }

    @Test
    void pingWaitsForTheMoveButNotForPondering() {
        engine.send("new", "hard", "st 100000", "post", "go", "ping 1").until("3 ");
        List<String> lines = engine.send("?").until("pong 1");
        assertThat(lines).anyMatch(line -> line.startsWith("move ")).anyMatch(line -> line.startsWith("Hint: "));
        assertThat(engine.send("ping 2").until("pong 2")).noneMatch(line -> line.startsWith("move "));
        assertThat(engine.searcher.isBusy()).isTrue();
    }

    @Test
    void aPonderHitGoesOnUnlessTheClockHasFallenShort() {
        String hint = custom.send("hard", "level 0 5 0", "go").line("Hint: ").substring(6);
        custom.send("time 30000", "usermove " + hint).until("Hint: ");
        custom.send("easy", "ping 1").until("pong");
        assertThat(spy.searches)
                .extracting(search -> search.limits().isPonder())
                .containsExactly(false, true, true);

        hint = custom.send("new", "hard", "go").line("Hint: ").substring(6);
        custom.send("time 100", "usermove " + hint, "easy", "ping 2").until("pong");
        assertThat(spy.searches)
                .filteredOn(search -> !search.limits().isPonder())
                .last()
                .extracting(search -> search.limits().timeLeft().orElseThrow().remaining())
                .isEqualTo(Duration.ofSeconds(1));
    }

    @Test
    void chargesNothingThatPonderingSpent() {
        String hint = engine.send("post", "hard", "st 1", "nps 2000", "go").line("Hint: ");
        engine.send("ping 1").until("pong");
        List<String> lines = engine.send("usermove " + hint.substring(6)).until("move ");
        assertThat(lines.subList(0, lines.size() - 1))
                .isNotEmpty()
                .allMatch(line -> Long.parseLong(line.split(" ", -1)[3]) < 2000);
    }

    @Test
    void forceEndsThinkingWithoutAMove() {
        assertThat(engine.send("st 100000", "go", "usermove e2e4", "force", "ping 1")
                        .until("pong"))
                .containsExactly("Illegal move (not your turn): e2e4", "pong 1");
    }

    @Test
    void takesMovesBack() {
        custom.send("force", "e2e4", "e7e5", "Nf3", "undo", "remove", "usermove d2d5", "usermove d2d4", "go");
        assertThat(custom.until("move ")).startsWith("Illegal move: d2d5");
        assertThat(spy.searches.get(0).game()).hasToString("1. d4");
    }

    @ParameterizedTest
    @CsvSource({"setboard 8/8/8/8/8/8/8/8 w - - 0 1", "variant crazyhouse", "edit"})
    void neverSearchesAnOldPositionForABadOne(String command) {
        assertThat(custom.send(command, "usermove e2e4", "go", "analyze", "ping 1")
                        .until("pong"))
                .contains("Illegal move (no position): e2e4");
        assertThat(spy.searches).isEmpty();
        custom.send("new", "exit", "go").until("move ");
    }

    @Test
    void analysesTheMovesLeftAndFollowsTheBoard() {
        assertThat(custom.send("force", "exclude all", "include h2h3", "analyze")
                        .line("1 "))
                .matches("1 12 \\d+ 0 h2h3 \\w+");
        assertThat(custom.send(".").line("stat01: ")).endsWith(" 1 1 1");
        custom.send("usermove e2e4").until("1 ");
        assertThat(spy.searches.get(1).rootMoves()).hasSize(20);
        custom.send("undo").until("1 ");
        assertThat(spy.searches.get(2).position()).isEqualTo(Position.start());
        assertThat(custom.send("exit", "ping 1").until("pong")).containsExactly("pong 1");
    }

    @Test
    void castlesInChess960WithLetters() {
        custom.send("new", "variant fischerandom", "force", "setboard 1r2k3/8/8/8/8/8/8/5KR1 b Gb - 0 1");
        assertThat(custom.send("usermove O-O-O", "exclude all", "include O-O", "go")
                        .until("move "))
                .containsExactly("move O-O");
    }

    @Test
    void newKeepsTheSkillAndTheEvaluator() {
        engine.send("option Skill=3", "option SkillSeed=8", "option Evaluator=classical", "new")
                .hangUp();
        assertThat(engine.searcher.options())
                .map(option -> option.name() + "=" + option.value())
                .contains("Skill=3", "Skill Seed=8", "Evaluator=classical");
    }

    @Test
    void newKeepsMemoryAndCores() {
        engine.send("memory 2", "cores 2", "new").hangUp();
        assertThat(engine.searcher.option("Hash").orElseThrow().value()).isEqualTo("2");
        assertThat(engine.searcher.option("Threads").orElseThrow().value()).isEqualTo("2");
    }
}
