package io.github.plyglass.shell.repl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.shell.FakeScreen;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.script.Interpreter;
import io.github.plyglass.shell.wiring.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.ParsedLine;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineEditingTest {
    private final Shell shell = Shell.on(new FakeScreen(true), false, true);
    private final Session session = shell.session();
    private final Interpreter interpreter = new Interpreter(session, List.of());

    private List<String> offers(String typed) {
        ParsedLine line = new LineParser().parse(typed, typed.length());
        return new LineCompleter(session, interpreter).offers(line.words().subList(0, line.wordIndex()), line.word());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            perf                              | perft
            board; bench g                    | game
            help bench g                      | game
            go depth 3 m                      | mate movetime multipv
            set nul                           | null-move
            set null-move o                   | off on
            set time-manager s                | staged
            Nf                                | Nf3
            move g1                           | g1f3 g1h3
            move e4 N                         | Na6 Nc6 Nf6 Nh6
            position startpos moves e4 e5 K   | Ke2
            position startpos moves e5 K      | ''
            """)
    void completes(String typed, String expected) {
        try (session) {
            assertThat(String.join(" ", offers(typed))).isEqualTo(expected);
        }
    }

    @Test
    void completesVariablesAndFields() {
        interpreter.runTyped("perft 1; let now = 1");
        assertThat(offers("echo $no")).containsExactly("$nodes", "$now");
    }

    @Test
    void completesAndQuotesFiles(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("my games"));
        Files.createFile(folder.resolve("my script"));
        assertThat(offers("source \"" + folder + "/my ")).containsExactly(folder + "/my games/", folder + "/my script");
        CompletingParsedLine line = (CompletingParsedLine) new LineParser().parse("source m", 8);
        assertThat(line.escape("my $1", true)).hasToString("\"my \\$1\"");
    }

    @Test
    void highlightsWithoutChangingTheText() {
        String typed = "frob x; move e4; echo $a 'b # c";
        AttributedString line = new LineHighlighter(session).highlight(null, typed);
        assertThat(line.toString()).isEqualTo(typed);
        assertThat(line.styleAt(0)).isEqualTo(AttributedStyle.DEFAULT.foreground(AttributedStyle.RED));
        assertThat(line.styleAt(typed.indexOf("e4")))
                .isEqualTo(AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN));
    }

    @Test
    @Timeout(60)
    void onlyASearchAtTheEndOfATypedLineIsLeftRunning() {
        try (session) {
            interpreter.runTyped("go depth 2; expect $depth == 2; go depth 99");
            assertThat(session.searches().running()).isPresent();
            interpreter.runTyped("stop; expect $stop == stopped");
            assertThat(session.searches().running()).isEmpty();
        }
    }
}
