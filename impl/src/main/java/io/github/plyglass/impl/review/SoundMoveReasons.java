package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.Reason;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.List;

/** Finds what a move that is no error is for. */
final class SoundMoveReasons {
    private static final int LEAST_SECOND_WEIGHT = 29;

    private static final int IDLE_ATTACK = 40;

    private SoundMoveReasons() {}

    /** Material that falls some time after a quiet move, and by no tactic, is not what the move is for. */
    private static boolean isDueToMove(Idea forced, BestPlay played) {
        return played.isForcing(0)
                || !(forced.kind().equals(ReasonKind.MATERIAL) || forced.kind().equals(ReasonKind.of(Motif.SACRIFICE)));
    }

    static List<Reason> find(MoveFacts facts, Trials trials) throws InterruptedException {
        BestPlay played = facts.played();
        Purposes purposes = new Purposes(played, facts.playedThreat());
        List<Idea> ideas = new ArrayList<>();
        if (played.length() == 1 && played.draw().isPresent()) {
            ideas.add(Purposes.drawIdea(played, false, "draws by "));
        } else if (purposes.forced()
                .filter(forced -> isDueToMove(forced, played))
                .isPresent()) {
            ideas.add(purposes.forced().get());
        } else if (!played.isMate() && played.position(0).legalMoves().size() > 1) {
            for (Idea idea : purposes.unforced()) {
                // A master seldom plays a move just to attack a pawn that can be defended.
                boolean isIdle = Purposes.isParried(idea, played)
                        && played.position(1)
                                .pieceAt(idea.squares().get(0))
                                .filter(piece -> piece.type() == PieceType.PAWN)
                                .isPresent();
                ideas.add(isIdle ? idea.withWeight(IDLE_ATTACK) : idea);
            }
            if (facts.threatBefore().isPresent()) {
                facts.threatBefore().get().defence(played, trials).ifPresent(ideas::add);
            }
            new LastingChanges(played, played.position(0))
                    .favouring(played.side()).stream()
                            .filter(idea -> idea.line().size() == 1 || played.isForcing(0))
                            .forEach(idea -> ideas.add(idea.withWeight(idea.weight() - 5)));
            ideas.addAll(EndingIdeas.rules(
                    played, played.side(), facts.verdict().played().standing(), List.of(played.position(0))));
            EndingIdeas.zugzwang(played, trials).ifPresent(ideas::add);
            facts.verdict()
                    .best()
                    .tablebase()
                    .filter(result -> result != Wdl.LOSS)
                    .ifPresent(result -> ideas.add(new Idea(
                            ReasonKind.TABLEBASE,
                            300,
                            result == Wdl.WIN ? "keeps the win" : "holds the draw",
                            List.of(played.move(0).to()),
                            played.moves(1))));
        }
        return Purposes.chief(ideas, 2, LEAST_SECOND_WEIGHT).stream()
                .map(idea -> FoundReason.of(idea, Reason.Role.ACHIEVED, played.side()))
                .collect(Backports.toList());
    }
}
