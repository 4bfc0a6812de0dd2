package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Game;
import io.github.plyglass.impl.driver.Driver;
import io.github.plyglass.impl.driver.SearchTask;
import io.github.plyglass.impl.tree.TreeZoom;
import io.github.plyglass.search.Debugger;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreePart;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A searcher whose searches can be debugged, and replayed to fill in their trees. */
public final class InspectableSearcher extends Driver {
    private volatile @Nullable Zoomable zoomable;

    /** The last zoomable search. Its recording stands for its tree, which is the user's to drop. */
    private record Zoomable(
            RepeatableSearch search,
            List<SearchOption> options,
            @Nullable Object recording) {}

    public InspectableSearcher(Parts parts) {
        super(parts);
    }

    private RepeatableSearch repeatable(Game game, SearchLimits limits) {
        return new RepeatableSearch(game, limits, backend(), timeManager(), threads());
    }

    @Override
    protected SearchTask newTask(Game game, SearchLimits limits, SearchListener listener) {
        if (!limits.isZoomable() || limits.tree().isEmpty()) {
            return super.newTask(game, limits, listener);
        }
        // The old copy of the table goes first, so that the two need not fit into the heap together.
        zoomable = null;
        RepeatableSearch search = repeatable(game, limits);
        SearchTask task = search.firstRun(listener);
        zoomable = new Zoomable(search, backendOptions(), null);
        return task;
    }

    @Override
    protected void finished(SearchTask task) {
        Zoomable last = zoomable;
        Optional<SearchTree> tree = task.latest().tree();
        if (last != null && task.latest().limits().isZoomable() && tree.isPresent()) {
            last.search.noteEnd(task);
            zoomable = new Zoomable(last.search, last.options, TreeZoom.searchOf(tree.get()));
        }
    }

    @Override
    public TreeNode zoom(TreePart part) throws InterruptedException {
        TreeZoom zoom = new TreeZoom(part);
        Optional<TreeNode> complete = zoom.ifComplete();
        if (complete.isPresent()) {
            return complete.get();
        }
        SearchTask replay = claim(() -> searchOf(part).replay());
        try {
            replay.recordInto(zoom.recorder(() -> replay.context().conclude(StopReason.FINISHED)));
            searchOf(part).executeWithoutTrace(replay);
        } finally {
            release(false);
        }
        if (replay.stopReason().equals(StopReason.INTERRUPTED) && Thread.interrupted()) {
            throw new InterruptedException();
        } else if (replay.stopReason().equals(StopReason.STOPPED)) {
            throw new IllegalStateException("the searcher is closed");
        }
        return zoom.result()
                .orElseThrow(() ->
                        new IllegalStateException("the search did not repeat: " + SearchDebugger.CAUSES_OF_DIFFERENCE));
    }

    /** Returns the search that recorded a part's tree, or says why it cannot be run again. */
    private RepeatableSearch searchOf(TreePart part) {
        Zoomable last = zoomable;
        if (last == null || !Objects.equals(TreeZoom.searchOf(part.tree()), last.recording)) {
            throw new IllegalArgumentException(
                    "this tree cannot be filled in: it is not of the searcher's last zoomable search");
        }
        last.search.requireRepeatable();
        for (SearchOption then : last.options) {
            String now = option(then.name()).orElse(then).value();
            if (!now.equals(then.value())) {
                throw new IllegalStateException("this search cannot be repeated: the option " + then.name() + " was '"
                        + then.value() + "' when it ran, and is now '" + now + "'");
            }
        }
        return last.search;
    }

    @Override
    public Debugger debug(Game game, SearchLimits limits) {
        if (limits.isPonder()) {
            throw new IllegalArgumentException("a pondering search cannot be debugged");
        }
        SearchDebugger debugger = lend(() -> {
            if (!backend().runsInThisProcess()) {
                throw new UnsupportedOperationException(name() + " cannot be debugged: it runs in another process");
            }
            return new SearchDebugger(repeatable(game, limits), threads(), this::release);
        });
        debugger.begin();
        return debugger;
    }

    @Override
    protected void disposed() {
        zoomable = null;
    }
}
