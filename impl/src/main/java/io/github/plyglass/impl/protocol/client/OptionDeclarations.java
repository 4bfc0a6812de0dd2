package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.SearchOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads how engines declare their options. A default outside the declared values widens them. */
final class OptionDeclarations {
    private OptionDeclarations() {}

    /** Reads an {@code option} line; null if it makes no sense. */
    static @Nullable SearchOption uci(Words line) {
        int type = line.find("type", 3);
        String name = line.between(2, type);
        int given = line.find("default", type) + 1;
        if (name.isBlank()) {
            return null;
        }
        return switch (line.get(type + 1)) {
            case "check" -> SearchOption.check(name, line.get(given).equalsIgnoreCase("true"));
            case "spin" -> spin(name, line, given, line.find("min", type) + 1, line.find("max", type) + 1);
            case "combo" -> {
                List<String> choices = new ArrayList<>();
                for (int at = line.find("var", type); at < line.size(); at = line.find("var", at + 1)) {
                    choices.add(choiceAt(line, at + 1));
                }
                yield combo(name, choiceAt(line, given), choices);
            }
            case "button" -> SearchOption.button(name);
            case "string" -> SearchOption.string(name, line.from(given).equals("<empty>") ? "" : line.from(given));
            default -> null;
        };
    }

    private static String choiceAt(Words line, int at) {
        return line.between(at, Math.min(line.find("var", at), line.find("default", at)));
    }

    /** Reads the value of an {@code option} feature; null if it makes no sense. */
    static @Nullable SearchOption cecp(String declaration) {
        Words words = new Words(declaration);
        for (int at = 1; at < words.size(); at++) {
            String name = words.between(0, at);
            SearchOption option = name.isBlank() ? null : cecp(name, words, at);
            if (option != null) {
                return option;
            }
        }
        return null;
    }

    private static @Nullable SearchOption cecp(String name, Words words, int control) {
        return switch (words.get(control)) {
            case "-check" -> SearchOption.check(name, words.get(control + 1).equals("1"));
            case "-spin", "-slider" -> spin(name, words, control + 1, control + 2, control + 3);
            case "-combo" -> {
                List<String> choices = new ArrayList<>();
                String chosen = "";
                for (String part : words.from(control + 1).split("///", -1)) {
                    String choice = part.strip();
                    chosen = choice.startsWith("*") ? choice.substring(1) : chosen;
                    choices.add(choice.startsWith("*") ? chosen : choice);
                }
                yield combo(name, chosen.isEmpty() ? choices.get(0) : chosen, choices);
            }
            case "-button", "-save", "-reset" -> SearchOption.button(name);
            case "-string", "-file", "-path" -> SearchOption.string(name, words.from(control + 1));
            default -> null;
        };
    }

    private static SearchOption spin(String name, Words words, int given, int minimum, int maximum) {
        long value = words.number(given).orElse(0);
        return SearchOption.spin(
                name,
                value,
                Math.min(value, words.number(minimum).orElse(Integer.MIN_VALUE)),
                Math.max(value, words.number(maximum).orElse(Integer.MAX_VALUE)));
    }

    private static @Nullable SearchOption combo(String name, String given, List<String> choices) {
        if (choices.stream().noneMatch(given::equalsIgnoreCase)) {
            choices.add(given);
        }
        try {
            return SearchOption.combo(name, given, choices);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }
}
