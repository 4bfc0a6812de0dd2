package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds the point of a line where that comes a move or two after its first move. */
final class FollowUps {
    /** Ideas that are strong enough to be the point of an earlier move. */
    private static final int LEAST_WEIGHT = 50;

    private static final List<ReasonKind> INCIDENTAL = List.of(
            ReasonKind.RECAPTURE,
            ReasonKind.TRADE,
            ReasonKind.MATERIAL,
            ReasonKind.CASTLING,
            ReasonKind.PAWN_BREAK,
            ReasonKind.TEMPO);

    private static final int LATEST_PROMOTION = 15;

    private FollowUps() {}

    /**
     * Returns the strongest of the side's next two moves, in words such as "Re1, which pins the queen to the king".
     *
     * @param other a line in which that move must not come as well
     */
    static Optional<Idea> blow(BestPlay line, BestPlay other, Trials trials) throws InterruptedException {
        List<Idea> blows = new ArrayList<>();
        BestPlay later = line;
        for (int ply = 2; ply <= 4 && line.reaches(ply + 1); ply += 2) {
            later = later.rest().rest();
            boolean isForced = line.isForcing(ply - 1) || line.isForcing(ply - 2);
            if (comesIn(other, line, ply)
                    || later.startsWithRecapture()
                    || later.isTakenAtOnce(0)
                    || (ply > 2
                            && !IntStream.range(1, ply)
                                    .allMatch(between -> line.isForcing(between)
                                            || line.position(between).isCheck()))) {
                continue;
            }
            for (Idea idea : new Purposes(later, MoveFacts.threatOf(later, trials)).unforced()) {
                if (idea.weight() >= LEAST_WEIGHT
                        && !INCIDENTAL.contains(idea.kind())
                        && !Purposes.isParried(idea, later)) {
                    List<Move> moves = new ArrayList<>(line.moves(ply));
                    moves.addAll(idea.line());
                    int weight = idea.weight() * (isForced ? 9 : 7) / 10 - 2 * ply;
                    blows.add(new Idea(
                            idea.kind(), weight, line.san(ply) + ", which " + idea.phrase(), idea.squares(), moves));
                }
            }
        }
        return blows.stream().min(Idea.WEIGHTIEST_FIRST);
    }

    /** Tells whether, early in another line, the same side brings the same kind of piece to the same square. */
    private static boolean comesIn(BestPlay other, BestPlay line, int ply) {
        Square square = line.move(ply).to();
        return IntStream.range(0, Math.min(other.length(), ply + 4))
                .anyMatch(at -> other.move(at).to() == square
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
