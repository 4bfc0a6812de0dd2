package io.github.plyglass.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** Bad input gets a message and an exit status, and never a stack trace. */
public class LabTest {
    @TempDir
    Path folder;

    /** Returns a command with its options set as these arguments would set them, without running it. */
    public static <T> T parsed(T command, String... arguments) {
        return CommandLine.populateCommand(command, Lab.withDashes(arguments));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            netwrok | 2 | network
            network | 2 | FOLDER
            network HERE HERE/no.epd | 1 | there is no file
            network HERE HERE/no.epd width=100 | 1 | a multiple of 128
            network HERE HERE/no.epd rate=2 | 2 | from 0 to 1, not '2'
            tune HERE HERE/no.epd gmaes=3 | 2 | gmaes
            tune HERE HERE/no.epd games=0 | 2 | from 1 up, not '0'
            techniques HERE HERE/no.epd time=soon | 1 | soon
            mates armies=KN | 1 | ones that can mate
            mates defender=HERE/none | 1 | none
            rating-fit HERE/no.pgn from=end | 2 | end
            rating-trial HERE/no.pgn | 1 | there is no file
            wdl HERE/no.pgn | 1 | there is no file
            calls HERE/no.pgn perft folder=HERE | 1 | there is no file
            calls HERE/no.pgn perf | 1 | the calls are perft, walk
            deadline -1 | 1 | negative
            trees roots | 2 | roots
            """)
    void badInputIsNamed(String line, int status, String words) {
        StringWriter errors = new StringWriter();
        String[] arguments = line.split(" ", -1);
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = arguments[i].replace("HERE", folder.toString());
        }

        assertThat(Lab.commandLine().setErr(new PrintWriter(errors, true)).execute(Lab.withDashes(arguments)))
                .isEqualTo(status);
        assertThat(errors.toString()).startsWith("error: ").contains(words).doesNotContain("Exception", "\tat ");
    }

    @Test
    void jmhGetsItsArgumentsAsTheyAre() {
        String[] arguments = Lab.withDashes("jmh", "-f", "1", "-p", "depth=3", "Perft");
        assertThat(Lab.commandLine()
                        .parseArgs(arguments)
                        .subcommand()
                        .matchedPositional(0)
                        .stringValues())
                .containsExactly("-f", "1", "-p", "depth=3", "Perft");
    }
}
