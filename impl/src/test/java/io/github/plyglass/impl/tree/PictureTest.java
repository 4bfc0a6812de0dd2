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
