package io.github.plyglass.shell.command;

import io.github.plyglass.chess.Color;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeLeft;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a session's searches, in the foreground or the background, and prints them as {@code go} does. */
public final class Searches {
    private final Session session;
    private volatile @Nullable Running running;
    private volatile @Nullable PausedSearch paused;
    private @Nullable SearchResult last;
    private @Nullable Thread warmUp;
    private boolean hasWarmedRatings;
    private boolean inBackground;
    private List<String> toldTableProblems = List.of();

    private record Running(Search search, SearchPrinter printer, Function<SearchResult, Result> then) {}

    /** What {@code go} gives when it leaves the search running. */
    private record StillRunning() implements Result {
        @Override
        public void text(Page page) {}

        @Override
        public void fields(Fields fields) {
            fields.put("running", true);
        }

        @Override
        public boolean keepsLastResult() {
            return true;
        }
    }

    Searches(Session session) {
        this.session = session;
    }

    /** Searches the session's game. It waits, unless the search is infinite or was typed by itself at the prompt. */
    public Result go(SearchLimits limits) {
        return go(limits, result -> Result.none());
    }

    /**
     * As {@link #go(SearchLimits)}, with something to do when the search ends. That runs under the session's lock,
     * perhaps after the command has returned, and its result follows the search's own.
     */
    public Result go(SearchLimits limits, Function<SearchResult, Result> then) {
        Running started = start(limits, false, then);
        if (!inBackground && !limits.isInfinite()) {
            return await();
        }
        Thread watcher = new Thread(() -> watch(started), "plyglass-result");
        watcher.setDaemon(true);
        watcher.start();
        return new StillRunning();
    }

    /** Searches the session's game, waits and prints nothing but narration. Ctrl-C makes it return early. */
    public SearchResult silently(SearchLimits limits) {
        // The caller counts on a result, so a Ctrl-C that comes before the search must wait for it.
        session.interrupts().defer();
        Running started = start(limits, true, result -> Result.none());
        session.interrupts().onInterrupt(started.search()::stop);
        return collect(started);
    }

    private Running start(SearchLimits limits, boolean silent, Function<SearchResult, Result> then) {
        Searcher searcher = session.idleSearcher();
        boolean timed = limits.moveTime().isPresent() || limits.timeLeft().isPresent();
        boolean needsWarmUp = timed && limits.clock().nodeRate().isEmpty();
        if (needsWarmUp) {
            beginWarmUp();
        }
        Output output = session.output();
        output.prepare();
        if (needsWarmUp) {
            warmUp();
        }
        SearchPrinter printer = new SearchPrinter(output, silent);
        Running started = new Running(searcher.start(session.game(), limits, printer), printer, then);
        running = started;
        return started;
    }

    @SuppressWarnings("ReferenceEquality") // it asks whether this very search is still unreported
    private void watch(Running watched) {
        watched.search().future().handle((result, failure) -> true).join();
        synchronized (session) {
            try {
                if (running == watched) {
                    publish();
                }
            } catch (RuntimeException | OutOfMemoryError e) {
                session.output().report(CommandException.of(e));
            }
        }
    }

    /** Waits for the running search, if there is one, and returns its result. Ctrl-C stops it. */
    public Result await() {
        Running current = running;
        if (current == null) {
            return Result.none();
        }
        session.interrupts().onInterrupt(current.search()::stop);
        return conclude(current);
    }

    /** Waits for a search, and charges its time to the side that moves. */
    private SearchResult collect(Running current) {
        SearchResult result;
        try {
            result = current.search().await();
        } finally {
            running = null;
        }
        keep(result);
        return result;
    }

    private void keep(SearchResult result) {
        last = result;
        session.searcher().tablebase().ifPresent(tables -> warnOfProblems(tables, toldTableProblems));
        if (isCharged(result)) {
            session.timing().charge(result.position().sideToMove(), result.elapsed());
        }
    }

    /** Warns of the tables' files and folders that could not be used. A search later warns only of those that it finds. */
    public void warnOfProblems(Tablebase tables) {
        warnOfProblems(tables, List.of());
    }

    private void warnOfProblems(Tablebase tables, List<String> known) {
        toldTableProblems = tables.problems();
        TablebaseText.warn(
                toldTableProblems.stream()
                        .filter(problem -> !known.contains(problem))
                        .toList(),
                session.output());
    }

    /** Charges a search that ran elsewhere, makes it the last one, and returns what {@code go} would. */
    public Result conclude(SearchResult result) {
        keep(result);
        return new SearchReport(result).and(timeLeft(result));
    }

    /** Sets a search that keeps the searcher. Once it is no longer paused, it is closed when the searcher is needed. */
    public void setPaused(PausedSearch search) {
        paused = search;
    }

    /** Returns the search that is paused now. Any thread may ask. */
    public Optional<PausedSearch> paused() {
        return Optional.ofNullable(paused).filter(search -> search.status().isPresent());
    }

    private static boolean isCharged(SearchResult result) {
        return result.limits().timeLeft().isPresent() && result.bestMove().isPresent();
    }

    private Result conclude(Running current) {
        SearchResult result = collect(current);
        Result report = new SearchReport(result)
                .and(current.printer().lateChange(result))
                .and(timeLeft(result));
        try {
            return report.and(current.then().apply(result));
        } catch (RuntimeException e) {
            throw CommandException.of(e).after(report);
        }
    }

    private Result timeLeft(SearchResult result) {
        Color side = result.position().sideToMove();
        TimeLeft left = session.timing().timeLeft(side);
        return isCharged(result) && !left.isUnlimited()
                ? Result.of(side.displayName() + " has " + left, "left", left.remaining(), "flag", left.flagFell())
                : Result.none();
    }

    /** Waits for the running search, if there is one, and prints its result as that of {@code go}. */
    public void awaitAndPublish() {
        synchronized (session) {
            publish();
        }
    }

    private void publish() {
        Running current = running;
        if (current != null) {
            try {
                session.output().publish("go", conclude(current));
            } catch (CommandException e) {
                e.takeResult().ifPresent(report -> session.output().publish("go", report));
                throw e;
            }
        }
    }

    /** Stops the running search, if there is one, and prints its result. */
    public void finish() {
        running().ifPresent(Search::stop);
        awaitAndPublish();
    }

    void requireIdle() {
        if (paused().isPresent()) {
            throw new CommandException("a search is paused in the debugger; 'stop' it or 'continue' first");
        }
        Optional.ofNullable(paused).ifPresent(PausedSearch::close);
        Running current = running;
        if (current != null && !current.search().isDone()) {
            throw new CommandException("a search is running; 'stop' it or 'wait' for it first");
        }
        publish();
    }

    /** Returns the search whose result is still to be printed. Any thread may ask. */
    public Optional<Search> running() {
        Running current = running;
        return current == null ? Optional.empty() : Optional.of(current.search());
    }

    /** Tells whether the running search keeps its findings to itself, as an opponent does. Any thread may ask. */
    public boolean isSilent() {
        Running current = running;
        return current != null && current.printer().isSilent();
    }

    /** Returns the result of the last search that ended. */
    public Optional<SearchResult> last() {
        return Optional.ofNullable(last);
    }

    /** Says whether {@link #go} returns at once. */
    public void setInBackground(boolean value) {
        inBackground = value;
    }

    /** Begins to compile the search on a searcher of its own, so that the session's stays free. */
    public Thread beginWarmUp() {
        if (warmUp == null) {
            warmUp = new Thread(
                    () -> {
                        try (Searcher scratch =
                                Searcher.builder().hashMegabytes(1).build()) {
                            scratch.warmUp();
                        }
                    },
                    "plyglass-warm-up");
            warmUp.setDaemon(true);
            warmUp.start();
        }
        return warmUp;
    }

    /** Returns when the search is compiled. Call it before anything that is timed. */
    public void warmUp() {
        try {
            beginWarmUp().join();
        } catch (InterruptedException e) {
            throw CommandException.interrupted();
        }
        // Ratings have a search of their own, which most sessions never need.
        if (!hasWarmedRatings && session.searcher().handicap().isPresent()) {
            hasWarmedRatings = true;
            try (Searcher scratch = Searcher.builder()
                    .hashMegabytes(1)
                    .rating(Searcher.MAX_RATING, 0)
                    .build()) {
                scratch.warmUp();
            }
        }
    }
}
