package io.github.plyglass.shell;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.shell.command.Command;
import io.github.plyglass.shell.wiring.Shell;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class CommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --frob        | unknown option '--frob'
            -c            | -c needs commands
            bnech         | did you mean 'bench'?
            perft         | expected a depth; usage: perft DEPTH
            convert a -   | '-' does not stand for a standard stream
            perft 2 3     | unexpected '3'
            go depth deep | expected a depth of at least 0, not 'deep'
            """)
    void wrongUsageExitsWithTwo(String line, String message) {
        ShellRun run = ShellRun.args(line.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message).hasLineCount(1);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aScriptStopsAtItsFirstError() {
        ShellRun run = ShellRun.script("echo one; preft 1; echo two");
        assertThat(run).isEqualTo(new ShellRun(1, "one\n", "error: unknown command 'preft'; did you mean 'perft'?\n"));
    }

    @Test
    void standardInputGoesOnAfterAnErrorWithThePositionKept() {
        ShellRun run = ShellRun.input("e4\nposition fen 8/8 w\nposition startpos moves d4 d4\nposition\n");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(2).contains("stdin:2: ", "stdin:3: ");
        assertThat(run.lines()).endsWith(Position.start().play("e4").fen());
    }

    @Test
    void aLineOverTheLimitIsRefusedAndTheNextIsRead() {
        String longest = "#" + "x".repeat((1 << 20) - 1);
        ShellRun run = ShellRun.input(longest + "\n" + longest + "yz\r\necho on; frob\n");
        assertThat(run.err()).startsWith("error: stdin:2: a line is limited to 1 MiB\nerror: stdin:3: unknown");
        assertThat(run.out()).isEqualTo("on\n");
    }

    @Test
    void aFirstLineChoosesAProtocol() {
        assertThat(ShellRun.input("\nuci\r\nquit\n").lines()).endsWith("uciok");
        assertThat(ShellRun.input("xboard\nprotover 2\nquit\n").out()).contains("feature ");
        assertThat(ShellRun.input("echo a\nuci\n").status()).isEqualTo(1);
    }

    @Test
    void jsonIsOneObjectForEachCommandAndForAnError() {
        ShellRun run = ShellRun.jsonScript("position startpos; go depth 3; echo 'a\"b'; move Ke2");
        assertThat(run.lines()).hasSize(4);
        assertThat(run.json(1).keySet()).contains("bestmove", "depth", "nodes", "pv");
        assertThat(run.json(1).getAsJsonArray("pv").get(0))
                .isEqualTo(run.json(1).get("bestmove"));
        assertThat(run.json(2).get("text").getAsString()).isEqualTo("a\"b");
        assertThat(run.json(3).get("error").getAsString()).contains("Ke2");
    }

    @Test
    void outputThatNobodyReadsEndsAnEndlessScript() {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                List.of("-c", "repeat 1000G; echo y; end"),
                InputStream.nullInputStream(),
                new PrintStream(closed, true, StandardCharsets.UTF_8),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                Terminals.NONE,
                false);
        assertThat(status).isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8)).isEqualTo("error: cannot write to standard output\n");
    }

    @Test
    void everyCommandIsExplainedWithAnExample() {
        String reference = ShellRun.args("help", "--markdown").out();
        for (Command command : Shell.on(new FakeScreen(false), false, false)
                .session()
                .commands()
                .all()) {
            assertThat(command.summary()).as(command.name()).isNotBlank().doesNotEndWith(".");
            assertThat(ShellRun.script("help " + command.name()).out()).contains(command.summary(), "Example:");
            assertThat(reference).contains("### " + command.name() + "\n");
        }
    }
}
