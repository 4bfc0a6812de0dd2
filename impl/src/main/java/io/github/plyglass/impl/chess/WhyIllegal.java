package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Square;
import java.util.Locale;

/** Says why a move is illegal. It runs only once a move has been refused, so it need not be fast. */
final class WhyIllegal {
    private final State state;
    private final String text;

    WhyIllegal(State state, CharSequence text) {
        this.state = state;
        this.text = text.toString();
    }

    IllegalMoveException because(String reason) {
        return new IllegalMoveException(text, FenWriter.write(state, FenStyle.X_FEN), reason);
    }

    /** Explains a move by any piece of a type that stands on one of some squares. */
    IllegalMoveException byAny(int type, long origins, int to, int promotion) {
        long pieces = state.ofType(type) & state.own & origins;
        String reason = "no " + side().toLowerCase(Locale.ROOT) + " " + name(type) + " can reach " + Square.of(to);
        // Of several pieces, the user meant one whose path is free, if there is one.
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int from = first(rest);
            if (has(reach(from), to)) {
                reason = reason(from, to, promotion);
                if ((Attacks.between(from, to) & state.occupied()) == 0) {
                    break;
                }
            }
        }
        return because(reason);
    }

    IllegalMoveException between(int from, int to, int promotion) {
        if (!has(state.own, from)) {
            return because(
                    has(state.occupied(), from)
                            ? "it is " + side() + "'s move, and " + piece(from) + " is not " + side() + "'s"
                            : "there is no piece on " + Square.of(from));
        } else if (from == state.ownKing()
                && has(Bitboards.homeRank(state.side), from)
                && has(Bitboards.homeRank(state.side), to)
                && ((Math.abs(to - from) == 2 && to % 4 == 2) || has(state.own & state.castlingRooks, to))) {
            return castling(to > from);
        }
        return because(has(reach(from), to) ? reason(from, to, promotion) : piece(from) + " cannot move that way");
    }

    IllegalMoveException castling(boolean kingside) {
        long right = CastlingRights.rook(state, state.side, kingside);
        if (right == 0) {
            return because(side() + " has lost the right to castle " + (kingside ? "kingside" : "queenside"));
        }
        int king = state.ownKing();
        int rook = first(right);
        int kingTo = Moves.castledKing(king, rook);
        int rookTo = kingside ? kingTo - 1 : kingTo + 1;
        long others = state.occupied() & ~right & ~(1L << king);
        long walk = Attacks.between(king, kingTo) | 1L << kingTo;
        long blockers = (walk | Attacks.between(rook, rookTo) | 1L << rookTo) & others;
        long checkers = attackers(king, state.occupied());
        if (checkers != 0) {
            return because("the king is in check from " + piece(first(checkers)));
        } else if (blockers != 0) {
            return because(blockedBy(king, blockers));
        }
        for (long rest = walk; rest != 0; rest &= rest - 1) {
            long attackers = attackers(first(rest), first(rest) == kingTo ? others | 1L << rookTo : others | right);
            if (attackers != 0) {
                return because("the king would " + (first(rest) == kingTo ? "land on " : "cross ")
                        + Square.of(first(rest)) + ", which " + piece(first(attackers)) + " attacks");
            }
        }
        return because("");
    }

    /** Returns where a piece could go on an empty board, if a pawn had something to capture. */
    private long reach(int from) {
        long attacks = Attacks.of(state.typeAt(from), state.side, from, 0);
        long step = state.typeAt(from) == Pieces.PAWN ? Bitboards.push(1L << from, state.side) : 0;
        return attacks | step | Bitboards.push(step & Legality.thirdRank(state.side), state.side);
    }

    private String reason(int from, int to, int promotion) {
        boolean pawn = state.typeAt(from) == Pieces.PAWN;
        boolean push = pawn && has(Bitboards.fileOf(from), to);
        long blockers = (Attacks.between(from, to) | (push ? 1L << to : 0)) & state.occupied();
        long passed = pawn && !push && !has(state.occupied(), to) ? Bitboards.push(1L << to, state.side ^ 1) : 0;
        if (blockers != 0) {
            return blockedBy(from, blockers);
        } else if (has(state.own, to)) {
            return side() + "'s own " + name(state.typeAt(to)) + " is on " + Square.of(to);
        } else if (passed != 0 && (to != state.passedSquare || to == 0)) {
            boolean late = has(Legality.thirdRank(state.side ^ 1), to) && (passed & state.pawns() & ~state.own) != 0;
            if (!late) {
                return "there is nothing to capture on " + Square.of(to);
            } else if (attackers(state.ownKing(), state.occupied() & ~(1L << from) & ~passed | 1L << to) == 0) {
                return "a pawn can be taken en passant only right after its double step";
            }
        } else if ((promotion != Pieces.NONE) != (pawn && has(Bitboards.BACK_RANKS, to))) {
            return promotion == Pieces.NONE
                    ? "a pawn that reaches the last rank must be promoted"
                    : "only a pawn that reaches the last rank is promoted";
        }
        return exposure(from, to, state.occupied() & ~(1L << from) & ~passed | 1L << to);
    }

    private String exposure(int from, int to, long occupiedAfter) {
        int king = state.ownKing();
        long attackers = attackers(from == king ? to : king, occupiedAfter) & ~(1L << to);
        long checkers = attackers & attackers(king, state.occupied());
        if (attackers == 0) {
            return "";
        } else if (from != king && checkers != 0) {
            return "the king is in check from " + piece(first(checkers));
        } else if (from != king && (Attacks.between(king, first(attackers)) & state.occupied()) == 1L << from) {
            return piece(from) + " is pinned to the king by " + piece(first(attackers));
        }
        return state.typeAt(first(attackers)) == Pieces.KING
                ? "the kings cannot stand side by side"
                : "the king would be in check from " + piece(first(attackers));
    }

    private long attackers(int square, long occupied) {
        long attackers = 0;
        for (long rest = occupied & state.occupied() & ~state.own; rest != 0; rest &= rest - 1) {
            int from = first(rest);
            attackers |= has(Attacks.of(state.typeAt(from), state.side ^ 1, from, occupied), square) ? 1L << from : 0;
        }
        return attackers;
    }

    private String blockedBy(int from, long blockers) {
        int nearest = first(blockers) > from ? first(blockers) : 63 - Long.numberOfLeadingZeros(blockers);
        return "the path is blocked by " + piece(nearest);
    }

    private String piece(int square) {
        return "the " + name(state.typeAt(square)) + " on " + Square.of(square);
    }

    private static String name(int type) {
        return Pieces.type(type).name().toLowerCase(Locale.ROOT);
    }

    private String side() {
        return Pieces.color(state.side).displayName();
    }
}
