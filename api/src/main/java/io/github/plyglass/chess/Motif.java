package io.github.plyglass.chess;

import java.util.Objects;

/**
 * A kind of {@link Tactic}. Each constant says what the tactic's {@linkplain Tactic#actor() actor} and
 * {@linkplain Tactic#targets() targets} are. An open set: two with the same name are equal, and later versions may add
 * more.
 */
public final class Motif {
    /**
     * One piece attacks several at once. The actor is that piece, and the targets are those attacked, the most valuable
     * first.
     */
    public static final Motif FORK = of("fork");

    /**
     * A piece cannot leave a line without exposing its king or a more valuable piece, and the line of play makes use of
     * that. The actor is the pinning piece. The targets are the pinned piece and the one behind it.
     */
    public static final Motif PIN = of("pin");

    /**
     * An attacked piece must step aside and give up the one behind it. The actor is the attacker. The targets are the
     * piece in front and the one behind.
     */
    public static final Motif SKEWER = of("skewer");

    /**
     * A move opens the line of another piece, which gives check or wins material. The actor is the uncovered piece, and
     * the target is what it attacks.
     */
    public static final Motif DISCOVERED_ATTACK = of("discoveredAttack");

    /**
     * The first move of the line takes an undefended piece other than a pawn, and is not the second half of a trade.
     * The actor takes the target.
     */
    public static final Motif HANGING_PIECE = of("hangingPiece");

    /** An attacked piece has no safe move. The actor attacks it, and it is the target. */
    public static final Motif TRAPPED_PIECE = of("trappedPiece");

    /**
     * A defender is forced away from a square, which the next move then uses. The actor is the piece that forces it
     * away, and the target is the defender.
     */
    public static final Motif DEFLECTION = of("deflection");

    /**
     * A piece is offered so that the king, the queen or a rook captures it and is then attacked on that square. The
     * actor is the offered piece. The target is the lured one, where it stood before.
     */
    public static final Motif ATTRACTION = of("attraction");

    /**
     * Material is given up, and the line goes on to mate or to win it back. The actor is the piece given up, and there
     * is no target.
     */
    public static final Motif SACRIFICE = of("sacrifice");

    /**
     * A rook or queen mates along the back rank, and the king's own pieces bar its way forward. The actor mates the
     * target.
     */
    public static final Motif BACK_RANK_MATE = of("backRankMate");

    /** Two pieces give check at once. The actor is the uncovered one, and the target is the king. */
    public static final Motif DOUBLE_CHECK = of("doubleCheck");

    /** A knight mates a king that is walled in by its own pieces. The actor mates the target. */
    public static final Motif SMOTHERED_MATE = of("smotheredMate");

    /** A pawn promotes. The actor is the new piece, and there is no target. */
    public static final Motif PROMOTION = of("promotion");

    private final String name;

    private Motif(String name) {
        this.name = name;
    }

    /** Returns the motif with that name. */
    public static Motif of(String name) {
        return new Motif(Objects.requireNonNull(name, "name"));
    }

    /** Returns the name, spelt as Lichess spells its puzzle themes: {@code fork}, {@code backRankMate}. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Motif motif && name.equals(motif.name);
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
