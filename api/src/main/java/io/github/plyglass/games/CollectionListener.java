package io.github.plyglass.games;

import io.github.plyglass.format.FormatException;

/**
 * Hears how the reading of a {@link GameCollection} goes. It is called in the file's order, on the thread that asked the
 * question, and an exception from it ends the question. Users may implement it.
 */
public interface CollectionListener {
    /** A game was left out because it cannot be read. */
    default void onBadGame(FormatException error) {}

    /** A game was left out because {@link GameCollection#unique()} keeps another copy. Both numbers count from 1. */
    default void onDuplicate(long number, long keptNumber) {}

    /** Something was mended in a game that is being converted, or the index is out of date. */
    default void onNotice(String notice) {}

    /** So many games and bytes of PGN have been passed, matching or not. Both start again with each reading. */
    default void onProgress(long games, long bytes) {}
}
