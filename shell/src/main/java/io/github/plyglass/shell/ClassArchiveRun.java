package io.github.plyglass.shell;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A short run through each mode. The launcher runs it once, to archive the classes that the JVM loads. */
public final class ClassArchiveRun {
    private static final String GAME = """
            [WhiteElo "1500"] [BlackElo "1500"]
            1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. h3 a6 6. Nxe5 Bxd1 7. Bxf7+ Ke7 8. Nd5# 1-0""";

    private ClassArchiveRun() {}

    public static void main(String[] arguments) throws IOException {
        NetworkPreload.startFor(List.of("uci"));
        VectorModule.load();
        Terminals.ofProcess().isOutputCapable();
        run("uci\nisready\nucinewgame\nposition startpos moves e2e4\ngo wtime 300 btime 300\nisready\nstop\nquit\n");
        run("xboard\nprotover 2\nnew\npost\nlevel 0 1 0\nsd 2\nusermove e2e4\nping 1\nquit\n");
        run("position startpos moves e4; board; perft 2; go depth 3; expect $depth > 0; clock cpu; go movetime 5ms");
        run("go depth 2", "--json");
        Path game = Files.createTempFile("plyglass", ".pgn");
        try {
            Files.writeString(game, GAME);
            run("", "-c", "load $1; review nodes 5 workers 1; eval; opening; games $1", game.toString());
        } finally {
            Files.delete(game);
        }
        run("", "-c", "position startpos moves e4 e5 Nf3; why f6 nodes 10; why nodes 10; help");
    }

    private static void run(String input, String... arguments) {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8);
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        Main.run(List.of(arguments), in, nowhere, nowhere, Terminals.NONE, false);
    }
}
