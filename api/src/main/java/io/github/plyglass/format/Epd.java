package io.github.plyglass.format;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.spi.Implementation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * An EPD record: a position with operations, such as {@code bm Ra8+; id "one";}. Immutable and thread-safe; two are
 * equal if their positions and operations are. Not for users to implement.
 *
 * <p>The moves of {@code am}, {@code bm}, {@code pm}, {@code sm} and {@code pv} are checked, and kept as standard SAN.
 * {@code hmvc} and {@code fmvn} are the counters of {@link #position()}, and not among the operations. EPD cannot
 * name a variant, so a position is read as by {@link Position#readFen(String)}, and as Chess960 if its moves need that.
 */
public interface Epd {
    /** Returns a record with no operations. */
    static Epd of(Position position) {
        return Implementation.get().format().epd(Objects.requireNonNull(position, "position"));
    }

    /**
     * Reads a record. It may begin with a whole FEN or part of one, and semicolons may be missing where that leaves no
     * doubt. A string need not escape its quotes and backslashes.
     *
     * @throws FormatException if the record is bad or is longer than 64 KiB
     */
    static Epd parse(String text) {
        return Implementation.get().format().parseEpd(Objects.requireNonNull(text, "text"));
    }

    /** Returns the position. */
    Position position();

    /** Returns the operands, without their quotes, by opcode in sorted order. The map is unmodifiable. */
    Map<String, List<String>> operations();

    /** Returns the operands of an operation joined by spaces, if the record has it. */
    Optional<String> text(String opcode);

    /** Returns the text of {@code id}. */
    default Optional<String> id() {
        return text("id");
    }

    /**
     * Returns the whole number of an operation such as {@code dm} or {@code ce}, if the record has it.
     *
     * @throws FormatException if its operand is not one whole number
     */
    OptionalLong number(String opcode);

    /**
     * Returns the mate that {@code bm #3} or else {@code dm 3} announces, in moves; negative if the side to move is mated.
     */
    OptionalInt mateInMoves();

    /**
     * Returns a sentence, with its place in the file, for each thing that was mended when the record was read. They do
     * not count in {@code equals}.
     */
    List<String> notices();

    /**
     * Returns the moves of an operation; none if the record lacks it. Those of {@code pv} follow one another, and all
     * others are alternatives.
     *
     * @throws FormatException if an operand is not a legal move
     */
    List<Move> moves(String opcode);

    /**
     * Returns this record with an operation set. Control characters in operands become spaces.
     *
     * @throws IllegalArgumentException unless the opcode is a letter followed by letters, digits and underscores, and
     *     the operands suit it
     */
    Epd with(String opcode, String... operands);

    /**
     * Returns this record with an operation set to moves, which are taken as by {@link #moves}.
     *
     * @throws IllegalArgumentException if the opcode is malformed or a move is not legal
     */
    Epd withMoves(String opcode, List<Move> moves);

    /** Returns this record without an operation. */
    Epd without(String opcode);

    /** Returns the record as one line, with {@code hmvc} and {@code fmvn} unless they are 0 and 1. */
    @Override
    String toString();
}
