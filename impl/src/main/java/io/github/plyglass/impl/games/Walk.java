package io.github.plyglass.impl.games;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.games.CollectionListener;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.format.Batches;
import io.github.plyglass.impl.format.GamePlace;
import io.github.plyglass.impl.games.Tally.Use;
import io.github.plyglass.impl.io.OrderedWork;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One reading of a collection: the games that its index holds, and then the rest from the text. */
final class Walk<T extends Tally> implements Closeable {
    private final Games games;
    private final Use use;
    private final Supplier<T> tallies;
    private final Duplicates duplicates;
    private final @Nullable Candidates candidates;
    private final @Nullable IndexedText text;
    private final @Nullable PgnReader rest;
    private final OrderedWork<Stretch> work;
    private long badGames;

    Walk(Games games, Use use, Supplier<T> tallies, Duplicates duplicates) throws IOException {
        this.games = games;
        this.use = use;
        this.tallies = tallies;
        this.duplicates = duplicates;
        boolean readsAll = use == Use.WHOLE_GAMES && games.filter().isEmpty();
        IndexLookup.Coverage coverage =
                readsAll ? IndexLookup.Coverage.NONE : games.origin().coverage(games.listener());
        text = games.origin().text(coverage.blocks());
        candidates = text == null ? null : new Candidates(coverage.blocks(), text, games.filter(), use);
        try {
            rest = coverage.whole() ? null : games.origin().after(coverage.blocks());
        } catch (IOException | RuntimeException e) {
            if (text != null) {
                text.close();
            }
            throw e;
        }
        work = new OrderedWork<>(new Tasks(), games.threads());
    }

    /** Returns the tally of the next stretch of games; null at the end. */
    @Nullable
    T next() throws IOException {
        Stretch stretch = work.next();
        if (stretch == null) {
            return null;
        }
        badGames += stretch.badGames;
        stretch.events.forEach(event -> event.accept(games.listener()));
        games.listener().onProgress(stretch.last.number(), stretch.last.offset() + stretch.last.length());
        return stretch.tally;
    }

    void forEach(Consumer<T> action) throws IOException {
        for (T tally = next(); tally != null; tally = next()) {
            action.accept(tally);
        }
    }

    long badGames() {
        return badGames;
    }

    @Override
    @SuppressWarnings("try") // they are only to be closed
    public void close() throws IOException {
        try (Closeable indexed = text;
                Closeable reader = rest) {
            work.close();
        }
    }

    private final class Tasks implements OrderedWork.Tasks<Stretch> {
        private final TextRows rows = new TextRows();
        private final @Nullable Batches<Stretch> batches = rest == null
                ? null
                : new Batches<>(rest, entries -> rows.lend(row -> new Stretch().read(entries, row)));

        @Override
        public @Nullable Callable<Stretch> next() throws IOException {
            Candidates indexed = candidates;
            Supplier<List<Candidates.Share>> shares = indexed == null ? null : indexed.next();
            if (indexed != null && shares != null) {
                return () -> new Stretch().look(shares.get(), indexed);
            }
            return batches == null ? null : batches.next();
        }

        @Override
        public boolean wasHuge() {
            return candidates != null && candidates.wasHuge() || batches != null && batches.wasHuge();
        }
    }

    /** The work of one task, and what the listener is to hear of it. */
    private final class Stretch {
        private final T tally = tallies.get();
        private final List<Consumer<CollectionListener>> events = new ArrayList<>();
        private GamePlace last = GamePlace.FIRST;
        private int badGames;

        Stretch read(List<PgnEntry> entries, TextRow row) {
            boolean asksNothing = use == Use.WHOLE_GAMES && games.filter().isEmpty();
            for (PgnEntry entry : entries) {
                read(entry, row, asksNothing);
            }
            last = GamePlace.of(entries.get(entries.size() - 1));
            return this;
        }

        private void read(PgnEntry entry, TextRow row, boolean asksNothing) {
            try {
                if (asksNothing) {
                    add(row.unread(entry));
                } else if (games.filter().test(row.at(entry))) {
                    if (use != Use.WHOLE_GAMES) {
                        row.line();
                    }
                    add(row);
                }
            } catch (FormatException e) {
                leaveOut(e);
            }
        }

        Stretch look(List<Candidates.Share> shares, Candidates indexed) {
            Replay replay = new Replay();
            for (Candidates.Share share : shares) {
                look(share, indexed.row(share.block(), replay));
                last = share.block().place(share.last());
            }
            return this;
        }

        private void look(Candidates.Share share, IndexRow row) {
            BitSet chosen = share.games();
            BitSet bad = share.block().badGames();
            boolean settled = share.untested().isEmpty() && !chosen.intersects(bad) && duplicates.isEmpty();
            if (settled && tally.addUnseen(chosen.cardinality())) {
                return;
            }
            if (settled && use == Use.ROWS_QUIETLY) {
                addAll(chosen.toLongArray(), row);
                return;
            }
            for (int game = chosen.nextSetBit(0); game >= 0; game = chosen.nextSetBit(game + 1)) {
                if (bad.get(game)) {
                    read(row.at(game).entry(), new TextRow(), false);
                } else if (share.untested().test(row.at(game))) {
                    try {
                        add(row);
                    } catch (FormatException e) {
                        leaveOut(e);
                    }
                }
            }
        }

        private void addAll(long[] chosen, IndexRow row) {
            for (int word = 0; word < chosen.length; word++) {
                for (long rest = chosen[word]; rest != 0; rest &= rest - 1) {
                    tally.add(row.at(word * Long.SIZE + Long.numberOfTrailingZeros(rest)));
                }
            }
        }

        private void add(GameRow game) {
            long number = game.number();
            long kept = duplicates.keptCopy(number);
            if (kept == number) {
                tally.add(game);
            } else {
                events.add(listener -> listener.onDuplicate(number, kept));
            }
        }

        private void leaveOut(FormatException fault) {
            badGames++;
            events.add(listener -> listener.onBadGame(fault));
        }
    }
}
