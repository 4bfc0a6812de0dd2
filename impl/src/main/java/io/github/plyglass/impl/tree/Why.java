package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.MoveFate;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Picks the visit that answers a question about a move. At the root, other visits and iterations have a say. */
final class Why {
    private Why() {}

    static MoveAnswer withoutSearch(Position position, Move move) {
        String sentence = position.san(move) + " was never reached: the tree holds no search.";
        return MoveAnswer.unscored(move, MoveFate.NEVER_REACHED, List.of(), List.of(sentence));
    }

    static MoveAnswer explain(Node node, Move move) {
        if (!node.iteration().mainTop().equals(Optional.of(node))) {
            return inVisit(node, move);
        }
        MoveAnswer answer = inVisit(ownLine(node, move), move);
        Node overtaker = node.tree().mainTop().equals(Optional.of(node)) ? overtaker(node) : null;
        if (overtaker != null && overtaker.move().equals(Optional.of(move))) {
            return answer.after(overtaker.label() + " had taken the lead ("
                    + Phrases.value(overtaker.moveScore().orElseThrow())
                    + ") when the search was stopped at depth "
                    + overtaker.iteration().depth() + ". The rest is about depth "
                    + node.iteration().depth() + ", the last to finish.");
        } else if (overtaker != null && answer.fate() == MoveFate.CHOSEN) {
            return answer.and("But depth " + overtaker.iteration().depth()
                    + ", which was stopped before it finished, had put " + overtaker.label() + " ahead ("
                    + Phrases.value(overtaker.moveScore().orElseThrow()) + ").");
        }
        return answer;
    }

    private static MoveAnswer inVisit(Node node, Move move) {
        String san = node.position().san(move);
        List<Node> visits = new ArrayList<>();
        for (Node child : node.below(move)) {
            if (!child.isSkipped()) {
                visits.add(child);
            }
        }
        return visits.isEmpty() ? new WhyUntried(node, move, san).answer() : new WhyTried(node, visits).answer();
    }

    /** Returns the MultiPV pass that gave a move a score of its own, or else the root that decided. */
    static Node ownLine(Node root, Move move) {
        Node found = root;
        for (Node visit : root.iteration().tops()) {
            Node best = visit.best();
            if (best != null && best.move().equals(Optional.of(move))) {
                if (visit.equals(root)) {
                    return root;
                } else if (visit.score().map(BoundedScore::isExact).orElse(false)) {
                    found = visit;
                }
            }
        }
        return found;
    }

    /** Returns the move that an unfinished later iteration had put ahead of the best one, if it had. */
    private static @Nullable Node overtaker(Node root) {
        List<Iteration> iterations = root.tree().spanned();
        Iteration last = iterations.get(iterations.size() - 1);
        Node leader = null;
        for (Node visit : last.index == root.iteration().index ? List.<Node>of() : last.tops()) {
            Node best = visit.best();
            if (best != null && best.moveScore().orElseThrow().bound() != Bound.UPPER && !leavesOutMoves(visit)) {
                leader = best;
            }
        }
        return leader == null || leader.move().equals(root.iteration().bestMove()) ? null : leader;
    }

    static boolean leavesOutMoves(Node visit) {
        for (Node child : visit.below()) {
            if (child.endedBy(NodeReason.EXCLUDED) || child.endedBy(NodeReason.TABLEBASE_RANK)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the last visit of each move that a node tried, in the order in which it tried them. */
    static List<Node> tried(Node node) {
        List<Node> tried = new ArrayList<>();
        for (Node child : node.below()) {
            if (RecordHeader.kind(child.head) == RecordHeader.MOVE
                    && RecordHeader.move(child.head) != RecordHeader.PASS) {
                if (!tried.isEmpty() && tried.get(tried.size() - 1).move().equals(child.move())) {
                    tried.remove(tried.size() - 1);
                }
                tried.add(child);
            }
        }
        return tried;
    }
}
