package io.github.plyglass.play;

import io.github.plyglass.chess.Game;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Games between two searchers, in pairs: each opening is played twice, with the colours swapped.
 *
 * <pre>{@code
 * MatchPlayer full = MatchPlayer.builtIn("full").withClock(Clock.nodes(100_000)).withControl(TimeControl.parse("1s+10ms"));
 * MatchPlayer plain = full.withName("plain").withDisabled(Technique.NULL_MOVE);
 * MatchResult result = Match.builder(full, plain).games(200).build().run();
 * double elo = result.statistics().elo();
 * }</pre>
 *
 * <p>Games are counted in the order of their numbers, whichever ends first. So if both players repeat their searches,
 * as the built-in one does on a node clock, the whole match repeats: on any number of threads, and however often it is
 * killed and resumed.
 *
 * <p>The referee claims a threefold repetition and the 50-move rule. A player loses by running out of time (unless the
 * other could never mate), by an illegal move, and by crashing or hanging, after which it gets a new searcher.
 *
 * <p>Thread-safe. Not for users to implement.
 */
public interface Match {
    /** Returns a builder for a match whose scores are the first player's. That player has White in the odd games. */
    static Builder builder(MatchPlayer first, MatchPlayer second) {
        return Implementation.get().play().matchBuilder(first, second);
    }

    /**
     * Plays until the games are over, the test has decided, {@link #stop()} is called or the thread is interrupted,
     * which leaves its flag set. The searchers are closed by then. An exception from the listener or from a player's
     * supplier ends the match and is thrown from here; the finished games stay in the state file.
     *
     * @throws IOException if a file cannot be read or written, or the state file is damaged or in use
     * @throws IllegalArgumentException if the state file is of a match with other settings, which the message names; if
     *     the PGN file holds other games; or if a searcher refuses an option
     * @throws UnsupportedOperationException if a searcher cannot keep its clock
     * @throws IllegalStateException if this match has been run before
     */
    MatchResult run(MatchListener listener) throws IOException;

    /** Plays with no listener. */
    default MatchResult run() throws IOException {
        return run(new MatchListener() {});
    }

    /** Asks the match to end, and returns at once. Games in progress are dropped, to be played anew on resuming. */
    void stop();

    /** Configures a match. Not thread-safe, and not for users to implement. */
    interface Builder {
        /**
         * Sets the number of games, or with a test the most; 100 unless set.
         *
         * @throws IllegalArgumentException unless it is positive and even
         */
        Builder games(int games);

        /**
         * Sets how many games are played at once, each with two searchers of its own; 1 unless set.
         *
         * @throws IllegalArgumentException unless it is from 1 to 1024
         */
        Builder concurrency(int games);

        /**
         * Sets the openings, one for each pair. After the last, they start again from the first.
         *
         * @throws IllegalArgumentException if there is none, or the game of one is over
         */
        Builder openings(List<Game> openings);

        /**
         * Reads the openings now: the main lines of a PGN file, or the positions of a file of EPD or FEN records whose
         * name ends in {@code .epd} or {@code .fen}.
         *
         * @throws io.github.plyglass.format.FormatException if a record is faulty
         * @throws IllegalArgumentException if there is no opening, or the game of one is over
         */
        Builder openings(Path file) throws IOException;

        /**
         * Opens each pair with random moves that put no material at risk. Six plies of them are the default.
         *
         * @throws IllegalArgumentException unless the plies are from 0 to 40
         */
        Builder randomOpenings(int plies);

        /**
         * Plays no more than so many plies of each opening.
         *
         * @throws IllegalArgumentException if the number is negative
         */
        Builder openingPlies(int plies);

        /** Shuffles the openings, or picks other random ones. Without a seed, given openings keep their order. */
        Builder seed(long seed);

        /**
         * Skips so many openings, after any shuffle.
         *
         * @throws IllegalArgumentException if the number is negative
         */
        Builder skipOpenings(int openings);

        /** Lets the referee end games early; {@link MatchAdjudication#none()} unless set. */
        Builder adjudication(MatchAdjudication adjudication);

        /** Ends the match after the first pair at which a sequential test has decided. */
        Builder sprt(MatchSprt sprt);

        /**
         * Sets how long a searcher may stay silent beyond the time that it has, before it has hung; 5 minutes unless
         * set. On the wall clock the referee waits no more than 2 seconds past a fallen flag.
         *
         * @throws IllegalArgumentException unless it is positive
         */
        Builder hangTimeout(Duration timeout);

        /**
         * Records each game in a file as it ends, and resumes from that file if it exists. Between runs the number of
         * games may grow, and the concurrency, the hang timeout and the outputs may change; nothing else.
         */
        Builder stateFile(Path file);

        /**
         * Writes the games to a PGN file as they are counted. On resuming, the file is completed from the state file. A
         * file that holds anything else is refused.
         */
        Builder pgnFile(Path file);

        /** Replaces a file, whatever it holds, with {@link MatchResult#timePlotSvg()} when the match ends or is stopped. */
        Builder plotFile(Path file);

        /**
         * Writes the {@linkplain MatchGame#timePlotSvg() plot of one game} instead, as soon as that game is counted.
         *
         * @throws IllegalArgumentException unless the game's number is positive
         */
        Builder plotFile(Path file, int game);

        /** Discards the state file, and whatever the PGN file holds, when the match is run; off unless set. */
        Builder restart(boolean restart);

        /**
         * Returns the match. No searcher is made until it is run.
         *
         * @throws IllegalArgumentException if the players have one name, if one has no limit at all, or if the game to
         *     plot is past the last
         */
        Match build();
    }
}
