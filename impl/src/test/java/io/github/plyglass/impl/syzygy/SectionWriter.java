package io.github.plyglass.impl.syzygy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Compresses one section's values. Its only pairs are doubled runs of one value, which is enough for the reader. */
final class SectionWriter {
    private static final int DOUBLINGS = 6;
    private static final int BLOCK_BITS = 5;
    private static final int SPAN_BITS = 9;

    private final int[] values;

    /** These are by run, which is {@code value * DOUBLINGS + log2(length)}. */
    private final int[] lengths;

    private final int[] symbols;
    private final long[] codes;

    private final List<Integer> runsBySymbol;
    private final List<BitSet> blocks = new ArrayList<>();
    private final List<Integer> blockStarts = new ArrayList<>();

    SectionWriter(int[] values) {
        this.values = values;
        int count = (Arrays.stream(values).max().orElseThrow() + 1) * DOUBLINGS;
        lengths = codeLengths(count);
        runsBySymbol = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingInt(run -> -lengths[run]))
                .toList();
        symbols = new int[count];
        codes = new long[count];
        long nextAtTop = 0;
        for (int symbol = 0; symbol < count; symbol++) {
            int run = runsBySymbol.get(symbol);
            symbols[run] = symbol;
            codes[run] = nextAtTop >> 32 - lengths[run];
            nextAtTop += 1L << 32 - lengths[run];
        }
        fillBlocks();
    }

    private int runAt(int index) {
        int length = 1;
        while (length < 1 << DOUBLINGS - 1
                && index + length < values.length
                && values[index + length] == values[index]) {
            length++;
        }
        return values[index] * DOUBLINGS + 31 - Integer.numberOfLeadingZeros(length);
    }

    private int[] codeLengths(int count) {
        record Tree(long weight, List<Integer> runs) {}
        long[] weights = new long[count];
        for (int index = 0; index < values.length; index += 1 << runAt(index) % DOUBLINGS) {
            weights[runAt(index)]++;
        }
        PriorityQueue<Tree> trees = new PriorityQueue<>(Comparator.comparingLong(Tree::weight));
        IntStream.range(0, count).forEach(run -> trees.add(new Tree(weights[run] + 1, List.of(run))));
        int[] depths = new int[count];
        while (trees.size() > 1) {
            Tree a = trees.remove();
            Tree b = trees.remove();
            List<Integer> runs = new ArrayList<>(a.runs);
            runs.addAll(b.runs);
            runs.forEach(run -> depths[run]++);
            trees.add(new Tree(a.weight + b.weight, runs));
        }
        return depths;
    }

    private void fillBlocks() {
        int used = 8 << BLOCK_BITS;
        for (int index = 0; index < values.length; index += 1 << runAt(index) % DOUBLINGS) {
            int run = runAt(index);
            if (used + lengths[run] > 8 << BLOCK_BITS) {
                blocks.add(new BitSet());
                blockStarts.add(index);
                used = 0;
            }
            for (int bit = lengths[run] - 1; bit >= 0; bit--) {
                blocks.get(blocks.size() - 1).set(used++ ^ 7, (codes[run] >> bit & 1) != 0);
            }
        }
    }

    void writeDescription(ByteBuffer out) {
        int longest = lengths[runsBySymbol.get(0)];
        int shortest = lengths[runsBySymbol.get(lengths.length - 1)];
        out.put((byte) BLOCK_BITS).put((byte) SPAN_BITS).put((byte) 0).putInt(blocks.size());
        out.put((byte) longest).put((byte) shortest);
        IntStream.rangeClosed(shortest, longest)
                .forEach(length -> out.putShort((short)
                        Arrays.stream(lengths).filter(other -> other > length).count()));
        out.putShort((short) lengths.length);
        for (int run : runsBySymbol) {
            int halves = run % DOUBLINGS == 0 ? run / DOUBLINGS | 0xfff000 : symbols[run - 1] * 0x1001;
            out.putShort((short) halves).put((byte) (halves >> 16));
        }
        TableWriter.align(out, 2);
    }

    void writeSparseIndex(ByteBuffer out) {
        int block = 0;
        for (int start = 0; start < values.length; start += 1 << SPAN_BITS) {
            int middle = start + (1 << SPAN_BITS - 1);
            while (block + 1 < blocks.size() && blockStarts.get(block + 1) <= middle) {
                block++;
            }
            out.putInt(block).putShort((short) (middle - blockStarts.get(block)));
        }
    }

    void writeBlockLengths(ByteBuffer out) {
        for (int block = 0; block < blocks.size(); block++) {
            int end = block + 1 < blocks.size() ? blockStarts.get(block + 1) : values.length;
            out.putShort((short) (end - blockStarts.get(block) - 1));
        }
    }

    void writeBlocks(ByteBuffer out) {
        TableWriter.align(out, 64);
        blocks.forEach(block -> out.put(Arrays.copyOf(block.toByteArray(), 1 << BLOCK_BITS)));
    }
}
