package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.games.Departure;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.Repertoire;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.games.Tally.Use;
import io.github.plyglass.impl.platform.Backports;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** The API's repertoire. Nothing changes its trees, so threads may share them. */
final class PreparedLines implements Repertoire {
    private record Left(
            @Override PgnEntry game,
            @Override boolean entered,
            @Override List<Move> line,
            @Override Position position,
            @Override Optional<Move> played,
            @Override List<Move> prepared,
            GameResult result)
            implements Departure {
        @Override
        public String toString() {
            return game
                    + played.map(move -> " left with " + position.sanLine(List.of(move)))
                            .orElse(" did not leave");
        }
    }

    private record Exit(long position, Move move) {}

    private record Met(@Override Departure first, @Override long games, long finished, long whiteHalfPoints)
            implements Gap {
        @Override
        public OptionalDouble whiteScore() {
            return finished == 0 ? OptionalDouble.empty() : OptionalDouble.of(whiteHalfPoints / (2.0 * finished));
        }

        Met plus(Met later) {
            return new Met(
                    first, games + later.games, finished + later.finished, whiteHalfPoints + later.whiteHalfPoints);
        }
    }

    private final List<PgnGame> trees;
    private final Map<Long, PgnNode> byPosition;
    private final int fewestMen;

    private PreparedLines(MergedLines lines) {
        trees = lines.finish();
        byPosition = lines.byPosition();
        fewestMen = byPosition.values().stream()
                .mapToInt(node ->
                        Long.bitCount(ImmutablePosition.stateOf(node.position()).occupied()))
                .min()
                .orElse(0);
    }

    static Repertoire of(Games games, int plies) throws IOException {
        if (plies < 1) {
            throw new IllegalArgumentException("a repertoire needs at least one ply, not " + plies);
        }
        MergedLines lines = new MergedLines();
        try (Walk<Parsed> walk = games.walk(Use.WHOLE_GAMES, () -> new Parsed(new ArrayList<>(), plies))) {
            walk.forEach(part -> part.games.forEach(lines::add));
        }
        return new PreparedLines(lines);
    }

    @Override
    public List<PgnGame> toPgn() {
        return trees.stream().map(tree -> PgnGame.parse(tree.toString())).collect(Backports.toList());
    }

    @Override
    public int positions() {
        return byPosition.size();
    }

    @Override
    public List<Move> moves(Position position) {
        PgnNode node = byPosition.get(position.repetitionKey());
        return node == null
                ? List.of()
                : node.children().stream()
                        .filter(child -> !child.move().orElseThrow().isNull())
                        .map(child -> position.parseSan(child.san().orElseThrow()))
                        .collect(Backports.toList());
    }

    @Override
    public Departure departure(PgnEntry game) {
        return departure(new TextRow().at(game));
    }

    private Left departure(GameRow game) {
        int last = -1;
        for (int ply = 0; ply <= game.plies() && Long.bitCount(game.state(ply).occupied()) >= fewestMen; ply++) {
            last = byPosition.containsKey(Replay.repetitionKey(game.state(ply))) ? ply : last;
        }
        State state = game.state(Math.max(0, last));
        List<Move> line = new ArrayList<>();
        while (line.size() < last) {
            line.add(Moves.decode(game.move(line.size()), state.isChess960()));
        }
        Optional<Move> played = line.size() < game.plies()
                ? Optional.of(Moves.decode(game.move(line.size()), state.isChess960()))
                : Optional.empty();
        Position position = Replay.position(state);
        return new Left(game.entry(), last >= 0, List.copyOf(line), position, played, moves(position), game.result());
    }

    @Override
    public List<Gap> compare(GameCollection games, Consumer<? super Departure> departures) throws IOException {
        Map<Exit, Met> gaps = new LinkedHashMap<>();
        try (Walk<Departures> walk = ((Games) games).walk(Use.TEXT, Departures::new)) {
            walk.forEach(part -> part.games.forEach(left -> {
                departures.accept(left);
                if (left.entered && left.played.isPresent()) {
                    Met once = left.result == GameResult.UNKNOWN
                            ? new Met(left, 1, 0, 0)
                            : new Met(left, 1, 1, left.result.whiteHalfPoints());
                    gaps.merge(new Exit(left.position.repetitionKey(), left.played.get()), once, Met::plus);
                }
            }));
        }
        List<Gap> sorted = new ArrayList<>(gaps.values());
        sorted.sort(Comparator.comparingLong(gap -> -gap.games()));
        return List.copyOf(sorted);
    }

    private record Parsed(List<PgnGame> games, int plies) implements Tally {
        @Override
        public void add(GameRow game) {
            games.add(MergedLines.cut(game.entry().game(), plies));
        }
    }

    private final class Departures implements Tally {
        private final List<Left> games = new ArrayList<>();

        @Override
        public void add(GameRow game) {
            games.add(departure(game));
        }
    }

    @Override
    public String toString() {
        return "repertoire of " + positions() + (positions() == 1 ? " position" : " positions");
    }
}
