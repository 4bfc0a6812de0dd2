package io.github.plyglass.impl.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.format.EpdWriter;
import io.github.plyglass.format.FormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EpdTest {
    private static final String ROOK = "4k3/8/8/8/8/8/8/R3K3 w - -";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "id x; bm a1a8, Ra7|bm Ra8+ Ra7; id \"x\";",
                "7 30 ;D1 15 ;D2 66|D1 15; D2 66; fmvn 30; hmvc 7;",
                "hmvc 7; noop; pv Ra8 Ke7 Ra7;|hmvc 7; noop; pv Ra8+ Ke7 Ra7+;",
                "c0 \"a \\\"b\\\"\" \"\"; x \"1 2\" 3|c0 \"a \\\"b\\\"\" \"\"; x \"1 2\" 3;"
            })
    void readAndWritten(String operations, String written) {
        Epd epd = Epd.parse(ROOK + " " + operations);
        assertThat(epd).hasToString(ROOK + " " + written).isEqualTo(Epd.parse(epd.toString()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bm Ta8;|31|Ta8",
                "bm Ra8 xy z;|35|xy",
                "id \"x;|31|\"x;",
                "dm two;|28|dm",
                "id a; id b;|34|id",
                "!;|28|!"
            })
    void errorsHaveTheirPlace(String operations, int column, String token) {
        assertThatThrownBy(() -> Epd.parse(ROOK + " " + operations))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        e -> assertThat(e.column() + e.token()).isEqualTo(column + token));
    }

    @Test
    void theReaderGoesOnAfterBadAndOverlongLines() throws IOException {
        String longest = ROOK + " c0 " + "x".repeat(65_536 - ROOK.length() - 4);
        String text = "\uFEFF# suite\r\n\r\nnonsense\r\n" + longest + "x\r\n" + longest + "\r" + ROOK + " id \"é\"";
        EpdReader reader = EpdReader.from(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_16LE)), "s.epd");
        assertThatThrownBy(reader::next).hasMessageStartingWith("s.epd, line 3");
        assertThatThrownBy(reader::next).hasMessageContainingAll("line 4", "64 KiB");
        assertThat(reader.next()).isPresent();
        assertThat(reader.next().flatMap(Epd::id)).contains("é");
        assertThat(reader.line()).isEqualTo(6);
        assertThat(reader.next()).isEmpty();
    }

    @Test
    void aFileIsWrittenAndReadBack(@TempDir Path folder) throws IOException {
        Position start = Position.chess960(0);
        List<Epd> records = List.of(
                Epd.of(start).withMoves("am", List.of(start.parseMove("g4"))).with("c1", "a;\nb"),
                Epd.parse(ROOK + " ce -12; id a;").without("id"));
        EpdWriter.standard().write(records, folder.resolve("a.epd.gz"));
        assertThat(EpdReader.readAll(folder.resolve("a.epd.gz"))).isEqualTo(records);
        assertThat(records.get(1).number("ce")).hasValue(-12);
    }
}
