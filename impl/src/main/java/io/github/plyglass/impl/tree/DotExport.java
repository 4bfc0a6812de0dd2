package io.github.plyglass.impl.tree;

import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.format.BidiText;
import io.github.plyglass.tree.NodeType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes a Graphviz graph that grows from left to right, with the best line in bold. */
final class DotExport {
    private final Appendable out;

    DotExport(Appendable out) {
        this.out = out;
    }

    void write(ExportedSubtrees excerpt) throws IOException {
        List<String> title = new ArrayList<>();
        for (Node top : excerpt.tops()) {
            title.add(top.position().fen());
        }
        title.add("A move's score is for the side that made it. Alpha and beta are for the side to move after it.");
        title.addAll(excerpt.omissions);
        out.append("digraph search {\n  graph [rankdir=LR, ordering=out, nodesep=0.12, labelloc=t, fontname=Helvetica,"
                + " label=" + label(title) + "];\n"
                + "  node [shape=box, style=\"rounded,filled\", color=\"#8b949e\", fontname=Helvetica, fontsize=10];\n"
                + "  edge [arrowhead=none, color=\"#8b949e\"];\n");
        for (Node top : excerpt.tops()) {
            write(top, true);
        }
        out.append("}\n");
    }

    private void write(Node node, boolean onBestLine) throws IOException {
        List<String> lines = new ArrayList<>();
        lines.add(node.label() + node.moveScore().map(score -> "  " + score).orElse(""));
        StringBuilder reasons = new StringBuilder(BidiText.isolate(node.reason().name()));
        node.notes()
                .forEach((note, amount) ->
                        reasons.append(", " + BidiText.isolate(note.name()) + (amount == 0 ? "" : " " + amount)));
        lines.add(reasons.toString());
        if (!node.isSkipped()) {
            lines.add("alpha " + Phrases.edge(node.alpha()) + ", beta " + Phrases.edge(node.beta()) + " for "
                    + node.position().sideToMove().displayName());
            lines.add("depth " + node.depth() + ", " + English.count(node.nodes(), "node")
                    + (node.isTrimmed() ? ", not all shown" : ""));
        }
        String look = node.isSkipped()
                ? "style=\"rounded,dashed\""
                : "fillcolor=\"" + node.type().map(DotExport::color).orElse("#eeeeee") + "\"";
        out.append("  n" + node.at + " [label=" + label(lines) + ", " + look + "];\n");
        Node best = onBestLine ? node.best() : null;
        for (Node child : node.below()) {
            out.append("  n" + node.at + " -> n" + child.at
                    + (child.equals(best) ? " [penwidth=3, color=\"#1a7f4b\"];\n" : ";\n"));
            write(child, child.equals(best));
        }
    }

    private static String color(NodeType type) {
        return switch (type) {
            case PV -> "#d3f0de";
            case CUT -> "#fde6d2";
            case ALL -> "#dbe9fb";
        };
    }

    private static String label(List<String> lines) {
        List<String> escaped = new ArrayList<>();
        for (String line : lines) {
            escaped.add(line.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;"));
        }
        return '"' + String.join("\\n", escaped) + '"';
    }
}
