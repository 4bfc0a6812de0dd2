package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.FenReading;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.PositionProblem;
import io.github.plyglass.chess.Square;
import java.util.ArrayList;
import java.util.List;

/** Reads one FEN leniently: it drops what does not fit the board, and says what it did. */
final class FenMender {
    private static final long KNIGHT_HOMES = 0x4200000000000042L;
    private static final long BISHOP_HOMES = 0x2400000000000024L;
    private static final long QUEEN_HOMES = 0x0800000000000008L;
    private static final int E_FILE = 4;

    private record Reading(Position position, List<PositionProblem> problems, List<String> notices)
            implements FenReading {}

    private final String fen;
    private final FenReader reader;
    private final PositionBuilder builder;
    private final State state;

    FenMender(String fen) {
        this.fen = fen;
        this.reader = FenReader.lenient(fen);
        this.builder = reader.readFields();
        this.state = builder.state();
    }

    FenReading readInferringVariant() {
        return read(looksLikeChess960());
    }

    FenReading read(boolean chess960) {
        List<String> notices = new ArrayList<>();
        List<PositionProblem> problems = builder.chess960(chess960).problems();
        if (!reader.namesSide()) {
            builder.sideToMove(problems.contains(PositionProblem.OPPOSITE_CHECK) ? Color.BLACK : Color.WHITE);
            problems = builder.problems();
            String side = builder.sideToMove() == Color.WHITE ? "White's" : "Black's, since Black is in check";
            notices.add("the FEN does not say whose move it is, so it is taken to be " + side);
        }
        for (PositionProblem problem : problems) {
            notices.add(mend(problem, chess960));
        }
        builder.allowUnreachable();
        return new Reading(builder.buildFrom(fen), problems, List.copyOf(notices));
    }

    /** Mends a problem if that is possible, and returns the notice. */
    private String mend(PositionProblem problem, boolean chess960) {
        if (problem.equals(PositionProblem.INVALID_CASTLING_RIGHTS)) {
            return dropImpossibleRights(chess960);
        } else if (problem.equals(PositionProblem.INVALID_EP_SQUARE)) {
            Square square = builder.enPassantSquare().orElseThrow();
            builder.noEnPassant();
            return "dropped the en passant square " + square + ": no pawn can just have passed it";
        }
        return "no game can reach this position: " + problem.description();
    }

    private String dropImpossibleRights(boolean chess960) {
        long kept = CastlingRights.possible(state, chess960);
        StringBuilder letters = new StringBuilder();
        for (int side = Pieces.WHITE; side <= Pieces.BLACK; side++) {
            long rest = state.castlingRooks & ~kept & Bitboards.homeRank(side);
            for (; rest != 0; rest ^= Long.highestOneBit(rest)) {
                letters.append(CastlingRights.letter(state, Long.highestOneBit(rest), reader.namesRookFiles()));
            }
        }
        boolean fitChess960 = state.castlingRooks == CastlingRights.possible(state, true);
        builder.castlingRooks(Square.setOf(kept).toArray(new Square[0]));
        return "dropped the castling " + (letters.length() == 1 ? "right " : "rights ") + letters
                + ": the king or the rook is not on its starting square"
                + (fitChess960 ? " (unless this is Chess960)" : "");
    }

    /** Tells real Chess960 rights from those that a board editor left on after a king or rook had moved. */
    private boolean looksLikeChess960() {
        long possible = CastlingRights.possible(state, true);
        if (possible == CastlingRights.possible(state, false)) {
            return false;
        } else if (reader.namesRookFiles()) {
            return true;
        }
        return possible == state.castlingRooks && (hasShuffledBackRanks() || kingsShareAnotherFile());
    }

    /** One strayed piece is common in standard chess, as a knight on f1 is, but not on a rank that is still full. */
    private boolean hasShuffledBackRanks() {
        long strays = state.knights() & ~KNIGHT_HOMES | state.bishops() & ~BISHOP_HOMES | state.queens() & ~QUEEN_HOMES;
        int evidence = 0;
        for (int side = Pieces.WHITE; side <= Pieces.BLACK; side++) {
            long atHome = state.ofSide(side) & Bitboards.homeRank(side);
            evidence += Long.bitCount(atHome & strays) * (atHome == Bitboards.homeRank(side) ? 2 : 1);
        }
        return evidence >= 2;
    }

    private boolean kingsShareAnotherFile() {
        int files = 0;
        for (int side = Pieces.WHITE; side <= Pieces.BLACK; side++) {
            if ((state.castlingRooks & Bitboards.homeRank(side)) != 0) {
                files |= 1 << (state.king(side) & 7);
            }
        }
        return Integer.bitCount(files) == 1 && files != 1 << E_FILE;
    }
}
