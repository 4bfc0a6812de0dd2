package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Color;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.search.Pause;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state of a search after a step. {@link StepRecorder} keeps one up to date, and copies it for a pause. */
final class SearchStep implements Pause {
    /** The reasons that the algorithm has named since the step. */
    final List<NodeReason> reasons = new ArrayList<>();

    TrackedVisit visit;

    /** The visit that the step returned from; null if it entered one. */
    @Nullable
    TrackedVisit returned;

    /** The root's visit before this one, and whether that belonged to an earlier iteration. */
    @Nullable
    TrackedVisit lastRoot;

    boolean beginsIteration;

    /** The visit's alpha before the returned move was counted. */
    int alphaBefore;

    /** Whether any window so far had an edge. Plain minimax has none, and so no alpha to raise. */
    boolean usesWindows;

    long step = -1;
    long node;
    int iteration;

    SearchStep(TrackedVisit visit) {
        this.visit = visit;
    }

    SearchStep copy() {
        TrackedVisit copied = null;
        for (TrackedVisit original : visits()) {
            copied = original.copyBelow(copied);
        }
        SearchStep copy = new SearchStep(Objects.requireNonNull(copied));
        copy.reasons.addAll(reasons);
        copy.returned = returned == null ? null : returned.copyBelow(copied);
        copy.lastRoot = lastRoot;
        copy.beginsIteration = beginsIteration;
        copy.alphaBefore = alphaBefore;
        copy.usesWindows = usesWindows;
        copy.step = step;
        copy.node = node;
        copy.iteration = iteration;
        return copy;
    }

    private List<TrackedVisit> visits() {
        List<TrackedVisit> line = new ArrayList<>();
        for (TrackedVisit open = visit; open != null; open = open.parent) {
            line.add(open);
        }
        Collections.reverse(line);
        return line;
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
        return Collections.unmodifiableList(visits());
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
