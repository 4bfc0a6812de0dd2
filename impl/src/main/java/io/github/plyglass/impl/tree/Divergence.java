package io.github.plyglass.impl.tree;

import io.github.plyglass.impl.chess.English;
import io.github.plyglass.tree.NodeReason;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The earliest moment at which two searches did something different: two visits by the same path, and what each did
 * there.
 */
record Divergence(Node first, Node second, String firstDid, String secondDid) {
    static @Nullable Divergence between(Iteration one, Iteration other) {
        if (one.log.records.hasSameWords(other.log.records)
                && one.tree().reasons.all().equals(other.tree().reasons.all())) {
            return null;
        }
        List<Node> roots = one.tops();
        List<Node> otherRoots = other.tops();
        for (int i = 0; i < Math.min(roots.size(), otherRoots.size()); i++) {
            Node root = roots.get(i);
            Node otherRoot = otherRoots.get(i);
            Walk walk = new Walk(root, otherRoot);
            Divergence parting = walk.haveSameStart(root.at, otherRoot.at)
                    ? walk.compare(root.at, otherRoot.at)
                    : of(root, otherRoot, node -> "searches " + terms(node, root, otherRoot));
            if (parting != null) {
                return parting;
            }
        }
        return null;
    }

    private static Divergence of(Node first, Node second, Function<Node, String> deed) {
        return new Divergence(first, second, deed.apply(first), deed.apply(second));
    }

    String describe(String firstName, String secondName) {
        String place = first.ply() == 0
                ? "at the root"
                : "after " + first.tree().position().sanLine(first.path());
        return place + ": " + firstName + " " + firstDid + ", while " + secondName + " " + secondDid;
    }

    /** Says how a visit begins, in those respects in which two differ. */
    private static String terms(Node visit, Node one, Node other) {
        String notes = Phrases.notes(visit);
        boolean sameWindow = Phrases.window(one).equals(Phrases.window(other));
        return "with " + English.count(Math.max(0, visit.depth()), "ply") + " left"
                + (sameWindow ? "" : " and the window " + Phrases.window(visit))
                + (notes.isEmpty() ? "" : " (" + notes + ")");
    }

    /** Says what a visit does next, given its next child, if any, and the other search's. */
    private static String step(Node visit, @Nullable Node child, @Nullable Node counterpart) {
        if (child == null) {
            return visit.score()
                    .map(score -> "ends the visit (" + visit.reason() + ", " + Phrases.value(score) + ")")
                    .orElse("is stopped");
        } else if (child.isSkipped()) {
            return "prunes " + (RecordHeader.hasMove(child.head) ? child.label() : "the other quiet moves") + " ("
                    + child.reason() + (child.margin() == 0 ? "" : " " + child.margin()) + ")";
        } else if (child.isRevisit()) {
            return "tests the position " + terms(child, child, counterpart == null ? child : counterpart);
        }
        String move = RecordHeader.move(child.head) == RecordHeader.PASS ? "a null move" : child.label();
        boolean sameMove = counterpart != null
                && !counterpart.isSkipped()
                && counterpart.move().equals(child.move());
        return "tries " + move + (counterpart != null && sameMove ? " " + terms(child, child, counterpart) : "");
    }

    /** Walks two subtrees side by side, on their records, and makes nodes only for the answer. */
    private static final class Walk {
        private final Node top;
        private final Node otherTop;
        private final Records one;
        private final Records other;

        /** The second tree's code for each of the first's. */
        private final int[] codes = new int[ReasonCodes.CODES];

        Walk(Node top, Node otherTop) {
            this.top = top;
            this.otherTop = otherTop;
            this.one = top.records;
            this.other = otherTop.records;
            for (NodeReason reason : top.tree().reasons.all()) {
                codes[top.tree().reasons.find(reason)] = otherTop.tree().reasons.find(reason);
            }
        }

        boolean haveSameStart(int a, int b) {
            long head = one.get(a);
            long otherHead = other.get(b);
            if (!RecordHeader.haveSameStart(head, otherHead)) {
                return false;
            } else if (RecordHeader.isSkipped(head)) {
                return haveSameEnding(head, otherHead);
            }
            // The window is the lower half of the word.
            return (int) one.get(a + Records.SCORES) == (int) other.get(b + Records.SCORES);
        }

        private boolean haveSameEnding(long head, long otherHead) {
            return codes[RecordHeader.reason(head)] == RecordHeader.reason(otherHead)
                    && RecordHeader.margin(head) == RecordHeader.margin(otherHead);
        }

        /** Compares two visits that start alike. */
        @Nullable
        Divergence compare(int a, int b) {
            long head = one.get(a);
            long otherHead = other.get(b);
            if (RecordHeader.has(head & otherHead, RecordHeader.EVALUATED)
                    && one.evaluation(a) != other.evaluation(b)) {
                return at(
                        a,
                        b,
                        node -> "evaluates the position as "
                                + node.staticEvaluation().orElseThrow());
            }
            if (RecordHeader.has(head | otherHead, RecordHeader.TRIMMED)) {
                boolean same = one.nodes(a) == other.nodes(b) && one.score(a) == other.score(b);
                return same ? null : compareTrimmed(a, b);
            }
            int end = one.after(a);
            int otherEnd = other.after(b);
            int child = a + Records.VISIT_WORDS;
            int otherChild = b + Records.VISIT_WORDS;
            while (child < end && otherChild < otherEnd && haveSameStart(child, otherChild)) {
                Divergence below = RecordHeader.isSkipped(one.get(child)) ? null : compare(child, otherChild);
                if (below != null) {
                    return below;
                }
                child = one.after(child);
                otherChild = other.after(otherChild);
            }
            boolean bothEnded = child == end && otherChild == otherEnd;
            if (bothEnded && haveSameEnding(head, otherHead) && one.score(a) == other.score(b)) {
                return null;
            }
            return atStep(a, child < end ? child : Records.NONE, b, otherChild < otherEnd ? otherChild : Records.NONE);
        }

        private Divergence compareTrimmed(int a, int b) {
            return at(
                    a,
                    b,
                    node -> "takes " + English.count(node.nodes(), "node") + ", not all kept, and "
                            + step(node, null, null));
        }

        private Divergence at(int a, int b, Function<Node, String> deed) {
            return of(top.descendantAt(a), otherTop.descendantAt(b), deed);
        }

        private Divergence atStep(int a, int child, int b, int otherChild) {
            Node visit = top.descendantAt(a);
            Node otherVisit = otherTop.descendantAt(b);
            Node next = child == Records.NONE ? null : visit.childAt(child);
            Node otherNext = otherChild == Records.NONE ? null : otherVisit.childAt(otherChild);
            return new Divergence(visit, otherVisit, step(visit, next, otherNext), step(otherVisit, otherNext, next));
        }
    }
}
