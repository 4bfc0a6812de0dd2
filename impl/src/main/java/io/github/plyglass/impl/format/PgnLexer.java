package io.github.plyglass.impl.format;

import static io.github.plyglass.impl.format.ByteWindow.END;
import static io.github.plyglass.impl.format.ByteWindow.isLineBreak;
import static io.github.plyglass.impl.format.Texts.isDigit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts PGN into tokens. It refuses nothing: what it does not know is a word, for the parser to judge. */
final class PgnLexer {
    enum Token {
        TAG,
        /** Text in square brackets that is no tag pair. */
        BRACKETS,
        COMMENT,
        UNCLOSED_COMMENT,
        OPEN,
        CLOSE,
        MOVE_NUMBER,
        NAG,
        RESULT,
        WORD,
        EOF
    }

    private static final boolean[] MAY_END_COMMENT = ByteWindow.setOf("}{\r\n");
    private static final boolean[] MAY_END_WORD = ByteWindow.setOf(" \t\n\r\f\u000B\u001A\0(){};$[*");
    private static final int LONGEST_RESULT = 20;

    /** Every result has one of these bytes, as has every token but a move, its number and its glyphs. */
    private static final boolean[] NOT_PLAIN = ByteWindow.setOf("(){;[*-/:\r\n");

    static {
        Arrays.fill(NOT_PLAIN, 0x80, 0x100, true);
        Arrays.fill(MAY_END_WORD, 0x80, 0x100, true);
    }

    private final ByteWindow text;
    private int start;
    private int end;
    private int lineBreaks;
    private int notPlain;
    private boolean passedEscapedLine;

    PgnLexer(ByteWindow text) {
        this.text = text;
    }

    /** Makes the next token the first at or after an index. */
    void moveTo(int index) {
        end = index;
        notPlain = 0;
    }

    /** Moves past the moves, numbers, glyphs and whole comments on this line, and says whether there were any. */
    boolean skipPlainWords() {
        if (end < notPlain) {
            return false;
        }
        int before = end;
        notPlain = text.find(end, NOT_PLAIN);
        while (text.at(notPlain) == '{') {
            int close = text.find(notPlain + 1, MAY_END_COMMENT);
            if (text.at(close) != '}') {
                break;
            }
            end = close + 1;
            notPlain = text.find(end, NOT_PLAIN);
        }
        int boundary = lastWordEnd(notPlain);
        // A result with spaces, such as 1 - 0, begins a word before its dash.
        end = isLineBreak(text.at(notPlain)) ? boundary : lastWordEnd(boundary - 1);
        return end > before;
    }

    private int lastWordEnd(int from) {
        int boundary = Math.max(end, from);
        while (boundary > end && !(isWordGap(text.at(boundary)) && !isWordGap(text.at(boundary - 1)))) {
            boundary--;
        }
        return boundary;
    }

    private static boolean isWordGap(int c) {
        return c == ' ' || c >= '\t' && c <= '\r';
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    /** Returns the number of line breaks between the last token and this one, without those of escaped lines. */
    int lineBreaks() {
        return lineBreaks;
    }

    boolean passedEscapedLine() {
        return passedEscapedLine;
    }

    /** Returns a second lexer, whose next token is the one after this. */
    PgnLexer ahead() {
        PgnLexer ahead = new PgnLexer(text);
        ahead.moveTo(end);
        return ahead;
    }

    String text() {
        return text.decode(start, end);
    }

    /** Returns a comment without its delimiters. */
    String commentText() {
        return text.decode(start + 1, text.at(start) == '{' ? end - 1 : end);
    }

    Token next() {
        int c = skipGap();
        end = start + 1;
        switch (c) {
            case END -> {
                end = start;
                return Token.EOF;
            }
            case '(' -> {
                return Token.OPEN;
            }
            case ')' -> {
                return Token.CLOSE;
            }
            case '*' -> {
                return Token.RESULT;
            }
            case '{' -> {
                return comment();
            }
            case ';' -> {
                end = text.lineEnd(start);
                return Token.COMMENT;
            }
            case '[' -> {
                end = TagSyntax.end(text, start);
                return TagSyntax.beginsAt(text, start) ? Token.TAG : Token.BRACKETS;
            }
            case '$' -> {
                end = wordEnd(start + 1);
                return Token.NAG;
            }
            default -> {
                return Texts.isLetter(c) ? word() : numberOrWord(c);
            }
        }
    }

    /** Moves the start past white space and escaped lines, and returns the byte there. */
    private int skipGap() {
        lineBreaks = 0;
        start = text.at(end) == ' ' ? end + 1 : end;
        int c = text.at(start);
        return c > '%' && c < 0x80 ? c : skipLongGap();
    }

    private int skipLongGap() {
        for (int i = end; ; ) {
            int c = text.at(i);
            int width;
            if (c == ' ') {
                width = 1;
            } else if (c > '%' && c < 0x80) {
                width = 0;
            } else {
                boolean escaped = c == '%' && text.startsLine(i);
                passedEscapedLine |= escaped;
                lineBreaks -= escaped ? 1 : 0;
                width = escaped ? text.lineEnd(i) - i : spaceWidth(i);
                lineBreaks += c == '\n' || c == '\r' && text.at(i + 1) != '\n' ? 1 : 0;
            }
            if (width == 0) {
                start = i;
                return c;
            }
            i += width;
        }
    }

    /** Returns the bytes that white space at an index takes; 0 if there is none. Pasted text has many kinds. */
    int spaceWidth(int index) {
        int c = text.at(index);
        if (c == ' ' || c >= '\t' && c <= '\r' || c == 0x1A || c == 0xA0) {
            return 1;
        } else if (c == 0xC2) {
            return text.at(index + 1) == 0xA0 ? 2 : 0;
        }
        int wide = c >= 0xE0 ? threeBytes(index) : 0;
        boolean space = wide >= 0xE28080 && wide <= 0xE2808B || wide == 0xE280AF || wide == 0xE38080;
        return space || wide == 0xEFBBBF ? 3 : 0;
    }

    private int threeBytes(int index) {
        return text.at(index) << 16 | text.at(index + 1) << 8 | text.at(index + 2);
    }

    /**
     * A comment whose brace is missing would swallow the games after it, up to the end of their first comment. So one
     * that runs over a tag at the start of a line, and then into another comment or the end, stops before that tag.
     */
    private Token comment() {
        int firstTag = 0;
        for (int i = start + 1; ; i++) {
            i = text.find(i, MAY_END_COMMENT);
            int c = text.at(i);
            if (c == '}') {
                end = i + 1;
                return Token.COMMENT;
            } else if (isLineBreak(c) && firstTag == 0 && text.at(i + 1) == '[' && TagSyntax.beginsAt(text, i + 1)) {
                firstTag = i + 1;
            } else if (c == END || firstTag > 0 && (c == '{' || i > PgnSplitter.MAX_GAME_BYTES)) {
                end = firstTag > 0 ? firstTag : i;
                return Token.UNCLOSED_COMMENT;
            }
        }
    }

    private Token word() {
        end = wordEnd(start + 1);
        return Token.WORD;
    }

    private Token numberOrWord(int first) {
        int digitsEnd = start;
        while (isDigit(text.at(digitsEnd))) {
            digitsEnd++;
        }
        int dotsEnd = digitsEnd;
        for (int width = dotWidth(dotsEnd); width > 0; width = dotWidth(dotsEnd)) {
            dotsEnd += width;
        }
        if (dotsEnd > digitsEnd && !text.startsWith(start, "0.5")) {
            end = dotsEnd;
            return Token.MOVE_NUMBER;
        }
        end = wordEnd(first < 0x80 ? start + 1 : start);
        if (digitsEnd <= start + 1 && takeResult()) {
            return Token.RESULT;
        }
        return first != '0' && end == digitsEnd ? Token.MOVE_NUMBER : Token.WORD;
    }

    /** Tells whether this word begins a result, which has up to three words on one line, and extends it to the end. */
    private boolean takeResult() {
        boolean found = false;
        for (int words = 0, last = end; words < 3 && last < start + LONGEST_RESULT; words++) {
            if (PgnSymbols.result(text.decode(start, last)) != null) {
                found = true;
                end = last;
            }
            while (spaceWidth(last) > 0 && !isLineBreak(text.at(last))) {
                last += spaceWidth(last);
            }
            last = wordEnd(last);
        }
        return found;
    }

    /** Returns the bytes of a full stop or an ellipsis at an index; 0 if there is none. */
    private int dotWidth(int index) {
        int c = text.at(index);
        if (c == '.' || c == 0x85) {
            return 1;
        }
        return c == 0xE2 && threeBytes(index) == 0xE280A6 ? 3 : 0;
    }

    private int wordEnd(int from) {
        for (int i = from; ; ) {
            i = text.find(i, MAY_END_WORD);
            int c = text.at(i);
            if (c < 0x80 || spaceWidth(i) > 0) {
                return i;
            }
            i++;
            while (c >= 0xC2 && (text.at(i) & 0xC0) == 0x80) {
                i++;
            }
        }
    }

    /** Returns where a result ends that begins with this token and may have spaces: at a comment or the line's end. */
    int resultEnd() {
        int i = start;
        for (int c = text.at(i);
                c != END && c != '{' && !isLineBreak(c) && i < start + LONGEST_RESULT;
                c = text.at(i)) {
            i++;
        }
        return i;
    }

    /** Extends a result over a word that makes it a forfeit, as in {@code 1-0 ff}, and returns it; null if none does. */
    @Nullable
    String takeForfeit() {
        int after = resultEnd();
        ResultTag result = after > end ? ResultTag.parse(text.decode(start, after)) : null;
        if (result == null || !result.forfeit()) {
            return null;
        }
        end = after;
        return result.text();
    }

    /** Tells whether the current move number is that of White's first move. */
    boolean isFirstMoveNumber() {
        if (end != start + 2 || !text.startsWith(start, "1.")) {
            return false;
        }
        int i = end;
        while (text.at(i) == ' ' || isLineBreak(text.at(i))) {
            i++;
        }
        return dotWidth(i) == 0;
    }
}
