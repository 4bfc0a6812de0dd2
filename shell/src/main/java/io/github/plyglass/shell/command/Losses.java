package io.github.plyglass.shell.command;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.TextReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds what a file holds that the file to replace it does not, and words that for a refusal. */
final class Losses {
    /** So many games are held in memory at a time, and counted at most. */
    private static final int BATCH = 5_000;

    /** Tags that say which game it is. Any other may change its value, as a clock or a result does. */
    private static final Set<String> NAMING_TAGS = Set.of("White", "Black", "Event", "Site", "Round");

    /** Tags that follow from the moves. */
    private static final Set<String> DERIVED_TAGS = Set.of("ECO", "Opening", "PlyCount");

    /** A game of the old file, until it is found whole in the new one. */
    private static final class OldGame {
        final long number;
        final PgnGame game;

        /** What it has that a new game with its moves lacks. */
        Optional<String> missing = Optional.empty();

        OldGame(long number, PgnGame game) {
            this.number = number;
            this.game = game;
        }
    }

    /** Games that can be read several times. */
    @FunctionalInterface
    interface Games {
        PgnReader open() throws IOException;
    }

    private Losses() {}

    /** Returns how many games a file has, in words. */
    static String count(Path file) throws IOException {
        try (PgnReader reader = PgnReader.open(file)) {
            long games = reader.stream().limit(BATCH + 1).count();
            return games > BATCH ? "over " + Text.count(BATCH, "game") : Text.count(games, "game");
        }
    }

    /** Compares two files of records, one to a line. A lone bare position is no one's work. */
    static Optional<String> ofLines(Path old, Path fresh) throws IOException {
        LongStream.Builder hashes = LongStream.builder();
        eachLine(fresh, line -> hashes.add(hash(line)));
        long[] written = hashes.build().sorted().toArray();
        long[] counts = new long[2];
        eachLine(old, line -> {
            counts[0] += line.matches("(\\S+ +){3}\\S+( +\\d+ +\\d+)?( (hmvc|fmvn) \\d+;)*") ? 1 : 2;
            counts[1] += Arrays.binarySearch(written, hash(line)) < 0 ? 1 : 0;
        });
        return counts[0] <= 1 || counts[1] == 0
                ? Optional.empty()
                : Optional.of(Text.count(counts[1]) + " of its lines");
    }

    private static void eachLine(Path file, Consumer<String> action) throws IOException {
        try (TextReader reader = TextReader.from(Files.newInputStream(file))) {
            for (Optional<String> line = reader.next(); line.isPresent(); line = reader.next()) {
                line.map(String::strip).filter(text -> !text.isEmpty()).ifPresent(action);
            }
        }
    }

    /** Compares what two PGN files have before, between and after their games, such as {@code %} lines. */
    static Optional<String> ofTextBetweenGames(Path old, Path fresh) throws IOException {
        long amount = amountBetweenGames(old);
        return amount > 0 && amount > amountBetweenGames(fresh)
                ? Optional.of("the text that stands outside its games")
                : Optional.empty();
    }

    private static long amountBetweenGames(Path file) throws IOException {
        long[] all = {0};
        try (PgnReader reader = PgnReader.open(file)) {
            eachLine(file, line -> all[0] += letters(line));
            return all[0]
                    - reader.stream().mapToLong(entry -> letters(entry.text())).sum();
        } catch (FormatException lineTooLong) {
            return 0;
        }
    }

    private static long letters(String text) {
        return text.chars().filter(c -> c < 128 && Character.isLetterOrDigit(c)).count();
    }

    /** Compares two PGN files. A game is kept if a new game has all its moves, notes and tags. */
    static Optional<String> ofGames(Path old, Games fresh, UnaryOperator<PgnGame> worthKeeping) throws IOException {
        long[] written;
        try (PgnReader reader = fresh.open()) {
            written = reader.stream()
                    .mapToLong(entry -> hash(entry.text()))
                    .sorted()
                    .toArray();
        }
        try (PgnReader reader = PgnReader.open(old)) {
            Iterator<PgnEntry> changed = reader.stream()
                    .filter(entry -> entry.text().isEmpty() || Arrays.binarySearch(written, hash(entry.text())) < 0)
                    .iterator();
            while (changed.hasNext()) {
                Map<Long, List<OldGame>> byEnd = new HashMap<>();
                long unreadable = 0;
                for (int i = 0; i < BATCH && changed.hasNext(); i++) {
                    PgnEntry entry = changed.next();
                    try {
                        PgnGame game = worthKeeping.apply(entry.game());
                        byEnd.computeIfAbsent(key(game.end()), end -> new ArrayList<>())
                                .add(new OldGame(entry.number(), game));
                    } catch (FormatException e) {
                        unreadable++;
                    }
                }
                removeKept(byEnd, fresh);
                List<OldGame> lost =
                        byEnd.values().stream().flatMap(List::stream).toList();
                if (lost.size() == 1 && unreadable == 0 && lost.get(0).missing.isPresent()) {
                    return Optional.of(lost.get(0).missing.get() + " in game " + lost.get(0).number);
                } else if (lost.size() + unreadable > 0) {
                    boolean onlyNotes = unreadable == 0 && lost.stream().allMatch(game -> game.missing.isPresent());
                    return Optional.of((onlyNotes ? "notes in " : "")
                            + (changed.hasNext() ? "at least " : "")
                            + Text.count(lost.size() + unreadable, "game"));
                }
            }
        }
        return Optional.empty();
    }

    /** Old games are filed under the position that they end in, so each new game is walked only once. */
    private static void removeKept(Map<Long, List<OldGame>> byEnd, Games fresh) throws IOException {
        try (PgnReader reader = fresh.open()) {
            for (Iterator<PgnEntry> entries = reader.iterator(); entries.hasNext() && !byEnd.isEmpty(); ) {
                PgnGame game;
                try {
                    game = entries.next().game();
                } catch (FormatException e) {
                    continue;
                }
                Deque<PgnNode> nodes = new ArrayDeque<>(List.of(game.root()));
                while (!nodes.isEmpty()) {
                    PgnNode node = nodes.pop();
                    node.children().forEach(nodes::push);
                    byEnd.computeIfPresent(key(node), (end, games) -> {
                        games.removeIf(old -> isKept(old, game));
                        return games.isEmpty() ? null : games;
                    });
                }
            }
        }
    }

    private static boolean isKept(OldGame old, PgnGame fresh) {
        Optional<String> missing = missingTag(old.game, fresh).or(() -> missingNote(old.game.root(), fresh.root()));
        boolean samePlayers =
                Stream.of("White", "Black").allMatch(side -> old.game.tag(side).equals(fresh.tag(side)));
        if (missing.isPresent() && samePlayers && old.game.end().ply() > 0) {
            old.missing = missing;
        }
        return missing.isEmpty();
    }

    private static Optional<String> missingTag(PgnGame old, PgnGame fresh) {
        return old.tags().entrySet().stream()
                .filter(tag -> isKnown(tag.getValue()) && !DERIVED_TAGS.contains(tag.getKey()))
                .filter(tag -> fresh.tag(tag.getKey())
                        .filter(value ->
                                NAMING_TAGS.contains(tag.getKey()) ? value.equals(tag.getValue()) : isKnown(value))
                        .isEmpty())
                .map(tag -> "the tag " + tag.getKey() + " " + Text.quote(tag.getValue()))
                .findFirst();
    }

    private static boolean isKnown(String value) {
        return !value.matches("[?.*\\s-]*");
    }

    private static Optional<String> missingNote(PgnNode oldRoot, PgnNode freshRoot) {
        if (!oldRoot.position().equals(freshRoot.position())) {
            return Optional.of("its first position");
        }
        Deque<List<PgnNode>> pairs = new ArrayDeque<>(List.of(List.of(oldRoot, freshRoot)));
        while (!pairs.isEmpty()) {
            List<PgnNode> pair = pairs.pop();
            Optional<String> missing = missingOnMove(pair.get(0), pair.get(1));
            if (missing.isPresent()) {
                return missing;
            }
            for (PgnNode child : pair.get(0).children()) {
                // PGN may give one move twice, as a line and as its variation.
                List<PgnNode> twins = pair.get(1).children().stream()
                        .filter(twin -> twin.move().equals(child.move()))
                        .toList();
                if (twins.isEmpty()) {
                    return Optional.of("the line from " + child);
                }
                long earlier = pair.get(0).children().stream()
                        .takeWhile(sibling -> !sibling.equals(child))
                        .filter(sibling -> sibling.move().equals(child.move()))
                        .count();
                pairs.push(List.of(child, twins.get((int) Math.min(earlier, twins.size() - 1))));
            }
        }
        return Optional.empty();
    }

    private static Optional<String> missingOnMove(PgnNode old, PgnNode fresh) {
        String place = old.ply() == 0 ? " before the first move" : " on " + old;
        if (!fresh.nags().containsAll(old.nags())) {
            return Optional.of("the glyph" + place);
        } else if (!fresh.arrows().containsAll(old.arrows())
                || !fresh.markedSquares().containsAll(old.markedSquares())) {
            return Optional.of("the arrows or marks" + place);
        } else if ((old.clock().isPresent() && fresh.clock().isEmpty())
                || (old.elapsed().isPresent() && fresh.elapsed().isEmpty())) {
            return Optional.of("the clock" + place);
        } else if (old.evaluation().isPresent() && fresh.evaluation().isEmpty()) {
            return Optional.of("the evaluation" + place);
        }
        // A comment before a variation moves to the move before, when that variation becomes the main line.
        return comments(old)
                .filter(comment -> Stream.concat(
                                comments(fresh), fresh.parent().stream().flatMap(Losses::comments))
                        .noneMatch(kept -> kept.contains(comment)))
                .map(comment -> "the comment " + Text.quote(comment) + place)
                .findFirst();
    }

    /** The commands that have been compared already are left out, and so is the layout. */
    private static Stream<String> comments(PgnNode node) {
        return Stream.concat(node.leadingComments().stream(), node.comments().stream())
                .map(comment -> comment.replaceAll("\\[%(emt|cal|csl) [^]]*]", "")
                        .replaceAll("\\s+", " ")
                        .strip())
                .filter(comment -> !comment.isEmpty());
    }

    private static long key(PgnNode node) {
        return node.position().polyglotKey() + node.ply();
    }

    /** 64 bits of FNV-1a, since a collision would pass for a game that was kept. */
    private static long hash(String text) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        return hash;
    }
}
