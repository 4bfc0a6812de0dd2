package io.github.plyglass.impl.classical;

import java.util.ArrayList;
import java.util.List;

/**
 * Everything that the classical evaluation counts. Each constant is the index of a group's first weight. Ranks count from
 * the owner's side, files towards the wing of its king, and a piece type from 0 for the pawn.
 */
public final class Features {
    /** A run of weights with one name in the weights file, that counts towards one term of an explanation. */
    public record Group(String name, String term, int start, int size) {}

    private static final List<Group> GROUPS = new ArrayList<>();

    /** By type. */
    static final int MATERIAL = add("material", "material", 5);

    /** By type, for each own pawn: knights gain in closed positions and rooks in open ones. */
    static final int PIECE_WITH_PAWNS = add("piece-with-pawns", "material", 5);

    /** By type, for each pair of pawns that block each other. */
    static final int PIECE_WHEN_CLOSED = add("piece-when-closed", "material", 5);

    /** By type, for having more than one: the bishop pair gains, and other twins get in each other's way. */
    static final int PIECE_WITH_TWIN = add("piece-with-twin", "material", 5);

    /** By the lead in queens and in rooks, each from -1 to 1, and in minor pieces, from -3 to 3. */
    static final int IMBALANCE = add("imbalance", "material", 3 * 3 * 7);

    /** By the number of pawns. */
    static final int PAWN_COUNT = add("pawn-count", "material", 9);

    /** By type and square, with the board flipped so that the own king is on the right half. So is the other king. */
    static final int PLACEMENT = add("placement", "placement", 6 * 64);

    /** The same, with the other king on the left half. */
    static final int PLACEMENT_KINGS_APART = add("placement-kings-apart", "placement", 6 * 64);

    /** By the steps from the king to the nearest own pawn, then enemy pawn that no pawn defends; 0 if there is none. */
    static final int KING_FROM_PAWN = add("king-from-pawn", "placement", 2 * 8);

    /** By the number of squares that the piece reaches and no enemy pawn attacks. */
    static final int KNIGHT_MOBILITY = add("knight-mobility", "mobility", 9);

    static final int BISHOP_MOBILITY = add("bishop-mobility", "mobility", 14);
    static final int ROOK_MOBILITY = add("rook-mobility", "mobility", 15);
    static final int QUEEN_MOBILITY = add("queen-mobility", "mobility", 28);

    /** By whether it is isolated too. */
    static final int DOUBLED_PAWN = add("doubled-pawn", "pawn structure", 2);

    /** By whether the file has no enemy pawn ahead, and by the file. */
    static final int ISOLATED_PAWN = add("isolated-pawn", "pawn structure", 2 * 8);

    static final int BACKWARD_PAWN = add("backward-pawn", "pawn structure", 2 * 8);

    /** By rank. */
    static final int DEFENDED_PAWN = add("defended-pawn", "pawn structure", 8);

    static final int PHALANX_PAWN = add("phalanx-pawn", "pawn structure", 8);
    static final int RAMMED_PAWN = add("rammed-pawn", "pawn structure", 8);

    /** By rank, for a pawn on a half-open file with as many helpers as there are enemy pawns to pass. */
    static final int CANDIDATE_PASSER = add("candidate-passer", "passed pawns", 8);

    /** By the files between the pawn and the edge. */
    static final int PASSER_FILE = add("passer-file", "passed pawns", 4);

    /** For an own rook, then an enemy one, further back on the file. */
    static final int PASSER_ROOK_BEHIND = add("passer-rook-behind", "passed pawns", 2);

    /** By rank. */
    static final int PASSED_PAWN = add("passed-pawn", "passed pawns", 8);

    static final int PASSER_DEFENDED = add("passer-defended", "passed pawns", 8);
    static final int PASSER_BLOCKED = add("passer-blocked", "passed pawns", 8);
    static final int PASSER_SAFE_STEP = add("passer-safe-step", "passed pawns", 8);
    static final int PASSER_SAFE_PATH = add("passer-safe-path", "passed pawns", 8);

    /** By rank, and by the steps between a king and the square ahead of the pawn. */
    static final int PASSER_OWN_KING = add("passer-own-king", "passed pawns", 8 * 8);

    static final int PASSER_ENEMY_KING = add("passer-enemy-king", "passed pawns", 8 * 8);
    static final int PASSER_UNSTOPPABLE = add("passer-unstoppable", "passed pawns", 1);

    /** For a knight and a bishop, on a square that a pawn defends and no enemy pawn can attack. */
    static final int OUTPOST = add("outpost", "outposts", 2);

    static final int MINOR_BEHIND_PAWN = add("minor-behind-pawn", "pieces", 1);

    /** For each own pawn on the bishop's colour, and again if it is blocked. */
    static final int BISHOP_PAWNS = add("bishop-pawns", "pieces", 2);

    /** Open, then half open, by the files between the rook and the enemy king. */
    static final int ROOK_FILE = add("rook-file", "files", 2 * 8);

    /** By the number of safe squares behind the pawns, in the own half of the four central files. */
    static final int SPACE = add("space", "space", 13);

    /** By whether the attacker is to move, and by the victim's type. */
    static final int PAWN_THREAT = add("pawn-threat", "threats", 2 * 5);

    static final int MINOR_THREAT = add("minor-threat", "threats", 2 * 5);
    static final int ROOK_THREAT = add("rook-threat", "threats", 2 * 5);
    static final int KING_THREAT = add("king-threat", "threats", 1);

    /** By whether the attacker is to move: pawns, then pieces, attacked and not defended. */
    static final int HANGING = add("hanging", "threats", 2 * 2);

    /** By whether the attacker is to move: two pieces or more are hanging, or attacked by a lesser man. */
    static final int DOUBLE_THREAT = add("double-threat", "threats", 2);

    static final int PAWN_PUSH_THREAT = add("pawn-push-threat", "threats", 1);

    /** By whether the attacker is to move, for each piece that is pinned to its king. */
    static final int PIN = add("pin", "threats", 2);

    static final int RESTRICTED_SQUARE = add("restricted-square", "threats", 1);

    /**
     * For the three files at the king: by the file, from the edge to the fifth, by whether it is not the king's own, and
     * by the rank of the nearest pawn; 0 if there is none.
     */
    static final int SHELTER = add("shelter", "king safety", 5 * 2 * 8);

    /** For the nearest enemy pawn on those files: by the file, by whether it is blocked, and by its rank. */
    static final int STORM = add("storm", "king safety", 5 * 2 * 8);

    static final int CASTLING_RIGHT = add("castling-right", "king safety", 1);
    static final int TEMPO = add("tempo", "tempo", 1);

    /** The weights from here to the scale add up to the danger to a king, which counts more than in proportion. */
    public static final int FIRST_DANGER = add("danger-base", "king safety", 1);

    /** By type from the knight: for each square that it attacks in the king's zone, and each on which it checks safely. */
    static final int DANGER_ATTACK = add("danger-attack", "king safety", 4);

    static final int DANGER_SAFE_CHECK = add("danger-safe-check", "king safety", 4);
    static final int DANGER_UNSAFE_CHECK = add("danger-unsafe-check", "king safety", 1);
    static final int DANGER_WEAK_SQUARE = add("danger-weak-square", "king safety", 1);
    static final int DANGER_DEFENDER = add("danger-defender", "king safety", 1);
    static final int DANGER_SHIELD = add("danger-shield", "king safety", 1);
    static final int DANGER_PAWN_ATTACK = add("danger-pawn-attack", "king safety", 1);

    /** For each square of the king's wing that is attacked, attacked twice, and defended. */
    static final int DANGER_WING = add("danger-wing", "king safety", 3);

    static final int DANGER_TO_MOVE = add("danger-to-move", "king safety", 1);
    static final int DANGER_NO_QUEEN = add("danger-no-queen", "king safety", 1);

    /**
     * The weights from here on add up to the {@linkplain Endings#scale scale} of the endgame score, and have no middlegame
     * value. This group is by the kind of ending, and by the stronger side's pawns from one.
     */
    public static final int FIRST_SCALE = add("scale", "ending", 8 * 8);

    /** By the lead in pieces, counted in pawns. */
    static final int SCALE_WITHOUT_PAWNS = add("scale-without-pawns", "ending", 4);

    static final int SCALE_BOTH_WINGS = add("scale-both-wings", "ending", 1);
    static final int SCALE_PASSER = add("scale-passer", "ending", 1);
    static final int SCALE_ENEMY_PAWN = add("scale-enemy-pawn", "ending", 1);

    public static final int COUNT = next();

    private Features() {}

    public static List<Group> groups() {
        return List.copyOf(GROUPS);
    }

    private static int add(String name, String term, int size) {
        int start = next();
        GROUPS.add(new Group(name, term, start, size));
        return start;
    }

    private static int next() {
        if (GROUPS.isEmpty()) {
            return 0;
        }
        Group last = GROUPS.get(GROUPS.size() - 1);
        return last.start() + last.size();
    }
}
