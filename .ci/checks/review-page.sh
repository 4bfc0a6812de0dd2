#!/usr/bin/env bash
# Opens the review of a game in Chromium and uses it as a player would, on a desktop and on a phone.
# Screenshots are left in target/review-page.
set -euo pipefail

.ci/install chromium fonts-dejavu-core nodejs

here=.ci/checks/review-page
out=$PWD/target/review-page
rm -rf "$out"
mkdir -p "$out"

shell/plyglass --json -c "load $here/on-time.pgn; review nodes 10k \"$out/on-time.html\";
    load $here/game.pgn; review nodes 10k \"$out/review.html\"" | tail -n 1 >"$out/review.json"
node "$here/use.js" "$out"
