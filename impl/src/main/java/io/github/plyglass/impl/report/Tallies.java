package io.github.plyglass.impl.report;

import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.impl.report.Comparison.Sample;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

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
        return Tally.ofGames(Part.SIDES, "All", games, errors, moves, usual, 0);
    }

    /** Returns the tallies that have anything to count, with openings and themes in order of frequency. */
    List<Tally> of(Part part) {
        List<Tally> tallies = new ArrayList<>();
        if (part == Part.COLORS) {
            groups(Tallies::color).forEach((name, own) -> tallies.add(results(part, name, own)));
        } else if (part == Part.OPENINGS) {
            groups(Tallies::opening).forEach((name, own) -> tallies.add(results(part, name, own)));
            tallies.sort(Comparator.comparing(tally -> -tally.games().size()));
        } else if (part == Part.SIDES) {
            groups(Tallies::color).forEach((name, own) -> tallies.add(errors(name, own)));
            groups(Tallies::opening).forEach((name, own) -> {
                if (own.size() >= Tally.FEWEST_CASES) {
                    tallies.add(errors(name, own));
                }
            });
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

    private static String color(PlayedGame game) {
        return game.color().displayName();
    }

    /** Groups the games by a name, with White's first. */
    private Map<String, List<PlayedGame>> groups(Function<PlayedGame, String> name) {
        return games.stream()
                .sorted(Comparator.comparing(PlayedGame::color))
                .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()));
    }

    /** Shares out the points that the player dropped, as the ratings would. */
    private Tally results(Part part, String name, List<PlayedGame> own) {
        ToDoubleFunction<PlayedGame> finished = game -> game.points().isPresent() ? 1 : 0;
        Comparison dropped = withOtherGames(
                own,
                game -> 1 - game.points().orElse(1),
                game -> finished.applyAsDouble(game) * (1 - game.expectedPoints()),
                sum(games, game -> game.points().orElse(0)) / Math.max(1, sum(games, finished)));
        int count = (int) sum(own, finished);
        return Tally.ofGames(
                part, name, own, count - dropped.count(), count, Math.max(0, count - dropped.usual()), dropped.z());
    }

    private Tally errors(String name, List<PlayedGame> own) {
        Comparison errors = withOtherGames(own, PlayedGame::errors, game -> sum(game.moves(), PlayedMove::risk), 1);
        int moves = (int) sum(own, game -> game.moves().size());
        return Tally.ofGames(Part.SIDES, name, own, errors.count(), moves, errors.usual(), errors.z());
    }

    private Comparison withOtherGames(
            List<PlayedGame> own,
            ToDoubleFunction<PlayedGame> count,
            ToDoubleFunction<PlayedGame> weight,
            double spread) {
        Set<Long> numbers = own.stream().map(PlayedGame::number).collect(Collectors.toSet());
        return compare(0, spread, game -> {
            int share = numbers.contains(game.number()) ? 1 : 0;
            double total = count.applyAsDouble(game);
            double totalWeight = weight.applyAsDouble(game);
            return new Sample(share * total, share * totalWeight, total, totalWeight);
        });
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
                ofErrors ? games : topic == Topic.SAVED ? where(game -> game.exposure(topic) > 0) : with,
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
        return compare(0, 1, game -> {
            boolean theirs =
                    game.exposure(topic) > 0 && game.happenedToOpponent().contains(topic);
            double both = game.count(topic) + (theirs ? 1 : 0);
            return new Sample(game.count(topic), both / 2, both, both);
        });
    }

    private Comparison withPeersShare(Topic topic) {
        Peers.Rate rate = peers.rate(topic, rating);
        return compare(doubt(rate.count(), rate.exposure() - rate.count()), 1, game -> {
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
                1,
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

    private Comparison compare(double doubt, double spread, Function<PlayedGame, Sample> sample) {
        return Comparison.of(games.stream().map(sample).collect(Backports.toList()), doubt, spread);
    }

    private List<PlayedGame> where(Predicate<PlayedGame> test) {
        return games.stream().filter(test).collect(Backports.toList());
    }

    private static <T> double sum(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).sum();
    }
}
