package io.github.plyglass.play;

import io.github.plyglass.chess.Motif;
import java.util.Objects;

/**
 * What a {@link Reason} is about. Besides the constants, each {@linkplain #of(Motif) motif} is a kind, such as
 * {@code fork}. An open set: two with the same name are equal, and later versions may add more.
 */
public final class ReasonKind {
    /** A forced mate. */
    public static final ReasonKind MATE = of("mate");

    /** Material is won, by no tactic that has a name. */
    public static final ReasonKind MATERIAL = of("material");

    /** A piece or a pawn can simply be taken. */
    public static final ReasonKind HANGING_PIECE = of("hangingPiece");

    /** A move makes two threats at once, and is no plain fork. */
    public static final ReasonKind DOUBLE_ATTACK = of("doubleAttack");

    /** The opponent's threat stood before the move, and still stands. */
    public static final ReasonKind IGNORED_THREAT = of("ignoredThreat");

    /** A piece that guarded something, or shielded it, moves away or is taken. */
    public static final ReasonKind REMOVED_DEFENDER = of("removedDefender");

    /** Taking back, or doing so with the right piece. */
    public static final ReasonKind RECAPTURE = of("recapture");

    /** The move is right, but only after another. */
    public static final ReasonKind MOVE_ORDER = of("moveOrder");

    /** A threat to mate or to win material. */
    public static final ReasonKind THREAT = of("threat");

    /** A threat is met, or something under attack is protected. */
    public static final ReasonKind DEFENCE = of("defence");

    /** A piece is attacked, and must spend a move. */
    public static final ReasonKind TEMPO = of("tempo");

    /** Checks, pieces or pawns bear down on a king. */
    public static final ReasonKind KING_ATTACK = of("kingAttack");

    /** The pawns in front of a king, or the square on which it stands. */
    public static final ReasonKind KING_SAFETY = of("kingSafety");

    /** Castling, or losing the right to. */
    public static final ReasonKind CASTLING = of("castling");

    /** Bringing the pieces out. */
    public static final ReasonKind DEVELOPMENT = of("development");

    /** Pawns or pieces hold the centre. */
    public static final ReasonKind CENTRE = of("centre");

    /** Pawns gain ground. */
    public static final ReasonKind SPACE = of("space");

    /** A pawn challenges a pawn. */
    public static final ReasonKind PAWN_BREAK = of("pawnBreak");

    /** A passed pawn is made, advanced or stopped. */
    public static final ReasonKind PASSED_PAWN = of("passedPawn");

    /** A pawn has none of its own on the files beside it. */
    public static final ReasonKind ISOLATED_PAWN = of("isolatedPawn");

    /** Two pawns of one side stand on one file. */
    public static final ReasonKind DOUBLED_PAWNS = of("doubledPawns");

    /** A pawn on a half-open file lags behind its neighbours, and cannot safely advance. */
    public static final ReasonKind BACKWARD_PAWN = of("backwardPawn");

    /** No pawn can guard a square any more, and an enemy piece makes use of it. */
    public static final ReasonKind WEAK_SQUARE = of("weakSquare");

    /** A pawn protects a knight or a bishop in the enemy's half, where no pawn can attack it. */
    public static final ReasonKind OUTPOST = of("outpost");

    /** Rooks stand on an open or half-open file. */
    public static final ReasonKind OPEN_FILE = of("openFile");

    /** A rook stands on the seventh rank. */
    public static final ReasonKind SEVENTH_RANK = of("seventhRank");

    /** A piece comes into play, or is out of it. */
    public static final ReasonKind ACTIVITY = of("activity");

    /** One more piece bears on a pawn or a piece. */
    public static final ReasonKind PRESSURE = of("pressure");

    /** One side alone has both bishops. */
    public static final ReasonKind BISHOP_PAIR = of("bishopPair");

    /** A trade suits one side, such as the side that is ahead. */
    public static final ReasonKind TRADE = of("trade");

    /** A move makes a later one possible. */
    public static final ReasonKind PREPARATION = of("preparation");

    /** A move takes a square from the opponent. */
    public static final ReasonKind PREVENTION = of("prevention");

    /** The king joins the play in an endgame. */
    public static final ReasonKind KING_ACTIVITY = of("kingActivity");

    /** The kings face each other, and the one whose turn it is must give way. */
    public static final ReasonKind OPPOSITION = of("opposition");

    /** A king stands where it can escort its pawn to promotion. */
    public static final ReasonKind KEY_SQUARE = of("keySquare");

    /** Whether a king can catch a passed pawn. */
    public static final ReasonKind SQUARE_OF_THE_PAWN = of("squareOfThePawn");

    /** A bishop cannot drive the king from the corner in which a rook's pawn would promote. */
    public static final ReasonKind WRONG_BISHOP = of("wrongBishop");

    /** A rook stands behind a passed pawn. */
    public static final ReasonKind ROOK_BEHIND_PAWN = of("rookBehindPawn");

    /** A rook keeps the king away from a passed pawn. */
    public static final ReasonKind KING_CUT_OFF = of("kingCutOff");

    /** Lucena's position, which wins with rook and pawn against rook. */
    public static final ReasonKind LUCENA = of("lucena");

    /** Philidor's position, which draws with rook against rook and pawn. */
    public static final ReasonKind PHILIDOR = of("philidor");

    /** A side would be much better off if it could pass. */
    public static final ReasonKind ZUGZWANG = of("zugzwang");

    /** Stalemate. */
    public static final ReasonKind STALEMATE = of("stalemate");

    /** A draw by checks that cannot be escaped. */
    public static final ReasonKind PERPETUAL_CHECK = of("perpetualCheck");

    /** A draw by repetition, by the 50-move rule or for lack of mating material. */
    public static final ReasonKind DRAW = of("draw");

    /** The result in the tablebases. */
    public static final ReasonKind TABLEBASE = of("tablebase");

    private final String name;

    private ReasonKind(String name) {
        this.name = name;
    }

    /** Returns the kind with that name. */
    public static ReasonKind of(String name) {
        return new ReasonKind(Objects.requireNonNull(name, "name"));
    }

    /** Returns the kind of a reason that is a tactic. It has the motif's name. */
    public static ReasonKind of(Motif motif) {
        return of(motif.name());
    }

    /** Returns the name, such as {@code passedPawn}. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ReasonKind kind && name.equals(kind.name);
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
