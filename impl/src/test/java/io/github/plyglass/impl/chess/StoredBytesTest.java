package io.github.plyglass.impl.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoredBytesTest {
    /** Users have these bytes in their databases: never change the file. */
    @ParameterizedTest
    @CsvFileSource(resources = "stored-bytes-1.csv")
    void version1StaysAsItIs(String fen, boolean chess960, String moves, String lastPosition, String wholeGame) {
        Game game = Game.from(Position.readFen(fen, chess960).position())
                .playAll(moves == null ? new String[0] : moves.split(" "));
        assertThat(Position.fromBytes(HexFormat.of().parseHex(lastPosition))).isEqualTo(game.position());
        assertThat(Game.fromBytes(HexFormat.of().parseHex(wholeGame))).isEqualTo(game);
        assertThat(HexFormat.of().formatHex(game.position().toBytes())).isEqualTo(lastPosition);
        assertThat(HexFormat.of().formatHex(game.toBytes())).isEqualTo(wholeGame);
    }

    @Test
    void randomGamesReadBack() {
        Random random = new Random(1);
        for (int round = 0; round < 10; round++) {
            Game game = Game.from(round % 2 == 0 ? Position.start() : Position.chess960(random.nextInt(960)));
            while (game.plies() < 150 && game.outcome().isEmpty()) {
                List<Move> moves = game.position().legalMoves();
                game = game.play(moves.get(random.nextInt(moves.size())));
                assertThat(Position.fromBytes(game.position().toBytes())).isEqualTo(game.position());
            }
            assertThat(Game.fromBytes(game.toBytes())).isEqualTo(game);
            assertThat(game.toBytes()).hasSizeLessThanOrEqualTo(game.plies() + (round % 2 == 0 ? 4 : 36));
        }
    }

    @Test
    void theLargestPositionFits32Bytes() {
        Position position = Position.start().toBuilder()
                .halfmoveClock(999_999_999)
                .fullmoveNumber(999_999_999)
                .build();
        assertThat(position.toBytes()).hasSize(32);
        assertThat(Position.fromBytes(position.toBytes())).isEqualTo(position);
    }

    @Test
    void damageIsNamed() {
        byte[] position = Position.start().toBytes();
        byte[] game = Game.from(Position.chess960(0)).play("e4").toBytes();
        for (int length = 0; length < position.length; length++) {
            byte[] cut = Arrays.copyOf(position, length);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Position.fromBytes(cut))
                    .withMessageContaining("stored");
        }
        for (int length = 0; length < game.length; length++) {
            byte[] cut = Arrays.copyOf(game, length);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Game.fromBytes(cut))
                    .withMessageContaining("stored");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Position.fromBytes(game))
                .withMessageContaining("not a stored position");
        game[game.length - 1] = (byte) 200;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.fromBytes(game))
                .withMessageContaining("ply 1");
        position[0]++;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Position.fromBytes(position))
                .withMessageContaining("version 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
                "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
                "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
                "1r2k1r1/1pp3p1/8/3P3p/p3p3/8/1P1P2P1/1R3KR1 w GBgb - 0 1"
            })
    void aPlyIsItsIndexAmongTheSortedMoves(String fen) {
        Comparator<Move> order = Comparator.comparing(Move::from)
                .thenComparing(Move::to)
                .thenComparing(move -> move.promotion().orElse(PieceType.PAWN));
        Random random = new Random(2);
        for (int round = 0; round < 10; round++) {
            Game game = Game.fromFen(fen);
            while (game.plies() < 12 && !game.isOver()) {
                List<Move> moves =
                        game.position().legalMoves().stream().sorted(order).toList();
                byte[] bytes = {};
                for (int index = 0; index < moves.size(); index++) {
                    Game next = game.play(moves.get(index));
                    bytes = next.toBytes();
                    assertThat(bytes[bytes.length - 1]).isEqualTo((byte) index);
                    assertThat(Game.fromBytes(bytes)).isEqualTo(next);
                }
                byte[] beyond = bytes;
                beyond[beyond.length - 1]++;
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> Game.fromBytes(beyond))
                        .withMessageEndingWith("is no legal move");
                game = game.play(moves.get(random.nextInt(moves.size())));
            }
        }
    }
}
