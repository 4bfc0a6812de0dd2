package io.github.plyglass.shell.script;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Splits one line into commands and words. It never fails, so that the REPL can use it on a line half typed. */
public final class Lexer {
    /** What follows a {@code ;} between folders. No command has a slash, a backslash or a drive's colon. */
    private static final Pattern NEXT_FOLDER = Pattern.compile(";(?!#)([A-Za-z]:|[^\\s;]*[/\\\\])");

    /**
     * A Windows path in double quotes, as it is copied: it begins as one does, and has a backslash that is not doubled.
     */
    private static final Pattern WINDOWS_PATH =
            Pattern.compile("\"(?=[A-Za-z]:\\\\|\\\\\\\\|\\.\\.?\\\\)[^\"]*?(?<!\\\\)\\\\(?![\\\\$])");

    private final String line;
    private final List<List<Word>> commands = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private List<Word.Part> parts = new ArrayList<>();
    private int at;
    private int comment;
    private String problem = "";

    public Lexer(String line) {
        this.line = line;
        this.comment = line.length();
        List<Word> words = new ArrayList<>();
        commands.add(words);
        while (at < line.length()) {
            if (isSpace(line.charAt(at))) {
                at++;
            } else if (line.charAt(at) == ';') {
                at++;
                words = new ArrayList<>();
                commands.add(words);
            } else if (line.charAt(at) == '#' && (words.isEmpty() || !atMateScore())) {
                comment = at;
                break;
            } else {
                words.add(word());
            }
        }
    }

    /** Returns the words of each command. There is always one command, and any may be empty. */
    public List<List<Word>> commands() {
        return commands;
    }

    /** Returns where the comment begins; the line's length if there is none. */
    public int comment() {
        return comment;
    }

    /** Returns what is wrong with the line, or the empty text. */
    String problem() {
        return problem;
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private boolean atMateScore() {
        int digit = line.startsWith("-", at + 1) ? at + 2 : at + 1;
        return digit < line.length() && Character.isDigit(line.charAt(digit));
    }

    private Word word() {
        int start = at;
        parts = new ArrayList<>();
        while (at < line.length() && !isSpace(line.charAt(at)) && (line.charAt(at) != ';' || isAt(NEXT_FOLDER))) {
            char c = line.charAt(at);
            // An apostrophe after a letter, as in O'Kelly, is only an apostrophe.
            if (c == '"' || c == '\'' && (at == start || !Character.isLetterOrDigit(line.charAt(at - 1)))) {
                endText(false);
                quoted(c);
            } else if (c != '$' || !variable(false)) {
                text.append(line.charAt(at++));
            }
        }
        endText(false);
        return new Word(line.substring(start, at), start, parts);
    }

    private void quoted(char quote) {
        boolean escapes = quote == '"' && !isAt(WINDOWS_PATH);
        int opening = at++;
        while (at < line.length() && line.charAt(at) != quote) {
            char c = line.charAt(at);
            if (escapes && c == '\\' && isEscaped(at + 1)) {
                text.append(line.charAt(at + 1));
                at += 2;
            } else if (quote != '"' || c != '$' || !variable(true)) {
                text.append(line.charAt(at++));
            }
        }
        if (at == line.length()) {
            problem = "the quote in column " + (opening + 1) + " is not closed";
        } else {
            at++;
        }
        endText(true);
    }

    /** The line's last quote closes the text even after a backslash, as that of a folder's name. */
    private boolean isEscaped(int index) {
        return index < line.length()
                && (line.charAt(index) == '"'
                        ? line.indexOf('"', index + 1) >= 0
                        : "$\\".indexOf(line.charAt(index)) >= 0);
    }

    private boolean isAt(Pattern pattern) {
        return pattern.matcher(line).region(at, line.length()).lookingAt();
    }

    private boolean variable(boolean quoted) {
        int start = at + 1;
        int end = start;
        boolean braced = line.startsWith("{", start);
        if (braced) {
            end = line.indexOf('}', ++start);
            if (end < 0) {
                problem = "the ${ in column " + (at + 1) + " is not closed";
                end = line.length();
            }
        } else if (line.startsWith("#", start) || line.startsWith("*", start)) {
            end++;
        } else {
            while (end < line.length() && isNameCharacter(line.charAt(end))) {
                end++;
            }
            if (end == start) {
                return false;
            }
        }
        endText(quoted);
        parts.add(new Word.Part(line.substring(start, end), true, quoted));
        at = Math.min(line.length(), braced ? end + 1 : end);
        return true;
    }

    static boolean isNameCharacter(char c) {
        return Character.isLetterOrDigit(c) || c == '_';
    }

    private void endText(boolean quoted) {
        if (quoted || !text.isEmpty()) {
            parts.add(new Word.Part(text.toString(), false, quoted));
            text.setLength(0);
        }
    }
}
