package io.github.plyglass.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Why a visit ended, why a move was skipped, or how a visit came about. An open set: two with the same name are equal,
 * a searcher may {@linkplain #of name its own}, and later versions may add more.
 *
 * <p>Some reasons come with an amount, whose unit is stated here.
 */
public final class NodeReason {
    /** Each constant below adds itself. */
    private static final List<NodeReason> STANDARD = new ArrayList<>();

    /** A move reached beta, so any moves after it were not tried. The score is a lower bound. */
    public static final NodeReason BETA_CUTOFF =
            standard("beta-cutoff", "one move was good enough to end the search of this position");

    /** No move beat alpha. The score is an upper bound. */
    public static final NodeReason ALL_FAILED_LOW = standard("all-failed-low", "no move beat what was already in hand");

    /** The score lies inside the window. */
    public static final NodeReason EXACT = standard("exact", "the best move's score fell inside the window");

    /** The transposition table held a result that settled the visit. */
    public static final NodeReason TABLE_HIT =
            standard("table-hit", "the result of an earlier search of this position was reused");

    /** Even a pass reached beta. */
    public static final NodeReason NULL_MOVE_CUTOFF = standard("null-move-cutoff", "even passing was good enough");

    /** The evaluation was above beta by at least the amount, in centipawns. */
    public static final NodeReason REVERSE_FUTILITY =
            standard("reverse-futility", "the position looked so good that no move was tried");

    /** The evaluation was below alpha by at least the amount, in centipawns, and captures did not help. */
    public static final NodeReason RAZORING =
            standard("razoring", "the position looked hopeless, and no capture helped");

    /** The singular test found a second move that reached beta. */
    public static final NodeReason MULTI_CUT = standard("multi-cut", "more than one move looked good enough");

    /** In quiescence the evaluation stood, without a capture. */
    public static final NodeReason STAND_PAT =
            standard("stand-pat", "the position was taken as it stands, without a capture");

    /** The evaluation was returned at the depth limit or the greatest ply. */
    public static final NodeReason HORIZON = standard("horizon", "the depth ran out, and the evaluation was taken");

    /** No mate from here could be shorter than one already found. */
    public static final NodeReason MATE_DISTANCE =
            standard("mate-distance", "no mate from here could come soon enough to matter");

    /** A draw by repetition. */
    public static final NodeReason REPETITION = standard("repetition", "the position repeated, which counts as a draw");

    /** A draw by the fifty-move rule. */
    public static final NodeReason FIFTY_MOVES = standard("fifty-moves", "the fifty-move rule made it a draw");

    /** A draw for want of mating material. */
    public static final NodeReason INSUFFICIENT_MATERIAL =
            standard("insufficient-material", "neither side had the material to mate");

    /** The side to move is checkmated. */
    public static final NodeReason CHECKMATE = standard("checkmate", "the side to move was checkmated");

    /** The side to move is stalemated. */
    public static final NodeReason STALEMATE = standard("stalemate", "the side to move was stalemated");

    /** The search was stopped during the visit, which therefore has no score. */
    public static final NodeReason ABORTED = standard("aborted", "the search was stopped before it had a result");

    /** Skipped: the evaluation plus the amount, in centipawns, did not reach alpha. */
    public static final NodeReason FUTILITY =
            standard("futility", "the evaluation was too far behind for the move to catch up");

    /** Skipped: the amount is the number of moves allowed, and they had been tried. */
    public static final NodeReason LATE_MOVE =
            standard("late-move", "enough moves had been tried this close to the horizon");

    /** Skipped: the move has mostly failed elsewhere. The amount is the threshold of its history. */
    public static final NodeReason BAD_HISTORY =
            standard("bad-history", "the move had mostly failed elsewhere in the search");

    /** Skipped: the static exchange falls short of the amount, in centipawns. */
    public static final NodeReason LOSING_EXCHANGE =
            standard("losing-exchange", "the exchange on the move's square gained too little or lost material");

    /** Skipped: left out by a singular test, or because an earlier line of a MultiPV search starts with it. */
    public static final NodeReason EXCLUDED =
            standard("excluded", "the move was left out on purpose, to see how good the others were");

    /** A note: the move was searched less deeply by the amount, in plies. */
    public static final NodeReason REDUCED = standard("reduced", "the move was searched less deeply than usual");

    /** A note: the visit was deepened by the amount, in plies, because of a check. */
    public static final NodeReason CHECK_EXTENSION = standard("check-extension", "a check was searched deeper");

    /** A note: the visit was deepened by the amount, in plies, because no other move came close. */
    public static final NodeReason SINGULAR_EXTENSION =
            standard("singular-extension", "no other move came close, so this one was searched deeper");

    /** A note: the move was searched before, with less depth or a narrower window. */
    public static final NodeReason SEARCHED_AGAIN =
            standard("searched-again", "the move did better than expected, so it was searched again");

    /** A note: a shallow search of the same position without its best move; the amount is its margin in centipawns. */
    public static final NodeReason SINGULAR_TEST =
            standard("singular-test", "a shallow search without the best move, to see if another came close");

    /** A note: a quiescence search of the same position, to see whether it can be given up; the amount is the razoring margin. */
    public static final NodeReason RAZORING_TEST =
            standard("razoring-test", "a search of captures alone, to see if the position could be given up");

    /** A note: the visit lost the amount, in plies, because the table had no move for it. */
    public static final NodeReason INTERNAL_REDUCTION =
            standard("internal-reduction", "no good move was known here, so it was searched less deeply");

    /** A note: the visit got back the amount, in plies, of its move's reduction, because the evaluation rose. */
    public static final NodeReason HINDSIGHT_EXTENSION =
            standard("hindsight-extension", "the reduced move raised the evaluation, so it got some depth back");

    /** A note: the visit lost the amount, in plies, on top of its move's reduction, because the evaluation fell. */
    public static final NodeReason HINDSIGHT_REDUCTION =
            standard("hindsight-reduction", "the reduced move lowered the evaluation, so it lost more depth");

    /** An endgame tablebase gave the result. A win is a lower bound and a loss an upper one, since a mate scores more. */
    public static final NodeReason TABLEBASE = standard("tablebase", "the endgame tablebase gave the result");

    /** Skipped at the root: by the endgame tablebase, another move has a better result or makes more progress. */
    public static final NodeReason TABLEBASE_RANK =
            standard("tablebase-rank", "the endgame tablebase ranks another move higher");

    /** In a shallower search, a capture beat beta by at least the amount, in centipawns. */
    public static final NodeReason PROBCUT =
            standard("probcut", "a shallow search found a capture that was far more than good enough");

    /** A note: a shallow search of the same position's good captures; the amount is their margin in centipawns. */
    public static final NodeReason PROBCUT_TEST = standard(
            "probcut-test", "a shallow search of the good captures, to see if one was far more than good enough");

    /** A note: after a pass reached beta, a shallow search of the same position's real moves. */
    public static final NodeReason ZUGZWANG_TEST =
            standard("zugzwang-test", "a shallow search to see if a real move was as good as passing");

    /** A move would repeat a position of the search, and a draw reaches beta. The score is a lower bound. */
    public static final NodeReason UPCOMING_REPETITION =
            standard("upcoming-repetition", "the side to move could repeat a position, and a draw was good enough");

    /** A note: the visit was deepened by the amount, in plies, because its move was the only answer to a check. */
    public static final NodeReason SINGLE_REPLY_EXTENSION =
            standard("single-reply-extension", "the only answer to a check was searched deeper");

    /** A note: the visit was deepened by the amount, in plies, because its move had done very well elsewhere. */
    public static final NodeReason PROMISING_MOVE_EXTENSION =
            standard("promising-move-extension", "a very promising move was searched deeper");

    private static final int LONGEST_NAME = 100;

    private final String name;
    private final String description;

    private NodeReason(String name, String description) {
        this.name = name;
        this.description = description;
    }

    private static NodeReason standard(String name, String description) {
        NodeReason reason = new NodeReason(name, description);
        STANDARD.add(reason);
        return reason;
    }

    /** Returns the reasons that this version names. */
    public static List<NodeReason> all() {
        return Collections.unmodifiableList(STANDARD);
    }

    /** Finds a standard reason by name, ignoring case and taking a space or an underscore for a hyphen. */
    public static Optional<NodeReason> named(String name) {
        String wanted = name.strip().replace('_', '-').replace(' ', '-').toLowerCase(Locale.ROOT);
        return STANDARD.stream().filter(reason -> reason.name.equals(wanted)).findFirst();
    }

    /**
     * Returns the standard reason with exactly that name, or else one of the caller's own, described by its name.
     *
     * @throws IllegalArgumentException if the name is blank, longer than 100 characters or holds a control character
     */
    public static NodeReason of(String name) {
        for (NodeReason reason : STANDARD) {
            if (reason.name.equals(name)) {
                return reason;
            }
        }
        if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a reason's name has 1 to 100 characters and no control character");
        }
        return new NodeReason(name, name);
    }

    /** Returns the name, such as {@code beta-cutoff}. */
    public String name() {
        return name;
    }

    /** Returns what the reason means, in a few plain words without a capital or a full stop. */
    public String description() {
        return description;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NodeReason reason && name.equals(reason.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
