package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.impl.config.Options;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The options that a GUI sees: the searcher's and the protocol's. A change to the searcher waits until it is idle. */
final class GuiOptions {
    static final SearchOption MULTI_PV = SearchOption.spin("MultiPV", 1, 1, 256);
    static final SearchOption MOVE_OVERHEAD = SearchOption.spin("Move Overhead", 10, 0, 60_000);
    static final SearchOption OWN_BOOK = SearchOption.check("OwnBook", true);
    static final SearchOption ANALYSE_MODE = SearchOption.check("UCI_AnalyseMode", false);
    static final String SYZYGY_PATH = "SyzygyPath";

    private final TablebaseNotices notices = new TablebaseNotices();
    private final Searcher searcher;
    private final List<SearchOption> own;
    private final Map<String, String> waiting = new LinkedHashMap<>();

    GuiOptions(Searcher searcher, List<SearchOption> own) {
        this.searcher = searcher;
        this.own = new ArrayList<>(own);
    }

    /** Returns them all. The protocol's hide any of the searcher's with the same names. */
    List<SearchOption> all() {
        List<SearchOption> all = new ArrayList<>();
        for (SearchOption option : searcher.options()) {
            if (indexOf(option.name()) < 0) {
                all.add(option);
            }
        }
        all.addAll(own);
        return all;
    }

    /**
     * Changes one of the protocol's options, or notes a change to one of the searcher's. An external engine may have
     * {@code OwnBook} and {@code UCI_AnalyseMode} too, and then gets the change as well.
     */
    void set(String name, String value, Dialogue dialogue) {
        int index = indexOf(name);
        if (index >= 0) {
            own.set(index, own.get(index).withValue(value));
            if (!(OWN_BOOK.hasName(name) || ANALYSE_MODE.hasName(name))
                    || searcher.option(name).isEmpty()) {
                return;
            }
        }
        SearchOption option = searcher.option(name).orElse(null);
        if (option == null) {
            throw new IllegalArgumentException("there is no option '" + Words.brief(name) + "'");
        }
        String allowed = Options.RATING.hasName(name) ? nearest(option, value, dialogue) : value;
        waiting.put(option.name(), option.withValue(allowed).value());
    }

    /** A GUI's own slider may go beyond the engine's ratings. The nearest one then serves better than the last one. */
    private static String nearest(SearchOption rating, String value, Dialogue dialogue) {
        OptionalLong asked = Words.scaled(value.strip(), 0);
        if (asked.isEmpty() || rating.kind() != SearchOption.Kind.SPIN) {
            return value;
        }
        long nearest = Math.max(rating.minimum(), Math.min(rating.maximum(), asked.getAsLong()));
        if (nearest != asked.getAsLong()) {
            dialogue.mention(
                    rating.name() + " is from " + rating.minimum() + " to " + rating.maximum() + "; using " + nearest);
        }
        return Long.toString(nearest);
    }

    boolean hasWaiting() {
        return !waiting.isEmpty();
    }

    /** Hands the noted changes to the searcher, which must be idle. */
    void apply(Dialogue dialogue) {
        for (Map.Entry<String, String> change : waiting.entrySet()) {
            try {
                searcher.setOption(change.getKey(), change.getValue());
            } catch (RuntimeException e) {
                dialogue.complain(e);
            }
        }
        waiting.clear();
        searcher.tablebase().ifPresent(tables -> notices.tellNews(tables, dialogue));
    }

    String text(SearchOption option) {
        return own.get(indexOf(option.name())).value();
    }

    boolean isOn(SearchOption option) {
        return Boolean.parseBoolean(text(option));
    }

    int number(SearchOption option) {
        return Integer.parseInt(text(option));
    }

    Duration moveOverhead() {
        return Duration.ofMillis(number(MOVE_OVERHEAD));
    }

    private int indexOf(String name) {
        for (int index = 0; index < own.size(); index++) {
            if (own.get(index).hasName(name)) {
                return index;
            }
        }
        return -1;
    }
}
