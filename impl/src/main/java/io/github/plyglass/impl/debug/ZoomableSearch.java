package io.github.plyglass.impl.debug;

import io.github.plyglass.impl.driver.SearchTask;
import io.github.plyglass.impl.tree.TreeZoom;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A recorded search that can be replayed to fill in its tree. It does not hold the tree, which is the user's to drop. */
final class ZoomableSearch {
    private final RepeatableSearch search;
    private final List<SearchOption> options;
    private @Nullable Object recording;

    ZoomableSearch(RepeatableSearch search, List<SearchOption> options) {
        this.search = search;
        this.options = options;
    }

    void noteEnd(SearchTask run, SearchTree tree) {
        recording = TreeZoom.searchOf(tree);
        search.noteEnd(run);
    }

    boolean recorded(SearchTree tree) {
        return TreeZoom.searchOf(tree).equals(recording);
    }

    /** Returns a run that will record what the zoom wants. */
    SearchTask prepare(TreeZoom zoom, List<SearchOption> optionsNow) {
        search.requireRepeatable();
        requireSame(optionsNow);
        SearchTask run = search.replay();
        run.recordInto(zoom.recorder(() -> run.context().conclude(StopReason.FINISHED)));
        return run;
    }

    /** Replays the search on the calling thread, and returns the zoomed node. */
    TreeNode replay(SearchTask run, TreeZoom zoom) throws InterruptedException {
        executeWithoutTrace(run);
        if (run.stopReason().equals(StopReason.INTERRUPTED) && Thread.interrupted()) {
            throw new InterruptedException();
        } else if (run.stopReason().equals(StopReason.STOPPED)) {
            throw new IllegalStateException("the searcher is closed");
        }
        return zoom.result()
                .orElseThrow(() ->
                        new IllegalStateException("the search did not repeat: " + SearchDebugger.CAUSES_OF_DIFFERENCE));
    }

    private void executeWithoutTrace(SearchTask run) {
        Runnable restorePresent = search.backend().saveState();
        try {
            search.restore();
            run.execute(search.backend(), Optional::empty);
        } finally {
            restorePresent.run();
        }
    }

    private void requireSame(List<SearchOption> optionsNow) {
        for (SearchOption then : options) {
            for (SearchOption now : optionsNow) {
                if (now.hasName(then.name()) && !now.value().equals(then.value())) {
                    throw new IllegalStateException("this search cannot be repeated: the option " + then.name()
                            + " was '" + then.value() + "' when it ran, and is now '" + now.value() + "'");
                }
            }
        }
    }
}
