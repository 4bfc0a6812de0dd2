#!/usr/bin/env bash
# A node-clock match with two threads a side gives the same PGN on all cores, on one core, and on JDK 25 if it is there.
set -euo pipefail
shopt -s nullglob

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

play() {
    local name=$1
    shift
    "$@" shell/plyglass match games 4 threads 2 clock nodes 100k time 3s+30ms \
        openings site/src/test/files/openings.epd pgn "$work/$name.pgn" >"$work/log" 2>&1 || { cat "$work/log" >&2; exit 1; }
    # Midnight may pass between two matches.
    grep -v '^\[Date ' "$work/$name.pgn" >"$work/$name.games"
    [ "$name" = expected ] || { cmp "$work/expected.games" "$work/$name.games" && echo "ok: the match repeats $name"; }
}

play expected env
[ "$(grep -c '^\[Result "[01]' "$work/expected.pgn")" -eq 4 ] || { echo "the match did not finish four games" >&2; exit 1; }
play "on one core" taskset -c "$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')"
for home in /usr/lib/jvm/*-25-*; do
    [ -L "$home" ] || play "on ${home##*/}" env JAVA_HOME="$home"
done
