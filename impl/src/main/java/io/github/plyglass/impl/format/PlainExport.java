package io.github.plyglass.impl.format;

import static io.github.plyglass.impl.format.PaddedText.GIVE_UP;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlainSan;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.chess.SanWriter;
import io.github.plyglass.impl.chess.State;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a game as {@link PgnExport} would, straight from its text and with no tree. That works for PGN as programs write
 * it, whose parts come in the order of export format. It gives up on any other game, and on any bad one.
 */
final class PlainExport {
    private static final Position START = Position.start();
    private static final int MAX_NESTING = 100;

    private final PgnExport format;
    private final Utf8Text out = new Utf8Text();
    private final GameSummary tags = new GameSummary();
    private final Replay line = new Replay();
    private final CommandComment commands = new CommandComment();
    private final PaddedText text = tags.text();

    /** For each open variation: the move that it replaces, and the plies before that. */
    private final int[] replacedMoves = new int[MAX_NESTING];

    private final int[] replacedPlies = new int[MAX_NESTING];
    private final LineFiller lines = new LineFiller(out);
    private int depth;

    /** Whether Black's move needs its number. */
    private boolean interrupted;

    PlainExport(PgnExport format) {
        this.format = format;
    }

    /**
     * Returns a game in UTF-8; null on giving up.
     *
     * @throws FormatException if a tag is malformed
     */
    byte @Nullable [] write(GameText entry) throws IOException {
        tags.read(entry);
        String result = text.ending();
        if (tags.movetextStart() < 0
                || !tags.hasUsualStart()
                || result == null
                || !tags.tag(CommonTag.RESULT).equals(result)
                || !entry.isOnlyItsBytes()) {
            return null;
        }
        Map<String, String> all = entry.tags();
        if (all.size() != tags.plainTags()) {
            return null;
        }
        out.clear();
        lines.discard();
        PgnExport.writeTags(new GameTree(START, new HashMap<>(all), TagTable.EMPTY), out);
        if (!writeMoves(tags.movetextStart(), text.length() - result.length())) {
            return null;
        }
        lines.token(result);
        lines.endLine();
        return out.append('\n').toBytes();
    }

    private boolean writeMoves(int from, int end) throws IOException {
        byte[] bytes = text.bytes();
        line.start(ImmutablePosition.stateOf(START));
        depth = 0;
        int at = writeAnnotations(from, -1);
        interrupted = true;
        while (at < end) {
            int c = bytes[at];
            if (Texts.isLetter(c)) {
                at = writeMove(at);
            } else if (c >= '1' && c <= '9') {
                at = afterMoveNumber(at);
            } else if (PaddedText.isSpace(c)) {
                at++;
            } else {
                at = c == '(' ? openVariation(at + 1) : c == ')' ? closeVariation(at + 1) : GIVE_UP;
            }
        }
        return at == end && depth == 0;
    }

    /** A variation that is numbered for the other side may go on from the last move instead of replacing it. */
    private int afterMoveNumber(int from) {
        int end = text.afterMoveNumber(from);
        if (end == GIVE_UP || depth == 0 || line.plies() > replacedPlies[depth - 1]) {
            return end;
        }
        boolean black = text.bytes()[end - (text.bytes()[end - 1] == ' ' ? 3 : 2)] == '.';
        return black == (line.state(line.plies()).side() == Pieces.BLACK) ? end : GIVE_UP;
    }

    private int writeMove(int from) throws IOException {
        int plies = line.plies();
        State before = line.state(plies);
        int read = PlainSan.read(before, text.bytes(), from);
        int marks = text.afterCheckSign(from + PlainSan.length(read));
        int end = text.afterMarks(marks);
        if (read == 0 || plies == Game.MAX_PLIES || text.afterWord(end) == GIVE_UP) {
            return GIVE_UP;
        }
        line.play(PlainSan.move(read));
        char[] token = lines.scratch();
        if (interrupted || before.side() == Pieces.WHITE) {
            lines.moveNumber(plies / 2 + 1, before.side() == Pieces.BLACK);
        }
        lines.token(token, SanWriter.write(before, PlainSan.move(read), line.state(plies + 1), token));
        interrupted = false;
        return writeAnnotations(end, end == marks ? -1 : PgnSymbols.nag(text.decode(marks, end)));
    }

    /** Writes the glyphs and comments from here on, with one glyph that was written onto the move, or -1. */
    private int writeAnnotations(int from, int glyph) throws IOException {
        byte[] bytes = text.bytes();
        int first = text.afterSpace(from);
        if (glyph < 0 && !beginsAnnotation(first)) {
            return first;
        }
        // One glyph and one comment of commands are the most that programs usually write.
        int nag = glyph;
        int at = first;
        if (glyph < 0 && bytes[at] == '$') {
            int end = text.afterGlyph(at);
            if (end == GIVE_UP) {
                return GIVE_UP;
            }
            nag = text.glyph(at);
            at = text.afterSpace(end);
        }
        int end = bytes[at] == '{' ? commands.read(bytes, at, lines.scratch()) : at;
        int next = end == GIVE_UP ? at : text.afterSpace(end);
        if (beginsAnnotation(next)) {
            return writeThroughNode(first, glyph);
        } else if (format.annotations()) {
            if (nag >= 0) {
                lines.glyph(nag);
            }
            if (end > at) {
                lines.token(lines.scratch(), commands.length());
            }
            interrupted = true;
        }
        return next;
    }

    private boolean beginsAnnotation(int at) {
        return text.bytes()[at] == '{' || text.bytes()[at] == '$';
    }

    private int writeThroughNode(int from, int glyph) throws IOException {
        byte[] bytes = text.bytes();
        MoveNode node = new MoveNode(Replay.position(line.state(line.plies())));
        if (glyph >= 0) {
            node.addNag(glyph);
        }
        int at = from;
        while (beginsAnnotation(at)) {
            int end = bytes[at] == '{' ? text.afterComment(at) : text.afterGlyph(at);
            if (end > text.length()) {
                return GIVE_UP;
            } else if (bytes[at] == '{') {
                node.addComment(text.decode(at + 1, end - 1));
            } else {
                node.addNag(text.glyph(at));
            }
            at = text.afterSpace(end);
        }
        interrupted = format.writeAnnotations(node, lines);
        return at;
    }

    /** A variation on a variation's first move is written after it, as another alternative. */
    private int openVariation(int from) throws IOException {
        int plies = line.plies() - 1;
        if (!format.variations() || depth == MAX_NESTING || plies <= (depth == 0 ? -1 : replacedPlies[depth - 1])) {
            return GIVE_UP;
        }
        replacedMoves[depth] = line.move(plies);
        replacedPlies[depth++] = plies;
        line.backTo(plies);
        lines.open();
        interrupted = true;
        int at = text.afterSpace(from);
        while (text.bytes()[at] == '{') {
            int end = text.afterComment(at);
            if (end > text.length()) {
                return GIVE_UP;
            } else if (format.annotations()) {
                lines.comment(List.of(), CommentList.clean(text.decode(at + 1, end - 1)));
            }
            at = text.afterSpace(end);
        }
        return at;
    }

    private int closeVariation(int next) throws IOException {
        if (depth == 0 || line.plies() == replacedPlies[depth - 1]) {
            return GIVE_UP;
        }
        line.backTo(replacedPlies[--depth]);
        line.play(replacedMoves[depth]);
        lines.close();
        interrupted = true;
        return next;
    }
}
