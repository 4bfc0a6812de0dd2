package io.github.plyglass.impl.format;

import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.PositionProblem;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.FormatException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;

/** A position and its operations. */
record EpdRecord(Position position, SortedMap<String, List<String>> operations, List<String> notices) implements Epd {
    EpdRecord {
        operations = Collections.unmodifiableSortedMap(operations);
        notices = List.copyOf(notices);
    }

    EpdRecord(Position position) {
        this(position, new TreeMap<>(), List.of());
    }

    @Override
    public OptionalInt mateInMoves() {
        for (String operand : operations.getOrDefault("bm", List.of())) {
            if (EpdOperations.isMate("bm", operand)) {
                return OptionalInt.of(Integer.parseInt(operand.substring(1)));
            }
        }
        OptionalLong direct = number("dm");
        return direct.isPresent() ? OptionalInt.of((int) direct.getAsLong()) : OptionalInt.empty();
    }

    @Override
    public Optional<String> text(String opcode) {
        return Optional.ofNullable(operations.get(opcode)).map(operands -> String.join(" ", operands));
    }

    @Override
    public OptionalLong number(String opcode) {
        List<String> operands = operations.get(opcode);
        return operands == null ? OptionalLong.empty() : OptionalLong.of(EpdOperations.number(opcode, operands));
    }

    @Override
    public List<Move> moves(String opcode) {
        List<Move> moves = new ArrayList<>();
        Position at = position;
        try {
            for (String operand : operations.getOrDefault(opcode, List.of())) {
                if (EpdOperations.isMate(opcode, operand)) {
                    continue;
                }
                Move move = at.parseMove(operand);
                moves.add(move);
                at = EpdOperations.isLine(opcode) ? at.play(move) : at;
            }
        } catch (NotationException e) {
            FormatException fault = new FormatException(opcode + ": " + e.getMessage());
            fault.initCause(e);
            throw fault;
        }
        return List.copyOf(moves);
    }

    @Override
    public Epd with(String opcode, String... operands) {
        SortedMap<String, List<String>> changed = new TreeMap<>(operations);
        return new EpdRecord(EpdOperations.put(position, changed, opcode, List.of(operands)), changed, notices);
    }

    @Override
    public Epd withMoves(String opcode, List<Move> moves) {
        List<String> sans = new ArrayList<>();
        Position at = position;
        for (Move move : moves) {
            sans.add(at.san(move));
            at = EpdOperations.isLine(opcode) ? at.play(move) : at;
        }
        return with(opcode, sans.toArray(new String[0]));
    }

    @Override
    public Epd without(String opcode) {
        SortedMap<String, List<String>> changed = new TreeMap<>(operations);
        changed.remove(Objects.requireNonNull(opcode, "opcode"));
        return new EpdRecord(position, changed, notices);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof EpdRecord that && position.equals(that.position) && operations.equals(that.operations);
    }

    @Override
    public int hashCode() {
        return 31 * position.hashCode() + operations.hashCode();
    }

    @Override
    public String toString() {
        // EPD cannot name its variant, so Chess960 rights that would look stale are written as files.
        boolean looksStale = position.isChess960()
                && Position.readFen(position.fen()).problems().contains(PositionProblem.INVALID_CASTLING_RIGHTS);
        String fen = StartTags.fen(position, looksStale ? FenStyle.SHREDDER : FenStyle.X_FEN);
        StringBuilder line = new StringBuilder().append(fen, 0, fen.lastIndexOf(' ', fen.lastIndexOf(' ') - 1));
        SortedMap<String, List<String>> all = new TreeMap<>(operations);
        if (position.halfmoveClock() != 0) {
            all.put("hmvc", List.of(Integer.toString(position.halfmoveClock())));
        }
        if (position.fullmoveNumber() != 1) {
            all.put("fmvn", List.of(Integer.toString(position.fullmoveNumber())));
        }
        for (Map.Entry<String, List<String>> operation : all.entrySet()) {
            line.append(' ').append(operation.getKey());
            for (String operand : operation.getValue()) {
                line.append(' ').append(EpdOperations.write(operation.getKey(), operand));
            }
            line.append(';');
        }
        return line.toString();
    }
}
