package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.chess.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A good game in a block of an index. Its moves are replayed only as far as they are asked for. */
final class IndexRow implements GameRow {
    private static final State START = ImmutablePosition.stateOf(Position.start());
    private static final int KNOWN_PATHS = 8;

    /** The moves by which an earlier game first came to a position. A game that begins with them needs no replay. */
    private static final class Path {
        final WantedPosition position;
        final int start;
        final int[] moves;

        Path(WantedPosition position, int start, int[] moves) {
            this.position = position;
            this.start = start;
            this.moves = moves;
        }
    }

    private final IndexBlock block;
    private final IndexedText text;
    private final Replay replay;
    private final List<Path> paths = new ArrayList<>();
    private int game;
    private int firstMove;
    private int replayed = -1;
    private int knownStart = -1;
    private State start = START;

    IndexRow(IndexBlock block, IndexedText text, Replay replay) {
        this.block = block;
        this.text = text;
        this.replay = replay;
    }

    IndexRow at(int index) {
        game = index;
        firstMove = block.firstMove(index);
        return this;
    }

    @Override
    public long number() {
        return block.number(game);
    }

    @Override
    public String text(TextColumn column) {
        return block.text(column, game);
    }

    @Override
    public int rating(int side) {
        return block.rating(game, side);
    }

    @Override
    public int date() {
        return block.facts(game) & (1 << BlockLayout.RESULT_SHIFT) - 1;
    }

    @Override
    public GameResult result() {
        return GameResult.of(block.facts(game) >> BlockLayout.RESULT_SHIFT & 3);
    }

    @Override
    public int plies() {
        return block.firstMove(game + 1) - firstMove;
    }

    @Override
    public int move(int ply) {
        return block.move(firstMove + ply);
    }

    @Override
    public State state(int ply) {
        if (replayed != game) {
            replayed = game;
            replay.start(start());
        }
        while (replay.plies() < ply) {
            replay.play(move(replay.plies()));
        }
        return replay.state(ply);
    }

    private State start() {
        int number = block.textNumber(TextColumn.START, game);
        if (number != knownStart) {
            String fen = text(TextColumn.START);
            boolean chess960 = fen.startsWith("+");
            knownStart = number;
            start = fen.isEmpty()
                    ? START
                    : ImmutablePosition.stateOf(Position.readFen(fen.substring(chess960 ? 1 : 0), chess960)
                            .position());
        }
        return start;
    }

    @Override
    public int find(WantedPosition position) {
        int startNumber = block.textNumber(TextColumn.START, game);
        for (int i = 0; i < paths.size(); i++) {
            Path path = paths.get(i);
            if (path.position == position && path.start == startNumber && beginsWith(path.moves)) {
                return path.moves.length;
            }
        }
        return searchAndRemember(position, startNumber);
    }

    private int searchAndRemember(WantedPosition position, int startNumber) {
        int ply = position.search(this);
        if (ply >= 0 && paths.size() < KNOWN_PATHS) {
            int[] moves = new int[ply];
            for (int i = 0; i < ply; i++) {
                moves[i] = move(i);
            }
            paths.add(new Path(position, startNumber, moves));
        }
        return ply;
    }

    private boolean beginsWith(int[] moves) {
        int same = moves.length <= plies() ? 0 : -1;
        while (same >= 0 && same < moves.length && move(same) == moves[same]) {
            same++;
        }
        return same == moves.length;
    }

    @Override
    public PgnEntry entry() {
        return text.entry(block, game);
    }

    @Override
    public Supplier<PgnEntry> keep() {
        int kept = game;
        return () -> text.entry(block, kept);
    }
}
