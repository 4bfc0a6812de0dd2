#!/usr/bin/env bash
# The Spark job, on local[2], must write what 'analyse' and 'convert' write and name the same bad game.
set -euo pipefail
mvn -B -ntp -q -Pspark -pl examples/spark -am -DskipTests verify
source examples/spark/loopback.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/in"
for round in 1 2 3 4 5; do
    cat <<PGN
[Event "Légal's trap"]
[Round "$round"]
1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 {a comment that looks like a boundary:

[Event "Not a game"]

1. d4 1-0} 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0
[Round "$round"]
1.d4 d5 2.c4 e6 3.Nc3 Nf6 4.Bg5 Nbd7 5.cxd5 exd5 6.Nxd5 Nxd5 7.Bxd8 Bb4+ 0-1
PGN
done >"$work/in/a.pgn"
{ echo '[Event "German"] 1. Sf3 *'; cat "$work/in/a.pgn"; } | gzip >"$work/in/b.pgn.gz"
{ cat "$work/in/a.pgn"; gzip -dc "$work/in/b.pgn.gz"; } >"$work/all.pgn"

expect_bad_game() {
    if "$@" 2>"$work/errors" || ! grep -q "game [0-9]*, line .*'Sf3'" "$work/errors"; then
        tail -40 "$work/errors"
        echo "expected a failure that names Sf3 from: $*" >&2
        exit 1
    fi
}
expect_bad_game shell/plyglass analyse "$work/all.pgn" "$work/expected.pgn" nodes 3000
expect_bad_game submit 'local[2]' "$work/in" "$work/parts" nodes 3000 tasks 6

[ "$(grep -c '^\[Annotator' "$work/expected.pgn")" -eq 20 ]
[ "$(find "$work/parts" -name 'part-*' -size +0 | wc -l)" -eq 6 ]
cat "$work"/parts/part-* | cmp - "$work/expected.pgn"
echo "Spark wrote the same 20 games as analyse, in 6 parts"

book=(tag Round 2..4 position d4 e6 c4 d5 material KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPPP --unique plies 9 min-games 2)
shell/plyglass convert "$work/all.pgn" "$work/expected.bin" "${book[@]}"
submit 'local[2]' "$work/in" "$work/book.bin" "${book[@]}" tasks 3 2>"$work/errors" || { tail -40 "$work/errors"; exit 1; }
cmp "$work/book.bin" "$work/expected.bin"
echo "Spark wrote the same book as convert, with the same filter and with no duplicates"
