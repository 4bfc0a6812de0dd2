package io.github.plyglass.shell.grading;

import static io.github.plyglass.shell.grading.Visit.forOpponent;
import static io.github.plyglass.shell.grading.Visit.scoreOf;
import static io.github.plyglass.shell.grading.Visit.shown;

import io.github.plyglass.tree.TreeNode;

/** Lesson 4: no move is made once another has reached beta. If beta was too high, the fault is where it came from. */
public final class CutoffRule implements Rule {
    @Override
    public void beforeMove(Visit visit, TreeNode next) {
        if (visit.best < visit.beta) {
            return;
        }
        String wasted = visit.last().orElseThrow().label() + " scored " + shown(visit.best) + " for " + visit.side()
                + ", so the search should have cut off. It went on with " + next.label() + ".";
        if (visit.best >= visit.node.beta()) {
            visit.fail(
                    "no-cutoff",
                    wasted + " Beta was " + shown(visit.node.beta())
                            + ". Leave the loop once a score is at least beta: equal is enough."
                            + " Give search() the same window as make().");
        } else {
            explainBeta(
                    visit,
                    visit,
                    wasted + " Beta was " + shown(visit.node.beta()) + ", and should have been " + shown(visit.beta)
                            + ". ");
        }
    }

    /** A visit's beta is its parent's alpha, and the parent's first alpha is the grandparent's beta. */
    private static void explainBeta(Visit missed, Visit visit, String opening) {
        Visit parent = visit.parent;
        if (parent == null) {
            return;
        }
        int given = visit.node.beta();
        int entered = parent.node.alpha();
        int raised = Math.max(entered, Math.max(parent.best, parent.standPat));
        Visit grandparent = parent.parent;
        if (given <= forOpponent(raised) && grandparent != null) {
            if (entered < forOpponent(grandparent.node.beta())) {
                missed.fail(
                        "beta-not-passed",
                        opening + "It comes from further up: " + parent.place() + ", alpha was " + shown(entered)
                                + " in place of " + shown(forOpponent(grandparent.node.beta()))
                                + ". Pass -beta down as the opponent's alpha.");
            } else {
                explainBeta(missed, grandparent, opening);
            }
            return;
        }
        String sure = opening + parent.side() + " was already sure of " + shown(raised) + " " + parent.place() + ". ";
        TreeNode last = parent.last().orElse(null);
        if (last != null && given == forOpponent(scoreOf(last)) && given != forOpponent(entered)) {
            missed.fail(
                    "alpha-falls",
                    sure + "Then " + last.label() + " scored " + shown(scoreOf(last))
                            + ", and alpha fell to that. Alpha may only rise: use Math.max(alpha, score).");
        } else if (raised == parent.standPat) {
            missed.fail("stand-pat", sure + "Standing pat gives that, so start the best score, and alpha, from it.");
        } else if (raised == entered) {
            missed.fail(
                    "alpha-not-passed",
                    sure + "Keep the alpha that a visit is given, and pass -alpha down as the opponent's beta.");
        } else {
            missed.fail(
                    "alpha-not-raised",
                    sure + "Raise alpha after each move, and work out the opponent's window, -beta to -alpha,"
                            + " inside the loop, so that each move gets the newest alpha.");
        }
    }
}
