package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.games.Exploration;
import io.github.plyglass.games.ExploredMove;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.platform.Backports;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the moves that games played in one position. */
final class ExplorerTable implements Tally {
    private static final int BEST_GAMES = 5;

    /** More than twice the moves of any position. */
    private static final int SLOT_BITS = 9;

    private record Table(
            @Override Position position,
            @Override long games,
            @Override List<ExploredMove> moves,
            @Override List<PgnEntry> bestGames)
            implements Exploration {}

    private record Row(
            @Override Move move,
            @Override long games,
            @Override long whiteWins,
            @Override long draws,
            @Override long blackWins,
            @Override OptionalInt meanRating,
            @Override OptionalInt lastYear)
            implements ExploredMove {}

    private record RankedGame(long rank, Supplier<PgnEntry> entry) {}

    private static final class Counts {
        final int move;
        final long[] results = new long[GameResult.values().length];
        long rated;
        long ratingSum;
        int lastDate;

        Counts(int move) {
            this.move = move;
        }
    }

    private final Position position;
    private final WantedPosition wanted;
    private final int side;
    private final @Nullable Counts[] slots = new Counts[1 << SLOT_BITS];
    private final List<RankedGame> best = new ArrayList<>();
    private long rankToBeat = -1;
    private long games;

    ExplorerTable(Position position, WantedPosition wanted) {
        this.position = position;
        this.wanted = wanted;
        this.side = position.sideToMove().ordinal();
    }

    @Override
    public void add(GameRow game) {
        int move = game.moveOrNone(game.find(wanted));
        int date = game.date();
        if (move != Moves.NONE) {
            Counts counts = counts(move);
            int rating = game.rating(side);
            counts.results[game.result().ordinal()]++;
            counts.rated += Math.min(1, rating);
            counts.ratingSum += rating;
            counts.lastDate = Math.max(counts.lastDate, date);
        }
        games++;
        long rank = (long) (game.rating(Pieces.WHITE) + game.rating(Pieces.BLACK)) << Integer.SIZE | date;
        if (rank > rankToBeat) {
            offer(new RankedGame(rank, game.keep()));
        }
    }

    private Counts counts(int move) {
        for (int slot = move * 0x9E3779B1 >>> Integer.SIZE - SLOT_BITS; ; slot = (slot + 1) % slots.length) {
            Counts counts = slots[slot];
            if (counts == null) {
                counts = new Counts(move);
                slots[slot] = counts;
            }
            if (counts.move == move) {
                return counts;
            }
        }
    }

    private void offer(RankedGame game) {
        int place = best.size();
        while (place > 0 && best.get(place - 1).rank < game.rank) {
            place--;
        }
        best.add(place, game);
        if (best.size() > BEST_GAMES) {
            rankToBeat = best.remove(BEST_GAMES).rank;
        }
    }

    /** Adds the table of the games that follow these. */
    void addAll(ExplorerTable later) {
        games += later.games;
        later.best.forEach(this::offer);
        for (Counts more : later.slots) {
            if (more != null) {
                Counts counts = counts(more.move);
                Arrays.setAll(counts.results, result -> counts.results[result] + more.results[result]);
                counts.rated += more.rated;
                counts.ratingSum += more.ratingSum;
                counts.lastDate = Math.max(counts.lastDate, more.lastDate);
            }
        }
    }

    Exploration toExploration() {
        List<ExploredMove> moves = Arrays.stream(slots)
                .filter(Objects::nonNull)
                .map(this::row)
                .sorted(Comparator.comparingLong((ExploredMove row) -> -row.games())
                        .thenComparing(row -> row.move().toString()))
                .collect(Backports.toList());
        return new Table(
                position,
                games,
                moves,
                best.stream().map(game -> game.entry.get()).collect(Backports.toList()));
    }

    private ExploredMove row(Counts counts) {
        return new Row(
                Moves.decode(counts.move, position.isChess960()),
                Arrays.stream(counts.results).sum(),
                counts.results[GameResult.WHITE_WINS.ordinal()],
                counts.results[GameResult.DRAW.ordinal()],
                counts.results[GameResult.BLACK_WINS.ordinal()],
                counts.rated == 0
                        ? OptionalInt.empty()
                        : OptionalInt.of((int) ((counts.ratingSum + counts.rated / 2) / counts.rated)),
                counts.lastDate == 0 ? OptionalInt.empty() : OptionalInt.of(Dates.year(counts.lastDate)));
    }
}
