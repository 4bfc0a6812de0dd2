package io.github.plyglass.impl.tree;

import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The one-byte codes of a tree's reasons. The standard ones have the same code in every tree of a running program. */
final class ReasonCodes {
    static final int NONE = 0;
    static final int CODES = 256;

    static final int BETA_CUTOFF = standard(NodeReason.BETA_CUTOFF);
    static final int EXACT = standard(NodeReason.EXACT);
    static final int STAND_PAT = standard(NodeReason.STAND_PAT);
    static final int NULL_MOVE_CUTOFF = standard(NodeReason.NULL_MOVE_CUTOFF);
    static final int RAZORING = standard(NodeReason.RAZORING);
    static final int ABORTED = standard(NodeReason.ABORTED);

    private static final int MOST_OWN = 200;

    private final List<NodeReason> reasons = new ArrayList<>();
    private final Map<NodeReason, Integer> codes = new HashMap<>();

    /** The latest code for each hash of a reason. Recording asks for several at each node, and this spares it the map. */
    private final byte[] recentCodes = new byte[CODES];

    private final NodeReason[] recent = new NodeReason[CODES];

    ReasonCodes() {
        for (NodeReason reason : NodeReason.all()) {
            add(reason);
        }
    }

    private static int standard(NodeReason reason) {
        return NodeReason.all().indexOf(reason) + 1;
    }

    /** Returns a reason's code, giving it one if it is new. */
    @SuppressWarnings("ReferenceEquality")
    int codeFor(NodeReason reason) {
        int slot = reason.hashCode() & (CODES - 1);
        if (recent[slot] != reason) {
            Integer code = codes.get(reason);
            recentCodes[slot] = (byte) (code != null ? code : add(reason));
            recent[slot] = reason;
        }
        return recentCodes[slot] & 0xff;
    }

    private int add(NodeReason reason) {
        if (reasons.size() == NodeReason.all().size() + MOST_OWN) {
            throw new IllegalStateException("a tree holds at most " + MOST_OWN + " reasons besides the standard ones");
        }
        codes.put(reason, reasons.size() + 1);
        reasons.add(reason);
        return reasons.size();
    }

    /** Returns a reason's code, or -1 if the tree does not know it. */
    int find(NodeReason reason) {
        return codes.getOrDefault(reason, -1);
    }

    NodeReason get(int code) {
        return reasons.get(code - 1);
    }

    /** Returns all reasons in the order of their codes, which start at 1. */
    List<NodeReason> all() {
        return List.copyOf(reasons);
    }
}
