package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZoomTest extends SearcherFixture {
    private static final Position OPEN_GAME = START.play("e4").play("e5").play("Nf3");
    private static final TreeLimits SMALL = TreeLimits.standard().withMaxNodes(60);

    private static SearchTree record(Searcher searcher, SearchLimits limits, TreeLimits kept) {
        return searcher.search(OPEN_GAME, limits.withTree(kept).withZoom(true))
                .tree()
                .orElseThrow();
    }

    private static List<Object> all(TreeNode node) {
        List<Object> parts = new ArrayList<>(List.of(
                node.path(), node.depth(), node.alpha(), node.beta(), node.score(), node.reason(), node.notes()));
        parts.addAll(List.of(node.nodes(), node.staticEvaluation(), node.isTrimmed()));
        node.children().forEach(child -> parts.add(all(child)));
        return parts;
    }

    @Test
    void aZoomedNodeIsThatOfTheFullTree() throws InterruptedException {
        Searcher twin = build(Searcher.builder());
        Random random = new Random(1);
        for (TreeLimits kept : List.of(SMALL, TreeLimits.standard().withMaxPly(1))) {
            for (SearchLimits limits :
                    List.of(SearchLimits.depth(7), SearchLimits.nodes(4_000).withMultiPv(2))) {
                TreeNode full =
                        record(twin, limits, TreeLimits.standard()).root().orElseThrow();
                TreeNode root = record(searcher, limits, kept).root().orElseThrow();
                assertThat(all(root)).isNotEqualTo(all(full));
                for (int i = 0; i < 4; i++) {
                    int child = i == 0 ? 0 : random.nextInt(root.children().size());
                    TreeNode zoomed = searcher.zoom(root.children().get(child));
                    assertThat(all(zoomed)).isEqualTo(all(full.children().get(child)));
                    root = zoomed.parent().orElseThrow();
                }
                assertThat(all(root.children().get(0)))
                        .isEqualTo(all(full.children().get(0)));
                assertThat(all(searcher.zoom(root.tree()))).isEqualTo(all(full));
            }
        }
    }

    @Test
    void aNodeOnAThinnedLineAndAnIterationThatWasDroppedAreFound() throws InterruptedException {
        SearchTree full = record(build(Searcher.builder()), SearchLimits.depth(8), TreeLimits.standard());
        SearchTree tree = record(searcher, SearchLimits.depth(8), SMALL);
        TreeNode thinned = tree.root().orElseThrow();
        TreeNode whole = full.root().orElseThrow();
        for (int ply = 0; ply < 3; ply++) {
            thinned = thinned.bestChild().orElseThrow();
            whole = whole.bestChild().orElseThrow();
        }
        assertThat(thinned.isTrimmed()).isTrue();
        assertThat(all(searcher.zoom(thinned))).isEqualTo(all(whole));

        assertThat(tree.iterations().get(5).root()).isEmpty();
        assertThat(all(searcher.zoom(tree.iterations().get(5))))
                .isEqualTo(all(full.iterations().get(5).root().orElseThrow()));
    }

    @Test
    void aTimedSearchIsReplayedUpToTheNodeAtWhichItEnded(@TempDir Path folder)
            throws InterruptedException, IOException {
        SearchTree tree = record(
                searcher,
                SearchLimits.moveTime(Duration.ofMillis(40)),
                TreeLimits.standard().withMaxPly(1));
        for (int i = 0; i < tree.iterations().size(); i++) {
            if (tree.iterations().get(i).nodes() > 0) {
                tree = searcher.zoom(tree.iterations().get(i)).tree();
            }
        }
        assertThat(tree.size()).isEqualTo(tree.nodes());
        assertThat(tree.omissions()).isEmpty();
        tree.save(folder.resolve("zoomed.tree"));
        assertThat(SearchTree.load(folder.resolve("zoomed.tree")).size()).isEqualTo(tree.size());
    }

    @Test
    void zoomingChangesNoLaterResult() throws InterruptedException {
        Searcher twin = build(Searcher.builder());
        SearchTree tree = record(searcher, SearchLimits.depth(6), SMALL);
        record(twin, SearchLimits.depth(6), SMALL);
        for (Searcher each : List.of(searcher, twin)) {
            each.search(START, SearchLimits.depth(5));
        }
        searcher.zoom(tree);
        assertThat(searcher.search(OPEN_GAME, SearchLimits.depth(7)).usage().nodes())
                .isEqualTo(twin.search(OPEN_GAME, SearchLimits.depth(7)).usage().nodes());
    }

    @Test
    void aUsersAlgorithmIsReplayedAndChecked() throws InterruptedException {
        Searcher steady = build(new Negamax(Negamax.MATERIAL));
        SearchTree tree =
                steady.zoom(record(steady, SearchLimits.depth(3), SMALL)).tree();
        assertThat(tree.size()).isEqualTo(tree.nodes());

        AtomicInteger calls = new AtomicInteger();
        Searcher fickle = build(new Negamax(position -> calls.incrementAndGet()));
        SearchTree unrepeatable = record(fickle, SearchLimits.depth(2), SMALL);
        assertThatThrownBy(() -> fickle.zoom(unrepeatable)).hasMessageContaining("did not repeat");
    }

    @Test
    void whatCannotBeReplayedIsRefusedWithTheCause() {
        SearchTree older = record(searcher, SearchLimits.depth(5), SMALL);
        SearchTree tree = record(searcher, SearchLimits.depth(7), SMALL);
        assertThatThrownBy(() -> searcher.zoom(older)).hasMessageContaining("last zoomable search");
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> searcher.zoom(tree)).isInstanceOf(InterruptedException.class);
        searcher.setOption("Hash", "2");
        assertThatThrownBy(() -> searcher.zoom(tree)).hasMessageContaining("Hash was '1' when it ran, and is now '2'");

        Searcher parallel = build(Searcher.builder().threads(2).option("Repeatable Threads", "off"));
        SearchTree raced = record(parallel, SearchLimits.depth(6).withMoveTime(Duration.ofMinutes(1)), SMALL);
        assertThatThrownBy(() -> parallel.zoom(raced)).hasMessageContaining("2 threads");
    }
}
