package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.SearchOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a CECP engine has said about itself. */
final class DeclaredFeatures {
    /** How long after its first line an engine has to say {@code done=0}, or be taken to have no more features. */
    private static final long QUIET_NANOS = 2_000_000_000L;

    private static final Set<String> KNOWN = Set.of(
            "ping",
            "setboard",
            "playother",
            "san",
            "usermove",
            "time",
            "draw",
            "sigint",
            "sigterm",
            "reuse",
            "analyze",
            "myname",
            "variants",
            "colors",
            "ics",
            "name",
            "pause",
            "nps",
            "debug",
            "memory",
            "smp",
            "exclude",
            "done");

    private final Map<String, String> values = new HashMap<>();
    private final List<SearchOption> options = new ArrayList<>();

    private boolean polyGlot;

    /** Greets an engine, and accepts or rejects each feature that it announces. */
    static DeclaredFeatures negotiate(EngineProcess engine) {
        DeclaredFeatures features = new DeclaredFeatures();
        engine.beginExchange();
        engine.send("xboard");
        engine.send("protover 2");
        Words line = new Words("");
        while (line.size() == 0) {
            line = engine.awaitAnswer("protover 2");
        }
        features.polyGlot = line.get(0).equals("PolyGlot");
        for (long start = System.nanoTime(); ; line = engine.awaitAnswer("protover 2")) {
            if (line.get(0).equals("feature")) {
                features.read(line.from(1), engine);
            }
            boolean hasNoMore = line.size() == 0 && !features.lacks("done") && System.nanoTime() - start > QUIET_NANOS;
            if (features.has("done") || hasNoMore) {
                return features;
            }
        }
    }

    private void read(String pairs, EngineProcess engine) {
        int at = 0;
        for (int equals = pairs.indexOf('='); equals >= 0; equals = pairs.indexOf('=', at)) {
            String name = pairs.substring(at, equals).strip();
            boolean quoted = pairs.startsWith("\"", equals + 1);
            int start = equals + (quoted ? 2 : 1);
            int end = pairs.indexOf(quoted ? '"' : ' ', start);
            end = end < 0 ? pairs.length() : end;
            engine.send((take(name, pairs.substring(start, end)) ? "accepted " : "rejected ") + name);
            at = end + 1;
        }
    }

    private boolean take(String name, String value) {
        if (name.equals("option")) {
            SearchOption option = OptionDeclarations.cecp(value);
            return option != null && options.add(option);
        } else if (KNOWN.contains(name)) {
            values.put(name, value);
        }
        return KNOWN.contains(name);
    }

    /** Tells whether the engine has switched a feature on. */
    boolean has(String name) {
        return text(name).equals("1");
    }

    /** Tells whether the engine has switched a feature off. */
    boolean lacks(String name) {
        return text(name).equals("0");
    }

    /** Tells whether the program is the adapter PolyGlot, with a UCI engine behind it. */
    boolean isPolyGlot() {
        return polyGlot;
    }

    /** Fairy-Max takes a command that it does not know, such as {@code nps} or {@code ?}, for a move, and often crashes. */
    boolean isFairyMax() {
        return text("myname").startsWith("Fairy-Max");
    }

    String text(String name) {
        return values.getOrDefault(name, "");
    }

    List<SearchOption> options() {
        return options;
    }
}
