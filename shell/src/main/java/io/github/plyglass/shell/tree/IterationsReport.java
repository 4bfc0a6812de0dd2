package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeIteration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The iterations of a tree, with the current one starred. */
record IterationsReport(SearchTree tree, Optional<TreeIteration> current) implements Result {
    private static final int LONGEST_LINE = 8;

    @Override
    public void text(Page page) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("depth", "score", "nodes", "visits", "line")));
        for (TreeIteration iteration : tree.iterations()) {
            List<Move> line = iteration.principalVariation();
            int visits = iteration.rootVisits().size();
            rows.add(List.of(
                    (current.equals(Optional.of(iteration)) ? "* " : "") + iteration.depth(),
                    iteration.score().map(Score::toString).orElse(""),
                    Text.count(iteration.nodes()),
                    visits == 0 ? "left out" : Integer.toString(visits),
                    iteration.isFinished()
                            ? tree.position().sanLine(line.subList(0, Math.min(line.size(), LONGEST_LINE)))
                            : "(unfinished)"));
        }
        page.table("rrrrl", rows);
    }

    @Override
    public void fields(Fields fields) {
        fields.put(
                "iterations",
                tree.iterations().stream().map(IterationsReport::summary).toList());
    }

    private static Map<String, Object> summary(TreeIteration iteration) {
        return Values.object(
                "depth", iteration.depth(),
                "score", iteration.score().map(Score::value),
                "nodes", iteration.nodes(),
                "visits", iteration.rootVisits().size(),
                "pv", TreeText.uci(iteration.principalVariation()));
    }
}
