#!/usr/bin/env bash
# Opens the report on a player in Chromium, on a desktop and on a phone. Screenshots are left in target/report-page.
set -euo pipefail

.ci/install chromium fonts-dejavu-core nodejs

here=.ci/checks/report-page
out=target/report-page
rm -rf "$out"
mkdir -p "$out"

shell/plyglass --json report $here/games.pgn player pupil "$out/report.html" nodes 2k >"$out/report.json"
node $here/use.js "$out"
