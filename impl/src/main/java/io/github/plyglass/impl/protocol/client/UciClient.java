package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The GUI's side of UCI. */
final class UciClient extends EngineClient {
    // These two follow from each search, so they are not offered as options.
    private @Nullable SearchOption multiPv;
    private @Nullable SearchOption chess960;

    UciClient(EngineDescription description) {
        super(description);
    }

    @Override
    List<SearchOption> greet(EngineProcess engine) {
        engine.beginExchange();
        engine.send("uci");
        List<SearchOption> options = new ArrayList<>();
        for (Words line = new Words(""); !line.get(0).equals("uciok"); line = engine.awaitAnswer("uci")) {
            SearchOption option = line.get(0).equals("option") ? OptionDeclarations.uci(line) : null;
            if (line.get(0).equals("id") && line.get(1).equals("name")) {
                learnName(line.from(2));
            } else if (option != null && !takeCharge(option)) {
                options.add(option);
            }
        }
        return options;
    }

    private boolean takeCharge(SearchOption option) {
        if (option.hasName("MultiPV") && option.maximum() >= 1) {
            multiPv = option;
        } else if (option.hasName("UCI_Chess960") && option.kind() == SearchOption.Kind.CHECK) {
            chess960 = option;
        } else {
            return false;
        }
        return true;
    }

    @Override
    void sendOption(EngineProcess engine, SearchOption option) {
        String value = option.value().isEmpty() ? "<empty>" : option.value();
        engine.send("setoption name " + option.name()
                + (option.kind() == SearchOption.Kind.BUTTON ? "" : " value " + value));
    }

    @Override
    void synchronise(EngineProcess engine) {
        engine.beginExchange();
        engine.send("isready");
        while (!engine.awaitAnswer("isready").get(0).equals("readyok")) {
            // Anything else belongs to an earlier command.
        }
    }

    @Override
    void newGame(EngineProcess engine) {
        engine.send("ucinewgame");
        synchronise(engine);
    }

    @Override
    public void checkLimits(SearchLimits limits) {
        if (limits.clock().equals(Clock.cpu())) {
            throw refusal("cannot use the CPU clock: UCI has no way to ask for it. Use the wall clock or a node clock");
        }
    }

    @Override
    void prepareFor(SearchRun run) {
        if (run.position().isChess960() && chess960 == null) {
            throw refusal("does not play Chess960: it has no option UCI_Chess960");
        }
    }

    @Override
    public boolean keepsOwnTime(SearchLimits limits) {
        return limits.clock().equals(Clock.wall());
    }

    @Override
    RemoteSearch newSearch(EngineProcess engine, SearchRun run) {
        int lines = 1;
        if (multiPv != null) {
            lines = (int) Math.max(1, Math.min(run.limits().multiPv(), multiPv.maximum()));
            multiPv = change(engine, multiPv, Long.toString(Math.max(lines, multiPv.minimum())));
        }
        if (chess960 != null) {
            chess960 = change(engine, chess960, Boolean.toString(run.position().isChess960()));
        }
        return new UciSearch(this, engine, run, Math.min(lines, run.rootMoves().size()));
    }

    private SearchOption change(EngineProcess engine, SearchOption option, String value) {
        if (option.value().equals(value)) {
            return option;
        }
        SearchOption changed = option.withValue(value);
        sendOption(engine, changed);
        return changed;
    }
}
