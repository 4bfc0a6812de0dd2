package io.github.plyglass.shell.command;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Variation;
import java.util.Optional;

/** Prints a search while it runs: a row for each iteration, and the time manager's narration. */
final class SearchPrinter implements SearchListener {
    private static final String HEADING = row("depth", "score", "time", "nodes", "line");

    private final Output output;
    private final boolean silent;
    private boolean headed;
    private volatile Optional<Move> lastBest = Optional.empty();

    /** A silent printer shows only the narration. */
    SearchPrinter(Output output, boolean silent) {
        this.output = output;
        this.silent = silent;
    }

    boolean isSilent() {
        return silent;
    }

    @Override
    public void onIteration(SearchResult result) {
        if (!silent) {
            output.show(page -> addRows(result, page));
            lastBest = result.bestMove();
        }
    }

    /** Says why the final move is not that of the last row, if an unfinished iteration gave it. */
    Result lateChange(SearchResult result) {
        if (lastBest.isEmpty() || lastBest.equals(result.bestMove())) {
            return Result.none();
        }
        Position position = result.position();
        return Result.ofText(page -> page.note("The search changed its mind after the last row: "
                + position.sanLine(result.principalVariation()) + " overtook " + position.san(lastBest.get()) + "."));
    }

    private void addRows(SearchResult result, Page page) {
        if (!headed) {
            page.line(Style.FAINT, HEADING);
            headed = true;
        }
        boolean first = true;
        for (Variation variation : result.variations()) {
            String line = result.position().sanLine(variation.moves());
            String score = variation.score().toString();
            String nodes = Text.count(result.usage().nodes());
            String row = first
                    ? row(Integer.toString(result.depth()), score, Text.time(result.elapsed()), nodes, line)
                    : row("", score, "", "", line);
            page.line(fitted(row, page.screen().width()));
            first = false;
        }
    }

    private static String row(String depth, String score, String time, String nodes, String line) {
        return Text.right(depth, 5) + Text.right(score, 8) + Text.right(time, 9) + Text.right(nodes, 13) + "  " + line;
    }

    private static String fitted(String row, int width) {
        return width < HEADING.length() + 10 ? row : Text.cutMoves(row, width);
    }

    @Override
    public void onNarration(String sentence) {
        if (output.showsText()) {
            output.show(page -> page.line(Style.NOTICE, sentence));
        } else {
            output.warning(sentence);
        }
    }
}
