package io.github.plyglass.impl.tree;

import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Depths and scores in English. */
public final class Phrases {
    private Phrases() {}

    /** Returns text such as "depths 1 to 4 and 6". */
    static String depths(List<Integer> depths) {
        List<String> runs = new ArrayList<>();
        for (int start = 0; start < depths.size(); ) {
            int end = start;
            while (end + 1 < depths.size() && depths.get(end + 1) == depths.get(end) + 1) {
                end++;
            }
            end = end == start + 1 ? start : end;
            runs.add(depths.get(start) + (end > start ? " to " + depths.get(end) : ""));
            start = end + 1;
        }
        return (depths.size() == 1 ? "depth " : "depths ") + English.list(runs);
    }

    /** Returns a margin in pawns, without a sign. */
    static String pawns(int centipawns) {
        return Score.ofCentipawns(Math.abs(centipawns)).toString().replace("+", "");
    }

    static String value(Score score) {
        if (!score.isMate()) {
            return score.toString();
        }
        int moves = Math.abs(score.mateInMoves().orElseThrow());
        return (score.value() > 0 ? "mate" : "being mated") + (moves == 0 ? "" : " in " + moves);
    }

    /** Returns a score, with the words that mark it as a bound if it is one. */
    static String value(BoundedScore score) {
        String value = value(score.value());
        if (score.isExact()) {
            return value;
        } else if (!score.value().isMate()) {
            return (score.bound() == Bound.LOWER ? "at least " : "at most ") + value;
        }
        return value + (provesMate(score) ? " or sooner" : ", later or never");
    }

    /** A bound on a mate either proves one or only rules out a faster one. */
    static boolean provesMate(BoundedScore score) {
        return score.value().isMate()
                && (score.isExact()
                        || (score.bound() == Bound.LOWER) == (score.value().value() > 0));
    }

    /** Returns what follows "it" in a sentence about a move's score for a side. */
    public static String worth(BoundedScore score, String side) {
        if (!score.value().isMate()) {
            return score.isExact()
                    ? "scores " + value(score) + " for " + side
                    : "is worth " + value(score) + " to " + side;
        }
        int moves = Math.abs(score.value().mateInMoves().orElseThrow());
        boolean wins = score.value().value() > 0;
        if (provesMate(score)) {
            return (wins ? "gives " + side + " mate in " : "gets " + side + " mated in ")
                    + moves
                    + (score.isExact() || moves <= 1 ? "" : " or sooner");
        }
        return "showed no mate " + (wins ? "for " : "against ") + side + " faster than mate in " + moves
                + ", and perhaps has none";
    }

    public static String edge(int value) {
        return Math.abs(value) > Score.MATE
                ? (value < 0 ? "-inf" : "+inf")
                : Score.of(value).toString();
    }

    static String window(Node node) {
        return "(" + edge(node.alpha()) + ", " + edge(node.beta()) + ")";
    }

    /** Returns text such as "reduced 2, searched-again". */
    static String notes(Node node) {
        List<String> notes = new ArrayList<>();
        for (Map.Entry<NodeReason, Integer> note : node.notes().entrySet()) {
            notes.add(note.getKey() + (note.getValue() == 0 ? "" : " " + note.getValue()));
        }
        return String.join(", ", notes);
    }

    /** Returns what a reason means, or its name if it is a searcher's own. */
    public static String meaning(NodeReason reason) {
        return reason.description().equals(reason.name())
                ? "the searcher gave the reason \"" + reason.name() + "\""
                : reason.description();
    }
}
