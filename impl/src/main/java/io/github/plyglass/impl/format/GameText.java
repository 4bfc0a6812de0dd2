package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceLetters;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnDate;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The bytes of one game, and their place in the file. */
final class GameText implements PgnEntry {
    private static final long serialVersionUID = 1L;

    private final String file;
    private final long number;
    private final long offset;
    private final long line;
    private final long column;
    private final byte[] bytes;
    private final @Nullable String refusal;
    private final String textBefore;
    private final String textAfter;
    private final boolean lostOutsideText;

    private GameText(
            String file, long number, long offset, long line, long column, byte[] bytes, @Nullable String refusal) {
        this.file = file;
        this.number = number;
        this.offset = offset;
        this.line = line;
        this.column = column;
        this.bytes = bytes;
        this.refusal = refusal;
        this.textBefore = "";
        this.textAfter = "";
        this.lostOutsideText = false;
    }

    /** Adds what stands before a game and, for the last of a file, after it. */
    GameText(GameText game, OutsideText before, OutsideText after) {
        this.file = game.file;
        this.number = game.number;
        this.offset = game.offset;
        this.line = game.line;
        this.column = game.column;
        this.bytes = game.bytes;
        this.refusal = game.refusal;
        this.textBefore = before.toString();
        this.textAfter = after.toString();
        this.lostOutsideText = before.isTruncated() || after.isTruncated();
    }

    static GameText of(String file, long number, long offset, long line, long column, byte[] bytes) {
        return new GameText(file, number, offset, line, column, bytes, null);
    }

    /** Returns an entry that gives this reason whenever it is asked to parse. */
    static GameText refused(String file, long number, long offset, long line, long column, String reason) {
        return new GameText(file, number, offset, line, column, new byte[0], reason);
    }

    @Override
    public long number() {
        return number;
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public long offset() {
        return offset;
    }

    @Override
    public String text() {
        return Encodings.decode(bytes, 0, bytes.length);
    }

    @Override
    public Map<String, String> tags() {
        return Collections.unmodifiableMap(parser().readAllTags());
    }

    @Override
    public String result() {
        ResultTag tagged = ResultTag.parse(summary().tag(CommonTag.RESULT));
        return tagged == null || tagged.result().equals("*") ? mainLine().result() : tagged.result();
    }

    @Override
    public OptionalInt rating(Color color) {
        int rating = summary().rating(Objects.requireNonNull(color, "color"));
        return rating == 0 ? OptionalInt.empty() : OptionalInt.of(rating);
    }

    @Override
    public Optional<PgnDate> date() {
        return summary().date();
    }

    private GameSummary summary() {
        GameSummary summary = new GameSummary();
        summary.read(this);
        return summary;
    }

    @Override
    public Position initialPosition() {
        return parser().initialPosition();
    }

    @Override
    public List<Move> moves() {
        return mainLine().moves();
    }

    /** Reads the game without its comments and variations. */
    PgnGame mainLine() {
        return parser().readGame(false);
    }

    @Override
    public PgnGame game() {
        return parser().readGame(true);
    }

    @Override
    public PgnGame gameLeniently() {
        return parser().readGameLeniently();
    }

    @Override
    public PgnGame gameWith(PieceLetters letters) {
        return parser(Objects.requireNonNull(letters, "letters")).readGame(true);
    }

    private PgnParser parser() {
        return parser(PieceLetters.ENGLISH);
    }

    private PgnParser parser(PieceLetters letters) {
        if (refusal != null) {
            throw fault(0, "", refusal, null);
        }
        return new PgnParser(this, letters);
    }

    long column() {
        return column;
    }

    byte[] bytes() {
        return bytes;
    }

    GamePlace place() {
        return new GamePlace(number, offset, bytes.length, line, column);
    }

    /** Returns about how much memory the entry takes. */
    int weight() {
        return bytes.length + textBefore.length() + textAfter.length();
    }

    boolean isOnlyItsBytes() {
        return refusal == null && textBefore.isEmpty() && textAfter.isEmpty() && !lostOutsideText;
    }

    String textBefore() {
        return textBefore;
    }

    String textAfter() {
        return textAfter;
    }

    boolean lostOutsideText() {
        return lostOutsideText;
    }

    ByteWindow window() {
        return new ByteWindow(bytes, line, column);
    }

    FormatException fault(int index, String token, String reason, @Nullable Throwable cause) {
        ByteWindow place = window();
        place.consume(index);
        return Faults.at(toString(), place.line(), place.column(), token, reason, cause);
    }

    String notice(int index, String reason) {
        ByteWindow place = window();
        place.consume(index);
        return Faults.message(toString(), place.line(), place.column(), reason);
    }

    @Override
    public String toString() {
        return (file.isEmpty() ? "" : file + ", ") + "game " + number;
    }
}
