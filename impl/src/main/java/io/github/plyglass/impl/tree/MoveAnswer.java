package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.MoveExplanation;
import io.github.plyglass.tree.MoveFate;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A finished explanation. */
record MoveAnswer(
        Move move,
        MoveFate fate,
        Optional<BoundedScore> score,
        List<Move> line,
        List<TreeNode> evidence,
        List<String> sentences)
        implements MoveExplanation {
    MoveAnswer {
        line = List.copyOf(line);
        evidence = List.copyOf(evidence);
        sentences = List.copyOf(sentences);
    }

    static MoveAnswer unscored(Move move, MoveFate fate, List<Node> evidence, List<String> sentences) {
        return new MoveAnswer(move, fate, Optional.empty(), List.of(), List.copyOf(evidence), sentences);
    }

    MoveAnswer after(String sentence) {
        List<String> more = new ArrayList<>(sentences);
        more.add(0, sentence);
        return new MoveAnswer(move, fate, score, line, evidence, more);
    }

    MoveAnswer and(String sentence) {
        List<String> more = new ArrayList<>(sentences);
        more.add(sentence);
        return new MoveAnswer(move, fate, score, line, evidence, more);
    }

    @Override
    public String toString() {
        return String.join(" ", sentences);
    }
}
