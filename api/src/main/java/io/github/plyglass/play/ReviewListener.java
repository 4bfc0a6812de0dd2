package io.github.plyglass.play;

/**
 * Hears how the review of a game is getting on. Users implement this.
 *
 * <p>Calls come on the thread that asked for the review, and may block. An exception ends the review.
 */
@FunctionalInterface
public interface ReviewListener {
    /** Called with an estimate of the share of the work that is done. It never falls, and ends at 1. */
    void onProgress(double share);
}
