package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.first;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.chess.State;
import java.util.List;

/** Tells a threat that wins material from one that only looks as if it did. */
final class Payoff {
    /** A threat is carried out by the next move, or by the one after it if a check or a trade comes between. */
    private static final int PLIES_TO_CARRY_OUT = 4;

    private Payoff() {}

    /**
     * Tells whether one of the pieces that a move threatens is won. The line shows that if it goes on for long enough.
     * Otherwise every reply is tried, unless the line has already won a piece, which makes a last threat beside the point.
     */
    static boolean winsOneOf(PlayedLine line, int ply, long targets) {
        if (!line.reaches(ply + 2)) {
            boolean alreadyWon = line.gain(0, ply) > PieceType.PAWN.value();
            return !alreadyWon && cannotBeSaved(line.position(ply + 1), targets);
        }
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int capture = line.captureOf(first(rest), ply + 1, ply + PLIES_TO_CARRY_OUT);
            if (capture != PlayedLine.NONE && gainUntil(line, ply + 1, capture) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns the material won from one ply until a capture, less what the answer to that capture takes back. */
    private static int gainUntil(PlayedLine line, int firstPly, int capture) {
        return line.reaches(capture + 2)
                ? Math.max(line.gain(firstPly, capture + 1), gainWithRecaptures(line, firstPly, capture))
                : gainWithRecaptures(line, firstPly, capture);
    }

    private static int gainWithRecaptures(PlayedLine line, int firstPly, int capture) {
        return line.gain(firstPly, capture) - Captures.now(line.after(capture)).threatTo(line.to(capture));
    }

    private static boolean cannotBeSaved(Position position, long targets) {
        List<Move> replies = position.legalMoves();
        return !replies.isEmpty() && replies.stream().noneMatch(reply -> saves(position, reply, targets));
    }

    private static boolean saves(Position position, Move reply, long targets) {
        Position next = position.play(reply);
        State state = ImmutablePosition.stateOf(next);
        boolean targetMoves = (targets & reply.from().bit()) != 0;
        long exposed = (targets | reply.to().bit()) & state.enemy() & ~state.kings();
        // A check by another piece only puts the loss off, unless it is mate.
        Captures captures = targetMoves ? Captures.now(state) : Captures.threatened(state);
        int lost = 0;
        for (long rest = exposed; rest != 0; rest &= rest - 1) {
            lost = Math.max(lost, captures.threatTo(first(rest)));
        }
        return lost <= PlayedLine.taken(position, reply) || next.isCheckmate();
    }
}
