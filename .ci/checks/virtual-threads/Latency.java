import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Measures how long a new virtual thread waits while four searches keep two carriers busy. */
public class Latency {
    public static void main(String[] args) throws InterruptedException {
        List<Searcher> searchers = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            searchers.add(Searcher.builder().threadFactory(Thread.ofVirtual().factory()).build());
        }
        searchers.forEach(searcher -> searcher.start(Position.start(), SearchLimits.infinite()));
        Thread.sleep(1000);
        long[] millis = new long[40];
        for (int i = 0; i < millis.length; i++) {
            long start = System.nanoTime();
            Thread.startVirtualThread(() -> {}).join(2000);
            millis[i] = (System.nanoTime() - start) / 1_000_000;
            Thread.sleep(13);
        }
        searchers.forEach(Searcher::close);
        Arrays.sort(millis);
        System.out.printf("a fifth thread waits %d ms in the median, and %d ms at most%n", millis[20], millis[39]);
        // The machine itself may hold up a few.
        System.exit(millis[36] < 100 ? 0 : 1);
    }
}
