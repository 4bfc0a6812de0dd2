package io.github.plyglass.shell.repl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jline.reader.LineReader;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;

class TerminalScreenTest {
    @Test
    void theCtrlCThatStopsASearchKeepsTheLineHoweverSoonTheSearchEnds() throws IOException {
        try (Terminal terminal = new DumbTerminal(InputStream.nullInputStream(), OutputStream.nullOutputStream())) {
            AtomicBoolean droppedLine = new AtomicBoolean();
            LineReaderImpl reader = new LineReaderImpl(terminal, "test") {
                @Override
                protected boolean interrupt() {
                    droppedLine.set(true);
                    return true;
                }
            };
            AtomicBoolean searching = new AtomicBoolean(true);
            new TerminalScreen(reader, false, false).onInterruptAtPrompt(() -> searching.getAndSet(false));
            reader.getWidgets().get(LineReader.CALLBACK_INIT).apply();
            Widget key = reader.getWidgets().get(LineReader.INTERRUPT);

            terminal.raise(Terminal.Signal.INT);
            assertThat(searching).isFalse();
            key.apply();
            assertThat(droppedLine).isFalse();
            key.apply();
            assertThat(droppedLine).isTrue();
        }
    }
}
