package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.chess.PawnStructure;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.strategy.Drawbacks;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.impl.strategy.Traits;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds what an error gives the opponent short of mate or material, and the better move does not. */
final class Concessions {
    private static final int PAWN = PieceType.PAWN.value();

    /** Ideas of the reply that are no news, since the opponent would get to them in any case. */
    private static final List<ReasonKind> ROUTINE = List.of(
            ReasonKind.DEVELOPMENT,
            ReasonKind.DEFENCE,
            ReasonKind.RECAPTURE,
            ReasonKind.TRADE,
            ReasonKind.PREPARATION,
            ReasonKind.PREVENTION);

    /** The most centipawns that one lost move can account for. */
    private static final int MOST_FOR_A_TEMPO = 180;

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
            concessions.chase();
            concessions.found.addAll(BadTrades.of(facts));
            concessions.weakSquare();
            concessions.lostGuard();
            concessions.gatheringAttack();
            concessions.earlyLoss();
            concessions.slowLoss();
            concessions.idleCheck();
            concessions.promotion();
        }
        return concessions.found;
    }

    private void lasting() {
        Color opponent = side.opposite();
        found.addAll(Drawbacks.of(played, best));
        found.removeIf(idea -> idea.kind().equals(ReasonKind.DEVELOPMENT) && facts.drop() > MOST_FOR_A_TEMPO);
        // What a quiet reply starts in both lines is only a matter of time.
        boolean comesAnyway = !played.isForcing(1) && best.moves(8).contains(played.move(1));
        new LastingChanges(played, best.position(best.tellingPlies(0)))
                .favouring(opponent).stream()
                        .filter(idea -> idea.line().size() == 1 || !comesAnyway)
                        .forEach(found::add);
    }

    private void reply(Trials trials) throws InterruptedException {
        BestPlay reply = played.rest();
        List<Idea> ideas = new Purposes(reply, facts.replyThreat()).unforced();
        EndingIdeas.zugzwang(reply, trials).ifPresent(ideas::add);
        List<Idea> anyway = ideasAfterBest(reply.move(0), trials);
        ideas.removeIf(idea -> ROUTINE.contains(idea.kind())
                || idea.weight() < (idea.kind().equals(ReasonKind.MATERIAL) ? 60 : 35)
                || anyway.stream()
                        .anyMatch(
                                other -> other.kind().equals(idea.kind()) && other.weight() >= idea.weight() * 2 / 3));
        ideas.removeIf(idea -> Purposes.isParried(idea, reply) && reply.startsWithRecapture());
        ideas.replaceAll(idea -> Purposes.discounted(idea, reply));
        if (played.settledGain() >= Math.min(0, best.settledGain())) {
            // The material comes back, so a piece is only traded, and a pawn is less than it seems.
            ideas.removeIf(idea -> idea.kind().equals(ReasonKind.MATERIAL) && reply.taken(0) > PAWN);
            ideas.replaceAll(
                    idea -> idea.kind().equals(ReasonKind.MATERIAL) ? idea.withWeight(idea.weight() * 7 / 10) : idea);
        }
        List<Idea> chief = Purposes.chief(ideas, reply.taken(0) > 0 ? 2 : 1, 60);
        if (!chief.isEmpty()) {
            String phrases = chief.stream()
                    .sorted(Comparator.comparing(idea -> !idea.kind().equals(ReasonKind.MATERIAL)))
                    .map(Idea::phrase)
                    .collect(Collectors.joining(" and "));
            found.add(chief.get(0).after(played.move(0), "allows " + reply.san(0) + ", which " + phrases));
        }
        Optional<Threat> threat = facts.threatBefore()
                .filter(known ->
                        known.blow().equals(reply.move(0)) && known.victim().isEmpty());
        if (threat.isPresent()
                && threat.get().defence(best, trials).isPresent()
                && threat.get().survives(played, trials)) {
            String phrase = threat.get()
                    .phrase(Move.NULL)
                    .replaceFirst("^threatens( to (promote|win material) with)?", "fails to meet the threat of");
            found.removeIf(idea -> idea.line().size() > 1 && idea.phrase().startsWith("allows " + reply.san(0) + ","));
            add(
                    ReasonKind.IGNORED_THREAT,
                    threat.get().weight() + 40,
                    phrase,
                    reply.move(0).to(),
                    2);
        }
        FollowUps.blow(reply, best, trials)
                .ifPresent(blow ->
                        found.add(blow.after(played.move(0), "allows " + reply.san(0) + " and then " + blow.phrase())));
    }

    /** Looks for attacks on the moved piece that make it move again and again. */
    private void chase() {
        int square = played.to(0);
        int type = played.before(0).typeAt(played.from(0));
        List<String> attacks = new ArrayList<>();
        for (int ply = 2; ply <= 6 && played.reaches(ply) && played.from(ply) == square; ply += 2) {
            Square at = Square.of(square);
            if (played.isForcing(ply)
                    || Geometry.of(played.position(ply)).hangingPieces(side).stream()
                            .noneMatch(man -> man.square() == at)) {
                break;
            }
            attacks.add(played.san(ply - 1));
            square = played.to(ply);
        }
        if (!attacks.isEmpty()
                && facts.drop() <= attacks.size() * MOST_FOR_A_TEMPO
                && type != Pieces.PAWN
                && played.taken(0) == 0
                && found.stream().noneMatch(idea -> idea.kind().equals(ReasonKind.DOUBLE_ATTACK))) {
            found.removeIf(idea -> idea.kind().equals(ReasonKind.TEMPO)
                    || idea.kind().equals(ReasonKind.PRESSURE)
                    || (idea.kind().equals(ReasonKind.THREAT) && idea.weight() < PAWN));
            String phrase = "loses time, since the " + MaterialChange.name(Pieces.type(type)) + " is chased by "
                    + String.join(" and then ", attacks);
            add(
                    ReasonKind.TEMPO,
                    30 + 20 * attacks.size(),
                    phrase,
                    played.move(0).to(),
                    2 * attacks.size() + 1);
        }
    }

    /** Returns what the reply would do after the better move, if it is a sound move there too. */
    private List<Idea> ideasAfterBest(Move reply, Trials trials) throws InterruptedException {
        if (!best.reaches(1) || !best.position(1).isLegal(reply)) {
            return List.of();
        }
        BestPlay tried = best.move(1).equals(reply) ? best.rest() : trials.tryMove(best.game(1), reply);
        if (tried.score().value() + best.score().value() < -PAWN) {
            return List.of();
        }
        List<Idea> ideas =
                new Purposes(tried, trials.threat(tried.game(1), tried.score().negate())).unforced();
        EndingIdeas.zugzwang(tried, trials).ifPresent(ideas::add);
        return ideas;
    }

    /** Looks for a square that a pawn's move gives up for good, and to which an enemy piece then comes. */
    private void weakSquare() {
        long holes = guardable(played.before(0)) & ~guardable(played.after(0)) & guardable(best.after(0));
        for (int ply = 1; ply <= 5 && played.reaches(ply); ply += 2) {
            int type = played.before(ply).typeAt(played.from(ply));
            if (Bitboards.has(holes, played.to(ply))
                    && type != Pieces.PAWN
                    && played.gain(ply, ply + 2) <= 0
                    && played.taken(ply) == 0) {
                Square square = played.move(ply).to();
                add(
                        ReasonKind.WEAK_SQUARE,
                        62 - 4 * ply,
                        "weakens " + square + ", where the " + MaterialChange.name(Pieces.type(type)) + " then arrives",
                        square,
                        ply + 1);
                return;
            }
        }
    }

    /** Looks for a square in the mover's half that the reply can use only because the move stops guarding it. */
    private void lostGuard() {
        Move reply = played.move(1);
        Position otherwise = best.position(1);
        int type = played.before(1).typeAt(played.from(1));
        boolean wasGuarded =
                played.position(0).attacksFrom(played.move(0).from()).contains(reply.to());
        boolean isInOurHalf = (reply.to().rank() < 4) == (side == Color.WHITE);
        if (wasGuarded
                && isInOurHalf
                && played.taken(1) == 0
                && type != Pieces.PAWN
                && otherwise.isLegal(reply)
                && otherwise.staticExchange(reply) < 0
                && played.position(1).staticExchange(reply) >= 0) {
            add(
                    ReasonKind.WEAK_SQUARE,
                    56,
                    "gives the " + MaterialChange.name(Pieces.type(type)) + " the square " + reply.to(),
                    reply.to(),
                    2);
        }
    }

    /** Looks for pieces that gather against the king, when in the better line they do not. */
    private void gatheringAttack() {
        Color opponent = side.opposite();
        for (int ply = 1; ply <= 5 && played.reaches(ply + 1); ply += 2) {
            int force = Traits.forceAgainstKing(played.position(ply + 1), opponent);
            boolean joins = force > Traits.forceAgainstKing(played.position(ply), opponent)
                    && !played.isTakenAtOnce(ply)
                    && played.taken(ply) <= PAWN;
            if (joins
                    && force >= 2
                    && force > Traits.forceAgainstKing(best.position(Math.min(best.length(), ply + 1)), opponent)) {
                String phrase =
                        "lets " + opponent.displayName() + " build up an attack on the king with " + played.san(ply);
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

    private long guardable(State state) {
        return PawnStructure.attackable(state.pawns() & state.ofSide(side.ordinal()), side.ordinal());
    }

    /** Looks for material that goes in the first exchanges, though some may come back later. */
    private void earlyLoss() {
        int plies = played.firstExchangePlies();
        if (played.firstGain() < Math.min(0, best.firstGain())
                && plies > 2
                && plies % 2 == 0
                && played.gain() >= 0
                && played.to(2) == played.to(1)) {
            String loss = new MaterialChange(played, plies).asLoss(side).replace("loses ", "gives up ");
            add(
                    ReasonKind.MATERIAL,
                    72,
                    loss + " after " + played.san(1) + " and then " + played.san(plies - 1 - plies % 2),
                    played.move(plies - 1).to(),
                    plies);
        }
    }

    /** Looks for a check that achieves nothing but to move the king. */
    private void idleCheck() {
        if (played.checks(0) && !best.checks(0) && played.taken(0) + played.taken(1) == 0) {
            boolean isKingsMove = played.before(1).typeAt(played.from(1)) == Pieces.KING;
            String phrase = isKingsMove
                    ? "only drives the king to " + played.move(1).to()
                    : "is a check that " + played.san(1) + " easily meets";
            add(ReasonKind.TEMPO, 39, phrase, played.move(1).to(), 2);
        }
    }

    /** Looks for material that goes in the end, though not by force. */
    private void slowLoss() {
        int lost = -played.settledGain();
        if (lost > 0
                && played.gain() >= 0
                && played.settledPlies() <= (lost > PAWN ? 10 : 8)
                && facts.materialDifference() > 0) {
            int plies = played.settledPlies();
            String loss = new MaterialChange(played, plies).asLoss(side);
            add(
                    ReasonKind.MATERIAL,
                    Merits.SLOW_GAIN,
                    loss + " in the end",
                    played.move(plies - 1).to(),
                    plies);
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
