package io.github.plyglass.impl.review;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.strategy.Traits;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Reason;
import io.github.plyglass.play.ReasonKind;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Reads the sentences back as a player would, and checks each claim by playing the lines on a board. */
class ClaimProperties {
    private static final String PIECE = "(pawn|knight|bishop|rook|queen)";
    private static final String AMOUNT =
            "(?:(?:a|the|two|three|four|five) (?:pawn|knight|bishop|rook|queen|exchange|piece)s?(?! on)(?:, | and | for )?)+";
    private static final Pattern MATERIAL =
            Pattern.compile("\\b(wins|wins back|winning|loses|gives up) (" + AMOUNT + ")");
    private static final Pattern TERM = Pattern.compile("(for )?\\b(a|the|two|three|four|five) (\\w+?)s?\\b");
    private static final Pattern MATE = Pattern.compile("\\b(?:check)?mate\\b(?: in (\\d+))?");
    private static final Pattern CAPTURE = Pattern.compile("(?:recaptures|takes) the " + PIECE + "(?! away)");
    private static final Pattern SAN_CAPTURE = Pattern.compile("\\b[KQRBNa-h][a-h1-8]?x[a-h][1-8]");

    @Property(tries = 120, seed = "16", shrinking = ShrinkingMode.OFF)
    void noSentenceClaimsAMateACaptureOrAGainThatItsLineDoesNotHold(@ForAll long seed) throws InterruptedException {
        Game game = randomGame(new Random(seed));
        JudgedMove judged;
        try (Searcher searcher = Searcher.builder().hashMegabytes(1).build()) {
            judged = Reviewer.of(SearchLimits.nodes(300))
                    .judge(game.undo(), game.lastMove().orElseThrow(), searcher);
        }
        for (String sentence : judged.sentences()) {
            List<List<Position>> lines = linesOf(sentence, judged);
            checkMates(sentence, lines, judged);
            checkMaterial(sentence, lines, judged, lines.get(0).get(1).equals(game.position()) && isDue(game, judged));
        }
        checkCaptures(judged);
        judged.reasons().forEach(reason -> checkReason(reason, judged));
        Statistics.label("mate").collect(MATE.matcher(judged.toString()).find());
        Statistics.label("material").collect(MATERIAL.matcher(judged.toString()).find());
        Statistics.label("mate").coverage(claims -> claims.check(true).count(count -> count >= 5));
        Statistics.label("material").coverage(claims -> claims.check(true).count(count -> count >= 40));
    }

    /** A reason starts with the right move, holds in its own line, and for an error does not hold in the other. */
    private static void checkReason(Reason reason, JudgedMove judged) {
        boolean isMissed = reason.role() == Reason.Role.MISSED;
        Position start = judged.position();
        List<Position> own = positions(start, isMissed ? judged.bestLine() : played(judged));
        List<Position> other = positions(start, isMissed ? played(judged) : judged.bestLine());
        List<Position> shown = positions(start, reason.line());
        String what = reason + " in " + start.fen();
        assertThat(reason.line().get(0)).as(what).isEqualTo(isMissed ? judged.best() : judged.move());
        assertThat(reason.squares()).as(what).isNotEmpty().doesNotHaveDuplicates();
        assertThat(reason.phrase()).as(what).doesNotContain(".");
        assertThat(reason.role() == Reason.Role.ACHIEVED)
                .isNotEqualTo(judged.judgement().isError());
        assertThat(reason.side() == start.sideToMove()).isEqualTo(reason.role() != Reason.Role.ALLOWED);
        if (reason.role() == Reason.Role.ACHIEVED) {
            return;
        }
        int sign = reason.side() == start.sideToMove() ? 1 : -1;
        if (reason.kind().equals(ReasonKind.MATE)) {
            assertThat(shown.get(shown.size() - 1).isCheckmate()).as(what).isTrue();
            assertThat(judged.score()).as(what).isNotEqualTo(judged.bestScore());
        } else if (reason.phrase().matches("(loses|wins) (a|the|two) .*")
                && !judged.score().isMate()
                && !judged.bestScore().isMate()) {
            int gained = sign * lead(shown.get(shown.size() - 1), start);
            assertThat(other.subList(1, other.size()))
                    .as(what)
                    .anyMatch(position -> sign * lead(position, start) < gained);
        } else if (reason.phrase().matches("(gives up control of|takes the \\w+ away from guarding) [a-h][1-8]")) {
            Square square = reason.squares().get(0);
            assertThat(own.get(1).attackers(square, start.sideToMove()))
                    .as(what)
                    .hasSizeLessThan(
                            other.get(1).attackers(square, start.sideToMove()).size());
        } else if (reason.phrase().matches("(gives|leaves) (White|Black) .*")) {
            assertThat(count(reason, shown.get(shown.size() - 1))).as(what).isPositive();
            int most = own.stream()
                    .mapToInt(position -> count(reason, position))
                    .max()
                    .orElseThrow();
            assertThat(other.subList(1, other.size())).as(what).anyMatch(position -> count(reason, position) < most);
        }
    }

    /** Returns how much of a reason's kind of trait favours its side. */
    private static int count(Reason reason, Position position) {
        return Traits.of(position).stream()
                .filter(trait -> trait.kind().equals(reason.kind()) && trait.favours() == reason.side())
                .mapToInt(trait -> Math.abs(trait.weight()))
                .sum();
    }

    private static Game randomGame(Random random) {
        Game game = random.nextInt(4) == 0 ? Game.from(Position.chess960(random.nextInt(960))) : Game.start();
        for (int plies = 6 + random.nextInt(110); plies > 0 && game.outcome().isEmpty(); plies--) {
            List<Move> moves = game.position().legalMoves();
            game = game.play(moves.get(random.nextInt(moves.size())));
        }
        return game;
    }

    private static List<Move> played(JudgedMove judged) {
        List<Move> line = new ArrayList<>(List.of(judged.move()));
        line.addAll(judged.line());
        return line;
    }

    /** Returns the positions of each line that a sentence may be about. A threat's begin after its pass. */
    private static List<List<Position>> linesOf(String sentence, JudgedMove judged) {
        boolean isAboutPlayed = sentence.startsWith("It ")
                || sentence.startsWith(judged.position().san(judged.move()).replace("#", "") + " ")
                        && !sentence.contains("misses");
        List<List<Position>> lines = new ArrayList<>();
        lines.add(positions(judged.position(), isAboutPlayed ? played(judged) : judged.bestLine()));
        if (sentence.contains("runs into")) {
            for (Reason reason : judged.reasons()) {
                List<Position> line = positions(judged.position(), reason.line());
                lines.add(line.subList(
                        Math.min(reason.role() == Reason.Role.MISSED ? 2 : 3, line.size() - 1), line.size()));
            }
        } else if (sentence.matches(".*(threat|against|prevents).*")) {
            for (Reason reason : judged.reasons()) {
                lines.add(positions(judged.position(), reason.line())
                        .subList(
                                reason.line().indexOf(Move.NULL) + 1,
                                reason.line().size() + 1));
            }
            for (List<Move> threat : judged.threats()) {
                lines.add(
                        positions(judged.position(), threat).subList(threat.indexOf(Move.NULL) + 1, threat.size() + 1));
            }
        }
        return lines;
    }

    private static List<Position> positions(Position start, List<Move> line) {
        List<Position> positions = new ArrayList<>(List.of(start));
        for (Move move : line) {
            Position last = positions.get(positions.size() - 1);
            positions.add(move.isNull() ? last.pass() : last.play(move));
        }
        return positions;
    }

    private static void checkMates(String sentence, List<List<Position>> lines, JudgedMove judged) {
        Color mover = judged.position().sideToMove();
        for (Matcher claim = MATE.matcher(sentence); claim.find(); ) {
            String moves = claim.group(1);
            assertThat(lines).as("%s in %s", sentence, judged.position()).anyMatch(line -> {
                Position end = line.get(line.size() - 1);
                return end.isCheckmate()
                        && (moves == null || line.size() / 2 == Integer.parseInt(moves))
                        && (!sentence.contains("allows") || end.sideToMove() == mover)
                        && (!sentence.matches(".*(misses|forces).*") || end.sideToMove() != mover);
            });
        }
    }

    /** Tells whether the move takes what the mover had coming: it recaptures, or the better move takes the same man. */
    private static boolean isDue(Game game, JudgedMove judged) {
        Square square = judged.move().to();
        Game before = game.undo();
        return judged.best().to() == square
                || before.lastMove()
                        .filter(last ->
                                last.to() == square && before.undo().position().isCapture(last))
                        .isPresent();
    }

    /**
     * The line must reach the amount that is claimed, and later be quiet with material still won. After a capture that was
     * due, a loss may be counted from the reply on.
     */
    private static void checkMaterial(String sentence, List<List<Position>> lines, JudgedMove judged, boolean isDue) {
        if (sentence.contains(" new ")) {
            assertThat(lines).anyMatch(line -> line.stream().anyMatch(ClaimProperties::canPromote));
            return;
        }
        for (Matcher claim = MATERIAL.matcher(sentence); claim.find(); ) {
            int sign = claim.group(1).startsWith("w") ? 1 : -1;
            int amount = amount(claim.group(2));
            // A sacrifice may be won back, and men that are given up may count as much as those that are got.
            if (claim.group(1).equals("gives up") && (amount == 0 || sentence.startsWith("to open", claim.end() + 1))) {
                continue;
            }
            assertThat(amount).as(sentence).isPositive();
            assertThat(lines)
                    .as("%s in %s", sentence, judged.position())
                    .anyMatch(line -> gains(line, sign, amount)
                            || (isDue && sign < 0 && gains(line.subList(1, line.size()), 1, amount)));
        }
    }

    private static boolean gains(List<Position> line, int sign, int amount) {
        boolean reached = false;
        for (Position position : line) {
            int gain = sign * (lead(position, line.get(0)) - lead(line.get(0), line.get(0)));
            reached |= gain == amount;
            if (reached && gain > 0 && !position.isCheck()) {
                return true;
            }
        }
        return false;
    }

    private static boolean canPromote(Position position) {
        return position.legalMoves().stream().anyMatch(move -> move.promotion().isPresent());
    }

    private static int lead(Position position, Position start) {
        return position.material(start.sideToMove())
                - position.material(start.sideToMove().opposite());
    }

    private static int amount(String words) {
        int amount = 0;
        int sign = 1;
        for (Matcher term = TERM.matcher(words); term.find(); ) {
            sign = term.group(1) == null ? sign : -1;
            int count = Math.max(
                    1, List.of("a", "the", "two", "three", "four", "five").indexOf(term.group(2)));
            amount += sign
                    * count
                    * (term.group(3).equals("exchange")
                            ? 200
                            : term.group(3).equals("piece")
                                    ? 300
                                    : type(term.group(3)).value());
        }
        return amount;
    }

    private static PieceType type(String name) {
        return PieceType.valueOf(name.toUpperCase(Locale.ROOT));
    }

    private static void checkCaptures(JudgedMove judged) {
        Position position = judged.position();
        List<Move> played = played(judged);
        for (Matcher claim = CAPTURE.matcher(judged.toString()); claim.find(); ) {
            assertThat(List.of(
                            played.subList(0, 1),
                            played.subList(0, Math.min(2, played.size())),
                            List.of(judged.best())))
                    .flatMap(moves -> positions(position, moves)
                            .get(moves.size() - 1)
                            .capturedPiece(moves.get(moves.size() - 1))
                            .map(Piece::type)
                            .stream()
                            .toList())
                    .contains(type(claim.group(1)));
        }
        StringBuilder lines = new StringBuilder(position.sanLine(played(judged)) + position.sanLine(judged.bestLine()));
        judged.threats().forEach(threat -> lines.append(position.sanLine(threat)));
        judged.reasons().forEach(reason -> lines.append(position.sanLine(reason.line())));
        for (Matcher capture = SAN_CAPTURE.matcher(judged.toString()); capture.find(); ) {
            assertThat(lines).contains(capture.group());
        }
    }
}
