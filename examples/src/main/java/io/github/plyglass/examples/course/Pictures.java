package io.github.plyglass.examples.course;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.BoardSvg;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.tree.NodeQuery;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeExport;
import io.github.plyglass.tree.TreeExport.View;
import io.github.plyglass.tree.TreeIteration;
import io.github.plyglass.tree.TreeNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Records a small search for each lesson, and exports it as the picture on the lesson's page. */
public final class Pictures {
    /** The kings and bishops are walled in, so each side has about three moves and a whole tree fits on a page. */
    private static final Game WALLED_IN =
            Game.from(Position.fromFen("kb6/p1p5/P1P5/1p1pp3/3PP1P1/5p1p/5P1P/6BK w - -"));

    /** The same with a knight on e5. The generator lists the better capture second, so ordering has work to do. */
    private static final Game KNIGHT_TO_TAKE =
            Game.from(Position.fromFen("kb6/p1p5/P1P5/1p1pn3/3PP1P1/5p1p/5P1P/6BK w - -"));

    private Pictures() {}

    public static void write(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Map.Entry<String, String> picture : all().entrySet()) {
            Files.writeString(folder.resolve(picture.getKey()), picture.getValue());
        }
    }

    /** Returns each picture by the name of its file. */
    static Map<String, String> all() throws IOException {
        Map<String, String> pictures = new HashMap<>();
        pictures.put(
                "walled-in.svg", BoardSvg.of(WALLED_IN.position()).withSize(280).toString());
        pictures.put("worksheet.svg", draw(record(Course.lesson(4)), TreeExport.worksheet()));
        for (Lesson lesson : Course.LESSONS) {
            SearchTree tree = record(lesson);
            pictures.put(name(lesson) + ".svg", draw(tree, export(lesson, tree)));
        }
        return pictures;
    }

    /** Returns the name that a lesson's page and its picture share. */
    static String name(Lesson lesson) {
        return String.format(Locale.ROOT, "%02d-%s", lesson.number(), lesson.name());
    }

    private static String draw(SearchTree tree, TreeExport export) throws IOException {
        StringBuilder svg = new StringBuilder();
        tree.export(export, svg);
        return svg.toString();
    }

    private static SearchTree record(Lesson lesson) {
        return switch (lesson.number()) {
            case 5 -> lesson.record(KNIGHT_TO_TAKE, SearchLimits.depth(3));
            case 6 -> lesson.record(WALLED_IN, SearchLimits.depth(1));
            case 7 -> lesson.record(WALLED_IN, SearchLimits.nodes(50));
            case 8 -> lesson.record(WALLED_IN, SearchLimits.depth(4));
            case 10 -> lesson.record(Course.POSITION, SearchLimits.depth(5));
            case Lesson.CLOCKS -> lesson.record(Course.POSITION, lesson.limits(0));
            case Lesson.MONTE_CARLO -> lesson.record(WALLED_IN, SearchLimits.nodes(90));
            default -> lesson.record(WALLED_IN, lesson.limits(3));
        };
    }

    private static TreeExport export(Lesson lesson, SearchTree tree) {
        TreeExport svg = TreeExport.svg();
        return switch (lesson.number()) {
            case 1 -> svg.withView(View.MOVES_ONLY);
            case 3 -> svg.withView(View.MOVER);
            case 7 -> svg.withOnly(rootMoves(tree));
            case 8 -> svg.withOnly(transposition(tree.root().orElseThrow()));
            case 9 -> svg.withMaxPlies(1);
            case 10 -> svg.withOnly(reductions(tree.root().orElseThrow()));
            case Lesson.CLOCKS -> svg.withOnly(bestMoves(tree));
            default -> svg;
        };
    }

    private static List<TreeNode> rootMoves(SearchTree tree) {
        return tree.iterations().stream()
                .flatMap(iteration -> iteration.root().orElseThrow().children().stream())
                .toList();
    }

    private static List<TreeNode> bestMoves(SearchTree tree) {
        return tree.iterations().stream()
                .filter(TreeIteration::isFinished)
                .map(iteration -> iteration.root().flatMap(TreeNode::bestChild).orElseThrow())
                .toList();
    }

    /** Returns the first table hit that another order of moves explains, and the visit that filled its entry. */
    private static List<TreeNode> transposition(TreeNode root) {
        for (TreeNode hit :
                root.find(NodeQuery.any().withReason(NodeReason.TABLE_HIT)).nodes()) {
            TreeNode first = root.find(NodeQuery.any().withPosition(hit.position()))
                    .nodes()
                    .get(0);
            if (!first.path().equals(hit.path())) {
                return List.of(first, hit);
            }
        }
        throw new IllegalStateException("the search met no transposition");
    }

    /** Returns the best move, two moves that were reduced, and two that a null move refuted. */
    private static List<TreeNode> reductions(TreeNode root) {
        List<TreeNode> shown = new ArrayList<>(List.of(root.bestChild().orElseThrow()));
        root.children().stream()
                .filter(child -> child.notes().containsKey(NodeReason.REDUCED))
                .limit(2)
                .forEach(shown::add);
        root.children().stream()
                .filter(child -> child.reason().equals(NodeReason.NULL_MOVE_CUTOFF))
                .limit(2)
                .forEach(child -> shown.add(child.child(Move.NULL).orElseThrow()));
        return shown;
    }
}
