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

    /** The winning chances from which a position is worth playing for: about level. */
    private static final double LEAST_CHANCES = 0.45;

    /** By how much a solution's move must beat the second best, in winning chances. */
    private static final double LEAST_GAP = 0.18;

    /** Short searches only sort out the hopeless, so they ask for much less, of an error and of the gap. */
    private static final double LEAST_AT_A_GLANCE = 0.07;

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

    /** Returns the moves of a line after which the opponent seems to mate, or to be better off than before and at least level. */
    public List<PgnNode> errors(PgnNode root, List<PgnNode> line) throws InterruptedException {
        List<PgnNode> errors = new ArrayList<>();
        try (Appraiser appraiser = new Appraiser(searcher, quick)) {
            // Backwards, so that each search finds in its table how the game went on.
            double after = chances(line.isEmpty() ? root : line.get(line.size() - 1), appraiser);
            for (int ply = line.size() - 1; ply >= 0; ply--) {
                double before = chances(ply == 0 ? root : line.get(ply - 1), appraiser);
                if (after == 1
                        || (after >= LEAST_CHANCES - LEAST_AT_A_GLANCE && after - (1 - before) >= LEAST_AT_A_GLANCE)) {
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

    /**
     * Returns the one way to punish a game's last move, if there is one.
     *
     * @param played the reply in the game, since some moves make a puzzle only because they were overlooked
     */
    public Optional<Solution> solve(Game game, Optional<Move> played) throws InterruptedException {
        Position position = game.position();
        if (game.isOver() || position.legalMoves().size() < 2) {
            return Optional.empty();
        }
        boolean isMateMissed;
        try (Appraiser appraiser = new Appraiser(searcher, quick)) {
            Appraisal best = appraiser.appraise(game);
            isMateMissed = best.movesToMate() == 1
                    && played.filter(move -> !position.play(move).isCheckmate()).isPresent();
            if (isRecapture(game, best)
                    || !(isMateMissed || isOnlyMove(game, best, LEAST_AT_A_GLANCE, quick, appraiser))) {
                return Optional.empty();
            }
        }
        try (Appraiser appraiser = new Appraiser(searcher, full)) {
            Appraisal best = appraiser.appraise(game);
            List<Move> moves = isMateMissed ? best.line().subList(0, 1) : prove(game, best, played, appraiser);
            if (moves.isEmpty() || isRecapture(game, best)) {
                return Optional.empty();
            }
            Game before = game.undo();
            Verdict error = Verdict.of(before, game.lastMove().orElseThrow(), appraiser.appraise(before), best);
            return error.judgement().compareTo(isMateMissed ? Judgement.GOOD : Judgement.MISTAKE) >= 0
                    ? Optional.of(new Solution(List.copyOf(moves), best.score()))
                    : Optional.empty();
        }
    }

    private static boolean isRecapture(Game game, Appraisal best) {
        return new PlayedLine(game, best.line().subList(0, 1)).startsWithRecapture();
    }

    /**
     * Follows the only moves until they mate or have won material, and returns them. If the solver gets a choice before that, they
     * end with the last capture, or else with the first move. A mate must be forced to its end.
     */
    private List<Move> prove(Game game, Appraisal first, Optional<Move> played, Appraiser appraiser)
            throws InterruptedException {
        // To win back what the error took is no gain.
        int owed = PlayedLine.taken(game.undo().position(), game.lastMove().orElseThrow());
        List<Move> moves = new ArrayList<>();
        List<Move> solution = List.of();
        Game now = game;
        Appraisal best = first;
        while (moves.size() < MOST_PLIES
                && !now.isOver()
                && ((!moves.isEmpty() && best.movesToMate() == 1)
                        || isOnlyMove(now, best, LEAST_GAP, full, appraiser))) {
            List<Move> whole = new ArrayList<>(moves);
            whole.addAll(best.line());
            moves.add(best.line().get(0));
            now = game.playAll(moves);
            int plies = moves.size();
            if (now.isOver()) {
                return moves;
            } else if (!best.score().isMate()) {
                BestPlay line = appraiser.trials().playOut(game, whole, best.score(), plies + 1);
                boolean wins = line.gain() >= LEAST_GAIN && line.gain() > owed;
                // The opponent's recapture may end the line, and is not asked for.
                if (wins && line.pointPlies() <= plies + 1) {
                    return moves;
                }
                boolean isMissed =
                        played.filter(move -> !move.equals(line.move(0))).isPresent();
                boolean isRoutine = game.position().isCheck() || (owed > 0 && line.taken(0) > 0);
                if (plies == 1
                        ? wins || isMissed || !isRoutine
                        : line.taken(plies - 1) > 0 && line.gain(0, plies) > owed) {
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
    private static boolean isOnlyMove(Game game, Appraisal best, double gap, Effort effort, Appraiser appraiser)
            throws InterruptedException {
        if (best.chances() < LEAST_CHANCES - (LEAST_GAP - gap)) {
            return false;
        }
        Position position = game.position();
        List<Move> others = new ArrayList<>(position.legalMoves());
        others.removeIf(
                move -> move.equals(best.line().get(0)) || position.play(move).isCheckmate());
        double second = others.isEmpty()
                ? 0
                : appraiser.appraise(game, effort.usual().withRootMoves(others)).chances();
        if (best.movesToMate() <= SHORT_MATE) {
            return best.movesToMate() == 1 ? second < 1 : second <= MOST_BESIDE_MATE;
        }
        return best.chances() - second >= gap;
    }
}
