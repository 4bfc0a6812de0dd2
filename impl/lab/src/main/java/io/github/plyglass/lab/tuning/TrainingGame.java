package io.github.plyglass.lab.tuning;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * A game played for training, as one line of text with tabs between its fields: its number, its first FEN, White's
 * points, and each move with the mover's score, such as {@code e2e4:31}.
 */
record TrainingGame(int number, Position start, double whitePoints, List<ScoredMove> moves) {
    private static final List<String> RESULTS = List.of("0.0", "0.5", "1.0");

    record ScoredMove(Move move, int score) {}

    static TrainingGame parse(String line) {
        String[] fields = line.split("\t", -1);
        if (fields.length < 3) {
            throw new IllegalArgumentException("expected a game's number, FEN and result");
        }
        Position start = Position.fromFen(fields[1]);
        List<ScoredMove> moves = new ArrayList<>();
        Position position = start;
        for (int i = 3; i < fields.length; i++) {
            int colon = fields[i].indexOf(':');
            if (colon < 0) {
                throw new IllegalArgumentException("expected MOVE:SCORE, not '" + fields[i] + "'");
            }
            Move move = position.parseUci(fields[i].substring(0, colon));
            moves.add(new ScoredMove(move, whole(fields[i].substring(colon + 1))));
            position = position.play(move);
        }
        if (!RESULTS.contains(fields[2])) {
            throw new IllegalArgumentException("White's points are one of " + RESULTS + ", not '" + fields[2] + "'");
        }
        return new TrainingGame(whole(fields[0]), start, Double.parseDouble(fields[2]), moves);
    }

    private static int whole(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("expected a whole number, not '" + text + "'", e);
        }
    }

    String toLine() {
        StringBuilder line = new StringBuilder().append(number).append('\t').append(start.fen());
        line.append('\t').append(whitePoints);
        for (ScoredMove scored : moves) {
            line.append('\t').append(scored.move()).append(':').append(scored.score());
        }
        return line.append('\n').toString();
    }
}
