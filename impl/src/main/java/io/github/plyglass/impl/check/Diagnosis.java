package io.github.plyglass.impl.check;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.search.Variation;
import io.github.plyglass.tree.NodeReason;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Finds the first wrong node of a search that differs from minimax, and names the likely mistake. */
final class Diagnosis {
    private static final String UNMAKE_ADVICE =
            " Most likely a move was not taken back. Look for a return or a break between make and unmake.";
    private static final String MATE_ADVICE = " A mate must be counted from the root: score a checkmate as"
            + " ply - Score.MATE, so that a nearer mate is worth more.";

    private static final String SIGN_ADVICE =
            " The sign is wrong. An evaluation or a final score is for the side to move"
                    + " there, so negate it for the other side. The recorder, and unmake(), take the score of the side to move there.";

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
                || trace.step.usesWindows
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
            return trace.returned.stream()
                    .flatMap(visit -> plainMistake(visit).stream())
                    .findFirst()
                    .orElseGet(this::noResult);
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
                            .filter(right -> isFalse(visit, right));
        }
        boolean isWrong = claimsAtLeast && !minimax.allowsAtLeast(visit.position(), visit.ply, visit.depth, visit.score)
                || claimsAtMost && !minimax.allowsAtMost(visit.position(), visit.ply, visit.depth, visit.score);
        return isWrong ? Optional.of(minimax.score(visit.position(), visit.ply, visit.depth)) : Optional.empty();
    }

    private Finding explain(TrackedVisit visit, int right) {
        String wrong = scored(visit) + ", but minimax scores " + shown(right, visit) + ".";
        Optional<Finding> end = wrongEndOfGame(visit);
        if (end.isPresent()) {
            return end.get();
        } else if (isSelective(visit) && !trace.step.usesWindows && !visit.hasSkipped()) {
            return at(
                    visit,
                    "depth",
                    wrong
                            + " Its moves were not searched with one ply less. Pass depth - 1 both to make() and to the next call.");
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

    private Optional<Finding> wrongEndOfGame(TrackedVisit visit) {
        boolean isMate = visit.position().isCheckmate();
        int right = isMate ? visit.ply - Score.MATE : 0;
        if (!(isMate || visit.position().isStalemate()) || !isFalse(visit, right)) {
            return Optional.empty();
        }
        String wrong = opening(visit) + visit.position().sideToMove().displayName() + " is "
                + (isMate ? "checkmated" : "stalemated") + ", and the search scored that as " + visit.score
                + " in place of " + right + ".";
        if (visit.score == -right) {
            return Optional.of(at(visit, "best-score", wrong + SIGN_ADVICE));
        } else if (isMate && Score.of(visit.score).isMate()) {
            return Optional.of(at(
                    visit, "mate-distance", wrong + MATE_ADVICE + " In a lesson, finalScore() does that if isOver()."));
        }
        return Optional.of(
                at(visit, "game-over", wrong + " Ask whether the game is over before you evaluate or try moves."));
    }

    private static boolean isFalse(TrackedVisit visit, int right) {
        return visit.score > visit.givenAlpha && right < visit.score || visit.score < visit.beta && right > visit.score;
    }

    /** An exception often comes from an earlier mistake, and leaves no minimax to compare with. Some need none. */
    private Optional<Finding> plainMistake(TrackedVisit visit) {
        if (Trace.isOutsideMinimax(visit) || visit.depth <= 0 || visit.children.isEmpty() || isSelective(visit)) {
            return wrongEndOfGame(visit);
        }
        return LoopMistake.of(visit, trace.step.usesWindows)
                .map(mistake -> at(visit, mistake.cause(), scored(visit) + ". " + mistake.advice()));
    }

    private String scored(TrackedVisit visit) {
        return opening(visit) + "the search scored " + shown(visit.score, visit) + " for "
                + visit.position().sideToMove().displayName();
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
        if (!trace.step.usesWindows && !visit.endedBy(NodeReason.TABLE_HIT)) {
            return at(
                    visit,
                    "depth",
                    wrong + " It tried no move there, with " + visit.depth + " left of its depth."
                            + " Evaluate only when the depth is 0, and otherwise search each move one ply less deeply.");
        } else if (Score.of(visit.score).isMate() && Score.of(right).isMate() && visit.score > 0 == right > 0) {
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
            return at(visit, "best-score", wrong + SIGN_ADVICE);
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
        return LoopMistake.of(visit, trace.step.usesWindows)
                .map(mistake -> at(visit, mistake.cause(), wrong + " " + mistake.advice()))
                .orElseGet(() ->
                        at(visit, "unknown", wrong + " That is the best of its moves, so one of those is wrong."));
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
    static String shown(int score, TrackedVisit visit) {
        if (Math.abs(score) > Score.MATE || Math.abs(visit.fromHere(score)) == Score.MATE) {
            return score > 0 ? "+infinity" : "-infinity";
        }
        return Score.of(visit.fromHere(score)).toString();
    }
}
