package io.github.plyglass.impl.format;

import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.Position;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Between a game's first position and its FEN, SetUp and Variant tags. */
final class StartTags {
    private static final Position START = Position.start();
    private static final Set<String> STANDARD =
            Set.of("", "?", "standard", "normal", "chess", "classical", "fromposition");
    private static final Set<String> CHESS_960 =
            Set.of("chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "dfrc", "wild/fr");

    private StartTags() {}

    static boolean isStandard(String variant) {
        return STANDARD.contains(key(variant));
    }

    static boolean isChess960(String variant) {
        return CHESS_960.contains(key(variant));
    }

    private static String key(String variant) {
        return variant.toLowerCase(Locale.ROOT).replace(" ", "").replace("-", "");
    }

    static Position position(String fen, String variant) {
        if (isChess960(variant)) {
            return fen.isBlank() ? Position.chess960(518) : Position.fromFen(fen, true);
        }
        return fen.isBlank() ? START : Position.fromFen(fen);
    }

    /** Makes the tags say that the game starts at a position. */
    static void describe(Position position, Map<String, String> tags) {
        if (position.equals(START)) {
            tags.remove("FEN");
            tags.remove("SetUp");
            return;
        }
        tags.put("FEN", fen(position));
        tags.put("SetUp", "1");
        if (position.isChess960()) {
            tags.put("Variant", "Chess960");
        }
    }

    /** Returns a FEN that loses nothing: an en passant square that no pawn may use can still change the Polyglot key. */
    static String fen(Position position) {
        String fen = position.fen();
        String full = position.fen(FenStyle.X_FEN.withEnPassantAlways());
        return fen.equals(full)
                        || Position.readFen(fen, position.isChess960())
                                .position()
                                .equals(position)
                ? fen
                : full;
    }
}
