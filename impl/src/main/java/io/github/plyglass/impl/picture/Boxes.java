package io.github.plyglass.impl.picture;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.format.BidiText;
import io.github.plyglass.impl.picture.Box.Line;
import io.github.plyglass.impl.picture.Box.Look;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeExport;
import io.github.plyglass.tree.TreeExport.View;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Turns the chosen nodes into boxes: their words and colours, and a key that explains the words used. */
final class Boxes {
    private static final int NAMES_ON_A_SLIDE = 9;
    private static final int NAMES_IN_A_LINE = 3;

    final List<Box> tops = new ArrayList<>();
    final Map<String, String> key = new LinkedHashMap<>();

    /** How many moves of the search have a box. */
    int drawn;

    private final Set<TreeNode> shown;
    private final TreeExport export;
    private final Numbers numbers;
    private final Worksheet blanks;
    private final boolean worksheet;
    private final boolean hasWindows;
    private final boolean severalTops;
    private int numbered;

    Boxes(
            List<TreeNode> topNodes,
            Set<TreeNode> shown,
            TreeExport export,
            boolean worksheet,
            Function<TreeNode, RootValues> values) {
        this.shown = shown;
        this.export = export;
        this.numbers = new Numbers(export.view(), values);
        this.blanks = new Worksheet(shown, values);
        this.worksheet = worksheet;
        this.severalTops = topNodes.size() > 1;
        this.hasWindows = hasScores()
                && shown.stream().anyMatch(node -> node.alpha() > -Score.INFINITY || node.beta() < Score.INFINITY);
        if (hasWindows) {
            key.put("α, β", "the window on entering: only a score between the two matters");
        }
        for (TreeNode top : topNodes) {
            tops.add(box(top, 0, hasScores() && !worksheet));
        }
    }

    boolean hasScores() {
        return export.view() != View.MOVES_ONLY;
    }

    boolean hasWindows() {
        return hasWindows;
    }

    private Box box(TreeNode node, int row, boolean onBestLine) {
        Box box = new Box(label(node), row, node.isSkipped() ? Look.ABSENT : Look.PLAIN);
        box.number = numbered++;
        box.onBestLine = onBestLine && row > 0;
        if (box.onBestLine) {
            key.put("thick line", "the best line");
        }
        if (node.isSkipped()) {
            box.lines.add(Line.small("pruned"));
            addReason(box, node.reason(), 0);
            return box;
        }
        drawn += node.move().isPresent() ? 1 : 0;
        boolean open = node.children().stream().anyMatch(shown::contains);
        if (hasScores()) {
            addNumbers(box, node);
            addEnding(box, node);
        }
        node.notes().forEach((note, amount) -> addReason(box, note, amount));
        long own = node.move().isPresent() ? 1 : 0;
        if (node.nodes() > own && (!open || (row == 0 && severalTops) || node.isTrimmed() || !hasScores())) {
            box.lines.add(Line.small(English.count(node.nodes(), "node")));
        }
        if (box.lines.stream().anyMatch(line -> line.text().matches("(.* )?#−?\\d.*"))) {
            key.put("#2", "mate in two moves, counted from the root");
        }
        if (open) {
            addChildren(box, node, onBestLine ? nextOnBestLine(node) : Optional.empty());
        }
        return box;
    }

    private static String label(TreeNode node) {
        if (node.parent().isEmpty()) {
            return "depth " + node.iteration().depth();
        } else if (node.move().isEmpty()) {
            return node.isRevisit() ? "same position" : "quiet moves";
        }
        return node.move().orElseThrow().isNull() ? "pass" : node.label();
    }

    /** The line that the search reported comes first: not every algorithm plays the move with the highest score. */
    static Optional<TreeNode> nextOnBestLine(TreeNode node) {
        List<Move> line = node.iteration().principalVariation();
        if (node.ply() < line.size() && line.subList(0, node.ply()).equals(node.path())) {
            return node.child(line.get(node.ply())).filter(child -> !child.isSkipped());
        }
        return node.bestChild().filter(best -> node.reason().equals(NodeReason.EXACT));
    }

    private void addNumbers(Box box, TreeNode node) {
        boolean blank = worksheet && blanks.scoreFollows(node);
        boolean leaf = node.reason().equals(NodeReason.HORIZON);
        boolean isInner = node.children().stream().anyMatch(shown::contains);
        if (hasWindows && !leaf && (isInner || !worksheet)) {
            boolean isGiven = !worksheet || !blanks.windowFollows(node);
            box.lines.add(Line.entry(isGiven ? numbers.window(node) : "α _____ β _____"));
            if (worksheet && isGiven && box.row > 0) {
                key.put("a given window", "it does not follow from the boxes here; a null window is one example");
            }
        }
        if (worksheet && isInner && !blank && node.score().isPresent()) {
            key.put("a given score", "it is not simply the best of the boxes below it");
        }
        if (blank) {
            box.lines.add(Line.score(""));
            box.lines.add(Line.score("_______"));
            return;
        }
        node.score().map(score -> numbers.score(node, score)).ifPresent(score -> {
            box.lines.add(Line.score(score));
            if (score.startsWith("≥") || score.startsWith("≤")) {
                key.put("≥, ≤", "only a bound: the search did not need the exact score");
            }
        });
    }

    private void addEnding(Box box, TreeNode node) {
        NodeReason reason = node.reason();
        if (reason.equals(NodeReason.BETA_CUTOFF)) {
            addType(
                    box,
                    Look.CUT,
                    "cutoff, " + numbers.cutoff(node),
                    "cutoff",
                    "a move is so good that the opponent avoids this position");
        } else if (reason.equals(NodeReason.ALL_FAILED_LOW)) {
            addType(box, Look.ALL, "all node", "all node", "no move was good enough for the side to move");
        } else if (reason.equals(NodeReason.EXACT)) {
            addType(box, Look.PV, "PV node", "PV node", "the score fell inside the window, so it is exact");
        } else if (!reason.equals(NodeReason.HORIZON)) {
            boolean standard = NodeReason.all().contains(reason);
            addReason(box, reason, standard ? 0 : node.margin());
            box.look = standard && !worksheet ? Look.SPECIAL : Look.PLAIN;
        }
    }

    private void addType(Box box, Look look, String text, String word, String meaning) {
        if (hasWindows && !worksheet) {
            box.look = look;
            box.lines.add(Line.small(text));
            key.put(word, meaning);
        }
    }

    private void addReason(Box box, NodeReason reason, int amount) {
        box.lines.add(Line.small(BidiText.isolate(reason.name()) + (amount == 0 ? "" : " " + amount)));
        if (!reason.description().equals(reason.name())) {
            key.put(reason.name(), reason.description());
        }
    }

    private void addChildren(Box box, TreeNode node, Optional<TreeNode> best) {
        int hidden = 0;
        for (TreeNode child : node.children()) {
            if (shown.contains(child)) {
                addHidden(box, hidden);
                hidden = 0;
                // The sides take turns by row, so a second visit of the same position skips one.
                box.children.add(box(child, box.row + (child.isRevisit() ? 2 : 1), best.equals(Optional.of(child))));
            } else {
                hidden++;
            }
        }
        addHidden(box, hidden);
        if (node.isTrimmed()) {
            addAbsent(box, "not", "kept", "not kept", "moves that the limits of the recording left out");
        }
        addCutOff(box, CutOffMoves.of(node));
    }

    private void addHidden(Box parent, int hidden) {
        if (hidden > 0) {
            addAbsent(parent, Integer.toString(hidden), "more", "more", "moves of the search that are not drawn");
        }
    }

    private void addAbsent(Box parent, String first, String second, String word, String meaning) {
        Box box = new Box("", parent.row + 1, Look.ABSENT);
        box.lines.add(Line.small(first));
        box.lines.add(Line.small(second));
        parent.children.add(box);
        key.put(word, meaning);
    }

    private void addCutOff(Box parent, List<String> names) {
        if (names.isEmpty()) {
            return;
        }
        Box box = new Box("cut off", parent.row + 1, Look.CUT_OFF);
        boolean abridged = export.fitsSlide() && names.size() > NAMES_ON_A_SLIDE + NAMES_IN_A_LINE;
        int named = abridged ? NAMES_ON_A_SLIDE : names.size();
        int inLine = named <= NAMES_IN_A_LINE ? 1 : NAMES_IN_A_LINE;
        for (int i = 0; i < named; i += inLine) {
            box.lines.add(Line.small(String.join(" ", names.subList(i, Math.min(named, i + inLine)))));
        }
        if (abridged) {
            box.lines.add(Line.small("and " + (names.size() - named) + " others"));
            box.tooltip = String.join(" ", names);
        }
        parent.children.add(box);
        key.put("cut off", "moves that were never searched");
    }
}
