package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.impl.hosted.Endings;
import io.github.plyglass.impl.protocol.client.UnusableEngineException;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.play.EngineException;
import io.github.plyglass.play.HostedGame;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Plays one game: asks the searchers for their moves, times them, and rules on their faults. */
final class Referee {
    /** On the wall clock a late move changes nothing, so it is awaited only to tell how late it was. */
    private static final long WAIT_PAST_FLAG = 2 * Micros.SECOND;

    private static final int LONGEST_FAULT = 500;

    private final MatchSettings settings;
    private final int number;
    private final HostedGame hosted;
    private final List<PlayedPly> plies = new ArrayList<>();
    private final Function<Color, PlayerSearcher> searchers;
    private final StuckSearchWatchdog watchdog;
    private final long hangTimeout;

    Referee(
            MatchSettings settings,
            int number,
            Function<Color, PlayerSearcher> searchers,
            StuckSearchWatchdog watchdog,
            Duration hangTimeout) {
        this.settings = settings;
        this.number = number;
        hosted = settings.host(number);
        this.searchers = searchers;
        this.watchdog = watchdog;
        this.hangTimeout = Micros.of(hangTimeout);
    }

    /** Throws {@link StuckSearchWatchdog.Dismissed} if the scheduler has decided the game. */
    PlayedGame play() {
        Optional<PlayedGame> over = ask(Color.WHITE, this::reset).or(() -> ask(Color.BLACK, this::reset));
        while (over.isEmpty()) {
            over = ask(hosted.state().game().position().sideToMove(), this::move);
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
            if (plies.size() < 2 || e instanceof UnusableEngineException) {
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
            Outcome outcome = Endings.forfeit(hosted.state().game(), color, failure.termination());
            boolean resigned = failure.termination().equals(Termination.RESIGNATION);
            return Optional.of(finish(
                    hosted.adjudicate(outcome), resigned ? Optional.empty() : oneLine("" + failure.getMessage())));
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
        MatchPlayer player = settings.player(number, color);
        HostedGame.State state = hosted.state();
        TimeLeft left = state.timeLeft(color);
        Game game = state.game();
        SearchLimits limits = state.limits(player.limits());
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
        plies.add(PlayedPly.play(
                hosted, move, result.score(), result.depth(), result.usage().nodes(), Micros.toDuration(used)));
        HostedGame.State after = hosted.state();
        Optional<HostedGame.State> over = after.outcome().isPresent()
                ? Optional.of(after)
                : settings.adjudication().judge(after.game(), plies).map(hosted::adjudicate);
        return over.map(last -> finish(last, Optional.empty()));
    }

    /** A game thread that was dismissed drops whatever it returns, so this counts only if the searcher did it itself. */
    private Optional<PlayedGame> interrupted(Color color) {
        return Optional.of(loss(color, Termination.ABANDONED, "interrupted the referee's thread"));
    }

    /** Nodes and CPU time are taken on trust; wall time need not be. */
    private static Usage timedHere(Usage reported, Duration wallTime) {
        return reported.cpuTime()
                .map(cpuTime -> Usage.of(wallTime, cpuTime, reported.nodes()))
                .orElseGet(() -> Usage.of(wallTime, reported.nodes()));
    }

    private PlayedGame flagFall(Color color, String what) {
        TimeLeft left = hosted.state().timeLeft(color);
        String had = Micros.format(Micros.of(left.available()));
        return finish(
                hosted.setTimeLeft(color, left.charge(left.available())),
                fault(color, "ran out of time: it had " + had + " and " + what));
    }

    private PlayedGame hang(Color color, long micros) {
        return loss(color, Termination.ABANDONED, "hung: no answer in " + Micros.format(micros));
    }

    private PlayedGame loss(Color color, Termination how, String what) {
        return finish(hosted.adjudicate(Endings.forfeit(hosted.state().game(), color, how)), fault(color, what));
    }

    private Optional<String> fault(Color color, String what) {
        return oneLine(settings.player(number, color) + " " + what);
    }

    private static Optional<String> oneLine(String text) {
        String start = text.substring(0, Math.min(text.length(), LONGEST_FAULT));
        return Optional.of(start.replaceAll("[\\p{Cc}\\p{Cs}]+", " ").strip()).filter(line -> !line.isEmpty());
    }

    private PlayedGame finish(HostedGame.State last, Optional<String> fault) {
        Outcome outcome = last.outcome().orElseThrow();
        LocalDate date = LocalDate.now(ZoneOffset.UTC);
        return new PlayedGame(settings, number, last.game(), List.copyOf(plies), outcome, fault, date, false);
    }
}
