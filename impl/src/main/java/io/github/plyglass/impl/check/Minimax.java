package io.github.plyglass.impl.check;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.Variation;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The minimax scores below one root. The last ply is scored by the algorithm under test. Alpha-beta cutoffs save most
 * of those searches, and change no score.
 *
 * <p>A position is <em>doubtful</em> if correct algorithms may score it differently. A claim is accepted if it would be
 * true with every doubtful position scored in its favour.
 */
final class Minimax {
    private static final int MOST_CACHED = 200_000;

    private final Supplier<? extends SearchAlgorithm> algorithms;
    private final Map<Position, Integer> lastPlyScores = new HashMap<>();
    private final Map<Long, Move> refutations = new HashMap<>();
    private final EarliestPlies earliest;

    /** Thrown if the algorithm gives no result for a search of depth 1, which is then the search to look into. */
    static final class NoResult extends RuntimeException {
        private static final long serialVersionUID = 1;

        final transient Position position;

        NoResult(Position position) {
            this.position = position;
        }
    }

    Minimax(Supplier<? extends SearchAlgorithm> algorithms, Position root) {
        this.algorithms = algorithms;
        this.earliest = new EarliestPlies(root);
    }

    /** Returns the score of a position that lies so many plies below the root, for a depth of 1 or more. */
    int score(Position position, int ply, int depth) {
        return search(position, ply, depth, -Score.INFINITY, Score.INFINITY, null);
    }

    boolean allowsAtLeast(Position position, int ply, int depth, int score) {
        return search(position, ply, depth, score - 1, score, null) >= score
                || search(position, ply, depth, score - 1, score, position.sideToMove()) >= score;
    }

    boolean allowsAtMost(Position position, int ply, int depth, int score) {
        Color opponent = position.sideToMove().opposite();
        return search(position, ply, depth, score, score + 1, null) <= score
                || search(position, ply, depth, score, score + 1, opponent) <= score;
    }

    /**
     * Returns the score of one move at the last ply, for the side that makes it. It is empty if the position after the
     * move is doubtful, or if the algorithm cannot be kept to that move.
     */
    Optional<Integer> lastMoveScore(Position position, int ply, Move move) {
        return isDoubtful(position.play(move), ply + 1) ? Optional.empty() : bestOf(position, ply, List.of(move));
    }

    boolean isDoubtful(Position position, int ply) {
        return ply > 0
                && (position.isInsufficientMaterial()
                        || position.halfmoveClock() >= 100
                        || earliest.isReachedBefore(position, ply));
    }

    /** Doubtful positions count as won for the favoured side. With none favoured they are searched like any other. */
    private int search(Position position, int ply, int depth, int alpha, int beta, @Nullable Color favoured) {
        List<Move> moves = position.legalMoves();
        if (favoured != null && isDoubtful(position, ply)) {
            return favoured == position.sideToMove() ? Score.INFINITY : -Score.INFINITY;
        } else if (moves.isEmpty()) {
            return position.isCheck() ? ply - Score.MATE : 0;
        } else if (ply > 0 && position.isInsufficientMaterial()) {
            return 0;
        } else if (depth == 1) {
            return lastPly(position, ply, moves, favoured);
        }
        int best = -Score.INFINITY;
        for (Move move : ordered(position, moves)) {
            int score = -search(position.play(move), ply + 1, depth - 1, -beta, -Math.max(alpha, best), favoured);
            best = Math.max(best, score);
            if (best >= beta) {
                refutations.put(position.repetitionKey(), move);
                break;
            }
        }
        return best;
    }

    private List<Move> ordered(Position position, List<Move> moves) {
        Move refutation = refutations.getOrDefault(position.repetitionKey(), Move.NULL);
        List<Move> ordered = new ArrayList<>(moves);
        ordered.sort(Comparator.comparingInt(
                move -> move.equals(refutation) ? Integer.MIN_VALUE : -position.staticExchange(move)));
        return ordered;
    }

    private int lastPly(Position position, int ply, List<Move> moves, @Nullable Color favoured) {
        List<Move> certain = new ArrayList<>(moves);
        if (favoured != null) {
            certain.removeIf(move -> isDoubtful(position.play(move), ply + 1));
        }
        if (certain.size() == moves.size()) {
            return ply == 0 ? bestOfEach(position, moves) : bestOfAll(position, ply, moves);
        } else if (favoured == position.sideToMove()) {
            return Score.INFINITY;
        }
        return certain.isEmpty()
                ? -Score.INFINITY
                : bestOf(position, ply, certain).orElse(-Score.INFINITY);
    }

    /** At the root the moves are scored one by one, or else a search of depth 1 would be compared with itself. */
    private int bestOfEach(Position root, List<Move> moves) {
        int best = -Score.INFINITY;
        for (Move move : moves) {
            Optional<Integer> score = bestOf(root, 0, List.of(move));
            if (score.isEmpty()) {
                return bestOfAll(root, 0, moves);
            }
            best = Math.max(best, score.get());
        }
        return best;
    }

    private int bestOfAll(Position position, int ply, List<Move> moves) {
        if (lastPlyScores.size() > MOST_CACHED) {
            lastPlyScores.clear();
            refutations.clear();
        }
        int score = lastPlyScores.computeIfAbsent(
                position, key -> bestOf(position, 0, moves).orElseThrow(() -> new NoResult(position)));
        return countedFromRoot(score, ply);
    }

    private Optional<Integer> bestOf(Position position, int ply, List<Move> moves) {
        return new TrialSearch(position, moves, 1, Long.MAX_VALUE, TreeRecorder.off())
                .run(algorithms)
                .result()
                .filter(line -> moves.contains(line.moves().get(0)))
                .map(Variation::score)
                .map(score -> countedFromRoot(score.value(), ply));
    }

    private static int countedFromRoot(int score, int ply) {
        return Score.of(score).isMate() ? score - Integer.signum(score) * ply : score;
    }
}
