package io.github.plyglass.impl.check;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.search.Breakpoint;
import io.github.plyglass.search.MinimaxCheck;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Variation;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** Runs a {@link MinimaxCheck}: looks for a search that differs, shrinks it, and has it diagnosed. */
public final class Checker {
    private static final int USUAL_DEPTH = 5;
    private static final long USUAL_NODES = 5_000;
    private static final int GREATEST_DEPTH = 64;
    private static final long MOST_NODES_TRACED = 20_000;

    /** An algorithm that counts no nodes cannot be cut short. It is held to trees of so many leaves for each node allowed. */
    private static final long LEAVES_PER_NODE = 20;

    private final Supplier<? extends SearchAlgorithm> algorithms;
    private final int maxDepth;
    private final long maxNodes;
    private final long maxNanos;
    private int searches;
    private int depthAgreed;

    private record Outcome(int searches, int depth, Optional<MinimaxCheck.Difference> difference)
            implements MinimaxCheck {}

    private record Found(
            Position position,
            int depth,
            Optional<Score> score,
            Optional<Score> minimaxScore,
            Optional<Throwable> failure,
            String cause,
            String sentence,
            List<Move> path,
            Optional<Breakpoint> breakpoint)
            implements MinimaxCheck.Difference {}

    private Checker(Supplier<? extends SearchAlgorithm> algorithms, SearchLimits limits) {
        boolean isUsual = limits.depth().isEmpty()
                && limits.nodes().isEmpty()
                && limits.moveTime().isEmpty();
        this.algorithms = algorithms;
        this.maxDepth =
                isUsual ? USUAL_DEPTH : Math.min(GREATEST_DEPTH, limits.depth().orElse(GREATEST_DEPTH));
        this.maxNodes = isUsual ? USUAL_NODES : limits.nodes().orElse(Long.MAX_VALUE);
        this.maxNanos = limits.moveTime().map(Micros::of).map(Micros::toNanos).orElse(Long.MAX_VALUE);
    }

    public static MinimaxCheck check(
            Supplier<? extends SearchAlgorithm> algorithms, List<Position> positions, SearchLimits limits)
            throws InterruptedException {
        List<Position> playable = new ArrayList<>(positions);
        playable.removeIf(position -> position.legalMoves().isEmpty());
        if (playable.isEmpty() || limits.depth().orElse(1) == 0) {
            throw new IllegalArgumentException("a check needs a position with a legal move, and a depth of at least 1");
        }
        Checker checker = new Checker(algorithms, limits);
        try {
            Optional<MinimaxCheck.Difference> difference =
                    checker.firstWrong(playable).map(checker::shrunk).map(checker::diagnosed);
            return new Outcome(checker.searches, checker.depthAgreed, difference);
        } catch (CancellationException e) {
            InterruptedException interrupt = new InterruptedException("the check was interrupted");
            interrupt.initCause(e.getCause());
            throw interrupt;
        }
    }

    private Optional<TrialSearch> firstWrong(List<Position> positions) {
        long start = System.nanoTime();
        List<Position> remaining = positions;
        for (int depth = 1; depth <= maxDepth && !remaining.isEmpty(); depth++) {
            List<Position> deeper = new ArrayList<>();
            for (Position position : remaining) {
                if (searches > 0 && System.nanoTime() - start >= maxNanos) {
                    return Optional.empty();
                }
                TrialSearch search = search(position, depth, TreeRecorder.off());
                Optional<TrialSearch> wrong = ifWrong(search);
                if (wrong.isPresent()) {
                    return wrong;
                } else if (!search.isCutShort()) {
                    searches++;
                    depthAgreed = Math.max(depthAgreed, search.reportedDepth());
                    if (mayGoDeeper(search)) {
                        deeper.add(position);
                    }
                }
            }
            remaining = deeper;
        }
        return Optional.empty();
    }

    private boolean mayGoDeeper(TrialSearch search) {
        return search.reportedDepth() == search.depth()
                && (search.nodes() > 0
                        || maxNodes == Long.MAX_VALUE
                        || MoveGenerator.standard().perft(search.position(), search.depth() + 1) / LEAVES_PER_NODE
                                <= maxNodes);
    }

    private TrialSearch search(Position position, int depth, TreeRecorder recorder) {
        return new TrialSearch(position, position.legalMoves(), depth, maxNodes, recorder).run(algorithms);
    }

    /** Returns the search if it is wrong, or a search of depth 1 below it that gives no result. */
    private Optional<TrialSearch> ifWrong(TrialSearch search) {
        Minimax minimax = new Minimax(algorithms, search.position());
        try {
            boolean isRight = search.isCutShort() && search.depth() > 1
                    || search.result()
                                    .filter(line -> isRight(search, line, minimax))
                                    .isPresent()
                            && !hidesMistake(search, minimax);
            return isRight ? Optional.empty() : Optional.of(search);
        } catch (Minimax.NoResult e) {
            return Optional.of(search(e.position, 1, TreeRecorder.off()));
        }
    }

    private boolean hidesMistake(TrialSearch search, Minimax minimax) {
        if (search.nodes() == 0 ? search.depth() > 2 : search.nodes() > MOST_NODES_TRACED) {
            return false;
        }
        Trace trace = new Trace(search.position());
        TrialSearch traced = search(search.position(), search.depth(), trace.tracker);
        return traced.result().isEmpty() || new Diagnosis(traced, trace, minimax).seesHiddenMistake();
    }

    private static boolean isRight(TrialSearch search, Variation line, Minimax minimax) {
        Position root = search.position();
        int depth = search.reportedDepth();
        int score = line.score().value();
        Move best = line.moves().get(0);
        boolean moveReachesScore = depth == 1
                ? minimax.lastMoveScore(root, 0, best).orElse(score) >= score
                : minimax.allowsAtMost(root.play(best), 1, depth - 1, -score);
        return moveReachesScore && minimax.allowsAtMost(root, 0, depth, score);
    }

    private TrialSearch shrunk(TrialSearch wrong) {
        for (Optional<TrialSearch> next = smaller(wrong); next.isPresent(); next = smaller(wrong)) {
            wrong = next.get();
        }
        return wrong;
    }

    /** Returns a wrong search of less depth, or of as much depth with one piece fewer. */
    private Optional<TrialSearch> smaller(TrialSearch wrong) {
        Position position = wrong.position();
        List<Position> shallower = new ArrayList<>();
        if (wrong.depth() > 1) {
            shallower.add(position);
            position.legalMoves().forEach(move -> shallower.add(position.play(move)));
        }
        return firstLike(wrong, shallower, wrong.depth() - 1)
                .or(() -> firstLike(wrong, withOnePieceFewer(position), wrong.depth()));
    }

    private Optional<TrialSearch> firstLike(TrialSearch wrong, List<Position> positions, int depth) {
        for (Position position : positions) {
            if (!position.legalMoves().isEmpty() && !position.isInsufficientMaterial()) {
                TrialSearch search = search(position, depth, TreeRecorder.off());
                if (search.result().isPresent() == wrong.result().isPresent()
                        && ifWrong(search).filter(search::equals).isPresent()) {
                    return Optional.of(search);
                }
            }
        }
        return Optional.empty();
    }

    private static List<Position> withOnePieceFewer(Position position) {
        List<Position> positions = new ArrayList<>();
        for (Square square : Square.values()) {
            if (position.pieceAt(square)
                    .filter(piece -> piece.type() != PieceType.KING)
                    .isPresent()) {
                Position.Builder builder =
                        position.toBuilder().remove(square).castlingRooks().noEnPassant();
                if (builder.problems().isEmpty()) {
                    positions.add(builder.build());
                }
            }
        }
        return positions;
    }

    private MinimaxCheck.Difference diagnosed(TrialSearch wrong) {
        Position root = wrong.position();
        Trace trace = new Trace(root);
        TrialSearch search = search(root, wrong.depth(), trace.tracker);
        Minimax minimax = new Minimax(algorithms, root);
        try {
            Diagnosis.Finding finding = new Diagnosis(search, trace, minimax).find();
            long step = finding.step().orElse(-1);
            return new Found(
                    root,
                    wrong.depth(),
                    wrong.result().map(Variation::score),
                    wrong.result().map(line -> Score.of(minimax.score(root, 0, wrong.reportedDepth()))),
                    search.failure(),
                    finding.cause(),
                    finding.sentence(),
                    List.copyOf(finding.path()),
                    step < 0 ? Optional.empty() : Optional.of(pause -> pause.step() == step));
        } catch (Minimax.NoResult e) {
            if (e.position.equals(root) && wrong.depth() == 1) {
                throw new IllegalStateException("the algorithm cannot be checked: the same search gave two results", e);
            }
            return diagnosed(search(e.position, 1, TreeRecorder.off()));
        }
    }
}
