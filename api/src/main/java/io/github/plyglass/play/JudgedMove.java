package io.github.plyglass.play;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.eval.Score;
import java.util.List;
import java.util.Optional;

/**
 * A {@link Reviewer}'s verdict on one move, with the facts behind it. Scores are for the side that makes the move.
 * Immutable. Not for users to implement.
 *
 * <p>The sentences are made from these facts by rules. They claim a mate only if one of the lines ends in it, and
 * material only if a line keeps it once the captures are over. The lines are the best play that the searcher found, and
 * a deeper search may find better.
 */
public interface JudgedMove {
    /** Returns the position before the move. */
    Position position();

    /** Returns how many plies of the game came before the move, so 0 for the first. */
    int ply();

    /** Returns the phase of the {@link #position()}. */
    default Phase phase() {
        return Phase.of(position());
    }

    /** Returns the move. */
    Move move();

    /** Returns the verdict in a word. */
    Judgement judgement();

    /**
     * Returns the share of a point that the move gives away, from 0 to 1: the mover's winning chances after the best move,
     * less those after this one.
     *
     * @see GameReview#winningChances()
     */
    double loss();

    /** Returns the score of the move. */
    Score score();

    /** Returns the expected play after the move, which starts with the reply. It is empty if the move ends the game. */
    List<Move> line();

    /** Returns the best move, which is {@link #move()} if the judgement is {@link Judgement#BEST}. */
    default Move best() {
        return bestLine().get(0);
    }

    /** Returns the score of the best move. */
    Score bestScore();

    /** Returns the best move and the expected play after it. */
    List<Move> bestLine();

    /**
     * Returns the reasons for the verdict, the chief one first. Those of an error were allowed or missed, and those of a
     * sound move are achieved. There are none if the point lies too deep to name.
     */
    List<Reason> reasons();

    /**
     * Returns the threats that were found around the move. Each is a line from {@link #position()} in which one side
     * passes, with {@link Move#NULL}, and the other then mates or wins material. So a line that starts with the pass is
     * what the opponent threatened before the move.
     */
    List<List<Move>> threats();

    /**
     * Returns the tactics behind the verdict. For an error they are the opponent's in {@link #line()}, and then the
     * mover's missed ones in {@link #bestLine()}. Otherwise they are the mover's, in the line that starts with the move.
     */
    List<Tactic> tactics();

    /**
     * Returns how hard the better move was to find. It is empty unless the move is an {@linkplain Judgement#isError()
     * error} and the player's {@linkplain Reviewer#withRating rating} is known.
     */
    Optional<Difficulty> difficulty();

    /**
     * Returns the verdict in a few English sentences, such as "Nc6 is a blunder: it allows Qxf7 mate." They are made
     * from the {@link #reasons()} and the lines. The wording may change between versions.
     */
    List<String> sentences();

    /** Returns the sentences as one paragraph. */
    @Override
    String toString();
}
