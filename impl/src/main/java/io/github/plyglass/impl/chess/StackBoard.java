package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Position;
import java.util.Arrays;

/** The mutable board: a stack of states, so that taking a move back only steps down. */
public final class StackBoard extends StackView implements Board {
    /** Creates a board at the current position of a game. It grows if more plies are made. */
    public StackBoard(Game game, int expectedPlies) {
        super(new Stack(expectedPlies));
        setUp(game);
    }

    /** Moves the root to the current position of a game, and forgets all moves made. */
    public void setUp(Game game) {
        Position position = game.position();
        int known = Math.min(game.plies(), position.halfmoveClock());
        stack.root = known;
        stack.height = 0;
        stack.keys = new long[known + stack.plies.length];
        Game earlier = game;
        for (int i = known - 1; i >= 0; i--) {
            earlier = earlier.undo();
            stack.keys[i] = earlier.position().repetitionKey();
        }
        stack.plies[0].setUp(ImmutablePosition.stateOf(position), known);
        stack.keys[known] = stack.plies[0].key();
    }

    /** Returns a view that cannot be cast back to a board. */
    public BoardView readOnlyView() {
        return new StackView(stack);
    }

    @Override
    public void make(int move) {
        Ply before = top();
        Ply after = climb();
        after.playFrom(before, move);
        stack.keys[stack.root + stack.height] = after.key();
    }

    @Override
    public void pass() {
        Ply before = top();
        if (before.inCheck()) {
            throw new IllegalMoveException("0000", position().fen());
        }
        Ply after = climb();
        after.passFrom(before);
        stack.keys[stack.root + stack.height] = after.key();
    }

    @Override
    public void unmake() {
        if (stack.height == 0) {
            throw new IllegalStateException("there is no move to take back");
        }
        stack.height--;
    }

    private Ply climb() {
        if (stack.height + 1 == stack.plies.length) {
            stack.grow(2 * stack.plies.length);
        }
        return stack.plies[++stack.height];
    }

    /**
     * Tells whether a search should score the current position as a draw: it repeats one that came after the root, or
     * it stands for the third time.
     */
    public boolean isDrawByRepetition() {
        int now = stack.root + stack.height;
        long key = top().key();
        boolean seenBefore = false;
        for (int back = 4; back <= top().reversiblePlies; back += 2) {
            if (stack.keys[now - back] == key) {
                if (back < stack.height || seenBefore) {
                    return true;
                }
                seenBefore = true;
            }
        }
        return false;
    }

    /** Tells whether the side to move can go back to a position that has arisen since the root. */
    public boolean canRepeat() {
        Ply now = top();
        int furthest = Math.min(now.reversiblePlies, stack.height - 1);
        for (int back = 3; back <= furthest; back += 2) {
            Ply then = stack.plies[stack.height - back];
            long changed = now.squaresUnlike(then);
            long from = changed & now.own();
            long to = changed & ~now.occupied();
            if (Long.bitCount(changed) == 2
                    && from != 0
                    && to != 0
                    && now.castlingRooks == then.castlingRooks
                    && Legality.isLegal(now, Moves.of(Bitboards.first(from), Bitboards.first(to)))) {
                return true;
            }
        }
        return false;
    }

    /** What a board shares with its views. */
    static final class Stack {
        Ply[] plies = {};

        /** The keys of the game's last reversible positions, then of the plies on the stack. */
        long[] keys = {};

        int root;
        int height;

        Stack(int size) {
            grow(size);
        }

        void grow(int size) {
            int old = plies.length;
            plies = Arrays.copyOf(plies, size);
            for (int i = old; i < plies.length; i++) {
                plies[i] = new Ply();
            }
            keys = Arrays.copyOf(keys, root + plies.length);
        }
    }
}
