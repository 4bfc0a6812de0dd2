package io.github.plyglass.games;

import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A file beside a PGN file that makes a {@link GameCollection}'s questions about it fast, and changes no answer. Its name
 * adds {@code .plyx}. This is the immutable report of writing one. Not for users to implement.
 *
 * <p>The PGN file is never changed, and the index can be deleted at any time. One that is damaged, of another version, or
 * older than a change to the games is not used. Games that were only appended are read from the PGN file until the next
 * {@link #update}. The index is mapped into memory, so the heap does not grow with it.
 */
public interface GameIndex {
    /** As {@link #update(Path, CollectionListener)}, with no listener. */
    static GameIndex update(Path pgn) throws IOException {
        return update(pgn, new CollectionListener() {});
    }

    /**
     * Writes a file's index, or adds the games that were appended since. The index is replaced in one step.
     *
     * @throws IllegalArgumentException if the file is packed or in UTF-16, so that a game cannot be read from its place
     * @throws IOException also if the file changes meanwhile, or another kind of file has the index's name
     */
    static GameIndex update(Path pgn, CollectionListener listener) throws IOException {
        return Implementation.get()
                .games()
                .updateIndex(Objects.requireNonNull(pgn, "pgn"), Objects.requireNonNull(listener, "listener"));
    }

    /** Returns the index's file. */
    Path file();

    /** Returns the number of good games in it. */
    long games();

    /** Returns how many more good games it has than before the update; all of them, if it was begun anew. */
    long addedGames();

    /** Returns the number of games that cannot be read. */
    long badGames();
}
