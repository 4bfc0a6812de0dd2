package io.github.plyglass.chess;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a line such as {@code 1. e4 e5} into the texts of its moves. */
final class MoveLine {
    /** A space as text from a web page may have it. */
    private static final String SPACE = "\\s\\u00a0";

    /** A move's number, or else a word, which keeps the {@code e.p.} after it. */
    private static final Pattern WORD = Pattern.compile("\\d*[.…]+|([^" + SPACE + "]+(?: e(?:\\.p\\.|p)[+#!?]*)?)");

    private static final Set<String> RESULTS = Set.of("1-0", "0-1", "1/2-1/2", "½-½", "*");

    private MoveLine() {}

    /** Returns the moves of a line, which may begin with the FEN of the position that it starts from. */
    static List<String> split(String line, Position start) {
        String text = line.strip();
        if (text.indexOf('/') >= 0 && (text + " ").startsWith(start.fen() + " ")) {
            text = text.substring(start.fen().length());
        }
        List<String> moves = new ArrayList<>();
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            String move = word.group(1);
            if (move != null) {
                moves.add(move);
            }
        }
        if (!moves.isEmpty() && RESULTS.contains(moves.get(moves.size() - 1))) {
            moves.remove(moves.size() - 1);
        }
        return moves;
    }
}
