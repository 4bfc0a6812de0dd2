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
            return best.chances() >= leastBest
                    && second.chances() <= mostSecond
                    && best.chances() - second.chances() >= leastGap;
        }
    }

    private static final Bar PROOF = new Bar(0.72, 0.75, 0.22);

    /** Short searches only sort out the hopeless, so they ask for less. */
    private static final Bar GLANCE = new Bar(0.64, 0.85, 0.12);

    private static final double LEAST_ERROR = 0.1;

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

    /** Returns the moves of a line after which the opponent seems to be winning, and much better off than before. */
    public List<PgnNode> errors(PgnNode root, List<PgnNode> line) throws InterruptedException {
        List<PgnNode> errors = new ArrayList<>();
        try (Appraiser appraiser = new Appraiser(searcher, quick)) {
            // Backwards, so that each search finds in its table how the game went on.
            double after = chances(line.isEmpty() ? root : line.get(line.size() - 1), appraiser);
            for (int ply = line.size() - 1; ply >= 0; ply--) {
                double before = chances(ply == 0 ? root : line.get(ply - 1), appraiser);
                if (after >= GLANCE.leastBest && after - (1 - before) >= LEAST_ERROR) {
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
     * @param tooPlain moves that are no puzzle if they win material at once
     */
    public Optional<Solution> solve(Game game, List<Move> tooPlain) throws InterruptedException {
        if (game.isOver() || game.position().legalMoves().size() < 2) {
            return Optional.empty();
        }
        try (Appraiser appraiser = new Appraiser(searcher, quick)) {
            Appraisal best = appraiser.appraise(game);
            BestPlay line = BestPlay.of(game, best.line(), best.score());
            // A short search that has not found the win cannot tell whether it is the only one.
            if (best.chances() >= PROOF.leastBest
                    && (line.startsWithRecapture()
                            || (line.pointPlies() == 1 && isTooPlain(line, tooPlain))
                            || !isOnlyMove(game, best, GLANCE, quick, appraiser))) {
                return Optional.empty();
            }
        }
        try (Appraiser appraiser = new Appraiser(searcher, full)) {
            return prove(game, tooPlain, appraiser);
        }
    }

    private Optional<Solution> prove(Game game, List<Move> tooPlain, Appraiser appraiser) throws InterruptedException {
        Appraisal first = appraiser.appraise(game);
        List<Move> moves = new ArrayList<>();
        for (Appraisal best = first; moves.size() < MOST_PLIES && best.chances() >= PROOF.leastBest; ) {
            Game now = game.playAll(moves);
            List<Move> whole = new ArrayList<>(moves);
            whole.addAll(best.line());
            BestPlay line = appraiser.trials().playOut(game, whole, best.score(), moves.size() + 2);
            moves.add(best.line().get(0));
            Game next = game.playAll(moves);
            boolean mates = next.position().isCheckmate();
            // A line may end with the opponent's recapture, which is not asked for.
            boolean isLast = mates || (!best.score().isMate() && line.pointPlies() <= moves.size() + 1);
            if (line.startsWithRecapture()
                    || !(best.score().isMate() || winsEnough(line))
                    || (isLast && moves.size() == 1 && isTooPlain(line, tooPlain))
                    || !((mates && moves.size() > 1) || isOnlyMove(now, best, PROOF, full, appraiser))) {
                break;
            } else if (isLast) {
                return isError(game, first, appraiser)
                        ? Optional.of(new Solution(List.copyOf(moves), first.score()))
                        : Optional.empty();
            }
            moves.addAll(appraiser.appraise(next).line().subList(0, next.isOver() ? 0 : 1));
            best = appraiser.appraise(game.playAll(moves));
        }
        return Optional.empty();
    }

    private static boolean isTooPlain(BestPlay line, List<Move> tooPlain) {
        return tooPlain.contains(line.move(0)) && !line.mates(0);
    }

    /** To win back what the error took is no gain. */
    private static boolean winsEnough(BestPlay line) {
        Game game = line.game(0);
        int taken = PlayedLine.taken(game.undo().position(), game.lastMove().orElseThrow());
        return line.gain() >= LEAST_GAIN && line.gain() > taken;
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
