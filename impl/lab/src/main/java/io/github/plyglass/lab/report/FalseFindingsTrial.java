package io.github.plyglass.lab.report;

import io.github.plyglass.impl.report.Peers;
import io.github.plyglass.impl.report.PlayedGame;
import io.github.plyglass.impl.report.Report;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.PlayerReport.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Reports on players who are pooled from different people of about one rating. They have no weakness of their own, so each
 * finding is false.
 */
@Command(name = "false-findings", description = "Measure how often a report finds a pattern where there is none.")
public final class FalseFindingsTrial implements Callable<Integer> {
    private static final int RATING_REACH = 200;

    @Parameters(
            arity = "1..*",
            paramLabel = "GAMES",
            description = PeersFit.GAMES + " Take games that the table has not seen.")
    @SuppressWarnings("NullAway.Init")
    List<Path> files;

    @Option(names = "--games", converter = Count.class, description = "The games of each player.")
    int games = 30;

    @Option(names = "--players", converter = Count.class, description = "How many players to pool.")
    int players = 1_000;

    @Override
    public Integer call() throws IOException {
        List<PlayedGame> sides = PeersFit.read(files);
        Peers peers = Peers.builtIn();
        Random random = new Random(1);
        Map<String, Integer> findings = new TreeMap<>();
        int pooled = 0;
        int wronged = 0;
        for (int player = 0; player < players; player++) {
            List<PlayedGame> own = pool(sides, random);
            if (own.size() == games) {
                List<Row> found = new Report(own, peers, OptionalInt.empty()).findings();
                found.forEach(row -> findings.merge(row.id() + " " + row.finding(), 1, Integer::sum));
                pooled++;
                wronged += found.isEmpty() ? 0 : 1;
            }
        }
        System.out.println(wronged + " of " + pooled + " players with " + games + " games, pooled from " + sides.size()
                + " sides, got a finding: " + findings);
        return 0;
    }

    /** Draws a rating, and then at most one side of each game. There may be too few. */
    private List<PlayedGame> pool(List<PlayedGame> sides, Random random) {
        List<PlayedGame> shuffled = new ArrayList<>(sides);
        Collections.shuffle(shuffled, random);
        int rating = shuffled.get(0).rating().orElseThrow();
        Set<Long> taken = new HashSet<>();
        return shuffled.stream()
                .filter(side ->
                        Math.abs(side.rating().orElseThrow() - rating) <= RATING_REACH && taken.add(side.number()))
                .limit(games)
                .toList();
    }
}
