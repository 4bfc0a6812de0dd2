package io.github.plyglass.eval;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;

/**
 * Syzygy endgame tablebases, which know the result of every position with up to 7 men.
 *
 * <pre>{@code
 * try (Tablebase tables = Tablebase.open(Path.of("syzygy"))) {
 *     Optional<Wdl> result = tables.wdl(position);
 *     Optional<TablebaseVerdict> withMoves = tables.probe(game);
 * }
 * }</pre>
 *
 * <p>Each ending has a WDL file ({@code .rtbw}) with the results, and a DTZ file ({@code .rtbz}) that shows how to make
 * progress. An answer also needs the WDL files of the endings that captures lead to. It is empty if the position has
 * castling rights, if a file that it needs is missing or damaged, or if the tablebase is closed.
 *
 * <p>A tablebase is thread-safe, and any number of searchers can share one. A file is mapped into memory when it is first
 * needed, and takes almost none of the Java heap. If it has up to 256 MB, its checksum is verified then. A timed search
 * does not wait for that: it leaves large files to a background thread, which ends when it is done. Not for users to implement.
 */
public interface Tablebase extends AutoCloseable {
    /**
     * Opens the tables in some folders, but not in their subfolders. If two hold the same table, the first is used. A file
     * that is cut or damaged is left out, and named in {@link #problems()}.
     *
     * @throws IOException if a folder does not exist or cannot be read
     */
    static Tablebase open(Path... folders) throws IOException {
        return Implementation.get().eval().openTablebase(List.of(folders));
    }

    /** Returns a tablebase of files that you provide. Those that are not named as tables are ignored. */
    static Tablebase of(Collection<? extends TablebaseFile> files) {
        return Implementation.get().eval().tablebaseOf(List.copyOf(files));
    }

    /** Returns the number of men, kings included, in the largest ending that has a WDL file; 0 if there is none. */
    int maxPieces();

    /** Returns the names of the files in use, such as {@code KQvKR.rtbw}, in alphabetical order. */
    List<String> files();

    /**
     * Returns the result for the side to move. A win that the position's 50-move counter leaves no time for is a {@link
     * Wdl#CURSED_WIN}. To tell that usually takes the DTZ file, and {@link TablebaseVerdict#isProved()} says whether it
     * could be told.
     */
    Optional<Wdl> wdl(Position position);

    /**
     * Returns the distance to zeroing: the plies until the next capture, pawn move or mate, if the winner hurries and the
     * loser delays. It is positive if the side to move wins, negative if it loses, and 0 for a draw or a checkmate. It does
     * not depend on the 50-move counter.
     *
     * <p>Beyond ±100, the 50-move rule draws the game, before or after the next zeroing move. Some files store whole moves
     * to save space, so the true distance may be one ply longer. Results do not suffer from that: where the ply
     * decides, the line is played out.
     */
    OptionalInt dtz(Position position);

    /** Returns the result, the distance to zeroing and the ranked moves. It is present whenever {@link #wdl} is. */
    default Optional<TablebaseVerdict> probe(Position position) {
        return probe(Game.from(position));
    }

    /**
     * As {@link #probe(Position)} for a game's current position, but a win is a draw if the loser can force a position to
     * stand for the third time.
     */
    Optional<TablebaseVerdict> probe(Game game);

    /**
     * Reads every file whole, whatever its size, and verifies its checksum. Those that are damaged are left out from then
     * on, and named in {@link #problems()}.
     *
     * @param progress is told after each file, on the calling thread, which share of the files is done
     */
    void verify(DoubleConsumer progress) throws InterruptedException;

    /**
     * Returns a sentence for each file or folder that could not be used, with its name and its fault. The list can grow, since most
     * faults show only when a file is first read.
     */
    List<String> problems();

    /**
     * Lets go of the files. It is safe while other threads probe, and may be called again. The JVM unmaps the files at a
     * later garbage collection.
     */
    @Override
    void close();
}
