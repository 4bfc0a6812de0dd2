package io.github.plyglass.impl.hosted;

import static java.util.Objects.requireNonNull;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.time.Usage;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The hosted game. Each call catches up with the time, checks that it is allowed, and only then changes anything. */
final class GameHost implements HostedGame {
    private final Stopwatch stopwatch;
    private final boolean automaticClaims;
    private final String notes;
    private Turn turn;
    private @Nullable Outcome outcome;
    private @Nullable Color drawOffer;
    private boolean paused;

    /** Whether a searcher is thinking on a clock of its own, which the time source must not be charged for. */
    private boolean timedBySearcher;

    /** Grows with each new turn and each ending, so that a search can tell that it is no longer wanted. */
    private long generation;

    GameHost(GameState first, LongSupplier nanoTime, boolean paused, boolean automaticClaims) {
        this.automaticClaims = automaticClaims;
        this.paused = paused;
        notes = first.notes();
        turn = first.turn();
        stopwatch = new Stopwatch(nanoTime, first.used());
        drawOffer = first.drawOffer().orElse(null);
        first.outcome()
                .or(() -> Endings.onTheBoard(turn.game(), automaticClaims))
                .ifPresent(this::end);
    }

    @Override
    public synchronized State state() {
        catchUp();
        return snapshot();
    }

    @Override
    public synchronized State play(Color side, Move move) {
        requireTurn(side);
        return move(move, stopwatch.used());
    }

    @Override
    public synchronized State play(Color side, String move) {
        requireTurn(side);
        return move(turn.game().position().parseMove(move), stopwatch.used());
    }

    @Override
    public synchronized State play(Color side, Move move, Duration elapsed) {
        requireTurn(side);
        return move(move, elapsed);
    }

    private State move(Move move, Duration elapsed) {
        TimeLeft after = turn.timeLeft(turn.mover()).charge(elapsed);
        Turn next = turn.play(move, Optional.of(elapsed), after);
        if (after.flagFell()) {
            return moversFlagFalls();
        }
        if (drawOffer != turn.mover()) {
            drawOffer = null;
        }
        begin(next);
        return Endings.onTheBoard(next.game(), automaticClaims).map(this::end).orElseGet(this::snapshot);
    }

    @Override
    public Optional<SearchResult> play(Color side, Searcher searcher, SearchLimits limits) {
        requireNonNull(searcher, "searcher");
        boolean ownClock = !limits.clock().equals(Clock.wall());
        Game game;
        SearchLimits timed;
        long asked;
        synchronized (this) {
            requireTurn(side);
            timed = snapshot().limits(limits);
            if (timed.isPonder()) {
                throw new IllegalArgumentException("a search that ponders cannot make the move");
            } else if (timed.isInfinite()) {
                throw new IllegalArgumentException(side.displayName()
                        + " has no time control, so the search needs a limit of depth, nodes or time");
            }
            game = turn.game();
            asked = generation;
            timedBySearcher = ownClock;
        }
        Predicate<Usage> unwanted = usage -> !isStill(asked);
        try {
            SearchResult result = searcher.search(
                    game,
                    timed.withStopCondition(
                            timed.stopCondition().map(unwanted::or).orElse(unwanted)));
            return moveIfStill(asked, result, ownClock) ? Optional.of(result) : Optional.empty();
        } finally {
            searchEnded(asked);
        }
    }

    private synchronized boolean isStill(long asked) {
        catchUp();
        return generation == asked;
    }

    private synchronized boolean moveIfStill(long asked, SearchResult result, boolean ownClock) {
        if (!isStill(asked)) {
            return false;
        }
        int plies = turn.game().plies();
        move(result.bestMove().orElse(Move.NULL), ownClock ? result.elapsed() : stopwatch.used());
        return turn.game().plies() > plies;
    }

    /** After a search that failed, the turn goes on with its clock running. */
    private synchronized void searchEnded(long asked) {
        if (isStill(asked)) {
            timedBySearcher = false;
        }
    }

    @Override
    public synchronized State offerDraw(Color side) {
        requireGoingOn();
        if (drawOffer == side.opposite()) {
            return end(Outcome.draw(Termination.AGREEMENT));
        }
        drawOffer = side;
        return snapshot();
    }

    @Override
    public synchronized State acceptDraw(Color side) {
        requireOfferTo(side);
        return end(Outcome.draw(Termination.AGREEMENT));
    }

    @Override
    public synchronized State declineDraw(Color side) {
        requireOfferTo(side);
        drawOffer = null;
        return snapshot();
    }

    @Override
    public synchronized State claimDraw() {
        requireGoingOn();
        return end(claim(turn.game()));
    }

    @Override
    public synchronized State claimDraw(Color side, Move move) {
        requireTurn(side);
        Game after = turn.game().play(move);
        Outcome draw = after.outcome().filter(Outcome::isDraw).orElseGet(() -> claim(after));
        State moved = move(move, stopwatch.used());
        return moved.outcome().isPresent() ? moved : end(draw);
    }

    private static Outcome claim(Game game) {
        return game.claimableDraw()
                .orElseThrow(() -> new IllegalStateException("no draw can be claimed: the position has stood "
                        + game.occurrences() + " of 3 times, and "
                        + game.position().halfmoveClock() / 2 + " of 50 moves have had no capture or pawn move"));
    }

    @Override
    public synchronized State resign(Color side) {
        return adjudicate(Endings.forfeit(turn.game(), side, Termination.RESIGNATION));
    }

    @Override
    public synchronized State adjudicate(Outcome decision) {
        requireGoingOn();
        return end(requireNonNull(decision, "outcome"));
    }

    @Override
    public synchronized State takeBack(int plies) {
        requireGoingOn();
        return goBack(plies, 1);
    }

    @Override
    public synchronized State reopen(int plies) {
        catchUp();
        if (outcome == null) {
            throw new IllegalStateException("the game is not over");
        }
        return goBack(plies, 0);
    }

    private State goBack(int plies, int least) {
        int played = turn.game().plies();
        if (plies < least || plies > played) {
            throw new IllegalArgumentException(
                    played < least
                            ? "there is no move to take back"
                            : "from " + least + " to " + played + " plies can be taken back, not " + plies);
        }
        Turn earlier = turn.back(plies);
        Optional<Outcome> ending = Endings.onTheBoard(earlier.game(), automaticClaims);
        for (Color side : Color.values()) {
            if (ending.isEmpty() && earlier.timeLeft(side).flagFell()) {
                ending = Optional.of(Endings.flagFall(earlier.game(), side));
            }
        }
        if (ending.isPresent()) {
            throw new IllegalStateException("the game would be over there: " + ending.get());
        }
        outcome = null;
        drawOffer = null;
        begin(earlier);
        return snapshot();
    }

    @Override
    public synchronized State setPaused(boolean value) {
        catchUp();
        paused = value;
        return state();
    }

    @Override
    public synchronized State setTimeLeft(Color side, TimeLeft left) {
        requireGoingOn();
        turn = turn.withTimeLeft(requireNonNull(side, "side"), requireNonNull(left, "left"));
        if (side == turn.mover()) {
            stopwatch.set(Duration.ZERO);
        }
        return left.flagFell() ? end(Endings.flagFall(turn.game(), side)) : snapshot();
    }

    private void requireGoingOn() {
        catchUp();
        if (outcome != null) {
            throw new IllegalStateException("the game is over: " + outcome);
        }
    }

    private void requireTurn(Color side) {
        requireGoingOn();
        if (requireNonNull(side, "side") != turn.mover()) {
            throw new IllegalStateException(
                    "it is " + turn.mover().displayName() + "'s turn, not " + side.displayName() + "'s");
        }
    }

    private void requireOfferTo(Color side) {
        requireGoingOn();
        if (drawOffer != side.opposite()) {
            throw new IllegalStateException(
                    "there is no offer of a draw from " + side.opposite().displayName());
        }
    }

    private boolean isRunning() {
        return outcome == null && !paused && !timedBySearcher;
    }

    private void catchUp() {
        stopwatch.advance(isRunning());
        TimeLeft left = turn.timeLeft(turn.mover());
        if (isRunning() && !left.isUnlimited() && stopwatch.used().compareTo(left.available()) >= 0) {
            moversFlagFalls();
        }
    }

    private State moversFlagFalls() {
        TimeLeft left = turn.timeLeft(turn.mover());
        stopwatch.set(left.flagFell() ? Duration.ZERO : left.available());
        return end(Endings.flagFall(turn.game(), turn.mover()));
    }

    private void begin(Turn next) {
        turn = next;
        stopwatch.set(Duration.ZERO);
        timedBySearcher = false;
        generation++;
    }

    private State end(Outcome ending) {
        outcome = ending;
        drawOffer = null;
        generation++;
        return snapshot();
    }

    private GameState snapshot() {
        return new GameState(
                turn,
                stopwatch.used(),
                Optional.ofNullable(outcome),
                Optional.ofNullable(drawOffer),
                paused,
                isRunning(),
                notes);
    }

    @Override
    public String toString() {
        return state().toString();
    }
}
