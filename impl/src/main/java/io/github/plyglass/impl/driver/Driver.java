package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Game;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.TimeManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Makes a searcher of an algorithm: one search at a time, on the caller's thread or its own, until it is closed. */
public final class Driver implements Searcher {
    private static final String TIME_MANAGER = "Time Manager";

    private final SearchAlgorithm algorithm;
    private final @Nullable String name;
    private final ThreadPool threads;
    private final OpeningBook book;

    // A warm-up or a change of option holds the lock throughout, so a search that is started meanwhile waits for it.
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition idle = lock.newCondition();
    private volatile TimeManager manager;
    private volatile @Nullable SearchRun current;
    private boolean closed;
    private boolean closesAfterSearch;
    private boolean disposed;

    public Driver(
            SearchAlgorithm algorithm,
            @Nullable String name,
            TimeManager manager,
            OpeningBook book,
            @Nullable ThreadFactory threadFactory) {
        this.algorithm = Objects.requireNonNull(algorithm, "algorithm");
        this.name = name;
        this.manager = Objects.requireNonNull(manager, "manager");
        this.book = book;
        this.threads = new ThreadPool(threadFactory);
        // Loading the CPU timer takes tens of milliseconds, which the first search should not pay.
        ThreadCpu.isAvailable();
    }

    @Override
    public SearchResult search(Game game, SearchLimits limits, SearchListener listener) {
        if (limits.isPonder()) {
            throw new IllegalArgumentException("a pondering search needs a handle for the ponder hit: use start");
        }
        return execute(claim(game, limits, listener));
    }

    @Override
    public Search start(Game game, SearchLimits limits, SearchListener listener) {
        lock.lock();
        try {
            SearchRun run = claim(game, limits, listener);
            BackgroundSearch search = new BackgroundSearch(run);
            try {
                threads.execute(() -> search.complete(failureOf(run)));
            } catch (RuntimeException | Error e) {
                release();
                throw e;
            }
            return search;
        } finally {
            lock.unlock();
        }
    }

    private @Nullable Throwable failureOf(SearchRun run) {
        try {
            execute(run);
            return null;
        } catch (Throwable e) {
            return e;
        }
    }

    private SearchRun claim(Game game, SearchLimits limits, SearchListener listener) {
        Objects.requireNonNull(listener, "listener");
        lock.lock();
        try {
            requireIdle();
            SearchRun run = new SearchRun(game, limits, listener, algorithm, manager, threads);
            current = run;
            return run;
        } finally {
            lock.unlock();
        }
    }

    private SearchResult execute(SearchRun run) {
        try {
            return run.execute(book.moveFor(run.game(), run.limits()));
        } catch (Throwable e) {
            run.markFailed();
            throw e;
        } finally {
            release();
        }
    }

    private void release() {
        boolean mustClose;
        lock.lock();
        try {
            current = null;
            mustClose = closesAfterSearch;
            idle.signalAll();
        } finally {
            lock.unlock();
        }
        if (mustClose) {
            dispose();
        }
    }

    private void requireIdle() {
        if (closed) {
            throw new IllegalStateException("the searcher is closed");
        } else if (current != null) {
            throw new IllegalStateException("the searcher is busy: stop its search and wait for the result first");
        }
    }

    private void whileIdle(Runnable change) {
        lock.lock();
        try {
            requireIdle();
            change.run();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public boolean isBusy() {
        return current != null;
    }

    @Override
    public void warmUp() {
        whileIdle(() -> {
            algorithm.warmUp();
            threads.execute(() -> {});
        });
    }

    @Override
    public void reset() {
        whileIdle(() -> {
            algorithm.reset();
            manager.newGame();
        });
    }

    @Override
    public String name() {
        return name == null ? algorithm.name() : name;
    }

    @Override
    public String toString() {
        return name();
    }

    @Override
    public List<SearchOption> options() {
        List<SearchOption> options = new ArrayList<>(algorithm.options());
        List<String> managers = new ArrayList<>(TimeManager.names());
        String inUse = manager.name();
        if (!managers.contains(inUse)) {
            managers.add(inUse);
        }
        List<SearchOption> shared = new ArrayList<>(book.options());
        shared.add(
                0, SearchOption.combo(TIME_MANAGER, managers.get(0), managers).withValue(inUse));
        for (SearchOption option : shared) {
            if (!isAlgorithms(option.name())) {
                options.add(option);
            }
        }
        return List.copyOf(options);
    }

    /** An algorithm's option hides the driver's of the same name, as when the external engine is Plyglass. */
    private boolean isAlgorithms(String optionName) {
        for (SearchOption option : algorithm.options()) {
            if (option.hasName(optionName)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void setOption(String optionName, String value) {
        SearchOption option = option(optionName)
                .orElseThrow(() -> new IllegalArgumentException(name() + " has no option '" + optionName + "'"))
                .withValue(value);
        whileIdle(() -> {
            if (isAlgorithms(option.name())) {
                algorithm.setOption(option);
                // On a node clock it is this side's manager that budgets for the other process.
                if (algorithm instanceof RemoteAlgorithm
                        && option.hasName(TIME_MANAGER)
                        && TimeManager.names().contains(option.value())) {
                    manager = TimeManager.create(option.value());
                }
            } else if (!option.hasName(TIME_MANAGER)) {
                book.setOption(option);
            } else if (!option.value().equals(manager.name())) {
                manager = TimeManager.create(option.value());
            }
        });
    }

    @Override
    public TimeManager timeManager() {
        return manager;
    }

    @Override
    public void setTimeManager(TimeManager replacement) {
        Objects.requireNonNull(replacement, "manager");
        whileIdle(() -> manager = replacement);
    }

    @Override
    public void close() {
        lock.lock();
        try {
            closed = true;
            SearchRun run = current;
            if (run != null) {
                run.stop(StopReason.STOPPED);
                // From inside the search, waiting for its end would never return.
                if (run.runsOnThisThread() || threads.ownsThisThread()) {
                    closesAfterSearch = true;
                    return;
                }
            }
            while (current != null) {
                idle.awaitUninterruptibly();
            }
        } finally {
            lock.unlock();
        }
        dispose();
    }

    /** Every caller of {@link #close} gets here, so that none returns while a thread is left. */
    private void dispose() {
        lock.lock();
        try {
            if (!disposed) {
                disposed = true;
                algorithm.close();
            }
        } finally {
            lock.unlock();
            threads.close();
        }
    }
}
