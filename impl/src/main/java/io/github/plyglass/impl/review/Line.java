package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.MaterialChange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A line of best play, and what it shows on the board. Every claim in a sentence comes from here. */
final class Line {
    /** The centipawns that a pass must cost for there to be a threat. */
    static final int LEAST_THREAT = 70;

    private static final int PAWN = 100;

    /** Material that changes hands later than this is no longer due to the first move. */
    private static final int GAIN_PLIES = 11;

    /** With more quiet moves of the winner's, a gain is no longer forced. A mere pawn must fall to checks and captures. */
    private static final int MOST_QUIET_MOVES = 2;

    private static final int THREAT_PLIES = 5;
    private static final int LEAST_PLIES = 4;

    private final List<Move> moves = new ArrayList<>();
    private final List<Game> games = new ArrayList<>();
    private final Score score;

    /** The plies up to the last capture of a lasting gain or loss; 0 if there is none. */
    private final int gainPlies;

    /** Takes the score for the side that moves first. The line is cut where the game would end. */
    Line(Game game, List<Move> line, Score score) {
        this.score = score;
        games.add(game);
        for (Move move : line) {
            if (isOver()) {
                break;
            }
            Game last = end();
            games.add((last.plies() == Game.MAX_PLIES ? Game.from(last.position()) : last).play(move));
            moves.add(move);
        }
        gainPlies = findGain();
    }

    private boolean isOver() {
        return !moves.isEmpty()
                && (end().outcome().isPresent() || end().claimableDraw().isPresent());
    }

    List<Move> moves() {
        return moves;
    }

    Move first() {
        return moves.get(0);
    }

    Score score() {
        return score;
    }

    /** Returns the game after so many plies of the line. */
    Game game(int ply) {
        return games.get(ply);
    }

    Game end() {
        return games.get(games.size() - 1);
    }

    Position position(int ply) {
        return games.get(ply).position();
    }

    Color side() {
        return position(0).sideToMove();
    }

    /** Returns the line from the reply on. */
    Line rest() {
        return new Line(games.get(1), moves.subList(1, moves.size()), Appraisal.later(score));
    }

    boolean stopsTooEarly() {
        if (isOver() || end().position().legalMoves().isEmpty() || draw().isPresent()) {
            return false;
        }
        return score.isMate()
                || moves.size() < LEAST_PLIES
                || (moves.size() <= GAIN_PLIES && !MaterialChange.isQuiet(end().position()));
    }

    /** Tells whether a side mates by force, and the line shows it. */
    boolean isMateBy(Color side) {
        return score.isMate()
                && (score.value() > 0) == (side == side())
                && end().position().isCheckmate()
                && end().position().sideToMove() != side;
    }

    boolean isMate() {
        return isMateBy(side()) || isMateBy(side().opposite());
    }

    /** Returns how the line is drawn, if that comes soon. A search stops a line at its first repetition, so that counts too. */
    Optional<Termination> draw() {
        if (moves.isEmpty()
                || moves.size() > GAIN_PLIES
                || !score.equals(Score.DRAW)
                || end().position().isCheckmate()) {
            return Optional.empty();
        }
        Optional<Termination> ending = end().outcome().or(end()::claimableDraw).map(outcome -> outcome.termination());
        boolean repeats = end().occurrences() > 1 && moves.size() >= LEAST_PLIES;
        return repeats ? Optional.of(Termination.THREEFOLD_REPETITION) : ending;
    }

    /** Tells whether the line repeats because a side keeps giving check. */
    boolean isPerpetualCheckBy(Color side) {
        int last = moves.size() - (end().position().sideToMove() == side ? 1 : 0);
        return draw().equals(Optional.of(Termination.THREEFOLD_REPETITION))
                && last > 2
                && position(last).isCheck()
                && position(last - 2).isCheck();
    }

    /** Tells whether the first move leads quickly to mate or to a gain of material. */
    boolean isThreat() {
        return isMateBy(side()) ? moves.size() <= THREAT_PLIES : gain() > 0 && gainPlies <= THREAT_PLIES;
    }

    /** Returns the material that the side that moves first wins for good, in centipawns. It is negative for a loss. */
    int gain() {
        return gainPlies == 0 ? 0 : material().gain(side());
    }

    MaterialChange material() {
        return new MaterialChange(position(0), moves.subList(0, gainPlies));
    }

    /**
     * Finds the first point at which the line has won most of its material. The line must go on to a quiet position, and
     * the material must stay won.
     */
    private int findGain() {
        if (isMate()) {
            return 0;
        }
        int[] gains = new int[moves.size() + 1];
        int lastQuiet = 0;
        int eventual = 0;
        for (int ply = 1; ply <= moves.size(); ply++) {
            gains[ply] = new MaterialChange(position(0), moves.subList(0, ply)).gain(side());
            if (isQuiet(ply)) {
                eventual = ply <= GAIN_PLIES || lastQuiet == 0 ? gains[ply] : eventual;
                lastQuiet = ply;
            }
        }
        int sign = Integer.signum(eventual);
        int winnersFirstPly = sign > 0 ? 0 : 1;
        int enough = Math.max(PAWN, Math.min(sign * eventual - PAWN, Math.max(2 * PAWN, sign * eventual / 3)));
        for (int ply = 1; ply <= lastQuiet; ply++) {
            int gain = sign * gains[ply];
            int kept = Math.max(PAWN, gain - 2 * PAWN);
            int plies = lastCapture(ply);
            if (gain >= enough
                    && (isQuiet(ply) || (ply % 2 == winnersFirstPly && opponentIsIdle(ply)))
                    && plies <= GAIN_PLIES
                    && quietMoves(winnersFirstPly, plies) <= (gain < 2 * PAWN ? 0 : MOST_QUIET_MOVES)
                    && IntStream.rangeClosed(ply, lastQuiet)
                            .allMatch(later -> !isQuiet(later) || sign * gains[later] >= kept)) {
                return plies;
            }
        }
        return 0;
    }

    /** While the side to move goes on checking or capturing, it is enough that the other takes nothing back. */
    private boolean opponentIsIdle(int ply) {
        return !position(ply).isCheck() && (ply + 2 > moves.size() || !changesMaterial(ply + 1));
    }

    /** Counts one side's moves that neither capture nor check, nor answer a check, nor run a pawn to promotion. */
    private int quietMoves(int firstPly, int plies) {
        boolean promotes = moves.get(plies - 1).promotion().isPresent();
        int count = 0;
        for (int ply = firstPly; ply < plies; ply += 2) {
            boolean answersCheck = ply > 1 && position(ply).isCheck();
            boolean runs = promotes && position(ply + 1).halfmoveClock() == 0;
            count += changesMaterial(ply) || position(ply + 1).isCheck() || answersCheck || runs ? 0 : 1;
        }
        return count;
    }

    /**
     * Returns the line up to its gain, and then the recapture that a player would expect, if the line does without one. In a
     * lost position a search may see no point in recapturing.
     */
    Optional<List<Move>> withExpectedRecapture() {
        if (gainPlies < 2 || gainPlies == moves.size()) {
            return Optional.empty();
        }
        Position position = position(gainPlies);
        Square square = moves.get(gainPlies - 1).to();
        return position.legalMoves().stream()
                .filter(move -> move.to() == square && position.staticExchange(move) > 0)
                .max(Comparator.comparingInt(position::staticExchange))
                .map(recapture -> {
                    List<Move> line = new ArrayList<>(moves.subList(0, gainPlies));
                    line.add(recapture);
                    return line;
                });
    }

    /** Tells whether the telling plies trade off the last pieces. */
    boolean entersPawnEnding() {
        return hasPieces(position(0)) && !hasPieces(position(tellingPlies()));
    }

    private static boolean hasPieces(Position position) {
        return Arrays.stream(Piece.values())
                .anyMatch(piece ->
                        piece.type().value() > PAWN && !position.squares(piece).isEmpty());
    }

    /** Within the line, the next move shows whether anything is still hanging. */
    private boolean isQuiet(int ply) {
        if (ply == moves.size()) {
            return MaterialChange.isQuiet(position(ply));
        }
        return !position(ply).isCheck()
                && !changesMaterial(ply)
                && (!position(ply + 1).isCheck() || MaterialChange.isQuiet(position(ply)));
    }

    private boolean changesMaterial(int ply) {
        return position(ply).isCapture(moves.get(ply))
                || moves.get(ply).promotion().isPresent();
    }

    private int lastCapture(int plies) {
        int last = plies;
        while (last > 0 && !changesMaterial(last - 1)) {
            last--;
        }
        return last;
    }

    /** Returns how many plies make the line's point: the mate, the draw, the gain, or else a few that end quietly. */
    int tellingPlies() {
        if (isMate() || draw().isPresent()) {
            return moves.size();
        } else if (gainPlies > 0) {
            return gainPlies;
        }
        int plies = Math.min(LEAST_PLIES, moves.size());
        while (plies < Math.min(moves.size(), GAIN_PLIES) && !isQuiet(plies)) {
            plies++;
        }
        return plies;
    }

    /** Returns the tactics with which the side that moves first mates or wins material; none if it does neither. */
    List<Tactic> tactics() {
        boolean succeeds = isMateBy(side()) || gain() > 0;
        return succeeds ? Tactic.find(game(0), moves.subList(0, tellingPlies())) : List.of();
    }

    /** Returns one move in SAN. */
    String san(int ply) {
        return position(ply).san(moves.get(ply));
    }

    /** Returns the telling plies, and at least the first reply, in SAN with move numbers. */
    String text() {
        return position(0).sanLine(moves.subList(0, Math.min(moves.size(), Math.max(2, tellingPlies()))));
    }

    /** Returns words such as "Qxf7 mate" or "mate in 3, starting with Qh5+", for a line whose first side mates. */
    String mateFromFirstMove() {
        if (moves.size() > 1) {
            return mate() + ", starting with " + san(0);
        }
        String move = san(0).replace("#", "");
        return matePattern().isEmpty() ? move + " mate" : move + ", a " + matePattern() + "mate";
    }

    /** Returns words such as "mate in 3" or "a back-rank mate in 2", for a line whose first side mates. */
    String mate() {
        int length = (moves.size() + 1) / 2;
        String pattern = matePattern();
        if (score.mateInMoves().orElseThrow() != length) {
            // Where the line was searched on, one side may not have played its best.
            return "a forced " + pattern + "mate";
        }
        return (pattern.isEmpty() ? "" : "a " + pattern) + "mate in " + length;
    }

    /** Returns the name of the mate with a space after it, or nothing. */
    String matePattern() {
        for (Tactic tactic : tactics()) {
            if (tactic.motif().equals(Motif.BACK_RANK_MATE)) {
                return "back-rank ";
            } else if (tactic.motif().equals(Motif.SMOTHERED_MATE)) {
                return "smothered ";
            }
        }
        return "";
    }
}
