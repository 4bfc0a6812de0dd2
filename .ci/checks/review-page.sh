#!/usr/bin/env bash
# Opens the review of a game in Chromium and uses it, at the widths of a desktop and of a phone.
# Screenshots are left in target/review-page.
set -euo pipefail

.ci/install chromium fonts-dejavu-core python3

here=.ci/checks/review-page
out=$PWD/target/review-page
rm -rf "$out"
mkdir -p "$out"

shell/plyglass --json -c "load $here/game.pgn; review nodes 10k \"$out/review.html\"" >"$out/shell.jsonl"
python3 "$here/prepare.py" "$out"
for width in 1280 360; do
    .ci/browse --window-size=1280,900 --dump-dom "file://$out/$width.html" |
        grep -o '<body data-verdict="[^"]*"' | tee "$out/$width.verdict"
    grep -q '"passed' "$out/$width.verdict"
    .ci/browse --window-size=1280,900 --screenshot="$out/$width.png" "file://$out/$width.html"
done
