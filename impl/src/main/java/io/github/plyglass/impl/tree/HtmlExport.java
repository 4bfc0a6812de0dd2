package io.github.plyglass.impl.tree;

import static io.github.plyglass.impl.tree.JsonText.quote;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.format.BidiText;
import io.github.plyglass.impl.format.PageBoard;
import io.github.plyglass.impl.picture.CutOffMoves;
import io.github.plyglass.impl.picture.PictureExport;
import io.github.plyglass.impl.picture.RootValues;
import io.github.plyglass.impl.platform.Resources;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.NodeReason;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes one web page: the template, its style and script, and the nodes as the flat array that nodes.js describes. */
final class HtmlExport {
    /** Moves get their explanation in sentences on the best lines, and this far into the main iteration. */
    private static final int EXPLAINED_PLIES = 2;

    /** Naming the moves that were cut off would multiply the size of a large page. */
    private static final int MOST_NODES_WITH_CUT_OFF_MOVES = 5_000;

    private final Appendable out;
    private final Map<String, Integer> texts = new LinkedHashMap<>();
    private final StringJoiner explanations = new StringJoiner(",\n", "{", "}");
    private final StringJoiner cutOff = new StringJoiner(",\n", "{", "}");
    private int written;

    HtmlExport(Appendable out) {
        this.out = out;
    }

    void write(ExportedSubtrees excerpt) throws IOException {
        String[] page = Resources.text("tree/page.html")
                .replace("@STYLE@", PageBoard.style() + Resources.text("tree/page.css"))
                .replace("@BOARD@", PageBoard.markup())
                .replace(
                        "@SCRIPT@",
                        PageBoard.script()
                                + Resources.text("tree/nodes.js")
                                + Resources.text("tree/words.js")
                                + Resources.text("tree/picture.js")
                                + Resources.text("tree/page.js")
                                + Resources.text("tree/playback.js"))
                .split("@DATA@", -1);
        out.append(page[0]);
        writeData(excerpt);
        out.append(page[1]);
    }

    private void writeData(ExportedSubtrees excerpt) throws IOException {
        StringJoiner iterations = new StringJoiner(",\n", "[", "]");
        out.append("{\"nodes\":[");
        for (Iteration iteration : excerpt.iterations) {
            StringJoiner tops = new StringJoiner(",", "[", "]");
            for (Node top : excerpt.tops(iteration)) {
                Node original = excerpt.original(top);
                boolean main = original.parent != null
                        || iteration.mainTop().orElseThrow().equals(original);
                tops.add("{\"at\":" + written + ",\"main\":" + main + ",\"fen\":"
                        + quote(top.position().fen()) + ",\"path\":"
                        + quote(excerpt.tree.position().sanLine(top.path())) + "}");
                writeNode(top, original, 0, false, true);
            }
            iterations.add("{\"depth\":" + iteration.depth() + ",\"nodes\":" + iteration.nodes() + ",\"score\":"
                    + quote(iteration.score().map(Score::toString).orElse("")) + ",\"line\":"
                    + quote(excerpt.tree.position().sanLine(iteration.principalVariation())) + ",\"tops\":" + tops
                    + ",\"picture\":"
                    + quote(PictureExport.forPage(excerpt.tops(iteration), SubtreeGroup::rootValues)
                            .orElse(""))
                    + "}");
        }
        StringJoiner reasons = new StringJoiner(",", "[null,", "]");
        for (NodeReason reason : excerpt.tree.reasons.all()) {
            reasons.add(JsonText.array(isolated(List.of(reason.name(), Phrases.meaning(reason)), excerpt.tree)));
        }
        out.append("],\n\"white\":" + (excerpt.tree.position().sideToMove() == Color.WHITE) + ",\n\"iterations\":"
                + iterations + ",\n\"reasons\":" + reasons + ",\n\"texts\":"
                + JsonText.array(texts.keySet()) + ",\n\"omissions\":" + JsonText.array(excerpt.omissions)
                + ",\n\"why\":" + explanations + ",\n\"cutOff\":" + cutOff + "}");
    }

    /** Writes a subtree. The original is the tree's own node, given while its moves are to be explained. */
    private void writeNode(Node node, @Nullable Node original, int level, boolean best, boolean onBestLine)
            throws IOException {
        List<Node> children = node.below();
        List<String> saved =
                node.iteration().nodes() <= MOST_NODES_WITH_CUT_OFF_MOVES ? CutOffMoves.of(node) : List.of();
        if (!saved.isEmpty()) {
            cutOff.add("\"" + written + "\":" + JsonText.array(saved));
        }
        out.append(written++ == 0 ? "" : ",").append(row(node, children.size(), best));
        Node bestChild = node.best();
        List<Node> originals = original == null ? List.of() : new ArrayList<>(original.below());
        for (Node child : children) {
            Node source = take(originals, child);
            if (original != null && source != null) {
                explain(original, source);
            }
            boolean isBest = child.equals(bestChild);
            boolean deep = level + 1 < EXPLAINED_PLIES && node.iteration().index == mainIteration(node);
            writeNode(child, deep || (onBestLine && isBest) ? source : null, level + 1, isBest, onBestLine && isBest);
        }
    }

    private static int mainIteration(Node node) {
        return node.tree().mainTop().orElseThrow().iteration().index;
    }

    /** Finds the original of a copied child, which differs at most in being trimmed. */
    private static @Nullable Node take(List<Node> originals, Node copy) {
        for (int i = 0; i < originals.size(); i++) {
            Node original = originals.get(i);
            if ((original.head | RecordHeader.TRIMMED) == (copy.head | RecordHeader.TRIMMED)
                    && original.alpha() == copy.alpha()) {
                return originals.remove(i);
            }
        }
        return null;
    }

    private void explain(Node parent, Node child) {
        Move move = child.move().orElse(Move.NULL);
        if (!move.isNull() && parent.child(move).orElseThrow().equals(child)) {
            explanations.add("\"" + written + "\":"
                    + JsonText.array(isolated(parent.why(move).sentences(), parent.tree())));
        }
    }

    /** A searcher's own reasons are the only words of the user's on the page. */
    private static List<String> isolated(List<String> sentences, RecordedTree tree) {
        List<String> isolated = new ArrayList<>(sentences);
        for (NodeReason reason : tree.reasons.all()) {
            if (!NodeReason.all().contains(reason)) {
                isolated.replaceAll(sentence -> sentence.replace(reason.name(), BidiText.isolate(reason.name())));
            }
        }
        return isolated;
    }

    private String row(Node node, int children, boolean best) {
        BoundedScore score = node.moveScore().orElse(null);
        RootValues values = SubtreeGroup.rootValues(node);
        int flags = RecordHeader.kind(node.head)
                | (best ? 8 : 0)
                | (node.isTrimmed() ? 16 : 0)
                | (score == null ? 0 : (score.bound().ordinal() + 1) << 5)
                | node.type().map(type -> (type.ordinal() + 1) << 7).orElse(0)
                | (node.staticEvaluation().isPresent() ? 512 : 0);
        return flags + "," + children + "," + RecordHeader.move(node.head) + "," + text(node.label()) + ","
                + node.depth() + ","
                + values.shownAlpha() + "," + values.shownBeta() + ","
                + (score == null ? 0 : node.move().isPresent() ? -values.score() : values.score()) + ","
                + node.staticEvaluation().map(Score::value).orElse(0) + "," + node.nodes() + ","
                + RecordHeader.reason(node.head) + "," + node.margin() + "," + text(notes(node));
    }

    private static String notes(Node node) {
        StringJoiner notes = new StringJoiner(" ");
        node.notes().forEach((reason, amount) -> notes.add(node.tree().reasons.find(reason) + ":" + amount));
        return notes.toString();
    }

    private int text(String text) {
        return texts.computeIfAbsent(text, added -> texts.size());
    }
}
