package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Move;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The legal moves of a state that nobody changes. They are listed only when one is asked for, since counting is quicker. */
final class MoveList extends AbstractList<Move> implements RandomAccess {
    // Clearing a fresh buffer of this size would cost more than generating the moves.
    private static final ThreadLocal<int[]> SCRATCH = new ThreadLocal<>();

    /** The final field publishes the codes safely, so a race only lists them twice. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Listed(int[] codes) {}

    private final State state;
    private @Nullable Listed listed;

    MoveList(State state) {
        this.state = state;
    }

    private int[] codes() {
        Listed known = listed;
        if (known == null) {
            int[] scratch = SCRATCH.get();
            if (scratch == null) {
                scratch = new int[BoardView.MAX_MOVES];
                SCRATCH.set(scratch);
            }
            known = new Listed(Arrays.copyOf(scratch, LegalMoves.generate(state, LegalMoves.ALL, scratch, 0)));
            listed = known;
        }
        return known.codes;
    }

    @Override
    public Move get(int index) {
        return Moves.decode(codes()[index], state.chess960);
    }

    @Override
    public Iterator<Move> iterator() {
        int[] codes = codes();
        boolean chess960 = state.chess960;
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < codes.length;
            }

            @Override
            public Move next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return Moves.decode(codes[next++], chess960);
            }
        };
    }

    @Override
    public int size() {
        Listed known = listed;
        return known == null ? LegalMoves.count(state) : known.codes.length;
    }
}
