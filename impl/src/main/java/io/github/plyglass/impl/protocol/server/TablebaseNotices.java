package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.eval.Tablebase;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells a GUI what a new tablebase holds, and each of its problems once. Some only show during a search. */
final class TablebaseNotices {
    /** Each may open a window, and a broken download can leave hundreds of empty files. */
    private static final int MOST_PROBLEMS = 10;

    private final Set<String> told = new HashSet<>();
    private @Nullable Tablebase known;

    void tellNews(Tablebase tables, Dialogue dialogue) {
        if (!tables.equals(known)) {
            known = tables;
            told.clear();
            if (tables.maxPieces() > 0) {
                dialogue.mention("found " + tables);
            }
        }
        for (String problem : tables.problems()) {
            if (told.size() < MOST_PROBLEMS && told.add(problem)) {
                dialogue.complain(problem);
            }
        }
    }
}
