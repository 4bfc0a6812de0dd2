package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Brackets that go on from the last move instead of replacing it, as in {@code 5. Bxf7+ (5... Kxf7 6. Ng5+)}. Each
 * becomes a variation on the next move. Where none follows, it repeats the last move, so that the line does not grow.
 */
final class Continuations {
    private record Continuation(MoveNode played, MoveNode repeated) {}

    private final List<Continuation> open = new ArrayList<>(0);

    /**
     * Tells whether a bracket goes on from a move.
     *
     * @param number the move number and dots before the bracket's first move, if any
     * @param isLegalIn whether that first move can be played in a position
     */
    static boolean goesOn(MoveNode played, String number, Predicate<Position> isLegalIn) {
        Position after = played.position();
        return (number.isEmpty() ? !isLegalIn.test(played.requireParent().position()) : names(number, after))
                && isLegalIn.test(after);
    }

    private static boolean names(String number, Position position) {
        boolean black = number.endsWith("..") || number.endsWith("…");
        if (black != (position.sideToMove() == Color.BLACK)) {
            return false;
        }
        String digits = number.replaceAll("\\D", "");
        return digits.isEmpty() || digits.equals(Integer.toString(position.fullmoveNumber()));
    }

    /** Returns the node to which the bracket's moves are to be added. */
    MoveNode begin(MoveNode played) {
        MoveNode repeated = played.detachedCopy();
        open.add(new Continuation(played, repeated));
        return repeated;
    }

    /** Puts the brackets into the game, once it is known which lines go on. */
    void attach() {
        for (Continuation each : open) {
            if (each.played().firstChild() != null) {
                each.repeated().children().forEach(child -> each.played().adopt((MoveNode) child));
            } else {
                each.repeated().next().ifPresent(first -> each.repeated().takeLeadingCommentsOf((MoveNode) first));
                each.played().requireParent().adopt(each.repeated());
            }
        }
    }
}
