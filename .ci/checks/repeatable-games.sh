#!/usr/bin/env bash
# Games on the node clock repeat move for move and node for node: run to run, on each JDK that is installed, and with
# every core busy. JDKS may list the homes to compare; otherwise /usr/lib/jvm is searched for 17 and 25.
set -euo pipefail
shopt -s nullglob

work=$(mktemp -d)
load=()
trap 'kill "${load[@]}" 2>/dev/null || true; rm -rf "$work"' EXIT

cat >"$work/games.ply" <<'SCRIPT'
quiet on
clock nodes 100000
for name in predictive staged levels
  for control in 4s+40ms 20/2s:1sd30ms 1s:byo5/300ms
    new; manager $name; time $control
    repeat 200
      go
      if "$stop" != no-legal-moves
        expect $flag == false
        echo $name $control $bestmove $nodes $left
        move best
      end
    end
  end
end
SCRIPT

homes=()
for home in ${JDKS:-/usr/lib/jvm/*-17-* /usr/lib/jvm/*-25-*}; do
    if [ -x "$home/bin/java" ] && [ ! -L "$home" ]; then homes+=("$home"); fi
done
[ ${#homes[@]} -gt 0 ] || homes=("${JAVA_HOME:-}")

shell/plyglass "$work/games.ply" >"$work/expected"
moves=$(wc -l <"$work/expected")
[ "$moves" -ge 500 ] || { echo "nine games had only $moves moves" >&2; exit 1; }

compare() {
    for home in "${homes[@]}"; do
        JAVA_HOME=$home shell/plyglass "$work/games.ply" >"$work/actual"
        diff "$work/expected" "$work/actual" | head -n 10
        echo "$moves moves repeat on ${home:-the default JDK}, $1"
    done
}

compare idle
for _ in $(seq "$(nproc)"); do
    while :; do :; done &
    load+=($!)
done
compare loaded
