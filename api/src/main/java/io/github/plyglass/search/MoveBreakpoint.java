package io.github.plyglass.search;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Matches a move by its text. No parser can do that, since each needs the position, which is not known beforehand. */
final class MoveBreakpoint implements Breakpoint {
    /** The piece, the file and rank of origin, the target and the promotion. */
    private static final Pattern MOVE = Pattern.compile("([KQRBN]?)([a-h]?)([1-8]?)[x-]?([a-h][1-8])=?([QRBNqrbn]?)");

    private static final List<String> PASSES = List.of("--", "0000", "null");
    private static final List<String> CASTLINGS = List.of("O-O", "O-O-O");

    private final String text;
    private final Breakpoint matcher;

    MoveBreakpoint(String text) {
        this.text = text.strip();
        String bare = text.strip().replaceFirst("[+#!?]+$", "");
        String castling = bare.replace('0', 'O').toUpperCase(Locale.ROOT);
        Matcher parts = MOVE.matcher(bare);
        if (PASSES.contains(bare)) {
            matcher = pause -> lastMove(pause).isNull();
        } else if (CASTLINGS.contains(castling)) {
            matcher = pause -> isCastling(pause, castling);
        } else if (parts.matches()) {
            matcher = ordinary(parts.group(1), parts.group(2), parts.group(3), parts.group(4), parts.group(5));
        } else {
            throw new IllegalArgumentException("'" + text + "' is not a move; write one such as Nf3 or g1f3");
        }
    }

    @Override
    public boolean isHit(Pause pause) {
        return pause.isEntry() && pause.visit().move().isPresent() && matcher.isHit(pause);
    }

    private static Breakpoint ordinary(String piece, String file, String rank, String target, String promotion) {
        boolean anyPiece = piece.isEmpty() && !file.isEmpty() && !rank.isEmpty();
        char letter = piece.isEmpty() ? 'P' : piece.charAt(0);
        // A pawn that is named by its target alone does not capture.
        String fromFile = piece.isEmpty() && file.isEmpty() ? target.substring(0, 1) : file;
        String promoted = promotion.toLowerCase(Locale.ROOT);
        return pause -> {
            Move move = lastMove(pause);
            return !move.isNull()
                    && move.to().toString().equals(target)
                    && move.from().toString().startsWith(fromFile)
                    && move.from().toString().endsWith(rank)
                    && move.toString().endsWith(promoted)
                    && (anyPiece || movesPiece(before(pause), move, letter));
        };
    }

    private static boolean movesPiece(Position position, Move move, char letter) {
        return position.pieceAt(move.from())
                .filter(piece -> Character.toUpperCase(piece.letter()) == letter)
                .isPresent();
    }

    private static boolean isCastling(Pause pause, String castling) {
        Move move = lastMove(pause);
        int rank = move.from().index() / 8;
        return (rank == 0 || rank == 7)
                && move.to().index() / 8 == rank
                && pause.visit().label().replaceFirst("[+#]", "").equals(castling);
    }

    private static Move lastMove(Pause pause) {
        return pause.visit().move().orElse(Move.NULL);
    }

    private static Position before(Pause pause) {
        List<Pause.Visit> line = pause.line();
        return line.get(line.size() - 2).position();
    }

    @Override
    public String toString() {
        return "breakpoint on " + text;
    }
}
