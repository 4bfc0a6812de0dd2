package io.github.plyglass.impl.rating;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.tree.TreeRecorder;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Looks at a position as a person does: intuition suggests some moves, and those are calculated. For one thread. */
public final class Thinker {
    private final MoveNetwork intuition;
    private final IntuitionFeatures features = new IntuitionFeatures();
    private final Lookahead search = new Lookahead();

    public Thinker(MoveNetwork intuition) {
        this.intuition = intuition;
    }

    /** Thinks about all legal moves, of which there must be one, with no limit but the rating's own. */
    public Calculation think(Game game, int rating) {
        return think(game, game.position().legalMoves(), rating, Integer.MAX_VALUE, () -> true, TreeRecorder.off());
    }

    Calculation think(
            Game game,
            List<Move> allowed,
            int rating,
            int depthLimit,
            BooleanSupplier mayCountNode,
            TreeRecorder recorder) {
        State state = ImmutablePosition.stateOf(game.position());
        int[] moves =
                allowed.stream().mapToInt(move -> Moves.encode(state, move)).toArray();
        double[] instincts = MoveNetwork.probabilities(intuition.logits(features.of(game, moves, rating)));
        Calculation calculation = new Calculation(game, rating, moves, instincts);
        calculation.run(search, depthLimit, mayCountNode, recorder);
        return calculation;
    }
}
