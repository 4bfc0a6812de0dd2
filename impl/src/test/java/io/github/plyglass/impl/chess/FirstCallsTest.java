package io.github.plyglass.impl.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.MalformedMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.format.PgnGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The calls that a newcomer tries first. */
class FirstCallsTest {
    private static final String ENDING = "4k3/8/8/8/8/8/4P3/4K2R b K - 3 40";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. e4 a6 2. e5 d5 3. exd6",
                "1.e4 1...a6 2.e5 2. ... d5 3.exd6 e.p. *",
                " e2e4 a7a6\r\n\te4e5 d7d5 e5d6\n",
                "1.\u00a0e4! 1… a6?! 2. e5 d5 3. exd6 ep 1/2-1/2"
            })
    void aLineIsPlayedAsPeopleWriteIt(String line) {
        assertThat(Game.start().playAll(line))
                .isEqualTo(
                        Game.start().play("e4").play("a6").play("e5").play("d5").play("exd6"));
    }

    @Test
    void whatAGamePrintsPlaysBack() {
        for (Game game : List.of(
                Game.start(),
                Game.start().playAll("1. e4", "e5 2. Nf3"),
                Game.fromFen(ENDING),
                Game.fromFen(ENDING).playAll("40...Kd7 41.0-0 1-0"),
                Game.from(Position.chess960(0)).play("e4"))) {
            assertThat(Game.from(game.initialPosition()).playAll(game.toString()))
                    .isEqualTo(game);
        }
    }

    @Test
    void nothingElseInALineIsPassedOver() {
        for (String line : List.of("1. e4 (1. d4) e5", "1. e4 {good} e5", "e4 1-0 e5", ENDING + " Kd7")) {
            assertThatThrownBy(() -> Game.start().playAll(line)).isInstanceOf(MalformedMoveException.class);
        }
        assertThatThrownBy(() -> Game.start().playAll("1. e4 e5 2. Ke3"))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining("Ke3");
    }

    @Test
    void aGameIsOverOnlyWhenNoClaimIsNeeded() {
        String shuffle = "Nf3 Nf6 Ng1 Ng8";
        assertThat(Game.start().playAll(shuffle, shuffle).isOver()).isFalse();
        assertThat(Game.start().playAll(shuffle, shuffle, shuffle, shuffle).isOver())
                .isTrue();
        assertThat(Game.start().playAll("f3 e5 g4 Qh4").isOver()).isTrue();
    }

    @Test
    void aGameIsWrittenAsPgn() {
        assertThat(Game.start().playAll("f3 e5 g4 Qh4").toPgn())
                .contains("[Result \"0-1\"]", "1. f3 e5 2. g4 Qh4# 0-1");
        PgnGame read = PgnGame.parse(Game.fromFen(ENDING).play("Kd7").toPgn());
        assertThat(read.root().position().fen()).isEqualTo(ENDING);
        assertThat(read.moves()).containsExactly(Move.parse("e8d7"));
    }

    @Test
    void piecesComeAsSets() {
        Position position = Position.fromFen(ENDING);
        assertThat(position.pieces()).hasToString("[king on e1, rook on h1, pawn on e2, king on e8]");
        assertThat(position.pieces(Color.BLACK)).containsExactly(PlacedPiece.of(Piece.BLACK_KING, Square.E8));
        assertThat(position.squares(PieceType.KING)).containsExactly(Square.E1, Square.E8);
    }

    @Test
    void aBoardHasThePolyglotKey() {
        Board board = MoveGenerator.standard().board(Position.start());
        board.make(board.encode(Move.parse("e2e4")));
        assertThat(board.polyglotKey()).isEqualTo(0x823c9b50fd114196L);
        board.unmake();
        assertThat(board.polyglotKey()).isEqualTo(0x463b96181691fc9cL);
    }

    @Test
    void positionsWithOneFenAreOneKey() {
        Position position = Game.start().playAll("d4 e6 e4").position();
        Map<Position, String> names = new HashMap<>(Map.of(position, "French"));
        assertThat(names.get(Game.start().playAll("e4 e6 d4").position())).isEqualTo("French");
        assertThat(names.get(Position.fromFen(position.fen()))).isEqualTo("French");
    }

    @Test
    void aLegalCaptureEnPassantTellsPositionsApart() {
        assertThat(Game.start().playAll("e4 a5 e5 d5").position())
                .isNotEqualTo(Game.start().playAll("e4 d5 e5 a5").position());
    }

    @Test
    void aPushBesideAPinnedPawnStaysInWhatIsStored() {
        Position pushed = Position.fromFen("8/2p5/8/KP5r/8/8/8/7k b - - 0 1").play("c5");
        Position plain = Position.fromFen(pushed.fen());
        assertThat(pushed).isEqualTo(plain).hasSameHashCodeAs(plain);
        assertThat(pushed.polyglotKey()).isNotEqualTo(plain.polyglotKey());
        assertThat(Position.fromBytes(pushed.toBytes()).polyglotKey()).isEqualTo(pushed.polyglotKey());
        assertThat(PgnGame.parse(Game.from(pushed).toPgn()).root().position().polyglotKey())
                .isEqualTo(pushed.polyglotKey());
    }
}
