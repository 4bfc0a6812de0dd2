package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.TreeNode;
import java.util.List;
import java.util.Optional;

/** What {@code pv} gives: the best line from a node, and the nodes along it. */
record BestLineReport(TreeNode node) implements Result {
    /** Returns the line. At the root of a finished iteration that is its principal variation. */
    List<Move> line() {
        boolean decided =
                node.iteration().isFinished() && node.iteration().root().equals(Optional.of(node));
        return decided ? node.iteration().principalVariation() : node.bestLine();
    }

    @Override
    public void text(Page page) {
        List<Move> line = line();
        if (line.isEmpty()) {
            page.line(
                    node.isTrimmed()
                            ? "The tree's limits left out the line."
                            : "No line: " + node.reason().description() + ".");
            return;
        }
        page.paragraph(Style.BOLD, node.position().sanLine(line)).table("rlrrrl", rows(line));
        if (!node.score().map(BoundedScore::isExact).orElse(false)) {
            page.note("This node has no exact score, so the line need not be best play.");
        }
    }

    /** Follows the best children for as long as they keep to the line. */
    private List<List<String>> rows(List<Move> line) {
        List<List<String>> rows = TreeText.table("for mover");
        int ply = 0;
        for (TreeNode step = node; step.bestChild().isPresent(); ) {
            Position before = step.position();
            step = step.bestChild().get();
            if (step.move().isPresent()) {
                Move move = step.move().get();
                if (ply == line.size() || !move.equals(line.get(ply++))) {
                    break;
                }
                rows.add(TreeText.row("", before.sanLine(List.of(move)), step));
            }
        }
        return rows;
    }

    @Override
    public void fields(Fields fields) {
        fields.put("pv", TreeText.uci(line()))
                .put("score", node.score().map(score -> score.value().value()))
                .put("bound", TreeText.bound(node.score()));
    }
}
