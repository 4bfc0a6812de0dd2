package io.github.plyglass.impl.syzygy;

import io.github.plyglass.chess.Piece;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.impl.chess.Pieces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** All the tables of three men, solved and written once for all the tests. */
public final class TinyTables {
    private static final Retrograde ROOK = new Retrograde(Piece.WHITE_ROOK);
    static final List<MemoryFile> FILES = solve();

    private TinyTables() {}

    private static List<MemoryFile> solve() {
        Retrograde queen = new Retrograde(Piece.WHITE_QUEEN);
        Retrograde pawn = new Retrograde(Piece.WHITE_PAWN, queen, ROOK);
        return List.of(
                queen.wdlFile(),
                queen.dtzFile(Pieces.WHITE, false),
                ROOK.wdlFile(),
                ROOK.dtzFile(Pieces.BLACK, true),
                pawn.wdlFile(),
                pawn.dtzFile(Pieces.WHITE, false),
                TableWriter.uniform("KBvK", 0, 0),
                TableWriter.uniform("KNvK", 0, 0));
    }

    /** Returns a new tablebase of all the files. */
    public static Tablebase open() {
        return Tablebase.of(FILES);
    }

    /** Returns a new tablebase of the files whose names match. */
    public static Tablebase only(String regex) {
        return Tablebase.of(
                FILES.stream().filter(file -> file.name().matches(regex)).toList());
    }

    /** Returns a new tablebase of KRvK alone, in which every distance is a ply too short. */
    static Tablebase roundedRook() {
        return Tablebase.of(List.of(ROOK.wdlFile(), ROOK.dtzFile(Pieces.BLACK, false)));
    }

    /** Writes all the files into a folder, and returns it. */
    public static Path writeTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (MemoryFile file : FILES) {
            Files.write(folder.resolve(file.name()), file.bytes);
        }
        return folder;
    }
}
