package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.chess.State;
import java.util.Arrays;
import java.util.function.Supplier;

/** A good game in a block of an index. Its moves are replayed only as far as they are asked for. */
final class IndexRow implements GameRow {
    private static final State START = ImmutablePosition.stateOf(Position.start());
    private static final int KNOWN_PATHS = 8;

    /** The moves by which an earlier game first came to a position. A game that begins with them needs no replay. */
    private static final class Path {
        final WantedPosition position;
        final int[] moves;
        final long mask;
        final long head;

        Path(WantedPosition position, int[] moves, long head) {
            this.position = position;
            this.moves = moves;
            this.mask = BlockLayout.headMask(moves.length);
            this.head = head & mask;
        }
    }

    private final IndexBlock block;
    private final IndexedText text;
    private final Replay replay;
    private final Path[] paths = new Path[KNOWN_PATHS];
    private int knownPaths;
    private int game;
    private long facts;
    private long head;
    private int replayed = -1;
    private int knownStart = -1;
    private State start = START;

    IndexRow(IndexBlock block, IndexedText text, Replay replay) {
        this.block = block;
        this.text = text;
        this.replay = replay;
    }

    IndexBlock block() {
        return block;
    }

    IndexRow at(int index) {
        game = index;
        facts = block.factsAndRatings(index);
        head = block.head(index);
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
        return (char) (facts >>> Integer.SIZE + side * Short.SIZE);
    }

    @Override
    public int date() {
        return (int) facts & (1 << BlockLayout.RESULT_SHIFT) - 1;
    }

    @Override
    public GameResult result() {
        return GameResult.of((int) facts >> BlockLayout.RESULT_SHIFT & 3);
    }

    @Override
    public int plies() {
        return block.firstMove(game + 1) - block.firstMove(game);
    }

    @Override
    public int move(int ply) {
        return ply < BlockLayout.HEAD_PLIES
                ? (int) (head >>> ply * Short.SIZE) & BlockLayout.NO_MOVE
                : block.move(block.firstMove(game) + ply);
    }

    @Override
    public int moveOrNone(int ply) {
        int move = ply < BlockLayout.HEAD_PLIES || ply < plies() ? move(ply) : BlockLayout.NO_MOVE;
        return move == BlockLayout.NO_MOVE ? Moves.NONE : move;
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

    boolean hasUsualStart() {
        return (head & BlockLayout.OTHER_START) == 0;
    }

    @Override
    public int find(WantedPosition position) {
        for (int i = 0; i < knownPaths; i++) {
            Path path = paths[i];
            if ((head & path.mask) == path.head && path.position == position && goesOnWith(path.moves)) {
                return path.moves.length;
            }
        }
        return searchAndRemember(position);
    }

    private int searchAndRemember(WantedPosition position) {
        int ply = position.search(this);
        if (ply >= 0 && knownPaths < paths.length && hasUsualStart()) {
            int[] moves = new int[ply];
            Arrays.setAll(moves, this::move);
            paths[knownPaths++] = new Path(position, moves, head);
        }
        return ply;
    }

    /** Compares the moves that are not in the head. */
    private boolean goesOnWith(int[] moves) {
        for (int ply = BlockLayout.HEAD_PLIES; ply < moves.length; ply++) {
            if (ply >= plies() || move(ply) != moves[ply]) {
                return false;
            }
        }
        return true;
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
