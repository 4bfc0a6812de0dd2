package io.github.plyglass.impl.analysis;

import io.github.plyglass.impl.io.Fingerprint;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Recognises the job of a partial analysis from release 1.0.0. That release stored only a SHA-256 of the searcher's name,
 * every option, the limits and the games, so this works out what it would have stored for the present job.
 */
final class FirstFingerprint {
    /** The options that the built-in search had then, in order, with their defaults. */
    private static final List<String> BUILT_IN_OPTIONS = List.of(
            "Hash=16",
            "Clear Hash=",
            "Threads=1",
            "Evaluator=neural",
            "Network File=",
            "Skill=12",
            "Skill Seed=0",
            "Disabled Techniques=");

    /** The options that followed an algorithm's own, unless it had them itself. */
    private static final List<String> SHARED_OPTIONS = List.of("Time Manager=predictive", "Book File=", "Book Seed=0");

    private FirstFingerprint() {}

    static boolean matches(String stored, AnalysisJob job) throws IOException, InterruptedException {
        List<SearchOption> options = job.searcherOptions();
        List<Fingerprint> candidates = new ArrayList<>();
        candidates.add(begin(job, BUILT_IN_OPTIONS));
        // Any other algorithm's options come first, but nothing marks where they end.
        List<String> own = new ArrayList<>();
        candidates.add(begin(job, own));
        for (SearchOption option : options) {
            own.add(option.name() + "=" + option.defaultValue());
            candidates.add(begin(job, own));
        }
        AnalysisJob.addGames(job.input(), candidates);
        return candidates.stream().anyMatch(candidate -> candidate.whole().equals(stored));
    }

    private static Fingerprint begin(AnalysisJob job, List<String> algorithmOptions) {
        Map<String, String> values = new LinkedHashMap<>();
        for (List<String> part : List.of(algorithmOptions, SHARED_OPTIONS)) {
            for (String option : part) {
                int equals = option.indexOf('=');
                values.putIfAbsent(option.substring(0, equals), option.substring(equals + 1));
            }
        }
        // A newer option that is not at its default joins the text, which then matches no stored job.
        for (SearchOption option : job.searcherOptions()) {
            if (!option.value().equals(option.defaultValue())) {
                values.put(option.name(), option.value());
            }
        }
        Fingerprint fingerprint = new Fingerprint().add(job.searcherName());
        values.forEach((name, value) -> fingerprint.add("\n" + name + "=" + value));
        SearchLimits limits = job.settings().limits();
        List<Object> searches = List.of(
                limits.depth(), limits.nodes(), limits.mate(), limits.moveTime(), limits.timeLeft(), limits.multiPv());
        return fingerprint.add(
                searches.toString() + limits.clock().nodeRate() + job.settings().lineLength());
    }
}
