package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Game;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.StackBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one search thread owns, and keeps from one search to the next. */
final class Worker {
    final StackBoard board = new StackBoard(Game.start(), Scores.MAX_PLY + 2);
    final Frame root = Frame.chain();
    final Histories histories = new Histories();
    final Corrections corrections = new Corrections();
    final TablebaseProbe tablebase = new TablebaseProbe();
    final SearchTrace trace = new SearchTrace(tablebase);

    private final BoardView view = board.readOnlyView();
    private Evaluator evaluator;
    private Skill skill = Skill.FULL;
    private boolean used;
    private @Nullable PendingWrites pending;

    Worker(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    void setEvaluator(Evaluator replacement) {
        evaluator = replacement;
    }

    /** Returns where the thread's stores wait for the end of an epoch, or null if they go straight into the table. */
    @Nullable
    PendingWrites pendingWrites() {
        return pending;
    }

    void setPendingWrites(@Nullable PendingWrites writes) {
        pending = writes;
    }

    void setUp(Game game, Techniques techniques, Skill level) {
        used = true;
        skill = level;
        board.setUp(game);
        root.clearChain();
        histories.setUp(techniques);
        evaluator.setUp(view);
    }

    void clear() {
        if (used) {
            learnt().forEach(table -> Arrays.fill(table, (short) 0));
        }
        used = false;
    }

    private List<short[]> learnt() {
        List<short[]> tables = new ArrayList<>(histories.tables());
        tables.addAll(corrections.tables());
        return tables;
    }

    /** Copies of what a worker has learnt; none if it has not searched. */
    record Saved(List<short[]> tables) {}

    Saved save() {
        List<short[]> copies = new ArrayList<>();
        if (used) {
            learnt().forEach(table -> copies.add(table.clone()));
        }
        return new Saved(copies);
    }

    void restore(Saved saved) {
        clear();
        List<short[]> tables = learnt();
        for (int i = 0; i < saved.tables.size(); i++) {
            System.arraycopy(saved.tables.get(i), 0, tables.get(i), 0, tables.get(i).length);
            used = true;
        }
    }

    int evaluate() {
        int score = Scores.withoutMate(evaluator.evaluate(view));
        return skill.isFull() ? score : Scores.withoutMate(score + skill.misjudgement(board.top()));
    }

    /** Makes a move, or passes for {@link Moves#NONE}. */
    void make(int move) {
        if (move == Moves.NONE) {
            board.pass();
        } else {
            board.make(move);
        }
        evaluator.moveMade(view, move);
    }

    void unmake(int move) {
        board.unmake();
        evaluator.moveUnmade(view, move);
    }
}
