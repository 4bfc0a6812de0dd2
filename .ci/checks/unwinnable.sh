#!/usr/bin/env bash
# Position.canNeverMate finds every such side in positions from real games, and is never wrong, even in composed ones.
set -euo pipefail

data=${PLYGLASS_DATA:-}
if [ ! -f "$data/unwinnable.txt.gz" ]; then
    echo "unwinnable: skipped, since there is no file $data/unwinnable.txt.gz"
    exit 0
fi
impl/lab/scripts/lab.sh unwinnable --all "$data/unwinnable.txt.gz"
impl/lab/scripts/lab.sh unwinnable "$data/unwinnable-composed.txt.gz"
