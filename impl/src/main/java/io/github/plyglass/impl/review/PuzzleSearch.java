package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.chances.WinningChances;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The searches that find the errors of a game, and prove that an error has just one punishment. */
public final class PuzzleSearch {
    /** A solution, with its score for the solver. */
    public record Solution(List<Move> moves, Score score) {}

    /** What a puzzle's moves must be, in winning chances: how good the best is, and how much worse the second. */
    private record Bar(double leastBest, double mostSecond, double leastGap) {
        boolean isMet(Appraisal best, Appraisal second) {
            if (best.movesToMate() <= SHORT_MATE) {
                return best.movesToMate() == 1 ? second.chances() < 1 : second.chances() <= MOST_BESIDE_MATE;
            }
            return best.chances() >= leastBest
                    && second.chances() <= mostSecond
                    && best.chances() - second.chances() >= leastGap;
        }
    }

    private static final Bar PROOF = new Bar(0.66, 0.76, 0.17);

    /** Short searches only sort out the hopeless, so they ask for less. */
    private static final Bar GLANCE = new Bar(0.6, 0.85, 0.08);

    private static final double LEAST_ERROR = 0.08;

    /** A mate in so many moves is clearly better than a win of material, unless that is so large that it may mate as well. */
    private static final int SHORT_MATE = 3;

    private static final double MOST_BESIDE_MATE = 0.95;

    /** In centipawns: the exchange. */
    private static final int LEAST_GAIN = 200;

    private static final int MOST_PLIES = 11;

    private final Searcher searcher;
    private final Effort full;
    private final Effort quick;

    public PuzzleSearch(Searcher searcher, SearchLimits limits) {
        this.searcher = searcher;
        this.full = new Effort(limits);
        this.quick = new Effort(full.quick());
    }

    /** Returns the moves of a line after which the opponent seems to be winning, and much better off than before, or mates. */
    public List<PgnNode> errors(PgnNode root, List<PgnNode> line) throws InterruptedException {
        List<PgnNode> errors = new ArrayList<>();
        try (Appraiser appraiser = new Appraiser(searcher, quick)) {
            // Backwards, so that each search finds in its table how the game went on.
            double after = chances(line.isEmpty() ? root : line.get(line.size() - 1), appraiser);
            for (int ply = line.size() - 1; ply >= 0; ply--) {
                double before = chances(ply == 0 ? root : line.get(ply - 1), appraiser);
                boolean allowsMate = after == 1 && before > 0;
                if (allowsMate || (after >= GLANCE.leastBest && after - (1 - before) >= LEAST_ERROR)) {
                    errors.add(0, line.get(ply));
                }
                after = before;
            }
        }
        return errors;
    }

    private static double chances(PgnNode node, Appraiser appraiser) throws InterruptedException {
        Position position = node.position();
        if (node.evaluation().isEmpty() || position.isCheckmate()) {
            return appraiser.appraise(Game.from(position)).chances();
        }
        double forWhite = WinningChances.PLAIN.of(node.evaluation().get(), position);
        return position.sideToMove() == Color.WHITE ? forWhite : 1 - forWhite;
    }

    /** Returns the one way to punish a game's last move, if there is one. */
    public Optional<Solution> solve(Game game) throws InterruptedException {
        if (game.isOver() || game.position().legalMoves().size() < 2 || isHopeless(game)) {
            return Optional.empty();
        }
        try (Appraiser appraiser = new Appraiser(searcher, full)) {
            Appraisal best = appraiser.appraise(game);
            List<Move> moves = isRecapture(game, best) ? List.of() : prove(game, best, appraiser);
            return !moves.isEmpty() && isError(game, best, appraiser)
                    ? Optional.of(new Solution(moves, best.score()))
                    : Optional.empty();
        }
    }

    private boolean isHopeless(Game game) throws InterruptedException {
        try (Appraiser appraiser = new Appraiser(searcher, quick)) {
            Appraisal best = appraiser.appraise(game);
            // A short search that has not found the win cannot tell whether it is the only one.
            return best.chances() >= PROOF.leastBest
                    && (isRecapture(game, best) || !isOnlyMove(game, best, GLANCE, quick, appraiser));
        }
    }

    private static boolean isRecapture(Game game, Appraisal best) {
        return new PlayedLine(game, best.line().subList(0, 1)).startsWithRecapture();
    }

    /**
     * Follows the only moves until the mate or the gain, and returns them; none if they lead to neither. Where the solver gets a
     * choice before that, the solution ends with the last move that already makes a point.
     */
    private List<Move> prove(Game game, Appraisal first, Appraiser appraiser) throws InterruptedException {
        // To win back what the error took is no gain.
        int owed = PlayedLine.taken(game.undo().position(), game.lastMove().orElseThrow());
        List<Move> moves = new ArrayList<>();
        List<Move> solution = List.of();
        Game now = game;
        Appraisal best = first;
        while (moves.size() < MOST_PLIES && best.chances() >= PROOF.leastBest) {
            List<Move> whole = new ArrayList<>(moves);
            whole.addAll(best.line());
            boolean endsMate = !moves.isEmpty() && best.movesToMate() == 1;
            if (!endsMate && !isOnlyMove(now, best, PROOF, full, appraiser)) {
                break;
            }
            moves.add(best.line().get(0));
            now = game.playAll(moves);
            int plies = moves.size();
            if (now.isOver()) {
                return now.position().isCheckmate() ? moves : solution;
            } else if (!best.score().isMate()) {
                BestPlay line = appraiser.trials().playOut(game, whole, best.score(), plies + 1);
                boolean wins = line.gain() >= LEAST_GAIN && line.gain() > owed;
                // The opponent's recapture may end the line, and is not asked for.
                if (wins && line.pointPlies() <= plies + 1) {
                    return moves;
                } else if ((wins && line.pointPlies() <= plies + 3)
                        || (plies > 1 && line.taken(plies - 1) > 0 && line.gain(0, plies) > owed)) {
                    solution = List.copyOf(moves);
                }
            }
            moves.add(appraiser.appraise(now).line().get(0));
            now = game.playAll(moves);
            best = appraiser.appraise(now);
        }
        return solution;
    }

    /** Other mates in one are no rivals, since any of them is accepted. */
    private static boolean isOnlyMove(Game game, Appraisal best, Bar bar, Effort effort, Appraiser appraiser)
            throws InterruptedException {
        Position position = game.position();
        List<Move> others = new ArrayList<>(position.legalMoves());
        others.removeIf(
                move -> move.equals(best.line().get(0)) || position.play(move).isCheckmate());
        return others.isEmpty()
                || bar.isMet(best, appraiser.appraise(game, effort.usual().withRootMoves(others)));
    }

    private static boolean isError(Game game, Appraisal after, Appraiser appraiser) throws InterruptedException {
        Game before = game.undo();
        Verdict verdict = Verdict.of(before, game.lastMove().orElseThrow(), appraiser.appraise(before), after);
        return verdict.judgement().compareTo(Judgement.MISTAKE) >= 0;
    }
}
