package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Game;
import io.github.plyglass.impl.driver.Driver;
import io.github.plyglass.impl.driver.SearchTask;
import io.github.plyglass.impl.tree.TreeZoom;
import io.github.plyglass.search.Debugger;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreePart;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A searcher whose searches can be debugged, and replayed to fill in their trees. */
public final class InspectableSearcher extends Driver {
    private volatile @Nullable ZoomableSearch zoomable;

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
        zoomable = new ZoomableSearch(search, backendOptions());
        return task;
    }

    @Override
    protected void finished(SearchTask task) {
        ZoomableSearch search = zoomable;
        if (search != null && task.latest().limits().isZoomable()) {
            task.latest().tree().ifPresent(tree -> search.noteEnd(task, tree));
        }
    }

    @Override
    public TreeNode zoom(TreePart part) throws InterruptedException {
        TreeZoom zoom = new TreeZoom(part);
        Optional<TreeNode> complete = zoom.ifComplete();
        if (complete.isPresent()) {
            return complete.get();
        }
        SearchTask replay = claim(() -> searchOf(part).prepare(zoom, backendOptions()));
        try {
            return searchOf(part).replay(replay, zoom);
        } finally {
            release(false);
        }
    }

    private ZoomableSearch searchOf(TreePart part) {
        ZoomableSearch search = zoomable;
        if (search == null || !search.recorded(part.tree())) {
            throw new IllegalArgumentException(
                    "this tree cannot be filled in: it is not of the searcher's last zoomable search");
        }
        return search;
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
