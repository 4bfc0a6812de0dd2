package io.github.plyglass.impl.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeExport;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreeRecorder;
import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class PictureTest {
    private static final Position ROOT = Position.fromFen("kb6/p1p5/P1P5/1p1pp3/3PP1P1/5p1p/5P1P/6BK w - -");

    /** White is sure of +0.20 when the first reply holds g5 to +0.10. */
    private static SearchTree cutoff() {
        TreeRecorder recorder = TreeRecorder.create(ROOT, TreeLimits.standard());
        recorder.enterRoot(2, 20, Score.INFINITY);
        recorder.enter(ROOT.parseMove("g5"), 1, -Score.INFINITY, -20);
        recorder.enter(ROOT.play("g5").parseMove("exd4"), 0, 20, Score.INFINITY);
        recorder.exit(10);
        recorder.exit(-10);
        recorder.skip(ROOT.parseMove("exd5"), NodeReason.of("<b>&'"), 0);
        recorder.exit(10);
        return recorder.finish();
    }

    private static Element parse(String svg) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getDocumentElement();
    }

    @Test
    void aCutoffShowsItsWindowAndTheMovesThatItSaved() throws Exception {
        assertThat(parse(Trees.export(cutoff(), TreeExport.svg())).getTextContent())
                .containsSubsequence("g5", "α +0.20, β +∞", "≤ +0.10", "cutoff, ≤ α", "cut off", "dxe4", "b4", "<b>&'");
        assertThat(Trees.export(cutoff(), TreeExport.svg().withView(TreeExport.View.MOVER)))
                .containsSubsequence(">g5<", "α −∞, β −0.20", "≥ −0.10", "cutoff, ≥ β");
        assertThat(Trees.export(cutoff(), TreeExport.dot())).contains("alpha -inf, beta -0.20 for Black");
    }

    @Test
    void aWorksheetGivesOnlyTheLeavesAndTheFirstWindow() {
        assertThat(Trees.export(cutoff(), TreeExport.worksheet()))
                .containsOnlyOnce("+0.10")
                .containsOnlyOnce("+0.20")
                .doesNotContain("cutoff");
    }

    @Test
    void aWorksheetGivesWhatPlainAlphaBetaDoesNotYield() {
        TreeRecorder recorder = TreeRecorder.create(ROOT, TreeLimits.standard());
        recorder.enterRoot(2, 20, Score.INFINITY);
        recorder.enter(ROOT.parseMove("g5"), 1, -21, -20);
        recorder.enter(ROOT.play("g5").parseMove("exd4"), 0, 20, 21);
        recorder.exit(10);
        recorder.exit(-15);
        recorder.exit(15);
        assertThat(Trees.export(recorder.finish(), TreeExport.worksheet()))
                .containsSubsequence(
                        "_______", ">g5<", "α +0.20, β +0.21", "≤ +0.15", "a given window", "a given score")
                .doesNotContain("α ___");
    }

    @Test
    void aMateHasOneNumberAllTheWayUp() {
        Position root = Position.fromFen("k7/8/2K5/8/8/8/8/7R w - -");
        int mate = Score.MATE - 3;
        TreeRecorder recorder = TreeRecorder.create(root, TreeLimits.standard());
        recorder.enterRoot(3, mate - 1, mate);
        recorder.enter(root.parseMove("Kb6"), 2, -mate, 1 - mate);
        recorder.enter(root.play("Kb6").parseMove("Kb8"), 1, mate - 1, mate);
        recorder.exit(mate);
        recorder.exit(-mate);
        recorder.exit(mate);
        assertThat(Trees.export(recorder.finish(), TreeExport.svg()))
                .containsSubsequence(
                        "α #3, β #2", "≥ #2", ">Kb6<", "α #3, β #2", "≥ #2", ">Kb8<", "α #3, β #2", "≥ #2");
    }

    @Test
    void aRightToLeftReasonIsIsolatedInEachDrawing() {
        String name = "\u05d2\u05d9\u05d6\u05d5\u05dd";
        TreeRecorder recorder = TreeRecorder.create(ROOT, TreeLimits.standard());
        recorder.enterRoot(1, -1, 1);
        recorder.skip(ROOT.parseMove("g5"), NodeReason.of("\u2069\u202e" + name), 3);
        recorder.exit(0);
        SearchTree tree = recorder.finish();
        for (TreeExport export : List.of(TreeExport.svg(), TreeExport.dot())) {
            assertThat(Trees.export(tree, export))
                    .contains("\u2068" + name + "\u2069")
                    .doesNotContain("\u202e");
        }
        assertThat(Trees.export(tree, TreeExport.html()))
                .contains("\\u2068\\u05d2")
                .doesNotContainPattern("(?<!u2068)\\\\u05d2|u202e");
    }

    @Test
    void aRealSearchFitsASlide() throws Exception {
        SearchTree tree = Trees.record(Trees.MIDDLEGAME, SearchLimits.nodes(3_000));
        Element svg = parse(Trees.export(tree, TreeExport.svg()));
        assertThat(Integer.parseInt(svg.getAttribute("width"))).isBetween(700, 1440);
        assertThat(Integer.parseInt(svg.getAttribute("height"))).isBetween(400, 810);
        assertThat(tree.stats().quiescenceNodes()).isPositive();

        List<TreeNode> foreign = cutoff().root().orElseThrow().children();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Trees.export(tree, TreeExport.svg().withOnly(foreign)));
    }

    @Test
    void leavesAtTheHorizonAreNoQuiescence() {
        assertThat(cutoff().stats().quiescenceNodes()).isZero();
    }
}
