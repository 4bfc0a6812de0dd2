package io.github.plyglass.impl.check;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.search.Variation;
import io.github.plyglass.tree.NodeReason;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Finds the first wrong node of a search that differs from minimax, and names the likely mistake. */
final class Diagnosis {
    private static final String UNMAKE_ADVICE =
            " Most likely a move was not taken back. Look for a return or a break between make and unmake.";
    private static final String MATE_ADVICE = " A mate must be counted from the root: score a checkmate as"
            + " ply - Score.MATE, so that a nearer mate is worth more.";

    private final TrialSearch search;
    private final Trace trace;
    private final Minimax minimax;

    /** The step is the debugger's, and is empty if nothing was recorded. */
    record Finding(String cause, String sentence, List<Move> path, OptionalLong step) {}

    Diagnosis(TrialSearch search, Trace trace, Minimax minimax) {
        this.search = search;
        this.trace = trace;
        this.minimax = minimax;
    }

    /** Tells whether the trace shows one of the mistakes that seldom reach the root's score. */
    boolean seesHiddenMistake() {
        return trace.lostBoard != null
                || trace.unturned != null
                || trace.tracker.usesWindows()
                        && trace.returned.stream()
                                .filter(visit -> visit.depth > 0 && visit.children.isEmpty())
                                .anyMatch(visit -> rightScoreOfWrong(visit).isPresent());
    }

    Finding find() {
        TrackedVisit lost = trace.lostBoard;
        TrackedVisit unturned = trace.unturned;
        if (lost != null) {
            return lostBoard(lost);
        } else if (unturned != null && unturned.parent != null) {
            return wrongWindow(unturned.parent, unturned);
        } else if (search.result().isEmpty()) {
            return noResult();
        }
        // A visit returns after all below it, so the first wrong one owes its error to no other.
        for (TrackedVisit visit : trace.returned) {
            Optional<Finding> finding = rightScoreOfWrong(visit).map(right -> explain(visit, right));
            if (finding.isPresent()) {
                return finding.get();
            }
        }
        return wrongReport(search.result().get());
    }

    private Finding lostBoard(TrackedVisit visit) {
        TrackedVisit parent = visit.parent;
        if (!visit.isIllegal() || parent == null) {
            return at(
                    visit,
                    "missing-unmake",
                    "The iteration ended while the search was still " + place(visit) + "." + UNMAKE_ADVICE);
        }
        String sentence = opening(parent) + "the search made the move "
                + visit.move().orElseThrow() + ", which is not legal there.";
        return new Finding("missing-unmake", sentence + UNMAKE_ADVICE, parent.path(), OptionalLong.of(visit.firstStep));
    }

    private Finding noResult() {
        Optional<Throwable> failure = search.failure();
        if (failure.isPresent() && !search.isCutShort()) {
            TrackedVisit open = trace.tracker.openVisit().orElse(null);
            return open == null
                    ? atRoot("exception", "The search threw an exception.")
                    : at(open, "exception", opening(open) + "the search threw an exception.");
        } else if (search.isCutShort()) {
            return atRoot(
                    "report",
                    "A search of depth 1 had not ended after " + search.nodes()
                            + " nodes. Does the depth go down by one with each move?");
        }
        String reported = search.reportedDepth() == 0 ? "no result" : "depth " + search.reportedDepth();
        return atRoot(
                "report",
                "The search was asked for depth " + search.depth() + " and reported " + reported
                        + ". Search as deep as context.limits().depth() says, and pass the result to context.report.");
    }

    /** Returns the score that a visit should have had, if the score or bound that it returned is false. */
    private Optional<Integer> rightScoreOfWrong(TrackedVisit visit) {
        TrackedVisit parent = visit.parent;
        boolean claimsAtLeast = visit.score > visit.givenAlpha;
        boolean claimsAtMost = visit.score < visit.beta;
        if (Trace.isOutsideMinimax(visit)) {
            return Optional.empty();
        } else if (visit.depth <= 0) {
            return parent == null
                    ? Optional.empty()
                    : minimax.lastMoveScore(
                                    parent.position(), parent.ply, visit.move().orElseThrow())
                            .map(score -> -score)
                            .filter(right ->
                                    claimsAtLeast && right < visit.score || claimsAtMost && right > visit.score);
        }
        boolean isWrong = claimsAtLeast && !minimax.allowsAtLeast(visit.position(), visit.ply, visit.depth, visit.score)
                || claimsAtMost && !minimax.allowsAtMost(visit.position(), visit.ply, visit.depth, visit.score);
        return isWrong ? Optional.of(minimax.score(visit.position(), visit.ply, visit.depth)) : Optional.empty();
    }

    private Finding explain(TrackedVisit visit, int right) {
        String wrong = opening(visit) + "the search scored " + shown(visit.score, visit) + " for "
                + visit.position().sideToMove().displayName() + ", but minimax scores " + shown(right, visit) + ".";
        if (visit.position().isCheckmate()) {
            return at(
                    visit,
                    "mate-distance",
                    opening(visit) + visit.position().sideToMove().displayName()
                            + " is checkmated, and the search scored that as " + visit.score + " in place of "
                            + (visit.ply - Score.MATE) + "." + MATE_ADVICE);
        } else if (visit.position().isStalemate()) {
            return at(visit, "best-score", wrong + " It is stalemate, which is a draw.");
        } else if (isSelective(visit)) {
            return at(
                    visit,
                    "selective",
                    wrong + " It passed, pruned a move or changed the depth there. Such ideas may"
                            + " change a score, so switch them off to check the rest.");
        } else if (visit.children.isEmpty() && visit.depth > 0) {
            return withoutMoves(visit, right, wrong);
        }
        return wrongWindow(visit)
                .orElseGet(() -> visit.depth <= 0 ? wrongLeaf(visit, right, wrong) : wrongLoop(visit, wrong));
    }

    private static boolean isSelective(TrackedVisit visit) {
        return visit.hasSkipped()
                || visit.endedBy(NodeReason.REVERSE_FUTILITY)
                || visit.endedBy(NodeReason.RAZORING)
                || visit.depth > 0
                        && visit.children.stream()
                                .anyMatch(child -> Trace.isOutsideMinimax(child) || child.depth != visit.depth - 1);
    }

    private Finding withoutMoves(TrackedVisit visit, int right, String wrong) {
        if (Score.of(visit.score).isMate() && Score.of(right).isMate() && visit.score > 0 == right > 0) {
            return at(
                    visit,
                    "mate-distance",
                    wrong + " It tried no move, so the score came from a table. A table must count"
                            + " a mate from the position, so adjust it by the ply when you store it and when you read it.");
        }
        return earlierBound(visit)
                .map(sentence -> at(visit, "bound-as-exact", wrong + sentence))
                .orElseGet(() -> at(
                        visit,
                        "table",
                        wrong
                                + " It tried no move there, although the depth had not run out. If a table gave the score, check"
                                + " that the entry is of this position and was searched deeply enough."));
    }

    private Optional<String> earlierBound(TrackedVisit visit) {
        for (TrackedVisit earlier : trace.returned.subList(0, trace.returned.indexOf(visit))) {
            boolean isSame =
                    earlier.position().repetitionKey() == visit.position().repetitionKey();
            boolean isBound = earlier.score <= earlier.givenAlpha || earlier.score >= earlier.beta;
            if (isSame && isBound && earlier.depth >= visit.depth && !earlier.children.isEmpty()) {
                String route = earlier.path().equals(visit.path()) ? "" : ", " + place(earlier) + ",";
                return Optional.of(" It tried no move, and reused a score. But the earlier visit" + route
                        + " only showed that the score is "
                        + (earlier.score >= earlier.beta ? "at least " : "at most ") + shown(earlier.score, earlier)
                        + ". A score outside the window is a bound, so store it as one.");
            }
        }
        return Optional.empty();
    }

    /** A move's window may be wider than is needed, or a null window at alpha. Any other can hide its score. */
    private Optional<Finding> wrongWindow(TrackedVisit visit) {
        for (TrackedVisit child : visit.children) {
            int alpha = Trace.alphaBefore(visit, child);
            boolean hidesLow = child.beta < -alpha && visit.depth > 0;
            boolean hidesHigh = child.givenAlpha > -visit.beta && child.beta != child.givenAlpha + 1;
            if (alpha < visit.beta && (hidesLow || hidesHigh || child.givenAlpha >= child.beta)) {
                return Optional.of(wrongWindow(visit, child));
            }
        }
        return Optional.empty();
    }

    private Finding wrongWindow(TrackedVisit parent, TrackedVisit child) {
        String sentence = opening(child) + "the window is " + window(child.givenAlpha, child.beta, child)
                + ", but it should be " + window(-parent.beta, -Trace.alphaBefore(parent, child), child)
                + ". The opponent sees the window upside down, so pass -beta and -alpha, in that order.";
        return new Finding("window", sentence, child.path(), OptionalLong.of(child.firstStep));
    }

    private Finding wrongLeaf(TrackedVisit visit, int right, String wrong) {
        if (visit.score == -right) {
            return at(visit, "best-score", wrong + " A score is for the side to move, and is negated as it passes up.");
        } else if (!visit.children.isEmpty()) {
            return at(visit, "unknown", wrong + " The quiescence search gives that when this move is searched alone.");
        }
        return at(
                visit,
                "missing-unmake",
                wrong + " That is your own evaluation when this move is searched alone, so the board"
                        + " was not in this position." + UNMAKE_ADVICE);
    }

    private Finding wrongLoop(TrackedVisit visit, String wrong) {
        Set<Move> tried = new HashSet<>();
        int best = -Score.INFINITY;
        boolean lacksResearch = false;
        for (TrackedVisit child : visit.children) {
            tried.add(child.move);
            lacksResearch |= -child.score > Math.max(best, visit.givenAlpha)
                    && child.score <= child.givenAlpha
                    && -child.score < visit.beta
                    && visit.children.stream()
                                    .filter(other -> other.path().equals(child.path()))
                                    .count()
                            == 1;
            best = Math.max(best, -child.score);
        }
        int moves = visit.position().legalMoves().size();
        if (tried.size() < moves && best < visit.beta) {
            return at(
                    visit,
                    "cutoff",
                    wrong + " It stopped after " + tried.size() + " of " + moves
                            + " moves, although none had reached beta (" + shown(visit.beta, visit)
                            + "). Cut off only when a score is at least beta.");
        } else if (lacksResearch) {
            return at(
                    visit,
                    "window",
                    wrong + " A move beat its null window, and was not searched again with the whole window.");
        }
        return at(
                visit,
                "best-score",
                wrong + " The best of its moves scored " + shown(best, visit)
                        + ". Negate each move's score, and return the highest.");
    }

    /** Every recorded visit is right, or none was recorded. */
    private Finding wrongReport(Variation line) {
        Position root = search.position();
        int right = minimax.score(root, 0, search.reportedDepth());
        int score = line.score().value();
        if (score == right) {
            return atRoot(
                    "best-move",
                    "The move " + root.san(line.moves().get(0))
                            + " does not reach that score. Change the best move only when a score is higher than the best so far.");
        } else if (Score.of(right).isMate()
                && Integer.signum(score) == Integer.signum(right)
                && line.score().isMate()) {
            return atRoot(
                    "mate-distance",
                    "The search reported " + score + " for a mate that is worth " + right + "." + MATE_ADVICE);
        } else if (trace.returned.isEmpty()) {
            return atRoot(
                    "unknown",
                    "The algorithm records no visits, so only its result can be seen. Call enterRoot, enter"
                            + " and exit on context.recorder(), and the check will find the first wrong node.");
        }
        return atRoot("report", "Every recorded visit is right, but the score given to context.report is not.");
    }

    private static Finding at(TrackedVisit visit, String cause, String sentence) {
        return new Finding(cause, sentence, visit.path(), OptionalLong.of(visit.lastStep));
    }

    private Finding atRoot(String cause, String sentence) {
        List<TrackedVisit> visits = trace.returned;
        OptionalLong step =
                visits.isEmpty() ? OptionalLong.empty() : OptionalLong.of(visits.get(visits.size() - 1).lastStep);
        return new Finding(cause, sentence, List.of(), step);
    }

    private String place(TrackedVisit visit) {
        return visit.path().isEmpty()
                ? "at the root"
                : "after " + search.position().sanLine(visit.path());
    }

    private String opening(TrackedVisit visit) {
        return "A" + place(visit).substring(1) + ", ";
    }

    private static String window(int alpha, int beta, TrackedVisit visit) {
        return shown(alpha, visit) + " to " + shown(beta, visit);
    }

    /** Mates are counted from the visit, as the debugger shows them. */
    private static String shown(int score, TrackedVisit visit) {
        if (Math.abs(score) > Score.MATE) {
            return score > 0 ? "+infinity" : "-infinity";
        }
        return Score.of(visit.fromHere(score)).toString();
    }
}
