import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.format.PageBoard;

/** Prints a page with the board alone. White can castle, promote and capture en passant on it. */
class BoardPage {
    public static void main(String[] args) {
        Position position = Position.fromFen("1n3k2/P7/8/3pP3/8/8/8/R3K2R w KQ d6 0 2");
        System.out.printf("""
                <!DOCTYPE html><meta name="viewport" content="width=device-width, initial-scale=1">
                <style>%s body { max-width: 600px; height: 200vh; }</style>%s<script>%s
                const board = new Board(document.getElementById("board")), position = Position.fromFen("%s");
                let made;
                function offer() {
                  made = null;
                  board.show({ position, moves: position.legalMoves("%s"), onMove: (move) => made = move });
                }
                offer();
                </script>""", PageBoard.style(), PageBoard.markup(), PageBoard.script(), position.fen(), PageBoard.legalMoves(position));
    }
}
