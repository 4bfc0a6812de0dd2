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
     * Called with a sentence for the user. Before all else it may say that the finished games come from another version
     * of Plyglass or of the engine, and are kept all the same. Later it gives what was mended in each game that is read.
     */
    default void onNotice(String notice) {}

    /** Called once before the first search, and then after each game. */
    default void onProgress(AnalysisProgress progress) {}

    /** Called for each game that cannot be read and is left out, those before the point of a resumption included. */
    default void onBadGame(FormatException error) {}
}
