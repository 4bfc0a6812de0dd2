package io.github.plyglass.tree;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * A format for {@link TreePart#export(TreeExport, Path)}, and how much to write. Immutable.
 *
 * <pre>{@code
 * tree.export(TreeExport.svg().withMaxPlies(2), Path.of("slide.svg"));
 * tree.export(TreeExport.worksheet().withMaxPlies(2), Path.of("handout.svg"));
 * }</pre>
 *
 * <p>Here a pruned move counts as a node. A <em>picture</em>, which is {@link #svg()} or {@link #worksheet()}, prefers
 * the best line and the moves that were tried first. The other formats cut the smallest subtrees down to their best line,
 * and always hold the moves of the topmost nodes. Each format marks where it left something out.
 */
public final class TreeExport {
    /** Whose numbers a picture shows. */
    public enum View {
        /** Every score and window is for White, as in a textbook's minimax: White raises alpha and Black lowers beta. */
        WHITE,

        /** Each score and window is for the side to move at its node, as in a negamax program. */
        MOVER,

        /** No scores or windows: only the moves, which show the shape of the tree. */
        MOVES_ONLY
    }

    private static final String SVG = "svg";
    private static final String WORKSHEET = "worksheet";

    private final String format;
    private final long maxNodes;
    private final boolean fitsSlide;
    private final View view;
    private final OptionalInt maxPlies;
    private final List<TreeNode> only;

    private TreeExport(
            String format, long maxNodes, boolean fitsSlide, View view, OptionalInt maxPlies, List<TreeNode> only) {
        this.format = format;
        this.maxNodes = maxNodes;
        this.fitsSlide = fitsSlide;
        this.view = view;
        this.maxPlies = maxPlies;
        this.only = only;
    }

    private static TreeExport of(String format, long maxNodes) {
        return new TreeExport(format, maxNodes, isPicture(format), View.WHITE, OptionalInt.empty(), List.of());
    }

    /**
     * Returns the export as one JSON object with nested nodes, all of them.
     *
     * <p>The object has {@code format} ({@code plyglass-tree}), {@code version} (1), {@code fen}, {@code chess960},
     * {@code omissions} and {@code iterations}. An iteration has {@code depth}, {@code finished}, {@code score},
     * {@code pv}, {@code nodes} and {@code visits}, a list of nodes. A node has those of these fields that apply:
     *
     * <ul>
     *   <li>{@code kind}: {@code root}, {@code move}, {@code revisit}, {@code skipped}, or {@code skipped-quiets} for all
     *       remaining quiet moves.
     *   <li>{@code move} and {@code san}: the move in UCI and SAN. A topmost node has the {@code path} from the root.
     *   <li>{@code depth}, {@code alpha}, {@code beta}, {@code score} and {@code eval}: for the side to move at the node,
     *       with scores in centipawns. Mating in n plies from there is 32000 − n, and ±32001 is an open window.
     *   <li>{@code bound}: {@code exact}, {@code lower} or {@code upper}.
     *   <li>{@code type}: {@code pv}, {@code cut} or {@code all}.
     *   <li>{@code nodes}: the moves made in the subtree, its own included, whether or not they were kept.
     *   <li>{@code reason}, {@code margin} and {@code notes}: why it ended or was skipped, and how it came about.
     *   <li>{@code children} and {@code trimmed}: the nodes below, and whether a limit left some out.
     * </ul>
     */
    public static TreeExport json() {
        return of("json", Long.MAX_VALUE);
    }

    /** Returns the export as a Graphviz graph of 200 nodes. Of a tree or an iteration it draws the {@code root()}. */
    public static TreeExport dot() {
        return of("dot", 200);
    }

    /**
     * Returns the export as one web page of 250,000 nodes, which needs no other file and no network. It explains the root
     * moves, the last finished iteration's replies and the best lines in full, and other nodes briefly. It names the moves
     * that were cut off only in iterations of up to 5,000 nodes. A small iteration opens as a picture. Like a picture, the
     * page counts mates from the root.
     */
    public static TreeExport html() {
        return of("html", 250_000);
    }

    /**
     * Returns the export as an SVG picture with the scores, the windows, the cutoffs and the moves that were cut off. It
     * holds as many nodes as fit a slide, and at most 60. Of a tree or an iteration it draws the {@code root()}.
     */
    public static TreeExport svg() {
        return of(SVG, 60);
    }

    /**
     * Returns the picture of {@link #svg()} as an exercise: the windows and scores that follow from the other boxes by
     * plain alpha-beta are blank, and the rest, such as null windows, are given. With the same settings, {@code svg()} draws the same nodes and so gives the answers.
     */
    public static TreeExport worksheet() {
        return of(WORKSHEET, 60);
    }

    /**
     * Returns the export that a file's name asks for.
     *
     * @throws IllegalArgumentException unless it ends in .json, .dot, .gv, .html, .htm or .svg
     */
    public static TreeExport forFile(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
            case ".json" -> json();
            case ".dot", ".gv" -> dot();
            case ".html", ".htm" -> html();
            case ".svg" -> svg();
            default ->
                throw new IllegalArgumentException(
                        "cannot tell the format of " + file + ": end its name in .html, .svg, .json or .dot");
        };
    }

    /**
     * Returns this export with another number of nodes. A picture then grows beyond a slide if it has to, and names all
     * the moves that were cut off, however many they are.
     *
     * @throws IllegalArgumentException unless the number is positive
     */
    public TreeExport withMaxNodes(long nodes) {
        if (nodes < 1) {
            throw new IllegalArgumentException("an export has at least 1 node, not " + nodes);
        }
        return new TreeExport(format, nodes, false, view, maxPlies, only);
    }

    /**
     * Returns this picture with the numbers of another side. The default is {@link View#WHITE}.
     *
     * @throws IllegalStateException unless this is a picture
     */
    public TreeExport withView(View view) {
        requirePicture("a view");
        return new TreeExport(format, maxNodes, fitsSlide, Objects.requireNonNull(view, "view"), maxPlies, only);
    }

    /**
     * Returns this picture with no node more than so many plies below its top.
     *
     * @throws IllegalArgumentException unless the number is positive
     * @throws IllegalStateException unless this is a picture
     */
    public TreeExport withMaxPlies(int plies) {
        requirePicture("a limit of plies");
        if (plies < 1) {
            throw new IllegalArgumentException("a picture has at least 1 ply, not " + plies);
        }
        return new TreeExport(format, maxNodes, fitsSlide, view, OptionalInt.of(plies), only);
    }

    /**
     * Returns a picture of just these nodes and the way to each, whatever the limits of nodes and plies are. They may be
     * of several iterations, which are then drawn side by side. Exporting a part that does not hold them all throws an
     * {@link IllegalArgumentException}.
     *
     * @throws IllegalArgumentException if there are none
     * @throws IllegalStateException unless this is a picture
     */
    public TreeExport withOnly(Collection<? extends TreeNode> nodes) {
        requirePicture("a choice of nodes");
        if (nodes.isEmpty()) {
            throw new IllegalArgumentException("a picture has at least 1 node, but none was given");
        }
        return new TreeExport(format, maxNodes, fitsSlide, view, maxPlies, List.copyOf(nodes));
    }

    private void requirePicture(String setting) {
        if (!isPicture(format)) {
            throw new IllegalStateException("only an SVG picture takes " + setting + ", and this export is " + format);
        }
    }

    private static boolean isPicture(String format) {
        return format.equals(SVG) || format.equals(WORKSHEET);
    }

    /** Returns the name of the format: {@code json}, {@code dot}, {@code html}, {@code svg} or {@code worksheet}. */
    public String format() {
        return format;
    }

    /** Returns the number of nodes to write. */
    public long maxNodes() {
        return maxNodes;
    }

    /** Tells whether this is a picture that leaves out what would not fit a slide of 1440 by 810 pixels. */
    public boolean fitsSlide() {
        return fitsSlide;
    }

    /** Returns whose numbers a picture shows. The other formats ignore it. */
    public View view() {
        return view;
    }

    /** Returns how many plies below its top a picture goes, if that is limited. */
    public OptionalInt maxPlies() {
        return maxPlies;
    }

    /** Returns the nodes given to {@link #withOnly}; empty if the export chooses them itself. */
    public List<TreeNode> only() {
        return only;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TreeExport export
                && format.equals(export.format)
                && maxNodes == export.maxNodes
                && fitsSlide == export.fitsSlide
                && view == export.view
                && maxPlies.equals(export.maxPlies)
                && only.equals(export.only);
    }

    @Override
    public int hashCode() {
        return Objects.hash(format, maxNodes, fitsSlide, view.name(), maxPlies, only);
    }

    @Override
    public String toString() {
        return format;
    }
}
