package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeLimits;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The content of a saved tree: the position, the limits, the names of the reasons, and each iteration with its
 * {@link NodeCounts} and {@link Records}. Reading checks the structure, so that no later walk can go astray.
 */
final class TreeBody {
    private final DataInputStream in;
    private final ReasonCodes reasons = new ReasonCodes();

    /** This program's code for each of the file's codes. */
    private final int[] codes = new int[ReasonCodes.CODES];

    private TreeBody(DataInputStream in) {
        this.in = in;
    }

    static void write(RecordedTree tree, DataOutputStream out) throws IOException {
        out.writeUTF(tree.position().fen());
        out.writeBoolean(tree.position().isChess960());
        out.writeLong(tree.limits().maxNodes());
        out.writeInt(tree.limits().maxPly());
        out.writeByte(tree.reasons.all().size());
        for (NodeReason reason : tree.reasons.all()) {
            out.writeUTF(reason.name());
        }
        out.writeInt(tree.spanned().size());
        for (Iteration iteration : tree.spanned()) {
            write(iteration.log, out);
        }
    }

    private static void write(IterationLog log, DataOutputStream out) throws IOException {
        out.writeInt(log.depth);
        out.writeBoolean(log.finished);
        out.writeBoolean(log.thinned);
        out.writeBoolean(log.cutByPly);
        out.writeShort(log.score);
        out.writeLong(log.nodes);
        out.writeInt(log.line.size());
        for (Move move : log.line) {
            out.writeShort(RecordHeader.encode(move));
        }
        for (long[] sums : log.counts.arrays()) {
            int used = sums.length;
            while (used > 0 && sums[used - 1] == 0) {
                used--;
            }
            out.writeShort(used);
            for (int i = 0; i < used; i++) {
                out.writeLong(sums[i]);
            }
        }
        out.writeInt(log.records.end());
        for (int i = 0; i < log.records.end(); i++) {
            out.writeLong(log.records.get(i));
        }
    }

    static RecordedTree read(DataInputStream in) throws IOException {
        return new TreeBody(in).readTree();
    }

    private RecordedTree readTree() throws IOException {
        Position position = Position.readFen(in.readUTF(), in.readBoolean()).position();
        TreeLimits limits = TreeLimits.standard().withMaxNodes(in.readLong()).withMaxPly(in.readInt());
        for (int code = 1, count = in.readUnsignedByte(); code <= count; code++) {
            codes[code] = reasons.codeFor(NodeReason.of(in.readUTF()));
        }
        List<IterationLog> logs = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            logs.add(readIteration());
        }
        require(in.read() < 0, "there is more after its last iteration");
        return new RecordedTree(position, limits, reasons, logs);
    }

    private IterationLog readIteration() throws IOException {
        IterationLog log = new IterationLog(in.readInt());
        log.finished = in.readBoolean();
        log.thinned = in.readBoolean();
        log.cutByPly = in.readBoolean();
        log.score = Score.of(in.readShort()).value();
        log.nodes = in.readLong();
        List<Move> line = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            int move = in.readUnsignedShort();
            require(RecordHeader.isMove(move), "a variation holds something that is no move");
            line.add(RecordHeader.decode(move));
        }
        log.line = List.copyOf(line);
        readSums(log.counts.totals, false);
        readSums(log.counts.byPly, false);
        readSums(log.counts.endings, true);
        readSums(log.counts.skips, true);
        readSums(log.counts.notes, true);
        int end = in.readInt();
        while (log.records.end() < end) {
            readSubtree(log.records, end, 0, 0);
        }
        log.records.seal();
        return log;
    }

    private void readSums(long[] sums, boolean byReason) throws IOException {
        int used = in.readUnsignedShort();
        require(used <= sums.length, "it has too many counts");
        for (int i = 0; i < used; i++) {
            long sum = in.readLong();
            require(sum >= 0, "a count is negative");
            if (sum > 0) {
                sums[byReason ? code(i) : i] = sum;
            }
        }
    }

    private void readSubtree(Records records, int parentEnd, int parentPly, int nesting) throws IOException {
        long head = in.readLong();
        require(nesting < TreeWriter.MAX_NESTING && fits(head, parentPly, nesting), "a node does not fit its place");
        head = RecordHeader.withEnding(head, code(RecordHeader.reason(head)), RecordHeader.margin(head));
        if (RecordHeader.isSkipped(head)) {
            records.addSkip(head);
            return;
        }
        int at = records.addVisit(head, in.readLong(), in.readLong(), 0);
        for (long notes = in.readLong(); notes != 0; notes >>>= Records.NOTE_BITS) {
            records.addNote(at, code(Records.noteReason(notes, 0)), Records.noteAmount(notes, 0));
        }
        int end = records.after(at);
        require(end >= records.end() && end <= parentEnd, "a subtree has an impossible size");
        require(
                Math.max(Math.abs(records.score(at)), Math.abs(records.evaluation(at))) <= Score.MATE
                        && Math.max(Math.abs(records.alpha(at)), Math.abs(records.beta(at))) <= Score.INFINITY,
                "a score is out of range");
        while (records.end() < end) {
            readSubtree(records, end, RecordHeader.ply(head), nesting + 1);
        }
    }

    private static boolean fits(long head, int parentPly, int nesting) {
        if (RecordHeader.has(head, RecordHeader.OPEN) || !RecordHeader.isMove(RecordHeader.move(head))) {
            return false;
        }
        return switch (RecordHeader.kind(head)) {
            case RecordHeader.ROOT -> nesting == 0 && RecordHeader.ply(head) == 0;
            case RecordHeader.REVISIT -> nesting > 0 && RecordHeader.ply(head) == parentPly;
            case RecordHeader.MOVE, RecordHeader.SKIPPED_MOVE, RecordHeader.SKIPPED_QUIETS ->
                nesting > 0 && RecordHeader.ply(head) == parentPly + 1;
            default -> false;
        };
    }

    private int code(int codeInFile) {
        require(codes[codeInFile] != ReasonCodes.NONE, "a node has an unknown reason");
        return codes[codeInFile];
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new FormatException(problem);
        }
    }
}
