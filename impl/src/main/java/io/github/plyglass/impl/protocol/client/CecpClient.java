package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.impl.protocol.wire.CecpText;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.time.Clock;
import java.util.ArrayList;
import java.util.List;

/** The referee's side of CECP. Between searches the engine is in force mode, and it never ponders. */
final class CecpClient extends EngineClient {
    private static final SearchOption MEMORY = SearchOption.spin("Hash", 16, 1, 1 << 20);
    private static final SearchOption CORES = SearchOption.spin("Threads", 1, 1, 1024);

    private DeclaredFeatures features = new DeclaredFeatures();
    private CecpGame game = new CecpGame(features);

    /** Why the engine cannot be sent {@code nps}; empty if it can. */
    private String npsObstacle = "";

    private int pings;
    private boolean used;

    CecpClient(EngineDescription description) {
        super(description);
    }

    @Override
    List<SearchOption> greet(EngineProcess engine) {
        features = DeclaredFeatures.negotiate(engine);
        game = new CecpGame(features);
        used = false;
        learnName(features.text("myname"));
        List<SearchOption> options = new ArrayList<>();
        if (features.has("memory")) {
            options.add(MEMORY);
        }
        if (features.has("smp")) {
            options.add(CORES);
        }
        for (SearchOption resource : options) {
            sendOption(engine, resource);
        }
        options.addAll(features.options());
        if (features.lacks("nps")) {
            npsObstacle = "it announces the feature nps=0";
        } else if (features.isFairyMax()) {
            npsObstacle = "it does not know the command nps";
        } else {
            // Asking now lets a search be refused before it starts.
            for (String command : List.of("new", "force", "level 0 1 0", "nps 1000")) {
                engine.send(command);
            }
        }
        return options;
    }

    @Override
    void sendOption(EngineProcess engine, SearchOption option) {
        if (option.name().equals(MEMORY.name()) && features.has("memory")) {
            engine.send("memory " + option.value());
            // Engines expect this only before a new game.
            game.forget();
        } else if (option.name().equals(CORES.name()) && features.has("smp")) {
            engine.send("cores " + option.value());
        } else {
            String value = switch (option.kind()) {
                case BUTTON -> "";
                case CHECK -> option.value().equals("true") ? "=1" : "=0";
                default -> "=" + option.value();
            };
            engine.send("option " + option.name() + value);
        }
    }

    @Override
    void synchronise(EngineProcess engine) {
        engine.beginExchange();
        if (!features.has("ping")) {
            for (Words line = engine.poll(0); line.size() > 0; line = engine.poll(0)) {
                checkForObjection(line);
            }
            return;
        }
        String number = Integer.toString(++pings);
        engine.send("ping " + number);
        Words line;
        do {
            line = engine.awaitAnswer("ping");
            checkForObjection(line);
        } while (!line.get(0).equals("pong") || !line.get(1).equals(number));
    }

    /** Notes an error about {@code nps}, and fails if the engine will not take the game. */
    void checkForObjection(Words line) {
        String text = line.from(0);
        boolean illegal = text.startsWith("Illegal move") || text.startsWith("tellusererror Illegal position");
        if (illegal || text.startsWith("Error")) {
            String subject = new Words(text.substring(text.indexOf(':') + 1)).get(0);
            if (subject.equals("nps")) {
                npsObstacle = "it answered '" + Words.brief(text) + "'";
            } else if (illegal && !CecpGame.OPTIONAL_COMMANDS.contains(subject)) {
                throw new EngineProcess.Fault("refused a legal game: '" + Words.brief(text) + "'");
            }
        }
    }

    @Override
    void newGame(EngineProcess engine) {
        game.forget();
        synchronise(engine);
    }

    @Override
    public void reset() {
        if (used && features.lacks("reuse")) {
            close();
        }
        super.reset();
    }

    @Override
    public void checkLimits(SearchLimits limits) {
        Clock clock = limits.clock();
        if (!npsObstacle.isEmpty()
                && (clock.equals(Clock.cpu()) || clock.nodeRate().isPresent())) {
            throw refusal("cannot use the " + (clock.equals(Clock.cpu()) ? "CPU" : "node") + " clock: " + npsObstacle);
        } else if (!npsObstacle.isEmpty() && limits.nodes().isPresent()) {
            throw refusal("cannot keep a node limit: " + npsObstacle);
        } else if (!limits.rootMoves().isEmpty() && !features.has("exclude")) {
            throw refusal("cannot search only some moves: it lacks the feature exclude");
        }
    }

    @Override
    void prepareFor(SearchRun run) {
        if (run.position().isChess960()
                && !List.of(features.text("variants").split(",", -1)).contains(CecpText.CHESS960)) {
            throw refusal("does not play Chess960: " + CecpText.CHESS960 + " is not among its variants");
        }
        // Once PolyGlot has been sent st, it disregards every later level.
        if (features.isPolyGlot()
                && game.hasSentFixedTime()
                && !new CecpLimits(run.game(), run.limits()).isFixedTime()) {
            close();
        }
    }

    @Override
    public boolean keepsOwnTime(SearchLimits limits) {
        return RemoteSearch.isBuiltIn(limits.clock());
    }

    @Override
    RemoteSearch newSearch(EngineProcess engine, SearchRun run) {
        used = true;
        return new CecpSearch(this, engine, run, features, game);
    }
}
