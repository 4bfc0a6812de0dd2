package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds the point of a line where that comes a move or two after its first move. */
final class FollowUps {
    /** The weights with which an idea can be the point of an earlier move: beside another reason, and for want of any. */
    static final int NOTABLE = 36;

    private static final int LEAST_WEIGHT = 30;

    /** An idea of this weight is no accident of the line. */
    private static final int STRONG = 54;

    /** What the means weigh by which material falls in the end, though not by force. */
    private static final int SLOW_GAIN = 72;

    private static final List<ReasonKind> INCIDENTAL = List.of(
            ReasonKind.RECAPTURE,
            ReasonKind.TRADE,
            ReasonKind.MATERIAL,
            ReasonKind.DEFENCE,
            ReasonKind.DEVELOPMENT,
            ReasonKind.KING_ACTIVITY,
            ReasonKind.KING_SAFETY,
            ReasonKind.PREPARATION);

    private static final int LATEST_PROMOTION = 15;

    /** The centipawns by which a move must beat all others, to be more than one way of going on. */
    private static final int LEAST_MARGIN = 20;

    /** A move of the line's side, and its idea. The idea's words follow that move, but its line starts with the first. */
    record Step(int ply, Idea idea) {}

    private FollowUps() {}

    /** Returns words such as "Nxd4" or "Nxd4 and then e5". */
    static String movesUpTo(BestPlay line, int ply) {
        return line.san(0) + (ply == 0 ? "" : (ply == 2 ? " and then " : " and later ") + line.san(ply));
    }

    /**
     * Returns the means by which a line comes out with material.
     *
     * @param drop the centipawns that are at stake, which must bear the amount out if it is named
     */
    static Optional<Step> slowGain(BestPlay line, Optional<Threat> threat, int drop, Trials trials)
            throws InterruptedException {
        int plies = line.settledGain() > 0 ? line.settledPlies() : line.firstGain() > 0 ? line.firstExchangePlies() : 0;
        boolean isCertain =
                plies <= 5 && line.settledGain() > 0 && line.settledGain() <= drop && !line.startsWithRecapture();
        // A plain attack explains nothing without what it wins.
        Optional<Means> found = Means.of(line, plies, threat)
                .filter(means -> means.ply() <= 4 && (isCertain || !means.kind().equals(ReasonKind.MATERIAL)));
        boolean isInDoubt = found.filter(means -> means.ply() > 0
                        && means.kind().equals(ReasonKind.REMOVED_DEFENDER)
                        && !isForced(line, means.ply() - 1))
                .isPresent();
        if (isInDoubt && !isNeeded(line, found.get().ply(), trials)) {
            return Optional.empty();
        }
        return found.map(means -> new Step(
                means.ply(),
                new Idea(
                        means.kind(),
                        SLOW_GAIN - 4 * means.ply(),
                        means.phrase() + (isCertain ? " and wins material" : ""),
                        means.squares(),
                        line.moves(plies))));
    }

    /**
     * Returns the strongest of the side's next two moves.
     *
     * @param other a line in which that move must not come as well
     */
    static Optional<Step> followUp(BestPlay line, BestPlay other, Trials trials) throws InterruptedException {
        List<Step> steps = new ArrayList<>();
        BestPlay later = line;
        int tenths = 10;
        for (int ply = 2; ply <= 4 && line.reaches(ply + 1); ply += 2) {
            later = later.rest().rest();
            boolean isForced = isForced(line, ply - 1);
            tenths -= isForced ? 1 : 2;
            if (comesIn(other, line, ply)
                    || later.isTakenAtOnce(0)
                    || later.position(0).isCheck()
                    || later.position(0).isCastling(later.move(0))) {
                continue;
            }
            for (Idea idea : new Purposes(later, MoveFacts.threatOf(later, trials)).telling()) {
                // A man that went to a square of its own accord need not have been attacked there.
                boolean isInvited =
                        !isForced && idea.squares().contains(line.move(ply - 1).to());
                if (idea.weight() * tenths / 10 >= LEAST_WEIGHT && !INCIDENTAL.contains(idea.kind()) && !isInvited) {
                    List<Move> moves = new ArrayList<>(line.moves(ply));
                    moves.addAll(idea.line());
                    steps.add(new Step(
                            ply,
                            new Idea(idea.kind(), idea.weight() * tenths / 10, idea.phrase(), idea.squares(), moves)));
                }
            }
        }
        Optional<Step> step = steps.stream().max(Comparator.comparingInt(found -> found.idea.weight()));
        return step.isEmpty() || step.get().idea.weight() >= STRONG || isNeeded(line, step.get().ply, trials)
                ? step
                : Optional.empty();
    }

    /** Tells whether a later move belongs to the point of a line: it takes the same man further, or the side does worse without it. */
    private static boolean isNeeded(BestPlay line, int ply, Trials trials) throws InterruptedException {
        BestPlay later = line;
        for (int at = 0; at < ply; at++) {
            later = later.rest();
        }
        boolean isManoeuvre = line.from(ply) == line.to(ply - 2);
        return (ply == 2 || isForced(line, 1) || isForced(line, 3))
                && (isManoeuvre || trials.margin(later) >= LEAST_MARGIN);
    }

    /** Tells whether a ply answers a check, takes back, or moves a man that has just been attacked. */
    private static boolean isForced(BestPlay line, int ply) {
        return line.checks(ply - 1)
                || line.isTakenAtOnce(ply - 1)
                || Bitboards.has(line.before(ply).attacksFrom(line.to(ply - 1)), line.from(ply));
    }

    /** Tells whether, early in another line, the same side brings the same kind of piece to the same square. */
    static boolean comesIn(BestPlay other, BestPlay line, int ply) {
        Square square = line.move(ply).to();
        return IntStream.range(0, Math.min(other.length(), ply + 4))
                .anyMatch(at -> other.move(at).to() == square
                        && other.checks(at) == line.checks(ply)
                        && other.position(at + 1)
                                .pieceAt(square)
                                .equals(line.position(ply + 1).pieceAt(square)));
    }

    /** Returns the ply in which a side promotes a pawn for good, if it does not in another line too. */
    static OptionalInt promotion(BestPlay line, Color side, BestPlay other) {
        return promotion(other, side, other.length()).isPresent()
                ? OptionalInt.empty()
                : promotion(line, side, LATEST_PROMOTION);
    }

    private static OptionalInt promotion(BestPlay line, Color side, int plies) {
        return IntStream.range(0, Math.min(plies, line.length()))
                .filter(ply -> line.position(ply).sideToMove() == side
                        && line.move(ply).promotion().isPresent()
                        && !line.isTakenAtOnce(ply))
                .findFirst();
    }
}
