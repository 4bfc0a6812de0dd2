package io.github.plyglass.shell.tree;

import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreePart;
import io.github.plyglass.tree.TreeStats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What {@code stats} gives: the counts of a tree, or of the part below one node. */
record StatsReport(TreeStats stats, long nodes, List<String> omissions) implements Result {
    private static final int LONGEST_BAR = 30;

    static Result stats(TreeCursor cursor, Session session, Arguments arguments) {
        boolean here = arguments.accept("here");
        arguments.end();
        Place place = cursor.place();
        TreePart part = here ? place.requireNode() : place.tree();
        return new StatsReport(part.stats(), part.nodes(), place.tree().omissions());
    }

    @Override
    public void fields(Fields fields) {
        fields.put("nodes", nodes)
                .put("counted", stats.nodes())
                .put("quiescence", stats.quiescenceNodes())
                .put("tableHits", stats.tableHits())
                .put("branching", stats.branchingFactor())
                .put("effectiveBranching", stats.effectiveBranchingFactor())
                .put("firstMoveCutoffs", stats.firstMoveCutoffRate())
                .put("plies", stats.nodesByPly())
                .put("endings", stats.endings())
                .put("skips", stats.skips())
                .put("notes", stats.notes());
    }

    @Override
    public void text(Page page) {
        addSummary(page);
        addPlies(stats.nodesByPly(), page);
        addReasons("visits ended by", stats.endings(), sum(stats.endings()), page);
        addReasons("pruned by", stats.skips(), sum(stats.skips()), page);
        addReasons("visits marked", stats.notes(), sum(stats.endings()), page);
        if (stats.nodes() < nodes) {
            page.line("")
                    .paragraph(
                            Style.NOTICE,
                            "The search made " + Text.count(nodes, "node") + ", and not all could be counted. "
                                    + String.join(" ", omissions));
        }
    }

    private void addSummary(Page page) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Nodes", Text.count(stats.nodes()), ""));
        long quiescence = stats.quiescenceNodes();
        if (quiescence > 0) {
            rows.add(List.of("In quiescence", Text.count(quiescence), share(quiescence, stats.nodes())));
        }
        rows.add(List.of("Table hits", Text.count(stats.tableHits()), share(stats.tableHits(), stats.nodes())));
        stats.branchingFactor()
                .ifPresent(value ->
                        rows.add(List.of("Branching factor", Text.decimal(value, 2), "moves tried where any was")));
        stats.effectiveBranchingFactor()
                .ifPresent(value -> rows.add(
                        List.of("Effective branching", Text.decimal(value, 2), "times the nodes for one more ply")));
        stats.firstMoveCutoffRate()
                .ifPresent(value -> rows.add(
                        List.of("First-move cutoffs", Text.decimal(100 * value, 1) + "%", "of all beta cutoffs")));
        page.table("lrl", rows);
    }

    private static String share(long part, long whole) {
        return Text.decimal(100.0 * part / Math.max(1, whole), 1) + "%";
    }

    private static void addPlies(List<Long> counts, Page page) {
        long most = Collections.max(counts);
        List<List<String>> rows = new ArrayList<>(List.of(List.of("ply", "nodes", "")));
        for (int ply = 1; ply < counts.size(); ply++) {
            if (counts.get(ply) > 0) {
                String bar = (page.screen().hasUnicode() ? "■" : "#")
                        .repeat((int) Math.round((double) LONGEST_BAR * counts.get(ply) / most));
                rows.add(List.of(Integer.toString(ply), Text.count(counts.get(ply)), bar));
            }
        }
        if (most > 0) {
            page.line("").table("rrl", rows);
        }
    }

    private static long sum(Map<NodeReason, Long> counts) {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    private static void addReasons(String heading, Map<NodeReason, Long> counts, long total, Page page) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of(Text.left(heading, 21), "times", "")));
        counts.forEach((reason, count) -> rows.add(List.of(reason.name(), Text.count(count), share(count, total))));
        if (!counts.isEmpty()) {
            page.line("").table("lrr", rows);
        }
    }
}
