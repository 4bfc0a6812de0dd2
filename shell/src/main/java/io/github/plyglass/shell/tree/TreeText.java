package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** How the tree commands write nodes. */
final class TreeText {
    private TreeText() {}

    /** Returns the moves that lead to a node, in SAN. */
    static String path(Position root, TreeNode node) {
        String line = root.sanLine(node.path());
        return node.move().isPresent() ? line : (line + " " + node.label()).strip();
    }

    static String score(TreeNode node) {
        return node.moveScore().map(BoundedScore::toString).orElse("");
    }

    static String window(TreeNode node) {
        return node.isSkipped() ? "" : "(" + edge(node.alpha()) + ", " + edge(node.beta()) + ")";
    }

    private static String edge(int value) {
        if (Math.abs(value) == Score.INFINITY) {
            return value < 0 ? "-inf" : "+inf";
        }
        return Score.of(value).toString();
    }

    /** Returns a node's reason and notes, such as {@code beta-cutoff, reduced 2}. */
    static String reasons(TreeNode node) {
        StringBuilder text = new StringBuilder(node.reason().name()).append(amount(node.margin()));
        node.notes()
                .forEach((reason, amount) -> text.append(", ").append(reason).append(amount(amount)));
        return text.toString();
    }

    private static String amount(int amount) {
        return amount == 0 ? "" : " " + amount;
    }

    /** Returns a table of nodes that has only its heading, for {@link #row}s to be added to. */
    static List<List<String>> table(String scoreHeading) {
        return new ArrayList<>(List.of(List.of("", "move", scoreHeading, "depth", "nodes", "ended by")));
    }

    /** Returns the cells for a node's score, depth, size and reasons. */
    static List<String> row(String number, String name, TreeNode node) {
        boolean visited = !node.isSkipped();
        return List.of(
                number,
                name,
                visited ? score(node) : "pruned",
                visited ? Integer.toString(node.depth()) : "",
                visited ? Text.count(node.nodes()) : "",
                reasons(node));
    }

    static List<String> uci(List<Move> line) {
        return line.stream().map(Move::toString).toList();
    }

    static Optional<String> bound(Optional<BoundedScore> score) {
        return score.map(known -> known.bound().name().toLowerCase(Locale.ROOT));
    }

    /** Returns a node's fields. The score is for the side that moved; the rest are for the side to move. */
    static Map<String, Object> fields(TreeNode node) {
        Optional<TreeNode> visit = Optional.of(node).filter(each -> !each.isSkipped());
        return Values.object(
                "path", uci(node.path()),
                "label", node.label(),
                "iteration", node.iteration().depth(),
                "depth", visit.map(TreeNode::depth),
                "alpha", visit.map(TreeNode::alpha),
                "beta", visit.map(TreeNode::beta),
                "score", node.moveScore().map(score -> score.value().value()),
                "bound", bound(node.moveScore()),
                "eval", node.staticEvaluation().map(Score::value),
                "type", node.type().map(type -> type.name().toLowerCase(Locale.ROOT)),
                "nodes", node.nodes(),
                "reason", node.reason(),
                "margin", node.margin(),
                "notes", node.notes());
    }
}
