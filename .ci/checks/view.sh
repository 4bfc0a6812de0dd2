#!/usr/bin/env bash
# Drives the full-screen view in tmux at 80 x 24, with the mouse, and checks that the terminal is always given back.
set -euo pipefail
source .ci/terminal.sh
columns=80 rows=24

# A button (0 left, 2 right, 64 the wheel) at a column and a row, pressed (M) or released (m).
mouse() { keys -l "$(printf '\033[<%s;%s;%s%s' "$@")"; }
click() { mouse 0 "$1" "$2" M; mouse 0 "$1" "$2" m; }
row_has() { sed -n "$1p" | grep -qE -- "$2"; }
modes_are() { [ "$(terminal display-message -p -t "$name" \
    '#{alternate_on} #{mouse_any_flag} #{scroll_region_upper}')" = "$1" ]; }
is_restored() { await modes_are '0 0 0'; }
open_view() { enter view; sees '^ +> White'; }

cat >"$work/games.pgn" <<'PGN'
[White "Ann"] [Black "Bo"] 1. e4 {Best by test.} e5 (1... c5 2. Nf3) 2. Nf3 Nc6 1-0

[White "Cy"] 1.e4   c6 0-1
PGN

start board
enter 'echo before the view'
open_view
await lacks 'before the view'
click 19 8; click 19 6
await row_has 2 '1\.e4'
keys -l 'comment half'
mouse 0 19 3 M; mouse 0 19 5 m
await row_has 2 '1\.e4 e5'
enter ' done'
await row_has 2 'e5 half done'
click 19 9; click 19 7
sees 'illegal move.*cannot move that way'
mouse 2 25 9 M; mouse 2 22 7 m
await row_has 2 '\[g1-f3\]'

enter "load $work/games.pgn; live; explore $work/games.pgn"
await row_has 3 '\(1\.\.\.c5 2\.Nf3\)'
click 37 3
await row_has 1 'Sicilian'
sees '^ +[-+]?[0-9]\.[0-9]+  2\. '
keys Left
sees '^1\.\.\. c6 +1 '
mouse 64 40 5 M
sees '^1\. e4 +2 '
click 4 16
sees '^plyglass> e4$'
enter "live off; glyph !; save $work/games.pgn"
sees '^Saved'
grep -qF '1. e4 $1' "$work/games.pgn" && grep -qF '[White "Cy"] 1.e4   c6 0-1' "$work/games.pgn" ||
    fail "the game was not saved back in its place"

enter 'help'
sees 'Page Up shows'
keys PPage
sees 'Earlier output'
keys NPage
await row_has 11 'Ann'

keys -l 'echo kept'
for size in '120 40' '40 10' '80 24'; do
    terminal resize-window -t "$name" -x "${size% *}" -y "${size#* }"
    if [ "$size" = '40 10' ]; then sees 'The view needs'; else sees "^(━){${size% *}}\$|Page Up"; await row_has 11 'Ann'; fi
    await last_line_is 'plyglass> echo kept'
done
keys C-u

enter 'new; tree record depth 3; cd e4'
await row_has 1 'Tree, iteration 3: 1\. e4'
enter 'debug depth 2; step'
await row_has 1 'Step 1, node 1'
enter 'stop; new; play 2s'
sees 'Your flag has fallen'
await row_has 11 'Player +0:00'
enter 'view off'
is_restored
sees '^before the view$'

enter new
open_view
enter 'comment mine'
# While a command runs, the terminal itself would take the Ctrl-D.
sees '^  mine$'
await last_line_is 'plyglass>'
keys C-d
sees "notes are not saved; 'save"
await last_line_is 'plyglass>'
keys C-d
sees '^exit 0$'
is_restored

start promotion
enter 'position fen 4k3/P7/8/8/8/8/8/4K3 w - - 0 1'
open_view
mouse 0 7 3 M; mouse 0 7 2 m
sees 'knight +a8=N'
click 35 6
await row_has 2 '1\.a8=N'
enter 'comment mine; new; quit 3'
sees "an earlier game's notes are not saved"
enter quit
sees '^exit 0$'

start killed
open_view
kill -TERM "$(pgrep -P "$(terminal display-message -p -t "$name" '#{pane_pid}')")"
is_restored
sees ' icanon .* echo '
echo "The view passed."
