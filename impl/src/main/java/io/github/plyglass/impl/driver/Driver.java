package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.impl.config.Choice;
import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.impl.config.Options;
import io.github.plyglass.impl.tree.TreeZoom;
import io.github.plyglass.search.Debugger;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreePart;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a searcher of a backend: one search at a time, on the caller's thread or its own, until it is closed. */
final class Driver implements Searcher {
    private final @Nullable String givenName;
    private final boolean isBuiltIn;
    private final ThreadPool threads;

    // A warm-up or a change of option holds the lock throughout, so a search that is started meanwhile waits for it.
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition idle = lock.newCondition();
    private volatile State state;
    private volatile Configuration configuration;
    private volatile TimeManager manager;
    private volatile @Nullable SearchRun current;
    private volatile @Nullable Debugger debugger;
    private volatile @Nullable ZoomableSearch zoomable;
    private boolean closed;
    private boolean closesAfterSearch;

    private sealed interface State {}

    private record Open(Backend backend, SearcherBuilder builder) implements State {}

    /** All that a closed searcher keeps, so that its table can be collected. */
    private record Disposed(String name, List<SearchOption> options) implements State {}

    Driver(
            Backend backend,
            Configuration configuration,
            TimeManager manager,
            @Nullable String givenName,
            @Nullable ThreadFactory threadFactory,
            SearcherBuilder builder) {
        this.state = new Open(backend, builder);
        // Only an instance can tell what the user's manager is called.
        Supplier<? extends TimeManager> own =
                configuration.get(Options.TIME_MANAGER).chosenSupplier();
        this.configuration =
                own == null ? configuration : configuration.with(Options.TIME_MANAGER, Choice.own(manager.name(), own));
        this.manager = manager;
        this.givenName = givenName;
        this.isBuiltIn = backend.isBuiltIn();
        this.threads = new ThreadPool(threadFactory);
        // Loading the CPU timer takes tens of milliseconds, which the first search should not pay.
        ThreadCpu.isAvailable();
    }

    /** Makes the configured manager. */
    static TimeManager newManager(Configuration configuration) {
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

    private Backend backend() {
        return open().backend();
    }

    @Override
    public SearchResult search(Game game, SearchLimits limits, SearchListener listener) {
        if (limits.isPonder()) {
            throw new IllegalArgumentException("a pondering search needs a handle for the ponder hit: use start");
        }
        SearchRun run = claim(game, limits, listener);
        return Callbacks.during(() -> execute(run));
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
            SearchRun run = limits.isZoomable() && limits.tree().isPresent()
                    ? zoomableRun(game, limits, listener)
                    : new SearchRun(game, limits, listener, backend(), manager, threads);
            current = run;
            return run;
        } finally {
            lock.unlock();
        }
    }

    private SearchRun zoomableRun(Game game, SearchLimits limits, SearchListener listener) {
        // The old copy of the table goes first, so that the two need not fit into the heap together.
        zoomable = null;
        RepeatableSearch search = new RepeatableSearch(game, limits, backend(), manager, threads);
        SearchRun run = search.firstRun(listener);
        zoomable = new ZoomableSearch(search, backend().options(configuration));
        return run;
    }

    @Override
    public TreeNode zoom(TreePart part) throws InterruptedException {
        TreeZoom zoom = new TreeZoom(part);
        Optional<TreeNode> complete = zoom.ifComplete();
        if (complete.isPresent()) {
            return complete.get();
        }
        ZoomableSearch search;
        SearchRun replay;
        lock.lock();
        try {
            requireIdle();
            search = zoomable;
            if (search == null || !search.recorded(part.tree())) {
                throw new IllegalArgumentException(
                        "this tree cannot be filled in: it is not of the searcher's last zoomable search");
            }
            replay = search.prepare(zoom, backend().options(configuration));
            current = replay;
        } finally {
            lock.unlock();
        }
        try {
            return search.replay(replay, zoom);
        } finally {
            release();
        }
    }

    @Override
    public Debugger debug(Game game, SearchLimits limits) {
        if (limits.isPonder()) {
            throw new IllegalArgumentException("a pondering search cannot be debugged");
        }
        SearchDebugger opened;
        lock.lock();
        try {
            requireIdle();
            if (!backend().runsInThisProcess()) {
                throw new UnsupportedOperationException(name() + " cannot be debugged: it runs in another process");
            }
            RepeatableSearch search = new RepeatableSearch(game, limits, backend(), manager, threads);
            opened = new SearchDebugger(search, threads, this::releaseDebugger);
            debugger = opened;
        } finally {
            lock.unlock();
        }
        opened.begin();
        return opened;
    }

    private void releaseDebugger(boolean isLeftRunning) {
        lock.lock();
        try {
            closed |= isLeftRunning;
            closesAfterSearch |= isLeftRunning;
        } finally {
            lock.unlock();
        }
        release();
    }

    private SearchResult execute(SearchRun run) {
        try {
            SearchResult result = run.execute(backend(), bookMove(run.game(), run.limits()));
            ZoomableSearch search = zoomable;
            if (search != null && result.limits().isZoomable() && result.tree().isPresent()) {
                search.noteEnd(run, result.tree().get());
            }
            return result;
        } catch (Throwable e) {
            run.markFailed();
            throw e;
        } finally {
            release();
        }
    }

    private Optional<Move> bookMove(Game game, SearchLimits limits) {
        PolyglotBook book = configuration.get(Options.BOOK).content();
        boolean isAnalysis = !limits.allowsBook()
                || limits.isInfinite()
                || limits.mate().isPresent()
                || limits.multiPv() > 1
                || limits.tree().isPresent();
        return book == null || isAnalysis
                ? Optional.empty()
                : book.choose(game.position(), configuration.get(Options.BOOK_SEED));
    }

    private void release() {
        boolean mustClose;
        lock.lock();
        try {
            current = null;
            debugger = null;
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
        } else if (debugger != null) {
            throw new IllegalStateException("the searcher is busy: close its debugger first");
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
        return current != null || debugger != null;
    }

    @Override
    public void warmUp() {
        whileIdle(() -> {
            backend().warmUp();
            threads.execute(() -> {});
        });
    }

    @Override
    public void reset() {
        whileIdle(() -> {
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
        for (SearchOption option : options) {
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
        Open open = open();
        return open.builder().forCopiesOf(open.backend(), configuration);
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
    public TimeManager timeManager() {
        return manager;
    }

    @Override
    public void setTimeManager(TimeManager replacement) {
        Objects.requireNonNull(replacement, "manager");
        whileIdle(() -> {
            manager = replacement;
            if (TimeManager.names().contains(replacement.name())) {
                configuration = configuration.withText(Options.TIME_MANAGER, replacement.name());
            }
        });
    }

    @Override
    public void close() {
        lock.lock();
        try {
            closed = true;
        } finally {
            lock.unlock();
        }
        Debugger open = debugger;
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
            SearchRun run = current;
            if (run != null) {
                run.stop(StopReason.STOPPED);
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
                    zoomable = null;
                    open.backend().close();
                }
            }
        } finally {
            lock.unlock();
            threads.close();
        }
    }
}
