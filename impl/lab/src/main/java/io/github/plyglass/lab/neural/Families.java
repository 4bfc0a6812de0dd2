package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Game;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.neural.Inputs;
import io.github.plyglass.lab.data.Points;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import io.github.plyglass.lab.neural.LabelledGame.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Filters games into families. A family is the labelled positions of one turn, each kept as its few differences from the
 * turn's position. The members then share the memory and the arithmetic for the men that did not move.
 *
 * <p>A family is an array of shorts: both kings' squares, the number of men, and their inputs. Each member follows with
 * its target, its kings and side to move, the numbers of inputs that it adds and removes, and those inputs.
 */
final class Families {
    static final int MOST_MEMBERS = 16;

    /** A target is expected points for the side to move, in these units. */
    static final float WHOLE_POINT = Short.MAX_VALUE;

    /** The share of the game's result in a target. It is small, since games at depth 1 turn on blunders. */
    private static final double RESULT_SHARE = 0.04;

    private static final int LARGEST_SCORE = 2500;

    private final StackBoard board = new StackBoard(Game.start(), 256);
    private final short[] family = new short[(MOST_MEMBERS + 1) * (3 + 2 * 64)];
    private final int[] captures = new int[BoardView.MAX_MOVES];
    private int size;

    List<short[]> of(LabelledGame game) {
        List<short[]> families = new ArrayList<>();
        board.setUp(Game.from(game.start()));
        for (Turn turn : game.turns()) {
            State parent = board.top();
            size = 0;
            put(kings(parent));
            put(Long.bitCount(parent.occupied()));
            putInputs(parent, parent.occupied());
            int empty = size;
            for (Line line :
                    turn.lines().subList(0, Math.min(MOST_MEMBERS, turn.lines().size()))) {
                line.moves().forEach(board::make);
                if (teaches(board.top(), line.score())) {
                    putMember(parent, board.top(), line.score(), game.whiteHalfPoints());
                }
                line.moves().forEach(move -> board.unmake());
            }
            if (size > empty) {
                families.add(Arrays.copyOf(family, size));
            }
            board.make(turn.played());
        }
        return families;
    }

    /** The search never evaluates a position in check, and finds mates by itself. */
    boolean teaches(State position, int score) {
        return !position.inCheck() && Math.abs(score) <= LARGEST_SCORE && !canWinMaterial(position);
    }

    /** A teacher that finds a capture's gain in its table leaves the capture out of the line, but not out of the score. */
    private boolean canWinMaterial(State position) {
        for (int i = LegalMoves.generate(position, LegalMoves.TACTICAL, captures, 0) - 1; i >= 0; i--) {
            if (Exchange.atLeast(position, captures[i], 1)) {
                return true;
            }
        }
        return false;
    }

    private void putMember(State parent, State member, int score, int whiteHalfPoints) {
        double expected = Points.expected(member.side() == parent.side() ? score : -score);
        double points = (member.side() == Pieces.WHITE ? whiteHalfPoints : 2 - whiteHalfPoints) / 2.0;
        long changed = member.squaresUnlike(parent);
        put((int) Math.round(WHOLE_POINT * (expected + RESULT_SHARE * (points - expected))));
        put(kings(member) | member.side() << 12);
        put(Long.bitCount(changed & member.occupied()) | Long.bitCount(changed & parent.occupied()) << 8);
        putInputs(member, changed & member.occupied());
        putInputs(parent, changed & parent.occupied());
    }

    private static int kings(State state) {
        return state.king(Pieces.WHITE) | state.king(Pieces.BLACK) << 6;
    }

    /** Returns a side's king, given the short that holds both. */
    static int king(int kings, int side) {
        return kings >> 6 * side & 63;
    }

    private void putInputs(State state, long squares) {
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            put(Inputs.of(state, Bitboards.first(rest)));
        }
    }

    private void put(int value) {
        family[size++] = (short) value;
    }
}
