package io.github.plyglass.impl.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import java.util.Comparator;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GeometryTest {
    /** The knight on c6 seems to defend e5, but is pinned. */
    private static final Position PINNED = Position.fromFen("4k3/8/2n5/1B2p3/8/5N2/8/4K3 w - -");

    @Test
    void aPinnedPieceDefendsNothing() {
        Geometry geometry = Geometry.of(PINNED);
        assertThat(geometry.attackers(Square.E5)).containsExactly(PlacedPiece.of(Piece.WHITE_KNIGHT, Square.F3));
        assertThat(geometry.defenders(Square.E5)).isEmpty();
        assertThat(geometry.exchange(PINNED.parseMove("Nxe5"))).isEqualTo(100);
        assertThat(geometry.hangingPieces(Color.BLACK))
                .map(PlacedPiece::toString)
                .containsExactly("knight on c6", "pawn on e5");
        assertThat(geometry.hangingPieces(Color.WHITE)).isEmpty();
    }

    @Test
    void pinsAreToTheKingOrToAMoreValuablePiece() {
        assertThat(Geometry.of(PINNED).pins(Color.BLACK)).singleElement().matches(Geometry.Pin::isAbsolute);
        Position position = Game.start()
                .playAll("d4", "d5", "c4", "e6", "Nc3", "Nf6", "Bg5")
                .position();
        assertThat(Geometry.of(position).pins(Color.BLACK))
                .singleElement()
                .matches(pin -> !pin.isAbsolute())
                .hasToString("the bishop on g5 pins the knight on f6 to the queen on d8");
        assertThat(Geometry.of(position).defenders(Square.F6))
                .map(PlacedPiece::square)
                .containsExactly(Square.G7, Square.D8);
    }

    @Test
    void emptySquaresAndKingsHaveNoDefenders() {
        Geometry geometry = Geometry.of(PINNED.play("Bxc6+"));
        assertThat(geometry.attackers(Square.E8)).map(PlacedPiece::square).containsExactly(Square.C6);
        assertThat(geometry.defenders(Square.E8)).isEmpty();
        assertThat(geometry.attackers(Square.D4)).isEmpty();
        assertThat(geometry.defenders(Square.D4)).isEmpty();
    }

    @Test
    void anExchangeIsWhatLegalRecapturesGive() {
        Random random = new Random(17);
        for (int i = 0; i < 15; i++) {
            for (Position position : RandomGames.play(random).positions()) {
                for (Move move : position.legalMoves()) {
                    if (position.isCapture(move)) {
                        assertThat(Geometry.of(position).exchange(move))
                                .as("%s in %s", move, position)
                                .isEqualTo(playOut(position, move));
                    }
                }
            }
        }
    }

    private static int playOut(Position position, Move move) {
        Position next = position.play(move);
        Color us = position.sideToMove();
        int won = next.material(us)
                - position.material(us)
                + position.material(us.opposite())
                - next.material(us.opposite());
        Optional<Move> recapture = next.legalMoves().stream()
                .filter(reply ->
                        reply.to() == move.to() && reply.promotion().orElse(PieceType.QUEEN) == PieceType.QUEEN)
                .min(Comparator.comparing((Move reply) ->
                                next.pieceAt(reply.from()).orElseThrow().type())
                        .thenComparing(Move::from));
        return won - recapture.map(reply -> Math.max(0, playOut(next, reply))).orElse(0);
    }
}
