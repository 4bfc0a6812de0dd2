package io.github.plyglass.shell.files;

import io.github.plyglass.format.MarkColor;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.game.Glyphs;
import io.github.plyglass.time.Durations;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A move of the open game, with what the game says about it. */
record MoveReport(PgnNode node, boolean onMainLine) implements Result {
    private static final Map<MarkColor, String> COLOURS =
            Map.of(MarkColor.GREEN, "green", MarkColor.RED, "red", MarkColor.YELLOW, "yellow", MarkColor.BLUE, "blue");

    /** Returns the moves that the game has after a node, in SAN. */
    static List<String> nextMoves(PgnNode node) {
        return node.children().stream().map(child -> child.san().orElseThrow()).toList();
    }

    @Override
    public void text(Page page) {
        page.line(page.styled(Style.BOLD, node + Glyphs.after(node))
                + node.evaluation().map(score -> "  eval " + score).orElse("")
                + node.clock().map(left -> "  clock " + Text.time(left)).orElse("")
                + node.elapsed().map(time -> "  took " + Durations.clock(time)).orElse("")
                + (onMainLine ? "" : "  (in a variation)"));
        Stream.concat(node.leadingComments().stream(), node.plainComments().stream())
                .forEach(comment -> page.line("  " + Text.printable(comment)));
        addMarks(
                page,
                "Arrows",
                node.arrows().stream().map(arrow -> arrow.from() + "-" + arrow.to() + colour(arrow.color())));
        addMarks(page, "Marked", node.markedSquares().stream().map(mark -> mark.square() + colour(mark.color())));
        List<String> next = nextMoves(node);
        if (next.size() > 1) {
            page.line("Next: " + String.join(" or ", next));
        }
    }

    private static void addMarks(Page page, String label, Stream<String> marks) {
        String list = marks.collect(Collectors.joining(", "));
        if (!list.isEmpty()) {
            page.line("  " + label + ": " + list);
        }
    }

    private static String colour(MarkColor color) {
        return " (" + COLOURS.getOrDefault(color, color.toString()) + ")";
    }

    @Override
    public void fields(Fields fields) {
        fields.put("ply", node.ply())
                .put("san", node.san())
                .put("fen", node.position().fen())
                .put("comments", node.comments())
                .put("nags", node.nags())
                .put("next", nextMoves(node))
                .put("arrows", node.arrows())
                .put("marks", node.markedSquares());
    }
}
