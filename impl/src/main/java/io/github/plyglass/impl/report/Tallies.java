package io.github.plyglass.impl.report;

import io.github.plyglass.chess.Color;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.impl.report.Comparison.Sample;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Counts a player's games in each way that a report does, and compares each count with the usual one. */
record Tallies(List<PlayedGame> games, Peers peers, int rating) {
    /** The peers' errors cluster in games too, so their counts say only as much as this many times fewer would. */
    private static final double CLUSTERING = 1.5;

    /**
     * The standard error of the peers' log-odds that no number of games removes: they had other time controls, and
     * another depth of analysis.
     */
    private static final double MISMATCH = 0.12;

    Tally total() {
        int moves = (int) sum(games, game -> game.moves().size());
        double errors = sum(games, PlayedGame::errors);
        double usual = moves * peers.errorsPerMove(rating);
        return new Tally(
                Part.PHASES, Optional.empty(), "all", "All games", games, games, move -> true, errors, moves, usual, 0);
    }

    /** Returns the tallies that have anything to count, with openings and themes in order of frequency. */
    List<Tally> of(Part part) {
        List<Tally> tallies = new ArrayList<>();
        if (part == Part.COLORS) {
            for (Color color : Color.values()) {
                tallies.add(results(part, color.displayName(), game -> game.color() == color));
            }
        } else if (part == Part.OPENINGS) {
            Map<String, Integer> counts = new LinkedHashMap<>();
            games.forEach(game -> counts.merge(opening(game), 1, Integer::sum));
            counts.keySet()
                    .forEach(name -> tallies.add(
                            results(part, name, game -> opening(game).equals(name))));
            tallies.sort(Comparator.comparing(tally -> -tally.games().size()));
        } else {
            Topic.of(part).forEach(topic -> tallies.add(of(topic)));
        }
        if (part == Part.REASONS) {
            tallies.subList(0, tallies.size() - 1).sort(Comparator.comparing(tally -> -tally.count()));
        }
        tallies.removeIf(tally -> tally.outOf() == 0 && tally.games().isEmpty());
        return tallies;
    }

    private static String opening(PlayedGame game) {
        return game.opening() + ", as " + game.color().displayName();
    }

    /** Shares out the points that the player dropped, as the ratings would. */
    private Tally results(Part part, String name, Predicate<PlayedGame> belongs) {
        List<PlayedGame> finished = where(game -> game.points().isPresent());
        List<Sample> samples = new ArrayList<>();
        int count = 0;
        for (PlayedGame game : finished) {
            double dropped = 1 - game.points().orElseThrow();
            double weight = 1 - game.expectedPoints();
            int share = belongs.test(game) ? 1 : 0;
            samples.add(new Sample(share * dropped, share * weight, dropped, weight));
            count += share;
        }
        double spread = sum(finished, game -> game.points().orElseThrow()) / Math.max(1, finished.size());
        Comparison dropped = Comparison.of(samples, 0, spread);
        List<PlayedGame> own = where(belongs);
        return new Tally(
                part,
                Optional.empty(),
                part == Part.COLORS ? name.toLowerCase(Locale.ROOT) : name,
                name,
                own,
                own,
                move -> true,
                count - dropped.count(),
                count,
                Math.max(0, count - dropped.usual()),
                dropped.z());
    }

    private Tally of(Topic topic) {
        Comparison comparison = switch (topic.part) {
            case CLOCK -> withOpponents(topic);
            case REASONS, CONVERSION -> withPeersShare(topic);
            default -> withPeersRates(topic);
        };
        boolean ofErrors = topic.part.sharesErrors();
        boolean ofMoves = ofErrors && topic.part != Part.REASONS;
        Predicate<PlayedMove> takes =
                move -> ofErrors ? move.topics().contains(topic) : topic != Topic.SLIPPED || move.wasWon();
        List<PlayedGame> with = where(game -> game.count(topic) > 0);
        return new Tally(
                topic.part,
                Optional.of(topic),
                topic.id,
                topic.label,
                topic.part == Part.PHASES ? where(game -> game.lastPhase() == topic) : with,
                ofErrors ? games : with,
                takes,
                comparison.count(),
                (int) sum(
                        games,
                        game -> ofMoves ? game.moves().stream().filter(takes).count() : game.exposure(topic)),
                topic.part == Part.CLOCK ? 2 * comparison.usual() - comparison.count() : comparison.usual(),
                topic == Topic.SAVED ? -comparison.z() : comparison.z());
    }

    /** The use of time depends too much on the time control for a table, but the opponents had the same one. */
    private Comparison withOpponents(Topic topic) {
        return compare(0, game -> {
            boolean theirs =
                    game.exposure(topic) > 0 && game.happenedToOpponent().contains(topic);
            double both = game.count(topic) + (theirs ? 1 : 0);
            return new Sample(game.count(topic), both / 2, both, both);
        });
    }

    private Comparison withPeersShare(Topic topic) {
        Peers.Rate rate = peers.rate(topic, rating);
        return compare(doubt(rate.count(), rate.exposure() - rate.count()), game -> {
            double cases = game.exposure(topic);
            return new Sample(game.count(topic), cases * rate.value(), cases, cases);
        });
    }

    /** Only the peers' proportions count, since how often they err depends on the time control and on the analysis. */
    private Comparison withPeersRates(Topic topic) {
        List<Topic> all = Topic.of(topic.part);
        double own = peers.rate(topic, rating).count();
        double others = sum(all, each -> peers.rate(each, rating).count()) - own;
        return compare(
                doubt(own, others),
                game -> new Sample(
                        game.count(topic),
                        weight(game, topic),
                        sum(all, game::count),
                        sum(all, each -> weight(game, each))));
    }

    private double weight(PlayedGame game, Topic topic) {
        return game.exposure(topic) * peers.rate(topic, rating).value();
    }

    /** Returns the variance of the log-odds that the peers' counts give. */
    private static double doubt(double with, double without) {
        return CLUSTERING * (1 / (with + 0.5) + 1 / (without + 0.5)) + MISMATCH * MISMATCH;
    }

    private Comparison compare(double doubt, Function<PlayedGame, Sample> sample) {
        return Comparison.of(games.stream().map(sample).collect(Backports.toList()), doubt, 1);
    }

    private List<PlayedGame> where(Predicate<PlayedGame> test) {
        return games.stream().filter(test).collect(Backports.toList());
    }

    private static <T> double sum(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).sum();
    }
}
