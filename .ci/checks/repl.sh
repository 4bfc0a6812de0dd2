#!/usr/bin/env bash
# Drives the REPL on a pseudo-terminal, and checks what a user would see there.
set -euo pipefail
source .ci/terminal.sh

start colour
enter 'e4'
sees '8  ♜  ♞  ♝'
[[ $(screen -e) == *'48;5;'* ]] || fail "the board has no colour"
enter 'preft 1'
sees "did you mean 'perft'"

# What is typed stays whole under the iterations, the status line and Ctrl-C.
enter 'go infinite'
keys -l 'echo half'
sees '^searching .* depth [1-9]'
sees '^ +8 +[-+0]'
await last_line_is 'plyglass> echo half'
keys C-c
sees '^best move .*stopped'
await lacks '^searching'
enter ' and half'
sees '^half and half$'
[ "$(screen | grep -c 'echo half')" = 1 ] || fail "the prompt was drawn twice"

# Ctrl-C ends a command in the foreground, and not the shell.
enter 'perft 12'
sees '^perft .*0%'
keys C-c
sees '^interrupted$'
await last_line_is 'plyglass>'

keys -l 'move Nf'
keys Tab
await last_line_is 'plyglass> move Nf6'
keys C-u
enter 'repeat 2'
await last_line_is '     ...>'
enter 'echo twice; end'
sees '^twice$'

enter 'new; play white 5+0 depth 1'
sees '^you [45]:[0-9]{2}, engine 5:00'
enter 'd4'
sees 'plays 1\.\.\. '
enter 'resign'
sees 'You lose: 0-1'
enter "save $work/resigned.pgn"
sees '^Saved the game'
grep -q '^\[Result "0-1"\]' "$work/resigned.pgn" || fail "the saved game has no result"
grep -q '^\[White "Player"\]' "$work/resigned.pgn" || fail "the saved game has no players"
await last_line_is 'plyglass>'
keys C-d
sees '^exit 0$'
sees ' icanon .* echo '

start history NO_COLOR=1
keys Up
sees '^plyglass> save '
keys C-u
enter 'board'
sees '8  ♜ ♞ ♝'
[[ $(screen -e) != *$'\e['* ]] || fail "there is colour under NO_COLOR"

# The keys and the live analysis redraw one board in place.
count_is() { [ "$(grep -cE -- "$1")" = "$2" ]; }
echo '1. f3 e5 {Black is better already} 2. g4 Qh4# 0-1' >"$work/game.pgn"
start board NO_COLOR=1
enter "load $work/game.pgn"
sees '^At its end'
keys M-Up M-Right M-Right
sees '^  Black is better already$'
sees '^5  · · · ·\[♟\]· · ·$'
await count_is 'a b c d e f g h' 2
enter 'live lines 2'
sees 'depth [0-9]+, .* scores for White'
await count_is '[0-9]  2\. [A-Za-h]' 2
keys M-Right
sees '#-1  2\.\.\. Qh4#'
await count_is '^░░  [1-8] ' 8
keys M-Down
sees 'Game over: 0-1'
keys M-Left M-Left
enter 'e4'
sees 'Black to move'
sees '[0-9]  2\.\.\. [A-Za-h]'
await count_is 'a b c d e f g h' 3
await count_is 'scores for White' 1

# While a line is being typed, the same keys move by words.
keys -l 'echo one three'
keys M-Left
enter 'two '
sees '^one two three$'
sees 'scores for White'
keys C-c
await lacks 'scores for White'
await last_line_is 'plyglass>'
keys C-d
sees '^exit 0$'

start dumb TERM=dumb
enter 'board; go depth 3'
sees '8  r n b q k b n r'
sees '^best move'
enter 'go infinite'
sees '^ +8 +[-+0]'
keys C-c
sees 'best move .*stopped'
await last_line_is 'plyglass>'
enter 'let n = 6 * 7; echo $n'
sees '^42$'

start killed
enter 'go infinite'
sees '^searching '
kill -TERM "$(pgrep -P "$(terminal display-message -p -t "$name" '#{pane_pid}')")"
sees 'exit 143$'
sees ' icanon .* echo '
lacks 'Exception|error:' <<<"$(screen)" || fail "a kill is not quiet"

start engine
keys -l $'uci\nisready\n'
sees '^readyok$'
enter 'go depth 2'
sees '^bestmove '
enter 'quit'
sees '^exit 0$'
echo "The REPL passed."
