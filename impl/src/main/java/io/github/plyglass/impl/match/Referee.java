package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.impl.protocol.client.UnusableEngineException;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.play.EngineException;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.time.Usage;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Plays one game: asks for the moves, charges the clocks and says how it ended. */
final class Referee {
    /** On the wall clock a late move changes nothing, so it is awaited only to tell how late it was. */
    private static final long WAIT_PAST_FLAG = 2 * Micros.SECOND;

    private static final int LONGEST_FAULT = 500;

    private final Scoresheet sheet;
    private final MatchAdjudication adjudication;
    private final Function<Color, PlayerSearcher> searchers;
    private final StuckSearchWatchdog watchdog;
    private final long hangTimeout;

    Referee(
            MatchSettings settings,
            int number,
            Function<Color, PlayerSearcher> searchers,
            StuckSearchWatchdog watchdog,
            Duration hangTimeout) {
        sheet = new Scoresheet(settings, number);
        adjudication = settings.adjudication();
        this.searchers = searchers;
        this.watchdog = watchdog;
        this.hangTimeout = Micros.of(hangTimeout);
    }

    /** Returns how a game has ended, with every draw claimed. */
    static Optional<Outcome> byTheRules(Game game) {
        return game.outcome()
                .or(game::claimableDraw)
                .or(() -> game.plies() < Game.MAX_PLIES
                        ? Optional.empty()
                        : Optional.of(Outcome.draw(Termination.ADJUDICATION)));
    }

    /** Throws {@link StuckSearchWatchdog.Dismissed} if the scheduler has decided the game. */
    PlayedGame play() {
        Optional<PlayedGame> over = ask(Color.WHITE, this::reset).or(() -> ask(Color.BLACK, this::reset));
        while (over.isEmpty()) {
            over = ask(sheet.game().position().sideToMove(), this::move);
        }
        return over.get();
    }

    /** A searcher that cannot be made, or cannot keep its clock, is a fault of the match and loses no game. */
    private Optional<PlayedGame> ask(Color color, BiFunction<Color, Searcher, Optional<PlayedGame>> step) {
        PlayerSearcher seat = searchers.apply(color);
        Searcher searcher = seat.searcher();
        try {
            return step.apply(color, searcher);
        } catch (StuckSearchWatchdog.Dismissed e) {
            throw e;
        } catch (UnsupportedOperationException e) {
            if (sheet.plies().size() < 2 || e instanceof UnusableEngineException) {
                throw new UnsupportedOperationException(seat.naming(e), e);
            }
            return crash(color, e);
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            return crash(color, e);
        }
    }

    private Optional<PlayedGame> crash(Color color, Throwable cause) {
        searchers.apply(color).close();
        if (cause instanceof EngineException failure) {
            Outcome outcome = Outcome.win(color.opposite(), failure.termination());
            boolean resigned = failure.termination().equals(Termination.RESIGNATION);
            return Optional.of(finish(outcome, resigned ? Optional.empty() : oneLine("" + failure.getMessage())));
        }
        return Optional.of(
                cause instanceof IllegalMoveException
                        ? loss(color, Termination.ILLEGAL_MOVE, "made an illegal move: " + cause.getMessage())
                        : loss(color, Termination.ABANDONED, "crashed: " + cause));
    }

    private Optional<PlayedGame> reset(Color color, Searcher searcher) {
        return watchdog.during(hangTimeout, () -> hang(color, hangTimeout), () -> {
            searcher.reset();
            return Optional.empty();
        });
    }

    private Optional<PlayedGame> move(Color color, Searcher searcher) {
        MatchPlayer player = sheet.player(color);
        TimeLeft left = sheet.timeLeft(color);
        Game game = sheet.game();
        SearchLimits limits = limits(color);
        long allowed = Micros.add(Micros.of(left.available()), Micros.of(player.timeMargin()));
        boolean realFlag = !left.isUnlimited() && player.clock().equals(Clock.wall());
        long expected = left.isUnlimited() ? Micros.of(limits.moveTime().orElse(Duration.ZERO)) : allowed;
        long patience = Micros.add(expected, realFlag ? Math.min(hangTimeout, WAIT_PAST_FLAG) : hangTimeout);

        long start = System.nanoTime();
        SearchResult result = watchdog.during(
                patience,
                () -> realFlag
                        ? flagFall(color, "had not moved after " + Micros.format(patience))
                        : hang(color, patience),
                () -> searcher.search(game, limits.withArrival(start)));
        Duration wallTime = Duration.ofNanos(System.nanoTime() - start);
        if (Thread.currentThread().isInterrupted()) {
            return interrupted(color);
        }

        long used = Micros.of(player.clock().elapsed(timedHere(result.usage(), wallTime)));
        if (!left.isUnlimited()) {
            if (used >= allowed) {
                return Optional.of(flagFall(color, "took " + Micros.format(used)));
            }
            used = Math.min(used, Micros.of(left.available()) - 1);
        }
        Move move = result.bestMove().orElse(Move.NULL);
        if (!game.position().isLegal(move)) {
            return Optional.of(loss(color, Termination.ILLEGAL_MOVE, "made an illegal move: " + move));
        }
        sheet.add(move, result.score(), result.depth(), result.usage().nodes(), Micros.toDuration(used));
        return byTheRules(sheet.game())
                .or(() -> adjudication.judge(sheet.game(), sheet.plies()))
                .map(outcome -> finish(outcome, Optional.empty()));
    }

    /** A game thread that was dismissed drops whatever it returns, so this counts only if the searcher did it itself. */
    private Optional<PlayedGame> interrupted(Color color) {
        return Optional.of(loss(color, Termination.ABANDONED, "interrupted the referee's thread"));
    }

    private SearchLimits limits(Color color) {
        SearchLimits limits = sheet.player(color).limits();
        TimeLeft own = sheet.timeLeft(color);
        TimeLeft other = sheet.timeLeft(color.opposite());
        if (own.isUnlimited()) {
            return limits;
        }
        return other.isUnlimited()
                ? limits.withTimeLeft(own)
                : limits.withTimeLeft(own).withOpponentTimeLeft(other);
    }

    /** Nodes and CPU time are taken on trust; wall time need not be. */
    private static Usage timedHere(Usage reported, Duration wallTime) {
        return reported.cpuTime()
                .map(cpuTime -> Usage.of(wallTime, cpuTime, reported.nodes()))
                .orElseGet(() -> Usage.of(wallTime, reported.nodes()));
    }

    private PlayedGame flagFall(Color color, String what) {
        String left = Micros.format(Micros.of(sheet.timeLeft(color).available()));
        Outcome outcome = sheet.game().position().hasMatingMaterial(color.opposite())
                ? Outcome.win(color.opposite(), Termination.TIME_FORFEIT)
                : Outcome.draw(Termination.TIME_FORFEIT);
        return finish(outcome, fault(color, "ran out of time: it had " + left + " and " + what));
    }

    private PlayedGame hang(Color color, long micros) {
        return loss(color, Termination.ABANDONED, "hung: no answer in " + Micros.format(micros));
    }

    private PlayedGame loss(Color color, Termination how, String what) {
        return finish(Outcome.win(color.opposite(), how), fault(color, what));
    }

    private Optional<String> fault(Color color, String what) {
        return oneLine(sheet.player(color) + " " + what);
    }

    private static Optional<String> oneLine(String text) {
        String start = text.substring(0, Math.min(text.length(), LONGEST_FAULT));
        return Optional.of(start.replaceAll("[\\p{Cc}\\p{Cs}]+", " ").strip()).filter(line -> !line.isEmpty());
    }

    private PlayedGame finish(Outcome outcome, Optional<String> fault) {
        return sheet.finish(outcome, fault, LocalDate.now(ZoneOffset.UTC), false);
    }
}
