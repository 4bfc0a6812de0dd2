package io.github.plyglass.impl.job;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a resumable job is, as named texts that its log stores. The names and spellings are part of the log's format.
 *
 * <p>A <em>setting</em> is the user's choice, and a job does not resume if one has changed. Leave out a new setting while
 * it is at its default, so that the logs of earlier releases still match. A <em>version</em> describes the program, and
 * a job resumes with a notice if one has changed.
 */
public final class JobIdentity {
    private static final String SETTING = "set";
    private static final String VERSION = "by";

    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Map<String, String> versions = new LinkedHashMap<>();

    /** Adds a setting. Its name, such as "the depth limit", is the subject of the message about a change. */
    public JobIdentity setting(String name, String value) {
        settings.put(name, value);
        return this;
    }

    /** Adds a setting that is a whole number. */
    public JobIdentity setting(String name, long value) {
        return setting(name, Long.toString(value));
    }

    /** Adds the version of a part of the program, such as "the engine". */
    public JobIdentity version(String part, String version) {
        versions.put(part, version);
        return this;
    }

    public Map<String, String> settings() {
        return Collections.unmodifiableMap(settings);
    }

    /** Returns the identity as {@linkplain CheckedLine checked lines}. */
    public String toLines() {
        StringBuilder lines = new StringBuilder();
        settings.forEach((name, value) -> lines.append(CheckedLine.of(List.of(SETTING, name, value))));
        versions.forEach((part, version) -> lines.append(CheckedLine.of(List.of(VERSION, part, version))));
        return lines.toString();
    }

    /** Reads what {@link #toLines} wrote. */
    public static JobIdentity fromLines(String lines) {
        JobIdentity identity = new JobIdentity();
        for (String line : lines.split("\n", -1)) {
            identity.addLine(CheckedLine.fields(line));
        }
        return identity;
    }

    /** Adds the fields of a stored line, and returns true, if the line is part of an identity. */
    public boolean addLine(List<String> fields) {
        if (fields.size() != 3 || !List.of(SETTING, VERSION).contains(fields.get(0))) {
            return false;
        }
        (fields.get(0).equals(SETTING) ? settings : versions).put(fields.get(1), fields.get(2));
        return true;
    }

    /** Describes each setting that is not as it was in a stored identity; empty if the job may resume. */
    public Optional<String> changesSince(JobIdentity stored) {
        List<String> changes = new ArrayList<>();
        for (String name : differences(stored.settings, settings)) {
            changes.add(name + " was " + shown(stored.settings.get(name)) + " and is now " + shown(settings.get(name)));
        }
        return changes.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", changes));
    }

    /**
     * Returns the notice to give if the program has changed since a job was begun. An identity with no version at all
     * is from release 1.0.0.
     */
    public Optional<String> noticeSince(JobIdentity stored, String job) {
        List<String> parts = differences(stored.versions, versions);
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        String what = stored.versions.isEmpty()
                ? "This " + job + " was begun by an earlier release of Plyglass, and the engine has changed since."
                : "Since this " + job + " was begun, " + String.join(" and ", parts)
                        + (parts.size() == 1 ? " has" : " have") + " changed.";
        return Optional.of(what + " The finished games are kept, and the rest are done by the present version.");
    }

    private static List<String> differences(Map<String, String> before, Map<String, String> now) {
        Set<String> names = new LinkedHashSet<>(before.keySet());
        names.addAll(now.keySet());
        names.removeIf(name -> Objects.equals(before.get(name), now.get(name)));
        return new ArrayList<>(names);
    }

    private static String shown(@Nullable String value) {
        return value == null ? "not set" : '"' + value + '"';
    }
}
