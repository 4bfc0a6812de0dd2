package io.github.plyglass.lab.calls;

import io.github.plyglass.lab.calls.Call.Peer;
import io.github.plyglass.lab.option.Count;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times what users call, through the API and through the shell, beside the fastest peer. */
@Command(
        name = "calls",
        description = "Measure what users call, through the API and the shell, beside other programs.",
        footer = {
            "%nTimes are in milliseconds, and MB is a process's peak resident memory. Cold is the first time in a new",
            "process, with the launch except for the API, and warm is the best later time. The API's only JVM option is",
            "-Xmx256m. The last columns are how many times as fast as the peer Plyglass is. The peers are in the folder",
            "$ENGINES, or /usr/games. Scid and Fathom time themselves, so without their launch. The table needs GNU time,",
            "xvfb-run, cc and libfathom."
        })
public final class CallTable implements Callable<Integer> {
    private static final String ROW = "%-11s %-23s|%7s %7s %5s |%7s %7s %5s | %-11s %7s %7s %5s |%6s %6s %6s%n";

    @Parameters(index = "0", paramLabel = "GAMES", description = "A PGN file of at least 5,000 real games.")
    @SuppressWarnings("NullAway.Init")
    Path games;

    @Parameters(
            index = "1..*",
            paramLabel = "ROW",
            description =
                    "A call's name, or a pattern that begins its name and input, such as 'perft Kiwi'. All unless given.")
    List<String> rows = List.of(".*");

    @Option(names = "--folder", paramLabel = "FOLDER", description = "Keeps the inputs that are made from the games.")
    Path folder = Path.of("target/calls");

    @Option(names = "--tables", paramLabel = "FOLDER", description = "Syzygy tables. Without them there are no probes.")
    Path tables = Path.of("syzygy");

    @Option(names = "--rounds", paramLabel = "N", converter = Count.class, description = "Turns to take the median of.")
    int rounds = 1;

    @Option(names = "--repeat", paramLabel = "MS", converter = Count.class, description = "How long to repeat a call.")
    int repeatMillis = 500;

    @Option(names = "--launcher", paramLabel = "PROGRAM", description = "Plyglass's launcher.")
    String launcher = System.getProperty("plyglass.launcher", "plyglass");

    /** Returns all rows, with those of one call together. */
    static List<Call> calls(Inputs inputs) {
        return Stream.of(RuleCalls.of(inputs), FileCalls.of(inputs), SearchCalls.of(inputs))
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(Call::name, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Integer call() throws Exception {
        Inputs inputs = new Inputs(folder.toAbsolutePath(), tables, repeatMillis);
        List<Call> chosen = choose(calls(inputs));
        if (!inputs.areMade()) {
            inputs.make(games);
        }
        // The launcher builds what is stale, which must not count as start-up.
        new ProcessBuilder(launcher, "-c", "quiet").inheritIO().start().waitFor();
        System.out.printf(ROW, "", "", "API", "", "", "Shell", "", "", "", "", "", "", "API", "Shell", "");
        System.out.printf(
                ROW, "Call", "Input", "cold", "warm", "MB", "cold", "warm", "MB", "Peer", "cold", "warm", "MB", "warm",
                "cold", "warm");
        for (Call call : chosen) {
            print(call, inputs);
        }
        return 0;
    }

    private List<Call> choose(List<Call> all) {
        Set<Call> chosen = new LinkedHashSet<>();
        for (String row : rows) {
            Pattern pattern = Pattern.compile(row.matches("[a-z-]+") ? row + " " : row);
            List<Call> found = all.stream()
                    .filter(call ->
                            pattern.matcher(call.name() + " " + call.input()).lookingAt())
                    .toList();
            if (found.isEmpty()) {
                throw new IllegalArgumentException("no row matches '" + row + "'; the calls are "
                        + all.stream().map(Call::name).distinct().collect(Collectors.joining(", ")));
            }
            chosen.addAll(found);
        }
        return List.copyOf(chosen);
    }

    /** The sides take turns, so that they meet the same noise. */
    private void print(Call call, Inputs inputs) throws Exception {
        Peer other = call.peer() == null ? new Peer("", () -> Timing.NONE) : call.peer();
        List<Timing> apis = new ArrayList<>();
        List<Timing> shells = new ArrayList<>();
        List<Timing> peers = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            apis.add(ApiProcess.time(call, inputs));
            shells.add(call.shell().isEmpty() ? Timing.NONE : Programs.shell(launcher, call, inputs));
            peers.add(other.trial().run());
        }
        Timing api = Timing.median(apis);
        Timing shell = Timing.median(shells);
        Timing peer = Timing.median(peers);
        List<Object> cells = new ArrayList<>(List.of(call.name(), call.input()));
        add(cells, api.cold(), api.warm(), api.megabytes(), shell.cold(), shell.warm(), shell.megabytes());
        cells.add(other.name());
        add(cells, peer.cold(), peer.warm(), peer.megabytes());
        add(cells, peer.warm() / api.warm(), peer.cold() / shell.cold(), peer.warm() / shell.warm());
        System.out.printf(ROW, cells.toArray());
    }

    private static void add(List<Object> cells, double... figures) {
        for (double figure : figures) {
            String format = figure < 0.1 ? "%.3f" : figure < 10 ? "%.2f" : "%,.0f";
            cells.add(Double.isNaN(figure) ? "" : String.format(Locale.ROOT, format, figure));
        }
    }
}
