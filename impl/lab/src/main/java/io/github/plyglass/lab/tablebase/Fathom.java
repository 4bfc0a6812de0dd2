package io.github.plyglass.lab.tablebase;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The Fathom library, in the process that {@code fathom-oracle.c} builds. That file describes the requests. */
final class Fathom implements AutoCloseable {
    private final Process process;
    private final BufferedWriter requests;
    private final BufferedReader answers;

    /** Compiles the program and starts it. */
    static Fathom start(Path folder) throws IOException, InterruptedException {
        Path program = Files.createTempFile("fathom-oracle", "");
        program.toFile().deleteOnExit();
        Process compiler = new ProcessBuilder("cc", "-O2", "-o", program.toString(), "-xc", "-", "-lfathom")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (InputStream source = Objects.requireNonNull(Fathom.class.getResourceAsStream("fathom-oracle.c"));
                OutputStream out = compiler.getOutputStream()) {
            source.transferTo(out);
        }
        if (compiler.waitFor() != 0) {
            throw new IOException("the oracle does not compile; it needs libfathom-dev");
        }
        return new Fathom(program, folder);
    }

    private Fathom(Path program, Path folder) throws IOException {
        process = new ProcessBuilder(program.toString(), folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requests = process.outputWriter(US_ASCII);
        answers = process.inputReader(US_ASCII);
    }

    List<String> probe(Position position) throws IOException {
        return ask("probe" + describe(position));
    }

    void keep(Position position) throws IOException {
        requests.write("keep" + describe(position) + "\n");
    }

    List<String> time(int passes) throws IOException {
        return ask("time " + passes);
    }

    private List<String> ask(String request) throws IOException {
        requests.write(request + "\n");
        requests.flush();
        String answer = answers.readLine();
        if (answer == null) {
            throw new IOException("Fathom ended at: " + request);
        }
        return List.of(answer.split(" ", -1));
    }

    private static String describe(Position position) {
        Board board = MoveGenerator.standard().board(position);
        StringBuilder text = new StringBuilder();
        for (Color color : Color.values()) {
            text.append(' ').append(Long.toHexString(board.pieces(color)));
        }
        for (int type = PieceType.KING.ordinal(); type >= 0; type--) {
            text.append(' ').append(Long.toHexString(board.pieces(PieceType.values()[type])));
        }
        return text + " " + position.halfmoveClock() + " "
                + position.enPassantSquare().map(Square::index).orElse(0)
                + (position.sideToMove() == Color.WHITE ? " 1" : " 0");
    }

    @Override
    public void close() {
        process.destroy();
    }
}
