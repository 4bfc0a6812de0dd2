package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.games.BookBuilder;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.games.BookCounts.Count;
import io.github.plyglass.impl.io.AtomicFile;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The API's builder of Polyglot books. */
final class BookWriter implements BookBuilder {
    private static final int SLOTS = 1 << 20;
    private static final int MAX_WEIGHT = 0xFFFF;
    private static final int WIN = 2;
    private static final Comparator<Count> HEAVIEST_FIRST =
            Comparator.comparingLong((Count count) -> -count.points()).thenComparingInt(Count::move);

    private final BookCounts counts;
    private long games;
    private long entries;

    BookWriter() {
        this(SLOTS);
    }

    BookWriter(int slots) {
        counts = new BookCounts(slots);
    }

    @Override
    public BookBuilder add(GameCollection collection, int plies) throws IOException {
        if (plies < 1) {
            throw new IllegalArgumentException("a book needs at least one ply, not " + plies);
        }
        try (Walk<Played> walk = ((Games) collection).walk(Tally.Use.TEXT, () -> new Played(plies))) {
            for (Played played = walk.next(); played != null; played = walk.next()) {
                add(played);
            }
        }
        return this;
    }

    private void add(Played played) throws IOException {
        games += played.games;
        for (int i = 0; i < played.size; i += 2) {
            counts.add(played.moves[i], (char) played.moves[i + 1], 1, played.moves[i + 1] >>> Character.SIZE);
        }
    }

    @Override
    public BookBuilder add(Position position, Move move, long whiteWins, long draws, long blackWins)
            throws IOException {
        State state = ImmutablePosition.stateOf(position);
        if (!position.isLegal(move)) {
            throw new IllegalArgumentException(move + " is not legal in " + position);
        } else if ((whiteWins | draws | blackWins) < 0) {
            throw new IllegalArgumentException("a count of games cannot be negative");
        }
        long wins = state.side() == Pieces.WHITE ? whiteWins : blackWins;
        counts.add(key(state), code(Moves.encode(state, move)), whiteWins + draws + blackWins, WIN * wins + draws);
        return this;
    }

    private static long key(State state) {
        return Replay.polyglotKey(state) ^ Long.MIN_VALUE;
    }

    /** The format too has castling as king-takes-rook. */
    private static int code(int move) {
        int promotion = Moves.isPromotion(move) ? Moves.promoted(move) - Pieces.PAWN : 0;
        return promotion << 12 | Moves.from(move) << 6 | Moves.to(move);
    }

    @Override
    public long games() {
        return games;
    }

    @Override
    public long write(Path file, int fewestGames) throws IOException {
        entries = 0;
        try (AtomicFile book = AtomicFile.create(file)) {
            DataOutputStream out = new DataOutputStream(book.stream());
            counts.inOrder(moves -> write(moves, fewestGames, out));
            if (entries > 0) {
                book.commit();
            }
        }
        return entries;
    }

    private void write(List<Count> position, int fewestGames, DataOutputStream out) throws IOException {
        position.sort(HEAVIEST_FIRST);
        double scale = Math.min(1, (double) MAX_WEIGHT / position.get(0).points());
        for (Count count : position) {
            if (count.games() >= fewestGames && count.points() > 0) {
                out.writeLong(count.key() ^ Long.MIN_VALUE);
                out.writeLong((long) count.move() << 48 | Math.max(1, Math.round(count.points() * scale)) << 32);
                entries++;
            }
        }
    }

    @Override
    public void close() throws IOException {
        counts.close();
    }

    /** Pairs of a position's key, and a move with its points above it. */
    private static final class Played implements Tally {
        private final int plies;
        private long[] moves = new long[1 << 10];
        private int size;
        private int games;

        Played(int plies) {
            this.plies = plies;
        }

        @Override
        public void add(GameRow game) {
            int white = game.result().whiteHalfPoints();
            games++;
            for (int ply = 0; ply < Math.min(plies, game.plies()) && game.move(ply) != Moves.NONE; ply++) {
                State state = game.state(ply);
                moves = size == moves.length ? Arrays.copyOf(moves, 2 * size) : moves;
                moves[size++] = key(state);
                moves[size++] = (long) (state.side() == Pieces.WHITE ? white : WIN - white) << Character.SIZE
                        | code(game.move(ply));
            }
        }
    }

    @Override
    public String toString() {
        return "book builder with " + games + (games == 1 ? " game" : " games");
    }
}
