package io.github.plyglass.impl.format;

import io.github.plyglass.chess.FenReading;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one EPD record, once. */
final class EpdParser {
    static final int MAX_LENGTH = 64 << 10;
    static final String TOO_LONG = "an EPD record is limited to 64 KiB";

    private static final int MOST_NOTICES = 20;
    private static final int FEN_FIELDS = 6;
    private static final int FIRST_COUNTER = 4;

    /** Inside a string, this shows that it has run on into the next operation. */
    private static final Pattern NEXT_STRING = Pattern.compile(";\\s*+\\w++\\s++\"");

    private final String text;
    private final String file;
    private final long line;
    private final List<String> notices = new ArrayList<>();

    /** Word processors curl the quotes around a string. */
    private final int lastCurlyQuote;

    private int index;

    /** False once the search for an unescaped string's end has failed, so that a record is read in linear time. */
    private boolean mayBeUnescaped = true;

    private EpdParser(String text, String file, long line, int index) {
        this.text = text;
        this.file = file;
        this.line = line;
        this.index = index;
        this.lastCurlyQuote = text.lastIndexOf('”');
    }

    static EpdRecord parse(String text, String file, long line) {
        EpdParser parser = new EpdParser(text, file, line, 0);
        if (text.length() > MAX_LENGTH) {
            throw parser.fault(0, "", TOO_LONG, null);
        }
        return parser.readOperations(parser.readPosition());
    }

    private EpdRecord readOperations(Position start) {
        Position position = start;
        SortedMap<String, List<String>> operations = new TreeMap<>();
        while (skipSpace()) {
            if (text.charAt(index) == ';') {
                index++;
            } else {
                position = readOperation(position, operations);
            }
        }
        return new EpdRecord(position, operations, notices);
    }

    private Position readPosition() {
        skipSpace();
        int start = index;
        String fen = readFields();
        try {
            FenReading reading = StartTags.read(fen, this::isReadableFrom);
            reading.notices().forEach(notice -> notice(start, notice));
            return reading.position();
        } catch (NotationException e) {
            throw fault(start + e.offset(), fen.strip(), String.valueOf(e.getMessage()), e);
        }
    }

    /** Returns the FEN's fields, up to the first operation. Surplus ones are blanked, so that offsets stay true. */
    private String readFields() {
        StringBuilder fen = new StringBuilder();
        int start = index;
        for (int field = 0; skipSpace() && text.charAt(index) != ';'; ) {
            int at = index;
            String word = readWord();
            boolean number = Texts.isDigit(word.charAt(0));
            boolean opcode =
                    EpdOperations.isStandard(word) && !(field == 3 && word.matches("c[36]") && !isStringNext());
            if (field >= FIRST_COUNTER ? !number && !word.equals("-") : field > 0 && opcode) {
                index = at;
                break;
            } else if (field >= FEN_FIELDS ? word.matches("\\d+|-") : field >= FIRST_COUNTER && !number) {
                notice(at, "passed over the surplus field " + Texts.quote(word));
            } else {
                fen.append(" ".repeat(at - start - fen.length())).append(word);
                field = number && field > 1 ? Math.max(field, FIRST_COUNTER) + 1 : field + 1;
            }
        }
        return Texts.oneLine(fen.toString());
    }

    private boolean isReadableFrom(Position position) {
        try {
            new EpdParser(text, file, line, index).readOperations(position);
            return true;
        } catch (FormatException e) {
            return false;
        }
    }

    private Position readOperation(Position position, SortedMap<String, List<String>> operations) {
        int start = index;
        String opcode = readWord();
        if (operations.containsKey(opcode)) {
            throw fault(start, opcode, "the opcode " + Texts.quote(opcode) + " stands twice", null);
        }
        List<String> operands = readOperands(opcode);
        try {
            return EpdOperations.put(position, operations, opcode, operands);
        } catch (NotationException e) {
            int at = Math.max(start, text.indexOf(e.text(), start + opcode.length()));
            throw fault(at, e.text(), opcode + ": " + e.getMessage(), e);
        } catch (IllegalArgumentException e) {
            throw fault(start, opcode, String.valueOf(e.getMessage()), e);
        }
    }

    /** Reads up to a semicolon or, if that is missing, up to a standard opcode that cannot be one more operand. */
    private List<String> readOperands(String opcode) {
        List<String> operands = new ArrayList<>();
        boolean afterString = false;
        while (skipSpace() && text.charAt(index) != ';') {
            int at = index;
            boolean quoted = isStringNext();
            String operand = quoted ? readString() : readWord();
            if (!quoted && !operands.isEmpty() && EpdOperations.follows(opcode, operand, afterString, isStringNext())) {
                notice(at, "a semicolon is missing before " + Texts.quote(operand));
                index = at;
                break;
            }
            operands.add(operand);
            afterString = quoted;
        }
        return operands;
    }

    private boolean isStringNext() {
        int next = afterSpace(index);
        return text.startsWith("\"", next) || text.startsWith("“", next) && next < lastCurlyQuote;
    }

    /**
     * Many programs escape nothing, so a string may hold quotes or end in a backslash, as a Windows folder does. If
     * reading it with escapes does not end it before a space or semicolon, it runs to the quote that ends the operation.
     */
    private String readString() {
        int open = index;
        if (text.charAt(open) == '“') {
            index = text.indexOf('”', open) + 1;
            return text.substring(open + 1, index - 1);
        }
        int close = open + 1;
        while (close < text.length() && text.charAt(close) != '"') {
            close += text.charAt(close) == '\\' ? 2 : 1;
        }
        boolean closed = close < text.length();
        if (!closed || close + 1 < text.length() && text.charAt(close + 1) != ';' && !isSpace(text.charAt(close + 1))) {
            int last = mayBeUnescaped ? quoteEndingOperation(open + 1) : -1;
            if (last >= 0 && !NEXT_STRING.matcher(text).region(open, last).find()) {
                index = last + 1;
                return text.substring(open + 1, last);
            }
            mayBeUnescaped = false;
            closed &= last < 0
                    || !NEXT_STRING.matcher(text).region(open, close + 1).find();
        }
        if (!closed) {
            throw fault(open, text.substring(open), "the string has no closing quote", null);
        }
        index = close + 1;
        return Texts.unescape(text.substring(open + 1, close));
    }

    private int quoteEndingOperation(int from) {
        for (int quote = text.indexOf('"', from); quote >= 0; quote = text.indexOf('"', quote + 1)) {
            int next = afterSpace(quote + 1);
            if (next == text.length() || text.charAt(next) == ';') {
                return quote;
            }
        }
        return -1;
    }

    private String readWord() {
        int start = index;
        while (index < text.length() && !isSpace(text.charAt(index)) && text.charAt(index) != ';') {
            index++;
        }
        return text.substring(start, index);
    }

    /** Moves past white space, and tells whether anything follows. */
    private boolean skipSpace() {
        index = afterSpace(index);
        return index < text.length();
    }

    private int afterSpace(int from) {
        int at = from;
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    static boolean isSpace(int c) {
        return Character.isWhitespace(c) || c == 0xA0 || c == 0xFEFF || c == 0x1A || c == 0;
    }

    private void notice(int at, String reason) {
        if (notices.size() < MOST_NOTICES) {
            notices.add(Faults.message(file, line, column(at), reason));
        }
    }

    private FormatException fault(int at, String token, String reason, @Nullable Throwable cause) {
        return Faults.at(file, line, column(at), token, reason, cause);
    }

    private int column(int at) {
        int mark = text.startsWith(Encodings.BYTE_ORDER_MARK) ? 1 : 0;
        return Math.max(1, 1 + text.codePointCount(0, Math.min(at, text.length())) - mark);
    }
}
