package io.github.plyglass.shell.command;

import io.github.plyglass.eval.Tablebase;
import java.util.List;

/** What the commands say of a set of endgame tables. */
public final class TablebaseText {
    private static final int MOST_PROBLEMS = 10;

    private TablebaseText() {}

    /** Returns a count such as "36 WDL and 35 DTZ files, of up to 5 men". */
    public static String summary(Tablebase tables) {
        List<String> files = tables.files();
        long wdl = files.stream().filter(name -> name.matches("(?i).*w")).count();
        return files.isEmpty()
                ? "no tables"
                : wdl + " WDL and " + (files.size() - wdl) + " DTZ files, of up to " + tables.maxPieces() + " men";
    }

    static void warn(List<String> problems, Output output) {
        problems.stream().limit(MOST_PROBLEMS).forEach(problem -> output.warning(Text.printable(problem)));
        if (problems.size() > MOST_PROBLEMS) {
            output.warning("and " + Text.count(problems.size() - MOST_PROBLEMS, "more such file"));
        }
    }
}
