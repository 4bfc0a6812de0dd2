package io.github.plyglass.impl.check;

import io.github.plyglass.impl.visit.TrackedVisit;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/** What is wrong with the loop over a visit's moves, as far as the scores of those moves show it. */
record LoopMistake(String cause, String advice) {
    /** The visit has a child. It is empty if the visit returned what its moves gave. */
    static Optional<LoopMistake> of(TrackedVisit visit, boolean usesWindows) {
        List<TrackedVisit> children = visit.children;
        IntSummaryStatistics scores =
                children.stream().mapToInt(child -> -child.score).summaryStatistics();
        int best = scores.getMax();
        int last = -children.get(children.size() - 1).score;
        long tried = children.stream().map(child -> child.move).distinct().count();
        int moves = visit.position().legalMoves().size();
        String stopped = "It stopped after " + tried + " of " + moves + " moves";
        String bestMove = "The best of its moves scored " + Diagnosis.shown(best, visit);
        if (tried < moves && best < visit.beta) {
            return usesWindows
                    ? mistake(
                            "cutoff",
                            stopped + ", although none had reached beta (" + Diagnosis.shown(visit.beta, visit)
                                    + "). Cut off only when a score is at least beta.")
                    : mistake("moves-left-out", stopped + ". Try every move, and return only after the loop.");
        } else if (lacksSecondSearch(visit)) {
            return mistake("window", "A move beat its null window, and was not searched again with the whole window.");
        } else if (visit.score == best || visit.score == Math.max(visit.givenAlpha, Math.min(visit.beta, best))) {
            return Optional.empty();
        } else if (last >= visit.beta && visit.score < visit.beta && visit.score != -last) {
            return mistake(
                    "cutoff-before-best",
                    "Its last move reached beta, with " + Diagnosis.shown(last, visit)
                            + ", and that score was lost. Update the best score first, and only then leave the loop.");
        } else if (visit.score == -scores.getMin() || visit.score == -best) {
            return mistake("best-score", bestMove + ". Negate each move's score, and return the highest.");
        } else if (visit.score == last && visit.score != scores.getMin()) {
            return mistake(
                    "best-score",
                    bestMove + ", and it returned the last. Keep a score only if it beats the best so far.");
        } else if (visit.score == scores.getMin()) {
            return mistake(
                    "best-score",
                    bestMove + ", and it returned the worst"
                            + (visit.score == last ? ", which came last" : "")
                            + ". Keep a score only if it is better for the side to move than the best so far.");
        } else if (visit.score > best && children.stream().allMatch(child -> child.score != visit.score)) {
            return mistake(
                    "first-best",
                    bestMove + ", and none replaced the score that the loop began with."
                            + " Begin with the worst possible score, so that any move beats it.");
        }
        return mistake("best-score", bestMove + ". Negate each move's score, and return the highest.");
    }

    private static boolean lacksSecondSearch(TrackedVisit visit) {
        return visit.children.stream()
                .anyMatch(child -> -child.score > Trace.alphaBefore(visit, child)
                        && child.score <= child.givenAlpha
                        && -child.score < visit.beta
                        && visit.children.stream()
                                        .filter(other -> other.path().equals(child.path()))
                                        .count()
                                == 1);
    }

    private static Optional<LoopMistake> mistake(String cause, String advice) {
        return Optional.of(new LoopMistake(cause, advice));
    }
}
