package io.github.plyglass.impl.games;

import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.format.CommonTag;
import io.github.plyglass.impl.format.GameSummary;
import io.github.plyglass.impl.format.MainLineReader;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game in a file's text. Its moves are read when they are first needed, which may throw a {@link FormatException}. */
final class TextRow implements GameRow {
    private static final Position START = Position.start();

    private final GameSummary tags = new GameSummary();
    private final MainLineReader moves = new MainLineReader();
    private @Nullable PgnEntry entry;
    private boolean hasMoves;

    /** Moves on to a game, and reads its tags. */
    TextRow at(PgnEntry game) {
        unread(game);
        tags.read(game);
        return this;
    }

    /** Moves on to a game of which only the number and the entry will be asked for. */
    TextRow unread(PgnEntry game) {
        entry = game;
        hasMoves = false;
        return this;
    }

    Replay line() {
        if (!hasMoves) {
            moves.read(entry(), tags);
            hasMoves = true;
        }
        return moves.line();
    }

    String tag(CommonTag tag) {
        return tags.tag(tag);
    }

    @Override
    public long number() {
        return entry().number();
    }

    @Override
    public String text(TextColumn column) {
        return switch (column) {
            case WHITE -> tag(CommonTag.WHITE);
            case BLACK -> tag(CommonTag.BLACK);
            case EVENT -> tag(CommonTag.EVENT);
            case ECO -> tag(CommonTag.ECO);
            case OPENING ->
                tag(CommonTag.VARIATION).isEmpty()
                        ? tag(CommonTag.OPENING)
                        : tag(CommonTag.OPENING) + ": " + tag(CommonTag.VARIATION);
            case TIME_CONTROL -> tag(CommonTag.TIME_CONTROL);
            case START -> startText();
        };
    }

    private String startText() {
        line();
        Position start = moves.start();
        return start.equals(START)
                ? ""
                : (start.isChess960() ? "+" : "") + start.fen(FenStyle.X_FEN.withEnPassantAlways());
    }

    @Override
    public int rating(int side) {
        return tags.rating(Pieces.color(side));
    }

    @Override
    public int date() {
        return tags.date().map(Dates::pack).orElse(0);
    }

    @Override
    public GameResult result() {
        GameResult tagged = GameResult.of(tag(CommonTag.RESULT));
        if (tagged != GameResult.UNKNOWN) {
            return tagged;
        }
        line();
        return GameResult.of(moves.result());
    }

    @Override
    public int plies() {
        return line().plies();
    }

    @Override
    public int move(int ply) {
        return line().move(ply);
    }

    @Override
    public State state(int ply) {
        return line().state(ply);
    }

    @Override
    public PgnEntry entry() {
        return Objects.requireNonNull(entry);
    }

    @Override
    public Supplier<PgnEntry> keep() {
        PgnEntry kept = entry();
        return () -> kept;
    }
}
