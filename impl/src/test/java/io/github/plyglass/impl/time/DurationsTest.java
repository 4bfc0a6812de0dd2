package io.github.plyglass.impl.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.NotationException;
import io.github.plyglass.time.Durations;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0       | 0ms     | 0 ms    | 0:00
            350us   | 0.35ms  | 0.35 ms | 0:00.00035
            12.7    | 12.7ms  | 12 ms   | 0:00.012
            1_500MS | 1.5s    | 1.50 s  | 0:01.5
            +.5sec  | 500ms   | 500 ms  | 0:00.5
            2.09min | 125.4s  | 2:05    | 2:05.4
            1.5h    | 5400s   | 1:30:00 | 1:30:00
            """)
    void aTimeIsReadAndWrittenInEachForm(String text, String exact, String rounded, String clock) {
        Duration time = Durations.parse(text, ChronoUnit.MILLIS);
        assertThat(Durations.exact(time)).isEqualTo(exact);
        assertThat(Durations.rounded(time)).isEqualTo(rounded);
        assertThat(Durations.clock(time)).isEqualTo(clock);
        assertThat(Durations.parse(exact, ChronoUnit.HOURS)).isEqualTo(time);
        assertThat(Durations.rounded(time.negated())).isEqualTo(time.isZero() ? rounded : "-" + rounded);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "+", "s", "-1s", "1e9", "2 days", "1,5s", "1.2.3", "1s2"})
    void anythingElseIsRefused(String text) {
        assertThatThrownBy(() -> Durations.parse(text, ChronoUnit.MILLIS))
                .isInstanceOf(NotationException.class)
                .hasMessage("'" + text + "' is no time such as 2s or 500ms");
    }
}
