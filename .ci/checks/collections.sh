#!/usr/bin/env bash
# Filters and duplicates against pgn-extract, with and without an index; books against polyglot; archives from their own programs.
set -euo pipefail
data=${PLYGLASS_DATA:-no-data}
[ -d "$data/pgn" ] || { echo "skipped: there are no real games in $data"; exit 0; }
.ci/install pgn-extract polyglot zstd bzip2 xz-utils zip
PATH=$PATH:/usr/games
plyglass=${PLYGLASS:-$PWD/shell/plyglass}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for file in "$data"/pgn/{Morphy_UTF8,cup,lichess}.pgn "$data"/rated/club.pgn.gz; do gzip -dcf "$file" | tr -d '\r'; echo; done |
    sed '1s/^\xEF\xBB\xBF//' >"$work/all.pgn"
cd "$work"

moves() { pgn-extract -s -Wuci -V -C -N --notags "$@" 2>/dev/null; }
questions=()
# Takes a filter, and the option and the criteria with which pgn-extract asks the same.
ask() {
    printf '%s\n' "${@:3}" >criteria
    moves "$2" criteria all.pgn >"expected${#questions[@]}"
    questions+=("$1")
}
ask 'white "Paul Morphy" result 1-0' -t 'White "Morphy, Paul"' 'Result "1-0"'
ask 'rating 2000+' -t 'WhiteElo >= "2000"' 'BlackElo >= "2000"'
ask 'date 1858' -t 'Date = "1858"'
ask 'fen rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq -' -t 'FEN "rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3"'
ask 'fen rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq -' -t 'FEN "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"'
for reading in scan index; do
    [ $reading = scan ] || "$plyglass" index all.pgn
    for i in "${!questions[@]}"; do echo "convert all.pgn found$i.pgn ${questions[i]} --replace"; done | "$plyglass"
    for i in "${!questions[@]}"; do
        [ -s "expected$i" ] && moves "found$i.pgn" | cmp - "expected$i" || { echo "$reading: ${questions[i]}" >&2; exit 1; }
    done
    # pgn-extract misses material in a game's last position or after a promotion, so it may find a few games fewer.
    echo '0 q1r2b2n1p6 q1r2b1n2p7' >criteria
    "$plyglass" convert all.pgn material.pgn material KQRRBBNPPPPPPvKQRRBNNPPPPPPP
    moves -z criteria all.pgn >expected
    moves -z criteria material.pgn | cmp - expected
    [ $(($(moves material.pgn | wc -l) * 98 / 100)) -le "$(wc -l <expected)" ]
done
echo "${#questions[@]} filters give the games that pgn-extract gives"

# A second publication has fewer tags, and no clocks.
"$plyglass" convert "$data/pgn/cup.pgn" cup.pgn
pgn-extract -s -7 -C cup.pgn 2>/dev/null | cat - cup.pgn >twice.pgn
"$plyglass" convert twice.pgn once.pgn --unique
cmp once.pgn cup.pgn

entries() { od -An -v -tx1 -w16 "$1" | sort; }
polyglot make-book -pgn all.pgn -bin theirs.bin -max-ply 30 -min-game 2 >/dev/null
"$plyglass" convert all.pgn ours.bin plies 30 min-games 2
entries theirs.bin | cmp - <(entries ours.bin)
polyglot info-book -bin ours.bin | grep 'Lines for white'

zip -q two.zip cup.pgn twice.pgn
cat cup.pgn twice.pgn >two.pgn
pzstd -q two.pgn -o two.zst && bzip2 <two.pgn >two.bz2 && xz -0 <two.pgn >two.xz
for archive in two.{zip,zst,bz2,xz}; do
    [ "$("$plyglass" games - limit 0 <$archive)" = "2,700 games" ] || { echo "misread $archive" >&2; exit 1; }
done
echo "the book has polyglot's entries, and four kinds of archive are read"
