package io.github.plyglass.impl.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
@Timeout(60)
class EngineShutdownTest {
    /** This engine reads nothing while it thinks, so it would not notice the end of its input. */
    private static final List<String> DEAF =
            ExternalEngineTest.script("go*) echo thinking; exec sleep 600;;" + ExternalEngineTest.UCI);

    public static void main(String[] arguments) {
        Searcher engine =
                ExternalEngine.uci(DEAF).withTranscript(System.out::println).start();
        engine.search(Game.start(), SearchLimits.infinite());
    }

    @Test
    void anEngineEndsWithAProgramThatIsTerminated() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process program = new ProcessBuilder(
                        java,
                        "-Xint",
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName())
                .start();
        assertThat(program.inputReader().lines().anyMatch("< thinking"::equals)).isTrue();
        ProcessHandle engine = program.children().findFirst().orElseThrow();
        try {
            program.toHandle().destroy();
            program.waitFor();
            assertThat(engine.isAlive()).isFalse();
        } finally {
            engine.destroyForcibly();
        }
    }

    /** The JVM does not list its hooks. But a hook is a thread, which holds the inheritable values of its creator. */
    @Test
    @SuppressWarnings("ThreadLocalUsage") // it is meant to live only for this test
    void aClosedEngineLeavesNoHook() {
        InheritableThreadLocal<Object> inherited = new InheritableThreadLocal<>();
        inherited.set(new Object());
        WeakReference<Object> marker = new WeakReference<>(inherited.get());
        ExternalEngine.uci(DEAF).start().close();
        inherited.remove();
        System.gc();
        assertThat(marker.get()).isNull();
    }
}
