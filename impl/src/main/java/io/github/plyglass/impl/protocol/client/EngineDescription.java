package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.impl.searcher.SearcherBuilder;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.search.Searcher;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to start an engine. An instance does not change once a {@code with} method has returned it. */
public final class EngineDescription implements ExternalEngine {
    private final String protocol;
    final List<String> command;
    private final List<Map.Entry<String, String>> options = new ArrayList<>();

    @Nullable
    String name;

    @Nullable
    Path directory;

    @Nullable
    Consumer<String> transcript;

    Duration timeout = Duration.ofSeconds(10);
    Duration silenceLimit = Duration.ofMinutes(1);

    private EngineDescription(String protocol, List<String> command) {
        this.protocol = protocol;
        this.command = command;
    }

    /** Returns an engine that speaks {@code uci} or {@code cecp}. */
    public static EngineDescription of(String protocol, List<String> command) {
        if (command.isEmpty() || command.get(0).isBlank()) {
            throw new IllegalArgumentException("an engine's command needs at least the name of a program");
        }
        return new EngineDescription(protocol, command);
    }

    private EngineDescription copy() {
        EngineDescription copy = new EngineDescription(protocol, command);
        copy.options.addAll(options);
        copy.name = name;
        copy.directory = directory;
        copy.transcript = transcript;
        copy.timeout = timeout;
        copy.silenceLimit = silenceLimit;
        return copy;
    }

    @Override
    public ExternalEngine withOption(String option, String value) {
        EngineDescription copy = copy();
        copy.options.add(Map.entry(option, value));
        return copy;
    }

    @Override
    public ExternalEngine withName(String newName) {
        EngineDescription copy = copy();
        copy.name = Objects.requireNonNull(newName, "name");
        return copy;
    }

    @Override
    public ExternalEngine withDirectory(Path newDirectory) {
        EngineDescription copy = copy();
        copy.directory = Objects.requireNonNull(newDirectory, "directory");
        return copy;
    }

    @Override
    public ExternalEngine withTimeout(Duration newTimeout) {
        EngineDescription copy = copy();
        copy.timeout = positive(newTimeout, "the timeout");
        return copy;
    }

    @Override
    public ExternalEngine withSilenceLimit(Duration limit) {
        EngineDescription copy = copy();
        copy.silenceLimit = positive(limit, "the silence limit");
        return copy;
    }

    @Override
    public ExternalEngine withTranscript(Consumer<String> newTranscript) {
        EngineDescription copy = copy();
        copy.transcript = Objects.requireNonNull(newTranscript, "transcript");
        return copy;
    }

    private static Duration positive(Duration time, String what) {
        if (time.isNegative() || time.isZero()) {
            throw new IllegalArgumentException(what + " must be positive, not " + time);
        }
        return time;
    }

    @Override
    public Searcher start() {
        Searcher.Builder builder = SearcherBuilder.ofForeign(this::launch);
        options.forEach(option -> builder.option(option.getKey(), option.getValue()));
        return builder.build();
    }

    private EngineClient launch() {
        EngineClient client = protocol.equals("uci") ? new UciClient(this) : new CecpClient(this);
        try {
            client.warmUp();
            return client;
        } catch (RuntimeException | Error e) {
            client.close();
            throw e;
        }
    }

    @Override
    public String toString() {
        return protocol + " " + String.join(" ", command) + (options.isEmpty() ? "" : " " + options);
    }
}
