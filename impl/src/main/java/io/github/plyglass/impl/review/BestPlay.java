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
import io.github.plyglass.impl.chess.PlayedLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A line of best play with its score, and what it shows: a mate, a draw, or material that changes hands for good. */
final class BestPlay extends PlayedLine {
    private static final int PAWN = 100;

    /** Material that changes hands later than this is no longer due to the first move. */
    private static final int GAIN_PLIES = 11;

    /** With more quiet moves of the winner's, a gain is no longer forced. A mere pawn must fall sooner. */
    private static final int MOST_QUIET_MOVES = 2;

    private static final int LEAST_PLIES = 4;
    private static final int FIRST_EXCHANGE_PLIES = 6;

    private final Score score;

    /** The plies up to the last quiet position that is still due to the first move; all, if the line never comes to rest. */
    private final int quietPlies;

    /** The plies up to the last capture of a forced gain or loss; 0 if there is none. */
    private final int gainPlies;

    private BestPlay(PlayedLine whole, int from, int to, Score score) {
        super(whole, from, to);
        this.score = score;
        int quiet = 0;
        for (int ply = 1; ply <= length() && (ply <= GAIN_PLIES || quiet == 0); ply++) {
            quiet = isQuiet(ply) ? ply : quiet;
        }
        quietPlies = quiet > 0 || isMate() ? quiet : length();
        gainPlies = findGain();
    }

    /** Takes the score for the side that moves first. The line is cut where the game would end. */
    static BestPlay of(Game game, List<Move> moves, Score score) {
        PlayedLine whole = new PlayedLine(game, moves);
        int plies = Math.min(1, whole.length());
        while (plies < whole.length() && !isOver(whole.game(plies))) {
            plies++;
        }
        return new BestPlay(whole, 0, plies, score);
    }

    private static boolean isOver(Game game) {
        return game.outcome().isPresent() || game.claimableDraw().isPresent();
    }

    Score score() {
        return score;
    }

    /** Returns the line from the reply on. */
    BestPlay rest() {
        return new BestPlay(this, 1, length(), Appraisal.later(score));
    }

    boolean stopsTooEarly(int leastPlies) {
        if (isOver(end()) || draw().isPresent()) {
            return false;
        }
        return score.isMate()
                || length() < leastPlies
                || (length() <= GAIN_PLIES && !MaterialChange.isQuiet(end().position()));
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
        if (length() == 0
                || length() > GAIN_PLIES
                || !score.equals(Score.DRAW)
                || end().position().isCheckmate()) {
            return Optional.empty();
        }
        Optional<Termination> ending = end().outcome().or(end()::claimableDraw).map(outcome -> outcome.termination());
        boolean repeats = end().occurrences() > 1 && length() >= LEAST_PLIES;
        return repeats ? Optional.of(Termination.THREEFOLD_REPETITION) : ending;
    }

    /** Tells whether the line repeats because a side keeps giving check. */
    boolean isPerpetualCheckBy(Color side) {
        int last = length() - (end().position().sideToMove() == side ? 1 : 0);
        return draw().equals(Optional.of(Termination.THREEFOLD_REPETITION))
                && last > 2
                && position(last).isCheck()
                && position(last - 2).isCheck();
    }

    /** Returns the material that the side that moves first wins for good, in centipawns. It is negative for a loss. */
    int gain() {
        return gainPlies == 0 ? 0 : material().gain(side());
    }

    MaterialChange material() {
        return new MaterialChange(this, gainPlies);
    }

    /** Returns the material that the line's side has won at its quiet end, by force or not. */
    int settledGain() {
        return gain(0, quietPlies - 1);
    }

    /** Returns the plies up to the last capture of the exchanges with which the line starts, or that the reply starts. */
    int firstExchangePlies() {
        return lastCapture(IntStream.rangeClosed(1, Math.min(length(), FIRST_EXCHANGE_PLIES))
                .filter(this::isQuiet)
                .findFirst()
                .orElse(0));
    }

    /** Returns the material that the line's side has won after the {@link #firstExchangePlies}. */
    int firstGain() {
        return gain(0, firstExchangePlies() - 1);
    }

    /** Returns the plies after which the {@link #settledGain} stands. */
    int settledPlies() {
        int plies = quietPlies;
        for (int ply = quietPlies - 1; ply > 0; ply--) {
            if (isQuiet(ply) && gain(0, ply - 1) != settledGain()) {
                break;
            }
            plies = isQuiet(ply) ? ply : plies;
        }
        return lastCapture(plies);
    }

    /**
     * Finds the first point at which the line has won most of its material. The line must go on to a quiet position, and
     * the material must stay won.
     */
    private int findGain() {
        if (isMate()) {
            return 0;
        }
        int[] gains = new int[length() + 1];
        int lastQuiet = 0;
        int eventual = settledGain();
        for (int ply = 1; ply <= length(); ply++) {
            gains[ply] = gain(0, ply - 1);
            lastQuiet = isQuiet(ply) ? ply : lastQuiet;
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
                    && quietMoves(winnersFirstPly, plies) <= (gain >= 2 * PAWN ? MOST_QUIET_MOVES : plies <= 4 ? 1 : 0)
                    && IntStream.rangeClosed(ply, lastQuiet)
                            .allMatch(later -> !isQuiet(later) || sign * gains[later] >= kept)) {
                return plies;
            }
        }
        return 0;
    }

    /** While the side to move goes on checking or capturing, it is enough that the other takes nothing back. */
    private boolean opponentIsIdle(int ply) {
        return !position(ply).isCheck() && (ply + 2 > length() || !changesMaterial(ply + 1));
    }

    /** Counts one side's moves that neither capture nor check, nor answer a check, nor run a pawn to promotion. */
    private int quietMoves(int firstPly, int plies) {
        boolean promotes = move(plies - 1).promotion().isPresent();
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
        if (gainPlies < 2 || gainPlies == length()) {
            return Optional.empty();
        }
        Position position = position(gainPlies);
        Square square = move(gainPlies - 1).to();
        return position.legalMoves().stream()
                .filter(move -> move.to() == square && position.staticExchange(move) > 0)
                .max(Comparator.comparingInt(position::staticExchange))
                .map(recapture -> {
                    List<Move> line = new ArrayList<>(moves(gainPlies));
                    line.add(recapture);
                    return line;
                });
    }

    /** Tells whether the first plies trade off the last pieces. */
    boolean entersPawnEnding() {
        return hasPieces(position(0)) && !hasPieces(position(Math.min(length(), LEAST_PLIES)));
    }

    private static boolean hasPieces(Position position) {
        return Arrays.stream(Piece.values())
                .anyMatch(piece ->
                        piece.type().value() > PAWN && !position.squares(piece).isEmpty());
    }

    /** Within the line, the next move shows whether anything is still hanging. */
    private boolean isQuiet(int ply) {
        if (ply == length()) {
            return MaterialChange.isQuiet(position(ply));
        }
        return !position(ply).isCheck()
                && !changesMaterial(ply)
                && (!position(ply + 1).isCheck() || MaterialChange.isQuiet(position(ply)));
    }

    /** Tells whether a ply checks, captures or promotes. */
    boolean isForcing(int ply) {
        return checks(ply) || changesMaterial(ply);
    }

    private boolean changesMaterial(int ply) {
        return position(ply).isCapture(move(ply)) || move(ply).promotion().isPresent();
    }

    private int lastCapture(int plies) {
        int last = plies;
        while (last > 0 && !changesMaterial(last - 1)) {
            last--;
        }
        return last;
    }

    /** Returns how many plies it takes to reach the mate, the draw or the gain; 0 if there is none. */
    int pointPlies() {
        return isMate() || draw().isPresent() ? length() : gainPlies;
    }

    /**
     * Returns how many plies to show, and at least so many. They reach the point, and end neither in the middle of an
     * exchange nor with the wrong side ahead.
     */
    int tellingPlies(int least) {
        int first = Math.min(length(), Math.max(least, pointPlies() > 0 ? pointPlies() : LEAST_PLIES));
        int last = Math.max(first, quietPlies);
        IntPredicate isFair = ply -> Integer.signum(gain(0, ply - 1)) * Integer.signum(settledGain()) > 0
                || gain(0, ply - 1) == settledGain()
                || (gain(0, ply - 1) == 0 && gainPlies == 0);
        return IntStream.rangeClosed(first, last)
                .filter(ply -> isQuiet(ply) && isFair.test(ply))
                .findFirst()
                .orElseGet(() -> IntStream.rangeClosed(last, length())
                        .filter(this::isQuiet)
                        .findFirst()
                        .orElse(length()));
    }

    /** Returns the square of the last move, and that of the king whose turn it then is. */
    List<Square> lastSquares() {
        Position last = end().position();
        return List.of(move(length() - 1).to(), last.kingSquare(last.sideToMove()));
    }

    /** Returns the tactics with which the side that moves first mates or wins material; none if it does neither. */
    List<Tactic> tactics() {
        boolean succeeds = isMateBy(side()) || gain() > 0;
        return succeeds ? Tactic.find(game(0), moves(pointPlies())) : List.of();
    }

    /** Returns the {@link #tellingPlies}, and at least the first reply, in SAN with move numbers. */
    String text(int least) {
        return position(0).sanLine(moves(tellingPlies(Math.max(2, least))));
    }

    /** Returns words such as "Qxf7 mate" or "mate in 3, starting with Qh5+", for a line whose first side mates. */
    String mateFromFirstMove() {
        if (length() > 1) {
            return mate() + ", starting with " + san(0);
        }
        String move = san(0).replace("#", "");
        return matePattern().isEmpty() ? move + " mate" : move + ", a " + matePattern() + "mate";
    }

    /** Returns words such as "mate in 3" or "a back-rank mate in 2", for a line whose first side mates. */
    String mate() {
        int length = (length() + 1) / 2;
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
