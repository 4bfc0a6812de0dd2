package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Square;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest extends SearcherFixture {
    private static final Move BOOK_MOVE = Move.of(Square.H2, Square.H4);

    @TempDir
    Path folder;

    @Test
    void aSearcherIsKnownByWhatItIsAndNotByItsOptions() {
        searcher.setOption("Evaluator", "neural");
        assertThat(searcher.isBuiltIn()).isTrue();
        assertThat(searcher.usesNetwork()).isTrue();
        searcher.setOption("Evaluator", "classical");
        assertThat(searcher.usesNetwork()).isFalse();
        try (Searcher lookalike = Searcher.of(new SearchAlgorithm() {
            @Override
            public void search(SearchContext context) {}

            @Override
            public List<SearchOption> options() {
                return List.of(
                        SearchOption.string("Evaluator", "neural"), SearchOption.string("Disabled Techniques", ""));
            }
        })) {
            assertThat(lookalike.isBuiltIn()).isFalse();
            assertThat(lookalike.usesNetwork()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "hash, 2, 2",
        "THREADS, 3, 3",
        "time_manager, Staged, staged",
        "book-seed, 7, 7",
        "DisabledTechniques, Null Move, null-move",
        "Clear Hash, anything, ''"
    })
    void anOptionReadsBackAsSet(String name, String value, String expected) {
        searcher.setOption(name, value);
        searcher.reset();
        assertThat(searcher.option(name).orElseThrow().value()).isEqualTo(expected);
        assertEnded(searcher.search(START, SearchLimits.depth(2)), StopReason.DEPTH);
    }

    @ParameterizedTest
    @CsvSource({
        "Hsh, 2, no option",
        "Hash, 0, from 1",
        "Hash, 8192, heap",
        "Threads, many, whole number",
        "Time Manager, lazy, one of",
        "Disabled Techniques, 'razoring,luck', luck",
        "Book File, no/such/book.bin, no book file"
    })
    void aRefusedOptionChangesNothing(String name, String value, String reason) {
        assumeFalse(reason.equals("heap") && Runtime.getRuntime().maxMemory() > 8L << 30, "the table would fit");
        List<SearchOption> before = searcher.options();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> searcher.setOption(name, value))
                .withMessageContaining(reason);
        assertThat(searcher.options()).isEqualTo(before);
        assertEnded(searcher.search(START, SearchLimits.depth(2)), StopReason.DEPTH);
    }

    @Test
    void aBookIsUsedInPlayAndNotInAnalysis() throws IOException {
        Searcher booked = build(Searcher.builder().book(PolyglotBook.open(book()), 1));
        SearchLimits limits = SearchLimits.depth(2);
        SearchResult result = booked.search(START, limits);
        assertEnded(result, StopReason.BOOK);
        assertThat(result.bestMove()).contains(BOOK_MOVE);

        assertEnded(booked.search(START.play(BOOK_MOVE), limits), StopReason.DEPTH);
        assertEnded(booked.search(START, limits.withMultiPv(2)), StopReason.DEPTH);
        assertEnded(booked.search(START, limits.withRootMoves(List.of(START.parseMove("e4")))), StopReason.DEPTH);
        assertEnded(booked.search(START, SearchLimits.mate(1)), StopReason.NO_MATE);
    }

    @Test
    void anOptionOpensAndDropsABook() throws IOException {
        searcher.setOption("Book File", book().toString());
        Path notABook = Files.writeString(folder.resolve("notes.txt"), "no book");
        for (Path bad : List.of(notABook, folder)) {
            assertThatIllegalArgumentException().isThrownBy(() -> searcher.setOption("Book File", bad.toString()));
        }
        assertEnded(searcher.search(START, SearchLimits.depth(2)), StopReason.BOOK);
        searcher.setOption("Book File", "");
        assertEnded(searcher.search(START, SearchLimits.depth(2)), StopReason.DEPTH);
    }

    private Path book() throws IOException {
        ByteBuffer entry = ByteBuffer.allocate(16)
                .putLong(START.polyglotKey())
                .putShort(
                        (short) (BOOK_MOVE.from().index() << 6 | BOOK_MOVE.to().index()))
                .putShort((short) 1);
        return Files.write(folder.resolve("book.bin"), entry.array());
    }
}
