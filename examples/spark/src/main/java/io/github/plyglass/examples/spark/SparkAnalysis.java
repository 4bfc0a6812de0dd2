package io.github.plyglass.examples.spark;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.TaskCompletionListener;

/**
 * Annotates PGN files on Spark. The output is a folder of part files which, joined in order, have the same bytes as the
 * output of the shell's {@code analyse}. An output named {@code .bin} is instead the book that {@code convert} writes.
 */
public final class SparkAnalysis {
    private SparkAnalysis() {}

    /** Takes the words of {@link Options}, and fails if a game was bad. */
    public static void main(String[] words) {
        List<String> errors;
        try {
            errors = run(Options.parse(words));
        } catch (IllegalArgumentException | IOException e) {
            errors = List.of(String.valueOf(e.getMessage()));
        }
        if (!errors.isEmpty()) {
            errors.forEach(System.err::println);
            System.exit(1);
        }
    }

    /** Returns the errors of the games that were left out. */
    private static List<String> run(Options options) throws IOException {
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("Plyglass analysis"))) {
            Path output = new Path(options.output());
            FileSystem files = output.getFileSystem(spark.hadoopConfiguration());
            if (files.exists(output)) {
                throw new IOException(output + " exists already; choose a new name for the output");
            }
            CollectionAccumulator<String> bad = spark.sc().collectionAccumulator("bad games");
            JavaRDD<PgnEntry> input = PgnInput.read(spark, options);
            if (options.writesBook()) {
                System.out.println("Moves written to " + output + ": " + SparkBook.write(input, options, files, bad));
                return bad.value().stream().distinct().toList();
            }
            // In a job's last stage, Spark counts each task once however often it has to run it.
            LongAccumulator good = spark.sc().longAccumulator("annotated games");
            input.mapPartitions(games -> annotate(games, options, good, bad)).saveAsTextFile(options.output());
            System.out.println("Games written to " + output + ": " + good.value());
            return bad.value();
        }
    }

    /** Annotates the games of one task as they are asked for, with one searcher. */
    private static Iterator<String> annotate(
            Iterator<PgnEntry> games, Options options, LongAccumulator good, CollectionAccumulator<String> bad) {
        Analyser analyser = Analyser.of(options.limits());
        Searcher searcher = Searcher.builder().build();
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) context -> searcher.close());
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(games, Spliterator.ORDERED), false)
                .flatMap(entry -> {
                    try {
                        String pgn = analyser.annotate(entry.game(), searcher).toString();
                        good.add(1);
                        // Spark ends each record with a line feed of its own.
                        return Stream.of(pgn.substring(0, pgn.length() - 1));
                    } catch (FormatException e) {
                        bad.add(e.getMessage());
                        return Stream.empty();
                    } catch (InterruptedException e) {
                        throw new TaskKilledException("interrupted");
                    }
                })
                .iterator();
    }
}
