package io.github.plyglass.shell.tree;

import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeComparison;
import io.github.plyglass.tree.TreeIteration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What {@code compare} gives.
 *
 * @param early the comparison that still holds the place where the searches first differ; it may be of shorter ones
 */
record ComparisonReport(TreeComparison comparison, TreeComparison early, String firstName, String secondName)
        implements Result {
    @Override
    public void text(Page page) {
        addDepths(page);
        sentences().forEach(page::paragraph);
        if (early.partingInFirst().isPresent()) {
            page.note("'cd @1' goes there in " + firstName + "'s tree, and 'cd @2' in " + secondName + "'s.");
        }
    }

    @Override
    public void fields(Fields fields) {
        fields.put("same", comparison.isSame())
                .put("first", summary(comparison.first()))
                .put("second", summary(comparison.second()))
                .put("partingDepth", early.partingDepth())
                .put("partingPath", early.partingInFirst().map(node -> TreeText.uci(node.path())))
                .put("text", String.join(" ", sentences()));
    }

    private List<String> sentences() {
        List<String> sentences = new ArrayList<>(comparison.describeResults(firstName, secondName));
        sentences.add(early.describeParting(firstName, secondName));
        return sentences;
    }

    private void addDepths(Page page) {
        Map<Integer, List<String>> rows = new TreeMap<>();
        List<SearchTree> trees = List.of(comparison.first(), comparison.second());
        for (int side = 0; side < trees.size(); side++) {
            long nodes = 0;
            for (TreeIteration iteration : trees.get(side).iterations()) {
                nodes += iteration.nodes();
                List<String> row = rows.computeIfAbsent(
                        iteration.depth(), depth -> new ArrayList<>(List.of(depth.toString(), "", "", "", "", "", "")));
                row.set(1 + 3 * side, Text.count(nodes));
                row.set(2 + 3 * side, iteration.score().map(Object::toString).orElse(""));
                row.set(
                        3 + 3 * side,
                        iteration.principalVariation().stream()
                                .findFirst()
                                .map(trees.get(side).position()::san)
                                .orElse(iteration.isFinished() ? "" : "(unfinished)"));
            }
        }
        List<List<String>> table = new ArrayList<>(List.of(List.of(
                "depth", firstName + ": nodes", "score", "move", "  " + secondName + ": nodes", "score", "move")));
        table.addAll(rows.values());
        page.line("").table("rrrlrrl", table).line("");
    }

    private static Map<String, Object> summary(SearchTree tree) {
        Optional<TreeIteration> last =
                tree.iterations().stream().filter(TreeIteration::isFinished).reduce((earlier, later) -> later);
        return Values.object(
                "nodes", tree.nodes(),
                "depth", last.map(TreeIteration::depth),
                "score", last.flatMap(TreeIteration::score).map(score -> score.value()),
                "bestmove",
                        last.flatMap(iteration ->
                                iteration.principalVariation().stream().findFirst()));
    }
}
