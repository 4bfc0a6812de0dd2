package io.github.plyglass.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Runs a script in this JVM, which saves a second for each sample. It is in the shell's package to reach {@link Main}. */
public final class InProcessShell {
    private InProcessShell() {}

    /** Returns all that the script printed, and fails with that if the script did. */
    public static String run(Path script) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
        int status =
                Main.run(List.of(script.toString()), InputStream.nullInputStream(), out, out, Terminals.NONE, false);
        String output = printed.toString(StandardCharsets.UTF_8);
        assertThat(status).as("the exit status after:%n%s", output).isZero();
        return output;
    }
}
