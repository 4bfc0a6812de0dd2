package io.github.plyglass.site;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A console block: commands after the shell's prompt, each followed by its output. A line of three dots is any lines,
 * and three dots inside a line are any text. A score, a ratio or a large count is any number, since those change with
 * every network.
 */
record Transcript(String shown) {
    private static final String PROMPT = "plyglass> ";
    private static final String MARKER = "(the next command)";
    private static final String FIGURE = "[-+]?\\d+(?:[.,]\\d+)+";

    private List<String> commands() {
        return shown.lines().filter(line -> line.startsWith(PROMPT)).toList();
    }

    /** Returns a script that runs the commands, and prints a marker before each. */
    String script() {
        return commands().stream()
                .map(line -> "echo \"" + MARKER + "\"\n" + line.substring(PROMPT.length()) + "\n")
                .collect(Collectors.joining());
    }

    /** Returns the block as it would be with all that the script printed. */
    String real(String printed) {
        String real = printed;
        for (String command : commands()) {
            int at = real.indexOf(MARKER);
            real = real.substring(0, at) + command + real.substring(at + MARKER.length());
        }
        return real.lines().map(line -> line.stripTrailing() + "\n").collect(Collectors.joining());
    }

    boolean agreesWith(String real) {
        String anyOutput = "(?:(?!" + PROMPT + ").*\n)*";
        return real.matches(shown.lines()
                .map(line -> line.equals("...") ? anyOutput : patternOf(line.stripTrailing()) + "\n")
                .collect(Collectors.joining()));
    }

    private static String patternOf(String line) {
        return Pattern.quote(line)
                .replaceAll(FIGURE, Matcher.quoteReplacement("\\E" + FIGURE + "\\Q"))
                .replace(" ...", " \\E.*\\Q");
    }
}
