package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceLetters;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes export format. It does not recurse, so no nesting can overflow the stack. */
record PgnExport(boolean annotations, boolean variations, PieceLetters letters) implements PgnWriter {
    static final PgnExport STANDARD = new PgnExport(true, true, PieceLetters.ENGLISH);

    /** A move whose line waits while the alternatives to it are written. */
    private record Fork(MoveNode played, Iterator<MoveNode> alternatives) {}

    @Override
    public PgnWriter withAnnotations(boolean written) {
        return new PgnExport(written, variations, letters);
    }

    @Override
    public PgnWriter withVariations(boolean written) {
        return new PgnExport(annotations, written, letters);
    }

    @Override
    public PgnWriter withPieceLetters(PieceLetters named) {
        return new PgnExport(annotations, variations, Objects.requireNonNull(named, "letters"));
    }

    @Override
    public void write(Iterable<PgnGame> games, Path file) throws IOException {
        try (TextFile out = TextFile.create(file)) {
            for (PgnGame game : games) {
                write(game, out.writer());
            }
            out.commit();
        }
    }

    @Override
    public void append(PgnGame game, Path file) throws IOException {
        PgnFileEdit.append(text(game), "\n\n", file);
    }

    @Override
    public void replace(PgnEntry old, PgnGame game, Path file) throws IOException {
        // The text around the entry stays in the file. What was lifted out of the entry itself must be written again.
        List<String> staying = List.of(((GameText) old).textBefore().split("\n", -1));
        StringBuilder lifted = new StringBuilder();
        for (String line : ((GameTree) game).textBefore().split("\n", -1)) {
            lifted.append(annotations && !staying.contains(line) ? line + "\n" : "");
        }
        PgnFileEdit.replace((GameText) old, lifted + gameAlone((GameTree) game), file);
    }

    String text(PgnGame game) {
        StringBuilder text = new StringBuilder();
        try {
            write(game, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Returns a game without the text that stood around it in its file. */
    String gameAlone(GameTree game) {
        String text = text(game);
        return annotations
                ? text.substring(
                        game.textBefore().length(),
                        text.length() - game.textAfter().length())
                : text;
    }

    @Override
    public void write(PgnGame game, Appendable out) throws IOException {
        out.append(annotations ? ((GameTree) game).textBefore() : "");
        writeTags(game, out);
        LineFiller lines = new LineFiller(out);
        writeMoves((MoveNode) game.root(), lines);
        lines.token(game.result());
        lines.endLine();
        out.append('\n').append(annotations ? ((GameTree) game).textAfter() : "");
    }

    static void writeTags(PgnGame game, Appendable out) throws IOException {
        for (Map.Entry<String, String> tag : game.tags().entrySet()) {
            out.append("[" + tag.getKey() + " " + Texts.inDoubleQuotes(tag.getValue()) + "]\n");
        }
        out.append('\n');
    }

    private void writeMoves(MoveNode root, LineFiller lines) throws IOException {
        Deque<Fork> forks = new ArrayDeque<>();
        writeAnnotations(root, lines);
        boolean interrupted = true;
        MoveNode node = root.firstChild();
        while (node != null) {
            interrupted = writeMove(node, interrupted, lines);
            MoveNode parent = node.requireParent();
            if (variations
                    && parent.firstChild() == node
                    && !parent.variations().isEmpty()) {
                Fork fork = new Fork(node, parent.variations().iterator());
                forks.push(fork);
                lines.open();
                node = fork.alternatives().next();
                interrupted = true;
            } else if (node.firstChild() != null) {
                node = node.firstChild();
            } else {
                node = afterLine(forks, lines);
                interrupted = true;
            }
        }
    }

    /** Closes the variations that have ended, and returns the move to write next, if any. */
    private static @Nullable MoveNode afterLine(Deque<Fork> forks, LineFiller lines) throws IOException {
        while (!forks.isEmpty()) {
            lines.close();
            Fork fork = forks.element();
            if (fork.alternatives().hasNext()) {
                lines.open();
                return fork.alternatives().next();
            }
            forks.pop();
            if (fork.played().firstChild() != null) {
                return fork.played().firstChild();
            }
        }
        return null;
    }

    /** Writes a move and tells whether a comment follows it, so that Black's reply needs its number. */
    private boolean writeMove(MoveNode node, boolean interrupted, LineFiller lines) throws IOException {
        if (annotations) {
            for (String comment : node.eachLeadingComment()) {
                lines.comment(List.of(), comment);
            }
        }
        Position before = node.requireParent().position();
        if (interrupted || before.sideToMove() == Color.WHITE) {
            lines.moveNumber(before.fullmoveNumber(), before.sideToMove() == Color.BLACK);
        }
        Move move = node.move().orElseThrow();
        lines.token(move.isNull() ? "--" : letters.san(before, move));
        return writeAnnotations(node, lines);
    }

    boolean writeAnnotations(MoveNode node, LineFiller lines) throws IOException {
        if (!annotations) {
            return false;
        }
        List<Integer> nags = node.nags();
        for (int nag : nags) {
            lines.token("$" + nag);
        }
        List<String> commands = CommentCommands.of(node);
        Iterator<String> comments = node.eachComment().iterator();
        boolean written = !nags.isEmpty() || !commands.isEmpty() || comments.hasNext();
        lines.comment(commands, comments.hasNext() ? comments.next() : "");
        while (comments.hasNext()) {
            lines.comment(List.of(), comments.next());
        }
        return written;
    }
}
