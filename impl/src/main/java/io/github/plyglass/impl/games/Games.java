package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.games.CollectionListener;
import io.github.plyglass.games.Exploration;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.games.GameList;
import io.github.plyglass.impl.format.ConvertedGames;
import io.github.plyglass.impl.format.EntryReader;
import io.github.plyglass.impl.format.TextFile;
import io.github.plyglass.impl.games.Tally.Use;
import io.github.plyglass.impl.platform.Backports;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Supplier;

/** The API's collection. Each question is a {@link Tally} that a {@link Walk} fills. */
record Games(Origin origin, Filter filter, boolean withoutCopies, CollectionListener listener, int threads)
        implements GameCollection {
    private static final int MAX_THREADS = 1_024;

    private record Listed(@Override long count, @Override List<PgnEntry> games) implements GameList {}

    Games(Origin origin) {
        this(
                origin,
                Filter.ALL,
                false,
                new CollectionListener() {},
                Runtime.getRuntime().availableProcessors());
    }

    @Override
    public Games where(GameFilter more) {
        return new Games(origin, filter.and((Filter) more), withoutCopies, listener, threads);
    }

    @Override
    public Games unique() {
        return new Games(origin, filter, true, listener, threads);
    }

    @Override
    public Games withListener(CollectionListener heard) {
        return new Games(origin, filter, withoutCopies, Objects.requireNonNull(heard, "listener"), threads);
    }

    @Override
    public Games withThreads(int count) {
        if (count < 1 || count > MAX_THREADS) {
            throw new IllegalArgumentException("the number of threads is from 1 to 1,024, not " + count);
        }
        return new Games(origin, filter, withoutCopies, listener, count);
    }

    <T extends Tally> Walk<T> walk(Use use, Supplier<T> tallies) throws IOException {
        return new Walk<>(this, use, tallies, withoutCopies ? Duplicates.find(this) : Duplicates.NONE);
    }

    @Override
    public GameList list(int limit) throws IOException {
        if (limit < 0) {
            throw new IllegalArgumentException("a limit cannot be negative: " + limit);
        }
        List<PgnEntry> first = new ArrayList<>();
        long count = 0;
        try (Walk<Kept> walk = walk(Use.ROWS, () -> new Kept(limit))) {
            for (Kept kept = walk.next(); kept != null; kept = walk.next()) {
                count += kept.count;
                kept.games.stream().limit(limit - first.size()).forEach(game -> first.add(game.get()));
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return new Listed(count, List.copyOf(first));
    }

    @Override
    public PgnReader reader() throws IOException {
        Walk<Kept> walk = walk(Use.TEXT, () -> new Kept(Integer.MAX_VALUE));
        return new EntryReader() {
            private Queue<Supplier<PgnEntry>> ahead = new ArrayDeque<>();
            private boolean closed;

            @Override
            public Optional<PgnEntry> next() throws IOException {
                if (closed) {
                    throw new IOException("the reader is closed");
                }
                while (ahead.isEmpty()) {
                    Kept kept = walk.next();
                    if (kept == null) {
                        return Optional.empty();
                    }
                    ahead = kept.games;
                }
                try {
                    return Optional.of(ahead.remove().get());
                } catch (UncheckedIOException e) {
                    throw e.getCause();
                }
            }

            @Override
            public void close() throws IOException {
                closed = true;
                walk.close();
            }
        };
    }

    @Override
    public Optional<PgnEntry> game(long number) throws IOException {
        List<IndexBlock> before = origin.coverage(listener).blocks().stream()
                .filter(block -> block.number(block.games()) <= number)
                .collect(Backports.toList());
        long passed = before.stream().mapToLong(IndexBlock::games).sum();
        try (PgnReader reader = origin.after(before)) {
            for (Optional<PgnEntry> game = reader.next(); game.isPresent(); game = reader.next()) {
                if (++passed == number) {
                    return game;
                } else if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException("interrupted");
                }
                listener.onProgress(passed, game.get().offset());
            }
        }
        listener.onProgress(passed, 0);
        return Optional.empty();
    }

    @Override
    public Exploration explore(Position position) throws IOException {
        WantedPosition wanted = new WantedPosition(position);
        Games reaching = where(Filter.ALL.and(wanted, "fen", ""));
        ExplorerTable total = new ExplorerTable(position, wanted);
        try (Walk<ExplorerTable> walk = reaching.walk(Use.ROWS_QUIETLY, () -> new ExplorerTable(position, wanted))) {
            walk.forEach(total::addAll);
            return total.toExploration();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    @Override
    public long convert(PgnConverter converter, Path output) throws IOException {
        origin.requireOtherThan(output);
        long good = 0;
        try (TextFile out = TextFile.create(output);
                Walk<Converted> walk = walk(Use.WHOLE_GAMES, () -> new Converted(new ConvertedGames(converter)))) {
            for (Converted part = walk.next(); part != null; part = walk.next()) {
                good += part.games.writeTo(out, listener::onNotice);
            }
            if (good > 0 || walk.badGames() == 0) {
                out.commit();
            }
        }
        return good;
    }

    private record Converted(ConvertedGames games) implements Tally {
        @Override
        public void add(GameRow game) {
            games.add(game.entry());
        }
    }

    /** Counts games, and keeps the first ones. */
    private static final class Kept implements Tally {
        private final Queue<Supplier<PgnEntry>> games = new ArrayDeque<>();
        private final int limit;
        private long count;

        Kept(int limit) {
            this.limit = limit;
        }

        @Override
        public void add(GameRow game) {
            if (count++ < limit) {
                games.add(game.keep());
            }
        }

        @Override
        public boolean addUnseen(int more) {
            boolean full = count >= limit;
            count += full ? more : 0;
            return full;
        }
    }
}
