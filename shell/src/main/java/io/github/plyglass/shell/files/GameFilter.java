package io.github.plyglass.shell.files;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Picks games by their tags, without reading their moves. */
final class GameFilter {
    static final List<String> KEYWORDS = List.of("white", "black", "player", "event", "tag");

    private record Condition(List<String> names, String text) {
        boolean holds(Map<String, String> tags) {
            return tags.entrySet().stream()
                    .anyMatch(tag -> names.contains(lower(tag.getKey()))
                            && lower(tag.getValue()).contains(text));
        }
    }

    private final List<Condition> conditions = new ArrayList<>();

    /** Takes one condition if one comes next, and tells whether it did. */
    boolean read(Arguments arguments) {
        for (String keyword : KEYWORDS) {
            if (arguments.accept(keyword)) {
                List<String> names = switch (keyword) {
                    case "player" -> List.of("white", "black");
                    case "tag" -> List.of(lower(arguments.next("a tag's name")));
                    default -> List.of(keyword);
                };
                conditions.add(new Condition(names, lower(arguments.next("a text to look for"))));
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return conditions.isEmpty();
    }

    /** A game whose tags cannot be read might have matched, so the user hears of it. */
    boolean matches(PgnEntry entry, Output output) {
        try {
            Map<String, String> tags = isEmpty() ? Map.of() : entry.tags();
            return conditions.stream().allMatch(condition -> condition.holds(tags));
        } catch (FormatException e) {
            output.warning(String.valueOf(e.getMessage()));
            return false;
        }
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
