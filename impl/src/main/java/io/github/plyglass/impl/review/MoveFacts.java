package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that the sentences about a move may draw on.
 *
 * @param played the line that starts with the move
 * @param best the line that starts with the best move
 * @param threatBefore what the opponent threatened before the move
 * @param bestThreat what the best move threatens, if the move is an error, and else what the move itself threatens
 * @param replyThreat what the reply to an error threatens
 */
record MoveFacts(
        Verdict verdict,
        Line played,
        Line best,
        Optional<Line> threatBefore,
        Optional<Line> bestThreat,
        Optional<Line> replyThreat) {

    /** Plays the lines out and looks for threats. */
    static MoveFacts gather(Verdict verdict, Appraiser appraiser) throws InterruptedException {
        Game game = verdict.game();
        Line played = appraiser.playOut(
                game, verdict.played().line(), verdict.played().score());
        Line best = verdict.isBest()
                ? played
                : appraiser.playOut(game, verdict.best().line(), verdict.best().score());
        boolean error = verdict.judgement().isError();
        Optional<Line> threatBefore = appraiser.threat(game, verdict.best().score());
        Line praised = error ? best : played;
        Optional<Line> bestThreat = praised.isMate()
                ? Optional.empty()
                : appraiser.threat(praised.game(1), praised.score().negate());
        Optional<Line> replyThreat = error && played.moves().size() > 1 && !played.isMate()
                ? appraiser.threat(played.game(2), played.score())
                : Optional.empty();
        return new MoveFacts(verdict, played, best, threatBefore, bestThreat, replyThreat);
    }

    Position position() {
        return verdict.game().position();
    }

    Color side() {
        return position().sideToMove();
    }

    /** Returns the threats as lines from the position, each with its pass. */
    List<List<Move>> threats() {
        Line praised = verdict.judgement().isError() ? best : played;
        List<List<Move>> threats = new ArrayList<>();
        threatBefore.ifPresent(threat -> threats.add(afterPass(List.of(), threat)));
        bestThreat.ifPresent(threat -> threats.add(afterPass(praised.moves().subList(0, 1), threat)));
        replyThreat.ifPresent(threat -> threats.add(afterPass(played.moves().subList(0, 2), threat)));
        return List.copyOf(threats);
    }

    private static List<Move> afterPass(List<Move> moves, Line threat) {
        List<Move> line = new ArrayList<>(moves);
        line.add(Move.NULL);
        // A capture with check shows no gain until the check is answered.
        int plies = threat.tellingPlies();
        while (plies < threat.moves().size() && threat.position(plies).isCheck()) {
            plies++;
        }
        line.addAll(threat.moves().subList(0, plies));
        return List.copyOf(line);
    }
}
