package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.tree.MoveFate;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Explains a move that a visit did not search: it was pruned, never reached, or left out of the tree. */
final class WhyUntried {
    private final Node node;
    private final Move move;
    private final String san;
    private final Color mover;
    private final String side;
    private final List<String> sentences = new ArrayList<>();

    WhyUntried(Node node, Move move, String san) {
        this.node = node;
        this.move = move;
        this.san = san;
        this.mover = node.position().sideToMove();
        this.side = mover.displayName();
    }

    MoveAnswer answer() {
        Optional<Node> skip = skip();
        if (skip.isPresent()) {
            sentences.add(san + " was pruned without being searched: "
                    + Wording.cause(
                            skip.get().reason(),
                            node.facts(mover, move, skip.get().margin())) + ".");
            if (!RecordHeader.hasMove(skip.get().head)) {
                sentences.add("All remaining quiet moves were dropped with it.");
            }
            sentences.add("Nothing is known of its score.");
            return MoveAnswer.unscored(move, MoveFate.PRUNED, List.of(skip.get()), sentences);
        } else if (node.isTrimmed() && node.mayHaveTriedMoves()) {
            sentences.add(
                    "The tree cannot say what became of " + san + ": its limits left out moves of this position.");
            return MoveAnswer.unscored(move, MoveFate.NOT_KEPT, List.of(), sentences);
        }
        sentences.add(san + " was never reached: " + obstacle() + ".");
        for (Node test : node.below()) {
            Optional<Node> trial = test.isRevisit() ? test.below(move).stream().findFirst() : Optional.empty();
            if (trial.isPresent() && !trial.get().isSkipped()) {
                sentences.add("It was tried only in a shallower test of the same position.");
                break;
            }
        }
        return MoveAnswer.unscored(move, MoveFate.NEVER_REACHED, List.of(), sentences);
    }

    private Optional<Node> skip() {
        List<Node> own = node.below(move);
        if (!own.isEmpty()) {
            return Optional.of(own.get(0));
        }
        for (Node child : node.below()) {
            if (RecordHeader.kind(child.head) == RecordHeader.SKIPPED_QUIETS && isQuiet()) {
                return Optional.of(child);
            }
        }
        return Optional.empty();
    }

    private boolean isQuiet() {
        return TrackedVisit.isQuiet(node.position(), move);
    }

    /** Quiescence tries quiet checks against a cornered king. */
    private boolean hasQuietChild() {
        return node.below().stream()
                .anyMatch(child -> child.move()
                        .filter(any -> !any.isNull() && TrackedVisit.isQuiet(node.position(), any))
                        .isPresent());
    }

    private String obstacle() {
        if (node.isSkipped()) {
            return "this position was never visited, since the move that leads to it was pruned";
        }
        boolean capturesOnly =
                node.depth() <= 0 && isQuiet() && !node.position().isCheck();
        Node best = node.best();
        // Mate distance pruning ends such a visit early, though its score is inside the window.
        if (best != null
                && node.reason().equals(NodeReason.EXACT)
                && best.position().isCheckmate()) {
            return side + " had already found a mate in 1, which no move can beat";
        }
        Wording.Facts facts = node.facts(mover);
        if (node.endedBy(NodeReason.STAND_PAT)) {
            return capturesOnly || node.score().orElseThrow().value().value() < node.beta()
                    ? quiescence()
                    : "the depth had run out, and " + side + " stood well enough" + facts.evaluation()
                            + " without making a move";
        } else if (node.endedBy(NodeReason.BETA_CUTOFF)) {
            return capturesOnly ? quiescence() : best == null ? "the visit ended in a cutoff first" : cutoff(best);
        } else if (!TrackedVisit.BY_WINDOW.contains(node.reason())) {
            return Wording.cause(node.reason(), facts);
        }
        String otherwise = node.parent == null
                ? "the search was limited to other moves"
                : "the searcher passed over it without recording a reason";
        return Wording.CAUSE
                .ofAny(node.notes().keySet(), node.facts(mover, move, 0))
                .orElse(node.depth() <= 0 ? quiescence() : otherwise);
    }

    private String quiescence() {
        return isQuiet() && !node.position().isCheck() && !hasQuietChild()
                ? "the depth had run out, and from there on only captures and promotions to a queen are tried"
                : "the depth had run out, and from there on not every move is tried";
    }

    private String cutoff(Node best) {
        return best.label() + " came first and was already good enough ("
                + Phrases.value(best.moveScore().orElseThrow()) + " for " + side + ", where "
                + Phrases.value(Score.of(Math.max(-Score.MATE, node.beta()))) + " would do)";
    }
}
