package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UserEvaluatorTest {
    /** Follows the board through the hooks alone, and fails if it is ever out of step or shared. */
    private static final class Follower implements Evaluator {
        private final Deque<Position> positions = new ArrayDeque<>();
        private final Deque<Integer> moves = new ArrayDeque<>();
        private Thread thread;
        long made;
        long passes;

        @Override
        public void setUp(BoardView board) {
            assertThat(board).isNotInstanceOf(Board.class);
            assertThat(moves).isEmpty();
            thread = Thread.currentThread();
            positions.push(board.position());
        }

        @Override
        public void moveMade(BoardView board, int move) {
            Position before = positions.element();
            positions.push(move == BoardView.NULL_MOVE ? before.pass() : before.play(board.decode(move)));
            moves.push(move);
            made++;
            passes += move == BoardView.NULL_MOVE ? 1 : 0;
        }

        @Override
        public void moveUnmade(BoardView board, int move) {
            assertEquals(moves.pop(), move);
            positions.pop();
            assertEquals(positions.element(), board.position());
        }

        @Override
        public int evaluate(BoardView board) {
            Position position = positions.element();
            assertEquals(thread, Thread.currentThread());
            assertEquals(position, board.position());
            return position.material(position.sideToMove())
                    - position.material(position.sideToMove().opposite());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void theHooksPairUpAndEachMoveMadeIsANode(int threads) {
        List<Follower> followers = new ArrayList<>();
        Supplier<Evaluator> supplier = () -> {
            followers.add(new Follower());
            return followers.get(followers.size() - 1);
        };
        long nodes = 0;
        try (Searcher searcher =
                Searches.small().threads(threads).evaluator(supplier).build()) {
            for (SearchLimits limits : List.of(
                    SearchLimits.nodes(30_000), SearchLimits.depth(4), SearchLimits.mate(2), SearchLimits.nodes(1))) {
                nodes += searcher.search(Searches.KIWIPETE, limits).usage().nodes();
            }
        }
        assertThat(followers)
                .hasSize(threads)
                .allMatch(follower -> follower.moves.isEmpty())
                .anyMatch(follower -> follower.passes > 0);
        assertThat(followers.stream().mapToLong(follower -> follower.made).sum())
                .isEqualTo(nodes);
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MAX_VALUE, Integer.MIN_VALUE, Score.MATE, Score.MAX_CENTIPAWNS})
    void aWildValueIsNeverTakenForAMate(int value) {
        Evaluator wild = board -> board.repetitionKey() % 3 == 0 ? ~value : value;
        SearchResult result = Searches.once(
                Searches.small().evaluator(() -> wild),
                Position.start(),
                SearchLimits.depth(6).withNodes(100_000));
        assertThat(result.score().isMate()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1, true, false", "3, true, false", "3, false, true", "3, true, true"})
    void anExceptionFailsOnlyThatSearch(int threads, boolean onMain, boolean onHelpers) {
        RuntimeException failure = new ArithmeticException("broken evaluator");
        Thread caller = Thread.currentThread();
        AtomicBoolean broken = new AtomicBoolean(true);
        CountDownLatch allAreDeep = new CountDownLatch(threads);
        Set<Thread> deep = ConcurrentHashMap.newKeySet();
        Evaluator evaluator = board -> {
            if (broken.get() && board.ply() >= 2) {
                // Every thread gets this far before any throws, so that several can fail at once.
                if (deep.add(Thread.currentThread())) {
                    allAreDeep.countDown();
                }
                await(allAreDeep);
                if (Thread.currentThread().equals(caller) ? onMain : onHelpers) {
                    throw failure;
                }
            }
            return 0;
        };
        try (Searcher searcher =
                Searches.small().threads(threads).evaluator(() -> evaluator).build()) {
            assertThatThrownBy(() -> searcher.search(Searches.KIWIPETE, SearchLimits.infinite()))
                    .isSameAs(failure);
            broken.set(false);
            assertThat(searcher.search(Position.fromFen("kbK5/pp6/1P6/8/8/8/8/R7 w - -"), SearchLimits.mate(2))
                            .bestMove())
                    .contains(Move.of(Square.A1, Square.A6));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 500, 20_000})
    void aResetAfterAFailureGivesAFreshSearcher(int evaluations) {
        AtomicInteger left = new AtomicInteger(evaluations);
        Evaluator classical = Evaluator.classical();
        Evaluator failing = board -> {
            if (left.decrementAndGet() == 0) {
                throw new ArithmeticException();
            }
            return classical.evaluate(board);
        };
        try (Searcher searcher = Searches.small().evaluator(() -> failing).build()) {
            assertThatThrownBy(() -> searcher.search(Searches.KIWIPETE, SearchLimits.infinite()))
                    .isInstanceOf(ArithmeticException.class);
            searcher.reset();
            SearchLimits limits = SearchLimits.nodes(30_000);
            assertThat(Searches.essence(searcher.search(Position.start(), limits)))
                    .isEqualTo(Searches.essence(
                            Searches.once(Searches.small().evaluator(Evaluator::classical), Position.start(), limits)));
        }
    }

    private static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
