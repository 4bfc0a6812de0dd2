package io.github.plyglass.spi;

import io.github.plyglass.time.TimeManager;

/** The work behind the static factories of the {@code time} package, which document it. */
public interface TimeProvider {
    TimeManager timeManager(String name);
}
