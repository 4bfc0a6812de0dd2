package io.github.plyglass.shell;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A short run through each mode. The launcher runs it once, to archive the classes that the JVM loads. */
public final class ClassArchiveRun {
    private ClassArchiveRun() {}

    public static void main(String[] arguments) {
        VectorModule.load();
        Terminals.ofProcess().isOutputCapable();
        run("uci\nisready\nucinewgame\nposition startpos moves e2e4\ngo wtime 300 btime 300\nisready\nstop\nquit\n");
        run("xboard\nprotover 2\nnew\npost\nlevel 0 1 0\nsd 2\nusermove e2e4\nping 1\nquit\n");
        run("position startpos moves e4; board; perft 2; go depth 4; expect $depth > 0; clock cpu; go movetime 5ms");
        run("go depth 2", "--json");
    }

    private static void run(String input, String... arguments) {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8);
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        Main.run(List.of(arguments), in, nowhere, nowhere, Terminals.NONE, false);
    }
}
