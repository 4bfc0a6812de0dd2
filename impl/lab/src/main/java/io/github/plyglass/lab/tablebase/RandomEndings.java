package io.github.plyglass.lab.tablebase;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Tablebase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded random positions of given endings, with either colour as the stronger side and either to move. */
final class RandomEndings {
    private final Random random;
    private final List<Square> squares = new ArrayList<>(List.of(Square.values()));

    RandomEndings(long seed) {
        random = new Random(seed);
    }

    /** Returns the endings that have a WDL file, such as KQvKR. */
    static List<String> namesIn(Tablebase tables) {
        List<String> names = tables.files().stream()
                .filter(name -> name.endsWith(".rtbw"))
                .map(name -> name.substring(0, name.indexOf('.')))
                .toList();
        if (names.isEmpty()) {
            throw new IllegalArgumentException("the folder holds no WDL files");
        }
        return names;
    }

    /** Returns a position with the 50-move counter at zero. */
    Position of(String ending) {
        while (true) {
            Collections.shuffle(squares, random);
            Position.Builder builder = Position.builder().sideToMove(random.nextBoolean() ? Color.WHITE : Color.BLACK);
            boolean firstIsWhite = random.nextBoolean();
            for (int i = 0; i < ending.length(); i++) {
                char letter = ending.charAt(i);
                if (letter != 'v') {
                    boolean isWhite = (i < ending.indexOf('v')) == firstIsWhite;
                    builder.put(
                            squares.get(i),
                            Piece.fromLetter(isWhite ? letter : Character.toLowerCase(letter))
                                    .orElseThrow());
                }
            }
            if (builder.problems().isEmpty()) {
                return builder.build();
            }
        }
    }

    /** Returns a position in which en passant is legal. Both sides must have a pawn. */
    Position withEnPassant(String ending) {
        while (true) {
            Position before = of(ending);
            for (Move move : before.legalMoves()) {
                Position after = before.play(move);
                if (after.halfmoveClock() == 0 && after.legalMoves().stream().anyMatch(after::isEnPassant)) {
                    return after;
                }
            }
        }
    }

    /** Returns a position whose 50-move counter is anywhere below 100. */
    Position withCounter(String ending) {
        return of(ending).toBuilder().halfmoveClock(random.nextInt(100)).build();
    }
}
