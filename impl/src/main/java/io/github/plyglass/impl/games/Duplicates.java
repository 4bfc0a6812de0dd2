package io.github.plyglass.impl.games;

import io.github.plyglass.games.CollectionListener;
import io.github.plyglass.impl.format.GameSummary;
import io.github.plyglass.impl.games.Tally.Use;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The games of a collection that are lesser copies of others. A first reading finds the main lines that occur twice, so
 * that a second needs to remember the tags of only those games.
 */
final class Duplicates {
    static final Duplicates NONE = new Duplicates(new long[0], new long[0]);

    /** Unless it is a plain copy, a game is compared with only so many of those that share a key with it. */
    private static final int MOST_COMPARED = 1_000;

    private record Copy(long dropped, long kept) {}

    private final long[] dropped;
    private final long[] kept;

    private Duplicates(long[] dropped, long[] kept) {
        this.dropped = dropped;
        this.kept = kept;
    }

    boolean isEmpty() {
        return dropped.length == 0;
    }

    /** Returns the number of the copy of a game that stays, which is mostly its own. */
    long keptCopy(long number) {
        int place = Arrays.binarySearch(dropped, number);
        return place < 0 ? number : kept[place];
    }

    static Duplicates find(Games collection) throws IOException {
        collection.origin().requireRepeatable();
        Games games = collection.withListener(new CollectionListener() {
            @Override
            public void onProgress(long passed, long bytes) {
                collection.listener().onProgress(passed, bytes);
            }
        });
        long[] repeated = repeatedLines(games);
        if (repeated.length == 0) {
            return NONE;
        }
        List<GameIdentity> suspects = new ArrayList<>();
        try (Walk<Suspects> walk = new Walk<>(games, Use.ROWS_QUIETLY, () -> new Suspects(repeated), NONE)) {
            walk.forEach(part -> suspects.addAll(part.games));
        }
        // Within each line, the best copy comes first and so is the one that stays.
        suspects.sort(
                Comparator.comparingLong((GameIdentity game) -> game.line).thenComparingLong(game -> -game.annotation));
        List<Copy> copies = new ArrayList<>();
        for (int first = 0, end = 0; first < suspects.size(); first = end) {
            while (end < suspects.size() && suspects.get(end).line == suspects.get(first).line) {
                end++;
            }
            compare(suspects.subList(first, end), copies::add);
        }
        copies.sort(Comparator.comparingLong(Copy::dropped));
        return new Duplicates(
                copies.stream().mapToLong(Copy::dropped).toArray(),
                copies.stream().mapToLong(Copy::kept).toArray());
    }

    private static long[] repeatedLines(Games games) throws IOException {
        LongStream.Builder all = LongStream.builder();
        try (Walk<Lines> walk = new Walk<>(games, Use.ROWS_QUIETLY, () -> new Lines(LongStream.builder()), NONE)) {
            walk.forEach(part -> part.hashes.build().forEach(all));
        }
        long[] lines = all.build().toArray();
        Arrays.sort(lines);
        int count = 0;
        for (int i = 1; i < lines.length; i++) {
            if (lines[i] == lines[i - 1] && (i + 1 == lines.length || lines[i + 1] != lines[i])) {
                lines[count++] = lines[i];
            }
        }
        return Arrays.copyOf(lines, count);
    }

    private static void compare(List<GameIdentity> sameLine, Consumer<Copy> copies) {
        Map<Long, GameIdentity> byAllTags = new HashMap<>();
        Map<Long, List<GameIdentity>> byKey = new HashMap<>();
        for (GameIdentity game : sameLine) {
            GameIdentity original = byAllTags.get(game.exact);
            for (long key : game.keys()) {
                original = original == null ? findSame(game, byKey.getOrDefault(key, List.of())) : original;
            }
            byAllTags.putIfAbsent(game.exact, original == null ? game : original);
            if (original != null) {
                copies.accept(new Copy(game.number, original.number));
                continue;
            }
            for (long key : game.keys()) {
                byKey.computeIfAbsent(key, absent -> new ArrayList<>()).add(game);
            }
        }
    }

    private static @Nullable GameIdentity findSame(GameIdentity game, List<GameIdentity> others) {
        return others.stream()
                .limit(MOST_COMPARED)
                .filter(game::isSameGame)
                .findFirst()
                .orElse(null);
    }

    private record Lines(LongStream.Builder hashes) implements Tally {
        @Override
        public void add(GameRow game) {
            hashes.add(GameIdentity.lineHash(game));
        }
    }

    private static final class Suspects implements Tally {
        private final long[] repeated;
        private final GameSummary tags = new GameSummary();
        private final List<GameIdentity> games = new ArrayList<>();

        Suspects(long[] repeated) {
            this.repeated = repeated;
        }

        @Override
        public void add(GameRow game) {
            if (Arrays.binarySearch(repeated, GameIdentity.lineHash(game)) >= 0) {
                games.add(new GameIdentity(game, tags));
            }
        }
    }
}
