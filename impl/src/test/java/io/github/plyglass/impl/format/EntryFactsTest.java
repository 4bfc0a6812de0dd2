package io.github.plyglass.impl.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.PgnDate;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryFactsTest {
    private static PgnEntry entry(String text) throws IOException {
        return PgnReader.of(text).next().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "ISO-8859-1,false", "UTF-16,false"})
    void aGameIsReadAgainFromItsOffset(String charset, boolean gzipped, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("games.pgn");
        try (OutputStream out =
                gzipped ? new GZIPOutputStream(Files.newOutputStream(file)) : Files.newOutputStream(file)) {
            out.write("% é\r\n[White \"Réti\"]\r\n1. Nf3 *\r\n\r\n1. e4 {é} 1-0 [White \"x\"] 1. d4 *"
                    .getBytes(Charset.forName(charset)));
        }
        List<PgnEntry> entries;
        try (PgnReader reader = PgnReader.open(file)) {
            entries = reader.stream().toList();
        }
        assertThat(entries).hasSize(3);
        for (PgnEntry entry : entries) {
            try (PgnReader again = PgnReader.open(file, entry.offset())) {
                PgnEntry same = again.next().orElseThrow();
                assertThat(same.text()).isEqualTo(entry.text());
                assertThat(same.offset()).isEqualTo(entry.offset());
            }
        }
        try (PgnReader beyond = PgnReader.open(file, 10_000)) {
            assertThat(beyond.next()).isEmpty();
        }
    }

    @Test
    void theResultComesFromTheTagOrElseFromTheMoves() throws IOException {
        assertThat(entry("[Result \"½-½\"] 1. e4 *").result()).isEqualTo("1/2-1/2");
        assertThat(entry("[Result \"-/+\"] *").result()).isEqualTo("0-1");
        assertThat(entry("1. e4 1-0").result()).isEqualTo("1-0");
        assertThat(entry("1. e4").result()).isEqualTo("*");
    }

    @ParameterizedTest
    @CsvSource({"2700,2700", "' 1500? ',1500", "?,-1", "0,-1", "-,-1", "'',-1", "99999999999,-1"})
    void ratings(String tag, int rating) throws IOException {
        PgnEntry entry = entry("[BlackElo \"" + tag + "\"] *");
        assertThat(entry.rating(Color.BLACK).orElse(-1)).isEqualTo(rating);
        assertThat(entry.rating(Color.WHITE)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "2024.05.31,2024.05.31",
        "2024-5-1,2024.05.01",
        "2024.??.??,2024.??.??",
        "2024.05.??,2024.05.??",
        "2024,2024.??.??",
        "20240531,2024.05.31",
        "31.05.2024,2024.05.31",
        "05/31/2024,2024.05.31",
        "01/02/2024,2024.??.??",
        "2023.02.29,2023.02.??",
        "2024-05-31T10:00,2024.05.31",
        "????.??.??,1999.01.02",
        "19??.??.??,1999.01.02"
    })
    void aDateIsAsMuchAsIsCertain(String tag, String date) throws IOException {
        assertThat(entry("[Date \"" + tag + "\"][UTCDate \"1999.01.02\"] *")
                        .date()
                        .map(PgnDate::toString))
                .hasValue(date);
    }
}
