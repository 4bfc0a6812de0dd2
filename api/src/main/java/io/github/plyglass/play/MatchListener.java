package io.github.plyglass.play;

/**
 * Hears how a match is getting on. Users implement this.
 *
 * <p>Calls come from the thread that runs the match. They may block: the games in progress go on meanwhile.
 */
public interface MatchListener {
    /**
     * Called before all else, with a sentence for the user: the recorded games were played by another
     * version of Plyglass or of an engine, and are counted all the same; or a position in the openings file was
     * mended.
     */
    default void onNotice(String notice) {}

    /** Called once, before any game is played, with the result of the games that the state file held. */
    default void onStart(MatchResult resumed) {}

    /**
     * Called for each game in the order of their numbers, with the result that includes it. Games from the state file
     * come first, before {@link #onStart}.
     */
    default void onGame(MatchGame game, MatchResult result) {}
}
