package io.github.plyglass.shell.command;

import io.github.plyglass.chess.Color;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Runs a session's searches, in the foreground or the background, and prints them as {@code go} does. */
public final class Searches {
    private final Session session;
    private volatile @Nullable Running running;
    private @Nullable SearchResult last;
    private @Nullable Thread warmUp;
    private boolean inBackground;

    private record Running(Search search, SearchPrinter printer, BiConsumer<SearchResult, Reply> then) {}

    Searches(Session session) {
        this.session = session;
    }

    /** Searches the session's game. It waits, unless the search is infinite or was typed by itself at the prompt. */
    public void go(SearchLimits limits, Reply reply) {
        go(limits, reply, (result, finalReply) -> {});
    }

    /**
     * As {@link #go(SearchLimits, Reply)}, with something to do once the result is printed. That runs under the
     * session's lock, perhaps after the command has returned, and must use the reply that it is given.
     */
    public void go(SearchLimits limits, Reply reply, BiConsumer<SearchResult, Reply> then) {
        Running started = start(limits, new SearchPrinter(reply, limits), then);
        if (inBackground || limits.isInfinite()) {
            reply.field("running", true).keepLastResult();
            Thread watcher = new Thread(() -> watch(started), "plyglass-result");
            watcher.setDaemon(true);
            watcher.start();
        } else {
            await(reply);
        }
    }

    /** Searches the session's game, waits and prints nothing but narration. Ctrl-C makes it return early. */
    public SearchResult silently(SearchLimits limits, Reply reply) {
        // The caller counts on a result, so a Ctrl-C that comes before the search must wait for it.
        session.interrupts().defer();
        Running started = start(limits, new SearchPrinter(reply, limits).silent(), (result, finalReply) -> {});
        session.interrupts().onInterrupt(started.search()::stop);
        return conclude(started, reply);
    }

    private Running start(SearchLimits limits, SearchPrinter printer, BiConsumer<SearchResult, Reply> then) {
        Searcher searcher = session.idleSearcher();
        boolean timed = limits.moveTime().isPresent() || limits.timeLeft().isPresent();
        if (timed && limits.clock().nodeRate().isEmpty()) {
            warmUp();
        }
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
                session.report(CommandException.of(e));
            }
        }
    }

    /** Waits for the running search, if there is one, and puts its result into a reply. Ctrl-C stops it. */
    public void await(Reply reply) {
        Running current = running;
        if (current != null) {
            session.interrupts().onInterrupt(current.search()::stop);
            conclude(current, reply);
        }
    }

    private SearchResult conclude(Running current, Reply reply) {
        SearchResult result;
        try {
            result = current.search().await();
        } finally {
            running = null;
        }
        last = result;
        current.printer().printResult(result, reply);
        if (result.limits().timeLeft().isPresent() && result.bestMove().isPresent()) {
            Color side = result.position().sideToMove();
            session.timing().charge(side, result.elapsed());
            current.printer().printTimeLeft(side, session.timing().timeLeft(side), reply);
        }
        current.then().accept(result, reply);
        return result;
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
            Reply reply = session.newReply();
            conclude(current, reply);
            session.publish("go", reply.result());
        }
    }

    /** Stops the running search, if there is one, and prints its result. */
    public void finish() {
        running().ifPresent(Search::stop);
        awaitAndPublish();
    }

    void requireIdle() {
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
    }
}
