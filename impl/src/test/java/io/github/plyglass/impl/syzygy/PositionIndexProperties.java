package io.github.plyglass.impl.syzygy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The index arithmetic of six and seven men, for which the tests have no tables. */
class PositionIndexProperties {
    private static final Square[] SQUARES = Square.values();

    @Example
    void sizesAreTheProductsOfTheGroupsPlacements() {
        assertEquals(
                31_332L * 61 * 60 * 59 * 58,
                TableWriter.index(Ending.named("KQRBvKRN"), 0).size());
        assertEquals(
                462L * (62 * 61 * 60 / 6) * (59 * 58 / 2),
                TableWriter.index(Ending.named("KRRRvKNN"), 0).size());
        long pawnsOnAnyFile = IntStream.range(0, 4)
                .mapToLong(file ->
                        TableWriter.index(Ending.named("KPPvKPPP"), file).size())
                .sum();
        // Of the 1,128 pairs of pawn squares, 24 are their own mirror images.
        assertEquals((1_128L + 24) / 2 * (46 * 45 * 44 / 6) * 59 * 58, pawnsOnAnyFile);
    }

    @Property(tries = 150, seed = "1")
    void positionsShareAnIndexOnlyIfTheyAreMirrorImages(@ForAll long seed) {
        Random random = new Random(seed);
        Section section = new Section(random);
        int[] squares = section.randomSquares(random);
        Map<Long, String> seen = new HashMap<>();
        for (int change = 0; change < squares.length * 64; change++) {
            // One man goes to another square, or changes places with the man there.
            int man = change / 64;
            int target = change % 64;
            int[] changed = Arrays.stream(squares)
                    .map(square -> square == target ? squares[man] : square == squares[man] ? target : square)
                    .toArray();
            section.place(changed).ifPresent(place -> {
                String image = section.leastImage(changed);
                assertEquals(seen.computeIfAbsent(place, unused -> image), image);
            });
        }
    }

    @Property(tries = 300, seed = "2")
    void mirrorImagesShareAnIndex(@ForAll long seed) {
        Random random = new Random(seed);
        Section section = new Section(random);
        int[] squares = section.randomSquares(random);
        long places =
                section.images(squares).stream().map(section::place).distinct().count();
        // A leading group that is its own mirror image cannot tell two images apart.
        assertEquals(1, places > 1 && section.isLeadSymmetric(squares) ? places - 1 : places);
    }

    /** A random ending, with random digits for its groups. */
    private static final class Section {
        private final Ending ending;
        private final int[] men;
        private final boolean hasPawns;
        private final List<PositionIndex> indices = new ArrayList<>();

        Section(Random random) {
            String letters = List.of("QRBN", "RN", "QRBNP", "PPN").get(random.nextInt(4));
            StringBuilder name = new StringBuilder();
            random.ints(4 + random.nextInt(2), 0, letters.length()).forEach(i -> name.append(letters.charAt(i)));
            ending = Ending.named("K" + name.insert(random.nextInt(name.length() + 1), "vK"));
            men = TableWriter.men(ending);
            hasPawns = ending.sidesWithPawns() > 0;
            int groups = (int) Arrays.stream(men).distinct().count() - (hasPawns ? 0 : ending.hasLoneMan() ? 2 : 1);
            List<Integer> digits =
                    new ArrayList<>(IntStream.range(0, groups).boxed().toList());
            Collections.shuffle(digits, random);
            for (int file = 0; file < 4; file++) {
                indices.add(new PositionIndex(ending, men, file, digits.get(0), digits.get(1)));
            }
        }

        int[] randomSquares(Random random) {
            while (true) {
                int[] squares = random.ints(0, 64).distinct().limit(men.length).toArray();
                if (place(squares).isPresent()) {
                    return squares;
                }
            }
        }

        /** Returns the index and the leading pawn's file in one number, if the position is legal. */
        Optional<Long> place(int[] squares) {
            Position.Builder builder = Position.builder();
            for (int i = 0; i < men.length; i++) {
                builder.put(
                        SQUARES[squares[i]],
                        Pieces.piece(men[i] / 8, men[i] & 7).orElseThrow());
            }
            if (!builder.problems().isEmpty()
                    && !builder.sideToMove(Color.BLACK).problems().isEmpty()) {
                return Optional.empty();
            }
            State state = ImmutablePosition.stateOf(builder.build());
            long white = state.ofSide(Pieces.WHITE);
            int leader = hasPawns ? SquareCodes.leadingPawn(indices.get(0).leaders(state, white), 0) : 0;
            int file = SquareCodes.fileFromEdge(leader);
            PositionIndex index = indices.get(file);
            long number = hasPawns ? index.ofPawns(state, white, 0, leader) : index.ofPieces(state, white);
            assertTrue(number >= 0 && number < index.size(), state::toString);
            return Optional.of(4 * number + file);
        }

        List<int[]> images(int[] squares) {
            return IntStream.range(0, hasPawns ? 2 : 8)
                    .mapToObj(mirror -> Arrays.stream(squares)
                            .map(square -> square ^ (mirror & 1) * 7 ^ (mirror >> 1 & 1) * 56)
                            .map(square -> mirror < 4 ? square : square / 8 + square % 8 * 8)
                            .toArray())
                    .toList();
        }

        String leastImage(int[] squares) {
            return images(squares).stream()
                    .map(image -> picture(image, men.length))
                    .min(String::compareTo)
                    .orElseThrow();
        }

        boolean isLeadSymmetric(int[] squares) {
            if (hasPawns) {
                int[] leaders = Arrays.copyOf(squares, ending.count(men[0] / 8, Pieces.PAWN));
                int highest =
                        Arrays.stream(leaders).map(SquareCodes::pawn).max().orElseThrow();
                return Arrays.stream(leaders).anyMatch(square -> SquareCodes.pawn(square) == (highest ^ 1));
            }
            int leaders = ending.hasLoneMan() ? 3 : 2;
            return images(squares).stream()
                            .map(image -> picture(image, leaders))
                            .distinct()
                            .count()
                    < 8;
        }

        private String picture(int[] squares, int count) {
            char[] board = new char[64];
            for (int i = 0; i < count; i++) {
                board[squares[i]] = (char) men[i];
            }
            return new String(board);
        }
    }
}
