package io.github.plyglass.play;

import io.github.plyglass.format.FormatException;

/**
 * Hears how the analysis of a file is getting on. Users implement this.
 *
 * <p>Calls come in the order of the games, on the thread that called {@link Analyser#analyse(java.nio.file.Path, java.nio.file.Path, AnalysisListener) analyse}. They may block. An
 * exception ends the run, which can be resumed.
 */
public interface AnalysisListener {
    /**
     * Called at most once, before all else, with a sentence for the user: the finished games come from another version
     * of Plyglass or of the engine. The analysis goes on and keeps them.
     */
    default void onNotice(String notice) {}

    /** Called once before the first search, and then after each game. */
    default void onProgress(AnalysisProgress progress) {}

    /** Called for each game that cannot be read and is left out, those before the point of a resumption included. */
    default void onBadGame(FormatException error) {}
}
