package io.github.plyglass.shell.debug;

import io.github.plyglass.chess.Game;
import io.github.plyglass.search.Debugger;
import io.github.plyglass.search.Pause;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.PausedSearch;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.SearchPlace;
import io.github.plyglass.shell.command.SearchReport;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A session's debugger, with its breakpoints and its view. */
public final class DebugSession implements PausedSearch, AutoCloseable {
    private final Session session;
    private final BreakpointList breakpoints = new BreakpointList();
    private volatile @Nullable Debugger debugger;
    private @Nullable Game debugged;
    private volatile boolean showsWhitesView;

    /** Whether the search's end was charged to the clock already, which going back and on again must not repeat. */
    private boolean isCharged;

    public DebugSession(Session session) {
        this.session = session;
    }

    /** Debugs the session's game with its searcher, in place of any search that is paused. */
    Result start(SearchLimits limits) {
        close();
        Searcher searcher = session.idleSearcher();
        boolean searchedBefore = session.searches()
                .last()
                .filter(last -> last.position().equals(session.position()))
                .isPresent();
        if (limits.moveTime().isPresent() || limits.timeLeft().isPresent()) {
            session.searches().warmUp();
        }
        Debugger started = searcher.debug(session.game(), limits);
        Result first = open(started);
        Optional<SearchResult> ended = started.result();
        boolean isSilent = ended.filter(result ->
                        result.usage().nodes() > 0 || result.stopReason().equals(StopReason.FINISHED))
                .isPresent();
        if (isSilent) {
            throw new CommandException(searcher.name() + " told its recorder nothing, so there was no step to pause at")
                    .after(first);
        }
        return first.and(Result.ofText(page -> {
            started.whyNotRepeatable()
                    .ifPresent(why -> page.paragraph(
                            Style.NOTICE, "This search cannot be repeated, so 'back' will not work: " + why + "."));
            if (session.isInteractive() && ended.isEmpty()) {
                page.note("Try 'step', 'over', 'out', 'back', 'break' or 'continue'; 'stop' ends the search."
                        + (searchedBefore
                                ? " The table may remember this position; 'set clear-hash' empties it."
                                : ""));
            }
        }));
    }

    /**
     * Makes a debugger the session's, wherever it stands, and returns its pause. The session closes it. Call
     * {@link #close()} before asking the session's own searcher for one.
     */
    public Result open(Debugger opened) {
        close();
        debugger = opened;
        debugged = session.game();
        isCharged = false;
        session.searches().setPaused(this);
        return report(opened, false);
    }

    /** Moves the debugger, and returns where it then stands. */
    Result move(Consumer<Debugger> move, boolean heedsBreakpoints) {
        Debugger current = debugger;
        if (current == null) {
            throw new CommandException("no search is being debugged; try 'debug depth 3'");
        }
        current.setBreakpoints(breakpoints.conditions());
        Optional<Pause> before = current.pause();
        try {
            move.accept(current);
        } catch (RuntimeException | StackOverflowError e) {
            boolean hasMoved = current.pause().isPresent() && !current.pause().equals(before);
            throw hasMoved ? CommandException.of(e).after(report(current, false)) : CommandException.of(e);
        }
        return report(current, heedsBreakpoints);
    }

    private Result report(Debugger current, boolean heedsBreakpoints) {
        Optional<Pause> pause = current.pause();
        if (pause.isPresent()) {
            return new PauseReport(
                    pause.get(),
                    showsWhitesView,
                    heedsBreakpoints ? breakpoints.hitAt(pause.get()) : List.of(),
                    current.whyNotRepeatable().isEmpty());
        }
        SearchResult result = current.result()
                .orElseThrow(() -> new CommandException("the search has failed; 'back' goes to its last step"));
        Result report =
                isCharged ? new SearchReport(result) : session.searches().conclude(result);
        isCharged = true;
        return report;
    }

    /** Tells whether a search is paused, or has ended with the board still where it began. */
    boolean isInUse() {
        return debugger != null && (pause().isPresent() || Objects.equals(session.game(), debugged));
    }

    public Optional<Pause> pause() {
        return Optional.ofNullable(debugger).flatMap(Debugger::pause);
    }

    /** Returns the pause for the full-screen view. Any thread may ask. */
    public Optional<SearchPlace> place() {
        return pause().map(pause -> new PauseReport(pause, showsWhitesView, List.of(), true).place());
    }

    BreakpointList breakpoints() {
        return breakpoints;
    }

    boolean showsWhitesView() {
        return showsWhitesView;
    }

    void setShowsWhitesView(boolean value) {
        showsWhitesView = value;
    }

    @Override
    public Optional<String> status() {
        return pause().map(pause -> "paused at node " + Text.count(pause.node()));
    }

    @Override
    public Result stop() {
        return move(Debugger::stop, false);
    }

    /** Drops the search, if there is one, and frees its searcher. */
    @Override
    public void close() {
        Debugger current = debugger;
        debugger = null;
        if (current != null) {
            current.close();
        }
    }
}
