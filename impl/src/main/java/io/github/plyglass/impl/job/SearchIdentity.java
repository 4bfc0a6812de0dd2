package io.github.plyglass.impl.job;

import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.io.Fingerprint;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.regex.Pattern;

/** Adds a searcher and its limits to a job's identity. Each name starts with an owner, such as "the first player's ". */
public final class SearchIdentity {
    private static final Pattern LOG_OPTION = Pattern.compile("(?i)log ?(file|path|$)");
    private static final int SIGNATURE_NODES = 4_000;

    private SearchIdentity() {}

    /** Adds the options that are not at their defaults, with files by their content, and the engine's version. */
    public static void addSearcher(JobIdentity identity, String whose, Searcher searcher) throws IOException {
        for (SearchOption option : searcher.options()) {
            if (!option.value().equals(option.defaultValue())) {
                identity.setting(whose + "option " + option.name(), spelling(option));
            }
        }
        searcher.tablebase().ifPresent(tables -> identity.setting(whose + "tablebase", tables.toString()));
        identity.version(whose + "engine", searcher.name() + (searcher.isBuiltIn() ? " " + BuiltIn.SIGNATURE : ""));
    }

    /** A text that names a file stands for its content, unless the file is an engine's log, which changes in every run. */
    private static String spelling(SearchOption option) throws IOException {
        boolean isFile = option.kind() == SearchOption.Kind.STRING
                && new File(option.value()).isFile()
                && !LOG_OPTION.matcher(option.name()).find();
        return isFile ? "a file with the checksum " + Fingerprint.of(Paths.get(option.value())) : option.value();
    }

    /** Adds the clock, and the limits other than the time left. */
    public static void addLimits(JobIdentity identity, String whose, SearchLimits limits) {
        identity.setting(whose + "clock", limits.clock().name());
        limits.clock().nodeRate().ifPresent(rate -> identity.setting(whose + "node rate", rate));
        limits.depth().ifPresent(depth -> identity.setting(whose + "depth limit", depth));
        limits.nodes().ifPresent(nodes -> identity.setting(whose + "node limit", nodes));
        limits.mate().ifPresent(moves -> identity.setting(whose + "mate limit", moves));
        limits.moveTime().ifPresent(time -> identity.setting(whose + "move time", spelling(time)));
        limits.stopCondition().ifPresent(condition -> identity.setting(whose + "stop condition", "set"));
        if (!limits.allowsBook()) {
            identity.setting(whose + "use of the book", "off");
        }
        identity.setting(whose + "number of lines", limits.multiPv());
        identity.setting(whose + "move overhead", spelling(limits.moveOverhead()));
    }

    /** Spells a time as logs store it: in seconds, to the microsecond, as {@code 0.25s}. */
    public static String spelling(Duration time) {
        return BigDecimal.valueOf(Micros.of(time), 6).stripTrailingZeros().toPlainString() + "s";
    }

    /**
     * The built-in engine is known by the outcome of one short search. That changes with the network and with nearly
     * any change to the search, so nobody has to remember to raise a version number.
     */
    private static final class BuiltIn {
        static final String SIGNATURE = signature();

        private static String signature() {
            Position position = Position.fromFen("r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/1PN1PN2/PB3PPP/R2QKB1R w KQ - 2 8");
            try (Searcher searcher = Searcher.builder().hashMegabytes(1).build()) {
                Fingerprint outcome = new Fingerprint();
                searcher.search(position, SearchLimits.nodes(SIGNATURE_NODES), new SearchListener() {
                    @Override
                    public void onIteration(SearchResult result) {
                        outcome.add(
                                result.usage().nodes() + " " + result.score().value() + ";");
                    }
                });
                return outcome.brief();
            }
        }
    }
}
