package io.github.plyglass.impl.puzzles;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.review.AnswerCheck;
import io.github.plyglass.impl.review.PuzzleSearch;
import io.github.plyglass.impl.review.SearcherPool;
import io.github.plyglass.play.ReviewListener;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleAnswer;
import io.github.plyglass.puzzles.PuzzleCoach;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns games into puzzles, and puzzles into a page, with a worker for each game or puzzle. */
record Coach(SearchLimits limits, Supplier<? extends Searcher> searchers, int workers, GameFilter player)
        implements PuzzleCoach {
    /** The centipawns from which a solution has the theme crushing, and the theme advantage. */
    private static final int CRUSHING = 600;

    private static final int ADVANTAGE = 100;

    private static final int TASKS_PER_WORKER = 8;

    Coach {
        Objects.requireNonNull(searchers, "searchers");
        Objects.requireNonNull(player, "filter");
        SearcherPool.checkWorkers(workers);
    }

    @Override
    public PuzzleCoach withSearchers(Supplier<? extends Searcher> supplier) {
        return new Coach(limits, supplier, workers, player);
    }

    @Override
    public PuzzleCoach withWorkers(int count) {
        return new Coach(limits, searchers, count, player);
    }

    @Override
    public PuzzleCoach withPlayerOf(GameFilter filter) {
        return new Coach(limits, searchers, workers, filter);
    }

    @Override
    public List<Puzzle> find(PgnGame game, Searcher searcher) throws InterruptedException {
        return find(game, "", Optional.empty(), searcher);
    }

    @Override
    public List<Puzzle> find(GameCollection games, Consumer<List<Puzzle>> eachGame)
            throws IOException, InterruptedException {
        List<Puzzle> all = new ArrayList<>();
        Set<Long> positions = new HashSet<>();
        try (PgnReader reader = games.reader()) {
            inOrder(reader.iterator(), this::findIn, found -> {
                List<Puzzle> fresh = new ArrayList<>(found);
                fresh.removeIf(puzzle -> !positions.add(puzzle.position().polyglotKey()));
                all.addAll(fresh);
                eachGame.accept(List.copyOf(fresh));
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return List.copyOf(all);
    }

    private SearcherPool.Task<List<Puzzle>> findIn(PgnEntry entry) {
        PgnGame game = readable(entry);
        Optional<Color> pupil = player.playerColor(entry);
        return searcher -> find(game, "game " + entry.number(), pupil, searcher);
    }

    /** A collection has checked only the main line, which is enough where a variation is bad. */
    private static PgnGame readable(PgnEntry entry) {
        try {
            return entry.game();
        } catch (FormatException e) {
            PgnGame game = PgnGame.from(Game.from(entry.initialPosition()));
            game.root().playAll(entry.moves());
            GameNames.namingTags(entry.tags()).forEach(game::setTag);
            return game;
        }
    }

    private List<Puzzle> find(PgnGame game, String number, Optional<Color> pupil, Searcher searcher)
            throws InterruptedException {
        PuzzleSearch search = new PuzzleSearch(searcher, limits);
        List<Puzzle> puzzles = new ArrayList<>();
        Set<Move> firstMoves = new HashSet<>();
        for (PgnNode error : search.errors(game.root(), game.mainLine())) {
            Move move = error.move().orElseThrow();
            if (move.isNull()) {
                continue;
            }
            Game start = Game.from(error.parent().orElseThrow().position()).play(move);
            Optional<Move> played = error.next().flatMap(PgnNode::move).filter(next -> !next.isNull());
            boolean isPupilsTurn = pupil.equals(Optional.of(start.position().sideToMove()));
            search.solve(start, played)
                    // Where both players overlook a move for a while, it is one puzzle.
                    .filter(solution -> firstMoves.add(solution.moves().get(0)))
                    .filter(solution -> !isPupilsTurn || !isFollowed(error, solution.moves()))
                    .ifPresent(solution -> puzzles.add(puzzle(start, solution, played, game, number)));
        }
        return List.copyOf(puzzles);
    }

    /** Tells whether the game has the solver's moves, until it ends or the defence leaves the solution. */
    private static boolean isFollowed(PgnNode error, List<Move> solution) {
        Optional<PgnNode> next = error.next();
        for (int ply = 0; ply < solution.size() && next.isPresent(); ply++) {
            if (!next.get().move().equals(Optional.of(solution.get(ply)))) {
                return ply % 2 != 0 || next.get().position().isCheckmate();
            }
            next = next.get().next();
        }
        return true;
    }

    private static Puzzle puzzle(
            Game start, PuzzleSearch.Solution solution, Optional<Move> played, PgnGame game, String number) {
        List<Move> moves = solution.moves();
        Map<String, String> facts = GameNames.namingTags(game.tags());
        String name = GameNames.describe(facts);
        facts.put(StoredPuzzle.SOURCE, number + (number.isEmpty() || name.isEmpty() ? "" : ": ") + name);
        int score = solution.score().value();
        String outcome = start.playAll(moves).position().isCheckmate()
                ? "mate"
                : score >= CRUSHING ? "crushing" : score >= ADVANTAGE ? "advantage" : "equality";
        facts.put(StoredPuzzle.THEMES, String.join(" ", Themes.of(start, moves, outcome)));
        facts.put(StoredPuzzle.RATING, Integer.toString(PuzzleRating.of(start, moves)));
        played.ifPresent(move -> facts.put(StoredPuzzle.PLAYED, start.position().san(move)));
        return StoredPuzzle.of(start, moves, facts);
    }

    @Override
    public PuzzleAnswer check(Puzzle puzzle, int ply, Move move, Searcher searcher) throws InterruptedException {
        StoredPuzzle.checkTurn(puzzle, ply);
        Optional<PuzzleAnswer> plain = AnswerCheck.plainAnswer(puzzle, ply, move);
        return plain.isPresent() ? plain.get() : new AnswerCheck(puzzle, searcher, limits).check(ply, move);
    }

    @Override
    public String explain(Puzzle puzzle, Searcher searcher) throws InterruptedException {
        return new AnswerCheck(puzzle, searcher, limits).explanation();
    }

    @Override
    public void writeHtml(List<Puzzle> puzzles, Path file, ReviewListener listener)
            throws IOException, InterruptedException {
        AtomicFile.writableTarget(file);
        List<String> data = new ArrayList<>();
        inOrder(
                puzzles.iterator(),
                puzzle -> searcher -> PuzzlePage.markup(puzzle, new AnswerCheck(puzzle, searcher, limits)),
                (String markup) -> {
                    data.add(markup);
                    listener.onProgress((double) data.size() / puzzles.size());
                });
        AtomicFile.write(file, PuzzlePage.html(data));
    }

    /** Does a task for each item with all the workers, and hands over the results in order. */
    private <T, R> void inOrder(Iterator<T> items, Function<T, SearcherPool.Task<R>> work, Consumer<R> results)
            throws InterruptedException {
        try (SearcherPool pool = new SearcherPool(searchers, workers, limits)) {
            Queue<Future<R>> ahead = new ArrayDeque<>();
            while (items.hasNext() || !ahead.isEmpty()) {
                if (items.hasNext() && ahead.size() < TASKS_PER_WORKER * workers) {
                    ahead.add(pool.submit(work.apply(items.next())));
                } else {
                    results.accept(SearcherPool.await(ahead.remove()));
                }
            }
        }
    }
}
