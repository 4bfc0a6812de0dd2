package io.github.plyglass.lab.strength;

import io.github.plyglass.chess.Game;
import io.github.plyglass.impl.alphabeta.Tunable;
import io.github.plyglass.impl.io.Fingerprint;
import io.github.plyglass.impl.io.ResumableLog;
import io.github.plyglass.impl.job.JobIdentity;
import io.github.plyglass.impl.searcher.SearchFactory;
import io.github.plyglass.lab.data.Starts;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.lab.option.Share;
import io.github.plyglass.play.MatchListener;
import io.github.plyglass.play.MatchResult;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tunes the search's margins by {@link Spsa}. Its file has the settings and then each round's result, which it replays to resume. */
@Command(name = "spsa", description = "Tune the search's margins by playing games. Run it again to resume.")
public final class MarginTuning implements Callable<Integer> {
    /** The last byte is the format's version. */
    private static final byte[] HEADER = "PLYSPSA\1".getBytes(StandardCharsets.US_ASCII);

    private static final Pattern STORED_MARGIN = Pattern.compile("(-?\\d+) in steps of (\\d+)");
    private static final int PAIRS_PER_ROUND = 4;
    private static final int ROUNDS_PER_REPORT = 100;

    @Parameters(index = "0", paramLabel = "STATE", description = "The file in which the results are kept.")
    @SuppressWarnings("NullAway.Init")
    Path state;

    @Parameters(index = "1", paramLabel = "STARTS", description = "An EPD file of start positions, plain or zipped.")
    @SuppressWarnings("NullAway.Init")
    Path startFile;

    @Option(names = "--rounds", paramLabel = "N", converter = Count.class, description = "Rounds of 8 games.")
    int rounds = 4000;

    @Option(
            names = "--rate",
            paramLabel = "X",
            converter = Share.class,
            description = "The share of its step by which a win shifts a margin, at the end.")
    double rate = 0.005;

    @Option(names = "--only", paramLabel = "REGEX", description = "The names of the margins to tune.")
    String only = ".*";

    @Mixin
    MarginGames games = new MarginGames();

    @Override
    public Integer call() throws IOException {
        run(System.out::println);
        return 0;
    }

    void run(Consumer<String> out) throws IOException {
        Starts starts = Starts.read(List.of(startFile.toString()));
        try (ResumableLog log = ResumableLog.open(state, "another tuning is using this file")) {
            Spsa spsa = resume(log, out);
            while (!spsa.isDone()) {
                spsa.playRound((round, first, second) -> {
                    int lead = play(starts, round, first, second);
                    log.append(ResumableLog.asRecord(
                            ByteBuffer.allocate(Integer.BYTES).putInt(lead).array()));
                    return lead;
                });
                if (spsa.round % ROUNDS_PER_REPORT == 0 && !spsa.isDone()) {
                    out.accept("round " + spsa.round + ": " + asList(spsa));
                }
            }
            report(spsa, out);
        }
    }

    private static void report(Spsa spsa, Consumer<String> out) {
        out.accept("| Margin | Before | After |");
        out.accept("|---|---|---|");
        for (int i = 0; i < spsa.values.length; i++) {
            Tunable tunable = spsa.tunables.get(i);
            out.accept(
                    String.format(Locale.ROOT, "| %s | %d | %.1f |", tunable.name(), tunable.value(), spsa.values[i]));
        }
        out.accept("margins=" + asList(spsa));
    }

    private List<Tunable> chosenOf(List<Tunable> all) {
        List<Tunable> chosen =
                all.stream().filter(tunable -> tunable.name().matches(only)).toList();
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("no margin matches '" + only + "'; there are "
                    + all.stream().map(Tunable::name).toList());
        }
        return chosen;
    }

    private Spsa resume(ResumableLog log, Consumer<String> out) throws IOException {
        if (!log.isOfKind(HEADER)) {
            throw new IOException(state + " is not the state of a tuning");
        }
        Optional<JobIdentity> stored = log.readBytes(HEADER.length).length < HEADER.length
                ? Optional.empty()
                : log.readRecord().map(bytes -> JobIdentity.fromLines(new String(bytes, StandardCharsets.UTF_8)));
        List<Tunable> atStart = stored.map(MarginTuning::marginsOf).orElseGet(SearchFactory::tunables);
        Spsa spsa = new Spsa(chosenOf(atStart), rounds, rate);
        JobIdentity identity = identity(atStart);
        if (stored.isPresent()) {
            Optional<String> changes = identity.changesSince(stored.get());
            if (changes.isPresent()) {
                throw new IOException(state + " is from another run: " + changes.get() + ". Delete it to start afresh");
            } else if (!atStart.equals(SearchFactory.tunables())) {
                out.accept("The search's margins have changed since this tuning was begun. It goes on from its own"
                        + " values, and a margin that the search no longer has plays no part in further games.");
            }
            for (Optional<byte[]> result = log.readRecord(); result.isPresent(); result = log.readRecord()) {
                int lead = ByteBuffer.wrap(result.get()).getInt();
                spsa.playRound((round, first, second) -> lead);
            }
        }
        if (log.isDamaged()) {
            throw new IOException(state + " is damaged after round " + spsa.round);
        } else if (stored.isEmpty()) {
            log.restart(HEADER);
            log.append(ResumableLog.asRecord(identity.toLines().getBytes(StandardCharsets.UTF_8)));
        }
        return spsa;
    }

    /** Returns the margins that a run began with. Its results make sense only with those, whatever the search has now. */
    private static List<Tunable> marginsOf(JobIdentity stored) {
        List<Tunable> margins = new ArrayList<>();
        stored.settings().forEach((name, setting) -> {
            Matcher margin = STORED_MARGIN.matcher(setting);
            if (margin.matches()) {
                margins.add(new Tunable(
                        name,
                        Integer.parseInt(margin.group(1)),
                        present(name).map(Tunable::least).orElse(Integer.MIN_VALUE),
                        present(name).map(Tunable::most).orElse(Integer.MAX_VALUE),
                        Integer.parseInt(margin.group(2))));
            }
        });
        return margins;
    }

    private static Optional<Tunable> present(String name) {
        return SearchFactory.tunables().stream()
                .filter(tunable -> tunable.name().equals(name))
                .findAny();
    }

    private JobIdentity identity(List<Tunable> tunables) throws IOException {
        JobIdentity identity = new JobIdentity()
                .setting("starts", Fingerprint.of(startFile))
                .setting("rounds", rounds)
                .setting("rate", Double.toString(rate))
                .setting("only", only)
                .setting("time", games.control);
        for (Tunable tunable : tunables) {
            identity.setting(tunable.name(), tunable.value() + " in steps of " + tunable.step());
        }
        return identity;
    }

    private int play(Starts starts, int round, Map<String, Integer> first, Map<String, Integer> second)
            throws IOException {
        SplittableRandom random = new SplittableRandom(-1L - round);
        List<Game> openings = new ArrayList<>();
        while (openings.size() < PAIRS_PER_ROUND) {
            openings.add(Game.from(starts.pick(random)));
        }
        MatchResult result = games.between(stillInUse(first), stillInUse(second))
                .openings(openings)
                .games(2 * PAIRS_PER_ROUND)
                .build()
                .run(new MatchListener() {});
        return result.first().wins() - result.second().wins();
    }

    private static Map<String, Integer> stillInUse(Map<String, Integer> margins) {
        Map<String, Integer> known = new HashMap<>(margins);
        known.keySet().removeIf(name -> present(name).isEmpty());
        return known;
    }

    private static String asList(Spsa spsa) {
        StringJoiner list = new StringJoiner(",");
        for (int i = 0; i < spsa.values.length; i++) {
            list.add(spsa.tunables.get(i).name() + "=" + Math.round(spsa.values[i]));
        }
        return list.toString();
    }
}
