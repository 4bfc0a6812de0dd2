package io.github.plyglass.shell.tree;

import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.Reply;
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

/** The command {@code stats}. */
final class StatsCommand {
    private static final int LONGEST_BAR = 30;

    private StatsCommand() {}

    static void stats(Session session, Arguments arguments, Reply reply) {
        boolean here = arguments.accept("here");
        arguments.end();
        Place place = TreeCursor.place(session);
        TreePart part = here ? place.requireNode() : place.tree();
        TreeStats stats = part.stats();
        reply.field("nodes", part.nodes())
                .field("counted", stats.nodes())
                .field("quiescence", stats.quiescenceNodes())
                .field("tableHits", stats.tableHits())
                .field("branching", stats.branchingFactor())
                .field("effectiveBranching", stats.effectiveBranchingFactor())
                .field("firstMoveCutoffs", stats.firstMoveCutoffRate())
                .field("plies", stats.nodesByPly())
                .field("endings", stats.endings())
                .field("skips", stats.skips())
                .field("notes", stats.notes());
        printSummary(stats, reply);
        printPlies(stats.nodesByPly(), reply);
        printReasons("visits ended by", stats.endings(), sum(stats.endings()), reply);
        printReasons("pruned by", stats.skips(), sum(stats.skips()), reply);
        printReasons("visits marked", stats.notes(), sum(stats.endings()), reply);
        if (stats.nodes() < part.nodes()) {
            TreeText.paragraph(
                    reply.line(""),
                    Style.NOTICE,
                    "The search made " + Text.count(part.nodes(), "node") + ", and not all could be counted. "
                            + String.join(" ", place.tree().omissions()));
        }
    }

    private static void printSummary(TreeStats stats, Reply reply) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Nodes", Text.count(stats.nodes()), ""));
        rows.add(List.of(
                "Beyond the horizon",
                Text.count(stats.quiescenceNodes()),
                share(stats.quiescenceNodes(), stats.nodes())));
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
        reply.table("lrl", rows);
    }

    private static String share(long part, long whole) {
        return Text.decimal(100.0 * part / Math.max(1, whole), 1) + "%";
    }

    private static void printPlies(List<Long> counts, Reply reply) {
        long most = Collections.max(counts);
        List<List<String>> rows = new ArrayList<>(List.of(List.of("ply", "nodes", "")));
        for (int ply = 1; ply < counts.size(); ply++) {
            if (counts.get(ply) > 0) {
                String bar = (reply.screen().hasUnicode() ? "■" : "#")
                        .repeat((int) Math.round((double) LONGEST_BAR * counts.get(ply) / most));
                rows.add(List.of(Integer.toString(ply), Text.count(counts.get(ply)), bar));
            }
        }
        if (most > 0) {
            reply.line("").table("rrl", rows);
        }
    }

    private static long sum(Map<NodeReason, Long> counts) {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    private static void printReasons(String heading, Map<NodeReason, Long> counts, long total, Reply reply) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of(Text.left(heading, 21), "times", "")));
        counts.forEach((reason, count) -> rows.add(List.of(reason.name(), Text.count(count), share(count, total))));
        if (!counts.isEmpty()) {
            reply.line("").table("lrr", rows);
        }
    }
}
