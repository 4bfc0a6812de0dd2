package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.impl.strategy.Traits;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the trades that an error makes or allows, and that suit the opponent. */
final class BadTrades {
    private static final int PAWN = PieceType.PAWN.value();

    private final MoveFacts facts;
    private final BestPlay played;
    private final BestPlay best;
    private final Color side;
    private final List<Idea> found = new ArrayList<>();

    private BadTrades(MoveFacts facts) {
        this.facts = facts;
        played = facts.played();
        best = facts.best();
        side = played.side();
    }

    static List<Idea> of(MoveFacts facts) {
        BadTrades trades = new BadTrades(facts);
        trades.evenTrade();
        trades.unevenTrade();
        return trades.found;
    }

    private void evenTrade() {
        int ply = firstTrade(played);
        if (ply == PlayedLine.NONE) {
            return;
        }
        boolean queens = played.taken(ply) == PieceType.QUEEN.value();
        String trade = (ply == 0 ? "trades " : "allows a trade of ") + (queens ? "queens" : "pieces");
        Square square = played.move(ply).to();
        Standing after = facts.verdict().played().standing();
        if (played.entersPawnEnding() && !best.entersPawnEnding() && after != Standing.WINNING) {
            String result =
                    after == Standing.LOST ? "lost" : after.isBehind() ? "worse" : after.isAhead() ? "harder" : "level";
            add(ReasonKind.TRADE, 250, "leads to a " + result + " pawn ending", square, played.tellingPlies(0));
        } else if (queens
                ? best.position(best.tellingPlies(0))
                        .squares(Piece.of(side, PieceType.QUEEN))
                        .isEmpty()
                : firstTrade(best) != PlayedLine.NONE) {
            return;
        } else if (queens && hasUnsafeKing(side.opposite())) {
            add(
                    ReasonKind.TRADE,
                    80,
                    trade + ", which takes the pressure off " + side.opposite().displayName() + "'s king",
                    square,
                    ply + 2);
        } else if (ply == 1
                && !queens
                && Traits.scope(played.position(1), played.move(1).from()) <= 1) {
            Square from = played.move(1).from();
            String phrase = "lets " + side.opposite().displayName() + " trade off the badly placed "
                    + PlacedPiece.of(played.position(1).pieceAt(from).orElseThrow(), from);
            add(ReasonKind.TRADE, 52, phrase, from, 3);
        } else if (!after.isAhead() && played.lead(ply + 2) < 0 && played.settledGain() + played.lead(0) < 0) {
            add(ReasonKind.TRADE, queens ? 70 : 45, trade + " while behind in material", square, ply + 2);
        } else if (queens) {
            add(ReasonKind.TRADE, facts.verdict().best().standing().isAhead() ? 58 : 40, trade, square, ply + 2);
        } else if (ply == 0
                && (square.rank() < 4) != (side == Color.WHITE)
                && Traits.scope(played.position(0), played.move(0).from())
                        >= Traits.scope(played.position(0), square) + 3) {
            Position start = played.position(0);
            Square from = played.move(0).from();
            String phrase = "trades the active "
                    + PlacedPiece.of(start.pieceAt(from).orElseThrow(), from) + " for a piece that does less";
            add(ReasonKind.TRADE, 44, phrase, from, 2);
        } else if (ply == 0
                && played.before(0).typeAt(played.from(0)) == Pieces.BISHOP
                && played.before(0).typeAt(played.to(0)) == Pieces.KNIGHT) {
            add(ReasonKind.TRADE, 36, "gives up the bishop for a knight", square, 2);
        }
    }

    /** Looks for the queen, or a piece, given for men that count as much and are seldom as good. */
    private void unevenTrade() {
        int plies = played.tellingPlies(0);
        if (played.gain(0, plies - 1) == 0
                && isShortOfPieces(played, plies)
                && !isShortOfPieces(best, best.tellingPlies(0))
                && !isShortOfPieces(played, 0)) {
            String loss = new MaterialChange(played, plies).asLoss(side).replace("loses ", "gives up ");
            add(
                    ReasonKind.TRADE,
                    110,
                    loss + " after " + played.san(1),
                    played.move(1).to(),
                    plies);
        }
    }

    private boolean isShortOfPieces(BestPlay line, int ply) {
        State state = line.before(ply);
        long us = state.ofSide(side.ordinal());
        long pieces = state.occupied() & ~state.pawns();
        return (Long.bitCount(state.queens() & us) < Long.bitCount(state.queens() & ~us)
                        || Long.bitCount(pieces & us) < Long.bitCount(pieces & ~us))
                && IntStream.range(0, ply)
                        .noneMatch(earlier -> line.move(earlier).promotion().isPresent());
    }

    /** Returns the ply, among the first two, that starts an even trade of pieces. The opponent may take a move longer to trade queens. */
    private static int firstTrade(BestPlay line) {
        return IntStream.range(0, Math.min(4, line.length()))
                .filter(ply -> ply < 2 || (ply == 3 && line.taken(ply) == PieceType.QUEEN.value()))
                .filter(ply -> line.taken(ply) > PAWN && line.isTakenAtOnce(ply) && line.gain(ply, ply + 1) == 0)
                .findFirst()
                .orElse(PlayedLine.NONE);
    }

    private boolean hasUnsafeKing(Color owner) {
        return Traits.of(played.position(0)).stream()
                .anyMatch(trait -> trait.owner() == owner
                        && trait.weight() < -40
                        && (trait.kind().equals(ReasonKind.KING_SAFETY)
                                || trait.kind().equals(ReasonKind.CASTLING)));
    }

    private void add(ReasonKind kind, int weight, String phrase, Square square, int plies) {
        found.add(new Idea(kind, weight, phrase, List.of(square), played.moves(plies)));
    }
}
