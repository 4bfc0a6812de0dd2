package io.github.plyglass.impl.puzzles;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says which game a puzzle is from. */
final class GameNames {
    private static final Pattern ADDRESS = Pattern.compile("https?://\\S+$");

    private static final Pattern UNKNOWN = Pattern.compile("[?.\\s-]*");

    private GameNames() {}

    /** Tells whether a value says nothing, as a tag's question marks do. */
    static boolean isUnknown(String value) {
        return UNKNOWN.matcher(value).matches();
    }

    /** Returns those of a game's tags that name it. */
    static Map<String, String> namingTags(Map<String, String> tags) {
        Map<String, String> naming = new LinkedHashMap<>(tags);
        naming.keySet().removeIf(name -> !name.matches("Event|Site|Date|Round|(White|Black)(Elo)?|Link"));
        naming.values().removeIf(GameNames::isUnknown);
        return naming;
    }

    /** Returns words such as "Morphy - Anderssen, Paris, 1858". */
    static String describe(Map<String, String> tags) {
        boolean hasPlayers = tags.containsKey("White") || tags.containsKey("Black");
        return Stream.of(
                        hasPlayers ? tags.getOrDefault("White", "?") + " - " + tags.getOrDefault("Black", "?") : "",
                        tags.getOrDefault("Event", ""),
                        tags.getOrDefault("Date", "").replace(".??", ""),
                        address(tags.getOrDefault("Link", tags.getOrDefault("Site", "")))
                                .orElse(""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** Returns the web address that a text ends in. */
    static Optional<String> address(String text) {
        Matcher address = ADDRESS.matcher(text);
        return address.find() ? Optional.of(address.group()) : Optional.empty();
    }
}
