package io.github.plyglass.impl.games;

import static io.github.plyglass.impl.games.BlockLayout.CHECK_BITS;
import static io.github.plyglass.impl.games.BlockLayout.FACT_BYTES;
import static io.github.plyglass.impl.games.BlockLayout.GAME_BITS;

import io.github.plyglass.impl.format.GamePlace;
import io.github.plyglass.impl.platform.Backports;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.zip.CRC32;

/** One {@linkplain BlockLayout block} of an index, which has passed its checksum. Its games count from 0. Thread-safe. */
final class IndexBlock {
    private final ByteBuffer bytes;
    private final BlockLayout layout;
    private final long firstNumber;
    private final BitSet bad = new BitSet(0);
    private final BitSet otherStarts = new BitSet(0);

    IndexBlock(ByteBuffer bytes) {
        this.bytes = bytes;
        layout = BlockLayout.of(bytes);
        firstNumber = bytes.getLong(BlockLayout.FIRST_PLACE);
        for (int game = 0; game < layout.games; game++) {
            if ((facts(game) & BlockLayout.BAD) != 0) {
                bad.set(game);
            } else if ((head(game) & BlockLayout.OTHER_START) != 0) {
                otherStarts.set(game);
            }
        }
    }

    static int checksum(ByteBuffer block) {
        CRC32 crc = new CRC32();
        crc.update(Backports.range(block.duplicate(), BlockLayout.COUNTS, block.limit()));
        return (int) crc.getValue();
    }

    ByteBuffer bytes() {
        return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    }

    int games() {
        return layout.games;
    }

    /** Returns the games that cannot be read. The set must not be changed. */
    BitSet badGames() {
        return bad;
    }

    /** Returns the games that have another start than the usual one. The set must not be changed. */
    BitSet otherStarts() {
        return otherStarts;
    }

    long number(int game) {
        return firstNumber + game;
    }

    GamePlace place(int game) {
        int at = BlockLayout.PLACES + game * BlockLayout.PLACE_BYTES;
        return new GamePlace(
                number(game),
                bytes.getLong(BlockLayout.FIRST_PLACE + 8) + bytes.getInt(at),
                bytes.getInt(at + 8),
                bytes.getLong(BlockLayout.FIRST_PLACE + 16) + bytes.getInt(at + 4),
                bytes.getInt(at + 12));
    }

    int facts(int game) {
        return bytes.getInt(layout.facts + game * FACT_BYTES);
    }

    /** Returns a game's facts, with White's and then Black's rating above them. */
    long factsAndRatings(int game) {
        return bytes.getLong(layout.facts + game * FACT_BYTES);
    }

    /** Returns the index of a game's first move, which is also the end of the game before it. */
    int firstMove(int game) {
        return bytes.getInt(layout.facts + game * FACT_BYTES + 8);
    }

    int move(int index) {
        return bytes.getShort(layout.moves + index * Short.BYTES);
    }

    long head(int game) {
        return bytes.getLong(layout.heads + game * Long.BYTES);
    }

    /** Returns the games that begin as one does, for up to {@link BlockLayout#HEAD_PLIES}. */
    BitSet beginningAs(int model, int plies) {
        long mask = BlockLayout.headMask(plies);
        long wanted = head(model) & mask;
        long[] games = new long[BlockLayout.MAX_GAMES / Long.SIZE];
        for (int first = 0; first < layout.games; first += Long.SIZE) {
            long word = 0;
            for (int game = Math.min(layout.games, first + Long.SIZE) - 1; game >= first; game--) {
                long differences = head(game) & mask ^ wanted;
                word = word << 1 | ~(differences | -differences) >>> Long.SIZE - 1;
            }
            games[first / Long.SIZE] = word;
        }
        return BitSet.valueOf(games);
    }

    /** Returns the number of a game's text in the column's dictionary. */
    int textNumber(TextColumn column, int game) {
        return bytes.getShort(layout.columns + (column.ordinal() * layout.games + game) * Short.BYTES);
    }

    String text(TextColumn column, int game) {
        return text(firstText(column.dictionary()) + textNumber(column, game));
    }

    private int firstText(int dictionary) {
        return bytes.getInt(BlockLayout.DICTIONARIES + dictionary * Integer.BYTES);
    }

    private String text(int index) {
        int start = bytes.getInt(layout.textStarts + index * Integer.BYTES);
        byte[] utf8 = new byte[bytes.getInt(layout.textStarts + (index + 1) * Integer.BYTES) - start];
        Backports.range(bytes.duplicate(), layout.texts + start, bytes.limit()).get(utf8);
        return new String(utf8, StandardCharsets.UTF_8);
    }

    /** Returns the games in which one of some columns, which share a dictionary, passes a test. */
    BitSet passing(List<TextColumn> columns, TextTest test) {
        int first = firstText(columns.get(0).dictionary());
        boolean[] passes = new boolean[firstText(columns.get(0).dictionary() + 1) - first];
        boolean any = false;
        for (long bits : test.neededBits()) {
            int end = first + passes.length;
            for (int text = nextWith(bits, first, end); text < end; text = nextWith(bits, text + 1, end)) {
                passes[text - first] = test.test(text(text));
                any |= passes[text - first];
            }
        }
        BitSet games = new BitSet(layout.games);
        for (int i = 0; any && i < columns.size(); i++) {
            addPassing(columns.get(i), passes, games);
        }
        return games;
    }

    /** Returns the next text whose signature has some bits, or the end. */
    private int nextWith(long bits, int from, int end) {
        int text = from;
        while (text < end && (bits & ~bytes.getLong(layout.signatures + text * Long.BYTES)) != 0) {
            text++;
        }
        return text;
    }

    private void addPassing(TextColumn column, boolean[] passes, BitSet games) {
        for (int game = 0; game < layout.games; game++) {
            if (passes[textNumber(column, game)]) {
                games.set(game);
            }
        }
    }

    /** Returns the games that have one of their {@link PositionKeys} like this one, and a few others. */
    BitSet listedUnder(long key) {
        int high = (int) (key >>> Long.SIZE - layout.bucketBits - CHECK_BITS);
        int bucket = layout.buckets + (high >>> CHECK_BITS) * Integer.BYTES;
        int check = high & (1 << CHECK_BITS) - 1;
        long[] games = new long[BlockLayout.MAX_GAMES / Long.SIZE];
        int place = 0;
        long word = 0;
        // A bucket's games are in order.
        for (int i = bytes.getInt(bucket), end = bytes.getInt(bucket + Integer.BYTES); i < end; i++) {
            int listing = bytes.getChar(layout.listings + i * Short.BYTES);
            int next = listing >>> 6 & games.length - 1;
            if (next != place) {
                games[place] = word;
                place = next;
                word = 0;
            }
            word |= (long) ((listing >>> GAME_BITS ^ check) - 1 >>> Integer.SIZE - 1) << listing;
        }
        games[place] = word;
        return BitSet.valueOf(games);
    }
}
