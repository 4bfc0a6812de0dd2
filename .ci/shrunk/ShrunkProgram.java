import io.github.plyglass.chess.Game;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Network;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.tree.TreeExport;
import io.github.plyglass.tree.TreeLimits;
import java.io.IOException;
import java.nio.file.Path;

/** Uses what a shrinker can break: the service lookup, the resources, enums and the vector kernels. */
public final class ShrunkProgram {
    public static void main(String[] args) throws IOException {
        Game game = PgnGame.parse("1. e4 c5 2. Nf3 *").end().game();
        try (Searcher searcher = Searcher.builder().build()) {
            SearchResult result = searcher.search(game, SearchLimits.nodes(20_000).withTree(TreeLimits.standard()));
            System.out.println(result.principalVariation() + " " + result.score() + " " + result.depth());
            result.tree().orElseThrow().export(TreeExport.html(), Path.of(args[0]));
        }
        try (Searcher searcher = Searcher.builder().rating(1500, 1).build()) {
            System.out.println(searcher.search(game, SearchLimits.infinite()).candidates().get(0));
        }
        System.out.println(Network.builtIn() + ", vectors: " + Network.builtIn().usesVectorApi());
        System.out.println(Evaluator.classical().score(game.position()));
        System.out.println(OpeningNames.builtIn().find(game).orElseThrow());
    }
}
