package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.impl.strategy.MoveIdeas;
import io.github.plyglass.play.Phase;
import io.github.plyglass.play.Reason;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds what a move that is no error is for. */
final class SoundMoveReasons {
    private static final int LEAST_SECOND_WEIGHT = 29;

    private static final int IDLE_ATTACK = 40;
    private static final int PREVENTION = 36;

    /** What a plan gains if two lines agree on it, and loses if only one has it. */
    private static final int AGREEMENT = 6;

    private static final int NO_DIFFERENCE = 30;

    private SoundMoveReasons() {}

    /** Material that falls some time after a quiet move, and not by what that move does, is not what the move is for. */
    private static boolean isDueToMove(MoveFacts facts) {
        BestPlay played = facts.played();
        return played.isForcing(0)
                || played.gain() <= 0
                || Means.of(played, played.pointPlies(), facts.playedThreat())
                        .filter(means -> means.ply() == 0 && played.score().value() > 0)
                        .isPresent();
    }

    static List<Reason> find(MoveFacts facts, Trials trials) throws InterruptedException {
        BestPlay played = facts.played();
        Purposes purposes = new Purposes(played, facts.playedThreat());
        List<Idea> ideas = new ArrayList<>();
        if (played.length() == 1 && played.draw().isPresent()) {
            ideas.add(Purposes.drawIdea(played, false, "draws by "));
        } else if (purposes.forced().filter(forced -> isDueToMove(facts)).isPresent()) {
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
            weighPlans(ideas, played, trials);
            trials.freeMove(played.game(0))
                    .flatMap(free -> purposes.prevention(free.line().get(0), PREVENTION))
                    .ifPresent(ideas::add);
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
            if (ideas.isEmpty() && isWaiting(played, trials)) {
                ideas.add(new Idea(
                        ReasonKind.TEMPO,
                        0,
                        "waits, and keeps the position as it is",
                        List.of(played.move(0).to()),
                        played.moves(1)));
            }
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

    /** A plan that one line shows may be an accident of that line, so it is held against what the side would do with a free move. */
    private static void weighPlans(List<Idea> ideas, BestPlay played, Trials trials) throws InterruptedException {
        Optional<Appraisal> free = played.isForcing(0) ? Optional.empty() : trials.freeMove(played.game(1));
        List<Idea> plans = new ArrayList<>();
        if (free.isPresent()) {
            List<Move> moves = new ArrayList<>(List.of(played.move(0), Move.NULL));
            moves.addAll(free.get().line());
            MoveIdeas.of(new PlayedLine(played.game(0), moves)).stream()
                    .filter(SoundMoveReasons::isPlan)
                    .forEach(plans::add);
        }
        ideas.replaceAll(idea -> !isPlan(idea)
                ? idea
                : idea.withWeight(idea.weight()
                        + (plans.removeIf(plan -> plan.phrase().equals(idea.phrase())) ? AGREEMENT : -AGREEMENT)));
        plans.forEach(plan -> ideas.add(plan.withWeight(plan.weight() - AGREEMENT)));
    }

    private static boolean isPlan(Idea idea) {
        return idea.line().size() > 2
                && List.of(ReasonKind.PREPARATION, ReasonKind.ACTIVITY).contains(idea.kind());
    }

    /** Tells whether a piece's move does no more and no less than a pass would. */
    private static boolean isWaiting(BestPlay played, Trials trials) throws InterruptedException {
        return played.position(1).halfmoveClock() > 0
                && Phase.of(played.position(0)) == Phase.ENDGAME
                && trials.freeMove(played.game(0))
                        .filter(free ->
                                Math.abs(free.score().value() + played.score().value()) <= NO_DIFFERENCE)
                        .isPresent();
    }
}
