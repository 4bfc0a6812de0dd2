package io.github.plyglass.impl.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceLetters;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.chess.Moves;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** The quick ways through ordinary PGN must give just what the general ones do, however the text is spoiled. */
class QuickReadingProperties {
    private static final List<String> SLIPS = List.of(
            "",
            " ",
            "\n",
            "\r\n",
            "\n\n",
            "{",
            "}",
            "(",
            ")",
            "[",
            "]",
            "\"",
            "\\",
            ";",
            "\n%",
            "$1",
            "$256",
            "!",
            "?!",
            "+",
            "#",
            "x",
            "=Q",
            "-",
            "O",
            "N",
            "a",
            "1",
            "0",
            ".",
            "\n1. ",
            "*",
            " 1-0 ",
            " 1 - 0 ",
            "½",
            "\t",
            "é",
            " -- ",
            "{}",
            "\n[Event \"x\"]\n",
            "[white \"é\"]",
            "[Result \"0-1\"]\n",
            "[Variant \"Atomic\"]\n",
            "[Eco \"B\"]\n");

    private static final List<String> COMMENTS = List.of(
            " [%clk 0:03:00] ",
            "[%clk\n1:59:09][%eval -0.3]",
            "[%eval +12.05]",
            " [%eval -0.0] [%clk 0:00:01] ",
            "[%eval 00.10]",
            "[%eval #-2]",
            "[%eval #31][%clk0:00:02]",
            "[%a b][%emt 0:00:01][%eval -10.25] [%clk 0:00:01]",
            "[%a][%clk 0:00:01][%b  c]",
            "[%eval 0.1][%emt 0:00:01][%clk 0:60:00]",
            " ");

    static String spoiledGames(long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 3; i++) {
            text.append(game(random));
        }
        for (int i = 0; i < COMMENTS.size(); i++) {
            text.replace(0, text.length(), text.toString().replace("@" + i + "@", COMMENTS.get(i)));
        }
        for (int slips = random.nextInt(4); slips > 0; slips--) {
            int at = random.nextInt(text.length());
            at = random.nextBoolean() ? at : Math.max(0, text.indexOf(random.nextBoolean() ? " " : "\n", at));
            text.replace(at, at + random.nextInt(2), SLIPS.get(random.nextInt(SLIPS.size())));
        }
        return random.nextInt(4) == 0 ? text.toString().replace("\n", "\r\n") : text.toString();
    }

    private static PgnGame game(Random random) {
        Position start = switch (random.nextInt(6)) {
            case 0 -> Position.chess960(random.nextInt(960));
            case 1 -> Position.fromFen("r3k2r/1P1p1pP1/2N3N1/2P1P3/1n1p1n2/8/1pP1P1p1/R3K2R w KQkq - 0 30");
            default -> Position.start();
        };
        PgnGame game = PgnGame.from(start).setTag("White", "Å, b").setTag("WhiteElo", "1500");
        PgnNode node = game.root();
        for (int plies = random.nextInt(50);
                plies > 0 && !node.position().legalMoves().isEmpty();
                plies--) {
            List<Move> legal = node.position().legalMoves();
            PgnNode before = node;
            node = node.play(legal.get(random.nextInt(legal.size())));
            switch (random.nextInt(16)) {
                case 0, 4, 5 -> node.addComment("@" + random.nextInt(COMMENTS.size()) + "@");
                case 6 -> before.play(legal.get(0)).addLeadingComment("or");
                case 7 -> {
                    PgnNode other = before.play(legal.get(0));
                    other.position().legalMoves().stream().limit(2).forEach(other::play);
                }
                case 1 -> node.addComment("so (1-0) - or 1. e4");
                case 2, 8 -> node.addNag(random.nextInt(20)).addComment(random.nextBoolean() ? "@0@" : "");
                case 3 -> before.play(legal.get(0)).addComment(")");
                default -> {}
            }
        }
        return game.setResult(PgnSymbols.RESULTS.get(random.nextInt(4)));
    }

    @Property(tries = 3_000, seed = "1")
    void theMainLineAndTheCommonTagsAreThoseOfTheParser(@ForAll long seed) throws IOException {
        GameSummary summary = new GameSummary();
        MainLineReader reader = new MainLineReader();
        try (PgnReader games = PgnReader.of(spoiledGames(seed))) {
            for (PgnEntry entry : games) {
                Object quick = orFault(() -> {
                    summary.read(entry);
                    reader.read(entry, summary);
                    List<Move> moves = new ArrayList<>();
                    for (short move : reader.line().moves()) {
                        moves.add(Moves.decode(move, reader.start().isChess960()));
                    }
                    Map<CommonTag, String> tags = new TreeMap<>();
                    List.of(CommonTag.values()).forEach(tag -> tags.put(tag, summary.tag(tag)));
                    return List.of(moves, reader.result(), reader.start(), tags);
                });
                assertThat(quick).as(entry.text()).isEqualTo(orFault(() -> byTheParser(entry)));
            }
        }
    }

    @Property(tries = 3_000, seed = "1")
    @StatisticsReport(onFailureOnly = true)
    void aGameThatIsWrittenStraightFromItsTextIsWrittenAsItsTreeIs(@ForAll long seed) throws IOException {
        PgnExport format = new PgnExport(seed % 5 != 0, seed % 7 != 0, PieceLetters.ENGLISH);
        PlainExport export = new PlainExport(format);
        try (PgnReader games = PgnReader.of(spoiledGames(seed))) {
            for (PgnEntry entry : games) {
                byte[] written = orFault(entry::tags) instanceof Map ? export.write((GameText) entry) : null;
                if (written != null) {
                    assertThat(written)
                            .asString(StandardCharsets.UTF_8)
                            .as(entry.text())
                            .isEqualTo(format.text(entry.game()));
                    assertThat(entry.game().notices()).isEmpty();
                }
                Statistics.collect(written != null);
            }
        }
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 25));
    }

    private static Object byTheParser(PgnEntry entry) {
        Map<CommonTag, String> tags = new TreeMap<>();
        List.of(CommonTag.values()).forEach(tag -> tags.put(tag, ""));
        entry.tags().forEach((name, value) -> {
            if (CommonTag.named(name) != null) {
                tags.put(CommonTag.named(name), value);
            }
        });
        return List.of(entry.moves(), ((GameText) entry).mainLine().result(), entry.initialPosition(), tags);
    }

    private static Object orFault(Supplier<Object> reading) {
        try {
            return reading.get();
        } catch (FormatException e) {
            return e.getMessage();
        }
    }
}
