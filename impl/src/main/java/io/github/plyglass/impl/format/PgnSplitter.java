package io.github.plyglass.impl.format;

import static io.github.plyglass.impl.format.ByteWindow.END;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.impl.format.PgnLexer.Token;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds where games begin and end. It knows no chess, so a bad move cannot shift a boundary. */
final class PgnSplitter extends EntryReader {
    static final int MAX_GAME_BYTES = 8 << 20;

    /** Room to see the token after the longest game. */
    private static final int LOOKAHEAD = 1 << 16;

    private final TextSource source;
    private final String name;
    private final ByteWindow text;
    private final PgnLexer lexer;
    private OutsideText outside = new OutsideText();
    private long games;
    private long firstProseLine;
    private boolean insideLongGame;
    private boolean pastLongGamesTags;
    private boolean finished;
    private boolean closed;

    PgnSplitter(TextSource source, String name) {
        this(source, name, GamePlace.FIRST);
    }

    /** Reads a source that has been moved on to a game. */
    PgnSplitter(TextSource source, String name, GamePlace first) {
        this.games = first.number() - 1;
        this.source = source;
        this.name = name;
        this.text = new ByteWindow(source, MAX_GAME_BYTES + LOOKAHEAD, first);
        this.lexer = new PgnLexer(text);
    }

    static PgnGame onlyGame(String text) {
        PgnSplitter splitter = new PgnSplitter(new TextSource(new StringReader(text)), "");
        PgnEntry first = splitter.read();
        if (first == null) {
            throw new FormatException("the text holds no PGN game");
        }
        PgnGame game = first.game();
        PgnEntry second = splitter.read();
        if (second != null) {
            throw new FormatException("the text goes on after its first game, on line " + second.line()
                    + "; read several games with a PgnReader");
        }
        return game;
    }

    @Override
    public Optional<PgnEntry> next() throws IOException {
        try {
            return Optional.ofNullable(read());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private @Nullable PgnEntry read() {
        if (closed) {
            throw new UncheckedIOException(new IOException("the reader is closed"));
        } else if (finished) {
            return null;
        }
        text.topUp();
        while (true) {
            try {
                return scan();
            } catch (ByteWindow.Starved e) {
                if (!text.fill()) {
                    return tooLong();
                }
            }
        }
    }

    /** Finds the next game. It consumes only what it is done with, so it can be begun again at any point. */
    private @Nullable PgnEntry scan() {
        if (insideLongGame) {
            skipLongGame();
        }
        if (!skipToGame()) {
            return atEnd();
        }
        int length = gameLength();
        if (length > MAX_GAME_BYTES) {
            return tooLong();
        } else if (source.damage() != null && text.at(length) == END) {
            return atEnd();
        }
        GameText entry = GameText.of(name, ++games, text.offset(), text.line(), text.column(), text.copy(length));
        text.consume(length);
        if (outside.isEmpty() && isFollowedByTag()) {
            return entry;
        }
        OutsideText before = outside;
        outside = new OutsideText();
        return new GameText(entry, before, isLastGame() ? outside : new OutsideText());
    }

    private boolean isFollowedByTag() {
        try {
            skipSpace();
            return text.at(0) == '[';
        } catch (ByteWindow.Starved e) {
            return false;
        }
    }

    /** Reads on to the next game. It does not wait for a live source that has paused after a game. */
    private boolean isLastGame() {
        while (true) {
            try {
                return !skipToGame();
            } catch (ByteWindow.Starved e) {
                if (text.isEmpty() && outside.isEmpty() && !source.isReady() || !text.fill()) {
                    return false;
                }
            }
        }
    }

    private PgnEntry tooLong() {
        PgnEntry entry = refused(text.line(), text.column(), "a PGN game is limited to 8 MiB");
        insideLongGame = true;
        pastLongGamesTags = text.at(0) != '[';
        text.consumeLine();
        return entry;
    }

    private PgnEntry refused(long line, long column, String reason) {
        return GameText.refused(name, ++games, text.offset(), line, column, reason);
    }

    private @Nullable PgnEntry atEnd() {
        finished = true;
        String damage = source.damage();
        if (damage != null) {
            return refused(text.line(), text.column(), damage);
        } else if (games == 0 && firstProseLine > 0) {
            return refused(firstProseLine, 1, "this is not PGN: it has no tags and no moves");
        }
        return null;
    }

    /** Moves to the next Event tag, or the next tag after a line of something else, holding nothing in memory. */
    private void skipLongGame() {
        for (skipSpace(); text.at(0) != END; skipSpace()) {
            boolean tag = text.at(0) == '[' && TagSyntax.beginsAt(text, 0);
            if (tag && (pastLongGamesTags || TagSyntax.knownIndex(text, 0) == 0)) {
                break;
            }
            pastLongGamesTags = !tag;
            text.consumeLine();
        }
        insideLongGame = false;
    }

    /** Between games, the zero bytes with which some programs pad a file count as space. */
    private void skipSpace() {
        for (int width = lexer.spaceWidth(0); width > 0 || text.at(0) == 0; width = lexer.spaceWidth(0)) {
            text.consume(Math.max(1, width));
        }
    }

    /** Sets aside what belongs to no game, and tells whether a game follows. */
    private boolean skipToGame() {
        for (skipSpace(); text.at(0) != END; skipSpace()) {
            if (text.at(0) == ';' || text.at(0) == '%' && text.startsLine(0)) {
                keep(text.lineEnd(0));
                continue;
            }
            lexer.moveTo(0);
            Token token = lexer.next();
            while (token == Token.COMMENT) {
                token = lexer.next();
            }
            int start = lexer.start();
            if (token == Token.TAG || token == Token.EOF) {
                keep(start);
                return token == Token.TAG;
            }
            int prose = games > 0 || token == Token.UNCLOSED_COMMENT ? 0 : Preamble.length(text, start);
            if (prose == 0) {
                return true;
            }
            firstProseLine = firstProseLine == 0 ? text.line() : firstProseLine;
            keep(start);
            outside.addEscaped(text.decode(0, prose));
            text.consume(prose);
        }
        return false;
    }

    private void keep(int length) {
        if (length > 0) {
            outside.add(text.decode(0, length));
            text.consume(length);
        }
    }

    /** A game ends with its result or, if that is missing, where the next one plainly begins. */
    private int gameLength() {
        int length = 0;
        int depth = 0;
        int words = 0;
        int knownTags = 0;
        boolean inMovetext = false;
        Token previous = Token.EOF;
        lexer.moveTo(0);
        while (true) {
            Token token = lexer.next();
            switch (token) {
                case WORD -> words++;
                case OPEN -> depth++;
                case CLOSE -> depth = Math.max(0, depth - 1);
                case MOVE_NUMBER -> {
                    boolean mayBeOver = depth == 0 ? words + lexer.lineBreaks() > 2 : previous == Token.RESULT;
                    if (mayBeOver && words > 0 && lexer.lineBreaks() > 0 && lexer.isFirstMoveNumber()) {
                        return length;
                    }
                }
                case TAG -> {
                    int known = TagSyntax.knownIndex(text, lexer.start());
                    int bit = known < 0 ? 0 : 1 << known;
                    if (inMovetext || (knownTags & bit) != 0 && (known == 0 || lexer.lineBreaks() > 1)) {
                        return length;
                    }
                    knownTags |= bit;
                }
                case RESULT -> {
                    if (depth == 0) {
                        lexer.takeForfeit();
                        return afterCommentsOnTheSameLine();
                    }
                }
                case UNCLOSED_COMMENT -> {
                    return lexer.end();
                }
                case EOF -> {
                    return source.damage() == null ? length : lexer.end();
                }
                default -> {}
            }
            inMovetext |= token != Token.TAG && token != Token.BRACKETS && token != Token.COMMENT;
            // Words are counted only to know that the game is under way; after that, a run of them is as good as one.
            previous = words > 2 && lexer.skipPlainWords() ? Token.WORD : token;
            length = lexer.end();
        }
    }

    /** Takes in what follows a result such as {@code 1-0 {White resigns}}. */
    private int afterCommentsOnTheSameLine() {
        while (true) {
            int length = lexer.end();
            int next = length;
            while (text.at(next) == ' ' || text.at(next) == '\t') {
                next++;
            }
            if (text.at(next) != '{' && text.at(next) != ';') {
                return length;
            }
            lexer.next();
        }
    }

    @Override
    public void close() throws IOException {
        closed = true;
        source.close();
    }
}
