package io.github.plyglass.impl.games;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/** Adds up the games and points of each move in each position. A full table is sorted into a temporary file. */
final class BookCounts implements Closeable {
    /** The key is a position's. Its highest bit is flipped, so that keys sort as unsigned numbers. */
    record Count(long key, int move, long games, long points) {}

    /** Takes the counts of one position after another. */
    interface Positions {
        void accept(List<Count> moves) throws IOException;
    }

    /** A slot is a key, a move that is never 0, games and points. */
    private static final int FIELDS = 4;

    private static final int BUFFER_BYTES = 1 << 15;

    private final int mostSlots;
    private final List<FileChannel> runs = new ArrayList<>();
    private long[] slots = new long[FIELDS * 16];
    private int used;

    /** The number of slots is a power of two. */
    BookCounts(int mostSlots) {
        this.mostSlots = mostSlots;
    }

    void add(long key, int move, long games, long points) throws IOException {
        int at = home(key);
        while (slots[at + 1] != 0 && (slots[at] != key || slots[at + 1] != move)) {
            at = at + FIELDS & slots.length - 1;
        }
        used += slots[at + 1] == 0 ? 1 : 0;
        slots[at] = key;
        slots[at + 1] = move;
        slots[at + 2] += games;
        slots[at + 3] += points;
        if (used * FIELDS > slots.length / 2) {
            makeRoom();
        }
    }

    /** All the moves of a position have one home, so they can be found by its key alone. */
    private int home(long key) {
        return (int) key * FIELDS & slots.length - 1;
    }

    private void makeRoom() throws IOException {
        if (slots.length >= mostSlots * FIELDS) {
            spill();
            return;
        }
        long[] old = slots;
        slots = new long[2 * old.length];
        used = 0;
        for (int at = 0; at < old.length; at += FIELDS) {
            if (old[at + 1] != 0) {
                add(old[at], (int) old[at + 1], old[at + 2], old[at + 3]);
            }
        }
    }

    private void spill() throws IOException {
        FileChannel run = FileChannel.open(
                Files.createTempFile("plyglass-book", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        runs.add(run);
        DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(run), BUFFER_BYTES));
        tableInOrder(moves -> {
            for (Count count : moves) {
                out.writeShort(count.move);
                out.writeLong(count.key);
                out.writeLong(count.games);
                out.writeLong(count.points);
            }
        });
        out.writeShort(0);
        out.flush();
        Arrays.fill(slots, 0);
        used = 0;
    }

    private void tableInOrder(Positions positions) throws IOException {
        long[] keys = new long[used];
        for (int at = 0, count = 0; at < slots.length; at += FIELDS) {
            if (slots[at + 1] != 0) {
                keys[count++] = slots[at];
            }
        }
        Arrays.sort(keys);
        List<Count> moves = new ArrayList<>();
        for (int i = 0; i < keys.length; i += moves.size()) {
            moves.clear();
            for (int at = home(keys[i]); slots[at + 1] != 0; at = at + FIELDS & slots.length - 1) {
                if (slots[at] == keys[i]) {
                    moves.add(new Count(keys[i], (int) slots[at + 1], slots[at + 2], slots[at + 3]));
                }
            }
            positions.accept(moves);
        }
    }

    /** Gives all the counts in the order of their keys. Each list is valid only during its call. */
    void inOrder(Positions positions) throws IOException {
        if (runs.isEmpty()) {
            tableInOrder(positions);
            return;
        }
        spill();
        PriorityQueue<Head> heads = new PriorityQueue<>(Comparator.comparingLong(head -> head.count.key));
        for (FileChannel run : runs) {
            Head.read(
                    new DataInputStream(
                            new BufferedInputStream(Channels.newInputStream(run.position(0)), BUFFER_BYTES)),
                    heads::add);
        }
        List<Count> moves = new ArrayList<>();
        while (!heads.isEmpty()) {
            Head head = heads.remove();
            merge(head.count, moves);
            Head.read(head.rest, heads::add);
            if (heads.isEmpty() || heads.element().count.key != head.count.key) {
                positions.accept(moves);
                moves.clear();
            }
        }
    }

    private static void merge(Count more, List<Count> moves) {
        for (int i = 0; i < moves.size(); i++) {
            Count known = moves.get(i);
            if (known.move == more.move) {
                moves.set(i, new Count(more.key, more.move, known.games + more.games, known.points + more.points));
                return;
            }
        }
        moves.add(more);
    }

    /** The next count of a sorted file. */
    private record Head(Count count, DataInputStream rest) {
        static void read(DataInputStream run, Consumer<Head> ifAny) throws IOException {
            int move = run.readShort();
            if (move != 0) {
                ifAny.accept(new Head(new Count(run.readLong(), move, run.readLong(), run.readLong()), run));
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (FileChannel run : runs) {
            run.close();
        }
    }
}
