package io.github.plyglass.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A part of the built-in search that can be switched on and off, to see what it does. Later versions may add more.
 *
 * <p>An <em>exact</em> technique only saves work: with nothing but exact ones on, a search to a fixed depth has the
 * score of plain minimax. The others change which positions are looked at.
 */
public final class Technique {
    /** Each constant below adds itself. */
    private static final List<Technique> ALL = new ArrayList<>();

    /** Searches to depth 1, 2, 3 and so on. When off, a search with a depth limit goes straight to that depth. */
    public static final Technique ITERATIVE_DEEPENING =
            exact("iterative-deepening", "searches one ply deeper at a time, best move first");

    /** Tries moves after the first with a null window. */
    public static final Technique PRINCIPAL_VARIATION_SEARCH =
            exact("principal-variation-search", "only tests whether later moves beat the first");

    /** Starts an iteration with a narrow window around the last score. */
    public static final Technique ASPIRATION_WINDOWS =
            exact("aspiration-windows", "expects a score near the last one, and widens the window if wrong");

    /** Tries the table's move, good captures, and then quiet moves by their history and what they attack or escape. */
    public static final Technique MOVE_ORDERING = exact("move-ordering", "tries the most promising moves first");

    /** Orders quiet moves by how they did after the same preceding moves. */
    public static final Technique CONTINUATION_HISTORY =
            exact("continuation-history", "prefers quiet moves that answered the last moves well before");

    /** Orders captures by how they did before. */
    public static final Technique CAPTURE_HISTORY = exact("capture-history", "prefers captures that worked before");

    /** Skips a node that cannot beat a mate already found. */
    public static final Technique MATE_DISTANCE_PRUNING =
            exact("mate-distance-pruning", "skips lines too long to beat a mate already found");

    /** Reuses results for positions met again. Not exact, since a result may come from a deeper search. */
    public static final Technique TRANSPOSITION_TABLE =
            inexact("transposition-table", "remembers the score and best move of positions already searched");

    /** Plays out captures beyond the depth limit. */
    public static final Technique QUIESCENCE =
            inexact("quiescence", "plays out the captures before it trusts the evaluation");

    /** Cuts off a node at which even a pass is good enough. */
    public static final Technique NULL_MOVE =
            inexact("null-move", "cuts off a position in which even passing is good enough");

    /** Searches late moves less deeply, and again in full if they surprise. */
    public static final Technique LATE_MOVE_REDUCTIONS =
            inexact("late-move-reductions", "searches unpromising moves less deeply unless they surprise");

    /** Searches a checking move one ply deeper if the king is cornered, as for {@link #KING_HUNT}. */
    public static final Technique CHECK_EXTENSION =
            inexact("check-extension", "searches a check on a cornered king one ply deeper");

    /** Cuts off a shallow node whose evaluation is far above beta. */
    public static final Technique REVERSE_FUTILITY_PRUNING =
            inexact("reverse-futility-pruning", "cuts off a shallow position that is ahead by a wide margin");

    /** Drops into quiescence at a shallow node whose evaluation is far below alpha. It is off by default. */
    public static final Technique RAZORING =
            extra("razoring", "tries only captures in a shallow position that is behind by a wide margin");

    /** Skips moves that cannot make up the distance to alpha. */
    public static final Technique FUTILITY_PRUNING =
            inexact("futility-pruning", "skips moves near the leaves that cannot catch up");

    /** Skips the last quiet moves of a shallow node. */
    public static final Technique LATE_MOVE_PRUNING =
            inexact("late-move-pruning", "skips the remaining quiet moves near the leaves after many have failed");

    /** Skips quiet moves with a very bad history at a shallow node, and late ones with a bad history. */
    public static final Technique HISTORY_PRUNING =
            inexact("history-pruning", "skips quiet moves near the leaves that have mostly failed");

    /** Skips moves that lose material by static exchange. */
    public static final Technique EXCHANGE_PRUNING =
            inexact("exchange-pruning", "skips moves near the leaves that lose material at once");

    /** Searches the only good move deeper. */
    public static final Technique SINGULAR_EXTENSIONS =
            inexact("singular-extensions", "searches a move deeper if it is much better than all others");

    /** Searches a node less deeply when the table has no move for it. */
    public static final Technique INTERNAL_ITERATIVE_REDUCTIONS = inexact(
            "internal-iterative-reductions", "searches a position less deeply while no good move is known for it");

    /** Adjusts the evaluation by its past errors in similar positions. */
    public static final Technique CORRECTION_HISTORY =
            inexact("correction-history", "corrects the evaluation by how wrong it was in similar positions");

    /** Corrects a late move's reduction by a ply, once the position after it has been evaluated. */
    public static final Technique HINDSIGHT =
            inexact("hindsight", "corrects a move's reduction once the position after it has been evaluated");

    /** Orders quiet moves by how they did with the same pawns on the board. */
    public static final Technique PAWN_HISTORY =
            exact("pawn-history", "prefers quiet moves that worked before with the same pawns");

    /** Plays a move that beat the best one in an iteration which was then stopped. */
    public static final Technique UNFINISHED_ITERATIONS =
            exact("unfinished-iterations", "plays a better move that a stopped iteration had already found");

    /** Cuts off a node at which a capture beats beta by a margin in a shallower search. */
    public static final Technique PROBCUT = inexact(
            "probcut",
            "cuts off a position in which a shallow search finds a capture that is far more than good enough");

    /** Cuts off a node at which a draw is good enough and one move repeats a position. */
    public static final Technique UPCOMING_REPETITION =
            inexact("upcoming-repetition", "sees a draw by repetition one ply before it happens");

    /** Searches the only legal answer to a check one ply deeper. */
    public static final Technique SINGLE_REPLY_EXTENSION =
            inexact("single-reply-extension", "searches the only answer to a check one ply deeper");

    /**
     * Prunes less around a king with at most one safe step: its side may not trust a lead, and
     * quiet checks against it are tried, even at the horizon.
     */
    public static final Technique KING_HUNT = inexact("king-hunt", "looks harder for a mate when a king is cornered");

    /** Shrinks the evaluation as the halfmove clock rises. */
    public static final Technique FIFTY_MOVE_FADE =
            inexact("fifty-move-fade", "trusts a lead less as the fifty-move rule comes nearer");

    /** Returns a score nearer to beta from a cutoff, and the more so the shallower its search was. */
    public static final Technique CUTOFF_DAMPING =
            inexact("cutoff-damping", "reports only part of the margin by which a shallow search was good enough");

    private final String name;
    private final String description;
    private final boolean exact;
    private final boolean onByDefault;

    private Technique(String name, String description, boolean exact, boolean onByDefault) {
        this.name = name;
        this.description = description;
        this.exact = exact;
        this.onByDefault = onByDefault;
        ALL.add(this);
    }

    private static Technique exact(String name, String description) {
        return new Technique(name, description, true, true);
    }

    private static Technique inexact(String name, String description) {
        return new Technique(name, description, false, true);
    }

    private static Technique extra(String name, String description) {
        return new Technique(name, description, false, false);
    }

    /** Returns all techniques of this version. */
    public static List<Technique> all() {
        return Collections.unmodifiableList(ALL);
    }

    /** Finds a technique by name, ignoring case and taking a space or an underscore for a hyphen. */
    public static Optional<Technique> named(String name) {
        String wanted = name.strip().replace('_', '-').replace(' ', '-');
        return ALL.stream()
                .filter(technique -> technique.name.equalsIgnoreCase(wanted))
                .findFirst();
    }

    /** Returns the name, such as {@code null-move}. */
    public String name() {
        return name;
    }

    /** Returns what the technique does, as the rest of a sentence that starts with its name. */
    public String description() {
        return description;
    }

    /** Tells whether the technique leaves the minimax score as it is. */
    public boolean isExact() {
        return exact;
    }

    /** Tells whether a searcher uses the technique unless told otherwise. Later versions may choose differently. */
    public boolean isOnByDefault() {
        return onByDefault;
    }

    @Override
    public String toString() {
        return name;
    }
}
