package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.impl.platform.Backports;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** What the standard opcodes of EPD take. */
final class EpdOperations {
    private static final Set<String> MOVES = Set.of("am", "bm", "pm", "sm", "pv");
    private static final Set<String> NUMBERS = Set.of("dm", "hmvc", "fmvn");
    private static final Set<String> STRINGS = Set.of("id", "eco", "nic");
    private static final Set<String> MEASURES = Set.of("acd", "acn", "acs", "ce", "rc");
    private static final Pattern MATE = Pattern.compile("#[-+]?[0-9]{1,9}");
    private static final Pattern MOVE_NUMBER = Pattern.compile("^[0-9]+\\.+");

    /** Signs that suites set off from their move by a space. */
    private static final Pattern SIGNS = Pattern.compile("[+#!?]*|e\\.?p\\.?[+#!?]*");

    private EpdOperations() {}

    static boolean isStandard(String opcode) {
        return MOVES.contains(opcode) || takesNumber(opcode) || takesString(opcode);
    }

    private static boolean takesNumber(String opcode) {
        return NUMBERS.contains(opcode) || MEASURES.contains(opcode);
    }

    private static boolean takesString(String opcode) {
        return STRINGS.contains(opcode)
                || opcode.length() == 2 && "cv".indexOf(opcode.charAt(0)) >= 0 && Texts.isDigit(opcode.charAt(1));
    }

    /** Tells whether a bare word after some operands of an operation must be the next opcode. */
    static boolean follows(String opcode, String word, boolean afterString, boolean beforeString) {
        if (!isStandard(word)) {
            return false;
        } else if (MOVES.contains(opcode)) {
            return beforeString || !word.matches("c[1-8]");
        }
        return takesNumber(opcode) || STRINGS.contains(opcode) || takesString(opcode) && (afterString || beforeString);
    }

    /** Tells whether an operand of {@code bm} is a mate such as {@code #3}, and not a move. */
    static boolean isMate(String opcode, String operand) {
        return opcode.equals("bm") && MATE.matcher(operand).matches();
    }

    static boolean isLine(String opcode) {
        return opcode.equals("pv");
    }

    /** Checks an operation and adds it to the map or, if it is a counter, to the position that is returned. */
    static Position put(Position position, Map<String, List<String>> operations, String opcode, List<String> operands) {
        if (opcode.isEmpty()
                || !Texts.isLetter(opcode.charAt(0))
                || !opcode.chars().allMatch(c -> Texts.isLetter(c) || Texts.isDigit(c) || c == '_')) {
            throw new FormatException(Texts.quote(opcode) + " is not an EPD opcode");
        }
        long number = NUMBERS.contains(opcode) ? number(opcode, operands) : 0;
        if (number != (int) number) {
            throw new FormatException(opcode + " " + number + " is out of range");
        } else if (opcode.equals("hmvc")) {
            return position.toBuilder().halfmoveClock((int) number).build();
        } else if (opcode.equals("fmvn")) {
            return position.toBuilder()
                    .fullmoveNumber(number == 0 ? 1 : (int) number)
                    .build();
        }
        operations.put(
                opcode,
                MOVES.contains(opcode)
                        ? standardSan(position, opcode, operands)
                        : operands.stream().map(Texts::oneLine).collect(Backports.toList()));
        return position;
    }

    /** Suites also put commas between moves, quotes around them and move numbers before them. */
    private static List<String> standardSan(Position position, String opcode, List<String> operands) {
        List<String> sans = new ArrayList<>();
        Position at = position;
        for (StringTokenizer words = new StringTokenizer(String.join(" ", operands), " ,"); words.hasMoreTokens(); ) {
            String word = MOVE_NUMBER.matcher(words.nextToken()).replaceFirst("");
            if (isMate(opcode, word)) {
                sans.add("#" + Integer.parseInt(word.substring(1)));
            } else if (!word.isEmpty()
                    && (sans.isEmpty() || !SIGNS.matcher(word).matches())) {
                Move move = at.parseMove(word);
                sans.add(at.san(move));
                at = isLine(opcode) ? at.play(move) : at;
            }
        }
        return List.copyOf(sans);
    }

    static long number(String opcode, List<String> operands) {
        String text = String.join(" ", operands);
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            FormatException fault = new FormatException(opcode + " takes one whole number, not " + Texts.quote(text));
            fault.initCause(e);
            throw fault;
        }
    }

    static String write(String opcode, String operand) {
        boolean string = takesString(opcode) || takesNumber(opcode) && isStandard(operand);
        boolean bare = !operand.isEmpty() && operand.chars().allMatch(c -> c > ' ' && c < 0x7F && c != '"' && c != ';');
        return bare && !string ? operand : Texts.inDoubleQuotes(operand);
    }
}
