package io.github.plyglass.impl.protocol.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class UciReporterTest {
    private static final Position CHESS960 = Position.fromFen("7k/8/8/8/8/8/8/5KR1 w G - 0 1");

    private final AtomicLong nanos = new AtomicLong();
    private final ByteArrayOutputStream gui = new ByteArrayOutputStream();
    private final UciReporter reporter = new UciReporter(new Output(gui), CHESS960, false, nanos::get);

    @Test
    void namesEachRootMoveOnceASearchIsLong() {
        assertThat(currentMoves()).isEmpty();
        nanos.set(1_000_000_000);
        List<String> lines = currentMoves();
        assertThat(lines).hasSameSizeAs(CHESS960.legalMoves()).anyMatch(line -> line.contains(" currmove f1g1 "));
        for (int i = 0; i < lines.size(); i++) {
            assertThat(lines.get(i)).matches("info depth 1 currmove \\w{4} currmovenumber " + (i + 1));
        }
    }

    private List<String> currentMoves() {
        try (Searcher searcher = Searcher.builder().hashMegabytes(1).threads(2).build()) {
            searcher.search(Game.from(CHESS960), SearchLimits.depth(1), reporter);
        }
        return gui.toString(UTF_8)
                .lines()
                .filter(line -> line.contains("currmove"))
                .toList();
    }
}
