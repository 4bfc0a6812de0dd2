package io.github.plyglass.impl.games;

import io.github.plyglass.format.PgnDate;
import io.github.plyglass.impl.chess.Pieces;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The conditions on ratings, dates, results and any tag. */
final class TagConditions {
    private TagConditions() {}

    record Ratings(Range range) implements Condition {
        @Override
        public boolean test(GameRow game) {
            int white = game.rating(Pieces.WHITE);
            int black = game.rating(Pieces.BLACK);
            return white > 0 && black > 0 && range.has(white) && range.has(black);
        }
    }

    record Played(Range range) implements Condition {
        @Override
        public boolean test(GameRow game) {
            return range.hasDate(game.date());
        }
    }

    record Ended(GameResult result) implements Condition {
        @Override
        public boolean test(GameRow game) {
            return game.result() == result;
        }
    }

    /** Asks that a player won, or lost. */
    record Decided(TypedText player, boolean won) implements Condition {
        @Override
        public boolean test(GameRow game) {
            GameResult result = game.result();
            return (result == GameResult.WHITE_WINS || result == GameResult.BLACK_WINS)
                    && player.test(
                            game.text(won == (result == GameResult.WHITE_WINS) ? TextColumn.WHITE : TextColumn.BLACK));
        }
    }

    record AnyTag(String name, TextTest text) implements Condition {
        static AnyTag parse(String name, String text) {
            boolean dates = name.toLowerCase(Locale.ROOT).endsWith("date");
            Range range = Range.looksLikeOne(text) ? dates ? Range.ofDates(text) : Range.ofNumbers(text) : null;
            if (range == null && text.matches("[<>]=?\\s*\\d.*")) {
                throw FilterWords.expected("a comparison such as " + (dates ? ">=2024.05" : ">2000"), text);
            }
            return new AnyTag(
                    name, new ValueTest(text.toLowerCase(Locale.ROOT), new TypedText(text, false), range, dates));
        }

        @Override
        public boolean test(GameRow game) {
            for (Map.Entry<String, String> tag : game.entry().tags().entrySet()) {
                if (tag.getKey().equalsIgnoreCase(name) && text.test(tag.getValue())) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public Cost cost() {
            return Cost.ALL_TAGS;
        }
    }

    /** Without letters, a text is taken as it stands: 1-0 is not 0-1. */
    private record ValueTest(
            String lower, TypedText words, @Nullable Range range, boolean dates) implements TextTest {
        @Override
        public boolean test(String value) {
            if (range == null) {
                return lower.chars().anyMatch(Character::isLetter) ? words.test(value) : value.contains(lower);
            }
            return dates ? range.hasDate(PgnDate.read(value).map(Dates::pack).orElse(0)) : range.hasNumber(value);
        }
    }
}
