package io.github.plyglass.examples.recipes;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.Converter;
import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnGame;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** Teaches Jackson to write and read positions, moves, games and scores without loss. */
public final class ChessJson {
    /** A FEN alone cannot always tell Chess960 from standard chess. */
    record PositionJson(@JsonProperty(required = true) String fen, boolean chess960) {}

    record GameJson(
            @JsonProperty(required = true) Position start,
            @JsonProperty(required = true) List<Move> moves) {}

    private ChessJson() {}

    /** Returns the module to register with an {@code ObjectMapper}. */
    public static SimpleModule module() {
        SimpleModule module = new SimpleModule("plyglass");
        store(module, Move.class, String.class, Move::toString, Move::parse);
        store(module, Score.class, Integer.class, Score::value, Score::of);
        store(module, PgnGame.class, String.class, PgnGame::toString, PgnGame::parse);
        store(
                module,
                Position.class,
                PositionJson.class,
                position -> new PositionJson(position.fen(FenStyle.X_FEN.withEnPassantAlways()), position.isChess960()),
                json -> Position.readFen(json.fen(), json.chess960()).position());
        store(
                module,
                Game.class,
                GameJson.class,
                game -> new GameJson(game.initialPosition(), game.moves()),
                json -> Game.from(json.start()).playAll(json.moves()));
        return module;
    }

    /** Stores a type as another that Jackson already understands. */
    private static <T, J> void store(
            SimpleModule module, Class<T> type, Class<J> json, Function<T, J> write, Function<J, T> read) {
        module.addSerializer(type, new StdDelegatingSerializer(new Conversion<>(type, json, write)));
        module.addDeserializer(type, new StdDelegatingDeserializer<>(new Conversion<>(json, type, read)));
    }

    private record Conversion<A, B>(Class<A> from, Class<B> to, Function<A, B> function) implements Converter<A, B> {
        @Override
        public B convert(A value) {
            return function.apply(value);
        }

        @Override
        public JavaType getInputType(TypeFactory types) {
            return types.constructType(from);
        }

        @Override
        public JavaType getOutputType(TypeFactory types) {
            return types.constructType(to);
        }
    }

    /** Prints the game with these moves as JSON, and then as it is read back. */
    public static void main(String[] moves) throws IOException {
        ObjectMapper mapper = new ObjectMapper().registerModule(module());
        String json = mapper.writeValueAsString(Game.start().playAll(moves));
        System.out.println(json);
        System.out.println(mapper.readValue(json, Game.class));
    }
}
