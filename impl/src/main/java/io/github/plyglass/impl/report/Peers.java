package io.github.plyglass.impl.report;

import io.github.plyglass.impl.platform.Resources;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * What players of each rating do. As text it is a title with the version, a line of ratings, and a line for each topic with
 * a {@code count/exposure} for each rating. It keeps counts and not rates, so that a comparison knows how sure it is.
 */
public final class Peers {
    private static final String TITLE = "Plyglass peers, version 1";
    private static final String ALL_ERRORS = "errors";
    private static final int LOWEST = 800;
    private static final int STEP = 200;
    private static final int BANDS = 10;

    /** The distance in rating at which players no longer count. Nearer ones count more. */
    private static final double REACH = 600;

    /** How often something came about, out of how many chances. */
    record Rate(double count, double exposure) {
        /** Half a case each way keeps a rate that was never seen from being zero. */
        double value() {
            return (count + 0.5) / (exposure + 1);
        }

        Rate plus(Rate other, double weight) {
            return new Rate(count + weight * other.count, exposure + weight * other.exposure);
        }
    }

    private static final Rate NONE = new Rate(0, 0);

    private final Map<String, Rate[]> rows = new LinkedHashMap<>();

    private Peers() {}

    /** Returns the table that the lab's {@code peer-table} has fitted. */
    public static Peers builtIn() {
        String[] lines = Resources.text("report/peers.tsv").split("\r?\n", -1);
        if (!lines[0].equals(TITLE)) {
            throw new IllegalStateException("the table of peers is of another version: " + lines[0]);
        }
        Peers peers = new Peers();
        for (int line = 2; line < lines.length; line++) {
            String[] cells = lines[line].split("[\t/]", -1);
            for (int cell = 1; cell < cells.length; cell += 2) {
                peers.add(cells[0], cell / 2, Double.parseDouble(cells[cell]), Double.parseDouble(cells[cell + 1]));
            }
        }
        return peers;
    }

    /** Counts the games that give the player's rating. */
    public static Peers fit(List<PlayedGame> games) {
        Peers peers = new Peers();
        for (PlayedGame game : games) {
            game.rating().ifPresent(rating -> {
                int band = Math.round((covered(rating) - LOWEST) / (float) STEP);
                peers.add(ALL_ERRORS, band, game.errors(), game.moves().size());
                for (Topic topic : Topic.values()) {
                    if (topic.part != Part.CLOCK) {
                        peers.add(topic.id, band, game.count(topic), game.exposure(topic));
                    }
                }
            });
        }
        return peers;
    }

    private void add(String row, int band, double count, double exposure) {
        Rate[] rates = rows.computeIfAbsent(
                row, name -> IntStream.range(0, BANDS).mapToObj(any -> NONE).toArray(Rate[]::new));
        rates[band] = rates[band].plus(new Rate(count, exposure), 1);
    }

    /** Returns the nearest rating that the table covers. */
    static int covered(int rating) {
        return Math.max(LOWEST, Math.min(ratingOf(BANDS - 1), rating));
    }

    private static int ratingOf(int band) {
        return LOWEST + band * STEP;
    }

    Rate rate(Topic topic, int rating) {
        return rate(topic.id, rating);
    }

    private Rate rate(String row, int rating) {
        Rate[] rates = Objects.requireNonNull(rows.get(row), row);
        Rate sum = NONE;
        double squares = 0;
        for (int band = 0; band < BANDS; band++) {
            double weight = Math.max(0, 1 - Math.abs(ratingOf(band) - rating) / REACH);
            sum = sum.plus(rates[band], weight);
            squares += weight * weight * rates[band].exposure();
        }
        // The counts are scaled to those of an unweighted sample that would be as sure (Kish's effective size).
        return squares == 0 ? NONE : NONE.plus(sum, sum.exposure() / squares);
    }

    double errorsPerMove(int rating) {
        return rate(ALL_ERRORS, rating).value();
    }

    /** Returns the rating of the players who err about so often. */
    int ratingWith(double errorsPerMove) {
        return IntStream.range(0, BANDS)
                .mapToObj(Peers::ratingOf)
                .min(Comparator.comparingDouble(rating -> Math.abs(errorsPerMove(rating) - errorsPerMove)))
                .orElseThrow();
    }

    /** Returns the table as its resource holds it. */
    @Override
    public String toString() {
        StringJoiner ratings = new StringJoiner("\t", TITLE + "\nrating\t", "\n");
        IntStream.range(0, BANDS).forEach(band -> ratings.add(Integer.toString(ratingOf(band))));
        StringBuilder text = new StringBuilder(ratings.toString());
        rows.forEach((name, rates) -> {
            text.append(name);
            for (Rate rate : rates) {
                text.append('\t').append(Math.round(rate.count())).append('/').append(Math.round(rate.exposure()));
            }
            text.append('\n');
        });
        return text.toString();
    }
}
