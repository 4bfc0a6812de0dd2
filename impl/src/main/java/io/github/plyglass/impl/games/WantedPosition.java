package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.chess.State;
import java.io.Serializable;
import java.util.BitSet;

/** Asks that a game reach a position. */
@SuppressWarnings("serial") // it is serialized as its FEN
final class WantedPosition implements Condition {
    private static final State START = ImmutablePosition.stateOf(Position.start());
    private static final int POPULAR = BlockLayout.MAX_GAMES / 8;
    private static final long WHITE_HOME = Bitboards.RANK_1 << 8;
    private static final long BLACK_HOME = Bitboards.RANK_8 >>> 8;

    private record Serialized(String fen, boolean chess960) implements Serializable {
        private Object readResolve() {
            return new WantedPosition(Position.readFen(fen, chess960).position());
        }
    }

    private final Position position;
    private final State wanted;
    private final int men;
    private final long homePawns;

    WantedPosition(Position position) {
        this.position = position;
        wanted = ImmutablePosition.stateOf(position);
        men = Long.bitCount(wanted.occupied());
        homePawns = homePawns(wanted);
    }

    private static long homePawns(State state) {
        return state.pawns() & (WHITE_HOME & state.ofSide(Pieces.WHITE) | BLACK_HOME & state.ofSide(Pieces.BLACK));
    }

    /** Returns the first ply with the position, or -1. Men never come back, and nor do pawns to where they began. */
    int search(GameRow game) {
        for (int ply = 0, plies = game.plies(); ply <= plies; ply++) {
            State state = game.state(ply);
            long occupied = state.occupied();
            if (occupied == wanted.occupied() && Replay.isSame(state, wanted)) {
                return ply;
            } else if (Long.bitCount(occupied) < men || (homePawns & ~state.pawns()) != 0) {
                break;
            }
        }
        return -1;
    }

    @Override
    public boolean test(GameRow game) {
        return game.find(this) >= 0;
    }

    @Override
    public boolean narrow(IndexRow rows, BitSet games) {
        BitSet unsure = new BitSet();
        if (Replay.isSame(wanted, START)) {
            unsure.or(rows.block().otherStarts());
        } else {
            unsure.or(rows.block().listedUnder(PositionKeys.of(wanted)));
            games.and(unsure);
            if (games.cardinality() < POPULAR) {
                return false;
            }
        }
        unsure.and(games);
        // Most of the games come to an early position in one way, and those are found all at once.
        boolean swept = false;
        for (int game = unsure.nextSetBit(0); game >= 0; game = unsure.nextSetBit(game + 1)) {
            int ply = rows.at(game).find(this);
            if (ply < 0) {
                games.clear(game);
            } else if (!swept && ply <= BlockLayout.HEAD_PLIES && rows.hasUsualStart()) {
                unsure.andNot(rows.block().beginningAs(game, ply));
                swept = true;
            }
        }
        return true;
    }

    @Override
    public Cost cost() {
        return Cost.MOVES;
    }

    private Object writeReplace() {
        return new Serialized(position.fen(), position.isChess960());
    }
}
