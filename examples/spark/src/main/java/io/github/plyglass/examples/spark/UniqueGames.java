package io.github.plyglass.examples.spark;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.games.GameCollection;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import scala.Tuple2;

/** Drops duplicates. Copies have the same moves, so Spark brings such games together and the library chooses among them. */
final class UniqueGames {
    private UniqueGames() {}

    static JavaPairRDD<Long, PgnEntry> of(JavaPairRDD<Long, PgnEntry> numbered, int tasks) {
        return numbered.groupBy(UniqueGames::group, tasks)
                .flatMapToPair(group -> keep(group._2()).iterator());
    }

    /** A bad game is alone in its group, and so goes on to be named. */
    private static String group(Tuple2<Long, PgnEntry> game) {
        try {
            return game._2().moves().toString();
        } catch (FormatException e) {
            return game._1().toString();
        }
    }

    private static List<Tuple2<Long, PgnEntry>> keep(Iterable<Tuple2<Long, PgnEntry>> group) throws IOException {
        List<Tuple2<Long, PgnEntry>> games = new ArrayList<>();
        group.forEach(games::add);
        if (games.size() == 1) {
            return games;
        }
        games.sort(Comparator.comparing(Tuple2::_1));
        StringBuilder pgn = new StringBuilder();
        for (Tuple2<Long, PgnEntry> game : games) {
            // With no tag, it would continue a game before it that has no result.
            pgn.append(game._2().tags().isEmpty() ? "[Event \"?\"]\n" : "");
            pgn.append(game._2().text()).append("\n\n");
        }
        byte[] bytes = pgn.toString().getBytes(StandardCharsets.UTF_8);
        GameCollection copies = GameCollection.from(() -> new ByteArrayInputStream(bytes), "copies");
        try (PgnReader kept = copies.withThreads(1).unique().reader()) {
            return kept.stream().map(game -> games.get((int) game.number() - 1)).toList();
        }
    }
}
