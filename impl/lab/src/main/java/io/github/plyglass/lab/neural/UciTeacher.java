package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Stockfish as a teacher. Starting a search costs it more than a line at depth 1 does, so it is asked about several moves
 * of each position, and about many positions before the first answer is read.
 */
final class UciTeacher implements Teacher {
    private final String command;
    private final Process process;
    private final Writer requests;
    private final BufferedReader answers;

    UciTeacher(String command) throws IOException {
        this.command = command;
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        requests = process.outputWriter(StandardCharsets.ISO_8859_1);
        answers = process.inputReader(StandardCharsets.ISO_8859_1);
        requests.write(
                "uci\nsetoption name Hash value 1\nsetoption name MultiPV value " + Families.MOST_MEMBERS + "\n");
    }

    @Override
    public void forget() throws IOException {
        requests.write("ucinewgame\n");
    }

    @Override
    public List<List<Line>> label(List<Question> questions) throws IOException {
        for (Question question : questions) {
            // A network does not see the halfmove clock, so its teacher must not either.
            String fen = question.position().fen();
            int counters = fen.lastIndexOf(' ', fen.lastIndexOf(' ') - 1);
            requests.write("position fen " + fen.substring(0, counters) + " 0 1\ngo depth 1 searchmoves");
            for (int move : question.moves()) {
                requests.write(" " + Moves.decode(move, false));
            }
            requests.write("\n");
        }
        requests.flush();
        List<List<Line>> labelled = new ArrayList<>();
        for (Question question : questions) {
            labelled.add(readLines(MoveGenerator.standard().board(question.position())));
        }
        return labelled;
    }

    private List<Line> readLines(Board board) throws IOException {
        List<Line> lines = new ArrayList<>();
        for (String answer; (answer = answers.readLine()) != null; ) {
            if (answer.startsWith("bestmove") && !lines.isEmpty()) {
                return lines;
            } else if (answer.startsWith("bestmove")) {
                throw new IOException(command + " gave no line for " + board);
            } else if (answer.startsWith("info depth ") && answer.contains(" pv ")) {
                lines.add(parse(answer, board));
            }
        }
        throw new IOException(command + " ended without answering for " + board);
    }

    static Line parse(String info, Board board) {
        int kind = info.indexOf(" score ") + " score ".length();
        int number = info.indexOf(' ', kind) + 1;
        int value = Integer.parseInt(info, number, info.indexOf(' ', number), 10);
        List<Integer> moves = new ArrayList<>();
        for (String move : info.substring(info.indexOf(" pv ") + 4).strip().split(" ", -1)) {
            int code = board.encode(board.position().parseUci(move));
            board.make(code);
            moves.add(code);
        }
        moves.forEach(move -> board.unmake());
        int score = info.startsWith("mate", kind) ? Integer.signum(value) * MATE : value;
        return new Line(Math.max(-MATE, Math.min(MATE, score)), moves);
    }

    @Override
    public void close() {
        process.destroy();
    }
}
