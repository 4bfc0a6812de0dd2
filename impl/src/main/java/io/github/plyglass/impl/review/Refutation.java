package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.ReasonKind;
import java.util.List;
import java.util.Optional;

/** Finds the mate, the draw or the material that an error allows and the better move does not, and what lets it in. */
final class Refutation {
    private static final int PAWN = PieceType.PAWN.value();

    private final MoveFacts facts;
    private final BestPlay played;
    private final BestPlay best;
    private final BestPlay reply;
    private final Color side;

    Refutation(MoveFacts facts) {
        this.facts = facts;
        played = facts.played();
        best = facts.best();
        reply = played.rest();
        side = played.side();
    }

    Optional<Idea> mate() {
        return Optional.of(played)
                .filter(line -> line.isMateBy(side.opposite()))
                .map(line -> new Idea(
                        ReasonKind.MATE,
                        Purposes.MATE + 1,
                        "allows " + reply.mateFromFirstMove(),
                        line.lastSquares(),
                        line.moves()));
    }

    Optional<Idea> draw() {
        if (played.draw().isEmpty() || !facts.verdict().best().standing().isAhead()) {
            return Optional.empty();
        }
        Idea draw = Purposes.drawIdea(
                played,
                played.isPerpetualCheckBy(side.opposite()),
                played.length() == 1 ? "draws the game at once by " : "allows a draw by ");
        return Optional.of(played.length() == 1 ? draw.withWeight(2 * Purposes.MATE) : draw);
    }

    /** Returns the material that the move loses and the better move keeps. */
    Optional<Idea> material() {
        int difference = facts.materialDifference();
        // After a recapture, or a capture that the better move makes too, what counts is what is lost next.
        boolean countsFromReply = played.gain() >= 0
                && played.taken(0) > 0
                && (played.startsWithRecapture() || played.to(0) == best.to(0))
                && played.captureOf(played.to(0), 1, 3) == PlayedLine.NONE;
        int lost = countsFromReply ? reply.gain() : -played.gain();
        if (difference == 0 || lost <= 0) {
            return Optional.empty();
        }
        String loss = (countsFromReply ? reply : played).material().asLoss(side);
        int plies = countsFromReply ? reply.pointPlies() + 1 : played.pointPlies();
        // The reader would see the same loss at the end of the better move's line.
        boolean isLostAnyway = -best.gain(0, best.tellingPlies(0) - 1) >= lost && !isConcededByBestToo(plies);
        if (isLostAnyway || (lost == PAWN && isVolunteered(plies))) {
            return Optional.empty();
        }
        Idea how = how(isDesperate(plies) ? "loses material" : loss, plies);
        return Optional.of(
                new Idea(how.kind(), Math.min(lost, difference) + 1, how.phrase(), how.squares(), played.moves(plies)));
    }

    /** Tells whether the man that is lost was safe until the mover, of its own accord, offered it or took its guard away. */
    private boolean isVolunteered(int plies) {
        int capture = Means.decisiveCapture(reply, plies - 1);
        return capture > 0
                && !played.isForcing(capture)
                && !played.position(capture).isCheck()
                && (played.isTakenAtOnce(capture)
                        || (Means.of(reply, plies - 1, facts.replyThreat()).isEmpty()
                                && played.position(capture)
                                        .attacksFrom(played.move(capture).from())
                                        .contains(reply.move(capture).to())));
    }

    /** Tells whether the mover gives up a piece that was not attacked, to put off worse. Then the amount is the line's choice. */
    private boolean isDesperate(int plies) {
        int capture = Means.decisiveCapture(reply, plies - 1);
        return capture > 0
                && played.isTakenAtOnce(capture)
                && played.position(capture)
                        .attackers(played.move(capture).from(), side.opposite())
                        .isEmpty()
                && played.to(capture) != played.to(capture - 2)
                && facts.drop() > 3 * PAWN;
    }

    private Idea how(String loss, int plies) {
        Square target = reply.move(0).to();
        if (isConcededByBestToo(plies)) {
            return idea(
                    ReasonKind.MATERIAL, loss + " after " + reply.san(0) + " and gets nothing back", List.of(target));
        }
        int exchange = reply.taken(0) == 0 ? 0 : Geometry.of(reply.position(0)).exchange(reply.move(0));
        int profit = exchange - played.taken(0);
        // What follows a capture that wins all the material by itself is beside the point.
        boolean isEnough = reply.taken(0) > 0 && profit > 0 && profit >= -played.gain() - (profit > PAWN ? PAWN : 0);
        boolean isPlain = loss.startsWith("loses") && !loss.contains(" lets ");
        String lead = loss + (isPlain ? " to " : " after ");
        Optional<Means> means =
                Means.of(reply, plies - 1, facts.replyThreat()).filter(found -> found.ply() == 0 || !isEnough);
        int last = plies - 1 - plies % 2;
        if (means.isPresent()) {
            return idea(
                    means.get().kind(),
                    (means.get().ply() == 0 ? lead : loss + " after ")
                            + means.get().after(reply),
                    means.get().squares());
        } else if (exchange > (played.isTakenAtOnce(0) ? played.taken(0) : 0)) {
            return idea(
                    ReasonKind.HANGING_PIECE,
                    hanging(plies).orElse(lead + reply.san(0)),
                    List.of(target, reply.move(0).from()));
        } else if (last > 1 && played.move(last).promotion().isPresent() && isPlain) {
            return idea(
                    ReasonKind.PASSED_PAWN,
                    loss + " to stop the passed pawn on " + played.move(last).from(),
                    List.of(played.move(last).from()));
        }
        int capture = Math.max(0, Means.decisiveCapture(reply, plies - 1));
        return idea(
                ReasonKind.MATERIAL,
                loss + " after " + FollowUps.movesUpTo(reply, capture),
                List.of(reply.move(capture).to(), target));
    }

    /** Tells whether the better move's line has the same capture, and not as a mere trade. */
    private boolean isConcededByBestToo(int plies) {
        int capture = plies - 1 - plies % 2;
        return capture > 0
                && best.reaches(capture)
                && best.move(1).equals(played.move(1))
                && best.move(capture).equals(played.move(capture))
                && best.taken(capture) == played.taken(capture)
                && best.gain(0, capture) < 0
                && !best.isTakenAtOnce(capture);
    }

    /** Tells how a man that did not move comes to be taken by the reply, if that is all there is to the loss. */
    private Optional<String> hanging(int plies) {
        Position position = reply.position(0);
        Square square = reply.move(0).to();
        int won = reply.taken(0) - played.taken(0);
        // What is traded elsewhere would make the net count a riddle.
        boolean isKept = !reply.isTakenAtOnce(0)
                && won >= -played.gain()
                && Math.min(won, facts.materialDifference()) >= PieceType.KNIGHT.value();
        if (played.isTakenAtOnce(0) || !(isKept || (plies <= 2 && played.taken(0) == 0))) {
            return Optional.empty();
        }
        boolean isUndefended = Geometry.of(position).defenders(square).isEmpty();
        return position.pieceAt(square)
                .map(victim -> "leaves the " + PlacedPiece.of(victim, square)
                        + (isUndefended ? " undefended" : " under attack") + ", and " + reply.san(0) + " wins it");
    }

    /** Returns how the better move deals with the reply. */
    Optional<Idea> remedy(Idea loss) {
        int plies = loss.line().size() / 2 * 2 + 1;
        while (best.reaches(plies - 1) && best.taken(plies - 1) == 0) {
            plies += 2;
        }
        if (played.isMate() || !isConcededByBestToo(loss.line().size()) || !best.reaches(plies - 1)) {
            return Optional.empty();
        }
        String phrase = "allows " + best.san(1) + " too, but wins material back with " + best.san(plies - 1);
        return Optional.of(new Idea(
                ReasonKind.MATERIAL, 120, phrase, List.of(best.move(plies - 1).to()), best.moves(plies)));
    }

    /** Returns what the move does, or fails to do, that makes the reply possible. */
    Optional<Idea> cause(Trials trials) throws InterruptedException {
        Optional<Threat> threat = facts.threatBefore().filter(this::isCarriedOut);
        if (played.taken(0) > 0 && played.to(0) == best.to(0) && played.from(0) != best.from(0)) {
            return guardGone()
                    .or(() -> Optional.of(idea(
                            ReasonKind.RECAPTURE,
                            "takes on " + played.move(0).to() + " with the wrong piece",
                            List.of(played.move(0).to()))));
        } else if (threat.isPresent()
                && (!played.isTakenAtOnce(0)
                        || threat.get()
                                        .victim()
                                        .filter(man ->
                                                man.square() != played.move(0).from())
                                        .isPresent()
                                && played.gain(0, 1) == 0)) {
            return threat.get().survives(best, trials)
                    ? Optional.empty()
                    : Optional.of(idea(
                            ReasonKind.IGNORED_THREAT,
                            threat.get().blow().equals(reply.move(0))
                                    ? "fails to meet a threat that was already on the board"
                                    : "fails to meet the threat of "
                                            + threat.get().name(),
                            List.of(
                                    threat.get().blow().to(),
                                    threat.get().blow().from())));
        }
        return guardGone();
    }

    private boolean isCarriedOut(Threat threat) {
        return reply.moves(threat.victim().isPresent() ? 5 : 1).contains(threat.blow());
    }

    /** Returns the attack on the king that the reply starts, if the better move does not face one too. */
    Optional<Idea> attack() {
        if (!played.reaches(1)
                || FollowUps.comesIn(best, reply, 0)
                || (best.reaches(1)
                        && new Purposes(best.rest(), Optional.empty())
                                .attack()
                                .filter(idea -> idea.weight() > PAWN / 2)
                                .isPresent())) {
            return Optional.empty();
        }
        return new Purposes(reply, Optional.empty())
                .attack()
                .filter(idea -> idea.weight() > PAWN / 2)
                .map(idea -> idea.after(played.move(0), "allows " + reply.san(0) + ", which " + idea.phrase()));
    }

    /** Returns a piece that the reply takes at a profit, though some material comes back later. */
    Optional<Idea> capture() {
        if (!played.reaches(1)
                || Math.max(played.settledGain(), played.gain(0, 4)) > -2 * PAWN
                || reply.taken(0) <= PAWN
                || (best.reaches(1) && best.taken(1) >= reply.taken(0))) {
            return Optional.empty();
        }
        Square square = reply.move(0).to();
        String piece = MaterialChange.name(
                reply.position(0).capturedPiece(reply.move(0)).orElseThrow().type());
        return Optional.of(
                        idea(ReasonKind.HANGING_PIECE, "lets " + reply.san(0) + " take the " + piece, List.of(square)))
                .filter(idea -> Geometry.of(reply.position(0)).exchange(reply.move(0)) - played.taken(0) >= 2 * PAWN);
    }

    private Optional<Idea> guardGone() {
        Causes causes = new Causes(facts);
        int capture = Means.decisiveCapture(reply, Math.min(5, reply.pointPlies()));
        return causes.of(1)
                .or(() -> capture > 0 ? causes.of(capture + 1) : Optional.empty())
                .or(causes::selfPin);
    }

    private Idea idea(ReasonKind kind, String phrase, List<Square> squares) {
        return new Idea(kind, PAWN, phrase, squares, played.moves(2));
    }
}
