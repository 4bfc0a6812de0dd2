package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.MoveFate;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Explains a move that a visit did not search: it was pruned, never reached, or left out of the tree. */
final class WhyUntried {
    /** The endings that come before any move is tried, so that what a limit left out cannot matter. */
    private static final Set<NodeReason> BEFORE_MOVES =
            Set.of(NodeReason.NULL_MOVE_CUTOFF, NodeReason.RAZORING, NodeReason.MULTI_CUT, NodeReason.PROBCUT);

    private final Node node;
    private final Move move;
    private final String san;
    private final String side;
    private final List<String> sentences = new ArrayList<>();

    WhyUntried(Node node, Move move, String san) {
        this.node = node;
        this.move = move;
        this.san = san;
        this.side = node.position().sideToMove().displayName();
    }

    MoveAnswer answer() {
        Optional<Node> skip = skip();
        if (skip.isPresent()) {
            sentences.add(san + " was pruned without being searched: " + pruning(skip.get()) + ".");
            if (!RecordHeader.hasMove(skip.get().head)) {
                sentences.add("All remaining quiet moves were dropped with it.");
            }
            sentences.add("Nothing is known of its score.");
            return MoveAnswer.unscored(move, MoveFate.PRUNED, List.of(skip.get()), sentences);
        } else if (node.isTrimmed() && !BEFORE_MOVES.contains(node.reason())) {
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
        return isQuiet(move);
    }

    private boolean isQuiet(Move any) {
        return !node.position().isCapture(any) && !any.promotion().equals(Optional.of(PieceType.QUEEN));
    }

    /** Quiescence tries quiet checks against a cornered king. */
    private boolean hasQuietChild() {
        return node.below().stream()
                .anyMatch(child -> child.move()
                        .filter(any -> !any.isNull() && isQuiet(any))
                        .isPresent());
    }

    private String pruning(Node skip) {
        return switch (skip.reason().name()) {
            case "futility" ->
                side + " was too far behind" + evaluation() + " to catch up in the depth that was left, even with "
                        + Phrases.pawns(skip.margin()) + " allowed for the move";
            case "late-move" ->
                skip.margin() == 0 && node.depth() < 0
                        ? "this far beyond the horizon only recaptures are tried"
                        : (node.depth() > 0
                                        ? "with " + Phrases.count(node.depth(), "ply") + " left"
                                        : "beyond the horizon")
                                + " the search gives up on " + (isQuiet() ? "quiet moves" : "most captures") + " after "
                                + Phrases.count(skip.margin(), "move")
                                + ", and this one came later in the order";
            case "bad-history" -> "it had mostly failed elsewhere in the search";
            case "losing-exchange" -> exchange(skip.margin());
            case "excluded" ->
                node.parent == null
                        ? "it begins a line that was already found, and this pass looks for the next best"
                        : "this visit tests how good the other moves are without it";
            default -> Phrases.meaning(skip.reason());
        };
    }

    private String exchange(int threshold) {
        int gain = node.position().staticExchange(move);
        String outcome = gain == 0 ? "wins nothing" : (gain < 0 ? "loses " : "wins only ") + Phrases.pawns(gain);
        String rule = threshold < 0
                ? ", and at most " + Phrases.pawns(threshold) + " may be risked here"
                : threshold > 0 ? ", and " + Phrases.pawns(threshold) + " was needed" : "";
        return "the exchange on " + move.to() + " " + outcome + rule;
    }

    private String evaluation() {
        return node.decidingEvaluation()
                .map(value -> " (evaluation " + Phrases.value(value) + ")")
                .orElse("");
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
        return switch (node.reason().name()) {
            case "aborted" -> "the search was stopped before its turn came";
            case "table-hit" ->
                "this position had been searched before, and the result was taken from the transposition table";
            case "null-move-cutoff" -> side + " stood so well that even passing was good enough, in a shallower search";
            case "reverse-futility" ->
                side + " stood so well" + evaluation() + " that no move was tried, even with a safety margin of "
                        + Phrases.pawns(node.margin());
            case "razoring" ->
                side + " was behind" + evaluation() + " by more than the margin of " + Phrases.pawns(node.margin())
                        + ", so the position was given up when captures did not help";
            case "multi-cut" ->
                "shallower searches had found more than one move good enough for " + side
                        + ", so none was searched in full";
            case "probcut" ->
                "a shallower search had found a capture that gave " + side + " at least " + Phrases.pawns(node.margin())
                        + " more than was needed, so no move was searched in full";
            case "upcoming-repetition" -> side + " could repeat an earlier position, and a draw was good enough";
            case "horizon" -> "the depth had run out, so the position was evaluated as it stands";
            case "stand-pat" ->
                capturesOnly || node.score().orElseThrow().value().value() < node.beta()
                        ? quiescence()
                        : "the depth had run out, and " + side + " stood well enough" + evaluation()
                                + " without making a move";
            case "beta-cutoff" ->
                capturesOnly ? quiescence() : best == null ? "the visit ended in a cutoff first" : cutoff(best);
            case "exact", "all-failed-low" ->
                node.notes().containsKey(NodeReason.PROBCUT_TEST)
                        ? "this test tries only captures that win enough material at once"
                        : node.depth() <= 0
                                ? quiescence()
                                : node.parent == null
                                        ? "the search was limited to other moves"
                                        : "the searcher passed over it without recording a reason";
            default -> Phrases.meaning(node.reason());
        };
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
