package io.github.plyglass.impl.picture;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the moves that a cutoff saved. A tree does not record them, since the search never came to them. */
public final class CutOffMoves {
    private CutOffMoves() {}

    /** Returns their names, captures first; none unless the visit ended in a cutoff and all its children were kept. */
    public static List<String> of(TreeNode node) {
        if (!node.reason().equals(NodeReason.BETA_CUTOFF) || node.isTrimmed()) {
            return List.of();
        }
        Position position = node.position();
        boolean wouldTryQuietMoves = node.depth() > 0 || position.isCheck();
        Set<Move> reached = new HashSet<>();
        for (TreeNode child : node.children()) {
            child.move().ifPresent(reached::add);
            wouldTryQuietMoves &= !child.isSkipped() || child.move().isPresent();
        }
        List<String> captures = new ArrayList<>();
        List<String> quiets = new ArrayList<>();
        for (Move move : position.legalMoves()) {
            if (!reached.contains(move)) {
                (position.isCapture(move) ? captures : quiets).add(position.san(move));
            }
        }
        captures.addAll(wouldTryQuietMoves ? quiets : List.of());
        return captures;
    }
}
