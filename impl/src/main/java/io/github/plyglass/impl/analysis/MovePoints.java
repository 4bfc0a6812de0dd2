package io.github.plyglass.impl.analysis;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.FormatException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The points that a test position gives to its good moves, in the comments that the Strategic Test Suite uses. */
record MovePoints(Map<Move, Integer> byMove) {
    private static final String MOVE =
            "(?:[KQRBN]?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=?[QRBNqrbn])?|[O0]-[O0](?:-[O0])?)[+#!?]*";
    private static final Pattern PAIR = Pattern.compile("\\G(" + MOVE + ") ?= ?([0-9]{1,6})(?:[, ]+|$)");

    /** Comments that are not wholly of these forms are prose, and give no points. */
    static MovePoints of(Epd record) {
        List<String> moves = new ArrayList<>();
        List<String> points = new ArrayList<>();
        String pairs = record.text("c0").orElse("").strip();
        int end = 0;
        for (Matcher pair = PAIR.matcher(pairs); pair.find(); end = pair.end()) {
            moves.add(pair.group(1));
            points.add(pair.group(2));
        }
        if (end == 0 || end < pairs.length()) {
            moves = words(record.text("c9").orElse(record.text("c7").orElse("")), MOVE);
            points = words(record.text("c8").orElse(""), "[0-9]{1,6}");
        }
        Map<Move, Integer> byMove = new LinkedHashMap<>();
        if (!moves.isEmpty() && !points.isEmpty() && moves.size() != points.size()) {
            throw new FormatException("c8 has " + points.size() + " scores for " + moves.size() + " moves");
        }
        for (int i = 0; i < Math.min(moves.size(), points.size()); i++) {
            try {
                byMove.merge(record.position().parseMove(moves.get(i)), Integer.valueOf(points.get(i)), Math::max);
            } catch (NotationException e) {
                throw new FormatException("in the points: " + e.getMessage());
            }
        }
        return new MovePoints(byMove);
    }

    /** Returns the words of a text; none unless all have a form. */
    private static List<String> words(String text, String form) {
        List<String> words = List.of(text.strip().split("[, ]+", -1));
        return words.stream().allMatch(word -> word.matches(form)) ? words : List.of();
    }

    int forMove(Move move) {
        return byMove.getOrDefault(move, 0);
    }

    int most() {
        return byMove.values().stream().max(Integer::compare).orElse(0);
    }

    List<Move> bestMoves() {
        List<Move> best = new ArrayList<>(byMove.keySet());
        best.removeIf(move -> forMove(move) < most());
        return best;
    }
}
