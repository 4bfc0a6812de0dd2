package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Color;
import io.github.plyglass.impl.visit.Step;
import io.github.plyglass.search.Pause;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.tree.NodeReason;
import java.util.List;
import java.util.Objects;

/** A step as users see it: live for a breakpoint, or as a copy for a pause. */
final class SearchStep extends Step implements Pause {
    private final Runnable onStep;

    /** The action runs on the search's thread at each step, and may block. */
    SearchStep(SearchContext search, Runnable onStep) {
        super(search.position(), search.rootMoves());
        this.onStep = onStep;
    }

    SearchStep(SearchStep original) {
        super(original);
        this.onStep = () -> {};
    }

    @Override
    protected void completed() {
        onStep.run();
    }

    @Override
    public long step() {
        return step;
    }

    @Override
    public long node() {
        return node;
    }

    @Override
    public int iteration() {
        return iteration;
    }

    @Override
    public boolean isEntry() {
        return returned == null;
    }

    @Override
    public Visit visit() {
        return visit;
    }

    @Override
    public List<Visit> line() {
        return visit.line();
    }

    @Override
    public boolean involves(NodeReason reason) {
        return Objects.equals(reason, visit.ending) || reasons.contains(reason);
    }

    @Override
    public String sentence() {
        return sentence(new Viewpoint(visit, visit.position().sideToMove(), false));
    }

    @Override
    public String sentence(Color viewer) {
        return sentence(new Viewpoint(visit, viewer, true));
    }

    private String sentence(Viewpoint view) {
        return (returned == null
                        ? new EntrySentence(this, view).text()
                        : new ReturnSentence(this, returned, view).text())
                + ".";
    }

    @Override
    public String toString() {
        return "step " + step + ", node " + node + ": " + sentence();
    }
}
