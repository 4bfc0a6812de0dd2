package io.github.plyglass.impl.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.TextReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextReaderTest {
    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,false", "UTF-32LE,true", "windows-1252,false"})
    void readsEveryEncodingAndLineEnding(Charset charset, boolean marked) throws IOException {
        byte[] bytes = ((marked ? "\uFEFF" : "") + "Réti “x”\r\n\nb\rc").getBytes(charset);
        TextReader reader = TextReader.from(new ByteArrayInputStream(bytes));
        for (String line : new String[] {"Réti “x”", "", "b", "c"}) {
            assertThat(reader.next()).contains(line);
        }
        assertThat(reader.next()).isEmpty();
        assertThat(reader.line()).isEqualTo(4);
    }

    @Test
    void aReplacementCharacterIsStillUtf8() throws IOException {
        assertThat(TextReader.from(new ByteArrayInputStream("é\uFFFD😀".getBytes(UTF_8)))
                        .next())
                .contains("é\uFFFD😀");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void neverWaitsForMoreThanALine(Charset charset) throws IOException {
        InputStream pausingPipe = new ByteArrayInputStream("uci\n".getBytes(charset)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                assertThat(available()).as("bytes left when more is asked for").isPositive();
                return super.read(buffer, offset, length);
            }
        };
        assertThat(TextReader.from(pausingPipe).next()).contains("uci");
    }

    @Test
    void goesOnAfterALineThatIsTooLong() throws IOException {
        String longest = "x".repeat(1 << 20);
        TextReader reader =
                TextReader.from(new ByteArrayInputStream((longest + "\nx" + longest + "\r\nb").getBytes(UTF_8)));
        assertThat(reader.next()).contains(longest);
        assertThatThrownBy(reader::next).isInstanceOf(FormatException.class).hasMessage("a line is limited to 1 MiB");
        assertThat(reader.next()).contains("b");
        assertThat(reader.line()).isEqualTo(3);
    }
}
