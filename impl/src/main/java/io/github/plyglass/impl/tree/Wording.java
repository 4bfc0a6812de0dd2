package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.tree.NodeReason;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The one table of what is said about each {@link NodeReason}, by {@code why} and by the debugger. A reason needs no
 * row: without one, its own description is used.
 */
public enum Wording {
    /** What a position is by the rules. It follows "that is". */
    OUTCOME,
    /** Why a visit searched no further, or a move was pruned. It follows a colon. */
    CAUSE,
    /** Where a score comes from. It follows the score. */
    SOURCE,
    /** Why a move is searched deeper. It follows "because". */
    EXTENSION,
    /** What became of a reduced move's depth afterwards, as a sentence. */
    HINDSIGHT,
    /** What a second search of the same position asks, as a sentence without its full stop. */
    TEST,
    /** What follows if such a test stays below its beta, and the visit goes on. */
    TEST_FAILED_LOW,
    /** Likewise, if it reaches its beta. */
    TEST_FAILED_HIGH;

    /**
     * What the words may mention of the visit in which a reason was given.
     *
     * @param evaluation such as " (+0.30 for White)", or empty
     * @param bar the score that a test must reach, such as "+0.30 for White"
     * @param move the pruned move, or {@link Move#NULL}
     */
    public record Facts(
            Position position, boolean isRoot, int depth, int margin, String evaluation, String bar, Move move) {}

    @SuppressWarnings("ImmutableEnumChecker") // filled only by the block below
    private final Map<NodeReason, Function<Facts, String>> rows = new HashMap<>();

    static {
        OUTCOME.put(NodeReason.CHECKMATE, "checkmate");
        OUTCOME.put(NodeReason.STALEMATE, "stalemate, a draw");
        OUTCOME.put(NodeReason.REPETITION, "a repetition, counted as a draw");
        OUTCOME.put(NodeReason.FIFTY_MOVES, "a draw by the fifty-move rule");
        OUTCOME.put(NodeReason.INSUFFICIENT_MATERIAL, "a draw by insufficient material");

        CAUSE.put(NodeReason.ABORTED, "the search was stopped before its turn came");
        CAUSE.put(NodeReason.HORIZON, "the depth had run out, so the position was evaluated as it stands");
        CAUSE.put(
                NodeReason.TABLE_HIT,
                "the position had been searched before, and the result was taken from the transposition table");
        SOURCE.put(NodeReason.TABLE_HIT, ", says the table");
        CAUSE.put(
                NodeReason.UPCOMING_REPETITION, "{side} could repeat an earlier position, and a draw was good enough");

        CAUSE.put(
                NodeReason.NULL_MOVE_CUTOFF,
                "{side} stood so well that even passing was good enough, in a shallower search");
        SOURCE.put(NodeReason.NULL_MOVE_CUTOFF, " even if {side} passes");
        TEST.put(
                NodeReason.ZUGZWANG_TEST,
                "{side} may be in zugzwang, so a shallow search tests whether a real move is as good as the pass");
        TEST_FAILED_LOW.put(
                NodeReason.ZUGZWANG_TEST,
                "The test found no real move as good as the pass, so the pass does not count");

        CAUSE.put(
                NodeReason.REVERSE_FUTILITY,
                "{side} stood so well{evaluation} that no move was tried, even with a safety margin of {margin}");

        CAUSE.put(
                NodeReason.RAZORING,
                "{side} was behind{evaluation} by more than the margin of {margin},"
                        + " so the position was given up when captures did not help");
        TEST.put(
                NodeReason.RAZORING_TEST,
                "{side} is far behind, so a search of captures alone tests whether the position can be given up");
        TEST_FAILED_HIGH.put(
                NodeReason.RAZORING_TEST, "A capture helped after all, so the position is searched in full");

        CAUSE.put(
                NodeReason.PROBCUT,
                "a shallower search had found a capture that gave {side} at least {margin} more than was needed");
        TEST.put(
                NodeReason.PROBCUT_TEST,
                "A shallow search of {side}'s good captures tests whether one reaches {bar},"
                        + " which would be far more than good enough");
        CAUSE.put(NodeReason.PROBCUT_TEST, "this test tries only captures that win enough material at once");
        TEST_FAILED_LOW.put(
                NodeReason.PROBCUT_TEST,
                "The test found no capture that is good enough by far, so the position is searched in full");

        CAUSE.put(NodeReason.MULTI_CUT, "shallower searches had found more than one move good enough for {side}");
        TEST.put(
                NodeReason.SINGULAR_TEST,
                "Before {side}'s most promising move is tried,"
                        + " a shallow search without it tests whether another reaches {bar}");
        TEST_FAILED_LOW.put(
                NodeReason.SINGULAR_TEST,
                "The test found no other move that comes close, so {side}'s most promising one will be searched deeper");
        TEST_FAILED_HIGH.put(
                NodeReason.SINGULAR_TEST,
                "The test found another good move for {side}, so the most promising one gets no extra depth");

        EXTENSION.put(NodeReason.SINGULAR_EXTENSION, "a shallow test found no other move close to it");
        EXTENSION.put(NodeReason.CHECK_EXTENSION, "it gives check");
        EXTENSION.put(NodeReason.SINGLE_REPLY_EXTENSION, "it is the only answer to the check");
        EXTENSION.put(NodeReason.PROMISING_MOVE_EXTENSION, "it has done very well elsewhere in the search");
        HINDSIGHT.put(NodeReason.HINDSIGHT_EXTENSION, "It then got a ply back, because it raised the evaluation.");
        HINDSIGHT.put(NodeReason.HINDSIGHT_REDUCTION, "It then lost one more ply, because it lowered the evaluation.");

        CAUSE.put(
                NodeReason.FUTILITY,
                "{side} was too far behind{evaluation} to catch up in the depth that was left,"
                        + " even with {margin} allowed for the move");
        CAUSE.put(NodeReason.LATE_MOVE, Wording::lateMove);
        CAUSE.put(NodeReason.BAD_HISTORY, "it had mostly failed elsewhere in the search");
        CAUSE.put(NodeReason.LOSING_EXCHANGE, Wording::losingExchange);
        CAUSE.put(
                NodeReason.EXCLUDED,
                at -> at.isRoot
                        ? "it begins a line that was already found, and this pass looks for the next best"
                        : "this visit tests how good the other moves are without it");
    }

    private static String lateMove(Facts at) {
        if (at.margin == 0 && at.depth < 0) {
            return "this far beyond the horizon only recaptures are tried";
        }
        return (at.depth > 0 ? "with " + English.count(at.depth, "ply") + " left" : "beyond the horizon")
                + " the search gives up on "
                + (TrackedVisit.isQuiet(at.position, at.move) ? "quiet moves" : "most captures") + " after "
                + English.count(at.margin, "move") + ", and this one came later in the order";
    }

    private static String losingExchange(Facts at) {
        int gain = at.position.staticExchange(at.move);
        String outcome = gain == 0 ? "wins nothing" : (gain < 0 ? "loses " : "wins only ") + Phrases.pawns(gain);
        String rule = at.margin < 0
                ? ", and at most " + Phrases.pawns(at.margin) + " may be risked here"
                : at.margin > 0 ? ", and " + Phrases.pawns(at.margin) + " was needed" : "";
        return "the exchange on " + at.move.to() + " " + outcome + rule;
    }

    private void put(NodeReason reason, String words) {
        put(
                reason,
                at -> words.replace("{side}", at.position.sideToMove().displayName())
                        .replace("{evaluation}", at.evaluation)
                        .replace("{margin}", Phrases.pawns(at.margin))
                        .replace("{bar}", at.bar));
    }

    private void put(NodeReason reason, Function<Facts, String> words) {
        rows.put(reason, words);
    }

    /** Returns the words of this kind for a reason, if it has any. */
    public Optional<String> of(NodeReason reason, Facts facts) {
        return Optional.ofNullable(rows.get(reason)).map(words -> words.apply(facts));
    }

    /** Returns the words of this kind for the first of some reasons that has any. */
    public Optional<String> ofAny(Collection<NodeReason> reasons, Facts facts) {
        return reasons.stream().filter(rows::containsKey).findFirst().flatMap(reason -> of(reason, facts));
    }

    /** Returns the {@link #CAUSE} of any reason, even of a searcher's own. */
    public static String cause(NodeReason reason, Facts facts) {
        // A searcher may end a visit with a reason that is meant for a move.
        boolean lacksMove = facts.move.isNull()
                && (reason.equals(NodeReason.LATE_MOVE) || reason.equals(NodeReason.LOSING_EXCHANGE));
        return lacksMove ? Phrases.meaning(reason) : CAUSE.of(reason, facts).orElse(Phrases.meaning(reason));
    }
}
