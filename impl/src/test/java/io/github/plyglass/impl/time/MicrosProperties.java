package io.github.plyglass.impl.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MicrosProperties {
    @Property(tries = 300, seed = "1")
    void aDurationConvertsAsTheJdkConvertsIt(@ForAll long seconds, @ForAll @IntRange(max = 999_999_999) int nanos) {
        Duration duration = Duration.ofSeconds(seconds, nanos);
        assertThat(Micros.of(duration)).isEqualTo(TimeUnit.MICROSECONDS.convert(duration));
    }
}
