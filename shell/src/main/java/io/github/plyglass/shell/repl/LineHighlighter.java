package io.github.plyglass.shell.repl;

import io.github.plyglass.chess.NotationException;
import io.github.plyglass.shell.command.Command;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.script.Lexer;
import io.github.plyglass.shell.script.Word;
import java.util.List;
import org.jline.reader.Highlighter;
import org.jline.reader.LineReader;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours a line as it is typed: commands, legal moves, variables, quotes, comments and words that mean nothing. */
final class LineHighlighter implements Highlighter {
    private static final List<String> CLOSERS = List.of("else", "end", "exit");
    private static final int LONGEST_LINE = 10_000;

    private final Session session;

    LineHighlighter(Session session) {
        this.session = session;
    }

    @Override
    public AttributedString highlight(LineReader reader, String buffer) {
        AttributedStringBuilder text = new AttributedStringBuilder();
        String separator = "";
        for (String line : buffer.split("\n", -1)) {
            text.append(separator);
            separator = "\n";
            // Tabs and control characters become one column each, which keeps the cursor in step.
            highlight(Text.printable(line), text);
        }
        return text.toAttributedString();
    }

    private void highlight(String line, AttributedStringBuilder text) {
        if (line.length() > LONGEST_LINE) {
            text.append(line);
            return;
        }
        Lexer lexer = new Lexer(line);
        int done = 0;
        for (List<Word> words : lexer.commands()) {
            int nameLength = session.commands()
                    .find(words.stream().map(Word::source).toList())
                    .map(Command::nameLength)
                    .orElse(0);
            for (int i = 0; i < words.size(); i++) {
                Word word = words.get(i);
                text.append(line.substring(done, word.start()));
                text.append(word.source(), style(word, i, nameLength, word.end() == line.length()));
                done = word.end();
            }
        }
        text.append(line.substring(done, lexer.comment()));
        text.append(line.substring(lexer.comment()), AttributedStyle.DEFAULT.faint());
    }

    private AttributedStyle style(Word word, int index, int nameLength, boolean unfinished) {
        AttributedStyle plain = AttributedStyle.DEFAULT;
        if (index < nameLength || index == 0 && CLOSERS.contains(word.source())) {
            return plain.foreground(AttributedStyle.CYAN).bold();
        } else if (word.parts().stream().anyMatch(Word.Part::isVariable)) {
            return plain.foreground(AttributedStyle.MAGENTA);
        } else if (word.parts().stream().anyMatch(Word.Part::isQuoted)) {
            return plain.foreground(AttributedStyle.YELLOW);
        } else if (index <= Math.max(0, nameLength) && isLegalMove(word.source())) {
            return plain.foreground(AttributedStyle.GREEN);
        }
        return index == 0 && !unfinished ? plain.foreground(AttributedStyle.RED) : plain;
    }

    private boolean isLegalMove(String word) {
        try {
            session.position().parseTypedMove(word);
            return true;
        } catch (NotationException e) {
            return false;
        }
    }
}
