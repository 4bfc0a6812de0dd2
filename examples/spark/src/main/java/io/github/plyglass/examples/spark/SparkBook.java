package io.github.plyglass.examples.spark;

import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.games.BookBuilder;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.CollectionAccumulator;
import scala.Tuple2;

/** Counts the explorer's table of every opening position on the cluster. The driver only writes it out as a book. */
final class SparkBook {
    /** One row of the table. A game with no result counts as drawn, as it does in any book. */
    private record Row(String fen, boolean chess960, String move, long white, long draws, long black)
            implements Serializable {
        Row plus(Row other) {
            return new Row(fen, chess960, move, white + other.white, draws + other.draws, black + other.black);
        }
    }

    private SparkBook() {}

    /** Returns the number of moves in the book. */
    static long write(JavaRDD<PgnEntry> games, Options options, FileSystem files, CollectionAccumulator<String> bad)
            throws IOException {
        Iterator<Row> table = games.flatMapToPair(game -> rows(game, options.plies(), bad))
                .reduceByKey(Row::plus)
                .values()
                .filter(row -> row.white + row.draws + row.black >= options.fewestGames())
                .toLocalIterator();
        java.nio.file.Path local = Files.createTempFile("book", ".bin");
        try (BookBuilder book = BookBuilder.create()) {
            while (table.hasNext()) {
                Row row = table.next();
                Position position = Position.readFen(row.fen, row.chess960).position();
                book.add(position, position.parseUci(row.move), row.white, row.draws, row.black);
            }
            long moves = book.write(local, 1);
            if (moves == 0) {
                throw new IOException("no move was played often enough, so " + options.output() + " was not written");
            }
            Path draft = new Path(options.output() + ".partial");
            files.copyFromLocalFile(new Path(local.toUri()), draft);
            if (!files.rename(draft, new Path(options.output()))) {
                throw new IOException("cannot rename " + draft + " to " + options.output());
            }
            return moves;
        } finally {
            Files.deleteIfExists(local);
        }
    }

    private static Iterator<Tuple2<String, Row>> rows(PgnEntry game, int plies, CollectionAccumulator<String> bad) {
        List<Tuple2<String, Row>> rows = new ArrayList<>();
        try {
            List<Move> moves = game.moves();
            int white = game.result().equals("1-0") ? 1 : 0;
            int black = game.result().equals("0-1") ? 1 : 0;
            Position position = game.initialPosition();
            for (int ply = 0;
                    ply < Math.min(plies, moves.size()) && !moves.get(ply).isNull();
                    ply++) {
                Move move = moves.get(ply);
                // A book's key knows of a pawn that could capture en passant even if it is pinned.
                String fen = position.fen(FenStyle.X_FEN.withEnPassantAlways());
                Row row = new Row(fen, position.isChess960(), position.uci(move), white, 1 - white - black, black);
                rows.add(new Tuple2<>(position.polyglotKey() + position.san(move), row));
                position = position.play(move);
            }
        } catch (FormatException e) {
            bad.add(e.getMessage());
        }
        return rows.iterator();
    }
}
