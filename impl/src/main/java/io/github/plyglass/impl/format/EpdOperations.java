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

/** What the standard opcodes of EPD take. */
final class EpdOperations {
    private static final Set<String> MOVES = Set.of("am", "bm", "pm", "sm", "pv");
    private static final Set<String> NUMBERS = Set.of("dm", "hmvc", "fmvn");
    private static final Set<String> STRINGS = Set.of("id", "eco", "nic");

    private EpdOperations() {}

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
            return position.toBuilder().fullmoveNumber((int) number).build();
        }
        operations.put(
                opcode,
                MOVES.contains(opcode)
                        ? standardSan(position, opcode, operands)
                        : operands.stream().map(Texts::oneLine).collect(Backports.toList()));
        return position;
    }

    /** Suites also put commas between moves, and quotes around them. */
    private static List<String> standardSan(Position position, String opcode, List<String> operands) {
        List<String> sans = new ArrayList<>();
        Position at = position;
        for (StringTokenizer words = new StringTokenizer(String.join(" ", operands), " ,"); words.hasMoreTokens(); ) {
            Move move = at.parseMove(words.nextToken());
            sans.add(at.san(move));
            at = isLine(opcode) ? at.play(move) : at;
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
        boolean string = STRINGS.contains(opcode)
                || opcode.length() == 2 && "cv".indexOf(opcode.charAt(0)) >= 0 && Texts.isDigit(opcode.charAt(1));
        boolean bare = !operand.isEmpty() && operand.chars().allMatch(c -> c > ' ' && c < 0x7F && c != '"' && c != ';');
        return bare && !string ? operand : Texts.inDoubleQuotes(operand);
    }
}
