package io.github.plyglass.impl.tree;

import static io.github.plyglass.impl.tree.JsonText.quote;

import java.io.IOException;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes nested JSON, one node a line. The Javadoc of {@code TreeExport.json()} describes the fields. */
final class JsonExport {
    private static final int VERSION = 1;

    private final Appendable out;

    JsonExport(Appendable out) {
        this.out = out;
    }

    void write(ExportedSubtrees excerpt) throws IOException {
        out.append("{\"format\":\"plyglass-tree\",\"version\":" + VERSION + ",\"fen\":"
                + quote(excerpt.tree.position().fen()) + ",\"chess960\":"
                + excerpt.tree.position().isChess960() + ",\"omissions\":" + JsonText.array(excerpt.omissions)
                + ",\"iterations\":[");
        String separator = "\n";
        for (Iteration iteration : excerpt.iterations) {
            out.append(separator + "{\"depth\":" + iteration.depth() + ",\"finished\":" + iteration.isFinished()
                    + (iteration.isFinished() ? ",\"score\":" + iteration.log.score : "") + ",\"pv\":"
                    + JsonText.array(iteration.principalVariation()) + ",\"nodes\":" + iteration.nodes()
                    + ",\"visits\":");
            writeAll(excerpt.tops(iteration), true);
            out.append('}');
            separator = ",\n";
        }
        out.append("]}\n");
    }

    private void writeAll(Iterable<Node> nodes, boolean tops) throws IOException {
        out.append('[');
        String separator = "\n";
        for (Node node : nodes) {
            out.append(separator).append(fields(node, tops));
            if (node.records.firstChild(node.at) < node.records.after(node.at)) {
                out.append(",\"children\":");
                writeAll(node.below(), false);
            }
            out.append('}');
            separator = ",\n";
        }
        out.append(']');
    }

    private static StringBuilder fields(Node node, boolean top) {
        StringBuilder json = new StringBuilder("{\"kind\":").append(quote(kind(node)));
        if (top) {
            json.append(",\"path\":").append(JsonText.array(node.path()));
        }
        node.move().ifPresent(move -> json.append(",\"move\":" + quote(move) + ",\"san\":" + quote(node.label())));
        if (!node.isSkipped()) {
            json.append(",\"depth\":" + node.depth() + ",\"alpha\":" + node.alpha() + ",\"beta\":" + node.beta());
            node.score()
                    .ifPresent(score ->
                            json.append(",\"score\":" + score.value().value() + ",\"bound\":" + lowerCase(score.bound())
                                    + ",\"type\":" + lowerCase(node.type().orElseThrow())));
            node.staticEvaluation().ifPresent(value -> json.append(",\"eval\":").append(value.value()));
            json.append(",\"nodes\":").append(node.nodes());
        }
        json.append(",\"reason\":").append(quote(node.reason()));
        if (node.margin() != 0) {
            json.append(",\"margin\":").append(node.margin());
        }
        StringJoiner notes = new StringJoiner(",", ",\"notes\":{", "}").setEmptyValue("");
        node.notes().forEach((reason, amount) -> notes.add(quote(reason) + ":" + amount));
        return json.append(notes).append(node.isTrimmed() ? ",\"trimmed\":true" : "");
    }

    private static String kind(Node node) {
        return switch (RecordHeader.kind(node.head)) {
            case RecordHeader.ROOT -> "root";
            case RecordHeader.MOVE -> "move";
            case RecordHeader.REVISIT -> "revisit";
            case RecordHeader.SKIPPED_MOVE -> "skipped";
            default -> "skipped-quiets";
        };
    }

    private static String lowerCase(Enum<?> value) {
        return quote(value.name().toLowerCase(Locale.ROOT));
    }
}
