package io.github.plyglass.play;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.Implementation;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * A game that is being played, with its clocks, draw offers and result. People and searchers can take either side.
 *
 * <pre>{@code
 * HostedGame game = HostedGame.builder().control(TimeControl.parse("5+3")).tag("White", "Me").build();
 * game.play(Color.WHITE, "e4");
 * game.play(Color.BLACK, searcher, SearchLimits.infinite());    // it budgets from its clock
 * PgnGame saved = game.state().toPgn();
 * HostedGame resumed = HostedGame.builder(saved).build();
 * }</pre>
 *
 * <p>A call that the game does not allow, such as a move out of turn or after the end, throws
 * {@link IllegalStateException} with the reason, and changes nothing. A call that changes the game returns its new state.
 *
 * <p>The game has no thread of its own. Every call first reads the time source, so a flag counts from the moment when it
 * fell, whenever that is noticed. To notice it at once, call {@link #state()} after {@link State#untilFlagFall()}. A
 * fallen flag loses, or draws if the other side {@linkplain io.github.plyglass.chess.Position#canNeverMate could
 * never mate}.
 *
 * <p>Thread-safe, and no call waits for a searcher that is thinking on another thread. Not for users to implement.
 */
public interface HostedGame {
    /** Returns a builder for a game from the starting position of standard chess. */
    static Builder builder() {
        return builder(Game.start());
    }

    /** Returns a builder for a game that goes on from a position or an opening. No clock is charged for its moves. */
    static Builder builder(Game start) {
        return Implementation.get().play().hostedGame(Objects.requireNonNull(start, "start"));
    }

    /**
     * Returns a builder that resumes a game at the end of its main line. What {@link State#toPgn()} wrote comes back with
     * its clocks, result and draw offer. In another program's game, the {@code TimeControl} tag and the {@code [%clk]}
     * comments set the clocks. Tags, comments and variations are kept for the next save.
     */
    static Builder builder(PgnGame saved) {
        return Implementation.get().play().hostedGame(Objects.requireNonNull(saved, "saved"));
    }

    /** Returns the game as it stands at this moment. */
    State state();

    /**
     * Plays a side's move, and charges the time that its clock has run.
     *
     * @throws io.github.plyglass.chess.IllegalMoveException if the move is not legal
     */
    State play(Color side, Move move);

    /** As {@link #play(Color, Move)}, for a move in SAN or UCI, read as by {@link Game#play(String)}. */
    State play(Color side, String move);

    /**
     * Plays a side's move, and charges a time that you measured, for example without the network's lag. If the side does
     * not have that long, its flag falls and the move is not played.
     *
     * @throws IllegalArgumentException if the move is not legal, or the time is negative
     */
    State play(Color side, Move move, Duration elapsed);

    /**
     * Lets a searcher think on this thread, with {@link State#limits}, and plays its move. An interrupt or the limits' stop
     * condition makes it move at once. If the game ends or its position changes meanwhile, the search is stopped.
     *
     * <p>On the wall clock, the side is charged by the time source. On any other {@linkplain SearchLimits#withClock clock}
     * it is charged {@link SearchResult#elapsed()}, and its clock stands during the search.
     *
     * @return the search whose move was played; empty if the flag fell, or the game had ended or changed by then
     * @throws IllegalArgumentException if the limits ponder, or if neither they nor a time control would end the search
     */
    Optional<SearchResult> play(Color side, Searcher searcher, SearchLimits limits);

    /**
     * Offers a draw, on either side's turn. The offer stands until the opponent accepts, declines or moves. If the
     * opponent's offer stands already, the game is drawn.
     */
    State offerDraw(Color side);

    /** Accepts the offer of this side's opponent, which draws the game. */
    State acceptDraw(Color side);

    /** Declines the offer of this side's opponent. */
    State declineDraw(Color side);

    /** Ends the game with the {@linkplain Game#claimableDraw() draw that can be claimed}, which either side may do. */
    State claimDraw();

    /** Plays a move and claims the draw that it brings about. If there is none, the move is not played. */
    State claimDraw(Color side, Move move);

    /** Gives up the game for a side, on either side's turn. It is a draw if the other side could never mate. */
    State resign(Color side);

    /** Ends the game as you decide, for example because a player has left. */
    State adjudicate(Outcome outcome);

    /**
     * Takes back moves, and sets both clocks to what they showed before the earliest of them. A draw offer lapses.
     *
     * @throws IllegalArgumentException unless the plies are from 1 to the number played
     */
    State takeBack(int plies);

    /**
     * Cancels the result of a game that is over, and takes back moves as {@link #takeBack} does. With 0 plies, the last
     * turn starts again. No other call changes the moves or the result of a game that is over.
     *
     * @throws IllegalArgumentException unless the plies are from 0 to the number played
     * @throws IllegalStateException if the game is not over, or still would be
     */
    State reopen(int plies);

    /** Stops both clocks, or lets them run again. Moves can be played while they are stopped. It never fails. */
    State setPaused(boolean paused);

    /**
     * Sets what a side has left from this moment, for example to give it extra time or to follow a server's clock. If that
     * flag has fallen, the game ends.
     */
    State setTimeLeft(Color side, TimeLeft left);

    /** A hosted game at one moment. Immutable. Not for users to implement. */
    interface State {
        /** Returns the position and the moves that led to it. */
        Game game();

        /** Returns how the game ended; empty while it goes on. */
        Optional<Outcome> outcome();

        /** Returns the side whose offer of a draw stands. */
        Optional<Color> drawOffer();

        /** Tells whether the clocks have been {@linkplain HostedGame#setPaused stopped}. */
        boolean isPaused();

        /** Returns what a side has left, as its clock shows it at this moment. A clock stops when its flag falls. */
        TimeLeft timeLeft(Color side);

        /** Returns the time until the side to move loses on time; empty if no clock is running. */
        Optional<Duration> untilFlagFall();

        /**
         * Adds both sides' time to the limits of a search for the side to move. Use it to run the search yourself, with a
         * listener for example, and then {@linkplain HostedGame#play(Color, Move) play} its move.
         */
        SearchLimits limits(SearchLimits limits);

        /** Returns a new PGN game with the tags, the result and the clocks, from which the game can be resumed. */
        PgnGame toPgn();

        /**
         * As {@link #toPgn()}, with the tags, comments and variations of a game that you keep beside this one. That is not
         * changed. Where its main line goes on past this game's last move, the rest becomes a variation.
         *
         * @throws IllegalArgumentException if it starts from another position
         */
        PgnGame toPgn(PgnGame notes);
    }

    /** Configures a hosted game. Not thread-safe, and not for users to implement. */
    interface Builder {
        /**
         * Sets both sides' time control; unlimited unless set. In a game that is resumed it replaces the tag, and the times
         * that were recorded still count.
         */
        Builder control(TimeControl control);

        /** Sets one side's time control, for a game at odds. */
        Builder control(Color side, TimeControl control);

        /**
         * Sets where the time comes from, in nanoseconds since any origin; {@link System#nanoTime()} unless set. Any thread
         * that uses the game may call it, and it must be quick.
         */
        Builder timeSource(LongSupplier nanoTime);

        /** Says whether the game begins with its clocks stopped. Unless set, a clock runs from {@link #build()} on. */
        Builder paused(boolean paused);

        /** Says whether threefold repetition and the 50-move rule end the game with no claim. Unless set, they do not. */
        Builder automaticClaims(boolean automatic);

        /**
         * Sets a PGN tag, such as {@code White} or {@code Event}. A new game's {@code Date} is today unless set.
         *
         * @throws IllegalArgumentException if {@link PgnGame#setTag} refuses it, or if the game writes that tag itself, as
         *     it does {@code Result} and {@code TimeControl}
         */
        Builder tag(String name, String value);

        /**
         * Returns a new game.
         *
         * @throws io.github.plyglass.format.FormatException if a saved game cannot be resumed; the message names the tag or
         *     the move
         */
        HostedGame build();
    }
}
