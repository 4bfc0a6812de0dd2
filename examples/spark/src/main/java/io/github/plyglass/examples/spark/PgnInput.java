package io.github.plyglass.examples.spark;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.games.GameFilter;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.Partitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;
import scala.Tuple2;

/**
 * PGN files as an RDD of games, in order. One task streams each file and cuts it between games. Cutting at byte offsets
 * instead would have to guess whether it stood inside a comment, and could not read gzip; and the scan is thousands of
 * times quicker than the analysis.
 */
final class PgnInput {
    private PgnInput() {}

    /** Returns the matching games of a file, a folder or a glob, in even runs. */
    static JavaRDD<PgnEntry> read(JavaSparkContext spark, Options options) throws IOException {
        GameFilter filter = options.filter();
        SerializableConfiguration hadoop = new SerializableConfiguration(spark.hadoopConfiguration());
        List<String> files = list(new Path(options.input()), hadoop.value());
        List<Long> counts = spark.parallelize(files, files.size())
                .map(file -> open(file, filter, hadoop.value()).count())
                .collect();

        List<Tuple2<String, Long>> filesAndGamesBefore = new ArrayList<>();
        long total = 0;
        for (int i = 0; i < files.size(); i++) {
            filesAndGamesBefore.add(new Tuple2<>(files.get(i), total));
            total += counts.get(i);
        }
        long wanted = options.tasks() > 0 ? options.tasks() : Math.max(4L * spark.defaultParallelism(), total / 1_000);
        EvenRuns runs = new EvenRuns(total, Math.min(wanted, Options.MOST_TASKS));
        JavaPairRDD<Long, PgnEntry> numbered = spark.parallelize(filesAndGamesBefore, files.size())
                .flatMapToPair(file -> {
                    AtomicLong next = new AtomicLong(file._2());
                    return open(file._1(), filter, hadoop.value())
                            .map(entry -> new Tuple2<>(next.getAndIncrement(), entry))
                            .iterator();
                });
        return options.unique()
                ? UniqueGames.of(numbered, runs.numPartitions()).sortByKey().values()
                : numbered.repartitionAndSortWithinPartitions(runs).values();
    }

    private static List<String> list(Path pattern, Configuration hadoop) throws IOException {
        FileSystem system = pattern.getFileSystem(hadoop);
        FileStatus[] matches = system.globStatus(pattern);
        List<String> files = new ArrayList<>();
        for (FileStatus match : matches == null ? new FileStatus[0] : matches) {
            for (FileStatus file : system.listStatus(match.getPath())) {
                if (file.isFile()
                        && !(match.isDirectory() && file.getPath().getName().matches("[._].*"))) {
                    files.add(file.getPath().toString());
                }
            }
        }
        if (files.isEmpty()) {
            throw new FileNotFoundException(pattern + ": no such file");
        }
        Collections.sort(files);
        return files;
    }

    /** Streams a file until the task ends. */
    private static Stream<PgnEntry> open(String file, GameFilter filter, Configuration hadoop) throws IOException {
        Path path = new Path(file);
        Stream<PgnEntry> games = PgnReader.from(path.getFileSystem(hadoop).open(path), file).stream();
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) context -> games.close());
        return games.filter(game -> matchesOrIsBad(filter, game));
    }

    /** A bad game goes on, to be named by the task that reads it. */
    private static boolean matchesOrIsBad(GameFilter filter, PgnEntry game) {
        try {
            return filter.matches(game);
        } catch (FormatException e) {
            return true;
        }
    }

    /** Puts games with neighbouring numbers together, so that the part files are in order. */
    private static final class EvenRuns extends Partitioner {
        private static final long serialVersionUID = 1L;

        private final long games;
        private final int runs;

        EvenRuns(long games, long wanted) {
            this.games = games;
            this.runs = (int) Math.max(1, Math.min(games, wanted));
        }

        @Override
        public int numPartitions() {
            return runs;
        }

        @Override
        public int getPartition(Object index) {
            return (int) ((Long) index * runs / games);
        }
    }
}
