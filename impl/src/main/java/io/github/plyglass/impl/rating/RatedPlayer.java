package io.github.plyglass.impl.rating;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.search.Candidate;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.search.Variation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Chooses moves as people of a rating do. A {@link Thinker} finds the candidates, {@link Preferences} gives them their
 * probabilities, and the seed draws one. For one thread.
 */
public final class RatedPlayer {
    /** The number of skill levels that play as ratings do. */
    private static final int LEVELS = 6;

    private static final int POINTS_PER_LEVEL = 300;

    private final RatingModel model = RatingModel.builtIn();
    private final Thinker thinker = new Thinker(model.intuition());

    /** Returns the share of people of a rating who would choose each move, in a position that has one. */
    public ToDoubleFunction<Move> sharesOfPeople(Game game, int rating) {
        Calculation calculation = thinker.think(game, rating);
        Map<Move, Double> shares =
                byMove(calculation, new Preferences(calculation, model.calculation()).sharesOfPeople());
        return move -> shares.getOrDefault(move, 0.0);
    }

    /** Reads the model, so that no move is charged for that. */
    public static void load() {
        RatingModel.builtIn();
    }

    public static boolean playsAt(Handicap handicap) {
        return handicap.skill().orElse(0) <= LEVELS;
    }

    /** Draws a move, and makes it the search's result. */
    public void play(SearchRun run, Handicap handicap) {
        if (handicap.rating().isPresent()) {
            play(run, run.rootMoves(), handicap.rating().getAsInt(), handicap.seed(), StopReason.RATING);
            return;
        }
        // People overlook a mate in one now and then, but a level never does.
        List<Move> mates = new ArrayList<>(run.rootMoves());
        mates.removeIf(move -> !run.position().play(move).isCheckmate());
        int rating = Searcher.MIN_RATING + POINTS_PER_LEVEL * (handicap.skill().getAsInt() - 1);
        play(run, mates.isEmpty() ? run.rootMoves() : mates, rating, handicap.seed(), StopReason.SKILL);
    }

    private void play(SearchRun run, List<Move> allowed, int rating, long seed, StopReason reason) {
        // The time manager is not asked, so that only a hard limit can make a slow machine play differently.
        int depthLimit = run.limits().depth().orElse(Integer.MAX_VALUE);
        Calculation calculation =
                thinker.think(run.game(), allowed, rating, depthLimit, run::countNode, run.recorder());
        List<Candidate> candidates = candidates(calculation, run.rootMoves());
        run.progress().setCandidates(candidates);
        List<Variation> variations = variations(calculation, candidates, draw(candidates, run.game(), seed));
        if (!run.isStopped()) {
            run.conclude(calculation.depth() == depthLimit ? StopReason.DEPTH : reason);
        }
        run.report(calculation.depth(), variations);
    }

    private List<Candidate> candidates(Calculation calculation, List<Move> listed) {
        double[] probabilities =
                new Preferences(calculation, model.calculation()).probabilities(model.careAt(calculation.rating()));
        Map<Move, Double> byMove = byMove(calculation, probabilities);
        listed.forEach(move -> byMove.putIfAbsent(move, 0.0));
        List<Candidate> candidates = new ArrayList<>();
        byMove.forEach((move, probability) -> candidates.add(Candidate.of(move, probability)));
        candidates.sort(Comparator.comparingDouble(Candidate::probability).reversed());
        return candidates;
    }

    private static Map<Move, Double> byMove(Calculation calculation, double[] probabilities) {
        Map<Move, Double> byMove = new LinkedHashMap<>();
        for (int i = 0; i < probabilities.length; i++) {
            byMove.put(calculation.line(calculation.candidates().get(i)).get(0), probabilities[i]);
        }
        return byMove;
    }

    private static Move draw(List<Candidate> likeliestFirst, Game game, long seed) {
        long bits = mix(mix(mix(seed) + game.position().repetitionKey()) + game.plies());
        double left = (bits >>> 11) * 0x1p-53;
        for (Candidate candidate : likeliestFirst) {
            left -= candidate.probability();
            if (left < 0) {
                return candidate.move();
            }
        }
        return likeliestFirst.get(0).move();
    }

    private static long mix(long value) {
        long bits = (value + 1) * 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }

    /** Returns the line of the drawn move, and then those of the other calculated moves, the likeliest first. */
    private static List<Variation> variations(Calculation calculation, List<Candidate> candidates, Move drawn) {
        Map<Move, Variation> lines = new LinkedHashMap<>();
        for (ConsideredMove move : calculation.candidates()) {
            List<Move> line = calculation.line(move);
            lines.put(line.get(0), Variation.of(Score.of(calculation.score(move)), line));
        }
        List<Variation> variations = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Variation line = lines.get(candidate.move());
            if (line != null) {
                variations.add(candidate.move().equals(drawn) ? 0 : variations.size(), line);
            }
        }
        return variations;
    }
}
