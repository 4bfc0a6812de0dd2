package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.AmbiguousMoveException;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.MalformedMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.impl.protocol.wire.CecpText;
import io.github.plyglass.impl.protocol.wire.LineReader;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import java.io.File;
import java.util.List;

/** The engine's side of CECP: reads the commands, and leaves the thinking to a {@link CecpPlayer}. */
final class CecpDialogue extends Dialogue {
    private final GuiOptions options;
    private final CecpBoard board = new CecpBoard();
    private final CecpClock clock = new CecpClock();
    private final CecpPlayer player;
    private boolean takesComments;

    CecpDialogue(Searcher searcher, Output output, Runnable wakeUp) {
        super(searcher, output, wakeUp);
        options = new GuiOptions(searcher, List.of(GuiOptions.MULTI_PV, GuiOptions.MOVE_OVERHEAD, GuiOptions.OWN_BOOK));
        player = new CecpPlayer(this, options, board, clock);
    }

    @Override
    boolean execute(Words line, long arrival) {
        player.noteArrival(arrival);
        switch (line.get(0)) {
            case "protover" -> announceFeatures();
            case "new" -> newGame();
            case "variant" -> setVariant(line);
            case "setboard" -> setBoard(line.from(1));
            case "usermove" -> takeMove(line.get(1));
            case "undo" -> takeBack(1, line);
            case "remove" -> takeBack(2, line);
            case "force", "result" -> player.playNeither();
            case "go" -> go();
            case "playother" -> player.play(board.game().position().sideToMove().opposite());
            case "?" -> player.moveNow();
            case "ping" -> player.ping(line.from(1));
            case "level", "st", "sd", "nps", "time", "otim" -> setClock(line);
            case "hard", "easy" -> player.setPondering(line.get(0).equals("hard"));
            case "post", "nopost" -> player.setPosting(line.get(0).equals("post"));
            case "analyze" -> analyse(line);
            case "exit" -> player.setAnalysing(false);
            case "." -> player.showStatus();
            case "hint" -> player.hint();
            case "bk" -> output.send(List.of(" The engine does not list its book moves.", ""));
            case "exclude", "include" -> restrict(line);
            case "memory" -> setResource("Hash", line);
            case "cores" -> setResource("Threads", line);
            case "egtpath" -> setTablebasePath(line);
            case "option" -> setOption(line.from(1));
            case "accepted" -> takesComments |= line.get(1).equals("debug");
            case "xboard", "rejected", "random", "computer", "name", "rating", "ics", "draw" -> {}
            case "quit" -> {
                return false;
            }
            default -> takeUnknown(line);
        }
        return true;
    }

    private void announceFeatures() {
        output.send("feature done=0");
        output.send(CecpFeatures.of(searcher, options.all()));
        if (player.isIdle()) {
            warmUp();
        }
        output.send("feature done=1");
    }

    private void newGame() {
        player.newGame();
        board.newGame();
        clock.newGame();
        resetSearcher();
    }

    private void setVariant(Words line) {
        player.abandonSearch();
        String name = line.get(1);
        if (name.equals("normal") || name.equals(CecpText.CHESS960)) {
            board.setChess960(!name.equals("normal"));
        } else {
            board.refuseVariant();
            refuse("unsupported variant", line);
        }
    }

    private void setBoard(String fen) {
        player.abandonSearch();
        clock.countFromFirstMove();
        try {
            board.set(fen, this::mention);
        } catch (IllegalArgumentException e) {
            complain("Illegal position: " + e.getMessage());
        }
    }

    /** A message for the user would open a dialog, which is too much for a mended FEN. */
    @Override
    void mention(String text) {
        if (takesComments) {
            output.send("# " + text);
        }
    }

    /** The GUI waits for a move. Some clients give up at an error, and the others at a resignation. */
    private void go() {
        if (board.isSet()) {
            player.play(board.game().position().sideToMove());
        } else {
            complain(board.refusal());
            output.send(List.of("Error (no position): go", "resign"));
        }
    }

    private void analyse(Words line) {
        player.setAnalysing(true);
        if (!board.isSet()) {
            refuse("no position", line);
        }
    }

    /** A GUI that has not accepted {@code usermove} sends bare moves. */
    private void takeUnknown(Words line) {
        String word = line.get(0);
        if (word.equals("edit")) {
            refusePosition("edit is not supported; use setboard");
        }
        if (line.size() == 1 && isMove(word)) {
            takeMove(word);
        } else {
            output.send("Error (unknown command): " + Words.brief(word));
        }
    }

    private static boolean isMove(String word) {
        try {
            Game.start().position().parseMove(word);
            return true;
        } catch (IllegalArgumentException e) {
            return !(e instanceof MalformedMoveException);
        }
    }

    private void takeMove(String text) {
        String shown = Words.brief(text);
        if (!board.isSet()) {
            output.send("Illegal move (no position): " + shown);
        } else if (player.isThinking()) {
            output.send("Illegal move (not your turn): " + shown);
        } else {
            try {
                player.takeMove(
                        text.equals("@@@@")
                                ? Move.NULL
                                : board.game().position().parseMove(text));
            } catch (AmbiguousMoveException e) {
                output.send("Error (ambiguous move): " + shown);
            } catch (IllegalArgumentException e) {
                output.send("Illegal move: " + shown);
            }
        }
    }

    private void takeBack(int plies, Words line) {
        if (!board.canUndo(plies)) {
            refuse("command not legal now", line);
            return;
        }
        if (plies == 1) {
            player.playNeither();
        }
        player.abandonSearch();
        board.undo(plies);
    }

    private void setClock(Words line) {
        if (!clock.set(line, board.ply())) {
            refuse("bad number", line);
        }
    }

    private void restrict(Words line) {
        board.allow(line.get(1), line.get(0).equals("include"));
        player.restartAnalysis();
    }

    /** Gives the searcher as much of what the GUI allows as it can take. */
    private void setResource(String name, Words line) {
        SearchOption option = searcher.option(name).orElse(null);
        if (line.number(1).isEmpty()) {
            refuse("bad number", line);
        } else if (option != null) {
            long amount = Math.min(line.number(1).getAsLong(), option.maximum());
            setOption(name + "=" + Math.max(option.minimum(), amount));
        }
    }

    /** XBoard's stock settings name a folder that few people have, which must not open a dialog at every start. */
    private void setTablebasePath(Words line) {
        if (!line.get(1).equals("syzygy")
                || searcher.option(GuiOptions.SYZYGY_PATH).isEmpty()) {
            return;
        }
        String path = line.from(2);
        if (path.isEmpty() || path.contains(File.pathSeparator) || new File(path).exists()) {
            setOption(GuiOptions.SYZYGY_PATH + "=" + path);
        } else {
            mention("there is no folder " + path);
        }
    }

    private void setOption(String setting) {
        int equals = setting.indexOf('=');
        options.set(
                equals < 0 ? setting : setting.substring(0, equals),
                equals < 0 ? "" : setting.substring(equals + 1),
                this);
        player.restartAnalysis();
    }

    private void refuse(String why, Words line) {
        output.send("Error (" + why + "): " + Words.brief(line.from(0)));
    }

    @Override
    void skipLongLine(Words beginning) {
        if (beginning.get(0).equals("setboard")) {
            refusePosition(LineReader.TOO_LONG);
        }
    }

    private void refusePosition(String why) {
        player.abandonSearch();
        board.refuse(why);
    }

    @Override
    void proceed() {
        player.proceed();
    }

    @Override
    void endSearch() {
        player.abandonSearch();
    }

    @Override
    String complaint(String problem) {
        return "tellusererror " + problem;
    }

    @Override
    void warmUpProtocol(Runnable wakeUp) {
        ProtocolWarmUp.cecp(wakeUp);
    }
}
