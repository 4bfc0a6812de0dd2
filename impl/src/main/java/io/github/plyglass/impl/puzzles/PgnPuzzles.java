package io.github.plyglass.impl.puzzles;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game for each puzzle. It begins at the solver's turn, as other programs' trainers expect. */
final class PgnPuzzles implements PuzzleFormat {
    private static final List<String> TAGS_OF_THE_MOVES = List.of("FEN", "SetUp", "Variant", "Result", "PlyCount");

    @Override
    public void write(Iterable<Puzzle> puzzles, Appendable out) throws IOException {
        for (Puzzle puzzle : puzzles) {
            PgnGame game = PgnGame.from(puzzle.position());
            StoredPuzzle.allFacts(puzzle).forEach(game::setTag);
            game.root().playAll(puzzle.solution());
            PgnWriter.standard().write(game, out);
        }
    }

    @Override
    public PuzzleReader reader(InputStream bytes, String name) {
        PgnReader games = PgnReader.from(bytes, name);
        return new PuzzleReader() {
            @Override
            public Optional<Puzzle> next() throws IOException {
                return games.next().map(entry -> puzzle(entry, name));
            }

            @Override
            public void close() throws IOException {
                games.close();
            }
        };
    }

    private static Puzzle puzzle(PgnEntry entry, String name) {
        PgnGame game = entry.game();
        Position start = game.root().position();
        List<Move> moves = game.moves();
        Map<String, String> facts = new LinkedHashMap<>(game.tags());
        facts.keySet().removeAll(TAGS_OF_THE_MOVES);
        try {
            if (start.equals(Position.start())) {
                throw new IllegalArgumentException("this is a whole game, and no puzzle; a puzzle has a FEN tag");
            } else if (moves.size() > 1 && beginsWithError(game)) {
                Game afterError = Game.from(start).play(moves.get(0));
                return StoredPuzzle.of(
                        afterError, StoredPuzzle.untilSolversLast(moves.subList(1, moves.size())), facts);
            }
            return StoredPuzzle.fromSolversTurn(start, moves, facts);
        } catch (IllegalArgumentException e) {
            throw PuzzleFormat.fault(name, entry.line(), e);
        }
    }

    /** The side that moves first is not the solver if its move is marked as bad, or if it is mated. */
    private static boolean beginsWithError(PgnGame game) {
        return !Collections.disjoint(game.mainLine().get(0).nags(), List.of(PgnNode.MISTAKE, PgnNode.BLUNDER))
                || (game.moves().size() % 2 == 0 && game.end().position().isCheckmate());
    }
}
