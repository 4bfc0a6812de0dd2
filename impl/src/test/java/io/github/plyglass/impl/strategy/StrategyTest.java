package io.github.plyglass.impl.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.syzygy.TinyTables;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrategyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4k3/8/8/2p5/3p4/8/PP6/4K3 w - - 0 30                  | a protected passed pawn on d4
            4k3/pp3ppp/4p3/8/3P4/8/PP3PPP/4K3 w - - 0 30          | an isolated pawn on d4
            4k3/pp3p1p/5p2/8/8/8/PP3PPP/4K3 w - - 0 30            | doubled and isolated pawns on the f-file
            4k3/pp3ppp/3p4/3Np3/4P3/8/PPP2PPP/4K3 w - - 0 30      | a backward pawn on d6
            4k3/pp3ppp/3p4/3Np3/4P3/8/PPP2PPP/4K3 w - - 0 30      | a knight on the outpost d5
            r5k1/pp1R1ppp/8/8/8/8/PP3PPP/6K1 w - - 0 30           | a rook on the seventh rank
            rn1q1rk1/ppp2p1p/8/8/8/8/PPP2PPP/R1BQKB1R w KQ - 0 30 | no pawn to shelter the king on the g-file
            rn1q1rk1/ppp2p1p/8/8/8/8/PPP2PPP/R1BQKB1R w - - 0 30  | a king in the centre that cannot castle
            rn1q1rk1/ppp2p1p/8/8/8/8/PPP2PPP/R1BQKB1R w - - 0 30  | the bishop pair
            7k/8/6K1/7P/8/8/4B3/8 w - - 0 1                       | White has the wrong bishop
            1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1                    | White has Lucena's winning position
            4k3/R7/7r/3KP3/8/8/8/8 w - - 0 1                      | Black has Philidor's drawing position
            8/6k1/r7/8/2P5/2K5/8/4R3 w - - 0 1                    | Black's king is cut off
            r7/6k1/P7/8/8/8/6K1/R7 w - - 0 1                      | White's rook is behind the passed pawn
            """)
    void seesATraitAndItsMirrorImage(String fen, String words) {
        Position position = Position.fromFen(fen);
        assertThat(traits(position)).anyMatch(trait -> trait.noun().startsWith(words));
        assertThat(traits(position.mirror()).stream()
                        .map(trait -> trait.kind() + " " + trait.owner().opposite() + trait.weight()))
                .containsExactlyInAnyOrderElementsOf(traits(position).stream()
                        .map(trait -> trait.kind() + " " + trait.owner() + trait.weight())
                        .toList());
    }

    private static List<Trait> traits(Position position) {
        return Stream.concat(Traits.of(position).stream(), EndingRules.of(position).stream())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            e4 e5 Nf3 Nc6 Bb5                  | develops the bishop and prepares to castle
            e4 e5 Nf3 Nc6                      | protects the pawn on e5
            e4 e6 d4 d5 e5 c5                  | challenges the pawn on d4 in the centre
            d4 Nf6 c4 g6                       | prepares to develop the bishop on g7
            d4 Nf6 c4 e6 Nc3 Bb4               | pins the knight on c3 to the king
            d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7        | unpins the knight on f6
            e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 | out of b5
            e4 e6 d4 d5 exd5 exd5 Nf3 Nf6 Bd3 Be7 O-O O-O Re1 | puts the rook on the open e-file
            """)
    void saysWhatAMoveIsFor(String moves, String words) {
        Game game = Game.start().playAll(moves.split(" "));
        assertThat(MoveIdeas.of(
                        new PlayedLine(game.undo(), List.of(game.lastMove().orElseThrow()))))
                .anyMatch(idea -> idea.phrase().contains(words));
    }

    @Test
    void theRulesOfKingAndPawnAgreeWithTheTables() {
        int claims = 0;
        try (Tablebase tables = TinyTables.open()) {
            for (int index = 0; index < 2 * 48 * 64 * 64; index += 5) {
                Optional<Position> position = place(index);
                if (position.isPresent() && !EndingRules.of(position.get()).isEmpty()) {
                    Wdl won = position.get().sideToMove() == Color.WHITE ? Wdl.WIN : Wdl.LOSS;
                    assertThat(tables.wdl(position.get()))
                            .as(position.get()::fen)
                            .contains(won);
                    claims++;
                }
            }
        }
        assertThat(claims).isGreaterThan(20_000);
    }

    private static Optional<Position> place(int index) {
        Square white = Square.of(index % 64);
        Square black = Square.of(index / 64 % 64);
        Square pawn = Square.of(8 + index / 4096 % 48);
        Color side = Color.values()[index / 4096 / 48];
        boolean canTakeKing =
                side == Color.WHITE && Bitboards.has(Attacks.pawn(Pieces.WHITE, pawn.index()), black.index());
        if (white == pawn || black == pawn || Bitboards.distance(white.index(), black.index()) < 2 || canTakeKing) {
            return Optional.empty();
        }
        return Optional.of(Position.builder()
                .put(white, Piece.WHITE_KING)
                .put(black, Piece.BLACK_KING)
                .put(pawn, Piece.WHITE_PAWN)
                .sideToMove(side)
                .build());
    }
}
