package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeRecorder;

/** Tells a tree recorder what the search does. When nothing is recorded, each call is one test that the JIT inlines. */
final class SearchTrace {
    private static final int MOST_NOTES = 4;

    private final NodeReason[] notes = new NodeReason[MOST_NOTES];
    private final int[] amounts = new int[MOST_NOTES];
    private final TablebaseProbe tablebase;
    private int pendingNotes;
    private TreeRecorder recorder = TreeRecorder.off();
    private boolean on;
    private boolean chess960;

    SearchTrace(TablebaseProbe tablebase) {
        this.tablebase = tablebase;
    }

    void recordInto(TreeRecorder target, boolean isChess960) {
        recorder = target;
        on = target.isRecording();
        chess960 = isChess960;
        pendingNotes = 0;
    }

    TreeRecorder recorder() {
        return recorder;
    }

    /** Says how the next visit comes about. An amount of 0 says nothing. */
    void noteNext(NodeReason reason, int amount) {
        if (on && amount != 0) {
            notes[pendingNotes] = reason;
            amounts[pendingNotes++] = amount;
        }
    }

    void noteNext(NodeReason reason) {
        if (on) {
            notes[pendingNotes] = reason;
            amounts[pendingNotes++] = 0;
        }
    }

    /** Forgets the notes for a visit that did not take place. */
    void cancelNext() {
        pendingNotes = 0;
    }

    void enterRoot(int depth, int alpha, int beta) {
        recorder.enterRoot(depth, tablebase.shown(alpha), tablebase.shown(beta));
    }

    void enter(int move, int depth, int alpha, int beta) {
        if (on) {
            recordEntry(move, depth, alpha, beta);
        }
    }

    private void recordEntry(int move, int depth, int alpha, int beta) {
        recorder.enter(Moves.decode(move, chess960), depth, tablebase.shown(alpha), tablebase.shown(beta));
        for (int i = 0; i < pendingNotes; i++) {
            recorder.note(notes[i], amounts[i]);
        }
        pendingNotes = 0;
    }

    void revisit(NodeReason reason, int amount, int depth, int alpha, int beta) {
        if (on) {
            recorder.revisit(depth, tablebase.shown(alpha), tablebase.shown(beta));
            recorder.note(reason, amount);
        }
    }

    void note(NodeReason reason, int amount) {
        if (on) {
            recorder.note(reason, amount);
        }
    }

    void evaluated(int evaluation) {
        if (on) {
            recorder.evaluated(evaluation);
        }
    }

    /** Says why the open visit ends, and passes its score through. */
    int end(NodeReason reason, int score) {
        return end(reason, 0, score);
    }

    int end(NodeReason reason, int margin, int score) {
        if (on) {
            recorder.end(reason, margin);
        }
        return score;
    }

    void skip(int move, NodeReason reason, int margin) {
        if (on) {
            recorder.skip(Moves.decode(move, chess960), reason, margin);
        }
    }

    void skipRemainingQuiets(NodeReason reason, int margin) {
        if (on) {
            recorder.skipRemainingQuiets(reason, margin);
        }
    }

    void exit(int score, boolean aborted) {
        if (on) {
            if (aborted) {
                recorder.end(NodeReason.ABORTED);
            }
            recorder.exit(aborted ? 0 : tablebase.shown(score));
        }
    }
}
