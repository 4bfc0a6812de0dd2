package io.github.plyglass.shell.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.shell.FakeScreen;
import io.github.plyglass.shell.ShellRun;
import io.github.plyglass.shell.command.BoardPicture;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.script.Interpreter;
import io.github.plyglass.shell.wiring.Shell;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class CoreCommandsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "perft 3; expect $nodes == 8902; perft 0; expect $nodes == 1",
                "perft 2 divide; expect ${moves.e2e4} == 20",
                "position startpos moves 1. e4 1...c5 2.Nf3; expect $plies == 3 and $side == black",
                "position fen 4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 moves O-O-O; expect $fen == '4k3/8/8/8/8/8/8/2KR4 b - - 1 1'",
                "position fen 6k1/8/8/8/8/8/8/1R2K2R w KQ moves O-O-O; expect $fen == '6k1/8/8/8/8/8/8/2KR3R b - - 1 1'",
                "position chess960 518 0; expect $fen == 'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'",
                "board; expect $key == 463b96181691fc9c",
                "f3; e5; move g4 Qh4#; expect $result == 0-1; go depth 1; expect $bestmove == ''; undo 2; expect $plies == 2",
                "repeat 2; Nf3 Nf6 Ng1 Ng8; end; expect $claim == 'threefold repetition' and $result == *",
                "moves; expect $count == 20 and Nf3 in $san; e4 e5; moves played; expect $san == 'e4 e5'",
                "position fen 4k3/8/8/8/8/8/8/QQ2K3 b - - 0 1; eval; expect $score > 5",
                "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1; go mate 1; expect $score == #1; move best; expect $ending == checkmate",
                "eval; expect $evaluator == neural and $vectors == false; eval classical; expect ${terms.material} == 0",
                "set evaluator classical; eval; expect $evaluator == classical; eval neural; expect $evaluator == neural",
                "skill 3 seed 7; skill; expect $skill == 3 and $seed == 7; go depth 9; expect $stop == skill and $depth < 9",
                "play black skill 1; hint depth 1; skill; expect $skill == 1",
                "skill 1; hint depth 6; let hinted = $score; skill 12; go depth 6; expect $score == $hinted",
                "go depth 2 searchmoves a3 h3 multipv 5; expect $san in 'a3 h3' and ${lines.3.score:-none} == none",
                "set multipv 3; go depth 2; expect ${lines.1.score} >= ${lines.3.score}",
                "clock nodes 1k; go movetime 2s; expect $nodes <= 2000 and $nodes > 1500 and $clock == nodes",
                "go nodes 0.5k; expect $nodes == 500; let first = $pv; new; go nodes 500; expect $pv == $first",
                "go infinite; stop; expect $stop == stopped and $bestmove != ''",
                "manager levels; level 2; go; expect $depth == 2",
                "set null move off; set razoring off; set null_move on; set Disabled Techniques; expect $value == razoring",
                "set razoring; expect $value == off; set razoring on; expect $value == on; set extra-techniques; expect $value == razoring",
                "set techniques off; set techniques on; set razoring; expect $value == on; set razoring default; expect $value == off",
                "set razoring on; set null-move off; set techniques default; expect ${techniques.null-move} == true and ${techniques.razoring} == false",
                "set hash 2; expect $value == 2; set clear hash; set hash default; expect $value == 16",
                "bench depth 2; let first = $nodes; go depth 4; bench depth 2; expect $nodes == $first and $positions == 30",
                "bench game plies 3 depth 5; expect $plies == 3 and $branching > 1 and $hits > 0",
                "play black depth 1; expect $plies == 1; Nf6; expect $plies == 3; undo; expect $plies == 1; resign; expect $result == 1-0",
                "play depth 1; position startpos moves d4; d5; expect $plies == 2",
                "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1; play depth 1; hint depth 2; move $san; expect $result == 1-0; takeback; expect $result == *"
            })
    void passes(String script) {
        ShellRun run = ShellRun.script(script);
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            go dept 3                     | did you mean 'depth'?
            go movetime -1s               | expected a time such as 2s or 500ms, not '-1s'
            go movetime 9999999999h       | less than 292 years
            go nodes 1e999999999          | expected a number of nodes
            go depth 1.5                  | expected a depth
            go infinite; go depth 1       | a search is running
            go infinite; set hash 1       | a search is running
            clock nodes 0                 | expected a rate in nodes a second of at least 1
            set hsah 1                    | did you mean 'hash'?
            go wtime 100                  | usage: go [LIMIT...]; keywords: depth, nodes, movetime, mate
            set Move Overhead 50          | time overhead 50ms
            tree record depth 1; e4; cd e5 | the tree is not of the board's position
            set move-overhead 50          | time overhead 50ms
            tree record depth 1; e4; cd e5  | the tree is not of the board's position
            skill 13                      | from 1 to 12
            eval nnue                     | neural
            set network-file nowhere.net  | there is no network file nowhere.net
            set hash 0                    | from 1 to 8192
            set null-move maybe           | expected on or off
            position startpos e4          | unexpected 'e4'
            position fen                  | expected a FEN
            undo                          | there is no move to undo
            go depth 1; e4; move best     | no search has found a move in this position
            bench infinite                | a benchmark takes limits
            takeback                      | no game against the engine
            play depth 1; takeback        | no move to take back
            play depth 1; move e4 e5      | one move at a time
            """)
    void fails(String script, String message) {
        ShellRun run = ShellRun.script(script);
        assertThat(run.err()).contains(message).hasLineCount(1);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aScriptThatEndsDuringASearchPrintsItsResult() {
        assertThat(ShellRun.jsonScript("go infinite").json(-1).get("stop").getAsString())
                .isEqualTo("stopped");
    }

    @Test
    void theBoardIsAsciiOnAPipe() {
        ShellRun run = ShellRun.script("board flip");
        assertThat(run.lines()).startsWith("1  R N B K Q B N R").contains("   h g f e d c b a");
        assertThat(run.out()).matches("[ -~\n]*");
    }

    @Test
    void theBoardHasColourAndSymbolsOnATerminal() {
        String board = BoardPicture.of(Position.start(), Optional.empty(), false, new FakeScreen(true));
        assertThat(board).contains("\033[48;5;");
        assertThat(board.replaceAll("\033\\[[0-9;]*m", "")).startsWith("8  ♜  ♞  ♝  ♛  ♚ ");
    }

    @Test
    void ctrlCBeforeTheEnginesFirstTimedMoveOnlyHurriesIt() {
        try (Session session = new Session(new FakeScreen(false), false, false)) {
            Opponent opponent = new Opponent(session);
            Shell.of(session, opponent);
            session.interrupts().request();
            Thread.currentThread().interrupt();
            session.runner().run(List.of("play", "black", "movetime", "1h"));
            assertThat(session.game().plies()).isEqualTo(1);
            assertThat(opponent.isPlaying()).isTrue();
        }
    }

    @Test
    void theUserIsChargedRealTimeGetsItBackAndCanLoseOnIt() {
        long[] now = {0};
        try (Session session = new Session(new FakeScreen(false), false, false)) {
            Opponent opponent = new Opponent(session, () -> now[0], (ctrlC, time) -> {});
            Shell.of(session, opponent);
            Interpreter interpreter = new Interpreter(session, List.of());
            interpreter.runText("clock nodes 1000; play white 1+2 depth 1");
            now[0] += Duration.ofSeconds(10).toNanos();
            assertThat(opponent.clocks()).isEqualTo("you 0:50, engine 1:00");
            interpreter.runText("e4");
            assertThat(session.timing().timeLeft(Color.WHITE).remaining()).hasSeconds(52);
            assertThat(session.timing().timeLeft(Color.BLACK).movesPlayed()).isEqualTo(1);
            interpreter.runText("takeback");
            assertThat(session.timing().timeLeft(Color.WHITE).remaining()).hasSeconds(60);
            now[0] += Duration.ofSeconds(60).toNanos();
            interpreter.runText("d4");
            assertThat(session.output().lastResult())
                    .containsEntry("result", "0-1")
                    .containsEntry("ending", "time forfeit");
        }
    }
}
