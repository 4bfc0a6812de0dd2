package io.github.plyglass.shell.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One picture of the view. Rows and columns count from 0. */
public final class Frame {
    private final int rows;
    private final List<Cell> cells = new ArrayList<>();

    Frame(int rows) {
        this.rows = rows;
    }

    void put(int row, int column, String text) {
        put(row, column, text, null);
    }

    /** Cells must not overlap, except that one with no colours may only mark a part of another as a target. */
    void put(int row, int column, String text, Cell.@Nullable Target target) {
        cells.add(new Cell(row, column, text, target));
    }

    public Optional<Cell.Target> targetAt(int row, int column) {
        return cells.stream()
                .filter(cell -> cell.target() != null && cell.covers(row, column))
                .findFirst()
                .map(Cell::target);
    }

    /** Returns the rows as text with colour codes. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            StringBuilder line = new StringBuilder();
            int at = 0;
            int wanted = row;
            for (Cell cell : cells.stream()
                    .filter(cell -> cell.row() == wanted)
                    .sorted(Comparator.comparingInt(Cell::column))
                    .toList()) {
                if (cell.column() >= at) {
                    line.append(" ".repeat(cell.column() - at)).append(cell.text());
                    at = cell.column() + Cell.width(cell.text());
                }
            }
            lines.add(line.toString());
        }
        return lines;
    }
}
