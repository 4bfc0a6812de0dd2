package io.github.plyglass.impl.syzygy;

import static io.github.plyglass.impl.syzygy.DamagedTableException.require;

import java.nio.ByteBuffer;

/** One section's Huffman code, and the runs of values that its symbols stand for. */
final class SymbolCode {
    private static final String PART = "symbols";
    private static final int NO_SYMBOL = 0xfff;
    private static final int MAX_RUN = 256;
    private static final int MAX_CODE_BITS = 32;

    /** So many of a code's first bits nearly always tell its length. */
    private static final int PREFIX_BITS = 9;

    /** After a read, at least so many bits are in hand. */
    private static final int BITS_PER_READ = 56;

    private final int codesPerRead;

    /** By code length: the lowest code, and what to add to a code to get its symbol. */
    private final long[] lowestCodes;

    private final int[] symbolOffsets;

    /** By a code's first bits: its length, or the least that it can have, negated, if they leave that open. */
    private final byte[] lengths = new byte[1 << PREFIX_BITS];

    /**
     * By symbol, from the low bits: 12 for its first half or its value, 12 for its second half or {@link #NO_SYMBOL}, and
     * 8 for its first half's run, less one.
     */
    private final int[] halves;

    /** By symbol: how many values it stands for, less one. */
    private final byte[] runs;

    SymbolCode(HeaderReader header) {
        int longest = header.u8();
        int shortest = header.u8();
        require(shortest >= 1 && shortest <= longest && longest <= MAX_CODE_BITS, PART);
        codesPerRead = BITS_PER_READ / longest;
        int[] firstSymbols = new int[longest + 1];
        for (int length = shortest; length <= longest; length++) {
            firstSymbols[length] = header.u16();
        }
        lowestCodes = new long[longest + 1];
        symbolOffsets = firstSymbols.clone();
        for (int length = longest - 1; length >= shortest; length--) {
            int oneBitLonger = firstSymbols[length] - firstSymbols[length + 1];
            require(oneBitLonger >= 0, PART);
            lowestCodes[length] = (lowestCodes[length + 1] + oneBitLonger) / 2;
            symbolOffsets[length] -= (int) lowestCodes[length];
        }
        for (int prefix = 0; prefix < lengths.length; prefix++) {
            long lowestBits = (long) prefix << 64 - PREFIX_BITS;
            int least = codeLength(lowestBits | -1L >>> PREFIX_BITS, shortest);
            lengths[prefix] = (byte) (codeLength(lowestBits, least) == least ? least : -least);
        }

        halves = new int[header.u16()];
        require(halves.length <= NO_SYMBOL + 1, PART);
        for (int symbol = 0; symbol < halves.length; symbol++) {
            halves[symbol] = header.u16() | header.u8() << 16;
        }
        header.align(2);
        runs = new byte[halves.length];
        for (int symbol = 0; symbol < halves.length; symbol++) {
            measure(symbol, 0);
        }
    }

    /** Returns a symbol's run. The limit on the depth also catches a symbol that contains itself. */
    private int measure(int symbol, int depth) {
        require(symbol < runs.length && depth < MAX_RUN, PART);
        if (runs[symbol] == 0 && secondHalf(halves[symbol]) != NO_SYMBOL) {
            int firstRun = measure(halves[symbol] & 0xfff, depth + 1);
            int run = firstRun + measure(secondHalf(halves[symbol]), depth + 1);
            require(run <= MAX_RUN, PART);
            halves[symbol] |= firstRun - 1 << 24;
            runs[symbol] = (byte) (run - 1);
        }
        return run(symbol);
    }

    private int run(int symbol) {
        return (runs[symbol] & 0xff) + 1;
    }

    private static int secondHalf(int pair) {
        return pair >>> 12 & 0xfff;
    }

    /** Returns the length of the code at the top of some bits, which is no less than a given one. */
    private int codeLength(long bits, int least) {
        int length = least;
        while (bits >>> 64 - length < lowestCodes[length]) {
            length++;
        }
        return length;
    }

    /**
     * Returns the value that has so many others before it in a block. Most of a probe's time goes here, so the loop has
     * no branch that is hard to predict but its exit.
     */
    int valueInBlock(ByteBuffer segment, int start, int blockBytes, int before) {
        int left = before;
        long bits = 0;
        int inHand = 0;
        for (int next = start; next < start + blockBytes + Long.BYTES; ) {
            // The address does not depend on the last few codes, so the processor can read ahead.
            bits |= Long.reverseBytes(segment.getLong(next)) >>> inHand;
            next += 63 - inHand >>> 3;
            inHand |= BITS_PER_READ;
            int codes = codesPerRead;
            do {
                int length = lengths[(int) (bits >>> 64 - PREFIX_BITS)];
                if (length < 0) {
                    length = codeLength(bits, -length);
                }
                int symbol = (int) (bits >>> 64 - length) + symbolOffsets[length];
                if (left < run(symbol)) {
                    return valueInSymbol(symbol, left);
                }
                left -= run(symbol);
                bits <<= length;
                inHand -= length;
            } while (--codes != 0);
        }
        throw new DamagedTableException("is damaged in its blocks");
    }

    private int valueInSymbol(int symbol, int before) {
        int pair = halves[symbol];
        int left = before;
        while (secondHalf(pair) != NO_SYMBOL) {
            // The half is chosen by a mask, since a branch here would be mispredicted every other time.
            int firstRun = (pair >>> 24) + 1;
            int isInSecond = firstRun - 1 - left >> 31;
            left -= firstRun & isInSecond;
            pair = halves[pair >>> (12 & isInSecond) & 0xfff];
        }
        return pair & 0xfff;
    }
}
