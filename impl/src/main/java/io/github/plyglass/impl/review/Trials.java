package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Variation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The small searches that find and check reasons: they play a line out, try a move, or let a side pass. */
final class Trials {
    /** How often a line that stops too early is searched on from its end. */
    private static final int MOST_EXTENSIONS = 6;

    /** The centipawns that a pass must cost for there to be a threat. */
    private static final int LEAST_THREAT = 70;

    private static final int THREAT_PLIES = 4;

    /** How many quick searches it takes to compare two moves. */
    private static final int MARGIN_EFFORT = 4;

    /** So many plies of a search's line can be taken on trust. */
    private static final int SURE_PLIES = 4;

    /** The share of a point that having to move must cost. With many moves, one is nearly always harmless. */
    private static final double ZUGZWANG_COST = 0.25;

    private static final int MOST_MOVES_IN_ZUGZWANG = 12;

    private final Appraiser appraiser;
    private final Effort effort;

    /** What one move threatens is what the next must meet, so each position is asked about twice. */
    private final Map<Position, Optional<Threat>> threats = new HashMap<>();

    private final Map<Position, Optional<Appraisal>> freeMoves = new HashMap<>();

    Trials(Appraiser appraiser, Effort effort) {
        this.appraiser = appraiser;
        this.effort = effort;
    }

    /** Returns a line, searched on until it shows its mate, or has so many plies and the captures are over. */
    BestPlay playOut(Game game, List<Move> moves, Score score, int plies) throws InterruptedException {
        BestPlay line = extend(game, moves, score, plies);
        Optional<List<Move>> recapturing = line.withExpectedRecapture();
        if (recapturing.isEmpty()) {
            return line;
        }
        // The material counts as lost only if the recapture does not save it either.
        BestPlay natural = extend(game, recapturing.get(), score, plies);
        boolean savesMaterial = Math.abs(natural.gain()) < Math.abs(line.gain())
                && !appraiser
                        .search(natural.game(recapturing.get().size()), effort.quick())
                        .score()
                        .isMate();
        return savesMaterial ? natural : line;
    }

    private BestPlay extend(Game game, List<Move> moves, Score score, int plies) throws InterruptedException {
        BestPlay line = BestPlay.of(game, moves, score);
        for (int i = 0; i < MOST_EXTENSIONS && line.stopsTooEarly(plies); i++) {
            List<Move> longer = new ArrayList<>(line.moves());
            longer.addAll(appraiser.search(line.end(), effort.quick()).principalVariation());
            line = BestPlay.of(game, longer, score);
        }
        return line;
    }

    /**
     * Checks material that changes hands late in a line. A search is at its weakest there, so the line is searched again
     * move by move, and the one of the two that claims less stands.
     */
    BestPlay confirm(BestPlay line, int plies) throws InterruptedException {
        if (line.isMate() || line.draw().isPresent() || line.settledPlies() <= SURE_PLIES || line.settledGain() == 0) {
            return line;
        }
        List<Move> moves = new ArrayList<>(line.moves(2));
        for (BestPlay walked = BestPlay.of(line.game(0), moves, line.score());
                walked.length() < plies && walked.stopsTooEarly(plies);
                walked = BestPlay.of(line.game(0), moves, line.score())) {
            List<Move> next = appraiser.search(walked.end(), effort.quick()).principalVariation();
            moves.addAll(next.subList(0, Math.min(2, next.size())));
        }
        BestPlay second = playOut(line.game(0), moves, line.score(), plies);
        boolean claimsLess = Math.abs(second.settledGain()) < Math.abs(line.settledGain())
                || (second.settledGain() == line.settledGain() && second.settledPlies() < line.settledPlies());
        // A quick search that finds nothing of a forced gain has only failed to see it.
        return claimsLess
                        && !second.end().position().isCheckmate()
                        && (second.settledGain() * line.settledGain() > 0 || line.gain() == 0)
                ? second
                : line;
    }

    /** Returns the best play after the best of some moves, by a quick search; nothing if the searcher cannot do that. */
    Optional<BestPlay> tryBest(Game game, List<Move> moves) throws InterruptedException {
        try {
            Move best = appraiser
                    .search(game, effort.quick().withRootMoves(moves))
                    .bestMove()
                    .orElseThrow();
            return Optional.of(tryMove(game, best));
        } catch (UnsupportedOperationException e) {
            // Some external engines cannot leave a move out.
            return Optional.empty();
        }
    }

    /** Returns by how many centipawns the first move of a line beats all others; 0 if a small search prefers another. */
    int margin(BestPlay line) throws InterruptedException {
        SearchLimits limits =
                new Effort(effort.quick()).deeper(MARGIN_EFFORT, 0).orElse(effort.quick());
        List<Variation> lines =
                appraiser.search(line.game(0), limits.withMultiPv(2)).variations();
        return lines.size() > 1 && lines.get(0).firstMove().equals(Optional.of(line.move(0)))
                ? lines.get(0).score().value() - lines.get(1).score().value()
                : 0;
    }

    /** Returns the best play of the side that has just moved, if the other passed. */
    Optional<Appraisal> freeMove(Game game) throws InterruptedException {
        Optional<Appraisal> known = freeMoves.get(game.position());
        if (known == null) {
            Optional<Game> passed = passed(game);
            known = passed.isEmpty() ? Optional.empty() : Optional.of(appraiser.appraise(passed.get(), effort.quick()));
            freeMoves.put(game.position(), known);
        }
        return known;
    }

    /** Returns the best play after a move, by a quick search. */
    BestPlay tryMove(Game game, Move move) throws InterruptedException {
        Game next = new PlayedLine(game, List.of(move)).end();
        Appraisal worth = appraiser.appraise(next, effort.quick()).before(move);
        return playOut(game, worth.line(), worth.score(), THREAT_PLIES);
    }

    /**
     * Returns what the side that has just moved threatens.
     *
     * @param score the worth of the position to the side to move, when it does not pass
     */
    Optional<Threat> threat(Game game, Score score) throws InterruptedException {
        Optional<Threat> threat = threats.get(game.position());
        if (threat == null) {
            threat = searchThreat(game, score);
            threats.put(game.position(), threat);
        }
        return threat;
    }

    private Optional<Threat> searchThreat(Game game, Score score) throws InterruptedException {
        Optional<Appraisal> free = freeMove(game)
                .filter(found -> found.score().isMate() || found.score().value() + score.value() >= LEAST_THREAT);
        return free.isEmpty()
                ? Optional.empty()
                : Threat.of(playOut(
                        passed(game).orElseThrow(),
                        free.get().line(),
                        free.get().score(),
                        THREAT_PLIES));
    }

    /** Tells whether the side to move would be much better off if it could pass. */
    boolean isZugzwang(Game game) throws InterruptedException {
        Optional<Game> passed = passed(game);
        if (passed.isEmpty() || game.position().legalMoves().size() > MOST_MOVES_IN_ZUGZWANG) {
            return false;
        }
        return appraiser.appraise(game, effort.quick()).chances()
                        + appraiser.appraise(passed.get(), effort.quick()).chances()
                <= 1 - ZUGZWANG_COST;
    }

    private static Optional<Game> passed(Game game) {
        return Optional.of(game)
                .filter(now -> !now.position().isCheck() && now.outcome().isEmpty())
                .map(now -> Game.from(now.position().pass()))
                .filter(passed -> !passed.position().legalMoves().isEmpty());
    }
}
