package io.github.plyglass.impl.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.games.CollectionListener;
import io.github.plyglass.games.Exploration;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.games.GameIndex;
import io.github.plyglass.impl.games.Samples.Heard;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class GameIndexTest {
    private static final String TWO = "[White \"a\"]\n1. e4 e5 1-0\n\n[White \"b\"]\n1. d4 d5 0-1\n";
    private static final Position ENDING = Position.fromFen("4k3/1P4p1/8/8/3r4/8/5p2/R2K4 w - - 0 1");

    @TempDir
    Path folder;

    private Path file;
    private Path index;

    @BeforeEach
    void nameFiles() {
        file = folder.resolve("games.pgn");
        index = folder.resolve("games.pgn.plyx");
    }

    /** The games have few moves to choose from, so they share positions. Some are bad, and some have text around them. */
    private static String randomGames(int count, Random random, List<Position> seen) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            PgnGame game =
                    PgnGame.from(i % 7 == 0 ? ENDING : i % 11 == 0 ? Position.chess960(i % 3) : Position.start());
            PgnNode node = game.root();
            for (int plies = random.nextInt(i % 7 == 0 ? 40 : 12);
                    plies > 0 && !node.position().legalMoves().isEmpty();
                    plies--) {
                List<Move> legal = node.position().legalMoves();
                boolean passes = !node.position().isCheck() && random.nextInt(100) == 0;
                node = node.play(passes ? Move.NULL : legal.get(random.nextInt(3) * legal.size() / 3));
            }
            seen.add(node.position());
            game.setTag("White", "p" + random.nextInt(50)).setTag("WhiteElo", "" + random.nextInt(3000));
            game.setTag("Date", (1990 + random.nextInt(30)) + ".??.??").setResult(random.nextBoolean() ? "1-0" : "*");
            text.append(i % 64 == 0 ? "% before " + i + "\n" : "");
            text.append(i % 500 == 499 ? game.toString().replace("\n\n1.", "\n\n1. Qh9") : game.toString());
        }
        return text + "{the end}\n";
    }

    private GameCollection scanned() {
        return GameCollection.from(() -> Files.newInputStream(file), file.toString());
    }

    private List<Object> answers(GameCollection games, List<Position> positions) throws IOException {
        Heard heard = new Heard();
        List<Object> answers = new ArrayList<>();
        for (Position position : positions) {
            Exploration found = games.explore(position);
            answers.add(List.of(found.games(), found.moves(), describe(found.bestGames())));
            answers.add(games.where(GameFilter.all().withPosition(position)).count());
        }
        for (String words :
                List.of("white p1 date 2000+", "material KQRvKP", "material KRPvKRP", "tag WhiteElo >2900")) {
            GameCollection some =
                    games.where(GameFilter.parse(List.of(words.split(" ")))).withListener(heard);
            try (PgnReader reader = some.reader()) {
                answers.add(describe(reader.stream().toList()));
            }
        }
        Path out = folder.resolve("out.pgn");
        games.where(GameFilter.all().withResult("*"))
                .withListener(heard)
                .convert(PgnConverter.toPgn(PgnWriter.standard()), out);
        answers.add(Files.readString(out));
        answers.add(describe(games.game(4_097).stream().toList()));
        answers.add(heard.faults);
        return answers;
    }

    private static List<String> describe(List<PgnEntry> games) {
        return games.stream()
                .map(game -> game + " " + game.line() + " " + game.offset() + " " + game.text())
                .toList();
    }

    @Test
    void anIndexGivesWhatAScanGivesBeforeAndAfterGamesAreAppended() throws IOException {
        Random random = new Random(1);
        List<Position> seen = new ArrayList<>();
        String text = randomGames(4_400, random, seen);
        List<Position> positions = new ArrayList<>(seen.subList(0, 8));
        positions.addAll(List.of(
                Position.start(),
                ENDING,
                Position.start().play(Position.start().legalMoves().get(0))));
        // The cut falls within a game, as it does while a download goes on.
        int cut = text.indexOf("2. ", text.length() - 9_000);
        Files.writeString(file, text.substring(0, cut));
        long before = GameIndex.update(file).games();
        Files.writeString(file, text.substring(cut), StandardOpenOption.APPEND);
        List<Object> expected = answers(scanned().withThreads(1), positions);
        GameCollection games = GameCollection.of(file).withThreads(3);
        assertThat(answers(games, positions)).isEqualTo(expected);

        List<Long> progress = new ArrayList<>();
        GameIndex updated = GameIndex.update(file, new CollectionListener() {
            @Override
            public void onProgress(long passed, long bytes) {
                progress.add(passed);
            }
        });
        assertThat(progress.get(0)).as("the first block is not read again").isGreaterThan(4_096);
        assertThat(updated.games() + updated.badGames()).isEqualTo(4_400);
        assertThat(updated.badGames()).isPositive();
        assertThat(updated.addedGames()).isEqualTo(updated.games() - before);
        assertThat(answers(games, positions)).isEqualTo(expected);
        assertThat(IntStream.range(0, 8)
                        .parallel()
                        .mapToObj(i -> explored(games))
                        .distinct())
                .hasSize(1);
    }

    private static Object explored(GameCollection games) {
        try {
            return games.explore(Position.start()).moves();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private List<String> noticesOfCounting(GameCollection games, String player, long expected) throws IOException {
        Heard heard = new Heard();
        assertThat(games.withListener(heard)
                        .where(GameFilter.all().withPlayer(player))
                        .count())
                .isEqualTo(expected);
        return heard.notices;
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java reads no time there that a program cannot set back")
    void anEditIsNoticedThoughTheSizeAndTheTimeStay() throws IOException {
        Files.writeString(file, TWO);
        FileTime time = Files.getLastModifiedTime(file);
        GameIndex.update(file);
        GameCollection games = GameCollection.of(file);
        assertThat(noticesOfCounting(games, "b", 1)).isEmpty();
        Files.setLastModifiedTime(Files.writeString(file, TWO.replace("\"a\"", "\"b\"")), time);
        assertThat(noticesOfCounting(games, "b", 2)).singleElement().asString().contains("older than a change");
        assertThat(GameIndex.update(file).addedGames()).isEqualTo(2);
        assertThat(noticesOfCounting(games, "b", 2)).isEmpty();
    }

    @Test
    void aFileThatWasOnlyTouchedKeepsItsIndex() throws IOException {
        GameIndex.update(Files.writeString(file, TWO));
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        assertThat(noticesOfCounting(GameCollection.of(file), "a", 1)).isEmpty();
        assertThat(GameIndex.update(file).addedGames()).isZero();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a mapped file cannot be deleted there")
    void everyCutAndEveryChangedByteIsNoticed() throws IOException {
        GameIndex.update(Files.writeString(file, TWO));
        byte[] whole = Files.readAllBytes(index);
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= 0x10;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, at))) {
                Files.delete(index);
                Files.write(index, damaged);
                assertThat(noticesOfCounting(GameCollection.of(file), "a", 1))
                        .singleElement()
                        .asString()
                        .contains("damaged");
            }
        }
        assertThat(GameIndex.update(file).games()).isEqualTo(2);
    }

    @Test
    void whatCannotBeIndexedIsRefused() throws IOException {
        Files.writeString(file, TWO, StandardCharsets.UTF_16);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameIndex.update(file))
                .withMessageContaining("UTF-16");
        Files.writeString(file, "Dear diary");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameIndex.update(file))
                .withMessageContaining("no game");
        Files.writeString(file, TWO);
        Files.writeString(index, "my notes");
        assertThatIOException().isThrownBy(() -> GameIndex.update(file)).withMessageContaining("is no index");
        assertThat(index).hasContent("my notes");
    }

    /** If this fails, indexes that users have would be misread: raise the version, and then correct the number here. */
    @Test
    void theFormatHasNotChangedWithinItsVersion() throws IOException {
        GameIndex.update(Files.writeString(
                file,
                TWO + "[FEN \"" + ENDING + "\"] [Date \"2020.02.03\"] [Black \"O'Kelly, Al\"] 1. Kc2 f1=N 2. b8=Q+ *"));
        assertThat(Files.readString(index, StandardCharsets.ISO_8859_1)).startsWith("Plyglass index 2\n");
        assertThat(IndexBlock.checksum(IndexFile.read(index).blocks().get(0).bytes()))
                .isEqualTo(-356757219);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void privateGamesGetAPrivateIndex() throws IOException {
        Files.setPosixFilePermissions(Files.writeString(file, TWO), PosixFilePermissions.fromString("r--------"));
        GameIndex.update(file);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(index)))
                .isEqualTo("rw-------");
    }

    @Test
    void anEmptyFileCanGrow() throws IOException {
        assertThat(GameIndex.update(Files.writeString(file, "")).games()).isZero();
        assertThat(GameCollection.of(file).count()).isZero();
        assertThat(GameIndex.update(Files.writeString(file, TWO)).addedGames()).isEqualTo(2);
    }

    @Test
    void anInterruptLeavesNoFile() throws IOException {
        Files.writeString(file, TWO.repeat(5_000));
        CollectionListener interrupter = new CollectionListener() {
            @Override
            public void onProgress(long passed, long bytes) {
                Thread.currentThread().interrupt();
            }
        };
        assertThatThrownBy(() -> GameIndex.update(file, interrupter)).isInstanceOf(InterruptedIOException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(folder.toFile().list()).containsExactly("games.pgn");
    }
}
