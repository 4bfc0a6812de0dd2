#!/usr/bin/env bash
# Moves pieces on the board that the pages share, by mouse, finger and keyboard. Screenshots are left in target/board.
set -euo pipefail

.ci/install chromium nodejs

out=target/board
rm -rf "$out"
mkdir -p "$out"

java -cp api/target/classes:impl/target/classes .ci/checks/board/BoardPage.java >"$out/board.html"
node .ci/checks/board/use.js "$out"
