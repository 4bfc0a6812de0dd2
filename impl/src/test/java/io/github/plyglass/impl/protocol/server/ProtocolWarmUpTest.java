package io.github.plyglass.impl.protocol.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Nobody sees the warm-up's answers, so a command that was refused would silently warm nothing. */
class ProtocolWarmUpTest {
    @Test
    void theUciCommandsGetTwoMoves() {
        assertThat(ProtocolWarmUp.uci(() -> {})
                        .toString(UTF_8)
                        .lines()
                        .filter(line -> !line.matches("info (depth|string weakened) .*")))
                .hasSize(2)
                .allMatch(line -> line.matches("bestmove [a-h].*"));
    }

    @Test
    void theCecpCommandsGetTwoMoves() {
        assertThat(ProtocolWarmUp.cecp(() -> {})
                        .toString(UTF_8)
                        .lines()
                        .filter(line -> !line.matches("(\\d|# weakened).*")))
                .hasSize(2)
                .allMatch(line -> line.startsWith("move "));
    }
}
