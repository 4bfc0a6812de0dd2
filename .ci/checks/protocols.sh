#!/usr/bin/env bash
# Real clients drive our engines, and our clients drive real engines.
set -euo pipefail

.ci/install xboard xvfb xauth polyglot stockfish fairymax ethereal-chess toga2 procps
PATH=$PATH:/usr/games
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A name without spaces for xboard, and a build before any clock runs.
ln -s "$root/shell/plyglass" "$work/plyglass"
cd "$work"
./plyglass uci </dev/null

fail() {
    echo "FAILED: $1" >&2
    [ -z "${2-}" ] || tail -n 40 "$2" >&2
    exit 1
}

expect() {
    grep -Eq -- "$2" "$1" || fail "$1 has no line that matches '$2'" "$1"
}

refuse() {
    ! grep -Ea -- "$2" "$1" >&2 || fail "$1 has a line that matches '$2'"
}

# referee NAME GAMES OPTION...: has xboard run a match, into NAME.pgn and NAME.log.
referee() {
    local name=$1 games=$2
    shift 2
    HOME=$work timeout 400 xvfb-run -a xboard -noGUI -xponder -popupExitMessage false -saveSettingsOnExit false \
        -soundMove '' -matchPause 10 -autoCallFlag true -testLegality true -testClaims true -checkMates true \
        -adjudicateDrawMoves 70 -debug -debugfile "$name.log" -saveGameFile "$name.pgn" -matchGames "$games" \
        -fcp './plyglass xboard' -scp './plyglass xboard' "$@" >"$name.out" 2>&1 ||
        fail "xboard did not finish the match '$name'" "$name.out"
    [ "$(grep -Ec '^\[Result "(1-0|0-1|1/2-1/2)"' "$name.pgn")" -eq "$games" ] ||
        fail "the match '$name' does not have $games finished games" "$name.pgn"
}

# expect_fair_play NAME MESSAGE: the games ended on the board, and the engines objected to nothing.
expect_fair_play() {
    refuse "$1.log" '^GameEnds.*(on time|[Ff]lag|[Ff]orfeit|[Ii]llegal|False|exit|died)'
    refuse "$1.log" "<(first |second): (Error|Illegal|tellusererror)"
    # Some games differ from run to run, and a repetition can end one after eight plies.
    [ "$(moves "$1" | wc -l)" -ge 8 ] || fail "the match '$1' has too few moves" "$1.pgn"
    ! grep -Ea '^GameEnds\([1-9]' "$1.log" | grep -Eiv 'mate|repetition|fifty|50.move|long game' >&2 ||
        fail "a game of the match '$1' did not end by the rules" "$1.pgn"
    echo "ok: $2"
}

moves() {
    sed -nE 's/.*<(first |second): move //p' "$1.log"
}

nodes=(-firstNPS 20000 -secondNPS 5000 -tc 0:10 -inc 0.1)
referee nodes 2 "${nodes[@]}"
expect nodes.log '>first : nps 20000'
expect_fair_play nodes "xboard referees games at a node rate"

referee again 2 "${nodes[@]}"
[ "$(moves nodes)" = "$(moves again)" ] || fail "two runs on the node clock have different moves"
echo "ok: a second run has the same moves"

# This engine spends a hundred times what it may, which shows that the referee would notice.
printf '#!/bin/sh\nsed -u "s/^nps .*/&00/" | ./plyglass xboard\n' >spendthrift
chmod +x spendthrift
referee overrun 1 "${nodes[@]}" -scp ./spendthrift
expect overrun.log '^GameEnds.*White wins on time'
echo "ok: an engine that overspends loses on time"

referee cpu 1 -firstNPS 0 -secondNPS 0 -tc 0:03 -inc 0.03
expect cpu.log '>second: nps 0'
expect_fair_play cpu "xboard referees a game on the CPU clock"

referee fixed 1 -firstNPS 3000 -secondNPS 2000 -searchTime 0:01 -variant fischerandom -defaultFrcPosition 3
expect fixed.log '>first : variant fischerandom'
expect_fair_play fixed "a Chess960 game at a fixed number of nodes for each move"

referee periods 1 -firstNPS 30000 -secondNPS 30000 -mps 10 -tc 0:02 -ponder
expect periods.log '<first : Hint: '
expect_fair_play periods "a game with moves in periods, and pondering"

# The wall clock is generous and the depth small, so that a loaded machine loses no game.
# Fairy-Max cannot be the opponent: it often crashes at XBoard's `computer` and `result`.
referee polyglot 1 -fcp "polyglot -noini -ec './plyglass uci' -log true -lf uci.log" \
    -egtFormats '' -tc 5 -inc 5 -depth 4
expect uci.log 'Engine->Adapter: bestmove '
refuse uci.log 'info string error|illegal'
expect_fair_play polyglot "polyglot drives our UCI against our CECP"

# PolyGlot passes the rating on as a UCI GUI does, and XBoard sets it as an option of CECP.
referee rated 1 -fcp "polyglot -noini -ec './plyglass uci' -log true -lf rated-uci.log -uci UCI_Elo=2000 -uci UCI_LimitStrength=true" \
    -secondOptions 'UCI_LimitStrength=1,UCI_Elo=1000' -egtFormats '' -tc 5 -inc 5
expect rated-uci.log 'Engine->Adapter: info string weakened to rating 2000, seed [1-9]'
expect rated.log '<second: # weakened to rating 1000, seed [1-9]'
refuse rated-uci.log 'info string error|illegal'
expect_fair_play rated "both protocols play at a rating, and say so"

mate='position fen r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1'
./plyglass --json -c "engine uci stockfish; $mate; go depth 8; position startpos moves e4; clock nodes 10000; go movetime 2s" >stockfish.json
expect stockfish.json '"name":"Stockfish'
expect stockfish.json '"bestmove":"e2e8"'
expect stockfish.json '"nodes":2[0-9]{4}\b'
! ./plyglass -c 'engine uci stockfish; clock cpu; go movetime 1s' >refusal.txt 2>&1 || fail "Stockfish got the CPU clock"
expect refusal.txt 'Stockfish.* cannot use the CPU clock'
echo "ok: our UCI client drives Stockfish"

./plyglass --json -c "engine xboard fairymax; $mate; go depth 4; position startpos moves e4; go movetime 1s" >fairymax.json
expect fairymax.json '"name":"Fairy-Max'
expect fairymax.json '"bestmove":"e2e8"'
expect fairymax.json '"bestmove":"[a-h][78][a-h][56]"'
! ./plyglass -c 'engine xboard fairymax; clock nodes 1000; go movetime 1s' >refusal.txt 2>&1 || fail "Fairy-Max got nps"
expect refusal.txt 'Fairy-Max.* cannot use the node clock'
echo "ok: our CECP client drives Fairy-Max"

# refused NAME COMMANDS MESSAGE: the commands fail, and say why.
refused() {
    ! ./plyglass -c "$2" >"$1.txt" 2>&1 || fail "'$2' was not refused" "$1.txt"
    expect "$1.txt" "$3"
}

refused ethereal 'match games 2 nodes 5000 first uci ethereal-chess' 'ignores node limits: given 5000 nodes, it moved'
refused toga 'match games 2 clock nodes 20k time 5s first uci toga2' 'ignores node limits: .* still searching'
refused adapter 'engine xboard polyglot -noini -ec stockfish; go depth 3 searchmoves a3' 'cannot search only some moves'
echo "ok: an engine that ignores a limit is refused"

for engine in 'uci stockfish' 'uci ethereal-chess' 'xboard fairymax'; do
    timeout 60 ./plyglass --json -c "engine $engine; $mate; go mate 2; go mate 1" >mate.json || fail "$engine: go mate failed"
    expect mate.json '"mate-found"'
    expect mate.json '"mate-not-found"'
done
echo "ok: a search for mate ends, with or without one"

# Fairy-Max keeps a depth limit, and PolyGlot reads half a second as none. Both would then move after a ply or two.
for engine in fairymax 'polyglot -noini -ec stockfish'; do
    ./plyglass -c "engine xboard $engine; go depth 1; go movetime 900ms; expect \$depth > 2" >fraction.txt 2>&1 ||
        fail "$engine did not use its time" fraction.txt
done
echo "ok: CECP engines get a fraction of a second, and forget an earlier depth"

leaves() {
    printf 'position fen %s moves e1g1\ngo perft 3\nquit\n' 'r3k2r/1P6/8/8/8/8/1p6/R2BK2R w KQkq - 0 1' | "$@" |
        grep -E '^([a-h][1-8]){2}.?: |^Nodes searched: ' | sort
}
[ -n "$(leaves stockfish)" ] && [ "$(leaves ./plyglass uci)" = "$(leaves stockfish)" ] || fail "go perft differs from Stockfish's"
echo "ok: go perft answers as Stockfish does"

# XBoard passes an edited position on as it is, with its stale rights and its second queen.
echo 'rnbqkbnr/pppppppp/8/8/3Q4/8/PPPPPPPP/RNBQKBN1 w KQkq - 0 1' >edited.fen
referee edited 1 -firstNPS 3000 -secondNPS 2000 -searchTime 0:01 -loadPositionFile edited.fen
expect_fair_play edited "a game from a board editor's position"

# Fairy-Max reads nothing while it thinks, so it would not notice that we have gone.
./plyglass -c 'engine xboard fairymax; go depth 30' >terminated.txt 2>&1 &
shell=$!
until grep -Eqs '^ *4 ' terminated.txt; do
    kill -0 $shell || fail "the shell ended before it could be terminated" terminated.txt
    sleep 0.1
done
child=$(pgrep -P $shell)
kill -TERM $shell
wait $shell || true
! kill "$child" 2>/dev/null || fail "SIGTERM left the engine alive"
echo "ok: an engine ends with the shell"
