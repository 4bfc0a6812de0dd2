package io.github.plyglass.impl.syzygy;

import static io.github.plyglass.impl.syzygy.CityHash128.K0;
import static io.github.plyglass.impl.syzygy.CityHash128.pair;
import static io.github.plyglass.impl.syzygy.CityHash128.spread;
import static java.lang.Long.rotateRight;

import java.nio.ByteBuffer;

/** The 256-bit hash of CityHash 1.0.3, by Geoff Pike and Jyrki Alakuijala. */
final class CityHashCrc256 {
    private static final int STEP_BYTES = 40;
    private static final int ROUND_BYTES = 6 * STEP_BYTES;

    /** CRC-32C, eight bytes at a time. The JDK's class cannot be used: it inverts the state, and old Android lacks it. */
    private static final int[] CRC = new int[8 * 256];

    static {
        for (int entry = 0; entry < CRC.length; entry++) {
            int crc = entry < 256 ? entry : CRC[entry - 256];
            for (int bit = 0; bit < 8; bit++) {
                crc = crc >>> 1 ^ -(crc & 1) & 0x82f63b78;
            }
            CRC[entry] = crc;
        }
    }

    private final ByteBuffer bytes;
    private final int start;
    private final long[] words = new long[6];
    private final long[] crcs = new long[5];

    private CityHashCrc256(ByteBuffer bytes, int start) {
        this.bytes = bytes;
        this.start = start;
    }

    /** Returns the four words of the hash of a part of a little-endian buffer. */
    static long[] of(ByteBuffer bytes, int start, int length) {
        if (length >= ROUND_BYTES) {
            return new CityHashCrc256(bytes, start).digest(length, 0);
        }
        ByteBuffer padded = ByteBuffer.allocate(ROUND_BYTES).order(bytes.order());
        for (int i = 0; i < length; i++) {
            padded.put(i, bytes.get(start + i));
        }
        return new CityHashCrc256(padded, 0).digest(ROUND_BYTES, ~length & 0xffffffffL);
    }

    private long[] digest(int length, long seed) {
        words[0] = word(56) + K0;
        words[1] = word(96) + K0;
        words[2] = pair(words[1], length);
        words[3] = word(120) * K0 + length;
        words[4] = word(184) + seed;
        words[5] = words[2] + words[3];
        crcs[0] = seed;
        long first = words[2];
        long second = words[3];
        int wholeRounds = length - length % ROUND_BYTES;
        for (int at = 0; at < length; at += STEP_BYTES) {
            step(Math.min(at, length - STEP_BYTES), at < wholeRounds && at % (2 * STEP_BYTES) == 0);
        }
        return finish(first, second);
    }

    /** Takes in five words. In a whole round, every other step is a light one, which does not multiply. */
    private void step(int at, boolean isLight) {
        long multiplier = isLight ? 1 : K0;
        int less = isLight ? 1 : 0;
        long oldest = words[0];
        words[0] = rotateRight(words[1], 41 - less) * multiplier + word(at);
        words[1] = rotateRight(words[2], 27 - less) * multiplier + word(at + 8);
        words[2] = rotateRight(words[3], 41 - less) * multiplier + word(at + 16);
        words[3] = rotateRight(words[4], 33 - less) * multiplier + word(at + 24);
        words[4] = rotateRight(words[5], 25 - less) * multiplier + word(at + 32);
        words[5] = oldest;
        for (int i = 0; i < crcs.length; i++) {
            crcs[i] = crc(crcs[i] ^ words[i]);
        }
    }

    private static long crc(long word) {
        int crc = 0;
        for (int i = 0; i < 8; i++) {
            crc ^= CRC[(7 - i) * 256 + (int) (word >>> 8 * i & 0xff)];
        }
        return crc & 0xffffffffL;
    }

    private long[] finish(long first, long second) {
        long low = crcs[2] + (crcs[1] << 32);
        long high = crcs[4] + (crcs[3] << 32);
        long a = pair(words[0], high);
        long b = words[1] + low;
        long c = pair(words[2], crcs[0]) + crcs[3];
        long e = pair(a, pair(words[3], words[4] + first)) + high + words[4];
        long g = pair(high + words[4], crcs[3] + pair(low, words[5])) + c;
        long[] digest = new long[4];
        digest[0] = e + pair(b, c) + a + g + low;
        long mixed = spread((a + g) * K0) * K0 + b;
        digest[1] = second + mixed + digest[0];
        mixed = spread(mixed * K0) * K0 + c;
        digest[2] = mixed + digest[1];
        digest[3] = spread((mixed + e) * K0) * K0 + digest[2];
        return digest;
    }

    private long word(int at) {
        return bytes.getLong(start + at);
    }
}
