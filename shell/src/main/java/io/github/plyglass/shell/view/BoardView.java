package io.github.plyglass.shell.view;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.format.MarkColor;
import io.github.plyglass.shell.command.BoardPicture;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Screen;
import io.github.plyglass.shell.command.SearchPlace;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.core.Opponent;
import io.github.plyglass.shell.debug.DebugSession;
import io.github.plyglass.shell.games.Explorer;
import io.github.plyglass.shell.live.LivePanel;
import io.github.plyglass.shell.tree.TreeCursor;
import io.github.plyglass.shell.tree.TreeGlance;
import io.github.plyglass.tree.TreeNode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the full-screen view, and turns clicks on its board into commands. The board is on the left, with the moves
 * beside it, and the live lines and the explorer below. It knows nothing of the terminal.
 */
public final class BoardView {
    /** The board with its files, and a player above and below. */
    private static final int BOARD_ROWS = 11;

    private static final int BOARD_LEFT = 3;
    private static final int BOARD_WIDTH = 26;
    private static final int PANE_LEFT = 31;
    private static final int LEAST_EXPLORER_ROWS = 4;

    private final Session session;
    private final Opponent opponent;
    private final TreeCursor cursor;
    private final DebugSession debugging;
    private final Screen screen;
    private final GameView view;
    private final Explorer explorer;
    private volatile Scene scene;
    private volatile Position shown;
    private volatile @Nullable Square selected;

    /** The promotions among which the user is to choose, from the queen down. */
    private volatile List<Move> promotions = List.of();

    /** Of the game and a tree, the board shows whichever the user moved in last. */
    private volatile boolean showsTree;

    private Optional<TreeNode> treeNode;

    public BoardView(Session session, Opponent opponent, TreeCursor cursor, DebugSession debugging, Explorer explorer) {
        this.opponent = opponent;
        this.cursor = cursor;
        this.debugging = debugging;
        this.session = session;
        this.screen = session.screen();
        this.view = session.view();
        this.explorer = explorer;
        this.scene = Scene.of(session);
        this.shown = session.position();
        this.treeNode = cursor.node();
    }

    /** Takes in what commands have changed. The caller holds the session's lock, or runs the commands. */
    public void follow() {
        Scene next = Scene.of(session);
        showsTree &= next.node().equals(scene.node());
        selected = next.node().equals(scene.node()) ? selected : null;
        promotions = next.node().equals(scene.node()) ? promotions : List.of();
        scene = next;
    }

    /** Returns how many rows the view wants, of those that it may have. */
    public int height(int most, int liveLines) {
        int needed = BOARD_ROWS + liveLines + (explorer.selection().isPresent() ? LEAST_EXPLORER_ROWS : 0);
        return Math.max(Math.min(most, needed), (most + 4) * 3 / 5 - 1);
    }

    /** Draws the view. One thread at a time may call this. */
    public Frame draw(int rows, int columns, Optional<LivePanel> live) {
        Frame frame = new Frame(rows);
        Scene now = scene;
        Optional<SearchPlace> place = placeInSearch();
        shown = place.map(SearchPlace::position).orElse(now.game().position());
        drawBoard(frame, place.isPresent() ? place.get().lastMove() : now.game().lastMove(), place.isEmpty());
        List<Move> choices = promotions.stream().filter(shown::isLegal).toList();
        if (!choices.isEmpty()) {
            drawPromotions(frame, choices);
            return frame;
        } else if (place.isPresent()) {
            drawPlace(frame, place.get(), rows);
            return frame;
        }
        drawPlayers(frame, now);
        int liveRows =
                Math.min(rows - BOARD_ROWS, live.map(LivePanel::mostLines).orElse(0));
        int spare = rows - BOARD_ROWS - liveRows;
        int explorerRows = explorer.selection().isPresent() && spare > 1
                ? Math.min(spare, Math.max(LEAST_EXPLORER_ROWS, spare * 2 / 3))
                : 0;
        int liveTop = rows - explorerRows - liveRows;
        frame.put(0, PANE_LEFT, now.title());
        if (now.moves().isEmpty()) {
            List<String> hints = List.of(
                    "Type a move, or click a piece and its square.",
                    "The left and right arrow keys step.",
                    "Try 'play', 'live', 'load FILE', 'explore FILE'.",
                    "'view off' goes back to the plain prompt.");
            for (int i = 0; i < hints.size(); i++) {
                frame.put(2 + i, PANE_LEFT, Style.FAINT.on(screen, hints.get(i)));
            }
        }
        now.moves().draw(frame, 1, PANE_LEFT, liveTop - 1, columns - PANE_LEFT - 1, screen);
        live.ifPresent(panel -> drawLive(frame, panel, liveTop, liveRows, columns));
        if (explorerRows > 0) {
            drawExplorer(frame, liveTop + liveRows, explorerRows, shown, screen);
        }
        return frame;
    }

    private Optional<SearchPlace> placeInSearch() {
        Optional<TreeNode> node = cursor.node();
        if (!node.equals(treeNode)) {
            showsTree = true;
            promotions = List.of();
        }
        treeNode = node;
        return debugging.place().or(() -> node.filter(any -> showsTree).map(TreeGlance::of));
    }

    private void drawBoard(Frame frame, Optional<Move> lastMove, boolean withNotes) {
        Map<Square, MarkColor> marks = new HashMap<>(withNotes ? scene.marks() : Map.of());
        Square from = selected;
        if (from != null) {
            marks.put(from, MarkColor.YELLOW);
            shown.legalMovesFrom(from).forEach(move -> marks.put(move.to(), MarkColor.GREEN));
        }
        promotions.forEach(move -> marks.putAll(Map.of(move.from(), MarkColor.YELLOW, move.to(), MarkColor.GREEN)));
        boolean flipped = view.isFlipped();
        List<String> lines =
                BoardPicture.of(shown, lastMove, marks, flipped, screen).lines().toList();
        String square = screen.hasColor() ? "   " : "  ";
        for (int row = 0; row < lines.size(); row++) {
            frame.put(1 + row, BOARD_LEFT, lines.get(row));
            for (int file = 0; file < 8 && row < 8; file++) {
                Square at = flipped ? Square.of(7 - file, row) : Square.of(file, 7 - row);
                frame.put(1 + row, BOARD_LEFT + 2 + file * square.length(), square, new Cell.OnSquare(at));
            }
        }
    }

    private void drawPromotions(Frame frame, List<Move> choices) {
        frame.put(1, PANE_LEFT, Style.BOLD.on(screen, "Click the piece to promote to:"));
        for (int i = 0; i < choices.size(); i++) {
            String piece = choices.get(i).promotion().orElseThrow().name().toLowerCase(Locale.ROOT);
            String san = shown.san(choices.get(i));
            frame.put(2 + i, PANE_LEFT, String.format("  %-8s%s", piece, san), new Cell.Run(command(san)));
        }
        frame.put(3 + choices.size(), PANE_LEFT, Style.FAINT.on(screen, "A click on the board cancels."));
    }

    private void drawPlayers(Frame frame, Scene now) {
        for (Color side : Color.values()) {
            int row = (side == Color.WHITE) == view.isFlipped() ? 0 : BOARD_ROWS - 1;
            String clock = opponent.clock(side)
                    .orElse(Objects.requireNonNull(now.clocks().get(side)));
            String name = new AttributedString(now.players().get(side))
                    .columnSubSequence(0, Math.max(0, BOARD_WIDTH - 3 - clock.length()))
                    .toString();
            frame.put(row, BOARD_LEFT + 2, name);
            boolean toMove = now.game().position().sideToMove() == side;
            frame.put(row, BOARD_LEFT, toMove ? Style.NOTICE.on(screen, ">") : "");
            frame.put(
                    row,
                    BOARD_LEFT + BOARD_WIDTH - clock.length(),
                    (toMove ? Style.NOTICE : Style.FAINT).on(screen, clock));
        }
    }

    private void drawExplorer(Frame frame, int top, int height, Position position, Screen screen) {
        Explorer.Rows rows = explorer.rows(position, height, screen);
        for (int i = 0; i < rows.lines().size(); i++) {
            if (i == 0) {
                frame.put(top, 0, rows.lines().get(0));
            } else {
                frame.put(
                        top + i,
                        0,
                        rows.lines().get(i),
                        new Cell.Run(position.san(rows.moves().get(i - 1))));
            }
        }
    }

    private void drawLive(Frame frame, LivePanel panel, int top, int rows, int columns) {
        List<String> bar = panel.bar(screen);
        for (int row = 0; row < bar.size(); row++) {
            frame.put(1 + row, 0, bar.get(row));
        }
        List<String> lines = panel.lines(screen, columns);
        for (int i = 0; i < Math.min(rows, lines.size()); i++) {
            Move first = panel.found().orElseThrow().variations().get(i).moves().get(0);
            frame.put(
                    top + i,
                    0,
                    lines.get(i),
                    new Cell.Run(panel.game().position().san(first)));
        }
    }

    private void drawPlace(Frame frame, SearchPlace place, int rows) {
        frame.put(0, BOARD_LEFT + 2, Style.BOLD.on(screen, place.title()));
        List<List<String>> table = place.rows().subList(0, Math.min(place.rows().size(), rows - 1));
        List<String> lines =
                Page.render(screen, page -> page.table("l".repeat(table.get(0).size()), table));
        for (int i = 0; i < lines.size(); i++) {
            String command = place.commands().get(i);
            String text = i == 0 ? Style.FAINT.on(screen, lines.get(i)) : lines.get(i);
            frame.put(1 + i, PANE_LEFT, text, command.isEmpty() ? null : new Cell.Run(command));
        }
    }

    /** Picks a piece up, or puts it down. Returns the command that makes the move, unless a promotion is yet to be chosen. */
    public Optional<String> click(Square square) {
        Position position = shown;
        Square from = selected;
        boolean isOwn = position.squares(position.sideToMove()).contains(square);
        List<Move> moves = from == null
                ? List.of()
                : position.legalMovesFrom(from).stream()
                        .filter(legal -> legal.to() == square)
                        .sorted(Comparator.comparing(
                                legal -> legal.promotion().orElse(PieceType.PAWN), Comparator.reverseOrder()))
                        .toList();
        selected = moves.isEmpty() && isOwn && square != from ? square : null;
        promotions = List.of();
        if (from == null || (moves.isEmpty() && isOwn) || debugging.pause().isPresent()) {
            return Optional.empty();
        } else if (moves.size() > 1) {
            promotions = moves;
            return Optional.empty();
        }
        // An illegal move is run too, so that the shell says why it is illegal.
        return Optional.of(command(moves.isEmpty() ? from.toString() + square : position.san(moves.get(0))));
    }

    private String command(String move) {
        return showsTree ? "cd " + move : move;
    }

    /** Tells whether a piece has been picked up from another square than this. */
    public boolean isHoldingPieceFromElsewhere(Square square) {
        return selected != null && selected != square;
    }

    /** Stops the explorer's reading. */
    public void close() {
        explorer.stop();
    }
}
