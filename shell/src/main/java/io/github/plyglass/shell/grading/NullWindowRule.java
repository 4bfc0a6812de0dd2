package io.github.plyglass.shell.grading;

import static io.github.plyglass.shell.grading.Visit.forOpponent;
import static io.github.plyglass.shell.grading.Visit.hasNullWindow;
import static io.github.plyglass.shell.grading.Visit.isMate;
import static io.github.plyglass.shell.grading.Visit.scoreOf;
import static io.github.plyglass.shell.grading.Visit.shown;

import io.github.plyglass.tree.TreeNode;

/** Lesson 9: later moves get a null window at alpha, and the whole window only if their score falls inside it. */
public final class NullWindowRule implements Rule {
    @Override
    public void beforeMove(Visit visit, TreeNode next) {
        if (visit.node.depth() <= 0) {
            return;
        } else if (visit.repeatsLast(next)) {
            int score = scoreOf(visit.last().orElseThrow());
            if (!isMate(score) && (score <= visit.alpha() || score >= visit.beta)) {
                visit.fail(
                        "needless-search",
                        next.label() + " scored " + shown(score) + " with the window " + window(visit)
                                + ", and was searched again. Do that only if the score is above alpha and below beta.");
            }
            return;
        }
        beforeReturn(visit);
        // A tree does not tell the edges of a window apart once they lie beyond the nearest possible mate.
        if (visit.beta - visit.alpha() <= 1 || isMate(visit.alpha()) || isMate(visit.beta)) {
            return;
        } else if (visit.tried.isEmpty() && hasNullWindow(next)) {
            visit.fail(
                    "first-move",
                    "the first move, " + next.label()
                            + ", gets a null window. It is expected to be the best, so give it the whole window.");
        } else if (hasNullWindow(next)
                ? next.beta() != forOpponent(visit.alpha())
                : !visit.tried.isEmpty() && visit.node.depth() > 1) {
            visit.fail(
                    "null-window",
                    "the later move " + next.label() + " gets the window " + shown(-next.beta()) + " to "
                            + shown(-next.alpha()) + ", for " + visit.side()
                            + ". It only has to be proved no better than "
                            + shown(visit.alpha()) + ", so search it from alpha to alpha + 1 first.");
        }
    }

    @Override
    public void beforeReturn(Visit visit) {
        visit.last()
                .filter(last -> visit.node.depth() > 0
                        && hasNullWindow(last)
                        && last.score().orElseThrow().value().value() <= last.alpha())
                .filter(last -> scoreOf(last) < visit.beta && !isMate(last.alpha()))
                .ifPresent(
                        last -> visit.fail(
                                "not-searched-again",
                                last.label() + " beat its null window, with at least " + shown(scoreOf(last))
                                        + ". That is only a bound, and is below beta, so search the move again with the whole window."));
    }

    private static String window(Visit visit) {
        return shown(visit.alpha()) + " to " + shown(visit.beta);
    }
}
