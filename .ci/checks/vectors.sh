#!/usr/bin/env bash
# The neural evaluation searches the same tree with plain loops and with vectors of every width, on every JDK here.
set -euo pipefail

fail() { echo "vectors: $1" >&2; exit 1; }
widths=('')
if [ "$(uname -m)" = x86_64 ]; then widths+=(-XX:UseAVX=0 -XX:UseAVX=2); fi
homes=$(for home in "${JAVA_HOME-}" /usr/lib/jvm/*; do
    if grep -qsE '^JAVA_VERSION="(1[7-9]|[2-9][0-9])' "$home/release"; then realpath "$home"; fi
done | sort -u)

expected=
while read -r home; do
    for options in "${widths[@]}" -Dplyglass.vectors=off; do
        output=$(JAVA_HOME=$home PLYGLASS_JAVA_OPTS=$options shell/plyglass --json -c 'eval; bench depth 11' </dev/null)
        vectors=true
        [ "$options" != -Dplyglass.vectors=off ] || vectors=false
        [[ $output == *"\"vectors\":$vectors"* ]] || fail "eval does not say vectors: $vectors on $home $options"
        nodes=$(sed -n 's/.*"nodes":\([0-9]*\).*/\1/p' <<<"$output")
        [ "$nodes" -eq "${expected:=$nodes}" ] || fail "$nodes nodes on $home $options, but $expected before"
        echo "ok: $nodes nodes on ${home:-the default JDK} $options"
    done
done <<<"$homes"
