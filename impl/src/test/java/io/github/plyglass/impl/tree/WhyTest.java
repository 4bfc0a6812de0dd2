package io.github.plyglass.impl.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.MoveExplanation;
import io.github.plyglass.tree.MoveFate;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreeRecorder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WhyTest {
    private static final Position START = Position.start();
    private static final int OPEN = Score.INFINITY;

    private final TreeRecorder recorder = TreeRecorder.create(START, TreeLimits.standard());

    private static Move move(String san) {
        return START.parseMove(san);
    }

    /** Records a root move that one reply settles. The window and the score are White's. */
    private void visit(String san, String reply, int reduction, int alpha, int beta, int score) {
        recorder.enter(move(san), 3 - reduction, -beta, -alpha);
        if (reduction > 0) {
            recorder.note(NodeReason.REDUCED, reduction);
        }
        recorder.enter(START.play(san).parseMove(reply), 0, alpha, beta);
        recorder.exit(score);
        recorder.exit(-score);
    }

    private void recordOneOfEach() {
        recorder.enterRoot(4, -OPEN, OPEN);
        recorder.evaluated(10);
        visit("d4", "d5", 0, -OPEN, OPEN, 20);
        visit("e4", "e5", 1, 20, 21, 25);
        visit("e4", "c5", 0, 20, OPEN, 35);
        visit("f3", "e5", 0, 35, 36, -80);
        visit("a3", "d5", 2, 35, 36, 5);
        recorder.skip(move("h4"), NodeReason.FUTILITY, 15);
        recorder.skipRemainingQuiets(NodeReason.LATE_MOVE, 5);
        recorder.exit(35);
    }

    @Test
    void wordsEachFate() {
        recordOneOfEach();
        SearchTree tree = recorder.finish();

        assertThat(tree.why(move("e4")).sentences())
                .containsExactly(
                        "e4 was chosen at depth 4: it scores +0.35 for White.",
                        "The search expects 1. e4 c5.",
                        "A first search, reduced by 1 ply, gave at least +0.25, so it was searched again.",
                        "Of the other moves with an exact score, the best was d4 (+0.20).",
                        "2 other moves were only shown to be no better, not by how much.");
        assertThat(tree.why(move("d4")).sentences())
                .containsExactly(
                        "d4 was not chosen: it scores +0.20 for White, so it does not beat e4 (+0.35).",
                        "The search expects 1. d4 d5.");
        assertThat(tree.why(move("f3")).sentences())
                .startsWith(
                        "f3 was refuted: it is worth at most -0.80 to White, so it does not beat e4 (+0.35).",
                        "The reply e5 was enough to show that. The search did not look for Black's best reply.");
        assertThat(tree.why(move("a3")).toString())
                .startsWith("a3 was rejected after a reduced search: it is worth at most +0.05")
                .contains("As the 4th move tried, it was searched to depth 2 instead of 4");
        assertThat(tree.why(move("h4")).toString()).contains("was pruned", "(evaluation +0.10)", "0.15 allowed");
        assertThat(tree.why(move("Na3")).toString()).contains("was pruned", "after 5 moves", "All remaining quiet");
        assertThat(List.of("e4", "d4", "f3", "a3", "h4").stream()
                        .map(san -> tree.why(move(san)).fate()))
                .containsExactly(
                        MoveFate.CHOSEN, MoveFate.OUTSCORED, MoveFate.REFUTED, MoveFate.REDUCED, MoveFate.PRUNED);
        TreeNode afterF3 = tree.root().orElseThrow().child(move("f3")).orElseThrow();
        assertThat(afterF3.why(afterF3.position().parseMove("d5")).toString())
                .isEqualTo("d5 was never reached: e5 came first and was already good enough (at least +0.80 for Black,"
                        + " where -0.35 would do).");
        assertThatThrownBy(() -> afterF3.why(move("e4"))).isInstanceOf(IllegalMoveException.class);
    }

    @Test
    void mentionsAnUnfinishedIterationThatDisagrees() {
        recordOneOfEach();
        recorder.enterRoot(5, -OPEN, OPEN);
        visit("e4", "c5", 0, -OPEN, OPEN, 10);
        visit("d4", "d5", 0, 10, 11, 30);
        SearchTree tree = recorder.finish();

        String news = "But depth 5, which was stopped before it finished, had put d4 ahead (at least +0.30).";
        assertThat(tree.why(move("e4")).sentences()).endsWith(news);
        assertThat(tree.why(move("d4")).sentences())
                .startsWith(
                        "d4 had taken the lead (at least +0.30) when the search was stopped at depth 5. The rest is about depth 4, the last to finish.");
        assertThat(tree.why(move("f3")).sentences()).doesNotContain(news);
    }

    @ParameterizedTest
    @MethodSource("io.github.plyglass.impl.tree.Trees#positions")
    void accountsForEveryMoveOfARealSearchAndNeverCallsABoundAScore(String fen) {
        SearchTree tree = Trees.record(fen, SearchLimits.nodes(12_000).withDepth(12));
        List<TreeNode> nodes = Trees.all(tree);
        for (int i = 0; i < nodes.size(); i++) {
            TreeNode node = nodes.get(i);
            for (Move move : i % 41 == 0 || node.ply() == 0 ? node.position().legalMoves() : List.<Move>of()) {
                check(node, node.why(move));
            }
        }
    }

    @Test
    void saysThatAMateAtOnceLeftNothingToLookFor() {
        SearchTree tree = Trees.record("7k/8/5K2/8/8/8/8/R7 w - - 0 1", SearchLimits.depth(6));
        List<String> accounts = Trees.all(tree).stream()
                .filter(node -> node.ply() > 0 && node.reason().equals(NodeReason.EXACT))
                .flatMap(node -> node.position().legalMoves().stream().map(node::why))
                .map(Object::toString)
                .toList();

        assertThat(accounts)
                .anyMatch(account -> account.contains("White had already found a mate in 1, which no move can beat"))
                .noneMatch(account -> account.contains("without recording"));
    }

    private static void check(TreeNode node, MoveExplanation why) {
        String first = why.sentences().get(why.toString().contains("had taken the lead") ? 1 : 0);
        assertThat(why.toString()).doesNotContain("without recording", "limited to other", "limits left");
        if (why.score().isEmpty()) {
            assertThat(first).containsAnyOf("pruned", "never reached", "no result");
            return;
        }
        BoundedScore score = why.score().get();
        assertThat(why.line()).startsWith(why.move());
        assertThat(node.position().sanLine(why.line())).isNotEmpty();
        String claim = first.substring(first.indexOf(": it ") + 5);
        assertThat(claim)
                .matches(
                        switch (score.bound()) {
                            case EXACT -> "(scores|gives \\w+ mate in|gets \\w+ mated in) (?!\\d+ or sooner).*";
                            case LOWER ->
                                "(is worth at least|gives \\w+ mate in (1\\b|\\d+ or sooner)|showed no mate against).*";
                            case UPPER ->
                                "(is worth at most|gets \\w+ mated in (1\\b|\\d+ or sooner)|showed no mate for).*";
                        });
        if (first.contains("does not beat")) {
            assertThat(score.value())
                    .isLessThanOrEqualTo(node.bestChild()
                            .orElseThrow()
                            .moveScore()
                            .orElseThrow()
                            .value());
        }
    }

    @Test
    void givesEachLineOfAMultiPvSearchItsScore() {
        SearchResult result =
                Trees.search(START.fen(), SearchLimits.depth(5).withMultiPv(3).withTree(TreeLimits.standard()));
        SearchTree tree = result.tree().orElseThrow();
        assertThat(tree.why(result.bestMove().orElseThrow()).toString())
                .contains("Of the other moves with an exact score");
        for (int line = 0; line < 3; line++) {
            MoveExplanation why = tree.why(result.variations().get(line).moves().get(0));
            assertThat(why.fate()).isEqualTo(line == 0 ? MoveFate.CHOSEN : MoveFate.OUTSCORED);
            assertThat(why.score())
                    .hasValue(BoundedScore.of(result.variations().get(line).score(), BoundedScore.Bound.EXACT));
        }
    }

    @Test
    void claimsMaterialOnlyFromAnExactLineThatEndsQuietly() {
        String fen = "r3k2r/1pp5/1p1p1p2/4p1pN/1PPPq1P1/P7/6PN/R4RK1 w kq - 0 22";
        SearchTree tree = Trees.record(fen, SearchLimits.nodes(8_000));
        for (Move move : tree.position().legalMoves()) {
            MoveExplanation why = tree.why(move);
            if (!why.score().map(BoundedScore::isExact).orElse(false)) {
                assertThat(why.toString()).doesNotContain("In that line");
            }
        }
        assertThat(exactLine("e4", "d5", "exd5")).doesNotContain("In that line");
        assertThat(exactLine("e4", "d5", "exd5", "e6", "dxe6", "a6", "exf7+", "Kxf7"))
                .contains("In that line White wins two pawns.");
    }

    private static String exactLine(String... moves) {
        TreeRecorder recorder = TreeRecorder.create(START, TreeLimits.standard());
        recorder.enterRoot(moves.length, -OPEN, OPEN);
        List<Move> line = Game.start().playAll(moves).moves();
        line.forEach(move -> recorder.enter(move, 1, -OPEN, OPEN));
        for (int ply = line.size(); ply >= 0; ply--) {
            recorder.exit(ply % 2 == 0 ? 100 : -100);
        }
        return recorder.finish().why(line.get(0)).toString();
    }

    @Test
    void aCutoffAtTheLastMoveLeavesNoneUntried() {
        Position start = Position.fromFen("7k/8/8/8/8/8/8/K6r w - - 0 1");
        TreeRecorder all = TreeRecorder.create(start, TreeLimits.standard());
        all.enterRoot(1, -20, -10);
        for (Move move : start.legalMoves()) {
            all.enter(move, 0, 10, 20);
            all.exit(move.equals(start.legalMoves().get(0)) ? 50 : 0);
        }
        all.exit(0);
        TreeNode root = all.finish().root().orElseThrow();
        assertThat(root.reason()).isEqualTo(NodeReason.BETA_CUTOFF);
        assertThat(root.reason().description()).doesNotContain("not tried");
        assertThat(root.why(start.legalMoves().get(1)).toString())
                .contains("the last of the 2 moves")
                .doesNotContain("did not go on");
    }

    @Test
    void admitsWhatItWasNotToldOrDidNotKeep() {
        SearchLimits limits = SearchLimits.depth(4).withRootMoves(List.of(move("e4")));
        SearchTree tree =
                Trees.record(START.fen(), limits.withTree(TreeLimits.standard().withMaxPly(1)));
        TreeNode child = tree.root().orElseThrow().child(move("e4")).orElseThrow();

        assertThat(tree.why(move("d4"))).hasToString("d4 was never reached: the search was limited to other moves.");
        assertThat(child.why(child.position().parseMove("e5")).fate()).isEqualTo(MoveFate.NOT_KEPT);
        assertThat(recorder.finish().why(move("d4")).fate()).isEqualTo(MoveFate.NEVER_REACHED);
    }
}
