package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Timing;
import io.github.plyglass.time.Durations;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The engine as the user's opponent. The game lasts while the session's game is the one that it left there. */
final class Opponent {
    private final Session session;
    private final LongSupplier nanoTime;
    private final Deque<UserTurn> earlierTurns = new ArrayDeque<>();
    private volatile @Nullable UserTurn turn;
    private @Nullable Game finished;
    private @Nullable PlayedGame lastGame;
    private LocalDate date = LocalDate.EPOCH;
    private Color user = Color.WHITE;
    private SearchLimits limits = SearchLimits.infinite();

    /** All that a takeback restores, and when the user began to think. */
    private record UserTurn(Game game, TimeLeft white, TimeLeft black, long began) {}

    Opponent(Session session, LongSupplier nanoTime) {
        this.session = session;
        this.nanoTime = nanoTime;
    }

    static Opponent of(Session session) {
        return session.state(Opponent.class, () -> new Opponent(session, System::nanoTime));
    }

    boolean isPlaying() {
        UserTurn current = turn;
        if (current != null && !current.game().equals(session.game())) {
            leave();
        }
        return turn != null;
    }

    void leave() {
        turn = null;
        finished = null;
        earlierTurns.clear();
    }

    Result begin(Color side, Optional<TimeControl> control, SearchLimits engineLimits) {
        if (ending().isPresent()) {
            throw new CommandException("the game is over, " + ending().get() + "; 'new' starts another");
        }
        session.idleSearcher().reset();
        Timing timing = session.timing();
        control.ifPresent(timing::setControl);
        if (timing.timeLeft(Color.WHITE).flagFell()
                || timing.timeLeft(Color.BLACK).flagFell()) {
            timing.restart();
        }
        leave();
        user = side;
        date = LocalDate.now(ZoneId.systemDefault());
        limits = engineLimits;
        GameView.of(session).setFlipped(side == Color.BLACK);
        session.output().line("You play " + side.displayName() + ". Type a move, or hint, takeback or resign.");
        return playOn();
    }

    /** Plays the user's move, and answers it. */
    Result answer(Move move) {
        UserTurn current = Objects.requireNonNull(turn);
        session.searches().finish();
        Duration used = Duration.ofNanos(nanoTime.getAsLong() - current.began());
        earlierTurns.push(current);
        turn = null;
        // A `go` on the user's turn has charged this time already.
        restoreClocksIfSearched(current);
        session.timing().charge(user, used);
        if (session.timing().timeLeft(user).flagFell()) {
            return end(timeForfeit(user));
        }
        session.setGame(session.game().play(move));
        return playOn();
    }

    private void restoreClocksIfSearched(UserTurn current) {
        TimeLeft before = user == Color.WHITE ? current.white() : current.black();
        if (session.timing().timeLeft(user).movesPlayed() > before.movesPlayed()) {
            session.timing().setTimeLeft(user, before);
        }
    }

    /** Lets the engine move if it is its turn. Then the game has ended, or it is the user's turn. */
    private Result playOn() {
        Color engine = user.opposite();
        Result engineMove = Result.none();
        if (ending().isEmpty() && session.position().sideToMove() == engine) {
            SearchResult result = session.searches().silently(engineLimits(engine));
            if (session.timing().timeLeft(engine).flagFell()) {
                return end(timeForfeit(engine));
            }
            Move move = result.bestMove().orElseThrow();
            engineMove = new EngineMove(session.searcher().name(), session.position(), move);
            session.setGame(session.game().play(move));
        }
        return engineMove.and(ending().map(this::end).orElseGet(this::awaitUser));
    }

    private SearchLimits engineLimits(Color engine) {
        Timing timing = session.timing();
        SearchLimits timed = timing.hasControl() ? timing.budget(limits, engine) : limits;
        return timing.apply(timed.isInfinite() ? LimitsReader.withUsualLimit(session, timed) : timed);
    }

    private Optional<Outcome> ending() {
        return session.game().outcome().or(session.game()::claimableDraw);
    }

    private Outcome timeForfeit(Color loser) {
        return session.position().hasMatingMaterial(loser.opposite())
                ? Outcome.win(loser.opposite(), Termination.TIME_FORFEIT)
                : Outcome.draw(Termination.TIME_FORFEIT);
    }

    private Result awaitUser() {
        Timing timing = session.timing();
        TimeLeft white = timing.timeLeft(Color.WHITE);
        TimeLeft black = timing.timeLeft(Color.BLACK);
        record(Optional.empty());
        turn = new UserTurn(session.game(), white, black, nanoTime.getAsLong());
        return GameView.changed(session)
                .and(timing.hasControl() ? Result.of("White " + white + "   Black " + black) : Result.none());
    }

    private Result end(Outcome outcome) {
        turn = null;
        finished = session.game();
        record(Optional.of(outcome));
        String verdict = outcome.winner()
                .map(winner -> winner == user ? "You win" : "You lose")
                .orElse("Draw");
        return GameView.boardIfInteractive(session)
                .and(Result.ofText(page -> page.line(Style.BOLD, verdict + ": " + outcome)))
                .and(GameView.fields(session.game()))
                .and(Result.ofFields("result", outcome.result(), "ending", outcome.termination()));
    }

    private void record(Optional<Outcome> outcome) {
        String engine = Text.printable(session.searcher().name()) + Strength.nameSuffix(session);
        lastGame = new PlayedGame(session.game(), user, engine, session.timing().control(), date, outcome);
    }

    Optional<PlayedGame> lastGame() {
        return Optional.ofNullable(lastGame);
    }

    Result takeBack() {
        if (!isPlaying() && !Objects.equals(session.game(), finished)) {
            throw new CommandException("no game against the engine is on; 'undo' takes back a move");
        } else if (earlierTurns.isEmpty()) {
            throw new CommandException("you have no move to take back");
        }
        UserTurn earlier = earlierTurns.pop();
        finished = null;
        session.setGame(earlier.game());
        session.timing().setTimeLeft(Color.WHITE, earlier.white());
        session.timing().setTimeLeft(Color.BLACK, earlier.black());
        return awaitUser();
    }

    Result resign() {
        if (!isPlaying()) {
            throw new CommandException("no game against the engine is on; 'play' starts one");
        }
        return end(Outcome.win(user.opposite(), Termination.RESIGNATION));
    }

    String clocks() {
        UserTurn current = turn;
        if (current == null || current.white().isUnlimited() || !current.game().equals(session.game())) {
            return "";
        }
        boolean white = current.game().position().sideToMove() == Color.WHITE;
        Duration thinking = Duration.ofNanos(nanoTime.getAsLong() - current.began());
        Duration left = (white ? current.white() : current.black()).available().minus(thinking);
        Duration engine = (white ? current.black() : current.white()).available();
        return (left.isNegative() ? "your flag has fallen" : "you " + reading(left)) + ", engine " + reading(engine);
    }

    private static String reading(Duration time) {
        return Durations.clock(Duration.ofSeconds(time.toSeconds()));
    }

    private record EngineMove(String engine, Position before, Move move) implements Result {
        @Override
        public void text(Page page) {
            page.line(Text.printable(engine) + " plays " + page.styled(Style.BOLD, before.sanLine(List.of(move))));
        }

        @Override
        public void fields(Fields fields) {
            fields.put("reply", move);
        }
    }
}
