package io.github.plyglass.impl.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.PgnWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What a file says beside its games is written again. */
class OutsideTextTest {
    private static final String FIRST = PgnGame.parse("1. e4 *").toString();
    private static final String SECOND = PgnGame.parse("1. d4 d5 *").toString();

    private static String copy(String text) {
        return copy(PgnReader.of(text));
    }

    private static String copy(PgnReader reader) {
        return reader.stream().map(entry -> entry.game().toString()).collect(Collectors.joining());
    }

    @Test
    void commentsAndEscapedLinesStayWhereTheyWere() throws IOException {
        String text = "% from a\n{before\n  both}\n" + FIRST + "; between\n" + SECOND + "{after}\n%end\n";
        assertThat(copy(text)).isEqualTo(text);
        assertThat(copy("\uFEFF" + text.replace("\n", "\r\n"))).isEqualTo(text);
        InputStream trickle = new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(buffer, offset, Math.min(1, length));
            }
        };
        assertThat(copy(PgnReader.from(trickle, ""))).isEqualTo(text);

        StringBuilder bare = new StringBuilder();
        for (PgnEntry entry : PgnReader.of(text)) {
            PgnWriter.standard().withAnnotations(false).write(entry.game(), bare);
        }
        assertThat(bare).hasToString(FIRST + SECOND);
    }

    @Test
    void whatCannotStayIsKeptAsEscapedLines() {
        String text = "Our club\n[White \"Ann\"]\n%a\n[White \"?\"]\n[Site \"?\"][Site \"?\"]\n1. d4\n% b\nd5 *";
        String copy = "% Our club\n% [White \"Ann\"]\n%a\n% b\n" + SECOND;
        assertThat(copy(text)).isEqualTo(copy);
        assertThat(copy(copy)).isEqualTo(copy);
        assertThat(PgnGame.parse(text)).isEqualTo(PgnGame.parse(SECOND));
        assertThat(PgnGame.parse(text).notices()).singleElement().asString().contains("line 2", "later White tag");
    }

    @Test
    void tooMuchIsDroppedWithANotice() {
        PgnGame game = PgnGame.parse(("%" + "x".repeat(999) + "\n").repeat(2_000) + FIRST);
        assertThat(game.notices()).singleElement().asString().contains("1 MiB");
    }

    @Test
    void aLiveSourceGivesAGameWithoutWaitingForTheNext() throws IOException {
        InputStream live = new ByteArrayInputStream(FIRST.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                assertThat(available())
                        .as("bytes that can be read without waiting")
                        .isPositive();
                return super.read(buffer, offset, length);
            }
        };
        assertThat(PgnReader.from(live, "").next().orElseThrow().game()).hasToString(FIRST);
    }
}
