package io.github.plyglass.shell.view;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.shell.command.Screen;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.game.Glyphs;
import io.github.plyglass.shell.game.OpenGame;
import java.util.ArrayList;
import java.util.List;

/**
 * A game's moves, variations and comments as words, which are then filled into a pane. It is a copy, so it can be drawn
 * while a command changes the game.
 */
final class MoveText {
    private static final int INDENT = 2;

    /** A word, and the move that it belongs to. It is set in if it is in a variation. */
    private record Word(String text, Style style, PgnNode node, boolean isMove, boolean setIn, boolean startsRow) {}

    private final List<Word> words = new ArrayList<>();
    private final PgnNode current;
    private final int playedPlies;
    private boolean startsRow;
    private String opening = "";

    MoveText(OpenGame open, String result) {
        current = open.node();
        PgnNode end = open.onMainLine(Game.MAX_PLIES);
        playedPlies = end.ply();
        PgnNode root = open.tree().root();
        addNotes(root, 0);
        root.next().ifPresent(first -> addLine(first, 0));
        if (!result.equals("*")) {
            add(result, Style.BOLD, end, false, 0);
        }
    }

    private void addLine(PgnNode first, int depth) {
        boolean numbered = true;
        for (PgnNode node = first; node != null; node = node.next().orElse(null)) {
            PgnNode parent = node.parent().orElseThrow();
            PgnNode commented = node;
            node.leadingComments().forEach(comment -> addComment(comment, commented, depth));
            Position before = parent.position();
            String number = before.sideToMove() == Color.WHITE
                    ? before.fullmoveNumber() + "."
                    : numbered ? before.fullmoveNumber() + "..." : "";
            // Moves that were taken back still follow the game's last.
            Style style = depth > 0 ? Style.NAME : node.ply() > playedPlies ? Style.FAINT : Style.BOLD;
            add(number + node.san().orElseThrow() + Glyphs.after(node), style, node, true, depth);
            numbered = addNotes(node, depth);
            List<PgnNode> siblings = parent.children();
            for (int i = 1; i < siblings.size() && siblings.get(0).equals(node); i++) {
                addVariation(siblings.get(i), depth + 1);
                numbered = true;
            }
        }
    }

    /** A variation of the main line has rows of its own, and deeper ones run on. */
    private void addVariation(PgnNode first, int depth) {
        startsRow |= depth == 1;
        opening += "(";
        addLine(first, depth);
        Word last = words.remove(words.size() - 1);
        words.add(new Word(last.text() + ")", last.style(), last.node(), last.isMove(), true, last.startsRow()));
        startsRow |= depth == 1;
    }

    private boolean addNotes(PgnNode node, int depth) {
        int before = words.size();
        node.plainComments().forEach(comment -> addComment(comment, node, depth));
        node.arrows().forEach(arrow -> addComment("[" + arrow.from() + "-" + arrow.to() + "]", node, depth));
        node.markedSquares().forEach(mark -> addComment("[" + mark.square() + "]", node, depth));
        return words.size() > before;
    }

    private void addComment(String comment, PgnNode node, int depth) {
        for (String word : Text.printable(comment).strip().split(" +", -1)) {
            add(word, Style.GOOD, node, false, depth);
        }
    }

    private void add(String text, Style style, PgnNode node, boolean isMove, int depth) {
        words.add(new Word(opening + text, style, node, isMove, depth > 0, startsRow));
        opening = "";
        startsRow = false;
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    /** Fills a pane, scrolled so that the current move is near its middle. */
    void draw(Frame frame, int top, int left, int height, int width, Screen screen) {
        int[] rows = new int[words.size()];
        int[] columns = new int[words.size()];
        int row = 0;
        int column = 0;
        int currentRow = 0;
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            int length = word.isMove() ? word.text().length() : Cell.width(word.text());
            if (i > 0 && (word.startsRow() || column + length > width)) {
                row++;
                column = word.setIn() ? INDENT : 0;
            }
            rows[i] = row;
            columns[i] = column;
            column += length + 1;
            currentRow = word.isMove() && word.node().equals(current) ? row : currentRow;
        }
        int first = Math.max(0, Math.min(currentRow - (height - 1) / 2, row + 1 - height));
        for (int i = 0; i < words.size(); i++) {
            if (rows[i] >= first && rows[i] < first + height) {
                Word word = words.get(i);
                frame.put(top + rows[i] - first, left + columns[i], styled(word, screen), new Cell.GoTo(word.node()));
            }
        }
    }

    /** Reverse video is no colour, so the current move stands out on every terminal. */
    private String styled(Word word, Screen screen) {
        return word.isMove() && word.node().equals(current)
                ? "\033[7m" + word.text() + "\033[0m"
                : word.style().on(screen, word.text());
    }
}
