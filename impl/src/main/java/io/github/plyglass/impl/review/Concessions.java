package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.strategy.Drawbacks;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.impl.strategy.Traits;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds what an error gives the opponent short of mate or material, and the better move does not. */
final class Concessions {
    private static final int PAWN = PieceType.PAWN.value();

    /** Ideas of the reply that are no news, since the opponent would get to them in any case. */
    private static final List<ReasonKind> ROUTINE = List.of(
            ReasonKind.DEFENCE, ReasonKind.RECAPTURE, ReasonKind.TRADE, ReasonKind.PREPARATION, ReasonKind.KING_SAFETY);

    /** The most centipawns that one lost move can account for. */
    private static final int MOST_FOR_A_TEMPO = 180;

    private static final int LEAST_OF_REPLY = 28;

    /** An idea of this weight needs no other beside it. */
    private static final int DECISIVE = 70;

    private static final int IDLE_CHECK = 36;

    private final MoveFacts facts;
    private final BestPlay played;
    private final BestPlay best;
    private final Color side;
    private final List<Idea> found = new ArrayList<>();

    private Concessions(MoveFacts facts) {
        this.facts = facts;
        played = facts.played();
        best = facts.best();
        side = played.side();
    }

    static List<Idea> of(MoveFacts facts, Trials trials) throws InterruptedException {
        Concessions concessions = new Concessions(facts);
        if (facts.played().reaches(1)) {
            concessions.lasting();
            concessions.reply(trials);
            concessions.exposedMan();

            concessions.found.addAll(BadTrades.of(facts));

            concessions.gatheringAttack();

            concessions.idleCheck();
            concessions.promotion();
        }
        return concessions.found;
    }

    private void lasting() {
        Color opponent = side.opposite();
        int tenths = harm();
        Drawbacks.of(played, best).stream()
                .filter(idea -> !idea.kind().equals(ReasonKind.DEVELOPMENT) || facts.drop() <= MOST_FOR_A_TEMPO)
                .min(Idea.WEIGHTIEST_FIRST)
                .ifPresent(idea -> found.add(idea.withWeight(idea.weight() * tenths / 10)));
        // What a quiet reply starts in both lines is only a matter of time.
        boolean comesAnyway = !played.isForcing(1) && best.moves(8).contains(played.move(1));
        new LastingChanges(played, best.position(best.tellingPlies(0)))
                .favouring(opponent).stream()
                        .filter(idea -> idea.line().size() == 1 || !comesAnyway)
                        .forEach(found::add);
    }

    /** Tells the opponent's play as one reason: what makes room for it, the reply, and the move that follows it up. */
    private void reply(Trials trials) throws InterruptedException {
        BestPlay reply = played.rest();
        Optional<FollowUps.Step> gain = FollowUps.slowGain(reply, facts.replyThreat(), facts.drop(), trials)
                .filter(step -> (facts.materialDifference() > 0 && played.settledGain() < 0)
                        || played.firstGain() < Math.min(0, best.firstGain()))
                .filter(step -> !(FollowUps.comesIn(best, reply, step.ply()) && isLostAnyway(step.idea())));
        Optional<Idea> first = replyIdea(gain, trials);
        Optional<FollowUps.Step> next = gain.filter(step -> step.ply() > 0);
        if (next.isEmpty()
                && first.filter(idea ->
                                idea.weight() >= DECISIVE && !idea.kind().equals(ReasonKind.MATERIAL))
                        .isEmpty()) {
            next = FollowUps.followUp(reply, best, trials)
                    .filter(step -> first.isEmpty() || step.idea().weight() >= FollowUps.NOTABLE);
        }
        Causes causes = new Causes(facts);
        Optional<Idea> cause =
                causes.of(1).or(() -> causes.of(3).filter(idea -> played.taken(3) == 0 || !played.isTakenAtOnce(3)));
        List<Idea> parts = new ArrayList<>();
        String words =
                reply.san(0) + first.map(idea -> ", which " + idea.phrase()).orElse("");
        first.ifPresent(idea -> parts.add(idea.after(played.move(0), "")));
        // A reason has one line, so what follows in the main line cannot be told with a side line.
        boolean isSideLine = first.map(Idea::line)
                .filter(line -> !line.contains(Move.NULL) && !line.equals(reply.moves(line.size())))
                .isPresent();
        if (next.isPresent()
                && !isSideLine
                && !words.contains(reply.san(next.get().ply()))) {
            int ply = next.get().ply();
            words += (first.isPresent() ? "," : "") + (ply == 2 ? " and then " : " and later ") + reply.san(ply)
                    + ", which " + next.get().idea().phrase();
            parts.add(next.get().idea().after(played.move(0), ""));
        }
        if (cause.isPresent() && (cause.get().line().size() == 2 || words.contains(reply.san(2)))) {
            parts.add(cause.get());
            words = cause.get().phrase() + " and allows " + words;
        } else {
            cause.filter(idea -> played.isForcing(3) || played.before(0).typeAt(played.from(0)) == Pieces.PAWN)
                    .ifPresent(idea -> found.add(followedBy(idea, 3, 44)));
            words = "allows " + words;
        }
        if (!parts.isEmpty()) {
            parts.sort(Idea.WEIGHTIEST_FIRST);
            Idea chief = parts.get(0);
            int weight = chief.weight()
                    + parts.stream().skip(1).mapToInt(Idea::weight).sum() / 4;
            List<Square> squares = new ArrayList<>();
            parts.forEach(part -> squares.addAll(part.squares()));
            List<Move> line = parts.stream()
                    .map(Idea::line)
                    .max(Comparator.comparingInt(List::size))
                    .orElseThrow();
            found.add(new Idea(chief.kind(), weight, words, squares, line));
        }
    }

    /** Looks for a man that the error exposes, and that the opponent takes though not for good, or not at once. */
    private void exposedMan() {
        BestPlay reply = played.rest();
        int ply = Means.decisiveCapture(reply, Math.min(5, reply.settledPlies())) + 1;
        if (ply > 1 && played.gain() >= 0 && played.settledGain() < Math.min(0, best.settledGain())) {
            new Causes(facts).of(ply).ifPresent(cause -> found.add(followedBy(cause, ply, DECISIVE)));
        } else if (played.gain() >= 0
                && Idea.greatestWeight(found) < DECISIVE
                && played.taken(0) == 0
                && played.taken(1) == PAWN
                && played.isTakenAtOnce(0)
                && played.firstGain() == -PAWN
                && best.firstGain() >= 0) {
            int plies = played.firstExchangePlies();
            String loss = new MaterialChange(played, plies).asLoss(side).replace("loses ", "gives up ");
            add(
                    ReasonKind.MATERIAL,
                    60,
                    loss + " to " + played.san(1),
                    played.move(1).to(),
                    plies);
        }
    }

    private Idea followedBy(Idea cause, int ply, int weight) {
        return cause.withPhrase(cause.phrase() + ", and " + played.san(ply) + " follows")
                .withWeight(weight);
    }

    /** Returns the best idea of the reply that it would not have after the better move. */
    private Optional<Idea> replyIdea(Optional<FollowUps.Step> gain, Trials trials) throws InterruptedException {
        BestPlay reply = played.rest();
        List<Idea> ideas = new Purposes(reply, facts.replyThreat()).telling();
        EndingIdeas.zugzwang(reply, trials).ifPresent(ideas::add);
        List<Idea> anyway = ideasAfterBest(reply.move(0), trials);
        boolean comesAnyway = FollowUps.comesIn(best, reply, 0);
        boolean comesBack = played.settledGain() >= Math.min(0, best.settledGain());
        ideas.removeIf(idea -> ROUTINE.contains(idea.kind())
                || reply.position(0).isCastling(reply.move(0))
                || (idea.kind().equals(ReasonKind.DEVELOPMENT) && idea.line().size() == 1)
                || (idea.kind().equals(ReasonKind.TEMPO)
                        && idea.squares()
                                .equals(List.of(
                                        best.move(0).from(), best.move(0).to())))
                || (comesAnyway
                        && ((reply.checks(0) && (comesBack || idea.kind().equals(ReasonKind.KING_ATTACK)))
                                || idea.weight() < PAWN / 2
                                || isLostAnyway(idea)))
                || anyway.stream()
                        .anyMatch(
                                other -> other.kind().equals(idea.kind()) && other.weight() >= idea.weight() * 2 / 3));
        // If the material comes back, a piece is only traded, and a pawn is less than it seems.
        ideas.removeIf(idea -> idea.kind().equals(ReasonKind.MATERIAL)
                && (idea.weight() < 60
                        || best.firstGain() <= Math.min(-PAWN, played.firstGain())
                        || (reply.taken(0) > PAWN && (comesBack || played.gain(0, 4) >= 0))));
        ideas.replaceAll(idea ->
                comesBack && idea.kind().equals(ReasonKind.MATERIAL) ? idea.withWeight(idea.weight() * 7 / 10) : idea);
        gain.filter(step -> step.ply() == 0).ifPresent(step -> ideas.add(step.idea()));
        if (!comesAnyway || !comesBack) {
            NaturalReply.of(reply, trials).flatMap(NaturalReply::idea).ifPresent(ideas::add);
        }
        Optional<Idea> chief =
                ideas.stream().filter(idea -> idea.weight() >= LEAST_OF_REPLY).min(Idea.WEIGHTIEST_FIRST);
        Optional<Idea> threat = ideas.stream()
                .filter(idea -> idea.kind().equals(ReasonKind.THREAT) && idea.weight() > FollowUps.NOTABLE)
                .findFirst();
        return chief.map(
                idea -> idea.kind().equals(ReasonKind.MATERIAL) && idea.line().size() == 1 && threat.isPresent()
                        ? new Idea(
                                ReasonKind.THREAT,
                                idea.weight(),
                                idea.phrase() + " and " + threat.get().phrase(),
                                threat.get().squares(),
                                threat.get().line())
                        : idea);
    }

    /** Tells whether a piece that an idea aims at falls in the better line too. */
    private boolean isLostAnyway(Idea idea) {
        return idea.squares().stream()
                .filter(square -> best.position(1).squares(side).contains(square)
                        && square != best.position(1).kingSquare(side))
                .mapToInt(square -> best.captureOf(square.index(), 1, 7))
                .anyMatch(ply -> ply != PlayedLine.NONE && best.gain(0, ply + 1) < best.gain(0, 0));
    }

    /** Returns in tenths how much a move's own drawbacks count: more if the network likes it even less than a pass. */
    private int harm() {
        Position start = played.position(0);
        if (start.isCheck() || played.isForcing(0)) {
            return 10;
        }
        Evaluator network = Evaluator.neural();
        int harm = network.score(played.position(1)).value()
                - network.score(start.pass()).value();
        return harm > 0 ? 14 : harm > -PAWN / 2 ? 10 : 8;
    }

    /** Returns what the reply would do after the better move, unless it loses material there. */
    private List<Idea> ideasAfterBest(Move reply, Trials trials) throws InterruptedException {
        if (!best.reaches(1) || !best.position(1).isLegal(reply)) {
            return List.of();
        }
        BestPlay tried = best.move(1).equals(reply) ? best.rest() : trials.tryMove(best.game(1), reply);
        if (tried.score().value() + best.score().value() < -PAWN && (tried.isMate() || tried.firstGain() < 0)) {
            return List.of();
        }
        List<Idea> ideas =
                new Purposes(tried, trials.threat(tried.game(1), tried.score().negate())).telling();
        EndingIdeas.zugzwang(tried, trials).ifPresent(ideas::add);
        return ideas;
    }

    /** Looks for pieces that gather against the king, when in the better line they do not. */
    private void gatheringAttack() {
        Color opponent = side.opposite();
        for (int ply = 1; ply <= 5 && played.reaches(ply + 1); ply += 2) {
            int force = Traits.forceAgainstKing(played.position(ply + 1), opponent);
            boolean joins = force > Traits.forceAgainstKing(played.position(ply), opponent)
                    && !played.isTakenAtOnce(ply)
                    && played.taken(ply) <= PAWN
                    && Bitboards.distance(
                                    played.to(ply),
                                    played.position(ply).kingSquare(side).index())
                            <= 3;
            String move = played.san(ply);
            if (joins
                    && found.stream().noneMatch(idea -> idea.phrase().contains(move))
                    && Idea.greatestWeight(found) < DECISIVE
                    && force >= 2
                    && force > Traits.forceAgainstKing(best.position(Math.min(best.length(), ply + 1)), opponent)) {
                String phrase = "lets " + opponent.displayName() + " build up an attack on the king with " + move;
                add(
                        ReasonKind.KING_ATTACK,
                        38 + 9 * force - ply,
                        phrase,
                        played.position(ply).kingSquare(side),
                        ply + 1);
                return;
            }
        }
    }

    /** Looks for a check that achieves nothing but to move the king. */
    private void idleCheck() {
        if (played.checks(0)
                && !best.checks(0)
                && played.taken(0) + played.taken(1) == 0
                && Idea.greatestWeight(found) < IDLE_CHECK
                && TacticWords.doubleAttack(played, Optional.empty()).isEmpty()) {
            boolean isKingsMove = played.before(1).typeAt(played.from(1)) == Pieces.KING;
            String phrase = isKingsMove
                    ? "only drives the king to " + played.move(1).to()
                    : "is a check that " + played.san(1) + " easily meets";
            add(ReasonKind.TEMPO, IDLE_CHECK, phrase, played.move(1).to(), 2);
        }
    }

    private void promotion() {
        FollowUps.promotion(played, side.opposite(), best)
                .ifPresent(ply -> add(
                        ReasonKind.PASSED_PAWN,
                        160,
                        "lets " + side.opposite().displayName() + " get a pawn through to "
                                + played.move(ply).to(),
                        played.move(ply).to(),
                        ply + 1));
    }

    private void add(ReasonKind kind, int weight, String phrase, Square square, int plies) {
        found.add(new Idea(kind, weight, phrase, List.of(square), played.moves(plies)));
    }
}
