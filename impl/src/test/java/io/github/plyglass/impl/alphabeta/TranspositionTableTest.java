package io.github.plyglass.impl.alphabeta;

import static io.github.plyglass.impl.alphabeta.TranspositionTable.EXACT;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.LOWER;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.MISS;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.UPPER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    /** The high half of a key chooses the bucket, so this key and the next few share one. */
    private static final long KEY = 0x1234_5678_0000_0100L;

    private final TranspositionTable table = new TranspositionTable(1);

    private void store(long key, int move, int depth, int bound) {
        table.store(key, table.entry(move, 10, 20, depth, bound, false, 0));
    }

    private int depthOf(long key) {
        return TranspositionTable.depth(table.probe(key));
    }

    @Test
    void anEntryComesBackWhole() {
        table.beginSearch();
        table.store(KEY, table.entry(0x7abc, -321, Scores.NONE, Scores.MAX_PLY, UPPER, true, 3));
        long entry = table.probe(KEY);
        assertThat(TranspositionTable.move(entry)).isEqualTo(0x7abc);
        assertThat(TranspositionTable.score(entry, 9)).isEqualTo(-321);
        assertThat(TranspositionTable.evaluation(entry)).isEqualTo(Scores.NONE);
        assertThat(TranspositionTable.depth(entry)).isEqualTo(Scores.MAX_PLY);
        assertThat(TranspositionTable.bound(entry)).isEqualTo(UPPER);
        assertThat(TranspositionTable.wasPv(entry)).isTrue();
        assertThat(table.probe(KEY + 1)).isEqualTo(MISS);
        table.clear();
        assertThat(table.probe(KEY)).isEqualTo(MISS);
    }

    @Test
    void aPrefetchHarmsNoEntry() {
        long[] keys = new Random(1).longs(20_000).toArray();
        Arrays.stream(keys).forEach(key -> store(key, 1, 5, EXACT));
        long[] before = Arrays.stream(keys).map(table::probe).toArray();
        Arrays.stream(keys).forEach(table::prefetch);
        table.prefetch(0);
        table.prefetch(-1);
        assertThat(Arrays.stream(keys).map(table::probe).toArray())
                .isEqualTo(before)
                .contains(table.entry(1, 10, 20, 5, EXACT, false, 0));
    }

    @Test
    void aMateKeepsItsDistanceFromThePosition() {
        assertThat(TranspositionTable.score(table.entry(0, Scores.matingAt(7), 0, 5, EXACT, false, 4), 10))
                .isEqualTo(Scores.matingAt(13));
        assertThat(TranspositionTable.score(table.entry(0, Scores.matedAt(6), 0, 5, EXACT, false, 4), 2))
                .isEqualTo(Scores.matedAt(4));
    }

    @Test
    void aBoundProvesOnlyItsOwnSide() {
        long atLeast = table.entry(0, 50, 0, 5, LOWER, false, 0);
        long atMost = table.entry(0, 50, 0, 5, UPPER, false, 0);
        assertThat(TranspositionTable.proves(atLeast, 50, 50)).isTrue();
        assertThat(TranspositionTable.proves(atLeast, 50, 51)).isFalse();
        assertThat(TranspositionTable.proves(atMost, 50, 51)).isTrue();
        assertThat(TranspositionTable.proves(atMost, 50, 50)).isFalse();
    }

    @Test
    void aDeepEntryGivesWayOnlyToAnExactOneOrALaterSearch() {
        store(KEY, 99, 12, LOWER);
        store(KEY, 0, 2, UPPER);
        assertThat(depthOf(KEY)).isEqualTo(12);
        store(KEY, 0, 8, EXACT);
        assertThat(depthOf(KEY)).isEqualTo(8);
        table.beginSearch();
        store(KEY, 0, 1, UPPER);
        assertThat(depthOf(KEY)).isEqualTo(1);
        assertThat(TranspositionTable.move(table.probe(KEY)))
                .as("the move is inherited")
                .isEqualTo(99);
    }

    @Test
    void aFullBucketLosesItsShallowestEntryUnlessAnotherIsStale() {
        store(KEY, 1, 9, LOWER);
        table.beginSearch();
        store(KEY + 1, 1, 3, LOWER);
        store(KEY + 2, 1, 7, LOWER);
        store(KEY + 3, 1, 6, LOWER);
        assertThat(table.probe(KEY + 1)).isEqualTo(MISS);
        store(KEY + 4, 1, 1, LOWER);
        assertThat(table.probe(KEY)).isEqualTo(MISS);
        assertThat(List.of(depthOf(KEY + 2), depthOf(KEY + 3), depthOf(KEY + 4)))
                .containsExactly(7, 6, 1);
    }
}
