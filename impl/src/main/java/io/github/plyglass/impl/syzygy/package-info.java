/**
 * A reader of Syzygy endgame tablebases. {@link io.github.plyglass.impl.syzygy.SyzygyTablebase} is the way in.
 *
 * <p>The format is Ronald de Man's, and has no specification. The facts below come from the answer to "How does Syzygy
 * store its information?" on chess.stackexchange.com, and from the Fathom library.
 *
 * <h2>What is stored ({@code Prober})</h2>
 *
 * <p>A file holds one ending, and is named for it: {@code KQvKR.rtbw} has the results (WDL), and {@code KQvKR.rtbz} the
 * distances to zeroing (DTZ). The side that is named first is White in the file; the other case is found by swapping the
 * colours. No position has castling or en passant rights.
 *
 * <p>Values that are cheap to work out are replaced by whatever compresses best. A result may be stored too low if a
 * capture achieves the true one. A distance is arbitrary if the position is drawn, or won by a capture or pawn move. A DTZ
 * file also holds only one side to move, so the other takes a search of one ply.
 *
 * <h2>From a position to an index ({@code PositionIndex}, {@code SquareCodes})</h2>
 *
 * <p>A file has a section for each side to move that it holds. With pawns it has four times as many, one for each of the
 * files a to d on which the leading pawn can stand. Each section lists the men in an order of its own, and so splits them
 * into groups:
 *
 * <ol>
 *   <li>The leading group decides how the board is mirrored. It is one side's pawns if there are any; otherwise three men
 *       that are each the only one of their kind (31,332 placements); otherwise the two kings (462 placements).
 *   <li>If both sides have pawns, the other side's come next, on the 48 squares open to pawns.
 *   <li>Every further run of like men is a group. Its placement is numbered as a combination of the squares that the
 *       earlier groups left free.
 * </ol>
 *
 * <p>The groups' numbers are the digits of the index, each with its own base. The header says which digits the first two
 * kinds of group are, and the rest fill the gaps in order, from the least significant.
 *
 * <h2>From an index to a value ({@code CompressedValues}, {@code SymbolCode})</h2>
 *
 * <p>A section's values are compressed twice. First, frequent pairs are replaced by new symbols, again and again
 * (Re-Pair), so that a symbol stands for a run of up to 256 values. Then the symbols are written in a canonical Huffman
 * code, in which longer codes have lower numbers, into blocks of a fixed size. A list gives the number of values in each
 * block, and a sparse index gives the block and the offset of the value in the middle of each span of 2<sup>n</sup>.
 *
 * <h2>The layout of a file ({@code Table})</h2>
 *
 * <p>Numbers are little-endian, but the bits of a block are read from the top of its first byte. "Each section" goes
 * through the leading pawn's files, and within each through White and Black to move.
 *
 * <pre>
 * 4 bytes  71 e8 23 5d for WDL, d7 66 0c a5 for DTZ
 * 1 byte   bit 0: the sides' men differ; bit 1: there are pawns
 * for each file of the leading pawn, with the first section in the low half of each byte and the second in the high:
 *          the digit of the leading group; that of the other pawns, if any; the men (1 to 6 for PNBRQK, plus 8 if black)
 * padding to 2 bytes
 * for each section:
 *   1 byte   flags. Bit 7: all values are alike, and only one more byte follows, which is the value in a WDL file.
 *            In a DTZ file, bit 0: the side to move; 1: there are maps; 2 and 3: wins and losses are counted in
 *            plies rather than moves; 4: the maps have 16-bit entries
 *   3 bytes  log2 of the block size; log2 of the span; the number of spare entries in the list of block lengths
 *   4 bytes  the number of blocks
 *   2 bytes  the longest and the shortest code length
 *   2 bytes  for each length from the shortest: the first symbol with that length
 *   2 bytes  the number of symbols
 *   3 bytes  for each symbol: two 12-bit symbols, or a value and fff; then padding to 2 bytes
 * for each section with maps: four lists (win, loss, cursed win, blessed loss) from value to distance, each after its length
 * padding to 2 bytes
 * for each section: the sparse index, with 4 bytes for a block and 2 for an offset
 * for each section: the number of values in each block, less one, in 2 bytes
 * for each section: padding to 64 bytes, and the blocks
 * padding to 64 bytes, and a checksum of 16 bytes ({@code Checksum})
 * </pre>
 */
package io.github.plyglass.impl.syzygy;
