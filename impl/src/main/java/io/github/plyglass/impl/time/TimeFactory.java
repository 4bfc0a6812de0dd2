package io.github.plyglass.impl.time;

import io.github.plyglass.spi.TimeProvider;
import io.github.plyglass.time.TimeManager;
import java.util.Locale;

/** Makes what the static factories of the API's time package ask for. */
public final class TimeFactory implements TimeProvider {
    @Override
    public TimeManager timeManager(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "predictive" -> new PredictiveManager();
            case "staged" -> new StagedManager();
            case "levels" -> new LevelsManager();
            default ->
                throw new IllegalArgumentException("there is no time manager '" + name + "': choose from "
                        + String.join(", ", TimeManager.names()));
        };
    }
}
