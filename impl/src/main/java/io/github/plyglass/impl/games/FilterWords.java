package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.games.GameFilter;
import java.util.List;
import java.util.Locale;

/** Reads a filter's conditions from words. */
final class FilterWords {
    private static final String LATER_FEN_FIELD = "[wb]|-|[KQA-H]{0,2}[kqa-h]{0,2}(?<=.)|[a-h][36]|\\d+";

    /** A word that begins with a move or a move's number. No keyword does. */
    private static final String MOVES =
            "(?s)\\s*(\\d+\\..*|([KQRBN]?[a-h]?[1-8]?[x-]?[a-h][1-8]|[O0](-[O0])+)[=QRBNqrbn+#!?]*(\\s.*)?)";

    private FilterWords() {}

    static int conditionLength(List<String> words) {
        String keyword = words.isEmpty() ? "" : keyword(words.get(0));
        return switch (keyword) {
            case "position" -> endOfRun(words, 1, MOVES);
            case "fen" -> endOfRun(words, 2, LATER_FEN_FIELD);
            case "tag" -> Math.min(3, words.size());
            default -> GameFilter.keywords().contains(keyword) ? Math.min(2, words.size()) : 0;
        };
    }

    /** As on any command line of the shell, a keyword may begin with two dashes. */
    private static String keyword(String word) {
        return word.substring(word.startsWith("--") ? 2 : 0).toLowerCase(Locale.ROOT);
    }

    private static int endOfRun(List<String> words, int first, String pattern) {
        int end = Math.min(first, words.size());
        while (end < words.size() && words.get(end).matches(pattern)) {
            end++;
        }
        return end;
    }

    static Filter add(Filter first, List<String> words) {
        Filter filter = first;
        for (int start = 0, length; start < words.size(); start += length) {
            length = conditionLength(words.subList(start, words.size()));
            if (length == 0) {
                throw expected("one of " + String.join(", ", GameFilter.keywords()), words.get(start));
            }
            filter = add(filter, keyword(words.get(start)), words.subList(start + 1, start + length));
        }
        return filter;
    }

    private static Filter add(Filter filter, String keyword, List<String> texts) {
        String text = String.join(" ", texts);
        if (texts.size() < (keyword.equals("tag") ? 2 : 1)) {
            String wanted = keyword.equals("position") ? "moves such as e4 c5" : "a text";
            throw new IllegalArgumentException("expected " + wanted + " after '" + (keyword + " " + text).trim() + "'");
        }
        return switch (keyword) {
            case "player" -> filter.withPlayer(text);
            case "white" -> filter.withPlayer(text, Color.WHITE);
            case "black" -> filter.withPlayer(text, Color.BLACK);
            case "event" -> filter.withEvent(text);
            case "rating" -> filter.and(new TagConditions.Ratings(ratings(text)), keyword, text);
            case "date" -> filter.and(new TagConditions.Played(dates(text)), keyword, text);
            case "result" -> filter.withResult(text);
            case "timecontrol" -> filter.withTimeControl(text);
            case "eco" -> filter.withEco(text);
            case "opening" -> filter.withOpening(text);
            case "material" -> filter.withMaterial(text);
            case "position" -> filter.withPosition(Game.start().playAll(text).position());
            case "fen" -> filter.withPosition(Position.readFen(text).position());
            default -> filter.withTag(texts.get(0), texts.get(1));
        };
    }

    private static Range ratings(String text) {
        Range range = Range.ofNumbers(text.startsWith("-") ? ".." + text.substring(1) : text);
        // A lone number could be meant as the least or as the most, and hardly ever as just that rating.
        if (range == null || text.trim().matches("\\d+")) {
            throw expected("ratings such as 2000-2200 or 2000+", text);
        }
        return range;
    }

    private static Range dates(String text) {
        Range range = Range.ofDates(text);
        if (range == null) {
            throw expected("dates such as 2024, 2020-2024 or 2024.05.31+", text);
        }
        return range;
    }

    static IllegalArgumentException expected(String what, String text) {
        return new IllegalArgumentException("expected " + what + ", not '" + text + "'");
    }
}
