package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * The material that changes hands in a line of play, as a number and in words. Equal trades cancel out, and a pawn that
 * promotes and is then taken counts as a pawn.
 */
public final class MaterialChange {
    private static final List<String> NUMBERS = List.of("two", "three", "four", "five", "six", "seven", "eight");

    /** By piece type: how many White took, less how many Black took. */
    private final int[] captures = new int[PieceType.values().length];

    /** By piece type: how many promoted pieces White has at the end, less Black's. */
    private final int[] promotions = new int[PieceType.values().length];

    /** By side: the types of minor piece that it took. */
    private final List<Set<PieceType>> minorsTaken =
            List.of(EnumSet.noneOf(PieceType.class), EnumSet.noneOf(PieceType.class));

    /** Counts the first plies of a line. */
    public MaterialChange(PlayedLine line, int plies) {
        Set<Square> promoted = EnumSet.noneOf(Square.class);
        for (int ply = 0; ply < plies; ply++) {
            if (!line.move(ply).isNull()) {
                count(line.position(ply), line.move(ply), promoted);
            }
        }
        tradeMinorPieces();
    }

    private void count(Position position, Move move, Set<Square> promoted) {
        int sign = sign(position.sideToMove());
        Optional<PieceType> taken = position.capturedPiece(move).map(Piece::type);
        if (taken.isPresent() && promoted.remove(move.to())) {
            promotions[taken.get().ordinal()] += sign;
            captures[PieceType.PAWN.ordinal()] += sign;
        } else if (taken.isPresent()) {
            captures[taken.get().ordinal()] += sign;
        }
        taken.filter(type -> type.value() == PieceType.KNIGHT.value())
                .ifPresent(minorsTaken.get(position.sideToMove().ordinal())::add);
        move.promotion().ifPresent(type -> promotions[type.ordinal()] += sign);
        if (promoted.remove(move.from()) || move.promotion().isPresent()) {
            promoted.add(move.to());
        }
    }

    private void tradeMinorPieces() {
        int knight = PieceType.KNIGHT.ordinal();
        int bishop = PieceType.BISHOP.ordinal();
        while (captures[knight] * captures[bishop] < 0) {
            captures[knight] -= Integer.signum(captures[knight]);
            captures[bishop] -= Integer.signum(captures[bishop]);
        }
    }

    private static int sign(Color side) {
        return side == Color.WHITE ? 1 : -1;
    }

    /** Tells whether material can be counted: the side to move is not in check, and cannot capture or promote at a profit. */
    public static boolean isQuiet(Position position) {
        if (position.isCheck()) {
            return false;
        }
        for (Move move : position.legalMoves()) {
            if ((position.isCapture(move) || move.promotion().isPresent()) && position.staticExchange(move) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns what a side gains, in centipawns. It is negative for a loss. */
    public int gain(Color side) {
        int gain = 0;
        for (PieceType type : PieceType.values()) {
            gain += captures[type.ordinal()] * type.value()
                    + promotions[type.ordinal()] * (type.value() - PieceType.PAWN.value());
        }
        return sign(side) * gain;
    }

    /** Returns words such as "wins a rook for a pawn" or "makes a new queen", for the side that comes out ahead. */
    public String asGain(Color winner) {
        return describe(winner, "wins ", "makes ");
    }

    /** Returns words such as "loses the exchange" or "lets Black make a new queen", for the side that comes out behind. */
    public String asLoss(Color loser) {
        return describe(loser.opposite(), "loses ", "lets " + loser.opposite().displayName() + " make ");
    }

    private String describe(Color winner, String captureVerb, String promotionVerb) {
        int sign = sign(winner);
        List<String> won = pieces(captures, sign, "");
        if (minorsTaken.get(winner.ordinal()).size() > 1 && won.contains("a knight") != won.contains("a bishop")) {
            // One of the two was traded, and the line does not say which.
            won.replaceAll(words -> words.equals("a knight") || words.equals("a bishop") ? "a piece" : words);
        }
        List<String> paid = pieces(captures, -sign, "");
        List<String> made = pieces(promotions, sign, "new ");
        if (!pieces(promotions, -sign, "new ").isEmpty()) {
            return captureVerb + "material";
        } else if (won.isEmpty()) {
            return promotionVerb + English.list(made) + (paid.isEmpty() ? "" : " at the cost of " + English.list(paid));
        }
        String taken = English.list(won) + (paid.isEmpty() ? "" : " for " + English.list(paid));
        return captureVerb
                + (taken.equals("a rook for a knight") || taken.equals("a rook for a bishop") ? "the exchange" : taken)
                + (made.isEmpty() ? "" : " and " + promotionVerb + English.list(made));
    }

    private static List<String> pieces(int[] counts, int sign, String adjective) {
        List<String> pieces = new ArrayList<>();
        for (int type = counts.length - 1; type >= 0; type--) {
            String name = adjective + name(PieceType.values()[type]);
            int count = sign * counts[type];
            if (count == 1) {
                pieces.add((name.equals("queen") ? "the " : "a ") + name);
            } else if (count > 1) {
                pieces.add((count - 2 < NUMBERS.size() ? NUMBERS.get(count - 2) : count) + " " + name + "s");
            }
        }
        return pieces;
    }

    /** Returns a word such as "knight". */
    public static String name(PieceType type) {
        return type.name().toLowerCase(Locale.ROOT);
    }
}
