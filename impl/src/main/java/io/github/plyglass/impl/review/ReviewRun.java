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
 * The searches for a run of moves, in rounds: every position, the moves whose verdict is in doubt, the best moves that
 * turned out to be none, and the explanations.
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

    /** How the searches are shared out. */
    enum Plan {
        /** Someone waits for the answer, so there is no third look. */
        ONE_MOVE,

        /** Each position gets the usual work, and close calls more. */
        THOROUGH,

        /** A first pass finds the moves that may be errors, and only their positions get the usual work. */
        SCREENED
    }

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
    private final Plan plan;
    private final Scheduler scheduler;
    private final ReviewListener listener;

    // Tasks of one round write different elements, and a round is awaited before the next reads them.
    private final Appraisal[] appraisals;

    /** The positions that have had the usual work after a first pass. */
    private final BitSet settled = new BitSet();

    ReviewRun(Game start, List<Move> moves, Effort effort, Plan plan, Scheduler scheduler, ReviewListener listener) {
        this.moves = moves;
        this.effort = effort;
        this.plan = plan;
        this.scheduler = scheduler;
        this.listener = listener;
        games.add(start);
        for (Move move : moves) {
            Game before = games.get(games.size() - 1);
            games.add(move.isNull() ? Game.from(before.position().pass()) : before.play(move));
        }
        appraisals = new Appraisal[games.size()];
    }

    /** Takes what a reset searcher found in the first position with the usual work, so that it is not searched again. */
    void knowFirst(Appraisal first) {
        appraisals[0] = first;
    }

    /** Searches the positions, and returns the worth of each to its side to move. */
    List<Appraisal> appraise() throws InterruptedException {
        BitSet all = new BitSet();
        all.set(appraisals[0] == null ? 0 : 1, games.size());
        if (plan == Plan.SCREENED) {
            round(all, effort.firstPass(), 0, 0.3, this::appraise);
            searchSuspects(0.3, 0.85);
            lookAgain(Verdict::mayBeMisread, SECOND_LOOK, 0.85, 0.9);
        } else {
            // A position that is searched by itself has the same best move, whichever move is asked about.
            round(stretches(all, plan == Plan.ONE_MOVE ? 1 : STRETCH), effort, 0, 0.5, this::appraise);
            lookAgain(Verdict::isCloseCall, SECOND_LOOK, 0.5, 0.75);
            lookAgain(verdict -> plan == Plan.THOROUGH && verdict.isVeryCloseCall(), THIRD_LOOK, 0.75, 0.9);
        }
        // The verdicts are taken first, since the tasks change the appraisals from which they follow.
        Map<Integer, Verdict> refuted = new HashMap<>();
        BitSet plies = movesWith(Verdict::isRefutedBest);
        plies.stream().forEach(ply -> refuted.put(ply, verdict(ply)));
        round(plies, effort, 0.9, 0.9, (appraiser, ply) -> {
            Verdict verdict = Objects.requireNonNull(refuted.get(ply));
            appraisals[ply] = appraiser
                    .betterAlternative(games.get(ply), verdict.played())
                    .orElse(verdict.best());
        });
        if (plan == Plan.SCREENED) {
            searchSuspects(0.9, 0.9);
        }
        return List.of(appraisals);
    }

    private void appraise(Appraiser appraiser, int ply) throws InterruptedException {
        appraisals[ply] = appraiser.appraise(games.get(ply));
    }

    /** Gives the usual work to both positions of each suspect move. Their new scores may make a neighbour suspect. */
    private void searchSuspects(double from, double to) throws InterruptedException {
        double progress = from;
        for (BitSet due = unsettled(Verdict::isSuspect); !due.isEmpty(); due = unsettled(Verdict::isSuspect)) {
            double next = progress + 0.8 * (to - progress);
            round(due, effort, progress, next, this::appraise);
            settled.or(due);
            progress = next;
        }
    }

    private BitSet unsettled(Predicate<Verdict> property) {
        BitSet positions = positionsAround(property);
        positions.andNot(settled);
        return positions;
    }

    private void lookAgain(Predicate<Verdict> isInDoubt, int times, double from, double to)
            throws InterruptedException {
        round(positionsAround(isInDoubt), effort, from, to, (appraiser, ply) -> {
            appraisals[ply] = appraiser.deepen(games.get(ply), appraisals[ply], times);
        });
    }

    private BitSet positionsAround(Predicate<Verdict> property) {
        BitSet positions = new BitSet();
        movesWith(property).stream().forEach(ply -> positions.set(ply, ply + 2));
        return positions;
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
        round(movesWith(isWanted.and(isError)), effort, 0.9, 0.93, step);
        Effort forSoundMoves = plan == Plan.SCREENED ? effort.firstPass() : effort;
        round(movesWith(isWanted.and(isError.negate())), forSoundMoves, 0.93, 1, step);
        List<Optional<ExplainedMove>> byPly = new ArrayList<>();
        for (ExplainedMove move : explained) {
            byPly.add(Optional.ofNullable(move));
        }
        return byPly;
    }

    /** Takes a step at each of some plies, while the progress goes from one share to another. */
    private void round(BitSet plies, Effort each, double from, double to, Step step) throws InterruptedException {
        round(stretches(plies, STRETCH), each, from, to, step);
    }

    private void round(List<List<Integer>> stretches, Effort each, double from, double to, Step step)
            throws InterruptedException {
        List<Future<Boolean>> started = new ArrayList<>();
        int awaited = 0;
        for (List<Integer> stretch : stretches) {
            started.add(scheduler.start(searcher -> {
                try (Appraiser appraiser = new Appraiser(searcher, each)) {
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
