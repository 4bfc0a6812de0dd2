package io.github.plyglass.examples.recipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnGame;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChessJsonTest {
    private static final ObjectMapper MAPPER = new ObjectMapper().registerModule(ChessJson.module());

    record Study(List<Position> positions, List<Move> moves, Game game, Score score, PgnGame notes) {}

    @Test
    void nothingIsLost() throws IOException {
        Study study = new Study(
                List.of(
                        Position.start().play("e4"),
                        Position.chess960(518),
                        Position.readFen("4k3/8/8/8/8/7P/PPPPPPPP/4K3 w").position()),
                List.of(Move.parse("e7e8n"), Move.NULL),
                Game.from(Position.chess960(518)).playAll("e4", "e5", "Nf3", "Nf6", "Be2", "Be7", "O-O"),
                Score.ofMate(-2).negate(),
                PgnGame.parse("1. e4 {\"Best\" [%cal Gg1f3]} (1. d4) *"));
        assertThat(MAPPER.readValue(MAPPER.writeValueAsString(study), Study.class))
                .isEqualTo(study);
    }

    @Test
    void aGameIsItsStartAndItsMovesWhichAreChecked() throws IOException {
        String json = MAPPER.writeValueAsString(Game.start().play("e4"));
        assertThat(json)
                .isEqualTo(
                        "{\"start\":{\"fen\":\"" + Position.start() + "\",\"chess960\":false},\"moves\":[\"e2e4\"]}");
        assertThatThrownBy(() -> MAPPER.readValue(json.replace("e2e4", "e2e5"), Game.class))
                .hasMessageContaining("illegal move 'e2e5'");
    }
}
