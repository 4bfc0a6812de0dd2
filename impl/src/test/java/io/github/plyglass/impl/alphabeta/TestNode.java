package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.tree.Technique;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A position with the frame and histories that a node of the search has. */
final class TestNode {
    final Position position;
    final Ply state;
    final Frame frame = Frame.chain().child.child;
    final Histories histories;

    TestNode(Position position, Histories histories) {
        this.position = position;
        this.state = new StackBoard(Game.from(position), 1).top();
        this.histories = histories;
        frame.survey(state);
    }

    TestNode(String fen) {
        this(Position.fromFen(fen), new Histories());
        histories.setUp(new Techniques(Set.copyOf(Technique.all()), Margins.STANDARD));
    }

    int code(String san) {
        return Moves.encode(state, position.parseMove(san));
    }

    /** Returns all that the picker still hands out. */
    List<String> rest() {
        List<String> moves = new ArrayList<>();
        for (int move; (move = frame.picker.next(state, frame, histories)) != Moves.NONE; ) {
            moves.add(position.san(Moves.decode(move, position.isChess960())));
        }
        return moves;
    }

    List<String> picked(int tableMove) {
        frame.picker.begin(state, tableMove, false, true);
        return rest();
    }

    /** Teaches the histories that one of the moves searched was the best. */
    void learn(int depth, String best, String... searched) {
        frame.picker.begin(state, Moves.NONE, false, true);
        for (String move : searched) {
            frame.picker.remember(code(move));
        }
        histories.learn(state, frame, frame.picker, code(best), depth);
    }
}
