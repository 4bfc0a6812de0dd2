package io.github.plyglass.impl.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.Attacks;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TacticTest {
    private static List<Tactic> find(Game game, String line) {
        Game end = game.playAll(line.split(" "));
        return Tactic.find(game, end.moves().subList(game.plies(), end.plies()));
    }

    private static List<Tactic> find(String fen, String line) {
        return find(Game.from(Position.fromFen(fen)), line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            r3k3/8/8/3N4/8/8/8/4K3 w - -       | Nc7+ Kd7 Nxa8     | fork             | Nc7+ forks the king and rook
            r3k3/8/8/3N4/8/8/8/4K3 w - -       | Nc7+              | fork             | Nc7+ forks the king and rook
            7k/2r3r1/8/8/3N4/8/8/K7 w - -      | Ne6 Rce7 Nxg7     | fork             | Ne6 forks two rooks
            4k3/8/8/4q3/8/8/5K2/R6R w - -      | Rae1 Qxe1+ Rxe1+  | pin              | Rae1 pins the queen to the king
            4k3/8/3p4/4n3/8/8/5P2/4R1K1 w - -  | f4 Kd7 fxe5       | pin              | f4 exploits the pin on the knight on e5
            8/1q6/8/3k4/8/8/8/K4B2 w - -       | Bg2+ Kd4 Bxb7     | skewer           | Bg2+ skewers the king and queen
            8/1q6/8/3k4/8/8/8/K4B2 w - -       | Bg2+              | skewer           | Bg2+ skewers the king and queen
            3q2k1/8/8/8/8/3B4/8/K2R4 w - -     | Bh7+ Kxh7 Rxd8    | discoveredAttack | Bh7+ uncovers the rook's attack on the queen on d8
            4k3/8/8/8/4N3/8/8/K3R3 w - -       | Nf6+              | doubleCheck      | Nf6+ gives double check
            4k3/8/8/8/4N3/8/8/K3R3 w - -       | Nc3+              | discoveredAttack | Nc3+ uncovers check from the rook on e1
            4k3/8/8/n7/8/8/8/R3K3 w - -        | Rxa5              | hangingPiece     | Rxa5 takes the undefended knight
            6k1/8/8/8/8/8/bPP5/2K4R w - -      | b3 Kf7 Kb2 Bxb3 cxb3 | trappedPiece  | Kb2 traps the bishop on a2
            3qk3/5p2/8/8/2B5/8/8/K2Q4 w - -    | Bxf7+ Kxf7 Qxd8   | deflection       | Bxf7+ deflects the king from guarding d8
            6k1/5q2/8/4N3/8/8/8/K6R w - -      | Rh8+ Kxh8 Nxf7+   | attraction       | Rh8+ lures the king to h8
            5r1k/6pp/7N/8/8/1Q6/8/K7 w - -     | Qg8+ Rxg8 Nf7#    | sacrifice        | Qg8+ sacrifices the queen
            5r1k/6pp/7N/8/8/1Q6/8/K7 w - -     | Qg8+ Rxg8 Nf7#    | smotheredMate    | Nf7# gives a smothered mate
            r5k1/8/8/8/8/8/5PPP/6K1 b - -      | Ra1#              | backRankMate     | Ra1# mates on the back rank
            8/1P5k/8/8/8/8/8/K7 w - -          | b8=R              | promotion        | b8=R promotes to a rook
            """)
    void namesWhatIsThere(String fen, String line, String motif, String sentence) {
        assertThat(find(fen, line))
                .filteredOn(tactic -> tactic.motif().equals(Motif.of(motif)))
                .map(Tactic::toString)
                .containsExactly(sentence);
    }

    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
            rb2k3/8/8/3N4/8/8/8/4K3 w - -      | Nc7+            | fork         | the forking piece can be taken
            k7/2r3r1/8/8/3N4/8/8/K7 w - -      | Ne6             | fork         | one of the rooks escapes with check
            r2qk3/8/8/8/8/8/8/1K1Q3R w - -     | Qxd8+ Rxd8 Rh8+ | sacrifice    | queens are traded
            4k3/8/5n2/8/8/8/P7/K2Q4 w - -      | Qd5 Nxd5 a3     | sacrifice    | the queen is only lost
            4k3/8/1p6/n7/8/8/8/R3K3 w - -      | Rxa5            | hangingPiece | the knight is defended
            6k1/8/6K1/8/8/8/8/R7 w - -         | Ra8#            | backRankMate | no piece of its own bars the king
            4k3/8/3p4/4n3/8/8/8/R5K1 w - -     | Re1 Kd7 Kf2     | pin          | the pin wins nothing
            4k3/8/8/n7/8/8/8/4K2R w - -        | Rh5             | trappedPiece | the knight can leave
            """)
    void namesNothingThatIsNot(String fen, String line, String motif, String unusedReason) {
        assertThat(find(fen, line)).map(Tactic::motif).doesNotContain(Motif.of(motif));
    }

    @Test
    void aRecaptureIsNoHangingPiece() {
        Game game =
                Game.from(Position.fromFen("4k3/8/2n5/8/3N4/8/8/3RK3 b - -")).play("Nxd4");
        assertThat(find(game, "Rxd4")).isEmpty();
        assertThat(find(game.position().fen(), "Rxd4")).map(Tactic::motif).containsExactly(Motif.HANGING_PIECE);
    }

    @Test
    void anEmptyLineHasNoTacticAndAnIllegalOneIsRefused() {
        assertThat(Tactic.find(Position.start(), List.of())).isEmpty();
        assertThatThrownBy(() -> Tactic.find(Position.start(), List.of(Move.of(Square.E2, Square.E5))))
                .isInstanceOf(IllegalMoveException.class);
    }

    @Test
    void whatATacticSaysHoldsOnTheBoardInRandomGames() {
        Random random = new Random(16);
        Set<Motif> seen = new HashSet<>();
        for (int i = 0; i < 150; i++) {
            Game game = RandomGames.play(random);
            for (Tactic tactic : Tactic.find(game.initialPosition(), game.moves())) {
                check(tactic, game.positions().get(tactic.ply()));
                seen.add(tactic.motif());
            }
        }
        assertThat(seen).contains(Motif.FORK, Motif.PIN, Motif.DISCOVERED_ATTACK, Motif.DEFLECTION, Motif.SACRIFICE);
    }

    private static void check(Tactic tactic, Position before) {
        Position after = before.play(tactic.move());
        Motif motif = tactic.motif();
        Square actor = tactic.actor().square();
        List<Square> targets =
                tactic.targets().stream().map(PlacedPiece::square).toList();
        assertThat(after.pieceAt(actor)).contains(tactic.actor().piece());
        assertThat(tactic.actor().piece().color()).isEqualTo(before.sideToMove());
        for (PlacedPiece target : tactic.targets()) {
            assertThat(before.pieceAt(target.square())).contains(target.piece());
            assertThat(target.piece().color()).isEqualTo(after.sideToMove());
        }
        if (Set.of(Motif.FORK, Motif.DISCOVERED_ATTACK, Motif.TRAPPED_PIECE, Motif.DOUBLE_CHECK)
                .contains(motif)) {
            assertThat(after.attacksFrom(actor)).containsAll(targets);
        } else if (motif.equals(Motif.PIN) || motif.equals(Motif.SKEWER)) {
            assertThat(after.attacksFrom(actor)).contains(targets.get(0)).doesNotContain(targets.get(1));
            long between = Attacks.between(actor.index(), targets.get(1).index());
            assertThat(Square.setOf(between))
                    .filteredOn(square -> after.pieceAt(square).isPresent())
                    .containsExactly(targets.get(0));
        }
    }
}
