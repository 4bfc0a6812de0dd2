package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.impl.review.SearcherPool.Task;
import io.github.plyglass.play.ReviewListener;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The searches for a run of moves, in rounds: every position, the close calls twice over, the best moves that turned out
 * to be none, and the explanations.
 *
 * <p>A round is cut into short stretches of the game, each of which starts with a reset searcher. So the result does not
 * depend on which worker takes which. A stretch is searched backwards, so that each search finds in its table how the game
 * went on.
 */
final class ReviewRun {
    private static final int STRETCH = 8;

    /** How many times the usual work a close call gets, and then one that is still very close. */
    private static final int SECOND_LOOK = 3;

    private static final int THIRD_LOOK = 7;

    /** Starts a task, or runs it on the spot. */
    interface Scheduler {
        Future<Boolean> start(Task<Boolean> task) throws InterruptedException;
    }

    private interface Step {
        void take(Appraiser appraiser, int ply) throws InterruptedException;
    }

    private final List<Move> moves;
    private final List<Game> games = new ArrayList<>();
    private final Effort effort;
    private final Scheduler scheduler;
    private final ReviewListener listener;

    // Tasks of one round write different elements, and a round is awaited before the next reads them.
    private final Appraisal[] appraisals;

    ReviewRun(Game start, List<Move> moves, Effort effort, Scheduler scheduler, ReviewListener listener) {
        this.moves = moves;
        this.effort = effort;
        this.scheduler = scheduler;
        this.listener = listener;
        games.add(start);
        for (Move move : moves) {
            Game before = games.get(games.size() - 1);
            games.add(move.isNull() ? Game.from(before.position().pass()) : before.play(move));
        }
        appraisals = new Appraisal[games.size()];
    }

    /**
     * Searches the positions, and returns the worth of each to its side to move.
     *
     * @param isPatient whether there is time for a third look, which there is not when someone waits for one move
     */
    List<Appraisal> appraise(boolean isPatient) throws InterruptedException {
        BitSet all = new BitSet();
        all.set(0, games.size());
        // A position that is searched by itself has the same best move, whichever move is asked about.
        List<List<Integer>> stretches = stretches(all, isPatient ? STRETCH : 1);
        round(stretches, 0, 0.5, (appraiser, ply) -> appraisals[ply] = appraiser.appraise(games.get(ply)));
        lookAgain(Verdict::isCloseCall, SECOND_LOOK, 0.5, 0.75);
        lookAgain(verdict -> isPatient && verdict.isVeryCloseCall(), THIRD_LOOK, 0.75, 0.9);
        // The verdicts are taken first, since the tasks change the appraisals from which they follow.
        Map<Integer, Verdict> refuted = new HashMap<>();
        BitSet plies = movesWith(Verdict::isRefutedBest);
        plies.stream().forEach(ply -> refuted.put(ply, verdict(ply)));
        round(plies, 0.9, 0.9, (appraiser, ply) -> {
            Verdict verdict = Objects.requireNonNull(refuted.get(ply));
            appraisals[ply] = appraiser
                    .betterAlternative(games.get(ply), verdict.played())
                    .orElse(verdict.best());
        });
        return List.of(appraisals);
    }

    private void lookAgain(Predicate<Verdict> isInDoubt, int times, double from, double to)
            throws InterruptedException {
        BitSet positions = new BitSet();
        movesWith(isInDoubt).stream().forEach(ply -> positions.set(ply, ply + 2));
        round(positions, from, to, (appraiser, ply) -> {
            appraisals[ply] = appraiser.deepen(games.get(ply), appraisals[ply], times);
        });
    }

    private BitSet movesWith(Predicate<Verdict> property) {
        BitSet plies = new BitSet();
        for (int ply = 0; ply < moves.size(); ply++) {
            plies.set(ply, !moves.get(ply).isNull() && property.test(verdict(ply)));
        }
        return plies;
    }

    Verdict verdict(int ply) {
        return Verdict.of(games.get(ply), moves.get(ply), appraisals[ply], appraisals[ply + 1]);
    }

    /** Returns by ply the explanation of each move whose verdict is wanted. Call {@link #appraise} first. */
    List<Optional<ExplainedMove>> explain(
            Predicate<Verdict> isWanted, Supplier<OpeningNames> names, PlayerRatings ratings)
            throws InterruptedException {
        ExplainedMove[] explained = new ExplainedMove[moves.size()];
        // Errors have a round of their own, so that their explanations do not depend on what else is wanted.
        Predicate<Verdict> isError = verdict -> verdict.judgement().isError();
        Step step = (appraiser, ply) -> explained[ply] = new ExplainedMove(
                verdict(ply),
                games.get(0).plies() + ply,
                appraiser,
                false,
                isError.test(verdict(ply))
                        ? Optional.empty()
                        : names.get().find(games.get(ply + 1).position()),
                ratings);
        round(movesWith(isWanted.and(isError)), 0.9, 0.93, step);
        round(movesWith(isWanted.and(isError.negate())), 0.93, 1, step);
        List<Optional<ExplainedMove>> byPly = new ArrayList<>();
        for (ExplainedMove move : explained) {
            byPly.add(Optional.ofNullable(move));
        }
        return byPly;
    }

    /** Takes a step at each of some plies, while the progress goes from one share to another. */
    private void round(BitSet plies, double from, double to, Step step) throws InterruptedException {
        round(stretches(plies, STRETCH), from, to, step);
    }

    private void round(List<List<Integer>> stretches, double from, double to, Step step) throws InterruptedException {
        List<Future<Boolean>> started = new ArrayList<>();
        int awaited = 0;
        for (List<Integer> stretch : stretches) {
            started.add(scheduler.start(searcher -> {
                try (Appraiser appraiser = new Appraiser(searcher, effort)) {
                    for (int ply : stretch) {
                        step.take(appraiser, ply);
                    }
                }
                return true;
            }));
            boolean isLast = started.size() == stretches.size();
            while (awaited < started.size() && (isLast || started.get(awaited).isDone())) {
                SearcherPool.await(started.get(awaited++));
                listener.onProgress(from + (to - from) * awaited / (stretches.size() + 1));
            }
        }
        listener.onProgress(to);
    }

    /** Cuts plies into runs of neighbours, each from its last ply to its first. */
    private static List<List<Integer>> stretches(BitSet plies, int longest) {
        List<List<Integer>> stretches = new ArrayList<>();
        for (int ply = plies.length() - 1; ply >= 0; ply = plies.previousSetBit(ply)) {
            List<Integer> stretch = new ArrayList<>();
            while (ply >= 0 && plies.get(ply) && stretch.size() < longest) {
                stretch.add(ply--);
            }
            stretches.add(stretch);
        }
        return stretches;
    }
}
