package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The lines and threats from which the reasons for a move are found.
 *
 * @param played the line that starts with the move
 * @param best the line that starts with the best move
 * @param threatBefore what the opponent threatened before the move
 * @param playedThreat what the move threatens
 * @param bestThreat what the best move threatens, if the move is an error
 * @param replyThreat what the reply to an error threatens
 */
record MoveFacts(
        Verdict verdict,
        BestPlay played,
        BestPlay best,
        Optional<Threat> threatBefore,
        Optional<Threat> playedThreat,
        Optional<Threat> bestThreat,
        Optional<Threat> replyThreat) {
    /** The lines of an error are compared at their ends, so they must go well past the point. */
    private static final int ERROR_PLIES = 10;

    private static final int SOUND_PLIES = 5;

    /** Plays the lines out and looks for threats. */
    static MoveFacts gather(Verdict verdict, Trials trials) throws InterruptedException {
        Game game = verdict.game();
        boolean error = verdict.judgement().isError();
        int plies = error ? ERROR_PLIES : SOUND_PLIES;
        BestPlay played =
                trials.playOut(game, verdict.played().line(), verdict.played().score(), plies);
        BestPlay best = verdict.isBest()
                ? played
                : trials.playOut(game, verdict.best().line(), verdict.best().score(), plies);
        if (error) {
            played = trials.confirm(played, plies);
            best = trials.confirm(best, plies);
        }
        return new MoveFacts(
                verdict,
                played,
                best,
                trials.threat(game, verdict.best().score()),
                threatOf(played, trials),
                error ? threatOf(best, trials) : Optional.empty(),
                error && played.reaches(1) ? threatOf(played.rest(), trials) : Optional.empty());
    }

    /** Returns what the first move of a line threatens. */
    static Optional<Threat> threatOf(BestPlay line, Trials trials) throws InterruptedException {
        return line.isMate()
                ? Optional.empty()
                : trials.threat(line.game(1), line.score().negate());
    }

    /** Returns how many centipawns the move scores less than the best one. */
    int drop() {
        return verdict.best().score().value() - verdict.played().score().value();
    }

    /** Returns how much more material the best line comes out with, if the scores bear that out; and else 0. */
    int materialDifference() {
        int difference = best.isMateBy(best.side()) ? -played.settledGain() : best.settledGain() - played.settledGain();
        // Material that changes hands at once is certain, and later material needs more of the score behind it.
        boolean isLate =
                Math.max(played.gain() < 0 ? played.pointPlies() : 0, best.gain() > 0 ? best.pointPlies() : 0) > 5;
        return difference > 0 && (isLate ? 3 : 8) * drop() >= 2 * difference ? difference : 0;
    }

    /** Returns the threats as lines from the position, each with its pass. */
    List<List<Move>> threats() {
        List<List<Move>> threats = new ArrayList<>();
        threatBefore.ifPresent(threat -> threats.add(threat.after(List.of())));
        playedThreat.ifPresent(threat -> threats.add(threat.after(played.moves(1))));
        bestThreat.ifPresent(threat -> threats.add(threat.after(best.moves(1))));
        replyThreat.ifPresent(threat -> threats.add(threat.after(played.moves(2))));
        return List.copyOf(threats);
    }
}
