package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.first;

import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.chess.State;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Looks up the pieces on squares, ranks them and names them. */
final class Men {
    private static final int KING_WORTH = 10_000;

    private Men() {}

    static PlacedPiece at(State state, int square) {
        return PlacedPiece.of(
                Pieces.piece(state.sideAt(square), state.typeAt(square)).orElseThrow(), Square.of(square));
    }

    /** Returns the piece that a ply has moved. */
    static PlacedPiece moved(PlayedLine line, int ply) {
        return at(line.after(ply), line.to(ply));
    }

    /** Returns the pieces on some squares, the least valuable first. */
    static List<PlacedPiece> cheapestFirst(State state, long squares) {
        List<PlacedPiece> pieces = new ArrayList<>();
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            pieces.add(at(state, first(rest)));
        }
        pieces.sort(Comparator.comparing(placed -> placed.piece().type()));
        return pieces;
    }

    /** Returns the value of the piece on a square, with the king above all others. */
    static int worth(State state, int square) {
        return state.typeAt(square) == Pieces.KING ? KING_WORTH : Pieces.value(state.typeAt(square));
    }

    /** Returns the square of the piece that a bishop, rook or queen would attack but for the one in front, if any. */
    static int behind(State state, int slider, int front) {
        long without = state.occupied() & ~(1L << front);
        long further =
                Attacks.of(state.typeAt(slider), state.sideAt(slider), slider, without) & ~state.attacksFrom(slider);
        return (further & without) == 0 ? PlayedLine.NONE : first(further & without);
    }

    static long sliders(State state, int side) {
        return (state.diagonalSliders() | state.straightSliders()) & state.ofSide(side);
    }

    /** Returns a word such as "knight". */
    static String name(PlacedPiece placed) {
        return placed.piece().type().name().toLowerCase(Locale.ROOT);
    }

    /** Returns words such as "the king and rook", "two rooks" or "the king, the queen and two rooks". */
    static String names(List<PlacedPiece> pieces) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        pieces.forEach(placed -> counts.merge(name(placed), 1, Integer::sum));
        boolean allSingle = counts.size() == pieces.size();
        List<String> words = new ArrayList<>();
        counts.forEach((name, count) -> words.add(
                count > 1 ? number(count) + " " + name + "s" : allSingle && !words.isEmpty() ? name : "the " + name));
        return English.list(words);
    }

    private static String number(int count) {
        return count == 2 ? "two" : count == 3 ? "three" : Integer.toString(count);
    }
}
