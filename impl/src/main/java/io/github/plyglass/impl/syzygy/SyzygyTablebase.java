package io.github.plyglass.impl.syzygy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.TablebaseFile;
import io.github.plyglass.eval.TablebaseVerdict;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.State;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A set of Syzygy files. The API's questions are answered here; a search asks through a {@link Prober} of its own. */
public final class SyzygyTablebase implements Tablebase {
    private static final Pattern NAME = Pattern.compile("(K[QRBNP]{0,5}VK[QRBNP]{0,5})\\.RTB([WZ])");
    private static final List<Optional<Wdl>> RESULTS =
            Stream.of(Wdl.values()).map(Optional::of).collect(Collectors.toList());
    private static final ThreadLocal<Prober> PROBER = ThreadLocal.withInitial(Prober::new);

    final TableDirectory results;
    final TableDirectory distances;

    private final List<LazyTable> all = new ArrayList<>();
    private final BackgroundLoader loader = new BackgroundLoader();
    private final List<String> folderProblems;
    private volatile int maxPieces;

    /**
     * Takes those of some files that are named as tables are.
     *
     * @param folderProblems what went wrong in finding the files
     */
    public SyzygyTablebase(Collection<? extends TablebaseFile> files, List<String> folderProblems) {
        this.folderProblems = List.copyOf(folderProblems);
        List<LazyTable> wdlFiles = new ArrayList<>();
        List<LazyTable> dtzFiles = new ArrayList<>();
        int largest = 0;
        for (TablebaseFile file : files) {
            Matcher name = NAME.matcher(file.name().toUpperCase(Locale.ROOT));
            Ending ending = name.matches() ? Ending.named(name.group(1).replace('V', 'v')) : null;
            if (ending != null && ending.men() > 2 && ending.men() <= Ending.MAX_MEN) {
                LazyTable table = new LazyTable(file, ending, name.group(2).equals("Z"), loader);
                all.add(table);
                if (table.isUsable()) {
                    (table.isDtz ? dtzFiles : wdlFiles).add(table);
                    largest = Math.max(largest, table.isDtz ? 0 : ending.men());
                }
            }
        }
        results = new TableDirectory(wdlFiles);
        distances = new TableDirectory(dtzFiles);
        maxPieces = largest;
    }

    /** Tells whether a position has few enough men, and no castling rights. */
    boolean mayHave(State state) {
        return Long.bitCount(state.occupied()) <= maxPieces && state.castlingRooks() == 0;
    }

    @Override
    public int maxPieces() {
        return maxPieces;
    }

    @Override
    public List<String> files() {
        List<String> names = new ArrayList<>();
        for (LazyTable table : all) {
            if (table.isUsable() && (table.isDtz ? distances : results).uses(table)) {
                names.add(table.name());
            }
        }
        Collections.sort(names);
        return List.copyOf(names);
    }

    @Override
    public Optional<Wdl> wdl(Position position) {
        State state = ImmutablePosition.stateOf(position);
        Prober prober = PROBER.get();
        int result = prober.result(this, state);
        if (result == Prober.UNKNOWN) {
            return Optional.empty();
        }
        if (state.halfmoveClock() > 0 && Math.abs(result) == Prober.WIN) {
            int distance = prober.distance(this, state, result);
            if (distance == Prober.UNKNOWN || Math.abs(distance) + state.halfmoveClock() >= Prober.FIFTY_MOVES) {
                return gameProbe(Game.from(position))
                        .map(probe -> Wdl.of(probe.position().result()));
            }
        }
        return RESULTS.get(result - Prober.LOSS);
    }

    @Override
    public OptionalInt dtz(Position position) {
        State state = ImmutablePosition.stateOf(position);
        Prober prober = PROBER.get();
        int result = prober.result(this, state);
        return Verdict.known(result == Prober.UNKNOWN ? result : prober.distance(this, state, result));
    }

    @Override
    public Optional<TablebaseVerdict> probe(Game game) {
        return gameProbe(game).map(probe -> Verdict.of(game.position(), probe));
    }

    private Optional<GameProbe> gameProbe(Game game) {
        return GameProbe.of(this, PROBER.get(), game, () -> true);
    }

    public BackgroundLoader loader() {
        return loader;
    }

    @Override
    public void verify(DoubleConsumer progress) throws InterruptedException {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).verify(() -> !Thread.currentThread().isInterrupted());
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            progress.accept((i + 1.0) / all.size());
        }
    }

    @Override
    public List<String> problems() {
        List<String> problems = new ArrayList<>(folderProblems);
        for (LazyTable table : all) {
            String problem = table.problem();
            if (problem != null) {
                problems.add(problem);
            }
        }
        return List.copyOf(problems);
    }

    @Override
    public void close() {
        maxPieces = 0;
        all.forEach(LazyTable::close);
        loader.stop();
    }

    @Override
    public String toString() {
        return files().size() + " Syzygy files of up to " + maxPieces + " men";
    }
}
