package io.github.plyglass.impl.format;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The comments at one place. All but the first share one buffer, so a million cost no more than their text. */
final class CommentList implements Iterable<String> {
    private static final String TERMINATOR = "\0";

    private final String first;
    private @Nullable StringBuilder rest;

    private CommentList(String first) {
        this.first = first;
    }

    /** Returns the list, made if need be, with a comment that {@link #clean} has returned. */
    static @Nullable CommentList add(@Nullable CommentList list, String comment) {
        if (comment.isEmpty()) {
            return list;
        } else if (list == null) {
            return new CommentList(comment);
        }
        list.rest = (list.rest == null ? new StringBuilder() : list.rest)
                .append(comment)
                .append(TERMINATOR);
        return list;
    }

    /**
     * Returns a comment in the form that survives being written and read. A line that is indented continues the one
     * before it, which is how {@link LineFiller} breaks a long comment without changing it.
     */
    static String clean(String comment) {
        int plain = 0;
        while (plain < comment.length() && !Character.isISOControl(comment.charAt(plain))) {
            plain++;
        }
        if (plain == comment.length()) {
            return comment.strip();
        }
        // A comment with a brace is either written on one line, or could look unclosed if a tag began a line of it.
        boolean oneLine = comment.indexOf('{') >= 0 || comment.indexOf('}') >= 0;
        char[] text = comment.toCharArray();
        int length = 0;
        boolean afterBreak = false;
        for (int i = 0; i < text.length; i++) {
            boolean isBreak = ByteWindow.isLineBreak(text[i]);
            if (isBreak) {
                i += comment.startsWith("\r\r\n", i) ? 2 : comment.startsWith("\r\n", i) ? 1 : 0;
                if (afterBreak || i + 1 == text.length || !isSpace(text[i + 1])) {
                    text[length++] = oneLine ? ' ' : '\n';
                }
            } else {
                text[length++] = isSpace(text[i]) ? ' ' : text[i];
            }
            afterBreak = isBreak;
        }
        return TextCommands.unwrap(new String(text, 0, length).strip());
    }

    private static boolean isSpace(char c) {
        return c == ' ' || !ByteWindow.isLineBreak(c) && Character.isISOControl(c);
    }

    List<String> toList() {
        List<String> comments = new ArrayList<>();
        forEach(comments::add);
        return List.copyOf(comments);
    }

    @Override
    public Iterator<String> iterator() {
        return new Iterator<>() {
            private int start = -1;

            @Override
            public boolean hasNext() {
                return start < (rest == null ? 0 : rest.length());
            }

            @Override
            public String next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                } else if (start < 0 || rest == null) {
                    start = 0;
                    return first;
                }
                String comment = rest.substring(start, rest.indexOf(TERMINATOR, start));
                start += comment.length() + 1;
                return comment;
            }
        };
    }
}
