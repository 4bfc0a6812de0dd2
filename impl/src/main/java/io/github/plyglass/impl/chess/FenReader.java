package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.MalformedFenException;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Square;
import java.util.Locale;
import java.util.Optional;

/**
 * Reads FEN, X-FEN and Shredder-FEN into a set-up. Whether the set-up is possible is the builder's question. A lenient
 * reader also takes missing fields and slips of spelling.
 */
final class FenReader {
    private static final int MAX_LENGTH = 64 * 1024;

    /** What programs and word processors write for "none". */
    private static final String NONE = "-?\u2010\u2011\u2012\u2013\u2014\u2212";

    private final String text;
    private final boolean lenient;
    private final PositionBuilder builder = new PositionBuilder();
    private int length;
    private int start;
    private int end;
    private boolean namesSide;
    private boolean namesRookFiles;

    private FenReader(String text, boolean lenient) {
        if (text.length() > MAX_LENGTH) {
            throw new MalformedFenException("a FEN is limited to 64 KiB", text, MAX_LENGTH);
        }
        this.text = text;
        this.lenient = lenient;
        this.length = text.length();
    }

    static PositionBuilder read(String text) {
        return new FenReader(text, false).readFields();
    }

    static FenReader lenient(String text) {
        return new FenReader(text, true);
    }

    /** Tells whether the FEN said whose move it is. */
    boolean namesSide() {
        return namesSide;
    }

    /** Tells whether a castling right was given as its rook's file, which only Chess960 programs do. */
    boolean namesRookFiles() {
        return namesRookFiles;
    }

    PositionBuilder readFields() {
        while (lenient && length > 0 && (isSpace(text.charAt(length - 1)) || text.charAt(length - 1) == ';')) {
            length--;
        }
        if (!nextField()) {
            throw error("expected the pieces", start);
        }
        readPieces();
        if (expectField("the side to move")) {
            readSide();
        }
        if (expectField("the castling rights")) {
            readCastling();
        }
        if (expectField("the en passant square")) {
            readEnPassant();
        }
        if (nextField()) {
            builder.halfmoveClock(readCounter("the halfmove clock"));
        }
        if (nextField()) {
            // Many programs write a move number of 0.
            builder.fullmoveNumber(Math.max(1, readCounter("the move number")));
        }
        if (nextField()) {
            throw error("there is text after the move number", start);
        }
        return builder;
    }

    private boolean nextField() {
        start = end;
        while (start < length && isSpace(text.charAt(start))) {
            start++;
        }
        end = start;
        while (end < length && !isSpace(text.charAt(end))) {
            end++;
        }
        return end > start;
    }

    // A FEN pasted from a web page often has no-break spaces, and one from a link has underscores.
    private boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || lenient && (c == '_' || c == '\uFEFF');
    }

    /** Moves to a field, and tells whether it is there. A number in its place is left for the counters. */
    private boolean expectField(String name) {
        boolean found = nextField();
        if (!found && !lenient) {
            throw error("expected " + name, start);
        } else if (found && lenient && namesSide && Character.isDigit(text.charAt(start))) {
            end = start;
            return false;
        }
        return found;
    }

    private void readPieces() {
        int rank = 7;
        int file = 0;
        for (int at = start; at < end; at++) {
            char c = text.charAt(at);
            if (c == '/') {
                requireFullRank(rank, file, at);
                if (lenient && rank == 0 && at == end - 1) {
                    return;
                } else if (--rank < 0) {
                    throw error("there are more than 8 ranks", at);
                }
                file = 0;
                continue;
            }
            Optional<Piece> piece = Piece.fromLetter(c);
            if (piece.isEmpty() && (c < '1' || c > '8')) {
                throw error(Characters.describe(c) + " is neither a piece nor a number from 1 to 8", at);
            }
            file += piece.isPresent() ? 1 : c - '0';
            if (file > 8) {
                throw error("rank " + (rank + 1) + " has more than 8 squares", at);
            } else if (piece.isPresent()) {
                builder.put(Square.of(file - 1, rank), piece.get());
            }
        }
        requireFullRank(rank, file, end);
        if (rank > 0) {
            throw error("only " + (8 - rank) + " of 8 ranks are given", end);
        }
    }

    private void requireFullRank(int rank, int files, int at) {
        if (files < 8) {
            throw error("rank " + (rank + 1) + " has only " + files + " of 8 squares", at);
        }
    }

    private void readSide() {
        char side = lenient ? Character.toLowerCase(text.charAt(start)) : text.charAt(start);
        if (end - start != 1 || side != 'w' && side != 'b') {
            throw error("the side to move must be w or b", start);
        }
        builder.sideToMove(side == 'w' ? Color.WHITE : Color.BLACK);
        namesSide = true;
    }

    private void readCastling() {
        if (fieldIsNone()) {
            return;
        }
        for (int at = start; at < end; at++) {
            char c = text.charAt(at);
            int side = c >= 'a' ? Pieces.BLACK : Pieces.WHITE;
            int letter = c >= 'a' ? c - 'a' + 'A' : c;
            if (!lenient && text.indexOf(c, start) < at) {
                throw error("the castling right " + Characters.describe(c) + " is given twice", at);
            } else if (letter == 'K' || letter == 'Q') {
                builder.allowCastling(side, letter == 'K');
            } else if (letter >= 'A' && letter <= 'H') {
                builder.allowCastlingWithFile(side, letter - 'A');
                namesRookFiles = true;
            } else if (!lenient || c != '-') {
                throw error(Characters.describe(c) + " is not a castling right", at);
            }
        }
    }

    private void readEnPassant() {
        if (fieldIsNone()) {
            return;
        }
        String field = text.substring(start, end);
        int square = field.length() == 2 ? Characters.square(lenient ? field.toLowerCase(Locale.ROOT) : field, 0) : -1;
        if (square < 0) {
            throw error("the en passant field must be a square or -", start);
        }
        builder.enPassantSquare(Square.of(square));
    }

    private int readCounter(String name) {
        if (lenient && fieldIsNone()) {
            return 0;
        }
        long value = 0;
        for (int at = start; at < end; at++) {
            char c = text.charAt(at);
            value = 10 * value + (c - '0');
            if (c < '0' || c > '9' || value > State.MAX_COUNTER) {
                throw error(name + " must be a number from 0 to 999,999,999", at);
            }
        }
        return (int) value;
    }

    private boolean fieldIsNone() {
        if (!lenient) {
            return end - start == 1 && text.charAt(start) == '-';
        }
        int at = start;
        while (at < end && NONE.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at == end;
    }

    private MalformedFenException error(String reason, int offset) {
        return new MalformedFenException(reason, text, offset);
    }
}
