package io.github.plyglass.shell.match;

import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchSprt;
import io.github.plyglass.shell.algorithm.AlgorithmSession;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.FileKind;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Reads the words of the {@code match} command. */
final class MatchReader {
    private static final List<String> KEYWORDS =
            List.of(("first second name uci xboard algorithm builtin directory option"
                            + " rating disable clock time manager depth nodes movetime overhead margin games concurrency openings"
                            + " random-plies plies seed offset adjudicate win draw max-moves tablebase sprt logistic alpha beta pgn state"
                            + " restart plot timeout verbose")
                    .split(" ", -1));

    private static final int MOST = Integer.MAX_VALUE;

    /** So many games that only the test ends the match. */
    static final int ENDLESS = MOST - 1;

    private final Arguments arguments;
    private final PlayerReader first;
    private final PlayerReader second;
    private final List<Step> steps = new ArrayList<>();
    private MatchAdjudication adjudication = MatchAdjudication.none();
    private Optional<List<Double>> hypotheses = Optional.empty();
    private OptionalDouble alpha = OptionalDouble.empty();
    private OptionalDouble beta = OptionalDouble.empty();
    private Optional<Path> stateFile = Optional.empty();
    private Optional<OutputFile> pgnFile = Optional.empty();
    private Optional<Duration> timeout = Optional.empty();
    private final List<Path> tablebaseFolders = new ArrayList<>();
    private int maxMoves;
    private boolean logistic;
    private boolean restart;
    private boolean verbose;

    /** A setting that waits for the builder, which needs the players first. */
    private interface Step {
        void applyTo(Match.Builder builder) throws IOException;
    }

    MatchReader(AlgorithmSession algorithms, Session session, Arguments arguments) {
        this.arguments = arguments;
        first = new PlayerReader(session.timing(), algorithms.loaded());
        second = new PlayerReader(session.timing(), Optional.empty());
        List<PlayerReader> addressed = List.of(first, second);
        while (arguments.hasNext()) {
            if (arguments.accept("first")) {
                addressed = List.of(first);
            } else if (arguments.accept("second")) {
                addressed = List.of(second);
            } else if (!readGames() && !readAdjudication() && !readTest() && !readOutput()) {
                addressed.forEach(PlayerReader.read(arguments).orElseThrow(() -> arguments.unexpected(keywords())));
            }
        }
    }

    static List<String> keywords() {
        return Stream.concat(KEYWORDS.stream(), PlayerOptions.keywords().stream())
                .toList();
    }

    private boolean readGames() {
        if (arguments.accept("games")) {
            set(Match.Builder::games, arguments.integer("a number of games", 1, MOST));
        } else if (arguments.accept("concurrency")) {
            set(Match.Builder::concurrency, arguments.integer("a number of games at once", 1, 1024));
        } else if (arguments.accept("openings")) {
            Path file = arguments.path("a PGN or EPD file");
            steps.add(builder -> builder.openings(file));
        } else if (arguments.accept("random-plies")) {
            set(Match.Builder::randomOpenings, arguments.integer("a number of plies", 0, 40));
        } else if (arguments.accept("plies")) {
            set(Match.Builder::openingPlies, arguments.integer("a number of plies", 0, MOST));
        } else if (arguments.accept("seed")) {
            set(Match.Builder::seed, arguments.count("a seed", 0, Long.MAX_VALUE));
        } else if (arguments.accept("offset")) {
            set(Match.Builder::skipOpenings, arguments.integer("a number of openings", 0, MOST));
        } else if (arguments.accept("timeout")) {
            timeout = Optional.of(arguments.duration("a timeout"));
            set(Match.Builder::hangTimeout, timeout.get());
        } else {
            return false;
        }
        return true;
    }

    private boolean readAdjudication() {
        if (arguments.accept("adjudicate")) {
            adjudication = MatchAdjudication.standard();
        } else if (arguments.accept("win")) {
            adjudication = adjudication.withWin(arguments.integer("centipawns", 1, MOST), moves());
        } else if (arguments.accept("draw")) {
            adjudication = adjudication.withDraw(
                    arguments.integer("centipawns", 0, MOST), moves(), arguments.integer("a move number", 0, MOST));
        } else if (arguments.accept("max-moves")) {
            maxMoves = moves();
        } else if (arguments.accept("tablebase")) {
            for (String folder : arguments.next("a folder of tablebases").split("[;" + File.pathSeparator + "]", -1)) {
                tablebaseFolders.add(Arguments.toPath(folder));
            }
        } else {
            return false;
        }
        return true;
    }

    private int moves() {
        return arguments.integer("a number of moves", 1, MOST);
    }

    private boolean readTest() {
        if (arguments.accept("sprt")) {
            hypotheses = Optional.of(List.of(arguments.decimal("the Elo of H0"), arguments.decimal("the Elo of H1")));
        } else if (arguments.accept("logistic")) {
            logistic = true;
        } else if (arguments.accept("alpha")) {
            alpha = OptionalDouble.of(arguments.decimal("an error rate"));
        } else if (arguments.accept("beta")) {
            beta = OptionalDouble.of(arguments.decimal("an error rate"));
        } else {
            return false;
        }
        return true;
    }

    private boolean readOutput() {
        if (arguments.accept("pgn")) {
            pgnFile = Optional.of(arguments.output("a PGN file"));
        } else if (arguments.accept("state")) {
            stateFile = Optional.of(arguments.path("a state file"));
        } else if (arguments.accept("restart")) {
            restart = true;
        } else if (arguments.accept("plot")) {
            OutputFile plot = arguments.output("an SVG file");
            Path file = plot.path();
            steps.add(builder -> plot.requireKind(FileKind.PICTURE));
            if (arguments.accept("game")) {
                int game = arguments.integer("a game's number", 1, MOST);
                steps.add(builder -> builder.plotFile(file, game));
            } else {
                set(Match.Builder::plotFile, file);
            }
        } else if (arguments.accept("verbose")) {
            verbose = true;
        } else {
            return false;
        }
        return true;
    }

    private <T> void set(BiConsumer<Match.Builder, T> setter, T value) {
        steps.add(builder -> setter.accept(builder, value));
    }

    Match build() throws IOException {
        boolean alike = first.name().equals(second.name());
        Match.Builder builder =
                Match.builder(first.player(alike ? " 1" : "", timeout), second.player(alike ? " 2" : "", timeout));
        builder.adjudication(adjudication());
        test().ifPresent(test -> builder.sprt(test).games(ENDLESS));
        builder.restart(restart);
        if (pgnFile.isPresent()) {
            OutputFile file = pgnFile.get();
            boolean wasRun = stateFile().filter(Files::exists).isPresent();
            if (restart || !wasRun) {
                file.requireEach(entry -> wasRun && isAsAMatchWroteIt(entry));
                builder.restart(restart || file.replaces());
            }
            builder.pgnFile(file.path());
        }
        stateFile().ifPresent(builder::stateFile);
        for (Step step : steps) {
            step.applyTo(builder);
        }
        return builder.build();
    }

    /** A match names its event after the players, and writes no variation, no glyph and only a closing comment. */
    private static boolean isAsAMatchWroteIt(PgnEntry entry) {
        try {
            PgnGame game = entry.game();
            List<String> players =
                    List.of(game.tag("White").orElse(""), game.tag("Black").orElse(""));
            String event = game.tag("Event").orElse("");
            return (event.equals(players.get(0) + " against " + players.get(1))
                            || event.equals(players.get(1) + " against " + players.get(0)))
                    && Stream.concat(Stream.of(game.root()), game.mainLine().stream())
                            .allMatch(node -> node.children().size() <= 1
                                    && node.nags().isEmpty()
                                    && node.comments().size() <= (node.next().isEmpty() ? 1 : 0));
        } catch (FormatException e) {
            // A match that was killed may have left its last game cut short.
            return entry.text().matches("(?s)\\[Event \"[^\n]* against .*");
        }
    }

    private MatchAdjudication adjudication() throws IOException {
        MatchAdjudication rules = maxMoves == 0 ? adjudication : adjudication.withMaxMoves(maxMoves);
        if (tablebaseFolders.isEmpty()) {
            return rules;
        }
        Tablebase tables = Tablebase.open(tablebaseFolders.toArray(Path[]::new));
        if (!tables.problems().isEmpty()) {
            throw new CommandException(Text.printable(tables.problems().get(0)));
        }
        return rules.withTablebase(tables);
    }

    private Optional<MatchSprt> test() {
        if (hypotheses.isEmpty() && (logistic || alpha.isPresent() || beta.isPresent())) {
            throw CommandException.usage("logistic, alpha and beta belong to a test; add sprt ELO0 ELO1");
        }
        return hypotheses
                .map(elo -> logistic
                        ? MatchSprt.logistic(elo.get(0), elo.get(1))
                        : MatchSprt.normalized(elo.get(0), elo.get(1)))
                .map(test -> test.withErrorRates(alpha.orElse(test.alpha()), beta.orElse(test.beta())));
    }

    Optional<Path> stateFile() {
        return stateFile.or(() -> pgnFile.map(file -> Path.of(file + ".state")));
    }

    boolean restarts() {
        return restart;
    }

    boolean isVerbose() {
        return verbose;
    }
}
