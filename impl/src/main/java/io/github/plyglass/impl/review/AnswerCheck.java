package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleAnswer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Judges the moves that are tried in one puzzle, and says why a wrong one fails without naming the right one. */
public final class AnswerCheck {
    private record Answer(
            @Override boolean isRight,
            @Override boolean isSolved,
            @Override List<Move> line,
            @Override String text) implements PuzzleAnswer {}

    /** A move that a short search puts this close to the solution, in winning chances, gets a full one. */
    private static final double CLOSE = 0.2;

    /** A move that is this close counts as just as good. */
    private static final double AS_GOOD = 0.05;

    private static final int PLIES = 4;
    private static final int MOST_TACTICS = 2;

    private final Puzzle puzzle;
    private final Searcher searcher;
    private final Effort full;
    private final Effort quick;

    /** The solution, played on until the material is settled. */
    private final BestPlay solution;

    /** The worth of the solution's end to the solver. A search from its start might not see so far. */
    private final Appraisal goal;

    public AnswerCheck(Puzzle puzzle, Searcher searcher, SearchLimits limits) throws InterruptedException {
        this.puzzle = puzzle;
        this.searcher = searcher;
        this.full = new Effort(limits);
        this.quick = new Effort(full.quick());
        List<Move> moves = new ArrayList<>(puzzle.solution());
        Move last = moves.remove(moves.size() - 1);
        try (Appraiser appraiser = new Appraiser(searcher, full)) {
            goal = worth(puzzle.game().playAll(moves), last, appraiser);
            moves.addAll(goal.line());
            solution = appraiser
                    .trials()
                    .playOut(
                            puzzle.game(),
                            moves,
                            goal.score(),
                            puzzle.solution().size() + 2);
        }
    }

    private static Appraisal worth(Game game, Move move, Appraiser appraiser) throws InterruptedException {
        return appraiser.appraise(game.play(move)).before(move);
    }

    /** Returns the answer to a move that needs no search: a checkmate, or the solution's own. */
    public static Optional<PuzzleAnswer> plainAnswer(Puzzle puzzle, int ply, Move move) {
        PlayedLine line = new PlayedLine(puzzle.game(), puzzle.solution());
        String san = line.position(ply).san(move);
        if (line.position(ply).play(move).isCheckmate()) {
            return Optional.of(new Answer(true, true, List.of(move), san + " is checkmate."));
        } else if (!move.equals(line.move(ply))) {
            return Optional.empty();
        } else if (!line.reaches(ply + 1)) {
            return Optional.of(new Answer(true, true, List.of(move), san + " is right."));
        }
        String reply = line.side().opposite().displayName() + " answers " + line.san(ply + 1);
        return Optional.of(
                new Answer(true, false, List.of(move, line.move(ply + 1)), san + " is right. " + reply + "."));
    }

    /** Takes a ply that is a turn of the solver's. */
    public PuzzleAnswer check(int ply, Move move) throws InterruptedException {
        Optional<PuzzleAnswer> plain = plainAnswer(puzzle, ply, move);
        if (plain.isPresent()) {
            return plain.get();
        }
        List<Move> moves = puzzle.solution();
        Game game = puzzle.game().playAll(moves.subList(0, ply));
        String san = game.position().san(move);
        try (Appraiser appraiser = new Appraiser(searcher, quick)) {
            Appraisal worth = worth(game, move, appraiser);
            if (worth.chances() < goal.chances() - CLOSE) {
                return wrong(game, worth, moves.get(ply), appraiser);
            }
        }
        try (Appraiser appraiser = new Appraiser(searcher, full)) {
            Appraisal worth = worth(game, move, appraiser);
            if (worth.movesToMate() != Integer.MAX_VALUE) {
                return new Answer(true, true, List.of(move), san + " also forces mate.");
            }
            // Where the solution mates, no win of material is as good.
            return goal.movesToMate() == Integer.MAX_VALUE && goal.chances() - worth.chances() < AS_GOOD
                    ? new Answer(true, true, List.of(move), san + " is as good as the solution.")
                    : wrong(game, worth, moves.get(ply), appraiser);
        }
    }

    private PuzzleAnswer wrong(Game game, Appraisal worth, Move right, Appraiser appraiser)
            throws InterruptedException {
        BestPlay line = appraiser.trials().playOut(game, worth.line(), worth.score(), PLIES);
        Color solver = line.side();
        String move = line.san(0);
        if (line.end().position().isStalemate() && line.length() == 1) {
            return new Answer(false, false, line.moves(1), move + " is stalemate.");
        }
        boolean isMated = line.isMateBy(solver.opposite());
        boolean isRefuted = isMated || (line.gain() < 0 && !worth.standing().isAhead());
        int plies = Math.min(line.length(), isRefuted ? line.tellingPlies(2) : Math.max(2, line.firstExchangePlies()));
        // The right move may come later in the line.
        int spoiler = line.moves(plies).indexOf(right);
        List<Move> shown = List.copyOf(line.moves(spoiler < 0 ? plies : spoiler));
        String after = game.position().sanLine(shown);
        String text;
        if (isMated) {
            text = move + " allows " + line.rest().mateFromFirstMove() + ".";
        } else if (isRefuted) {
            text = move + " " + line.material().asLoss(solver) + ": " + after + "."
                    + line.rest().tactics().stream()
                            .filter(tactic -> tactic.ply() + 1 < shown.size() && isWorthNaming(tactic))
                            .findFirst()
                            .map(tactic -> " " + tactic + ".")
                            .orElse("");
        } else if (worth.standing().isAhead()) {
            text = "After " + after + ", " + worth.standing().describe(solver) + ", but there is "
                    + (goal.movesToMate() == Integer.MAX_VALUE ? "a stronger move." : "a forced mate.");
        } else {
            text = move + " lets the chance go. After " + after + ", "
                    + worth.standing().describe(solver) + ".";
        }
        return new Answer(false, false, shown, text);
    }

    /** The words for the material have said these already. */
    private static boolean isWorthNaming(Tactic tactic) {
        return !List.of(Motif.HANGING_PIECE, Motif.PROMOTION, Motif.BACK_RANK_MATE, Motif.SMOTHERED_MATE)
                .contains(tactic.motif());
    }

    /** Returns the solution, how it works, what it wins, and what happened in the game. */
    public String explanation() {
        List<Move> asked = puzzle.solution();
        Color solver = solution.side();
        boolean succeeds = solution.isMateBy(solver) || solution.gain() > 0;
        int plies = succeeds ? solution.pointPlies() : solution.tellingPlies(asked.size() + 1);
        // A long line that wins nothing tells little.
        List<Move> rest = plies > asked.size() && (succeeds || plies <= asked.size() + PLIES)
                ? solution.moves().subList(asked.size(), plies)
                : List.of();
        StringBuilder text =
                new StringBuilder("The solution is " + puzzle.position().sanLine(asked) + ". ");
        Tactic.find(puzzle.game(), asked).stream()
                .filter(AnswerCheck::isWorthNaming)
                .limit(MOST_TACTICS)
                .forEach(tactic -> text.append(tactic).append(". "));
        if (!rest.isEmpty()) {
            text.append("After ")
                    .append(solution.position(asked.size()).sanLine(rest))
                    .append(", ");
        }
        String pattern = solution.matePattern();
        String point = solution.isMateBy(solver)
                ? pattern.isEmpty() ? "it is checkmate" : "it is a " + pattern + "mate"
                : succeeds
                        ? solver.displayName() + " " + solution.material().asGain(solver)
                        : goal.standing().describe(solver);
        text.append(rest.isEmpty() ? Character.toUpperCase(point.charAt(0)) : point.charAt(0))
                .append(point, 1, point.length())
                .append('.');
        puzzle.playedInGame()
                .ifPresent(move -> text.append(" In the game, ")
                        .append(solver.displayName())
                        .append(move.equals(asked.get(0)) ? " found " : " played ")
                        .append(puzzle.position().san(move))
                        .append('.'));
        return text.toString();
    }
}
