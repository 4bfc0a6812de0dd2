package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.play.HostedGame.State;
import io.github.plyglass.play.PlayerHabits;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Timing;
import io.github.plyglass.shell.game.OpenGame;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The engine as the user's opponent in a hosted game. The game's clocks run only while it is the user's turn and the game
 * is on the board. The engine is charged what its search took on the session's clock.
 */
public final class Opponent {
    private final Session session;
    private final LongSupplier nanoTime;
    private final Waiting waiting;
    private final Strength strength = new Strength();
    private final SessionClocks sessionClocks;
    private volatile @Nullable Pairing pairing;
    private volatile boolean awaitsUser;
    private volatile boolean isThinking;

    /** The node of the open game at which the hosted game stands. */
    private volatile @Nullable PgnNode node;

    private int pliesAtNode;

    /** The latest game and how it is played. Moves before the first ply were on the board already. */
    private record Pairing(OpenGame open, HostedGame hosted, Color user, SearchLimits limits, int firstPly) {}

    /** Lets time pass, unless Ctrl-C cuts it short. */
    @FunctionalInterface
    public interface Waiting {
        void await(CountDownLatch ctrlC, Duration time) throws InterruptedException;
    }

    public Opponent(Session session) {
        this(session, System::nanoTime, (ctrlC, time) -> ctrlC.await(time.toNanos(), TimeUnit.NANOSECONDS));
    }

    public Opponent(Session session, LongSupplier nanoTime, Waiting waiting) {
        this.waiting = waiting;
        this.session = session;
        this.nanoTime = nanoTime;
        sessionClocks = new SessionClocks(session.timing());
        session.runner().afterEachCommand(this::followSession);
    }

    Strength strength() {
        return strength;
    }

    private Pairing pairing() {
        return Objects.requireNonNull(pairing);
    }

    private HostedGame hosted() {
        return pairing().hosted();
    }

    private boolean isOnBoard() {
        return pairing != null
                && pairing().open().equals(session.openGame())
                && session.openGame().node().equals(node);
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
            hosted().setPaused(true);
            awaitsUser = false;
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
        options.applyStrength(strength, session);
        if (options.control().isPresent()
                || timing.timeLeft(Color.WHITE).flagFell()
                || timing.timeLeft(Color.BLACK).flagFell()) {
            timing.setControl(control);
        }
        for (Color side : Color.values()) {
            hosted.setTimeLeft(side, timing.timeLeft(side));
        }
        Color user = options.side().orElse(session.position().sideToMove());
        OpenGame open = session.openGame();
        PgnGame tags = open.tree();
        if (!open.isForStudy()) {
            if (!OpenGame.knows(tags, "Date")) {
                tags.setTag("Date", hosted.state().toPgn().tag("Date").orElseThrow());
            }
            if (isUser(tags, user.opposite())) {
                tags.removeTag("White").removeTag("Black").removeTag(user.displayName() + "Elo");
            }
        }
        node = open.node();
        return sitDown(
                new Pairing(open, hosted, user, options.limits(), session.game().plies()));
    }

    /** Goes on with a saved game. The arguments are options of {@code play}. */
    public Result resume(OpenGame saved, Arguments arguments) {
        PgnGame pgn = saved.tree();
        PlayOptions options = PlayOptions.savedIn(session, pgn).read(session, arguments);
        HostedGame.Builder builder = HostedGame.builder(pgn);
        options.control().ifPresent(builder::control);
        HostedGame hosted = build(builder);
        State state = hosted.state();
        state.outcome().ifPresent(outcome -> {
            throw new CommandException("that game is over, " + outcome + "; 'load' shows it");
        });
        options.applyStrength(strength, session);
        session.output()
                .line("Resuming " + pgn.tag("White").orElse("?") + " - "
                        + pgn.tag("Black").orElse("?")
                        + (pgn.end().ply() == 0 ? " at its start" : " after " + pgn.end()));
        Color user = options.side().orElse(state.game().position().sideToMove());
        node = pgn.end();
        return sitDown(new Pairing(saved, hosted, user, options.limits(), 0));
    }

    /** Goes back to the game that was left. */
    public Result resume() {
        if (pairing == null || hosted().state().outcome().isPresent()) {
            throw new CommandException("no game against the engine is unfinished; 'resume FILE' opens a saved one");
        } else if (!pairing().open().contains(Objects.requireNonNull(node))) {
            throw new CommandException("the moves of that game have been deleted; 'play' goes on from the board");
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
        pliesAtNode = next.hosted().state().game().plies();
        session.view().setFlipped(next.user() == Color.BLACK);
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
                state = habits().acceptsDraw(state.game(), engine)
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
        session.view().showChange();
        if (behavesAsPerson() && beganLevel() && habits().resigns(state.game())) {
            return Result.of(session.searcher().name() + " resigns.").and(show(hosted().resign(engine)));
        }
        SearchResult result = session.searches().silently(engineLimits(state));
        Move move = result.bestMove().orElseThrow();
        Duration elapsed = behavesAsPerson() ? takeTime(state, move, result.elapsed()) : result.elapsed();
        State paused = hosted().state();
        State after = paused.outcome().isPresent() ? paused : hosted().play(engine, move, elapsed);
        boolean inTime = after.game().plies() > state.game().plies();
        return (inTime ? PlayReports.engineMove(session.searcher(), result.position(), move) : Result.none())
                .and(show(after));
    }

    /** A script must not wait, and a limit or another way of measuring time shows that the user does not want to. */
    private boolean behavesAsPerson() {
        return session.isAtPrompt()
                && Strength.rating(session).isPresent()
                && pairing().limits().isInfinite()
                && session.timing().clock().equals(Clock.wall());
    }

    /** One who sets up a won position wants to practise winning it. */
    private boolean beganLevel() {
        Position start = hosted().state().game().positions().get(pairing().firstPly());
        return Math.abs(start.material(Color.WHITE) - start.material(Color.BLACK)) <= PieceType.PAWN.value();
    }

    private PlayerHabits habits() {
        return PlayerHabits.of(
                Strength.rating(session).orElse(Searcher.MAX_RATING),
                session.searcher().handicap().map(Handicap::seed).orElse(0L));
    }

    /** Waits, with the engine's clock running, until a person would have moved. Returns the time for the whole move. */
    private Duration takeTime(State state, Move move, Duration searched) {
        TimeLeft left = state.timeLeft(state.game().position().sideToMove());
        Duration wanted = habits().thinkingTime(state.game(), move, left).minus(searched);
        CountDownLatch ctrlC = new CountDownLatch(1);
        session.interrupts().onInterrupt(ctrlC::countDown);
        long start = nanoTime.getAsLong();
        hosted().setPaused(false);
        isThinking = true;
        try {
            waiting.await(ctrlC, wanted);
        } catch (InterruptedException e) {
            // It moves at once, as after Ctrl-C.
        } finally {
            isThinking = false;
            hosted().setPaused(true);
        }
        return searched.plusNanos(nanoTime.getAsLong() - start);
    }

    /** Tells whether a flag has fallen and that has not been said yet. Any thread may ask. */
    public boolean hasFlagFallen() {
        return awaitsUser && hosted().state().outcome().isPresent();
    }

    /** Ends the game and returns its result, if the user's flag has fallen. */
    public Optional<Result> announceFlagFall() {
        return isPlaying() && hasFlagFallen()
                ? Optional.of(PlayReports.flagFall().and(show(hosted().setPaused(true))))
                : Optional.empty();
    }

    /** Returns what a side's clock shows, while a timed game is on the board. Any thread may ask. */
    public Optional<String> clock(Color side) {
        return Optional.ofNullable(pairing)
                .filter(any -> isOnBoard())
                .map(current -> current.hosted().state())
                .filter(PlayReports::isTimed)
                .map(state -> PlayReports.reading(state.timeLeft(side)));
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
        OpenGame open = pairing().open();
        PgnNode end = Objects.requireNonNull(node);
        // Each change is a move or a takeback. A game that began after a null move has fewer plies than its node.
        int gained = state.game().plies() - pliesAtNode;
        for (int i = gained; i < 0; i++) {
            end = end.parent().orElseThrow();
        }
        end = gained > 0 ? end.play(state.game().lastMove().orElseThrow()) : end;
        node = end;
        pliesAtNode = state.game().plies();
        session.open(open);
        open.follow(hosted(), end);
        sessionClocks.show(state);
        if (!open.isForStudy()) {
            namePlayers(open.tree());
        }
    }

    /** A resumed game that names other players keeps their names. */
    private void namePlayers(PgnGame game) {
        Color user = pairing().user();
        game.setTag(
                PlayOptions.TAG,
                PlayOptions.spell(user, session.searcher(), pairing().limits()));
        if (!OpenGame.knows(game, user.displayName()) && !OpenGame.knows(game, "Event")) {
            game.setTag("Event", "Casual game").setTag("Round", "-");
        }
        if (isUser(game, user) || !(OpenGame.knows(game, "White") || OpenGame.knows(game, "Black"))) {
            String engine = user.opposite().displayName();
            game.setTag(user.displayName(), PlayOptions.USER)
                    .setTag(engine, session.searcher().name() + Strength.nameSuffix(session));
            Strength.rating(session)
                    .ifPresentOrElse(
                            rating -> game.setTag(engine + "Elo", Integer.toString(rating)),
                            () -> game.removeTag(engine + "Elo"));
        }
    }

    private static boolean isUser(PgnGame game, Color side) {
        return game.tag(side.displayName()).equals(Optional.of(PlayOptions.USER));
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
    public String clocks() {
        Pairing current = pairing;
        if (current == null || !(awaitsUser || isThinking)) {
            return "";
        }
        return isOnBoard() ? PlayReports.status(current.hosted().state(), current.user()) : "";
    }
}
