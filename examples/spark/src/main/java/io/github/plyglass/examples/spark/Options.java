package io.github.plyglass.examples.spark;

import io.github.plyglass.games.GameFilter;
import io.github.plyglass.search.SearchLimits;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/** The command line. A limit or a number of tasks that is 0 was not given. */
record Options(
        String input,
        String output,
        long nodes,
        int depth,
        int tasks,
        int plies,
        long fewestGames,
        GameFilter filter,
        boolean unique)
        implements Serializable {
    /** Spark numbers its part files with five digits, and their names must sort in order. */
    static final int MOST_TASKS = 100_000;

    private static final String USAGE =
            "usage: IN OUT [FILTER...] [--unique] [nodes N] [depth N] [tasks N] [plies N] [min-games N]";
    private static final int USUAL_PLIES = 40;
    private static final long USUAL_NODES = 100_000;

    static Options parse(String[] words) {
        if (words.length < 2) {
            throw new IllegalArgumentException(USAGE);
        }
        long nodes = 0;
        int depth = 0;
        int tasks = 0;
        int plies = USUAL_PLIES;
        long fewestGames = 1;
        GameFilter filter = GameFilter.all();
        boolean unique = false;
        for (int i = 2, length; i < words.length; i += length) {
            List<String> rest = List.of(words).subList(i, words.length);
            length = GameFilter.conditionLength(rest);
            if (length > 0) {
                filter = filter.with(rest.subList(0, length));
                continue;
            } else if (words[i].equals("--unique")) {
                unique = true;
                length = 1;
                continue;
            } else if (rest.size() < 2) {
                throw new IllegalArgumentException("expected more after '" + words[i] + "'; " + USAGE);
            }
            length = 2;
            switch (words[i]) {
                case "nodes" -> nodes = number(words[i + 1], Long.MAX_VALUE);
                case "depth" -> depth = (int) number(words[i + 1], Integer.MAX_VALUE);
                case "tasks" -> tasks = (int) number(words[i + 1], MOST_TASKS);
                case "plies" -> plies = (int) number(words[i + 1], Integer.MAX_VALUE);
                case "min-games" -> fewestGames = number(words[i + 1], Long.MAX_VALUE);
                default -> throw new IllegalArgumentException("unexpected '" + words[i] + "'; " + USAGE);
            }
        }
        return new Options(
                words[0],
                words[1],
                nodes == 0 && depth == 0 ? USUAL_NODES : nodes,
                depth,
                tasks,
                plies,
                fewestGames,
                filter,
                unique);
    }

    boolean writesBook() {
        return output.toLowerCase(Locale.ROOT).endsWith(".bin");
    }

    private static long number(String word, long most) {
        long number = word.matches("\\d{1,18}") ? Long.parseLong(word) : 0;
        if (number < 1 || number > most) {
            throw new IllegalArgumentException("expected a number from 1 to " + most + ", not '" + word + "'");
        }
        return number;
    }

    /** There is no limit of time: a task that is run again must give the same result. */
    SearchLimits limits() {
        SearchLimits limits = nodes > 0 ? SearchLimits.nodes(nodes) : SearchLimits.infinite();
        return depth > 0 ? limits.withDepth(depth) : limits;
    }
}
