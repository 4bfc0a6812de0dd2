package io.github.plyglass.impl.syzygy;

import static java.lang.Long.rotateRight;

import java.nio.ByteBuffer;

/** The 128-bit hash of CityHash 1.0.3, by Geoff Pike and Jyrki Alakuijala, for multiples of 32 bytes. */
final class CityHash128 {
    static final long K0 = 0xc3a5c85c97cb3127L;
    private static final long K1 = 0xb492b66fbe98f273L;
    private static final long K3 = 0xc949d7c7509e6557L;
    private static final long PAIR_MULTIPLIER = 0x9ddfea08eb382d69L;

    /** The first two words are the seed. The rest is the body. */
    private static final int BODY = 16;

    private static final int ROUND_BYTES = 128;

    private final ByteBuffer bytes;
    private final int end;
    private final int length;
    private long low;
    private long high;

    private CityHash128(ByteBuffer bytes) {
        this.bytes = bytes;
        end = bytes.capacity();
        length = end - BODY;
        low = word(0) ^ K3;
        high = word(8);
    }

    /** Returns the two words of the hash of a whole little-endian buffer. */
    static long[] of(ByteBuffer bytes) {
        CityHash128 hash = new CityHash128(bytes);
        return hash.length < ROUND_BYTES ? hash.ofShortBody() : hash.ofLongBody();
    }

    private long[] ofShortBody() {
        long third;
        long fourth;
        if (length == BODY) {
            low = spread(low * K1) * K1;
            third = high * K1 + (pair(word(16), rotateRight(word(24) + 16, 16)) ^ word(24));
            fourth = spread(low + word(16));
        } else {
            third = pair(word(end - 8) + K1, low);
            fourth = pair(high + length, third + word(end - 16));
            low += fourth;
            for (int at = BODY; at < end - 16; at += 16) {
                low = (low ^ spread(word(at) * K1) * K1) * K1;
                third = (third ^ spread(word(at + 8) * K1) * K1) * K1;
                high ^= low;
                fourth ^= third;
            }
        }
        long first = pair(low, third);
        long second = pair(fourth, high);
        return new long[] {first ^ second, pair(second, first)};
    }

    private long[] ofLongBody() {
        long carry = length * K1;
        long start = rotateRight(high ^ K1, 49) * K1 + word(BODY);
        long[] front = {start, rotateRight(start, 42) * K1 + word(BODY + 8)};
        long[] back = {rotateRight(high + carry, 35) * K1 + low, rotateRight(low + word(BODY + 88), 53) * K1};
        int tail = end - length % ROUND_BYTES;
        for (int at = BODY; at < tail; at += 64) {
            long mixed = rotateRight(low + high + front[0] + word(at + 8), 37) * K1 ^ back[1];
            high = rotateRight(high + front[1] + word(at + 48), 42) * K1 + front[0] + word(at + 40);
            low = rotateRight(carry + back[0], 33) * K1;
            carry = mixed;
            front = absorb(at, front[1] * K1, carry + back[0]);
            back = absorb(at + 32, low + back[1], high + word(at + 16));
        }
        low += rotateRight(front[0] + carry, 49) * K0;
        carry += rotateRight(back[0], 37) * K0;
        for (int at = end - 32; at + 32 > tail; at -= 32) {
            high = rotateRight(low + high, 42) * K0 + front[1];
            back[0] += word(at + 16);
            low = low * K0 + back[0];
            carry += back[1] + word(at);
            back[1] += front[0];
            front = absorb(at, front[0] + carry, front[1]);
        }
        long first = pair(low, front[0]);
        long second = pair(high + carry, back[0]);
        return new long[] {pair(first + front[1], back[1]) + second, pair(first + back[1], second + front[1])};
    }

    /** Mixes four words into two. */
    private long[] absorb(int at, long first, long second) {
        long head = first + word(at);
        long sum = head + word(at + 8) + word(at + 16);
        long last = word(at + 24);
        return new long[] {sum + last, rotateRight(second + head + last, 21) + rotateRight(sum, 44) + head};
    }

    private long word(int at) {
        return bytes.getLong(at);
    }

    static long pair(long low, long high) {
        return spread((high ^ spread((low ^ high) * PAIR_MULTIPLIER)) * PAIR_MULTIPLIER) * PAIR_MULTIPLIER;
    }

    static long spread(long word) {
        return word ^ word >>> 47;
    }
}
