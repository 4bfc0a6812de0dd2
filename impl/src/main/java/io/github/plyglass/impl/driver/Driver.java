package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.impl.config.Choice;
import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.impl.config.Options;
import io.github.plyglass.search.Debugger;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchContext;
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
import java.util.Optional;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a searcher of a backend: one search at a time, on the caller's thread or its own, until it is closed. Debugging
 * and zooming are left to a subclass, which borrows the backend through {@link #claim} and {@link #lend}.
 */
public abstract class Driver implements Searcher {
    private final @Nullable String givenName;
    private final boolean isBuiltIn;
    private final ThreadPool threads;

    // A warm-up or a change of option holds the lock throughout, so a search that is started meanwhile waits for it.
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition idle = lock.newCondition();
    private volatile State state;
    private volatile Configuration configuration;
    private volatile TimeManager manager;
    private volatile @Nullable SearchTask current;
    private volatile @Nullable Debugger debugger;
    private boolean closed;
    private boolean closesAfterSearch;

    private sealed interface State {}

    private record Open(Backend backend, Function<Configuration, Builder> copies) implements State {}

    /** All that a closed searcher keeps, so that its table can be collected. */
    private record Disposed(String name, List<SearchOption> options) implements State {}

    /**
     * What a searcher is built from.
     *
     * @param copies returns a builder of searchers like this one, for its configuration at that moment
     */
    public record Parts(
            Backend backend,
            Configuration configuration,
            TimeManager manager,
            @Nullable String name,
            @Nullable ThreadFactory threadFactory,
            Function<Configuration, Builder> copies) {}

    protected Driver(Parts parts) {
        this.state = new Open(parts.backend, parts.copies);
        this.manager = parts.manager;
        // Only an instance can tell what the user's manager is called.
        Supplier<? extends TimeManager> own =
                parts.configuration.get(Options.TIME_MANAGER).chosenSupplier();
        this.configuration = own == null
                ? parts.configuration
                : parts.configuration.with(Options.TIME_MANAGER, Choice.own(manager.name(), own));
        this.givenName = parts.name;
        this.isBuiltIn = parts.backend.isBuiltIn();
        this.threads = new ThreadPool(parts.threadFactory);
        // Loading the CPU timer takes tens of milliseconds, which the first search should not pay.
        ThreadCpu.isAvailable();
    }

    /** Makes the configured manager. */
    public static TimeManager newManager(Configuration configuration) {
        Choice<TimeManager> choice = configuration.get(Options.TIME_MANAGER);
        Supplier<? extends TimeManager> own = choice.chosenSupplier();
        return own == null ? TimeManager.create(choice.name()) : Objects.requireNonNull(own.get(), "manager");
    }

    private Open open() {
        if (state instanceof Open open) {
            return open;
        }
        throw new IllegalStateException("the searcher is closed");
    }

    protected final ThreadPool threads() {
        return threads;
    }

    /** Returns the backend's own options, with their values. */
    protected final List<SearchOption> backendOptions() {
        return backend().options(configuration);
    }

    protected final Backend backend() {
        return open().backend();
    }

    @Override
    public SearchResult search(Game game, SearchLimits limits, SearchListener listener) {
        if (limits.isPonder()) {
            throw new IllegalArgumentException("a pondering search needs a handle for the ponder hit: use start");
        }
        SearchTask task = claim(() -> newTask(game, limits, listener));
        return Callbacks.during(() -> execute(task));
    }

    @Override
    public Search start(Game game, SearchLimits limits, SearchListener listener) {
        return locked(() -> {
            SearchTask task = claim(() -> newTask(game, limits, listener));
            BackgroundSearch search = new BackgroundSearch(task);
            try {
                threads.execute(() -> search.complete(failureOf(task)));
            } catch (RuntimeException | Error e) {
                release(false);
                throw e;
            }
            return search;
        });
    }

    private @Nullable Throwable failureOf(SearchTask task) {
        try {
            execute(task);
            return null;
        } catch (Throwable e) {
            return e;
        }
    }

    protected SearchTask newTask(Game game, SearchLimits limits, SearchListener listener) {
        return new SearchTask(new SearchRun(game, limits, listener, backend(), manager, threads), backend());
    }

    /** Hears of each search that ends well, before the searcher is free again. */
    protected abstract void finished(SearchTask task);

    /** Lets go of whatever leads to the table, once the searcher is closed. */
    protected abstract void disposed();

    /** Makes the idle searcher busy with a task, until {@link #release}. Closing the searcher stops the task. */
    protected final SearchTask claim(Supplier<SearchTask> maker) {
        return whileIdle(() -> {
            SearchTask task = maker.get();
            current = task;
            return task;
        });
    }

    /** Makes the idle searcher busy with a debugger, until {@link #release}. Closing the searcher closes the debugger. */
    protected final <D extends Debugger> D lend(Supplier<D> maker) {
        return whileIdle(() -> {
            D made = maker.get();
            debugger = made;
            return made;
        });
    }

    private SearchResult execute(SearchTask task) {
        try {
            SearchResult result = task.execute(backend(), () -> bookMove(task.context()));
            finished(task);
            return result;
        } finally {
            release(false);
        }
    }

    private Optional<Move> bookMove(SearchContext search) {
        SearchLimits limits = search.limits();
        PolyglotBook book = configuration.get(Options.BOOK).content();
        boolean isAnalysis = !limits.allowsBook()
                || limits.isInfinite()
                || limits.mate().isPresent()
                || limits.multiPv() > 1
                || limits.tree().isPresent();
        return book == null || isAnalysis
                ? Optional.empty()
                : book.choose(search.position(), configuration.get(Options.BOOK_SEED));
    }

    /** Makes the searcher idle. If its algorithm was left running, it is closed. */
    protected final void release(boolean isLeftRunning) {
        boolean mustClose = locked(() -> {
            current = null;
            debugger = null;
            closed |= isLeftRunning;
            idle.signalAll();
            return closesAfterSearch || isLeftRunning;
        });
        if (mustClose) {
            dispose();
        }
    }

    private <T> T locked(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    private <T> T whileIdle(Supplier<T> work) {
        return locked(() -> {
            if (closed) {
                throw new IllegalStateException("the searcher is closed");
            } else if (debugger != null) {
                throw new IllegalStateException("the searcher is busy: close its debugger first");
            } else if (current != null) {
                throw new IllegalStateException("the searcher is busy: stop its search and wait for the result first");
            }
            return work.get();
        });
    }

    private void change(Runnable change) {
        whileIdle(() -> {
            change.run();
            return this;
        });
    }

    @Override
    public boolean isBusy() {
        return current != null || debugger != null;
    }

    @Override
    public void warmUp() {
        change(() -> {
            backend().warmUp();
            threads.execute(() -> {});
        });
    }

    @Override
    public void reset() {
        change(() -> {
            backend().reset();
            manager.newGame();
        });
    }

    @Override
    public String name() {
        State now = state;
        return now instanceof Open open
                ? Objects.requireNonNullElse(givenName, open.backend().name())
                : ((Disposed) now).name();
    }

    @Override
    public boolean isBuiltIn() {
        return isBuiltIn;
    }

    @Override
    public boolean usesNetwork() {
        return isBuiltIn && configuration.get(Options.EVALUATOR).name().equals("neural");
    }

    @Override
    public String toString() {
        return name();
    }

    @Override
    public List<SearchOption> options() {
        State now = state;
        if (!(now instanceof Open open)) {
            return ((Disposed) now).options();
        }
        List<SearchOption> own = open.backend().options(configuration);
        List<SearchOption> options = new ArrayList<>(own);
        for (SearchOption shared : withManagerInUse().describe(Options.ofEverySearcher())) {
            if (!hasOption(own, shared.name())) {
                options.add(shared);
            }
        }
        return List.copyOf(options);
    }

    /** A manager that was set as an instance is no part of the configuration, but the option must show it. */
    private Configuration withManagerInUse() {
        Choice<TimeManager> choice = configuration.get(Options.TIME_MANAGER);
        return configuration.with(Options.TIME_MANAGER, new Choice<>(manager.name(), choice.ownName(), choice.own()));
    }

    /** A backend's option hides the driver's of the same name, as when the external engine is Plyglass. */
    private static boolean hasOption(List<SearchOption> options, String optionName) {
        return options.stream().anyMatch(option -> option.hasName(optionName));
    }

    @Override
    public void setOption(String optionName, String value) {
        SearchOption option = option(optionName)
                .orElseThrow(() -> new IllegalArgumentException(name() + " has no option '" + optionName + "'"))
                .withValue(value);
        change(() -> {
            Configuration old = configuration;
            if (hasOption(backend().options(old), option.name())) {
                configuration = backend().setOption(old, option);
                if (!configuration.get(Options.TIME_MANAGER).equals(old.get(Options.TIME_MANAGER))) {
                    manager = newManager(configuration);
                }
            } else if (!Options.TIME_MANAGER.hasName(option.name())) {
                configuration = old.withText(Options.named(option.name()), option.value());
            } else if (!option.value().equals(manager.name())) {
                Configuration changed = old.withText(Options.TIME_MANAGER, option.value());
                manager = newManager(changed);
                configuration = changed;
            }
        });
    }

    @Override
    public Builder toBuilder() {
        return open().copies().apply(configuration);
    }

    @Override
    public Optional<Tablebase> tablebase() {
        return Optional.ofNullable(configuration.get(Options.TABLEBASE).content());
    }

    @Override
    public Optional<Handicap> handicap() {
        return state instanceof Open open ? open.backend().handicap() : Optional.empty();
    }

    @Override
    public void setRating(int rating, long seed) {
        change(() -> configuration = backend().setRating(configuration, rating, seed));
    }

    @Override
    public TimeManager timeManager() {
        return manager;
    }

    @Override
    public void setTimeManager(TimeManager replacement) {
        Objects.requireNonNull(replacement, "manager");
        change(() -> {
            manager = replacement;
            if (TimeManager.names().contains(replacement.name())) {
                configuration = configuration.withText(Options.TIME_MANAGER, replacement.name());
            }
        });
    }

    @Override
    public void close() {
        Debugger open = locked(() -> {
            closed = true;
            return debugger;
        });
        if (open != null) {
            open.close();
        }
        lock.lock();
        try {
            if (debugger != null) {
                // This is the debugged search's own thread.
                closesAfterSearch = true;
                return;
            }
            SearchTask task = current;
            if (task != null) {
                task.stop(StopReason.STOPPED);
                if (Callbacks.holdThisThread()) {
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
            if (state instanceof Open open) {
                try {
                    state = new Disposed(name(), options());
                } finally {
                    configuration = Configuration.DEFAULT;
                    disposed();
                    open.backend().close();
                }
            }
        } finally {
            lock.unlock();
            threads.close();
        }
    }
}
