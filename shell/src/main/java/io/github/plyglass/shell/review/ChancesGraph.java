package io.github.plyglass.shell.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import java.util.List;

/** Draws White's winning chances as an area, with the game running from left to right. */
final class ChancesGraph {
    private static final int ROWS = 8;
    private static final int WIDEST = 79;
    private static final int MARGIN = 6;
    private static final int MOST_COLUMNS_A_PLY = 4;
    private static final int LABEL_SPACING = 8;
    private static final String BLOCKS = " ▁▂▃▄▅▆▇█";
    private static final String ASCII_BLOCKS = "  ..:::##";

    private final List<Double> chances;
    private final Position start;
    private final Page page;
    private final int columns;

    ChancesGraph(List<Double> chances, Position start, Page page) {
        this.chances = chances;
        this.start = start;
        this.page = page;
        int room = Math.max(LABEL_SPACING, Math.min(WIDEST, page.screen().width() - 1) - MARGIN);
        this.columns = Math.min(room, MOST_COLUMNS_A_PLY * chances.size());
    }

    void draw() {
        String blocks = page.screen().hasUnicode() ? BLOCKS : ASCII_BLOCKS;
        for (int row = ROWS - 1; row >= 0; row--) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < columns; column++) {
                long eighths = Math.round((chances.get(ply(column)) * ROWS - row) * 8);
                char block = blocks.charAt((int) Math.max(0, Math.min(8, eighths)));
                line.append(block == ' ' && row == ROWS / 2 ? '_' : block);
            }
            String label = row == ROWS - 1 ? "100%" : row == ROWS / 2 ? "50%" : row == 0 ? "0%" : "";
            page.line((page.styled(Style.FAINT, Text.right(label, MARGIN - 2) + " |") + line).stripTrailing());
        }
        page.line(Style.FAINT, "move  " + moveNumbers());
    }

    /** Where plies must share a column, it shows the last of them. */
    private int ply(int column) {
        return (int) (((column + 1L) * chances.size() - 1) / columns);
    }

    private String moveNumbers() {
        StringBuilder numbers = new StringBuilder();
        int last = 0;
        for (int column = 0; column < columns; column++) {
            int whitePlies = ply(column) + (start.sideToMove() == Color.WHITE ? 1 : 2);
            int number = start.fullmoveNumber() - 1 + whitePlies / 2;
            boolean isRound = number % 5 == 0 || last == 0 || chances.size() > 4 * columns;
            if (number > last && isRound && ply(column) > 0 && (last == 0 || column > numbers.length() + 2)) {
                numbers.append(" ".repeat(column - numbers.length())).append(number);
            }
            last = ply(column) > 0 ? number : 0;
        }
        return numbers.toString();
    }
}
