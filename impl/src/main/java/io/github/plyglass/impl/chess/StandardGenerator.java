package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** The API's way to boards and perft. */
final class StandardGenerator implements MoveGenerator {
    static final MoveGenerator INSTANCE = new StandardGenerator();

    private static final int MAX_DEPTH = 64;

    private StandardGenerator() {}

    @Override
    public Board board(Position position) {
        return board(Game.from(position));
    }

    @Override
    public Board board(Game game) {
        return new StackBoard(game, 8);
    }

    @Override
    public long perft(Position position, int depth) {
        requireDepth(depth, 0);
        return new Perft(depth).count(ImmutablePosition.stateOf(position), depth);
    }

    @Override
    public Map<Move, Long> divide(Position position, int depth) {
        requireDepth(depth, 1);
        Map<Move, Long> counts = new LinkedHashMap<>();
        for (Move move : position.legalMoves()) {
            counts.put(move, perft(position.play(move), depth - 1));
        }
        return Collections.unmodifiableMap(counts);
    }

    private static void requireDepth(int depth, int least) {
        if (depth < least || depth > MAX_DEPTH) {
            throw new IllegalArgumentException("the depth is from " + least + " to " + MAX_DEPTH + ", not " + depth);
        }
    }

    @Override
    public String toString() {
        return "the standard move generator";
    }
}
