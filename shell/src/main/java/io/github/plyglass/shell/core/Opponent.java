package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.play.HostedGame.State;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Timing;
import io.github.plyglass.time.TimeControl;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The engine as the user's opponent in a hosted game. The game's clocks run only while it is the user's turn and the game
 * is on the board. The engine is charged what its search took on the session's clock.
 */
final class Opponent {
    private final Session session;
    private final LongSupplier nanoTime;
    private final SessionClocks sessionClocks;
    private volatile @Nullable Pairing pairing;
    private volatile boolean awaitsUser;
    private @Nullable PlayedGame lastGame;

    /** The latest game and how it is played. Moves before the first ply were on the board already. */
    private record Pairing(HostedGame hosted, Color user, SearchLimits limits, int firstPly) {}

    Opponent(Session session, LongSupplier nanoTime) {
        this.session = session;
        this.nanoTime = nanoTime;
        sessionClocks = new SessionClocks(session.timing());
        session.afterEachCommand(this::followSession);
    }

    static Opponent of(Session session) {
        return session.state(Opponent.class, () -> new Opponent(session, System::nanoTime));
    }

    private Pairing pairing() {
        return Objects.requireNonNull(pairing);
    }

    private HostedGame hosted() {
        return pairing().hosted();
    }

    private boolean isOnBoard() {
        return pairing != null && hosted().state().game().equals(session.game());
    }

    /** Other commands may have changed the board or the clocks. */
    private void followSession() {
        if (awaitsUser) {
            hosted().setPaused(true);
            if (isOnBoard()) {
                sessionClocks.copyChangesTo(hosted());
                hosted().setPaused(false);
            }
        }
    }

    /** Tells whether a move would be answered. If the board shows another game by now, this one is left. */
    boolean isPlaying() {
        if (awaitsUser && !isOnBoard()) {
            leave();
        }
        return awaitsUser;
    }

    void leave() {
        if (awaitsUser) {
            State state = hosted().setPaused(true);
            awaitsUser = false;
            if (isOnBoard()) {
                record(state);
            }
        }
    }

    Result begin(PlayOptions options) {
        HostedGame hosted = build(HostedGame.builder(session.game()));
        hosted.state().outcome().ifPresent(outcome -> {
            throw new CommandException("the game is over, " + outcome + "; 'new' starts another");
        });
        Timing timing = session.timing();
        TimeControl control = options.control().orElse(timing.control());
        if (control.start().flagFell()) {
            throw new CommandException("the control " + control + " leaves no time for the first move");
        }
        options.applyStrength(session);
        if (options.control().isPresent()
                || timing.timeLeft(Color.WHITE).flagFell()
                || timing.timeLeft(Color.BLACK).flagFell()) {
            timing.setControl(control);
        }
        for (Color side : Color.values()) {
            hosted.setTimeLeft(side, timing.timeLeft(side));
        }
        Color user = options.side().orElse(session.position().sideToMove());
        return sitDown(
                new Pairing(hosted, user, options.limits(), session.game().plies()));
    }

    /** Goes on with a saved game. Once nothing can refuse it, the listener is told, before the engine may move. */
    Result resume(PgnGame saved, PlayOptions options, Consumer<State> accepted) {
        HostedGame.Builder builder = HostedGame.builder(saved);
        options.control().ifPresent(builder::control);
        HostedGame hosted = build(builder);
        State state = hosted.state();
        state.outcome().ifPresent(outcome -> {
            throw new CommandException("that game is over, " + outcome + "; 'load' shows it");
        });
        options.applyStrength(session);
        accepted.accept(state);
        Color user = options.side().orElse(state.game().position().sideToMove());
        return sitDown(new Pairing(hosted, user, options.limits(), 0));
    }

    /** Goes back to the game that was left. */
    Result resume() {
        if (pairing == null || hosted().state().outcome().isPresent()) {
            throw new CommandException("no game against the engine is unfinished; 'resume FILE' opens a saved one");
        }
        return sitDown(pairing());
    }

    private HostedGame build(HostedGame.Builder builder) {
        return builder.timeSource(nanoTime).paused(true).automaticClaims(true).build();
    }

    private Result sitDown(Pairing next) {
        session.idleSearcher().reset();
        awaitsUser = false;
        pairing = next;
        GameView.of(session).setFlipped(next.user() == Color.BLACK);
        session.output().show(PlayReports.greeting(session.searcher(), next.user())::text);
        return playOn(hosted().setPaused(true)).and(PlayReports.strength(session.searcher()));
    }

    /** Plays the user's move, and answers it. */
    Result answer(Move move) {
        return onUsersTurn(() -> {
            session.searches().finish();
            return playOn(hosted().play(pairing().user(), move));
        });
    }

    Result resign() {
        return onUsersTurn(() -> show(hosted().resign(pairing().user())));
    }

    Result offerDraw() {
        return onUsersTurn(() -> {
            Color engine = pairing().user().opposite();
            State state = hosted().offerDraw(pairing().user());
            if (state.outcome().isEmpty()) {
                state = DrawPolicy.accepts(state.game(), engine)
                        ? hosted().acceptDraw(engine)
                        : hosted().declineDraw(engine);
            }
            boolean accepted = state.outcome().isPresent();
            return PlayReports.drawAnswer(session.searcher(), accepted)
                    .and(accepted ? show(state) : GameView.fields(state.game()));
        });
    }

    /** Stops the clocks and does what the user asks, unless a flag has fallen. */
    private Result onUsersTurn(Supplier<Result> action) {
        if (!isPlaying()) {
            throw new CommandException("no game against the engine is on; 'play' starts one");
        }
        State state = hosted().setPaused(true);
        return state.outcome().isPresent() ? show(state) : action.get();
    }

    /** Lets the engine move if it is its turn. Then the game has ended, or it is the user's turn. */
    private Result playOn(State state) {
        Color engine = pairing().user().opposite();
        if (state.outcome().isPresent() || state.game().position().sideToMove() != engine) {
            return show(state);
        }
        awaitsUser = false;
        putOnBoard(state);
        SearchResult result = session.searches().silently(engineLimits(state));
        Move move = result.bestMove().orElseThrow();
        State after = hosted().play(engine, move, result.elapsed());
        boolean inTime = after.game().plies() > state.game().plies();
        return (inTime ? PlayReports.engineMove(session.searcher(), result.position(), move) : Result.none())
                .and(show(after));
    }

    private SearchLimits engineLimits(State state) {
        Timing timing = session.timing();
        SearchLimits limits = state.limits(timing.apply(pairing().limits()));
        if (limits.timeLeft().isPresent()) {
            return timing.overhead().map(limits::withMoveOverhead).orElse(limits);
        }
        return limits.isInfinite() ? LimitsReader.withUsualLimit(session, limits) : limits;
    }

    private void putOnBoard(State state) {
        session.setGame(state.game());
        sessionClocks.show(state);
        record(state);
    }

    /** Shows the result, or the user's turn. The user's clock starts when the command has ended. */
    private Result show(State state) {
        putOnBoard(state);
        Optional<Outcome> outcome = state.outcome();
        awaitsUser = outcome.isEmpty();
        return outcome.map(
                        ending -> PlayReports.ending(session, ending, pairing().user()))
                .orElseGet(() -> GameView.changed(session).and(PlayReports.clocks(state)));
    }

    private void record(State state) {
        Color user = pairing().user();
        String engine = session.searcher().name() + Strength.nameSuffix(session);
        lastGame = new PlayedGame(
                state,
                user,
                engine,
                PlayOptions.spell(user, session.searcher(), pairing().limits()));
    }

    /** Returns the latest game. While it is being played, that has the clocks as they are now. */
    Optional<PlayedGame> lastGame() {
        if (awaitsUser && isOnBoard()) {
            record(hosted().state());
        }
        return Optional.ofNullable(lastGame);
    }

    Result takeBack() {
        if (!isPlaying() && !(isOnBoard() && hosted().state().outcome().isPresent())) {
            throw new CommandException("no game against the engine is on; 'undo' takes back a move");
        }
        State state = hosted().setPaused(true);
        Game game = state.game();
        Color user = pairing().user();
        int plies =
                game.position().sideToMove() != user ? 1 : state.timeLeft(user).flagFell() ? 0 : 2;
        if (game.plies() - plies < pairing().firstPly()) {
            throw new CommandException("you have no move to take back");
        }
        State earlier = state.outcome().isPresent() ? hosted().reopen(plies) : hosted().takeBack(plies);
        return PlayReports.takeback(earlier.game(), game).and(show(earlier));
    }

    /** Returns the status line. Any thread may ask. */
    String clocks() {
        Pairing current = pairing;
        if (current == null || !awaitsUser) {
            return "";
        }
        State state = current.hosted().state();
        return state.game().equals(session.game()) ? PlayReports.status(state, current.user()) : "";
    }
}
