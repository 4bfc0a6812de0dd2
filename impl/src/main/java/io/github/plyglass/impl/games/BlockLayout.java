package io.github.plyglass.impl.games;

import java.nio.ByteBuffer;

/**
 * Where the parts of one block of an index stand. A block describes up to 4,096 games that follow each other, and needs no
 * other block, so that making an index takes little memory. Numbers are little-endian.
 *
 * <pre>
 * header      the block's length, its CRC-32 from the next field on, and the five counts of this class (4 bytes each);
 *             the first game's number, offset and line (8 each); the first text of each dictionary and the end (4 each)
 * places      for each game: its offset and line from the first game's, its length and its column (4 each)
 * facts       for each game: its date, result and flags (4), its ratings (2 each) and its first move (4); then the end
 * heads       for each game: its first four moves again (8), so that a popular opening is found without visiting each line
 * columns     for each {@link TextColumn} and game: the number of its text (2)
 * signatures  for each text: its {@link TypedText#signature} (8)
 * textStarts  for each text, and the end: where its UTF-8 begins (4)
 * buckets     for each value of a key's highest bits, and the end: its first listing (4)
 * listings    for each game and each of its {@link PositionKeys}: the key's next 4 bits, and the game (2 together)
 * moves       each main line (2 a move)
 * texts
 * </pre>
 */
final class BlockLayout {
    static final int GAME_BITS = 12;
    static final int MAX_GAMES = 1 << GAME_BITS;
    static final int CHECK_BITS = Short.SIZE - GAME_BITS;
    static final int MAX_BUCKET_BITS = 13;

    static final int CHECKSUM = 4;
    static final int COUNTS = 8;
    static final int FIRST_PLACE = COUNTS + 5 * Integer.BYTES;
    static final int DICTIONARIES = FIRST_PLACE + 3 * Long.BYTES;
    static final int PLACES = DICTIONARIES + (TextColumn.DICTIONARIES + 1) * Integer.BYTES;
    static final int PLACE_BYTES = 16;
    static final int FACT_BYTES = 12;

    static final int HEAD_PLIES = 4;

    /** In a head, a code that is no move stands for those that a game lacks. */
    static final int NO_MOVE = 0x7FFF;

    /** Set in the head of a game with another start than the usual one. No move has this bit. */
    static final long OTHER_START = 0x8000;

    static final int RESULT_SHIFT = 24;

    /** The game cannot be read. It has a place and nothing else. */
    static final int BAD = 1 << 26;

    /** The game is more than its bytes, so it is found again by reading on from the game before it. */
    static final int IRREGULAR = 1 << 27;

    final int games;
    final int textCount;
    final int bucketBits;
    final int listingCount;
    final int moveCount;

    final int facts;
    final int heads;
    final int columns;
    final int signatures;
    final int textStarts;
    final int buckets;
    final int listings;
    final int moves;
    final int texts;

    BlockLayout(int games, int textCount, int bucketBits, int listingCount, int moveCount) {
        this.games = games;
        this.textCount = textCount;
        this.bucketBits = bucketBits;
        this.listingCount = listingCount;
        this.moveCount = moveCount;
        facts = PLACES + games * PLACE_BYTES;
        heads = facts + (games + 1) * FACT_BYTES;
        columns = heads + games * Long.BYTES;
        signatures = columns + TextColumn.COUNT * games * Short.BYTES;
        textStarts = signatures + textCount * Long.BYTES;
        buckets = textStarts + (textCount + 1) * Integer.BYTES;
        listings = buckets + ((1 << bucketBits) + 1) * Integer.BYTES;
        moves = listings + listingCount * Short.BYTES;
        texts = moves + moveCount * Short.BYTES;
    }

    static BlockLayout of(ByteBuffer block) {
        return new BlockLayout(
                block.getInt(COUNTS),
                block.getInt(COUNTS + 4),
                block.getInt(COUNTS + 8),
                block.getInt(COUNTS + 12),
                block.getInt(COUNTS + 16));
    }

    /** Returns the bits in which the heads of two games agree, if they have the usual start and so many plies in common. */
    static long headMask(int plies) {
        return plies >= HEAD_PLIES ? -1 : (1L << plies * Short.SIZE) - 1 | OTHER_START;
    }

    void putCounts(ByteBuffer block) {
        block.putInt(games)
                .putInt(textCount)
                .putInt(bucketBits)
                .putInt(listingCount)
                .putInt(moveCount);
    }
}
