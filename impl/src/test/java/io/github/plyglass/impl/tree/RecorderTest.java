package io.github.plyglass.impl.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.entry;

import com.sun.management.ThreadMXBean;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.tree.MoveFate;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.NodeType;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreeRecorder;
import io.github.plyglass.tree.TreeStats;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The recorder as a user's own searcher calls it. */
class RecorderTest {
    private static final Position START = Position.start();
    private static final Move E4 = START.parseMove("e4");

    private final TreeRecorder recorder = TreeRecorder.create(START, TreeLimits.standard());

    /** Material alone, with or without cutoffs. */
    private static int negamax(TreeRecorder recorder, Position position, int depth, int alpha, int beta, boolean cuts) {
        if (depth == 0) {
            return position.material(position.sideToMove())
                    - position.material(position.sideToMove().opposite());
        }
        int best = -Score.MATE;
        for (Move move : position.legalMoves()) {
            int floor = cuts ? Math.max(alpha, best) : alpha;
            recorder.enter(move, depth - 1, -beta, -floor);
            int score = negamax(recorder, position.play(move), depth - 1, -beta, -floor, cuts);
            recorder.exit(score);
            best = Math.max(best, -score);
            if (best >= beta) {
                break;
            }
        }
        return best;
    }

    private static SearchTree searchWithOwn(Position position, boolean cuts) {
        try (Searcher own = Searcher.of(context -> {
            context.recorder().enterRoot(2, -Integer.MAX_VALUE, Integer.MAX_VALUE);
            context.recorder()
                    .exit(negamax(context.recorder(), position, 2, -Integer.MAX_VALUE, Integer.MAX_VALUE, cuts));
        })) {
            return own.search(position, SearchLimits.depth(2).withTree(TreeLimits.standard()))
                    .tree()
                    .orElseThrow();
        }
    }

    @Test
    void enterAndExitAreEnoughForEveryTool() {
        TreeStats minimax = searchWithOwn(START, false).stats();
        assertThat(minimax.nodesByPly()).containsExactly(0L, 20L, 400L);
        assertThat(minimax.branchingFactor()).hasValue(20);
        assertThat(minimax.endings()).containsExactly(entry(NodeReason.HORIZON, 400L), entry(NodeReason.EXACT, 21L));

        TreeStats alphaBeta = searchWithOwn(START, true).stats();
        assertThat(alphaBeta.nodesByPly()).containsExactly(0L, 20L, 39L);
        assertThat(alphaBeta.firstMoveCutoffRate()).hasValue(1);
        assertThat(searchWithOwn(START, true).root().orElseThrow().stats()).hasToString(alphaBeta.toString());

        Position position = Position.fromFen("4k3/8/2p5/3p4/8/8/3Q4/4K3 w - - 0 1");
        SearchTree tree = searchWithOwn(position, true);
        assertThat(tree.iterations().get(0).principalVariation()).hasSize(2);
        assertThat(tree.why(position.parseMove("Qxd5")).toString())
                .startsWith("Qxd5 was refuted: it is worth at most -1.00 to White")
                .contains("The reply cxd5 was enough to show that.")
                .doesNotContain("In that line");
        assertThat(searchWithOwn(position, false)
                        .why(position.parseMove("Qxd5"))
                        .fate())
                .isEqualTo(MoveFate.OUTSCORED);
    }

    @Test
    void keepsEveryFactOfAVisit() {
        recorder.enterRoot(3, -50, 50);
        recorder.enter(E4, -2, -50, -49);
        recorder.note(NodeReason.REDUCED, 1);
        recorder.note(NodeReason.of("mine"), -700);
        recorder.note(NodeReason.REDUCED, 2);
        recorder.note(NodeReason.RAZORING_TEST, 99_999);
        recorder.evaluated(-123);
        recorder.end(NodeReason.RAZORING, -456);
        recorder.exit(-Score.MATE + 5);
        recorder.exit(Score.MATE - 5);
        TreeNode node = recorder.finish().root().orElseThrow().child(E4).orElseThrow();

        assertThat(List.of(node.depth(), node.alpha(), node.beta(), node.margin(), node.ply()))
                .containsExactly(-2, -50, -49, -456, 1);
        assertThat(node.notes())
                .containsExactly(
                        entry(NodeReason.REDUCED, 3),
                        entry(NodeReason.of("mine"), -700),
                        entry(NodeReason.RAZORING_TEST, 4_095));
        assertThat(node.staticEvaluation()).hasValue(Score.of(-123));
        assertThat(node.type()).hasValue(NodeType.ALL);
        assertThat(node.score().orElseThrow()).hasToString("<= #-2");
        assertThat(node.moveScore().orElseThrow()).hasToString(">= #3");
    }

    @Test
    void finishingAbortsWhatIsOpen() {
        recorder.beginIteration(1);
        recorder.enterRoot(1, -1, 1);
        recorder.enter(E4, 0, -1, 1);
        SearchTree tree = recorder.finish();

        assertThat(tree.iterations().get(0).isFinished()).isFalse();
        assertThat(tree.stats().endings()).containsExactly(entry(NodeReason.ABORTED, 2L));
        assertThat(tree.why(E4).fate()).isEqualTo(MoveFate.UNFINISHED);
        assertThat(recorder.finish()).isSameAs(tree);
        assertThatIllegalStateException()
                .isThrownBy(() -> recorder.enterRoot(1, -1, 1))
                .withMessageContaining("finished");
    }

    @Test
    void refusesCallsOutOfOrder() {
        assertThatIllegalStateException()
                .isThrownBy(() -> recorder.enter(E4, 0, 0, 1))
                .withMessageContaining("enterRoot");
        assertThatIllegalStateException().isThrownBy(() -> recorder.exit(0));
        assertThatIllegalStateException()
                .isThrownBy(() -> recorder.endIteration(0, List.of()))
                .withMessageContaining("beginIteration");
        recorder.enterRoot(1, -1, 1);
        assertThatIllegalStateException()
                .isThrownBy(() -> recorder.enterRoot(1, -1, 1))
                .withMessageContaining("exit");
        assertThatIllegalStateException().isThrownBy(TreeRecorder.off()::finish);
    }

    @Test
    void allocatesNothingButItsStorage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int nodes = 100_000;
        recorder.enterRoot(1, -1, 1);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < nodes; i++) {
            recorder.enter(E4, 0, -1, 1);
            recorder.evaluated(i);
            recorder.note(NodeReason.REDUCED, 1);
            recorder.skip(E4, NodeReason.FUTILITY, 1);
            recorder.end(NodeReason.STAND_PAT);
            recorder.exit(i);
        }
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / nodes).isBetween(39L, 41L);
    }

    @Test
    void movesKeepTheCodesThatSavedTreesHold() {
        Position position = Position.fromFen("8/P7/8/8/8/8/8/k1K5 w - - 0 1");
        assertThat(RecordHeader.encode(position.parseMove("a8=N"))).isEqualTo(1 << 12 | 48 << 6 | 56);
        assertThat(RecordHeader.encode(Move.NULL)).isEqualTo(RecordHeader.PASS);
        position.legalMoves()
                .forEach(move -> assertThat(RecordHeader.decode(RecordHeader.encode(move)))
                        .isEqualTo(move));
    }
}
