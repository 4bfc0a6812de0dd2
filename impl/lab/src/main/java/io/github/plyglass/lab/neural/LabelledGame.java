package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Position;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * A game in which some turns list lines from the teacher. The position at the end of a line is quiet, and the line's
 * score is its label.
 *
 * @param whiteHalfPoints 0 for a loss, 1 for a draw and 2 for a win
 */
record LabelledGame(Position start, int whiteHalfPoints, List<Turn> turns) {
    /** The lines in one position, if any, the best first, and the code of the move that the game went on with. */
    record Turn(List<Line> lines, int played) {}

    /** Move codes, and their score in the teacher's centipawns for the side that makes the first. */
    record Line(int score, List<Integer> moves) {}

    void write(DataOutput out) throws IOException {
        out.writeUTF(start.fen());
        out.writeByte(whiteHalfPoints);
        out.writeShort(turns.size());
        for (Turn turn : turns) {
            out.writeShort(turn.played);
            out.writeByte(turn.lines.size());
            for (Line line : turn.lines) {
                out.writeShort(line.score);
                out.writeByte(line.moves.size());
                for (int move : line.moves) {
                    out.writeShort(move);
                }
            }
        }
    }

    static LabelledGame read(ByteBuffer in) {
        byte[] fen = new byte[in.getShort()];
        in.get(fen);
        int whiteHalfPoints = in.get();
        List<Turn> turns = new ArrayList<>();
        for (int turnsLeft = in.getShort(); turnsLeft > 0; turnsLeft--) {
            int played = in.getShort();
            List<Line> lines = new ArrayList<>();
            for (int linesLeft = in.get(); linesLeft > 0; linesLeft--) {
                int score = in.getShort();
                List<Integer> moves = new ArrayList<>(2);
                for (int movesLeft = in.get(); movesLeft > 0; movesLeft--) {
                    moves.add((int) in.getShort());
                }
                lines.add(new Line(score, moves));
            }
            turns.add(new Turn(lines, played));
        }
        return new LabelledGame(Position.fromFen(new String(fen, StandardCharsets.US_ASCII)), whiteHalfPoints, turns);
    }
}
