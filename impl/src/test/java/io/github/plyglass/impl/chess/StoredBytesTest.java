package io.github.plyglass.impl.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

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
}
