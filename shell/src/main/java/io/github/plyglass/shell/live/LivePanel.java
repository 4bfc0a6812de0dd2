package io.github.plyglass.shell.live;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Variation;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Screen;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One moment of a live analysis: the board, an evaluation bar, and beside them the best lines. */
public record LivePanel(Game game, GameView view, OpeningNames openings, Optional<SearchResult> found, int mostLines) {
    private static final int RANKS = 8;
    private static final int SCORE_WIDTH = 6;
    private static final int COLOURED_BOARD_WIDTH = 26;
    private static final int PLAIN_BOARD_WIDTH = 19;
    private static final int BAR_WIDTH = 4;

    /** With fewer columns than this beside the board, the lines go below it. */
    private static final int NARROWEST_TEXT = 30;

    /** Draws the panel. Its height does not depend on what the search has found, unless the screen is narrow. */
    public void text(Page page) {
        Screen screen = page.screen();
        List<String> board = Page.render(screen, view.board(game)::text);
        List<String> bar = bar(screen);
        int boardWidth = screen.hasColor() ? COLOURED_BOARD_WIDTH : PLAIN_BOARD_WIDTH;
        int room = screen.width() - BAR_WIDTH - boardWidth - 2;
        boolean beside = room >= NARROWEST_TEXT;
        List<String> words = words(page, beside ? room : screen.width());
        for (int row = 0; row < board.size(); row++) {
            String left = (row < RANKS ? bar.get(row) : "  ") + "  " + Text.left(board.get(row), boardWidth);
            page.line(beside && row < words.size() ? left + "  " + words.get(row) : left.stripTrailing());
        }
        if (!beside) {
            words.forEach(page::line);
        }
    }

    private Score scoreForWhite() {
        if (game.outcome().isPresent()) {
            return game.outcome()
                    .get()
                    .winner()
                    .map(winner -> Score.ofMate(winner == Color.WHITE ? 1 : -1))
                    .orElse(Score.DRAW);
        }
        return found.map(result -> result.scoreFor(Color.WHITE)).orElse(Score.DRAW);
    }

    private List<String> words(Page page, int width) {
        List<String> words = new ArrayList<>();
        String opening = openings.find(game.position())
                .map(named -> Text.printable(named.toString()))
                .orElse("");
        words.add(GameView.state(game) + (opening.isEmpty() ? "" : "; " + opening));
        progress().ifPresent(line -> words.add(page.styled(Style.FAINT, line)));
        words.addAll(lines(page.screen(), width));
        return words;
    }

    /** Returns the evaluation bar, a row for each rank. */
    public List<String> bar(Screen screen) {
        return EvaluationBar.rows(scoreForWhite(), RANKS, view.isFlipped(), screen);
    }

    public Optional<String> progress() {
        return found.map(result ->
                "depth " + result.depth() + ", " + Text.rough(result.usage().nodes()) + " nodes; scores for White");
    }

    /** Returns each line with its score, cut to a width. */
    public List<String> lines(Screen screen, int width) {
        List<String> lines = new ArrayList<>();
        for (Variation variation : found.map(SearchResult::variations).orElse(List.of())) {
            Score score = game.position().sideToMove() == Color.WHITE
                    ? variation.score()
                    : variation.score().negate();
            String moves = Text.cutMoves(game.position().sanLine(variation.moves()), width - SCORE_WIDTH - 2);
            lines.add(Style.BOLD.on(screen, Text.right(score.toString(), SCORE_WIDTH)) + "  " + moves);
        }
        return lines;
    }
}
