package io.github.plyglass.chess;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The letters that a language gives the pieces in algebraic notation. Immutable and thread-safe.
 *
 * <pre>{@code
 * PieceLetters german = PieceLetters.of("KDTLS");
 * Move move = german.parseSan(Position.start(), "Sf3");
 * String san = german.san(Position.start(), move);
 * }</pre>
 *
 * <p>The letters are never guessed, since {@code R} is a rook in English and a king in French.
 */
public final class PieceLetters {
    private static final String ORDER = "KQRBN";

    /** {@code KQRBN}. */
    public static final PieceLetters ENGLISH = new PieceLetters(List.of("K", "Q", "R", "B", "N"));

    private final List<String> letters;
    private final boolean english;

    private PieceLetters(List<String> letters) {
        this.letters = letters;
        this.english = String.join("", letters).equals(ORDER);
    }

    /**
     * Returns the letters of the king, queen, rook, bishop and knight, in that order, such as {@code "RDTFC"} for French.
     * If one is longer than a character, put spaces between them: {@code "Кр Ф Л С К"}. Figurines may be letters too.
     *
     * @throws IllegalArgumentException unless there are five different ones, each beginning with a character that is
     *     neither a small Latin letter, a digit, a sign of notation nor the {@code O} of castling
     */
    public static PieceLetters of(String letters) {
        List<String> each = new ArrayList<>();
        if (letters.strip().contains(" ")) {
            each.addAll(List.of(letters.strip().split(" +", -1)));
        } else {
            letters.strip().codePoints().forEach(c -> each.add(new String(Character.toChars(c))));
        }
        boolean usable = each.stream().allMatch(letter -> letter.matches("[A-NP-Z\\P{ASCII}][\\p{L}\\p{M}\\p{So}]*"));
        if (each.size() != ORDER.length() || Set.copyOf(each).size() != each.size() || !usable) {
            throw new IllegalArgumentException(
                    "expected five different capitals other than O, for the king, queen, rook,"
                            + " bishop and knight, as in KDTLS, not " + NotationException.quote(letters));
        }
        return new PieceLetters(List.copyOf(each));
    }

    /** As {@link Position#san}, with these letters. */
    public String san(Position position, Move move) {
        return fromEnglish(position.san(move));
    }

    /** As {@link Position#sanLine}, with these letters. */
    public String sanLine(Position position, List<Move> line) {
        return fromEnglish(position.sanLine(line));
    }

    /** As {@link Position#parseSan}, with these letters in place of the English ones. */
    public Move parseSan(Position position, String text) {
        if (english) {
            return position.parseSan(text);
        }
        try {
            return position.parseSan(toEnglish(text));
        } catch (IllegalMoveException e) {
            throw new IllegalMoveException(text, position.fen(), e.reason());
        } catch (AmbiguousMoveException e) {
            List<String> candidates = new ArrayList<>(e.candidates());
            candidates.replaceAll(this::fromEnglish);
            throw new AmbiguousMoveException(text, candidates);
        } catch (MalformedMoveException e) {
            throw new MalformedMoveException("expected a move with the piece letters " + this, text, e.offset());
        }
    }

    private String fromEnglish(String san) {
        if (english) {
            return san;
        }
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < san.length(); at++) {
            int piece = ORDER.indexOf(san.charAt(at));
            text.append(piece < 0 ? san.substring(at, at + 1) : letters.get(piece));
        }
        return text.toString();
    }

    private String toEnglish(String text) {
        StringBuilder san = new StringBuilder();
        for (int at = 0; at < text.length(); ) {
            // A promotion at the end may be in small letters, as in e8d.
            boolean promotion = at > 1
                    && "18=".indexOf(text.charAt(at - 1)) >= 0
                    && text.substring(at).chars().noneMatch(Character::isDigit);
            int piece = pieceAt(text, at, promotion);
            if (piece < 0
                    && (ORDER + "P").indexOf(promotion ? Character.toUpperCase(text.charAt(at)) : text.charAt(at))
                            >= 0) {
                throw new MalformedMoveException("it has an English letter", text, at);
            }
            san.append(piece < 0 ? text.charAt(at) : ORDER.charAt(piece));
            at += piece < 0 ? 1 : letters.get(piece).length();
        }
        return san.toString();
    }

    /** Returns the piece with the longest letters that stand at an index, or -1. */
    private int pieceAt(String text, int at, boolean anyCase) {
        int found = -1;
        for (int piece = 0; piece < letters.size(); piece++) {
            String letter = letters.get(piece);
            if (text.regionMatches(anyCase, at, letter, 0, letter.length())
                    && (found < 0 || letter.length() > letters.get(found).length())) {
                found = piece;
            }
        }
        return found;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PieceLetters that && letters.equals(that.letters);
    }

    @Override
    public int hashCode() {
        return letters.hashCode();
    }

    /** Returns the letters with spaces between them, as {@link #of} reads them. */
    @Override
    public String toString() {
        return String.join(" ", letters);
    }
}
