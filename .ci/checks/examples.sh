#!/usr/bin/env bash
# Runs the lessons as their pages show them, the recipes that need another program, and the shell scripts.
set -euo pipefail

.ci/install stockfish curl
PATH=$PATH:/usr/games
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT

# expect PATTERN COMMAND...: the command succeeds, and prints a line that matches.
expect() {
    local pattern=$1
    shift
    "$@" >"$work/out" && grep -Eq -- "$pattern" "$work/out" && return
    cat "$work/out" >&2
    echo "FAILED: $* should succeed and print a line that matches '$pattern'" >&2
    exit 1
}

for page in site/docs/lessons/[0-9]*.md; do
    # The run of a picture's own position is checked by PicturesTest.
    sed -n '/^\$ examples\/run [0-9]*$/,/^```$/{/^```/d;p}' "$page" >"$work/shown"
    read -r _ _ lesson <"$work/shown"
    examples/run "$lesson" | diff -u --label "$page" --label "examples/run $lesson" <(tail -n +2 "$work/shown") -
done

expect 'Wrote .*html' examples/run alpha-beta --tree "$work/lesson.tree" --tree "$work/lesson.html"
expect 'Nxe5' shell/plyglass -c "tree load $work/lesson.tree; why Nxe5"

# Turochamp answers a UCI client, and opens as its rules say.
expect '^ +0\.00 +1\. e3' examples/run stockfish "$PWD/examples/turochamp"
expect '^Stockfish .*, [1-9][0-9]* nodes' examples/run stockfish
expect '^  #1  1\. Rh8#' examples/run stockfish stockfish 'k7/8/1K6/8/8/8/8/7R w - -'

expect '^Try Nxh4$' examples/run hint e4 e5 Nf3 Qh4
expect '^#1  1\. Rh8#' examples/run evaluator 'k7/8/1K6/8/8/8/8/7R w - -'
echo '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0' >"$work/game.pgn"
expect '3\.\.\. Nf6\?\?' examples/run blunders "$work/game.pgn"
cp "$work/game.pgn" "$work/Réti.pgn"
expect '3\.\.\. Nf6\?\?' env LC_ALL=C JAVA_TOOL_OPTIONS=-XX:+UseG1GC examples/run blunders "$work/Réti.pgn"

mkfifo "$work/server"
examples/run server 0 >"$work/server" &
server=$!
IFS="'" read -r _ address _ <"$work/server"
expect '^[a-h][1-8][a-h][1-8]$' curl -fsS --noproxy '*' "$address"

expect 'Both counts are right' shell/plyglass examples/scripts/perft.ply
expect '^ +10 .* [0-9]+$' shell/plyglass examples/scripts/depths.ply
expect '^Without late-move-reductions +[0-9]+$' shell/plyglass examples/scripts/techniques.ply
expect '10\. ' shell/plyglass examples/scripts/selfplay.ply
expect 'Nxe5' shell/plyglass examples/scripts/why.ply Nxe5 "$work/why.html"
expect '<html' cat "$work/why.html"
echo "The examples run as the manual shows them."
