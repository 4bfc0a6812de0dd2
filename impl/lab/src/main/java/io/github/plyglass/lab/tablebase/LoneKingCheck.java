package io.github.plyglass.lab.tablebase;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.endings.LoneKing;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;

/** Holds the evaluation's rules for a lone king against the tables: by themselves, and as a search without tables uses them. */
final class LoneKingCheck {
    private static final int SEARCHES_OF_EACH_KIND = 40;
    private static final SearchLimits LIMITS = SearchLimits.nodes(30_000);

    /** A score of less than this many centipawns stands for a draw. */
    private static final int DRAWN = 50;

    private final Tablebase tables;
    private final Searcher searcher;
    private int ruled;
    private int leftToSearch;
    private int searched;
    private int faults;

    private LoneKingCheck(Tablebase tables, Searcher searcher) {
        this.tables = tables;
        this.searcher = searcher;
    }

    static boolean passes(Tablebase tables, int positions) {
        try (Searcher searcher = Searcher.builder().hashMegabytes(1).build()) {
            LoneKingCheck check = new LoneKingCheck(tables, searcher);
            for (String ending : RandomEndings.namesIn(tables)) {
                if (ending.endsWith("vK")) {
                    check.check(ending, positions);
                }
            }
            System.out.printf(
                    "%,d positions have a rule, of which %,d need a search; %,d searches: %,d faults%n",
                    check.ruled, check.leftToSearch, check.searched, check.faults);
            return check.faults == 0;
        }
    }

    /** A rule may miss a mate in one or a short tactic, but then the search must find it. */
    private void check(String ending, int positions) {
        RandomEndings random = new RandomEndings(3);
        int[] searches = new int[2];
        for (int i = 0; i < positions; i++) {
            Position position = random.of(ending);
            int score = LoneKing.score(ImmutablePosition.stateOf(position));
            if (score == LoneKing.UNKNOWN || position.legalMoves().isEmpty()) {
                continue;
            }
            ruled++;
            boolean isDraw = tables.wdl(position).orElseThrow().isDraw();
            boolean isRight = isDraw == (score == 0);
            leftToSearch += isRight ? 0 : 1;
            boolean isSampled = searches[isDraw ? 0 : 1]++ < SEARCHES_OF_EACH_KIND;
            if (isSampled || !isRight) {
                search(position, isDraw);
            }
        }
    }

    private void search(Position position, boolean isDraw) {
        searcher.reset();
        int score = searcher.search(position, LIMITS).score().value();
        searched++;
        if (isDraw != Math.abs(score) < DRAWN && faults++ < 30) {
            System.out.println(position.fen() + (isDraw ? " is drawn" : " is won") + ", but scores " + score);
        }
    }
}
