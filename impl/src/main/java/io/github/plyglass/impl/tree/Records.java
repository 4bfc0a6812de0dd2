package io.github.plyglass.impl.tree;

import java.util.Arrays;

/**
 * The nodes of one iteration as 64-bit words, each parent before its children. A skipped move is one word, its
 * {@link RecordHeader}. A visit adds three: the window, score and evaluation; the size of its subtree; and its notes. The words
 * lie in blocks, so that growing copies nothing.
 */
final class Records {
    static final int VISIT_WORDS = 4;
    static final int NONE = -1;
    static final int MAX_NOTES = 3;

    /** A note is a reason of 8 bits and an amount of 13. */
    static final int NOTE_BITS = 21;

    static final int SCORES = 1;
    static final int SIZES = 2;
    static final int NOTES = 3;

    private static final int MOST_AMOUNT = 4_095;
    private static final int BLOCK_BITS = 13;
    private static final int BLOCK_WORDS = 1 << BLOCK_BITS;
    private static final int SPAN_BITS = 30;
    private static final long MOST_NODES = -1L >>> SPAN_BITS;
    private static final long[] NO_WORDS = {};

    private long[][] blocks = {};
    private int words;
    private int count;

    /** Returns the index after the last record. */
    int end() {
        return words;
    }

    /** Returns the number of records that stand for a move made, which is what the node limit counts. */
    int count() {
        return count;
    }

    long get(int index) {
        return blocks[index >>> BLOCK_BITS][index & (BLOCK_WORDS - 1)];
    }

    void set(int index, long word) {
        blocks[index >>> BLOCK_BITS][index & (BLOCK_WORDS - 1)] = word;
    }

    void addSkip(long head) {
        append(head);
    }

    int addVisit(long head, long scores, long sizes, long notes) {
        int at = words;
        int offset = at & (BLOCK_WORDS - 1);
        if (offset > 0 && offset <= BLOCK_WORDS - VISIT_WORDS) {
            long[] block = blocks[at >>> BLOCK_BITS];
            block[offset] = head;
            block[offset + SCORES] = scores;
            block[offset + SIZES] = sizes;
            block[offset + NOTES] = notes;
            words += VISIT_WORDS;
        } else {
            append(head);
            append(scores);
            append(sizes);
            append(notes);
        }
        count += RecordHeader.kind(head) == RecordHeader.MOVE ? 1 : 0;
        return at;
    }

    private void append(long word) {
        if ((words & (BLOCK_WORDS - 1)) == 0) {
            addBlock();
        }
        set(words++, word);
    }

    private void addBlock() {
        int block = words >>> BLOCK_BITS;
        if (block == blocks.length) {
            blocks = Arrays.copyOf(blocks, 2 * block + 1);
        }
        if (blocks[block] == null) {
            blocks[block] = new long[BLOCK_WORDS];
        }
    }

    /** Returns empty records on the same storage, which may be filled from these while reading ahead of writing. */
    Records overwriting() {
        Records fresh = new Records();
        fresh.blocks = blocks;
        return fresh;
    }

    /** Gives back the unused storage. Nothing may be added afterwards. */
    void seal() {
        int last = words >>> BLOCK_BITS;
        int rest = words & (BLOCK_WORDS - 1);
        blocks = Arrays.copyOf(blocks, last + 1);
        blocks[last] = rest == 0 ? NO_WORDS : Arrays.copyOf(blocks[last], rest);
    }

    /** Tells whether two sealed sets of records are the same, word for word. */
    boolean hasSameWords(Records other) {
        return Arrays.deepEquals(blocks, other.blocks);
    }

    static long window(int alpha, int beta) {
        return (alpha & 0xffffL) | (beta & 0xffffL) << 16;
    }

    int alpha(int at) {
        return (short) get(at + SCORES);
    }

    int beta(int at) {
        return (short) (get(at + SCORES) >>> 16);
    }

    int score(int at) {
        return (short) (get(at + SCORES) >>> 32);
    }

    int evaluation(int at) {
        return (short) (get(at + SCORES) >>> 48);
    }

    void setResult(int at, int score, int evaluation) {
        set(at + SCORES, get(at + SCORES) | (score & 0xffffL) << 32 | (long) evaluation << 48);
    }

    void flag(int at, long flag) {
        set(at, get(at) | flag);
    }

    /** Ends a visit's subtree at the last record. */
    void setSizes(int at, long nodes) {
        set(at + SIZES, Math.min(nodes, MOST_NODES) << SPAN_BITS | (words - at));
    }

    /** Returns the moves made in a subtree, the record's own included, whether or not they were kept. */
    long nodes(int at) {
        return RecordHeader.isSkipped(get(at)) ? 0 : get(at + SIZES) >>> SPAN_BITS;
    }

    /** Returns the index after a record's subtree, which is that of its next sibling if it has one. */
    int after(int at) {
        return at + (RecordHeader.isSkipped(get(at)) ? 1 : span(get(at + SIZES)));
    }

    static int span(long sizes) {
        return (int) sizes & ((1 << SPAN_BITS) - 1);
    }

    int firstChild(int at) {
        return at + RecordHeader.length(get(at));
    }

    /** Adds a note, or adds to the amount of one with the same reason. */
    void addNote(int at, int reason, int amount) {
        long notes = get(at + NOTES);
        for (int slot = 0; slot < MAX_NOTES; slot++) {
            if (noteReason(notes, slot) == ReasonCodes.NONE || noteReason(notes, slot) == reason) {
                long sum = Math.max(-MOST_AMOUNT, Math.min(MOST_AMOUNT, (long) amount + noteAmount(notes, slot)));
                long mask = ((1L << NOTE_BITS) - 1) << (NOTE_BITS * slot);
                set(at + NOTES, (notes & ~mask) | ((reason | sum << 8) << (NOTE_BITS * slot) & mask));
                return;
            }
        }
    }

    static int noteReason(long notes, int slot) {
        return (int) (notes >>> (NOTE_BITS * slot)) & 0xff;
    }

    static int noteAmount(long notes, int slot) {
        return (int) (notes >>> (NOTE_BITS * slot)) << (Integer.SIZE - NOTE_BITS) >> (Integer.SIZE - NOTE_BITS + 8);
    }

    /** Returns the child that gave a visit its score, or the best one so far if it was aborted; or {@link #NONE}. */
    int bestChild(int at) {
        long head = get(at);
        int reason = RecordHeader.reason(head);
        if (RecordHeader.isSkipped(head) || reason == ReasonCodes.STAND_PAT) {
            return NONE;
        }
        int best = NONE;
        int bestBeforeMove = NONE;
        int move = NONE;
        for (int child = at + VISIT_WORDS, end = after(at); child < end; child = after(child)) {
            long childHead = get(child);
            int kind = RecordHeader.kind(childHead);
            if (kind == RecordHeader.REVISIT && reason == ReasonCodes.RAZORING) {
                return child;
            } else if (kind != RecordHeader.MOVE) {
                continue;
            } else if (RecordHeader.move(childHead) == RecordHeader.PASS) {
                if (reason == ReasonCodes.NULL_MOVE_CUTOFF) {
                    return child;
                }
                continue;
            }
            // A second visit of a move replaces the result of the first.
            if (RecordHeader.move(childHead) == move) {
                best = bestBeforeMove;
            }
            move = RecordHeader.move(childHead);
            bestBeforeMove = best;
            // A move that was tested against a higher bar than the best score has a bound above it, which decided
            // nothing.
            boolean isLooseBound =
                    reason == ReasonCodes.EXACT && score(child) >= beta(child) && -score(child) > score(at);
            if (RecordHeader.hasScore(childHead) && !isLooseBound && (best == NONE || score(child) < score(best))) {
                best = child;
            }
        }
        boolean evaluationStood = best != NONE
                && RecordHeader.depth(head) <= 0
                && RecordHeader.hasScore(head)
                && -score(best) < score(at);
        return evaluationStood ? NONE : best;
    }
}
