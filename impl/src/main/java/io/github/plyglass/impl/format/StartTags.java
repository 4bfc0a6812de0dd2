package io.github.plyglass.impl.format;

import io.github.plyglass.chess.FenReading;
import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.PositionProblem;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Between a game's first position and its FEN, SetUp and Variant tags. */
final class StartTags {
    private static final Position START = Position.start();

    /** As {@link #key} spells them. Servers also put the speed here, and these wild variants have the usual rules. */
    private static final Set<String> STANDARD = words("? none standard std normal classical classic orthodox regular"
            + " traditional international western fide default schach ajedrez echecs échecs"
            + " fromposition fromfen position setup custom customposition thematic illegal odds handicap"
            + " nocastle nocastling shuffle blitz bullet ultrabullet lightning rapid untimed correspondence"
            + " wild/2 wild/3 wild/4 wild/5 wild/8 wild/8a");

    private static final Set<String> CHESS_960 = words("960 9lx schach960 fischer fischerandom fischerrandom"
            + " fisherrandom frc dfrc double960 doublefischerrandom freestyle wild/fr wild/22");

    private StartTags() {}

    private static Set<String> words(String list) {
        return Set.of(list.split(" ", -1));
    }

    static boolean isStandard(String variant) {
        return key(variant).isEmpty() || STANDARD.contains(key(variant));
    }

    static boolean isChess960(String variant) {
        return CHESS_960.contains(key(variant));
    }

    private static String key(String variant) {
        return variant.toLowerCase(Locale.ROOT)
                .replace(" ", "")
                .replace("-", "")
                .replace("_", "")
                .replace("chess", "");
    }

    /**
     * Reads a FEN whose variant nothing names. Castling rights that look stale are Chess960's after all, if the moves
     * that come with the FEN can be read only so.
     */
    static FenReading read(String fen, Predicate<Position> movesAreLegal) {
        FenReading reading = Position.readFen(fen);
        if (!reading.problems().contains(PositionProblem.INVALID_CASTLING_RIGHTS)
                || movesAreLegal.test(reading.position())) {
            return reading;
        }
        FenReading chess960 = Position.readFen(fen, true);
        boolean fits = !chess960.problems().contains(PositionProblem.INVALID_CASTLING_RIGHTS);
        return fits && movesAreLegal.test(chess960.position()) ? chess960 : reading;
    }

    /** Makes the tags say that the game starts at a position. */
    static void describe(Position position, Map<String, String> tags) {
        if (position.equals(START)) {
            tags.remove("FEN");
            tags.remove("SetUp");
            return;
        }
        tags.put("FEN", fen(position, FenStyle.X_FEN));
        tags.put("SetUp", "1");
        if (position.isChess960()) {
            tags.put("Variant", "Chess960");
        }
    }

    /** Returns a FEN that loses nothing: an en passant square that no pawn may use can still change the Polyglot key. */
    static String fen(Position position, FenStyle style) {
        return position.fen(style.withEnPassantAlways());
    }
}
