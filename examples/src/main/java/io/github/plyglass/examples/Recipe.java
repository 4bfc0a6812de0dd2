package io.github.plyglass.examples;

import io.github.plyglass.examples.recipes.Blunders;
import io.github.plyglass.examples.recipes.ChessJson;
import io.github.plyglass.examples.recipes.HintButton;
import io.github.plyglass.examples.recipes.MoveServer;
import io.github.plyglass.examples.recipes.SecondOpinion;
import io.github.plyglass.examples.recipes.SimpleEvaluator;
import io.github.plyglass.examples.recipes.SiteBotMain;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A recipe that can be run from the command line. */
record Recipe(String name, String parameters, String purpose, Program program) {
    static final List<Recipe> ALL = List.of(
            new Recipe("hint", "[MOVE...]", "a hint button that never blocks its UI thread", HintButton::main),
            new Recipe("server", "[PORT]", "a pool of searchers, and a deadline for each request", MoveServer::main),
            new Recipe("bot", "ADDRESS [RATING]", "a bot for a chess site", SiteBotMain::main),
            new Recipe("evaluator", "[FEN]", "an evaluator of your own", SimpleEvaluator::main),
            new Recipe("json", "[MOVE...]", "positions, moves and games as JSON, with Jackson", ChessJson::main),
            new Recipe("blunders", "FILE", "the blunders in a PGN file", Blunders::main),
            new Recipe("stockfish", "[PROGRAM [FEN]]", "a second opinion from a UCI engine", SecondOpinion::main));

    interface Program {
        void run(String[] arguments) throws IOException, InterruptedException;
    }

    static Optional<Recipe> named(String name) {
        return ALL.stream().filter(recipe -> recipe.name.equals(name)).findFirst();
    }
}
