package io.github.plyglass.chess;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The work of {@link Position#parseTypedMove}: it tries each way in which the letters' case could have been meant. */
final class TypedMoves {
    /** One who writes Bxc3 knows the notation, and does not mean the pawn; b2b4 is UCI, and not a bishop's move. */
    private static final Pattern MEANT_AS_WRITTEN = Pattern.compile("B[a-hx].*|[a-h][1-8][a-h][1-8].*|");

    private static final Pattern PIECE_FIRST = Pattern.compile("(?!b[1-8])[nbrqkp].*[a-h][1-8].*");

    private TypedMoves() {}

    static Move parse(Position position, String text) {
        Set<Move> legal = new LinkedHashSet<>();
        NotationException failure = null;
        try {
            Move move = position.parseMove(text);
            if (text.charAt(0) != 'b' || position.san(move).startsWith(text)) {
                return move;
            }
            legal.add(move);
        } catch (NotationException e) {
            failure = e;
        }
        for (String reading : otherReadings(text)) {
            try {
                legal.add(position.parseMove(reading));
            } catch (NotationException e) {
                failure = failure == null || nearness(e) > nearness(failure) ? e : failure;
            }
        }
        if (legal.size() > 1) {
            List<String> choices = new ArrayList<>();
            for (Move move : legal) {
                choices.add(position.san(move));
            }
            throw new AmbiguousMoveException(text, choices);
        } else if (failure != null && (legal.isEmpty() || failure instanceof AmbiguousMoveException)) {
            throw failure;
        }
        return legal.iterator().next();
    }

    private static Set<String> otherReadings(String text) {
        Set<String> readings = new LinkedHashSet<>();
        String lower = text.toLowerCase(Locale.ROOT);
        if (!MEANT_AS_WRITTEN.matcher(text).matches()) {
            readings.add(lower);
            if (PIECE_FIRST.matcher(lower).matches()) {
                readings.add(Character.toUpperCase(lower.charAt(0)) + lower.substring(1));
            }
        }
        readings.remove(text);
        return readings;
    }

    /** Ranks failures by how near the reading came to a legal move. */
    private static int nearness(NotationException failure) {
        if (failure instanceof IllegalMoveException illegal) {
            return illegal.reason().startsWith("no ") ? 1 : 2;
        }
        return failure instanceof AmbiguousMoveException ? 3 : 0;
    }
}
