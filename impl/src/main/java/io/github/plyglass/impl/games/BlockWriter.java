package io.github.plyglass.impl.games;

import static io.github.plyglass.impl.games.BlockLayout.CHECK_BITS;
import static io.github.plyglass.impl.games.BlockLayout.GAME_BITS;

import io.github.plyglass.impl.format.GamePlace;
import io.github.plyglass.impl.platform.Backports;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Stream;

/** Gathers games into one {@linkplain BlockLayout block} after another. */
final class BlockWriter {
    private static final TextColumn[] COLUMNS = TextColumn.values();
    private static final int MANY_MOVES = 1 << 20;
    private static final int MANY_CHARACTERS = 1 << 21;
    private static final int LONG_SPAN = 1 << 30;
    private static final int LISTINGS_PER_BUCKET = 32;

    private final ByteBuffer places = buffer(BlockLayout.MAX_GAMES * BlockLayout.PLACE_BYTES);
    private final ByteBuffer facts = buffer((BlockLayout.MAX_GAMES + 1) * BlockLayout.FACT_BYTES);
    private final ByteBuffer heads = buffer(BlockLayout.MAX_GAMES * Long.BYTES);
    private final short[][] columns = new short[TextColumn.COUNT][BlockLayout.MAX_GAMES];
    private final TextDictionary[] dictionaries = new TextDictionary[TextColumn.DICTIONARIES];
    private ByteBuffer block = buffer(0);
    private short[] moves = {};
    private short[] sorted = {};

    /** Each is the high bits of a key, and a game in the low bits. */
    private int[] listings = {};

    private GamePlace first = GamePlace.FIRST;
    private int games;
    private int moveCount;
    private int listingCount;
    private int characters;

    BlockWriter() {
        Arrays.setAll(dictionaries, i -> new TextDictionary());
    }

    static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    boolean isEmpty() {
        return games == 0;
    }

    boolean hasRoomFor(IndexedGame game) {
        return isEmpty()
                || games < BlockLayout.MAX_GAMES
                        && moveCount < MANY_MOVES
                        && characters < MANY_CHARACTERS
                        && game.place.offset() - first.offset() < LONG_SPAN;
    }

    void add(IndexedGame game) {
        GamePlace place = game.place;
        first = isEmpty() ? place : first;
        places.putInt((int) (place.offset() - first.offset()))
                .putInt((int) (place.line() - first.line()))
                .putInt(place.length())
                .putInt((int) Math.min(Integer.MAX_VALUE, place.column()));
        facts.putInt(game.facts).putInt(game.ratings).putInt(moveCount);
        heads.putLong(game.head());
        for (TextColumn column : COLUMNS) {
            columns[column.ordinal()][games] = (short) number(column, game.texts[column.ordinal()]);
        }
        if (moveCount + game.moves.length > moves.length) {
            moves = Arrays.copyOf(moves, 3 * (moveCount + game.moves.length) / 2);
        }
        System.arraycopy(game.moves, 0, moves, moveCount, game.moves.length);
        moveCount += game.moves.length;
        addListings(game.keys, game.keyCount);
        games++;
    }

    private void addListings(int[] keys, int count) {
        if (listingCount + count > listings.length) {
            listings = Arrays.copyOf(listings, 3 * (listingCount + count) / 2);
        }
        for (int i = 0; i < count; i++) {
            listings[listingCount + i] = keys[i] & -BlockLayout.MAX_GAMES | games;
        }
        listingCount += count;
    }

    private int number(TextColumn column, String text) {
        TextDictionary dictionary = dictionaries[column.dictionary()];
        characters -= dictionary.characters();
        int number = dictionary.number(text);
        characters += dictionary.characters();
        return number;
    }

    /** Returns the block, which is valid until the next one is finished, and begins that. */
    ByteBuffer finish() {
        int[] firstTexts = new int[TextColumn.DICTIONARIES + 1];
        for (int i = 0; i < TextColumn.DICTIONARIES; i++) {
            firstTexts[i + 1] = firstTexts[i] + dictionaries[i].size();
        }
        int bucketBits = Integer.SIZE - Integer.numberOfLeadingZeros(listingCount / LISTINGS_PER_BUCKET | 1);
        BlockLayout layout = new BlockLayout(
                games,
                firstTexts[TextColumn.DICTIONARIES],
                Math.min(BlockLayout.MAX_BUCKET_BITS, bucketBits),
                listingCount,
                moveCount);
        int most = layout.texts + 3 * characters;
        block = block.capacity() < most ? buffer(most + most / 8) : block;
        Backports.range(block, BlockLayout.COUNTS, most);
        layout.putCounts(block);
        block.putLong(first.number()).putLong(first.offset()).putLong(first.line());
        Arrays.stream(firstTexts).forEach(block::putInt);
        facts.putInt(0).putInt(0).putInt(moveCount);
        block.put(written(places)).put(written(facts)).put(written(heads));
        for (short[] column : columns) {
            put(column, games);
        }
        byte[] utf8 = putTexts(layout);
        putListings(layout.bucketBits);
        put(moves, moveCount);
        written(block.put(utf8));
        block.putInt(0, block.limit()).putInt(BlockLayout.CHECKSUM, IndexBlock.checksum(block));
        Stream.of(places, facts, heads).forEach(part -> Backports.range(part, 0, part.capacity()));
        games = 0;
        moveCount = 0;
        listingCount = 0;
        characters = 0;
        return block;
    }

    private static ByteBuffer written(ByteBuffer buffer) {
        return Backports.range(buffer, 0, buffer.position());
    }

    /** Puts the signatures and the starts, and returns the texts. */
    private byte[] putTexts(BlockLayout layout) {
        ByteArrayOutputStream utf8 = new ByteArrayOutputStream(characters);
        int signature = layout.signatures;
        Backports.range(block, layout.textStarts, block.limit()).putInt(0);
        for (TextDictionary dictionary : dictionaries) {
            boolean holdsNames = dictionary == dictionaries[TextColumn.WHITE.dictionary()];
            for (int i = 0; i < dictionary.size(); i++, signature += Long.BYTES) {
                String text = dictionary.text(i);
                byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
                utf8.write(bytes, 0, bytes.length);
                block.putLong(signature, TypedText.signature(text, holdsNames)).putInt(utf8.size());
            }
            dictionary.clear();
        }
        return utf8.toByteArray();
    }

    /** A counting sort by bucket. */
    private void putListings(int bucketBits) {
        int shift = Integer.SIZE - bucketBits;
        int[] next = new int[(1 << bucketBits) + 1];
        count(next, shift);
        block.putInt(0);
        for (int bucket = 1; bucket < next.length; bucket++) {
            next[bucket] += next[bucket - 1];
            block.putInt(next[bucket]);
        }
        sorted = sorted.length < listingCount ? new short[listings.length] : sorted;
        scatter(next, shift);
        put(sorted, listingCount);
    }

    private void count(int[] next, int shift) {
        for (int i = 0; i < listingCount; i++) {
            next[(listings[i] >>> shift) + 1]++;
        }
    }

    private void scatter(int[] next, int shift) {
        for (int i = 0; i < listingCount; i++) {
            int listing = listings[i];
            int check = listing >>> shift - CHECK_BITS;
            sorted[next[listing >>> shift]++] = (short) (check << GAME_BITS | listing & BlockLayout.MAX_GAMES - 1);
        }
    }

    private void put(short[] values, int count) {
        block.asShortBuffer().put(values, 0, count);
        Backports.range(block, block.position() + count * Short.BYTES, block.limit());
    }
}
