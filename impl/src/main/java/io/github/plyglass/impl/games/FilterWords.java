package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.games.GameFilter;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/** Reads a filter's conditions from words. */
final class FilterWords {
    private FilterWords() {}

    static Filter add(Filter first, List<String> words) {
        Filter filter = first;
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String keyword = rest.next().toLowerCase(Locale.ROOT);
            if (!GameFilter.keywords().contains(keyword)) {
                throw expected("one of " + String.join(", ", GameFilter.keywords()), keyword);
            }
            String text = next(rest, keyword);
            filter = switch (keyword) {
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
                case "fen" -> filter.withPosition(Position.readFen(text).position());
                default -> filter.withTag(text, next(rest, "tag " + text));
            };
        }
        return filter;
    }

    private static String next(Iterator<String> rest, String after) {
        if (!rest.hasNext()) {
            throw new IllegalArgumentException("expected a text after '" + after + "'");
        }
        return rest.next();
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
