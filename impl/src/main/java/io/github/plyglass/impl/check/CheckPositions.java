package io.github.plyglass.impl.check;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The positions of a check. Few pieces keep the trees small, and loose ones make the scores differ from line to line. */
public final class CheckPositions {
    private static final int COUNT = 40;

    private static final List<String> CHOSEN = List.of(
            "kb6/p1p5/P1P5/1p1pp3/3PP1P1/5p1p/5P1P/6BK w - -", // three moves a side
            "k7/8/1K6/8/8/8/8/7R w - -", // mate in 1
            "k7/8/2K5/8/8/8/8/7R w - -", // mate in 2
            "7r/8/8/8/8/1k6/8/K7 w - -", // mated in 1
            "7r/8/8/8/8/2k5/8/1K6 w - -", // mated soon, whichever way the king goes
            "kbK5/pp6/1P6/8/8/8/8/R7 w - -", // mate in 2 by zugzwang
            "k7/P7/1K6/8/8/8/8/8 w - -", // stalemate
            "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - -", // checks and en passant
            "r3k3/1P4p1/8/8/8/8/6p1/4K2R w Kq -"); // castling and promotion

    /** In these, a table that takes bounds for exact scores tends to change the score at depth 4. */
    private static final List<String> TRANSPOSING = List.of(
            "k7/8/p7/P7/1NP5/p1n5/8/K7 b - -",
            "k7/8/nPP5/2P5/p2B4/pp6/8/K7 w - -",
            "k7/8/8/1np5/1P2P3/NPpKp3/8/8 b - -",
            "k7/3n4/8/1pp1R3/2P5/PKPp4/8/8 b - -",
            "8/kn6/3Pp3/P2P4/1p6/1p6/8/4K3 w - -",
            "8/8/kp1N4/p7/2r5/1P2p3/8/1K6 w - -",
            "8/8/Pp2k3/2P5/4p3/1r6/K7/8 w - -",
            "8/4n3/N2kP3/2p5/2p5/p1PP4/2K5/8 w - -",
            "4k3/8/8/2nP4/pp6/p1P5/3N4/2K5 w - -",
            "2k5/8/1BP5/8/P7/p1pb4/K7/8 b - -");

    private static final List<PieceType> PIECES =
            List.of(PieceType.KNIGHT, PieceType.BISHOP, PieceType.KNIGHT, PieceType.ROOK);

    private CheckPositions() {}

    public static List<Position> all() {
        List<Position> positions = new ArrayList<>();
        CHOSEN.forEach(fen -> positions.add(Position.fromFen(fen)));
        TRANSPOSING.forEach(fen -> positions.add(Position.fromFen(fen)));
        Random random = new Random(1);
        while (positions.size() < COUNT) {
            Position.Builder builder = scattered(random);
            if (builder.problems().isEmpty() && !builder.build().isCheck()) {
                positions.add(builder.build());
            }
        }
        return List.copyOf(positions);
    }

    /** Puts the men close together, where they attack each other. One may replace another. */
    private static Position.Builder scattered(Random random) {
        Position.Builder builder = Position.builder().sideToMove(random.nextBoolean() ? Color.WHITE : Color.BLACK);
        for (Color side : Color.values()) {
            for (int pawn = 0; pawn < 3; pawn++) {
                builder.put(square(random, 2, 4), Piece.of(side, PieceType.PAWN));
            }
            builder.put(square(random, 1, 6), Piece.of(side, PIECES.get(random.nextInt(PIECES.size()))));
            builder.put(square(random, side == Color.WHITE ? 0 : 5, 3), Piece.of(side, PieceType.KING));
        }
        return builder;
    }

    private static Square square(Random random, int firstRank, int ranks) {
        return Square.of(random.nextInt(5), firstRank + random.nextInt(ranks));
    }
}
