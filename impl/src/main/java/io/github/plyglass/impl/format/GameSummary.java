package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnDate;
import io.github.plyglass.format.PgnEntry;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The common tags of one game after another, with no map and no string that is not asked for. Tags in the usual form are
 * found here; a game with any other is left to {@link PgnParser}.
 */
public final class GameSummary {
    private static final int TAGS = CommonTag.values().length;
    private static final int MAX_RATING = 9_999;
    private static final boolean[] ENDS_VALUE = ByteWindow.setOf("\"\\\u007F");

    static {
        Arrays.fill(ENDS_VALUE, 0, ' ', true);
    }

    private final int[] starts = new int[TAGS];
    private final int[] ends = new int[TAGS];
    private final @Nullable String[] values = new String[TAGS];
    private final PaddedText text = new PaddedText();
    private int movetextStart;
    private int plainTags;

    /**
     * Reads a game's tags.
     *
     * @throws FormatException if one is malformed
     */
    public void read(PgnEntry entry) {
        text.set(((GameText) entry).bytes());
        Arrays.fill(starts, 0);
        Arrays.fill(values, null);
        movetextStart = findPlainTags(text.bytes());
        if (movetextStart < 0) {
            Arrays.fill(starts, 0);
            entry.tags().forEach((name, value) -> {
                CommonTag tag = CommonTag.named(name);
                if (tag != null) {
                    values[tag.ordinal()] = value;
                }
            });
        }
    }

    /** Returns where the moves begin; -1 if there is no tag, or one that is unusual or repeated. */
    private int findPlainTags(byte[] bytes) {
        int at = 0;
        for (plainTags = 0; bytes[at] == '['; plainTags++) {
            int name = ++at;
            while (Texts.isLetter(bytes[at]) || Texts.isDigit(bytes[at])) {
                at++;
            }
            if (at == name || bytes[at] != ' ' || bytes[at + 1] != '"') {
                return -1;
            }
            CommonTag tag = CommonTag.named(bytes, name, at);
            int start = at + 2;
            at = start;
            while (!ENDS_VALUE[bytes[at] & 0xFF]) {
                at++;
            }
            if (bytes[at] != '"' || bytes[at + 1] != ']' || tag != null && starts[tag.ordinal()] > 0) {
                return -1;
            } else if (tag != null) {
                starts[tag.ordinal()] = start;
                ends[tag.ordinal()] = at;
            }
            at += 2;
            while (PaddedText.isSpace(bytes[at])) {
                at++;
            }
        }
        return at > 0 && beginsMoves(bytes, at) ? at : -1;
    }

    /** More tags may follow a comment. */
    private boolean beginsMoves(byte[] bytes, int from) {
        int at = from;
        while (at < text.length() && (bytes[at] == '{' || PaddedText.isSpace(bytes[at]))) {
            at = bytes[at] == '{' ? text.afterComment(at) : at + 1;
        }
        return at <= text.length() && (Texts.isDigit(bytes[at]) || Texts.isLetter(bytes[at]) || bytes[at] == '*');
    }

    PaddedText text() {
        return text;
    }

    /** Returns where the moves begin; -1 if the tags were unusual. */
    int movetextStart() {
        return movetextStart;
    }

    /** Returns the number of tags, if they were usual. */
    int plainTags() {
        return plainTags;
    }

    boolean hasUsualStart() {
        String variant = tag(CommonTag.VARIANT);
        return tag(CommonTag.FEN).isEmpty() && (variant.isEmpty() || variant.equals("Standard"));
    }

    /** Returns a tag's value; empty if the game has none. */
    public String tag(CommonTag tag) {
        int index = tag.ordinal();
        String value = values[index];
        if (value == null) {
            value = starts[index] == 0 ? "" : Texts.oneLine(Encodings.decode(text.bytes(), starts[index], ends[index]));
            values[index] = value;
        }
        return value;
    }

    /** Returns a player's rating, which may be marked as provisional; 0 if there is none. */
    public int rating(Color color) {
        String value = tag(color == Color.WHITE ? CommonTag.WHITE_ELO : CommonTag.BLACK_ELO)
                .trim();
        int rating = 0;
        for (int i = 0; i < value.length() && Texts.isDigit(value.charAt(i)) && rating <= MAX_RATING; i++) {
            rating = rating * 10 + value.charAt(i) - '0';
        }
        return rating > MAX_RATING ? 0 : rating;
    }

    public Optional<PgnDate> date() {
        Optional<PgnDate> date = PgnDate.read(tag(CommonTag.DATE));
        return date.isPresent() ? date : PgnDate.read(tag(CommonTag.UTC_DATE));
    }

    /** Returns how much the game says beside its main line: the letters of its comments, its glyphs and its variations. */
    public int annotationLength() {
        byte[] bytes = text.bytes();
        int length = 0;
        int depth = 0;
        boolean inComment = false;
        boolean inBrackets = false;
        for (int at = 0; at < text.length(); at++) {
            int c = bytes[at];
            if (c == '[' || c == ']') {
                // A clock or an evaluation counts as one letter, so that a person's notes outweigh them.
                length += c == '[' && inComment ? 1 : 0;
                inBrackets = c == '[';
            } else if (c == '{' || c == '}') {
                inComment = c == '{';
                inBrackets = false;
            } else if (!inBrackets) {
                depth += inComment ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
                boolean glyph = c == '$' || c == '!' || c == '?';
                length += glyph || (inComment || depth > 0) && (c < 0 || Texts.isLetter(c)) ? 1 : 0;
            }
        }
        return length;
    }
}
