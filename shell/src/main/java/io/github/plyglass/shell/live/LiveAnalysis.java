package io.github.plyglass.shell.live;

import io.github.plyglass.chess.Game;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.Session;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An endless search of whatever is on the session's board. It has its own searcher, so that it leaves no trace in the
 * session's. Thread-safe, and it never prints: the REPL calls {@link #follow} and draws what that returns.
 */
public final class LiveAnalysis implements AutoCloseable {
    private static final int USUAL_LINES = 3;

    private final Session session;
    private final GameView view;
    private int lines = USUAL_LINES;
    private boolean on;
    private boolean paused;
    private @Nullable Copy copy;
    private @Nullable Search search;
    private @Nullable Game searched;
    private volatile @Nullable SearchResult deepest;

    /** A copy of the session's searcher, with what it was copied from. */
    private record Copy(Searcher searcher, Searcher original, List<SearchOption> options) {
        boolean isOf(Searcher current) {
            return original.equals(current) && options.equals(current.options());
        }
    }

    public LiveAnalysis(Session session) {
        this.session = session;
        this.view = session.view();
    }

    /** Returns how many lines are shown, even while the analysis rests; 0 if it is off. */
    public synchronized int linesShown() {
        return on ? lines : 0;
    }

    synchronized int lines() {
        return lines;
    }

    synchronized void setLines(int value) {
        stopSearch();
        lines = value;
        deepest = null;
    }

    synchronized void turnOn() {
        on = true;
        view.setAlwaysInView(true);
    }

    /** Ends the analysis and frees its searcher. Returns whether it was on. */
    public synchronized boolean turnOff() {
        boolean wasOn = on;
        on = false;
        view.setAlwaysInView(false);
        dropSearcher();
        return wasOn;
    }

    /** Stops searching while a command runs, which may need the processor or change the searcher. */
    public synchronized void pause() {
        paused = true;
        stopSearch();
    }

    public synchronized void resume() {
        paused = false;
    }

    /**
     * Makes sure that the search is of the board's position, and returns what it has found. Returns nothing while the
     * analysis is off or paused, except that the full-screen view keeps the lines that it has.
     *
     * @throws CommandException if the searcher fails; the analysis is then off
     */
    public synchronized Optional<LivePanel> follow() {
        Game game = session.game();
        if (!on || (paused && !(view.isFullScreen() && Objects.equals(game, searched)))) {
            return Optional.empty();
        }
        try {
            keepSearching(game);
        } catch (RuntimeException | OutOfMemoryError e) {
            turnOff();
            throw new CommandException(
                    "live analysis has ended: " + CommandException.of(e).getMessage());
        }
        return Optional.of(new LivePanel(game, view, session.openings(), Optional.ofNullable(deepest), lines));
    }

    private void keepSearching(Game game) {
        if (!Objects.equals(game, searched)) {
            stopSearch();
            searched = game;
            deepest = null;
        }
        if (paused || session.searches().running().isPresent()) {
            stopSearch();
        } else if (search == null && !game.position().legalMoves().isEmpty()) {
            SearchLimits limits = SearchLimits.infinite().withMultiPv(lines).withBook(false);
            search = searcher().start(game, limits, SearchListener.ofIterations(this::keepIfDeeper));
        } else if (search != null && search.isDone()) {
            keepIfDeeper(search.await());
        }
    }

    /** A search that resumes after a pause begins at depth 1 again, and must not replace what was known. */
    private void keepIfDeeper(SearchResult result) {
        SearchResult known = deepest;
        if (known == null || result.depth() >= known.depth()) {
            deepest = result;
        }
    }

    private Searcher searcher() {
        Searcher original = session.searcher();
        if (copy == null || !copy.isOf(original)) {
            dropSearcher();
            copy = new Copy(session.searchers().fullStrengthCopies().build(), original, original.options());
        }
        return copy.searcher();
    }

    private void stopSearch() {
        if (search != null) {
            search.stop();
            // Whether it ended well no longer matters, but its listener must have fallen silent.
            search.future().handle((result, failure) -> true).join();
            search = null;
        }
    }

    private void dropSearcher() {
        stopSearch();
        if (copy != null) {
            copy.searcher().close();
            copy = null;
        }
        deepest = null;
    }

    @Override
    public void close() {
        turnOff();
    }
}
