#!/usr/bin/env bash
# Solves a page of puzzles in Chromium, on a desktop and on a phone. Screenshots are left in target/puzzle-page.
set -euo pipefail

.ci/install chromium fonts-dejavu-core nodejs

here=.ci/checks/puzzle-page
out=target/puzzle-page
rm -rf "$out"
mkdir -p "$out"

shell/plyglass train "$here/puzzles.csv" to "$out/puzzles.html" nodes 10k
node "$here/use.js" "$out"
