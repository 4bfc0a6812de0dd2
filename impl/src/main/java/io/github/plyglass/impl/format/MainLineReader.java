package io.github.plyglass.impl.format;

import static io.github.plyglass.impl.format.PaddedText.GIVE_UP;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.PlainSan;
import io.github.plyglass.impl.chess.Replay;
import org.jspecify.annotations.Nullable;

/**
 * Reads the main line of one game after another, as {@link PgnEntry#moves()} does, but builds no tree. It knows only
 * movetext as programs write it. On meeting anything else it leaves the game to {@link PgnParser}, which alone decides
 * what is tolerated and what is a fault.
 */
public final class MainLineReader {
    private static final Position START = Position.start();

    private final Replay line = new Replay();
    private Position start = START;
    private String result = "*";

    /**
     * Reads the game whose tags a summary has just read.
     *
     * @throws FormatException if anything outside the variations is wrong
     */
    public void read(PgnEntry entry, GameSummary tags) {
        start = tags.hasUsualStart() ? START : entry.initialPosition();
        line.start(ImmutablePosition.stateOf(start));
        String plain = tags.movetextStart() < 0 ? null : readPlain(tags.text(), tags.movetextStart());
        String tagged = tags.tag(CommonTag.RESULT);
        if (plain != null && (tagged.equals(plain) || tagged.isEmpty())) {
            result = plain;
        } else {
            readWithParser((GameText) entry);
        }
    }

    private void readWithParser(GameText entry) {
        PgnGame game = entry.mainLine();
        line.start(ImmutablePosition.stateOf(start));
        for (Move move : game.moves()) {
            line.play(move.isNull() ? Moves.NONE : Moves.encode(line.state(line.plies()), move));
        }
        result = game.result();
    }

    /** Returns the result that ends the moves; null on meeting anything unusual. */
    private @Nullable String readPlain(PaddedText text, int from) {
        byte[] bytes = text.bytes();
        String ending = text.ending();
        if (ending == null) {
            return null;
        }
        int end = text.length() - ending.length();
        int at = from;
        while (at < end) {
            int c = bytes[at];
            if (Texts.isLetter(c)) {
                at = readMove(text, at);
            } else if (c >= '1' && c <= '9') {
                at = text.afterMoveNumber(at);
            } else if (c == '{') {
                at = text.afterComment(at);
            } else if (PaddedText.isSpace(c)) {
                at++;
            } else {
                at = c == '(' ? afterVariation(text, at) : c == '$' ? text.afterGlyph(at) : GIVE_UP;
            }
        }
        return at == end ? ending : null;
    }

    private int readMove(PaddedText text, int from) {
        int read = PlainSan.read(line.state(line.plies()), text.bytes(), from);
        if (read == 0 || line.plies() == Game.MAX_PLIES) {
            return GIVE_UP;
        }
        line.play(PlainSan.move(read));
        int at = from + PlainSan.length(read);
        return text.bytes()[at] == ' ' ? at + 1 : text.afterWord(text.afterMarks(text.afterCheckSign(at)));
    }

    private static int afterVariation(PaddedText text, int from) {
        byte[] bytes = text.bytes();
        int depth = 0;
        for (int at = from; at < text.length(); ) {
            int c = bytes[at];
            if (c == ';' || c == '[' || c == '%') {
                break;
            }
            at = c == '{' ? text.afterComment(at) : at + 1;
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        return GIVE_UP;
    }

    public Position start() {
        return start;
    }

    /** Returns the moves and positions, until the next game is read. */
    public Replay line() {
        return line;
    }

    /** Returns the result as {@link PgnGame#result()} does. */
    public String result() {
        return result;
    }
}
