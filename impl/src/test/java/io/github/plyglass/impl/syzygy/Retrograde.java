package io.github.plyglass.impl.syzygy;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.ScratchState;
import io.github.plyglass.impl.chess.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Solves an ending of a white king and one man against the black king, backwards from the mates. */
final class Retrograde {
    private static final int NOT_WON = 1_000;
    private static final Square[] SQUARES = Square.values();

    private final String name;
    private final Piece man;
    private final List<Retrograde> promotions;
    private final List<PositionIndex> indices;
    private final int sectionSize;

    /** By section and index: the plies in which White mates or makes a winning pawn move. */
    private final int[] distances;

    private final int[] moves = new int[BoardView.MAX_MOVES];
    private final ScratchState after = new ScratchState();

    /** A position, with the places of those that follow by a move that does not zero. */
    private record Node(int place, boolean whiteMoves, List<Integer> next) {}

    Retrograde(Piece man, Retrograde... promotions) {
        this.man = man;
        this.promotions = List.of(promotions);
        name = "K" + man.letter() + "vK";
        indices = IntStream.range(0, man == Piece.WHITE_PAWN ? 4 : 1)
                .mapToObj(file -> TableWriter.index(Ending.named(name), file))
                .toList();
        sectionSize = (int) indices.get(0).size();
        distances = new int[2 * indices.size() * sectionSize];
        Arrays.fill(distances, NOT_WON);
        if (man == Piece.WHITE_PAWN) {
            // A pawn never goes back, so each of its squares needs only those that are solved before it.
            for (int square = 55; square >= 8; square--) {
                solve(square % 8 < 4 ? new int[] {square} : new int[0], Piece.WHITE_PAWN, Piece.WHITE_KING);
            }
        } else {
            solve(new int[] {0, 1, 2, 3, 9, 10, 11, 18, 19, 27}, Piece.WHITE_KING, man);
        }
    }

    private void solve(int[] leaderSquares, Piece leader, Piece other) {
        List<Node> open = new ArrayList<>();
        for (int first : leaderSquares) {
            for (int both = 0; both < 64 * 64; both++) {
                if (first != both / 64 && first != both % 64 && both / 64 != both % 64) {
                    Position.Builder builder = Position.builder()
                            .put(SQUARES[first], leader)
                            .put(SQUARES[both / 64], other)
                            .put(SQUARES[both % 64], Piece.BLACK_KING);
                    for (Color mover : Color.values()) {
                        if (builder.sideToMove(mover).problems().isEmpty()) {
                            classify(ImmutablePosition.stateOf(builder.build()), open);
                        }
                    }
                }
            }
        }
        for (int plies = 1, idle = 0; idle < 2; plies++) {
            int now = plies;
            idle = open.removeIf(node -> settles(node, now)) ? 0 : idle + 1;
        }
    }

    /** Settles a position that its zeroing moves, or its lack of moves, decide. Any other is left open. */
    private void classify(State state, List<Node> open) {
        Node node = new Node(place(state), state.side() == Pieces.WHITE, new ArrayList<>());
        int count = LegalMoves.generate(state, LegalMoves.ALL, moves, 0);
        for (int i = 0; i < count; i++) {
            after.playFrom(state, moves[i]);
            if (after.halfmoveClock() > 0) {
                node.next.add(place(after));
            } else if (!node.whiteMoves || isWon(after)) {
                distances[node.place] = node.whiteMoves ? 1 : NOT_WON;
                return;
            }
        }
        if (count > 0) {
            open.add(node);
        } else if (state.inCheck()) {
            distances[node.place] = 0;
        }
    }

    private boolean isWon(State state) {
        return state.ofType(Pieces.of(man.type())) != 0
                ? distances[place(state)] != NOT_WON
                : promotions.stream().anyMatch(ending -> ending.isWon(state));
    }

    private boolean settles(Node node, int plies) {
        for (int next : node.next) {
            if (node.whiteMoves == distances[next] < plies) {
                distances[node.place] = node.whiteMoves ? plies : NOT_WON;
                return node.whiteMoves;
            }
        }
        distances[node.place] = node.whiteMoves ? NOT_WON : plies;
        return !node.whiteMoves;
    }

    private int place(State state) {
        long white = state.ofSide(Pieces.WHITE);
        if (man != Piece.WHITE_PAWN) {
            return state.side() * sectionSize + (int) indices.get(0).ofPieces(state, white);
        }
        int pawn = Bitboards.first(state.pawns());
        int file = SquareCodes.fileFromEdge(pawn);
        return (2 * file + state.side()) * sectionSize + (int) indices.get(file).ofPawns(state, white, 0, pawn);
    }

    MemoryFile wdlFile() {
        List<int[]> sections = new ArrayList<>();
        for (int file = 0; file < indices.size(); file++) {
            sections.add(section(2 * file, plies -> plies == NOT_WON ? 2 : 4));
            sections.add(section(2 * file + 1, plies -> plies == NOT_WON ? 2 : 0));
        }
        return TableWriter.compressed(name + ".rtbw", 0, sections);
    }

    /** Returns a DTZ file that holds one side to move. Whole moves lose nothing of White's distances, which are odd. */
    MemoryFile dtzFile(int side, boolean inPlies) {
        int unit = inPlies ? 1 : 2;
        List<int[]> sections = IntStream.range(0, indices.size())
                .mapToObj(file ->
                        section(2 * file + side, plies -> plies == NOT_WON ? 0 : Math.max(plies - 1, 0) / unit))
                .toList();
        return TableWriter.compressed(name + ".rtbz", side | (inPlies ? TableWriter.IN_PLIES : 0), sections);
    }

    private int[] section(int number, IntUnaryOperator value) {
        return Arrays.stream(distances, number * sectionSize, (number + 1) * sectionSize)
                .map(value)
                .toArray();
    }
}
