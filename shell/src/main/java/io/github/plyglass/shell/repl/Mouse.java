package io.github.plyglass.shell.repl;

import io.github.plyglass.chess.Square;
import io.github.plyglass.shell.view.BoardView;
import io.github.plyglass.shell.view.Cell;
import java.util.Optional;
import org.jline.reader.impl.LineReaderImpl;
import org.jspecify.annotations.Nullable;

/** Works out what the mouse means in the full-screen view. It runs under the line editor's lock. */
final class Mouse {
    /** What a report of the mouse begins with, in the SGR form that the view asks for. */
    static final String REPORT = "\033[<";

    private static final int LEFT = 0;
    private static final int RIGHT = 2;
    private static final int WHEEL_UP = 64;
    private static final int WHEEL_DOWN = 65;

    private @Nullable Square arrowFrom;

    /** What the mouse did. A terminal counts rows and columns from 1, and this from 0. */
    record Event(int button, int column, int row, boolean pressed) {
        /** Reads the rest of a report, such as {@code 0;12;7M}. */
        static Event read(LineReaderImpl reader) {
            int[] numbers = new int[3];
            int index = 0;
            int c = reader.readCharacter();
            for (; c == ';' || (c >= '0' && c <= '9'); c = reader.readCharacter()) {
                index = Math.min(2, index + (c == ';' ? 1 : 0));
                numbers[index] = c == ';' ? 0 : numbers[index] * 10 + c - '0';
            }
            return new Event(numbers[0], numbers[1] - 1, numbers[2] - 1, c == 'M');
        }

        /** Returns 1 for the wheel turned up, -1 for down, and otherwise 0. */
        int wheel() {
            return button == WHEEL_UP ? 1 : button == WHEEL_DOWN ? -1 : 0;
        }
    }

    /** Returns what a button's press or release asks for, if that is a command or a move of the game. */
    Optional<Cell.Target> meaning(Event event, FullScreen screen) {
        Optional<Cell.Target> target = screen.targetAt(event.row(), event.column());
        if (!(target.orElse(null) instanceof Cell.OnSquare on)) {
            return target.filter(any -> event.button() == LEFT && event.pressed());
        }
        BoardView view = screen.view();
        Square square = on.square();
        if (event.button() == LEFT && (event.pressed() || view.isHoldingPieceFromElsewhere(square))) {
            return view.click(square).map(Cell.Run::new);
        } else if (event.button() == RIGHT) {
            Square from = arrowFrom;
            arrowFrom = event.pressed() ? square : null;
            if (!event.pressed() && from != null) {
                return Optional.of(new Cell.Run("arrow " + (from == square ? "" : from) + square));
            }
        }
        return Optional.empty();
    }
}
