package io.github.plyglass.impl.syzygy;

import static io.github.plyglass.impl.syzygy.DamagedTableException.require;

import java.nio.ByteBuffer;

/** One section's Huffman code, and the runs of values that its symbols stand for. */
final class SymbolCode {
    private static final String PART = "symbols";
    private static final int NO_SYMBOL = 0xfff;
    private static final int MAX_RUN = 256;
    private static final int MAX_CODE_BITS = 32;

    /** Codes up to this long are skipped with one look-up. */
    private static final int QUICK_BITS = 10;

    private final int shortest;

    /** By code length: the lowest code, moved to the top of 32 bits, and the symbol that it stands for. */
    private final long[] lowestCodes = new long[MAX_CODE_BITS + 1];

    private final int[] firstSymbols = new int[MAX_CODE_BITS + 1];

    /** By symbol: its left half or its value in the low 12 bits, and its right half or {@link #NO_SYMBOL} above. */
    private final int[] halves;

    /** By symbol: how many values it stands for. */
    private final short[] runs;

    /** By the next {@link #QUICK_BITS} bits: the code's length, plus 64 times its symbol's run; 0 for a longer code. */
    private final short[] quick = new short[1 << QUICK_BITS];

    SymbolCode(HeaderReader header) {
        int longest = header.u8();
        shortest = header.u8();
        require(shortest >= 1 && shortest <= longest && longest <= MAX_CODE_BITS, PART);
        for (int length = shortest; length <= longest; length++) {
            firstSymbols[length] = header.u16();
        }
        long lowest = 0;
        for (int length = longest - 1; length >= shortest; length--) {
            int oneBitLonger = firstSymbols[length] - firstSymbols[length + 1];
            lowest = (lowest + oneBitLonger) / 2;
            require(oneBitLonger >= 0 && lowest <= 1L << length, PART);
            lowestCodes[length] = lowest << MAX_CODE_BITS - length;
        }

        halves = new int[header.u16()];
        require(halves.length <= NO_SYMBOL + 1, PART);
        for (int symbol = 0; symbol < halves.length; symbol++) {
            halves[symbol] = header.u16() | header.u8() << 16;
        }
        header.align(2);
        runs = new short[halves.length];
        for (int symbol = 0; symbol < halves.length; symbol++) {
            measure(symbol, 0);
        }
        fillQuickTable();
    }

    /** Returns a symbol's run. The limit on the depth also catches a symbol that contains itself. */
    private int measure(int symbol, int depth) {
        require(symbol < runs.length && depth < MAX_RUN, PART);
        if (runs[symbol] == 0) {
            int right = halves[symbol] >>> 12;
            int run = right == NO_SYMBOL ? 1 : measure(halves[symbol] & 0xfff, depth + 1) + measure(right, depth + 1);
            require(run <= MAX_RUN, PART);
            runs[symbol] = (short) run;
        }
        return runs[symbol];
    }

    private void fillQuickTable() {
        for (int start = 0; start < quick.length; start++) {
            long bits = (long) start << 64 - QUICK_BITS;
            int length = codeLength(bits);
            if (length <= QUICK_BITS && symbol(bits, length) < runs.length) {
                quick[start] = (short) (runs[symbol(bits, length)] << 6 | length);
            }
        }
    }

    /** Returns the length of the code at the top of some bits. */
    private int codeLength(long bits) {
        int length = shortest;
        while (bits >>> 32 < lowestCodes[length]) {
            length++;
        }
        return length;
    }

    private int symbol(long bits, int length) {
        return firstSymbols[length] + (int) ((bits >>> 32) - lowestCodes[length] >>> MAX_CODE_BITS - length);
    }

    /** Returns the value that has so many others before it in the block from {@code start} to {@code end}. */
    int valueInBlock(ByteBuffer segment, int start, int end, int before) {
        long bits = Long.reverseBytes(segment.getLong(start));
        int next = start + 8;
        int usedBits = 0;
        int left = before;
        while (true) {
            int entry = quick[(int) (bits >>> 64 - QUICK_BITS)];
            if (entry == 0) {
                int length = codeLength(bits);
                entry = runs[symbol(bits, length)] << 6 | length;
            }
            int length = entry & 63;
            if (left < entry >> 6) {
                return valueInSymbol(symbol(bits, length), left);
            }
            left -= entry >> 6;
            bits <<= length;
            usedBits += length;
            if (usedBits >= 32) {
                require(next <= end, "blocks");
                usedBits -= 32;
                bits |= (Integer.reverseBytes(segment.getInt(next)) & 0xffffffffL) << usedBits;
                next += 4;
            }
        }
    }

    private int valueInSymbol(int whole, int before) {
        int symbol = whole;
        int left = before;
        while (runs[symbol] > 1) {
            int firstHalf = halves[symbol] & 0xfff;
            if (left < runs[firstHalf]) {
                symbol = firstHalf;
            } else {
                left -= runs[firstHalf];
                symbol = halves[symbol] >>> 12;
            }
        }
        return halves[symbol] & 0xfff;
    }
}
