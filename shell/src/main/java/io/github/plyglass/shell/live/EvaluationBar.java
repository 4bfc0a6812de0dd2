package io.github.plyglass.shell.live;

import io.github.plyglass.eval.Score;
import io.github.plyglass.shell.command.Screen;
import java.util.ArrayList;
import java.util.List;

/** An upright bar, two columns wide, of which each side has its share of the winning chances. */
final class EvaluationBar {
    /** From an empty cell to a full one, in eighths from the bottom. */
    private static final String BLOCKS = " ▁▂▃▄▅▆▇█";

    // Colours of the 256-colour palette.
    private static final int WHITE = 255;
    private static final int BLACK = 238;

    /** A lead of so many centipawns fills three quarters of the bar. */
    private static final double CLEAR_LEAD = 200;

    private EvaluationBar() {}

    /** Returns the rows from the top. White's part is at the bottom unless the board is flipped. */
    static List<String> rows(Score forWhite, int height, boolean flipped, Screen screen) {
        int steps = screen.hasColor() && screen.hasUnicode() ? BLOCKS.length() - 1 : 1;
        int white = whiteSteps(forWhite, height * steps);
        int bottom = flipped ? height * steps - white : white;
        List<String> rows = new ArrayList<>();
        for (int row = height - 1; row >= 0; row--) {
            int filled = Math.max(0, Math.min(steps, bottom - row * steps));
            rows.add(steps > 1 ? blocks(filled, flipped) : whole((filled > 0) != flipped, screen));
        }
        return rows;
    }

    /** Only a mate takes the whole bar. */
    private static int whiteSteps(Score score, int steps) {
        if (score.isMate()) {
            return score.value() > 0 ? steps : 0;
        }
        double share = 1 / (1 + Math.pow(3, -score.value() / CLEAR_LEAD));
        return (int) Math.max(1, Math.min(steps - 1, Math.round(share * steps)));
    }

    private static String blocks(int eighths, boolean blackBelow) {
        return "\033[38;5;" + (blackBelow ? BLACK : WHITE) + ";48;5;" + (blackBelow ? WHITE : BLACK) + "m"
                + String.valueOf(BLOCKS.charAt(eighths)).repeat(2) + "\033[0m";
    }

    private static String whole(boolean white, Screen screen) {
        if (screen.hasUnicode()) {
            return white ? "██" : "░░";
        }
        return white ? "##" : "::";
    }
}
