package io.github.plyglass.impl.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** The library against {@link SlowChess}, over random games of all three variants. */
@PropertyDefaults(tries = 40, shrinking = ShrinkingMode.OFF)
class RulesProperties {
    private static final MoveGenerator GENERATOR = MoveGenerator.standard();

    private static List<Position> positions(long seed) {
        return RandomGames.game(seed, 80).positions();
    }

    @Property(seed = "1")
    void theGeneratorAgreesWithTheSlowOne(@ForAll long seed) {
        int[] codes = new int[Board.MAX_MOVES];
        for (Position position : positions(seed)) {
            SlowChess slow = new SlowChess(position);
            Set<Move> expected = slow.legalMoves();
            Board board = GENERATOR.board(position);
            String fen = position.fen();
            assertEquals(expected, Set.copyOf(position.legalMoves()), fen);
            assertEquals(expected.size(), position.legalMoves().size(), fen);
            assertEquals(expected.size(), board.countLegalMoves(), fen);
            assertEquals(expected, decoded(board, codes, board.legalMoves(codes)), fen);
            assertEquals(expected.isEmpty() && slow.isInCheck(position.sideToMove()), position.isCheckmate(), fen);
            assertEquals(expected.isEmpty() && !slow.isInCheck(position.sideToMove()), position.isStalemate(), fen);

            Set<Move> tactical = decoded(board, codes, board.tacticalMoves(codes));
            Set<Move> quiet = decoded(
                    board, codes, LegalMoves.generate(ImmutablePosition.stateOf(position), LegalMoves.QUIET, codes, 0));
            for (Move move : expected) {
                boolean isTactical =
                        slow.captured(move).isPresent() || move.promotion().equals(Optional.of(PieceType.QUEEN));
                assertEquals(isTactical, tactical.contains(move), () -> move + " in " + fen);
                assertEquals(!isTactical, quiet.contains(move), () -> move + " in " + fen);
            }
            assertEquals(expected.size(), tactical.size() + quiet.size(), fen);
        }
    }

    private static Set<Move> decoded(Board board, int[] codes, int count) {
        return Set.of(Arrays.stream(codes, 0, count).mapToObj(board::decode).toArray(Move[]::new));
    }

    @Property(seed = "7")
    void knowingTheAttackedSquaresChangesNoQuietMove(@ForAll long seed) {
        for (Position position : positions(seed)) {
            State state = ImmutablePosition.stateOf(position);
            int[] expected = new int[BoardView.MAX_MOVES];
            int[] found = new int[BoardView.MAX_MOVES];
            LegalMoves.generate(state, LegalMoves.QUIET, expected, 0);
            LegalMoves.generateQuiets(state, Threats.byOpponent(state), found, 0);
            assertArrayEquals(expected, found, position::toString);
        }
    }

    @Property(seed = "2")
    void everyMoveDoesWhatTheSlowRulesSay(@ForAll long seed) {
        for (Position position : positions(seed)) {
            SlowChess slow = new SlowChess(position);
            State state = ImmutablePosition.stateOf(position);
            Checks survey = new Checks();
            survey.survey(state);
            for (Move move : position.legalMoves()) {
                Supplier<String> where = () -> move + " in " + position;
                SlowChess after = slow.play(move);
                int code = Moves.encode(state, move);
                boolean checks = after.isInCheck(position.sideToMove().opposite());
                int exchange = slow.staticExchange(move);
                assertEquals(after.parts(), new SlowChess(position.play(move)).parts(), where);
                assertEquals(checks, position.givesCheck(move), where);
                assertEquals(checks, Threats.givesCheck(state, code), where);
                assertEquals(checks, survey.isGivenBy(state, code), where);
                assertEquals(slow.captured(move), position.capturedPiece(move), where);
                assertEquals(slow.isCastling(move), position.isCastling(move), where);
                assertEquals(exchange, position.staticExchange(move), where);
                assertEquals(true, Exchange.atLeast(state, code, exchange - 1), where);
                assertEquals(false, Exchange.atLeast(state, code, exchange + 1), where);
            }
        }
    }

    @Property(seed = "3", tries = 15)
    void attacksChecksAndPinsAgreeWithTheSlowOnes(@ForAll long seed) {
        for (Position position : positions(seed)) {
            SlowChess slow = new SlowChess(position);
            Board board = GENERATOR.board(position);
            Color enemy = position.sideToMove().opposite();
            String fen = position.fen();
            long threats = Threats.byOpponent(ImmutablePosition.stateOf(position));
            for (Square square : Square.values()) {
                List<Square> targets = Arrays.stream(Square.values())
                        .filter(to -> slow.attacks(square, to))
                        .toList();
                assertEquals(targets, List.copyOf(position.attacksFrom(square)), fen);
                assertEquals(position.attacksFrom(square), Square.setOf(board.attacksFrom(square)), fen);
                assertEquals(!slow.attackers(square, enemy).isEmpty(), (threats & square.bit()) != 0, fen);
                for (Color color : Color.values()) {
                    assertEquals(slow.attackers(square, color), List.copyOf(position.attackers(square, color)), fen);
                    assertEquals(position.attackers(square, color), Square.setOf(board.attackers(square, color)), fen);
                }
            }
            assertEquals(
                    slow.attackers(position.kingSquare(position.sideToMove()), enemy),
                    List.copyOf(position.checkers()),
                    fen);
            for (Color color : Color.values()) {
                assertEquals(slow.pinned(color), List.copyOf(position.pinned(color)), fen);
            }
        }
    }

    @Property(seed = "4", tries = 20)
    void onlyTheCodesOfLegalMovesAreLegal(@ForAll long seed) {
        int[] codes = new int[Board.MAX_MOVES];
        for (Position position : positions(seed)) {
            Board board = GENERATOR.board(position);
            int[] legal =
                    Arrays.stream(codes, 0, board.legalMoves(codes)).sorted().toArray();
            assertThat(IntStream.range(0, 1 << 16).filter(board::isLegal).toArray())
                    .as(position.fen())
                    .isEqualTo(legal);
            for (int code : legal) {
                assertThat(board.isLegal(code | 1 << 16) || board.isLegal(code | Integer.MIN_VALUE))
                        .isFalse();
                assertEquals(code, board.encode(board.decode(code)));
            }
        }
    }

    @Property(seed = "5")
    void aMoveFromAnotherPositionIsPlayedOnlyIfItIsLegal(@ForAll long seed) {
        List<Position> positions = positions(seed);
        for (int i = 4; i < positions.size(); i += 3) {
            Position position = positions.get(i);
            for (Move move : positions.get(i - 4).legalMoves()) {
                boolean isLegal = position.legalMoves().contains(move);
                assertEquals(isLegal, position.isLegal(move));
                assertEquals(!isLegal, catchThrowable(() -> position.play(move)) instanceof IllegalMoveException);
            }
        }
    }

    @Property(seed = "6")
    void unmakeRestoresEverythingAndKeysKeepUp(@ForAll long seed) {
        Game game = RandomGames.game(seed, 120);
        StackBoard board = (StackBoard) GENERATOR.board(game.initialPosition());
        for (Move played : game.moves()) {
            Position before = board.position();
            for (Move move : before.legalMoves()) {
                board.make(board.encode(move));
                assertStandsAt(before.play(move), board);
                board.unmake();
            }
            if (!board.isCheck()) {
                board.pass();
                assertStandsAt(before.pass(), board);
                board.unmake();
            }
            assertStandsAt(before, board);
            board.make(board.encode(played));
        }
        for (Game earlier = game; earlier.plies() > 0; earlier = earlier.undo()) {
            assertStandsAt(earlier.position(), board);
            assertEquals(earlier.plies(), board.ply());
            assertEquals(earlier.occurrences() > 1, board.isRepetition());
            assertEquals(earlier.occurrences() > 1, GENERATOR.board(earlier).isRepetition());
            board.unmake();
        }
        assertThatIllegalStateException().isThrownBy(board::unmake);
    }

    private static void assertStandsAt(Position expected, StackBoard board) {
        Ply fresh = new StackBoard(Game.from(expected), 1).top();
        assertEquals(expected, board.position());
        assertEquals(expected.repetitionKey(), board.repetitionKey(), expected::fen);
        assertEquals(fresh.pawnKey(), board.top().pawnKey(), expected::fen);
        assertEquals(expected.isCheck(), board.isCheck(), expected::fen);
    }

    @Property(seed = "7")
    void repetitionKeysAreEqualOnlyForTheSamePosition(@ForAll long seed) {
        Map<Long, String> byKey = new HashMap<>();
        Map<String, Long> byText = new HashMap<>();
        for (Position parent : positions(seed)) {
            for (Move move : parent.legalMoves()) {
                Position position = parent.play(move);
                String text = position.toBuilder()
                        .halfmoveClock(0)
                        .fullmoveNumber(1)
                        .build()
                        .fen(FenStyle.SHREDDER);
                assertEquals(text, byKey.computeIfAbsent(position.repetitionKey(), key -> text));
                assertEquals(position.repetitionKey(), byText.computeIfAbsent(text, key -> position.repetitionKey()));
            }
        }
    }
}
