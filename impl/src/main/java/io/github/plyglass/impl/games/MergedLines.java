package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Move;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Merges games into trees that have each position once. */
final class MergedLines {
    private static final int MAX_MOVES = 200_000;
    private static final String TRANSPOSES = "Transposes to ";
    private static final String TO_START = "the first position";

    /** The comment that an earlier merge wrote, which may no longer hold. */
    private static final Pattern OWN_COMMENT =
            Pattern.compile(TRANSPOSES + "(" + TO_START + "|\\d[-\\d .KQRBNa-hxO=+#]*)");

    /** A move of a game that is yet to be merged, and the node of the position before it. */
    private record Step(PgnNode source, PgnNode parent) {}

    private final List<PgnGame> trees = new ArrayList<>();
    private final Map<Long, PgnNode> byPosition = new HashMap<>();

    /** Games from set-up positions wait, since a later line may lead to them. */
    private final List<PgnGame> waiting = new ArrayList<>();

    private int moves;

    /** Removes the later moves of a game. Done by the thread that read it, this keeps them from filling the heap. */
    static PgnGame cut(PgnGame game, int plies) {
        Deque<PgnNode> nodes = new ArrayDeque<>(game.root().children());
        while (!nodes.isEmpty()) {
            PgnNode node = nodes.pop();
            if (node.ply() > plies) {
                node.remove();
            } else {
                // Variations go first, since one that became the main line would leave its comment behind.
                node.children().forEach(nodes::push);
            }
        }
        return game;
    }

    void add(PgnGame game) {
        if (game.tag("FEN").isPresent() && !isKnown(game)) {
            waiting.add(game);
        } else {
            merge(game);
        }
    }

    private boolean isKnown(PgnGame game) {
        return byPosition.containsKey(game.root().position().repetitionKey());
    }

    /** Returns the trees, after which no game may be added. */
    List<PgnGame> finish() {
        while (!waiting.isEmpty()) {
            int next = 0;
            while (next < waiting.size() && !isKnown(waiting.get(next))) {
                next++;
            }
            merge(waiting.remove(next % waiting.size()));
        }
        return trees;
    }

    /** Returns the node of each position, by its repetition key. */
    Map<Long, PgnNode> byPosition() {
        return byPosition;
    }

    private void merge(PgnGame game) {
        PgnNode root = byPosition.computeIfAbsent(game.root().position().repetitionKey(), key -> {
            trees.add(PgnGame.from(game.root().position()).setTag("Event", "Merged lines"));
            return trees.get(trees.size() - 1).root();
        });
        copyNotes(game.root(), root);
        Deque<Step> steps = new ArrayDeque<>();
        pushChildren(game.root(), root, steps);
        while (!steps.isEmpty()) {
            Step step = steps.pop();
            pushChildren(step.source, play(step), steps);
        }
    }

    /** The main line comes off the stack first, so it is the way to any position that a variation reaches too. */
    private void pushChildren(PgnNode source, PgnNode node, Deque<Step> steps) {
        List<PgnNode> children = source.children();
        for (int i = children.size() - 1; i >= 0; i--) {
            steps.push(new Step(children.get(i), node));
        }
    }

    /** Adds a move, and returns the node from which the lines after it go on. */
    private PgnNode play(Step step) {
        int before = step.parent.children().size();
        PgnNode child = step.parent.play(move(step));
        PgnNode first = byPosition.computeIfAbsent(child.position().repetitionKey(), key -> child);
        copyNotes(step.source, child);
        if (step.parent.children().size() > before) {
            if (++moves > MAX_MOVES) {
                throw new IllegalArgumentException(
                        "merged lines are limited to 200,000 moves; take fewer plies or games");
            } else if (!first.equals(child)) {
                child.addComment(TRANSPOSES + lineTo(first));
            }
        }
        return first;
    }

    /** The same position may be reached in chess and in Chess960, which write castling differently. */
    private static Move move(Step step) {
        Move move = step.source.move().orElseThrow();
        return move.isNull()
                        || step.source.position().isChess960()
                                == step.parent.position().isChess960()
                ? move
                : step.parent.position().parseSan(step.source.san().orElseThrow());
    }

    private static String lineTo(PgnNode end) {
        Deque<Move> line = new ArrayDeque<>();
        PgnNode node = end;
        for (; node.parent().isPresent(); node = node.parent().get()) {
            line.push(node.move().orElseThrow());
        }
        return line.isEmpty() ? TO_START : node.position().sanLine(List.copyOf(line));
    }

    private static void copyNotes(PgnNode source, PgnNode node) {
        for (String comment : source.leadingComments()) {
            if (!node.leadingComments().contains(comment)
                    && !node.parent().orElseThrow().comments().contains(comment)) {
                node.addLeadingComment(comment);
            }
        }
        for (String comment : source.comments()) {
            if (!node.comments().contains(comment)
                    && !OWN_COMMENT.matcher(comment).matches()) {
                node.addComment(comment);
            }
        }
        node.clearElapsed();
        source.nags().forEach(node::addNag);
        if (node.evaluation().isEmpty()) {
            source.evaluation()
                    .ifPresent(score -> source.evaluationDepth()
                            .ifPresentOrElse(
                                    depth -> node.setEvaluation(score, depth), () -> node.setEvaluation(score)));
        }
    }
}
