package io.github.plyglass.impl.format;

import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What must hold for any bytes. It is a target for Jazzer, and a test on files with pieces put in at random. */
public class FuzzTargetTest {
    private static final String[] FILES = {
        "[Event \"a\"]\n[Result \"1-0\"]\n\n{b} 1. e4 {c\nd [%clk 0:01:00] e} ({f} 1. d4 $1 -- ;g\n) e5 2. Nf3 1-0 {h}",
        "% a\n{b}\n[A \"1\"][A \"2\"] 1. e4 ({c} 1... c5 (2. c3N) 2. d4.) 1 - 0\n{d}\n; e",
        "Title\n[Variant \"Chess960\"][FEN \"4k3/8/8/8/8/8/8/5K1R w K - 0 1\"] O-O {[%eval #3,4] i} Ke7\n\n1. c4 *",
        "3k4/8/8/8/3pP3/8/8/3R3K b - e3 0 9 ;dm 2; pv Kc7 Kg2; hmvc 4; id \"a\\\"b\"; x y;"
    };
    private static final String[] PIECES = {
        " ",
        "\n",
        "\r",
        "\n ",
        "\n\n",
        "{",
        "}",
        "(",
        ")",
        "()",
        ";",
        "[",
        "]",
        "\"",
        "\\",
        "%",
        "!",
        "+",
        "$7",
        "--",
        "*",
        "1.",
        "0",
        "…",
        "é",
        "\u00A0",
        "\u2003",
        "\u0085",
        "\uFEFF",
        "\0",
        "[%",
        "[%clk ",
        "[%eval 1]",
        "\n[Event \"z\"]\n"
    };

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        checkPgn(bytes);
        checkEpd(bytes);
    }

    private static void checkPgn(byte[] bytes) {
        for (PgnEntry entry : PgnReader.from(new ByteArrayInputStream(bytes), "")) {
            PgnGame game;
            try {
                game = entry.game();
            } catch (FormatException e) {
                require(e.line() >= entry.line() && e.column() > 0, "an error has a place");
                checkFastWaysFailCleanly(entry);
                continue;
            }
            require(entry.moves().equals(game.moves()), "the main line is the same when read alone");
            Games again = Games.read(game.toString() + game);
            List<Object> content = Games.content(game);
            require(again.errors().isEmpty() && again.good().size() == 2, "what is written can be read");
            require(Games.content(again.good().get(1)).equals(content), "what is written is read as it was");
        }
    }

    private static void checkFastWaysFailCleanly(PgnEntry entry) {
        try {
            entry.moves();
        } catch (FormatException e) {
            require(e.line() > 0, "an error has a place");
        }
    }

    private static void checkEpd(byte[] bytes) throws IOException {
        EpdReader reader = EpdReader.from(new ByteArrayInputStream(bytes), "");
        while (true) {
            Optional<Epd> record;
            try {
                record = reader.next();
            } catch (FormatException e) {
                require(e.line() == reader.line(), "an error has a place");
                continue;
            }
            if (record.isEmpty()) {
                return;
            }
            require(Epd.parse(record.get().toString()).equals(record.get()), "a record is read as it was written");
        }
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new AssertionError(rule);
        }
    }

    @Test
    void filesWithPiecesPutInAndCutOut() throws IOException {
        Random random = new Random(1);
        for (int run = Integer.getInteger("fuzz.runs", 3_000); run > 0; run--) {
            StringBuilder text = new StringBuilder(FILES[random.nextInt(FILES.length)]);
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + Math.max(0, random.nextInt(8) - 5), PIECES[random.nextInt(PIECES.length)]);
            }
            try {
                fuzzerTestOneInput(text.toString().getBytes(StandardCharsets.UTF_8));
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("for the input: " + text, e);
            }
        }
    }
}
