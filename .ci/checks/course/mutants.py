"""mutants.py ROOT PLYGLASS: checks versions of each exercise, right and wrong, in one shell and the current folder.

A version is a lesson's solution, or its starter filled in as the comments say, with some text replaced. A wrong one must
fail with the cause that fits its mistake, and a right one must pass. Words after a cause must be in the advice.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

root, plyglass = Path(sys.argv[1]), sys.argv[2]
CLASSES = dict(enumerate(["Minimax", "Negamax", "AlphaBeta", "MoveOrdering", "Quiescence", "IterativeDeepening",
                          "Transpositions", "PrincipalVariation", "Reductions"], start=2))
PASSES = None
expected = {lesson: {} for lesson in CLASSES}


def edited(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert text.count(old) == 1, f"{old!r} is there {text.count(old)} times"
        text = text.replace(old, new)
    return text


def starter(lesson, *pairs):
    return lesson, edited((root / f"examples/starters/My{CLASSES[lesson]}.java").read_text(), *pairs)


def solution(lesson):
    text = (root / f"examples/src/main/java/io/github/plyglass/examples/lessons/{CLASSES[lesson]}.java").read_text()
    return lesson, re.sub(r"package (.*);", r"package mine; import \1.*;", text)


def version(base, name, cause, *pairs):
    lesson, text = base
    Path(str(lesson)).mkdir(exist_ok=True)
    Path(f"{lesson}/{name}.java").write_text(edited(text, *pairs))
    expected[lesson][name + ".java"] = cause


for number, cause in zip(CLASSES, ["moves-left-out", "depth", "alpha-not-raised", "captures-first", "no-captures", "iterations",
                                   "lower-bound-unused", "null-window", "more-nodes"], strict=True):
    version(starter(number), "untouched", cause)
    version(solution(number), "solution", PASSES)

base = solution(2)
version(base, "min-takes-highest", "best-score: the worst", "lowest = INFINITY", "lowest = -INFINITY", "score < lowest", "score > lowest")
version(base, "leaf-for-the-wrong-side", "best-score: The sign", "return -evaluate()", "return evaluate()")
version(base, "mate-for-the-wrong-side", "best-score: The sign", "return -finalScore()", "return finalScore()")
version(base, "starts-from-zero", "first-best", "highest = -INFINITY", "highest = 0")
version(base, "no-unmake", "missing-unmake", "unmake(score);", "")
version(base, "same-depth", "depth", "min(depth - 1)", "min(depth)")
version(base, "keeps-every-move", "best-move", "highest = score;\n                    keepAsBest(move);\n                }",
        "highest = score; } keepAsBest(move);")

base = solution(3)
version(base, "not-negated", "best-score: Negate", "-search(depth - 1)", "search(depth - 1)")
version(base, "starts-from-zero", "first-best", "best = -INFINITY", "best = 0")
version(base, "takes-lowest", "best-score: the worst", "best = -INFINITY", "best = INFINITY", "score > best", "score < best")
version(base, "returns-last", "best-score: last", "if (score > best) {", "if (true) {")
version(base, "misses-the-end", "mate-distance: isOver()", "if (isOver())", "if (false)")
version(base, "stops-early", "depth", "depth == 0", "depth <= 1 && board.ply() > 0")

STEP_2, STEP_3 = "// Step 2: raise alpha if this move beat it.", "// Step 3: leave the loop"
RAISE, CUT = "alpha = Math.max(alpha, score);", "if (alpha >= beta) break;"
ALPHA, BETA = "int theirAlpha = -beta;", "int theirBeta = -alpha;"
base = starter(4, "int theirAlpha = -INFINITY;", ALPHA, "int theirBeta = INFINITY;", BETA, STEP_2, RAISE, STEP_3, CUT + " //")
version(base, "as-the-starter-says", PASSES)
version(base, "fails-hard", PASSES, "return best;", "return Math.min(alpha, beta);")
version(base, "records-no-window", PASSES, "make(move, depth - 1, theirAlpha, theirBeta)", "make(move, depth - 1)")
version(base, "alpha-can-fall", "alpha-falls", RAISE, "alpha = score;")
version(base, "alpha-not-raised", "alpha-not-raised", RAISE, "", CUT, "if (score >= beta) break;")
version(base, "window-outside-loop", "alpha-not-raised", ALPHA, "", BETA, "", "int best =", ALPHA + BETA + "int best =")
version(base, "best-for-alpha", "alpha-not-passed", BETA, "int theirBeta = -best;")
version(base, "beta-not-passed", "beta-not-passed", ALPHA, "int theirAlpha = -INFINITY;")
version(base, "no-cutoff", "no-cutoff", CUT, "")
version(base, "cutoff-needs-more", "no-cutoff", CUT, "if (alpha > beta) break;")
version(base, "cutoff-before-best", "cutoff-before-best", CUT, "", "unmake(-score);", "unmake(-score); if (score >= beta) break;")
version(base, "cutoff-before-unmake", "missing-unmake", "unmake(-score);", "if (score >= beta) return score; unmake(-score);")
version(base, "cutoff-at-alpha", "cutoff", RAISE, "if (score <= alpha) break;" + RAISE)
version(base, "not-negated", "window", ALPHA, "int theirAlpha = alpha;", BETA, "int theirBeta = beta;")
version(base, "not-swapped", "window", ALPHA, "int theirAlpha = -alpha;", BETA, "int theirBeta = -beta;")
version(base, "last-of-equal-moves", "best-move", "score > best", "score >= best")
version(base, "searches-twice", "more-nodes: only once", "unmake(-score);",
        "unmake(-score); if (score < beta && make(move, depth - 1, theirAlpha, theirBeta)) unmake(search(depth - 1, theirAlpha, theirBeta));")
version(base, "records-the-wrong-sign", "best-score: unmake()", "unmake(-score)", "unmake(score)")
version(base, "exits", "exception: tries to end the program", CUT, "System.exit(0);")
version(base, "exits-when-loaded", "not-loaded: tries to end the program", "extends Walk {", "extends Walk { static { System.exit(0); }")
version(base, "does-not-compile", "not-loaded", CUT, "brake;")
version((4, "class Mine extends io.github.plyglass.examples.lessons.AlphaBeta {}"), "extends-the-solution", "solution")

RANK = "10 * victim.type().value() - attacker"
base = starter(5, "return 0;", "int attacker = board.pieceAt(board.decode(move).from()).get().type().value();"
               f"return board.capturedPiece(move).map(victim -> {RANK}).orElse(0);")
version(base, "as-the-starter-says", PASSES)
version(base, "promotions-first", PASSES, ".orElse(0)", ".orElse(board.decode(move).promotion().isPresent() ? 5_000 : 0)")
version(base, "lowest-first", "captures-first", "-priority(move)", "priority(move)")
version(base, "victim-less-attacker", "captures-first", RANK, "victim.type().value() - attacker")
base = solution(5)
version(base, "any-capture", "victim-order", "CAPTURE + 10 * victim.get().type().value() - attacker.type().value()", "CAPTURE")
version(base, "least-victim", "victim-order", "CAPTURE + 10 * victim", "2 * CAPTURE - 10 * victim")
version(base, "attacker-outweighs", "victim-order", "CAPTURE + 10 * victim.get().type().value() - attacker", "2 * CAPTURE + victim.get().type().value() - 10 * attacker")
version(base, "greatest-attacker", "attacker-order", "- attacker.type()", "+ attacker.type()")

base = starter(6, "return evaluate();", "if (board.isCheck()) return searchMoves(moves(), -INFINITY, 0, alpha, beta);"
               "return evaluate() >= beta ? beta : searchMoves(captures(), evaluate(), 0, alpha, beta);")
version(base, "as-the-starter-says", PASSES)
base = solution(6)
version(base, "must-capture", "stand-pat", "captures(), standPat,", "captures(), captures().length > 0 ? -INFINITY : standPat,")
version(base, "never-stands-pat", "stand-pat", "standPat >= beta ?", "false ?")
version(base, "standing-needs-more", "stand-pat", "standPat >= beta ?", "standPat > beta ?")
version(base, "stands-pat-at-alpha", "no-captures", "standPat >= beta ?", "standPat >= alpha ?")
version(base, "stands-pat-in-check", "check", "if (board.isCheck())", "if (false)")
version(base, "evaluates-in-check", "check", "moves(), -INFINITY", "moves(), evaluate()")
version(base, "all-moves", "quiet-move", "searchMoves(captures()", "searchMoves(moves()")
version(base, "unsorted", "victim-order", "return sorted(Arrays", "return (Arrays")

base = starter(7, "iterate(context.limits().depth().orElse(3));", "for (int depth = 1; iterate(depth); depth++) best = bestLine().get(0);",
               "extends Quiescence {", "extends Quiescence { Object best; protected int priority(int move) {"
               "return board.ply() == 0 && board.decode(move).equals(best) ? Integer.MAX_VALUE : super.priority(move); }")
version(base, "as-the-starter-says", PASSES)
base = solution(7)
version(base, "starts-at-two", "iterations", "int depth = 1;", "int depth = 2;")
version(base, "two-at-a-time", "iterations", "depth++", "depth += 2")
version(base, "needs-a-depth", "result", "depth <= MAX_DEPTH", "depth <= context.limits().depth().orElse(3)")
version(base, "forgets-the-best", "best-move-first", "bestSoFar = bestLine().get(0);", "")
version(base, "best-last", "best-move-first", "Integer.MAX_VALUE", "-1")

HAS_MOVE = "score > alpha && !isStopped()"
STORE = "if (Math.abs(score) < 20_000) table.put"
base = starter(8, "int score = super", """Entry known = table.get(board.repetitionKey());
        if (board.ply() > 0 && known != null && known.depth >= depth) {
            if (known.atLeast >= beta || known.atLeast == known.atMost) return known.atLeast;
            if (known.atMost <= alpha) return known.atMost;
        }
        int score = super""", "return score;", f"""{STORE}(board.repetitionKey(), new Entry(depth, score > alpha ? score : -INFINITY,
                score < beta ? score : INFINITY, {HAS_MOVE} ? bestLine().get(0) : null));
        return score;""", "return super.priority(move);", """Entry known = table.get(board.repetitionKey());
        return known != null && board.decode(move).equals(known.bestMove) ? Integer.MAX_VALUE : super.priority(move);""")
version(base, "as-the-starter-says", PASSES)
version(base, "keeps-the-deeper", PASSES, STORE, "if (known == null || known.depth <= depth) " + STORE)
version(base, "no-move-at-a-cutoff", "cutoff-move-first", HAS_MOVE, HAS_MOVE + " && score < beta")
version(base, "mates-unadjusted", "mate-distance", STORE, "table.put")
base = solution(8)
version(base, "narrows-the-window", PASSES, "        }\n        int score", "alpha = Math.max(alpha, atLeast); beta = Math.min(beta, atMost); } int score")
version(base, "small-table", PASSES, "1 << 16", "1 << 13")
version(base, "mates-adjusted-once", "mate-distance", "shiftMate(score, board.ply())", "score")
version(base, "mates-adjusted-backwards", "mate-distance", "score + Integer.signum", "score - Integer.signum")
version(base, "any-depth", "table-depth", "known.depth >= depth", "known.depth > 0")
version(base, "only-deeper", "lower-bound-unused", "known.depth >= depth", "known.depth > depth")
version(base, "key-unchecked", "table-key", " && entry.key == board.repetitionKey()", "")
version(base, "upper-bound-as-exact", "bound-as-exact", "score > alpha ? stored : -INFINITY", "stored")
version(base, "lower-bound-as-exact", "bound-as-exact", "score < beta ? stored : INFINITY", "stored")
version(base, "no-lower-bounds", "lower-bound-unused", "if (atLeast >= beta || ", "if (")
version(base, "no-upper-bounds", "upper-bound-unused", "atMost <= alpha || ", "")
version(base, "no-exact-scores", "exact-score-unused", " || atLeast == atMost", "")
version(base, "needs-more-than-beta", "bound-at-beta-unused", "if (atLeast >= beta", "if (atLeast > beta")
version(base, "needs-less-than-alpha", "bound-at-alpha-unused", "atMost <= alpha", "atMost < alpha")
version(base, "move-unused", "cutoff-move-first", "equals(lookUp().bestMove)", "equals(null)")

base = solution(9)
version(base, "at-every-depth", PASSES, " && depth > 1", "")
version(base, "first-move-too", "first-move", "tried > 0 && ", "")
version(base, "never-again", "not-searched-again", "bound <= alpha || bound >= beta", "true")
version(base, "always-again", "needless-search", "bound <= alpha || bound >= beta", "false")
version(base, "again-above-beta", "needless-search", " || bound >= beta", "")
version(base, "again-at-alpha", "needless-search", "bound <= alpha", "bound < alpha")
version(base, "window-below-alpha", "null-window", "alpha, alpha + 1)", "alpha - 1, alpha)")
version(base, "window-at-beta", "null-window", "alpha, alpha + 1)", "beta - 1, beta)")

base = starter(10, "return super.searchMoves(", """if (beta == alpha + 1 && depth >= 3 && !board.isCheck() && hasPieces() && evaluate() >= beta
                && super.searchMove(Board.NULL_MOVE, 0, depth - 2, alpha, beta) >= beta) return beta;
        return super.searchMoves(""", "return super.searchMove(move", """if (depth >= 3 && !board.isCheck() && tried >= 3 && board.capturedPiece(move).isEmpty()
                && super.searchMove(move, tried, depth - 1, alpha, alpha + 1) <= alpha) return alpha;
        return super.searchMove(move""")
version(base, "as-the-starter-says", PASSES)
base = solution(10)
version(base, "passes-anywhere", "pass-window", "nullWindow && ", "")
version(base, "passes-in-zugzwang", "zugzwang", "hasPieces() && ", "")
version(base, "passes-in-check", "exception: in check may not pass", "!board.isCheck() && hasPieces()", "hasPieces()")
version(base, "pass-at-full-depth", "pass-depth", "depth - NULL_MOVE_REDUCTION", "depth")
version(base, "pass-always-cuts", "pass-failed", "alpha, beta) >= beta) {", "alpha, beta) > -INFINITY) {")
version(base, "pass-needs-more", "pass-ignored", "alpha, beta) >= beta) {", "alpha, beta) > beta) {")
version(base, "only-passes", PASSES, "late && ", "false && ")
version(base, "only-reduces", PASSES, "nullWindow && ", "false && ")
version(base, "reduces-the-first", "reduced-early", "tried >= EARLY_MOVES && ", "")
version(base, "reduces-captures", "reduced-capture", " && board.capturedPiece(move).isEmpty()", "")
version(base, "reduces-in-check", "reduced-in-check", "late && !board.isCheck()", "late")
version(base, "reduces-with-a-window", "reduced-window", "alpha, alpha + 1)", "alpha, beta)")
version(base, "never-again", "not-searched-again", "bound <= alpha", "true")
version(base, "again-at-alpha", "needless-search", "bound <= alpha", "bound < alpha")

lessons = [int(number) for number in sys.argv[3:]] or list(CLASSES)
script = "; ".join(f"lesson {lesson} check {lesson}" for lesson in lessons)
tables = subprocess.run([plyglass, "--json", "-c", script], check=True, stdout=subprocess.PIPE, text=True).stdout
Path("grades.jsonl").write_text(tables)
wrong = 0
for lesson, table in zip(lessons, tables.splitlines(), strict=True):
    rows = {row["name"]: row for row in json.loads(table)["submissions"]}
    for name, cause in expected[lesson].items():
        row = rows[name]
        kind, _, words = (cause or "").partition(": ")
        if row["passes"] != (cause is PASSES) or (row["cause"] or "") != kind or words not in (row["advice"] or ""):
            wrong += 1
            print(f"FAILED: lesson {lesson}, {name}: expected {cause or 'a pass'}, got {row}", file=sys.stderr)
causes = [cause for lesson in lessons for cause in expected[lesson].values()]
if wrong:
    sys.exit(1)
print(f"{len(causes) - causes.count(PASSES)} wrong versions fail for the right cause, and {causes.count(PASSES)} right ones pass.")
