package io.github.plyglass.shell.live;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.shell.FakeScreen;
import io.github.plyglass.shell.ShellRun;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Screen;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.script.Interpreter;
import io.github.plyglass.shell.wiring.Shell;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LiveAnalysisTest {
    private final Shell shell = Shell.on(new FakeScreen(true), false, true);
    private final Session session = shell.session();
    private final Interpreter interpreter = new Interpreter(session, List.of());
    private final LiveAnalysis live = shell.live();

    @AfterEach
    void close() {
        session.close();
    }

    private SearchResult awaitDepth(int depth) {
        while (true) {
            Optional<SearchResult> found = live.follow().orElseThrow().found();
            if (found.isPresent() && found.get().depth() >= depth) {
                return found.get();
            }
            Thread.onSpinWait();
        }
    }

    @Test
    void itFollowsTheBoardAtFullSkillAndLeavesTheSearcherFree() {
        interpreter.runText("set hash 1; skill 1; live lines 2");
        assertThat(awaitDepth(3).variations()).hasSize(2);
        interpreter.runText("f3 e5 g4; go depth 1");
        assertThat(awaitDepth(2).score()).isEqualTo(Score.ofMate(1));
        interpreter.runText("Qh4#");
        assertThat(live.follow().orElseThrow().found()).isEmpty();
        live.pause();
        assertThat(live.follow()).isEmpty();
        live.resume();
        interpreter.runText("live off");
        assertThat(live.follow()).isEmpty();
    }

    @Test
    void thePanelGivesScoresForWhite() {
        interpreter.runText("set hash 1; f3 e5 g4");
        SearchResult mate = session.searcher().search(session.game(), SearchLimits.depth(2));
        LivePanel panel = new LivePanel(session.game(), session.view(), session.openings(), Optional.of(mate), 3);
        List<String> lines = Page.render(new FakeScreen(false), panel::text);
        assertThat(lines).hasSize(9);
        assertThat(lines.get(0)).isEqualTo("::  8  r n b q k b n r   Black to move");
        assertThat(lines.get(2)).endsWith("#-1  2... Qh4#");
        assertThat(lines.get(7)).startsWith("::  1");
    }

    @Test
    void theBarFillsFromEachPlayersSide() {
        Screen plain = new FakeScreen(false);
        assertThat(EvaluationBar.rows(Score.DRAW, 4, false, plain)).containsExactly("::", "::", "##", "##");
        assertThat(EvaluationBar.rows(Score.ofCentipawns(9000), 4, true, plain))
                .containsExactly("##", "##", "##", "::");
        assertThat(EvaluationBar.rows(Score.ofMate(3), 4, true, plain)).containsOnly("##");
        assertThat(EvaluationBar.rows(Score.ofCentipawns(200), 1, false, new FakeScreen(true))
                        .get(0))
                .contains("▆▆");
    }

    @Test
    void aScriptIsToldWhatToUseInstead() {
        assertThat(ShellRun.script("live").err()).contains("go infinite multipv 3");
    }
}
