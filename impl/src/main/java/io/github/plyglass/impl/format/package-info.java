/**
 * Reads and writes PGN and EPD, and reads opening books and opening names. It also draws boards as SVG.
 *
 * <p>For PGN, {@code PgnSplitter} finds where games begin and end without knowing any chess, so a bad game cannot spoil
 * the next. {@code PgnParser} reads one game into a {@code GameTree}, and {@code PgnExport} writes it.
 */
package io.github.plyglass.impl.format;
