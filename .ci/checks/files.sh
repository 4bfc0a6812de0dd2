#!/usr/bin/env bash
# PGN against pgn-extract, books against polyglot, the input limits in a small heap, and an analysis that is killed.
set -euo pipefail
.ci/install pgn-extract polyglot gnuchess-book
PATH=$PATH:/usr/games
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "$1" >&2
    exit 1
}

cat >"$work/own.pgn" <<'PGN'
[Event "Special moves"]
[Result "1-0"]
1.e4 d5 2.e5 f5 3.exf6 {en passant} Nc6 (3...Nxf6 4.d4 (4.Nf3)) 4.fxg7 Be6 5.gxh8N Qd6 6.Nf3 0-0-0 7.Be2 Kb8 8.0-0 1-0
[Event "From a position"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/4P3/R3K2R b KQ - 0 31"]
31...Kd7 32.O-O-O+ Kc6 33.Rhe1 *
PGN

moves() { pgn-extract -s -Wuci -V -C -N --notags "$1" 2>/dev/null; }
shopt -s nullglob
for file in "$work/own.pgn" "${PLYGLASS_DATA:-no-data}"/pgn/*.pgn; do
    shell/plyglass convert "$file" "$work/clean.pgn" --replace
    moves "$file" >"$work/expected"
    grep -q '[a-h][1-8][a-h][1-8]' "$work/expected" || fail "pgn-extract read no moves from $file"
    moves "$work/clean.pgn" | cmp - "$work/expected"
    shell/plyglass convert "$work/clean.pgn" "$work/again.pgn" --replace >/dev/null
    cmp "$work/clean.pgn" "$work/again.pgn"
done

# polyglot lists the lines of a book as "1: 1. e4{39%} a6 2. d4{100%}". The last move of every 50th is looked up.
book=/usr/share/games/gnuchess/book.bin
polyglot dump-book -bin "$book" -color white -out "$work/lines" >/dev/null
awk -v book="$book" -v expected="$work/shares" '
    NR == 1 { print "book " book }
    NR % 50 == 2 && $NF ~ /%}$/ {
        line = ""
        for (i = 2; i < NF; i++) if ($i !~ /^[0-9]/) { sub(/[{].*/, "", $i); line = line " " $i }
        print "position startpos moves" line "\necho LINE\nbook"
        gsub(/[{%}]/, " ", $NF); print $NF >expected
    }' "$work/lines" >"$work/script"
shell/plyglass "$work/script" | awk -v expected="$work/shares" '
    $1 == "LINE" { getline wanted <expected; split(wanted, w, " "); lines++ }
    lines && $1 == w[1] && ($3 + 0 - w[2]) ^ 2 < 0.31 { found++ }
    END { print found " of " lines " book moves have the share that polyglot gives"; exit !(lines > 100 && found == lines) }'

# Games at the limits are converted, and one of 100 MB is refused, all in 64 MB.
repeat() { awk -v text="$1" -v count="$2" 'BEGIN { while (count--) printf "%s", text }'; }
{
    echo "[Event \"Comments\"] 1. e4 $(repeat '{a} ' 2000000) *"
    echo "[Event \"Moves\"] 1. e4 $(repeat '(d4) ' 199999) *"
    printf '[Event "Too long"] 1. e4 {'
    head -c 100000000 /dev/zero | tr '\0' x
    printf '} *\n[Event "After"] 1. d4 *\n'
} | PLYGLASS_JAVA_OPTS=-Xmx64m shell/plyglass convert /dev/stdin "$work/limits.pgn" 2>"$work/errors" && fail "no refusal"
grep 'game 3.*limited to 8 MiB' "$work/errors" || fail "$(cat "$work/errors")"
[ "$(grep -c '^\[Event' "$work/limits.pgn")" -eq 3 ]

for _ in $(seq 40); do cat "$work/own.pgn"; done >"$work/many.pgn"
shell/plyglass analyse "$work/many.pgn" "$work/expected.pgn" nodes 5000 workers 1
shell/plyglass analyse "$work/many.pgn" "$work/out.pgn" nodes 5000 workers 2 &
until [ "$(stat -c %s "$work/out.pgn.partial" 2>/dev/null || echo 0)" -gt 2000 ]; do
    kill -0 $! || fail "the analysis ended before it could be killed"
    sleep 0.02
done
kill -KILL $!
wait $! 2>/dev/null || true
[ ! -e "$work/out.pgn" ] || fail "a killed analysis left an output"
shell/plyglass analyse "$work/many.pgn" "$work/out.pgn" nodes 5000 workers 3 >"$work/said"
grep Resuming "$work/said"
cmp "$work/out.pgn" "$work/expected.pgn"
