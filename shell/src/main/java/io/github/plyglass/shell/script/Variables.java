package io.github.plyglass.shell.script;

import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Suggestions;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What {@code $name} stands for: a script's argument, a variable or a field of the last result. */
final class Variables {
    private static final int WIDEST_COLUMN = 1000;

    private final Session session;
    private final Map<String, String> values = new HashMap<>();
    private List<String> arguments = List.of();

    Variables(Session session) {
        this.session = session;
    }

    /** Sets the script's arguments, and returns those that they replace. */
    List<String> swapArguments(List<String> replacement) {
        List<String> previous = arguments;
        arguments = replacement;
        return previous;
    }

    static String checkName(Word word) {
        String name = word.source();
        if (Character.isDigit(name.charAt(0)) || !name.chars().allMatch(c -> Lexer.isNameCharacter((char) c))) {
            throw new CommandException(
                    "a variable's name is a letter, then letters, digits or _, not " + Text.quote(name));
        }
        return name;
    }

    void set(String name, String value) {
        values.put(name, value);
    }

    /** Sets all that {@code ${name.detail}} can ask for, in place of what it could before. */
    void setDetails(String name, Map<String, String> details) {
        values.keySet().removeIf(key -> key.startsWith(name + "."));
        details.forEach((key, value) -> values.put(name + "." + key, Text.printable(value)));
    }

    Set<String> names() {
        Set<String> names = new TreeSet<>(values.keySet());
        names.addAll(session.output().lastResult().keySet());
        return names;
    }

    /** Returns a word as one value. */
    String value(Word word) {
        StringBuilder text = new StringBuilder();
        for (Word.Part part : word.parts()) {
            text.append(value(part));
            checkLength(text.length());
        }
        return text.toString();
    }

    private String value(Word.Part part) {
        return part.isVariable() ? lookUp(part.text()) : part.text();
    }

    static void checkLength(long length) {
        if (length > LineInput.LONGEST_LINE) {
            throw new CommandException("a line is limited to 1 MiB, with its variables filled in");
        }
    }

    /** Returns the arguments that words spell. A variable outside quotes is split at its spaces. */
    List<String> expand(List<Word> words) {
        List<String> expanded = new ArrayList<>();
        long length = 0;
        for (Word word : words) {
            if (word.is("$*") || word.is("\"$*\"")) {
                expanded.addAll(arguments);
                checkLength(length += String.join(" ", arguments).length());
                continue;
            }
            StringBuilder current = new StringBuilder();
            boolean begun = false;
            for (Word.Part part : word.parts()) {
                String value = value(part);
                checkLength(length += value.length());
                boolean splits = part.isVariable() && !part.isQuoted();
                begun |= !splits;
                for (int i = 0; i < value.length(); i++) {
                    if (!splits || value.charAt(i) != ' ') {
                        current.append(value.charAt(i));
                        begun = true;
                    } else if (begun) {
                        expanded.add(current.toString());
                        current.setLength(0);
                        begun = false;
                    }
                }
            }
            if (begun) {
                expanded.add(current.toString());
            }
        }
        return expanded;
    }

    private String lookUp(String reference) {
        int colon = reference.indexOf(':');
        String name = colon < 0 ? reference : reference.substring(0, colon);
        String form = colon < 0 ? "" : reference.substring(colon + 1);
        String value = find(name);
        if (form.startsWith("-")) {
            return value == null || value.isEmpty() ? form.substring(1) : value;
        } else if (value == null) {
            throw new CommandException(
                    index(name) > 0
                            ? "the script needs an argument $" + name
                            : "no variable or field of the last result is named " + Text.quote(name)
                                    + Suggestions.hint(name, names()));
        } else if (colon < 0) {
            return value;
        }
        int width = form.startsWith("<") || form.startsWith(">") ? index(form.substring(1)) : -1;
        if (width < 0 || width > WIDEST_COLUMN) {
            throw new CommandException("expected :<WIDTH, :>WIDTH or :-DEFAULT, not " + Text.quote(":" + form));
        }
        return form.startsWith("<") ? Text.left(value, width) : Text.right(value, width);
    }

    private @Nullable String find(String name) {
        if (name.equals("#")) {
            return Integer.toString(arguments.size());
        } else if (name.equals("*")) {
            return String.join(" ", arguments);
        } else if (index(name) > 0) {
            return index(name) <= arguments.size() ? arguments.get(index(name) - 1) : null;
        } else if (values.containsKey(name)) {
            return values.get(name);
        }
        Object value = session.output().lastResult();
        for (String step : (name.startsWith("last.") ? name.substring("last.".length()) : name).split("\\.", -1)) {
            if (value instanceof Map<?, ?> map) {
                value = map.get(step);
            } else if (value instanceof List<?> list && index(step) > 0 && index(step) <= list.size()) {
                value = list.get(index(step) - 1);
            } else {
                return null;
            }
        }
        return value == null ? null : Values.text(value);
    }

    /** Returns the number that a few digits spell, or -1. */
    private static int index(String text) {
        boolean digits = !text.isEmpty() && text.length() < 8 && text.chars().allMatch(c -> c >= '0' && c <= '9');
        return digits ? Integer.parseInt(text) : -1;
    }
}
