package io.github.plyglass.impl.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.play.EngineServer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServedBookTest {
    private static final short H2_H4 = 01737;

    @ParameterizedTest
    @CsvSource({
        "go depth 1, bestmove, true",
        "setoption name OwnBook value false;go depth 1, bestmove, false",
        "setoption name UCI_AnalyseMode value true;go depth 1, bestmove, false",
        "go infinite depth 1, info depth 1, false",
        "xboard;sd 1;go, move, true",
        "xboard;option OwnBook=0;sd 1;go, move, false",
        "xboard;sd 1;analyze, 1, false"
    })
    void playUsesTheBookAndAnalysisDoesNot(String commands, String answer, boolean fromBook, @TempDir Path folder)
            throws IOException {
        ByteBuffer entry = ByteBuffer.allocate(16).putLong(Position.start().polyglotKey());
        Path book = Files.write(
                folder.resolve("book.bin"),
                entry.putShort(H2_H4).putShort((short) 1).array());
        try (Gui gui = new Gui(EngineServer::of, Gui.smallSearcher())) {
            gui.searcher.setOption("Book File", book.toString());
            assertThat(gui.send(commands.split(";", -1)).line(answer).contains("h2h4"))
                    .isEqualTo(fromBook);
        }
    }
}
