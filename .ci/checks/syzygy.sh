#!/usr/bin/env bash
# The tablebase reader agrees with Fathom on real tables and survives damage to them, the search wins hard endings
# against Stockfish, the rules for a lone king agree with the tables, and the shell and UCI take the folder.
set -euo pipefail

tables=${PLYGLASS_DATA:-}/syzygy
if [ ! -d "$tables" ]; then
    echo "syzygy: skipped, since there is no folder $tables"
    exit 0
fi
.ci/install gcc libc6-dev libfathom-dev stockfish
fail() { echo "syzygy: $*" >&2; exit 1; }

impl/lab/scripts/lab.sh syzygy "$tables" oracle damage games lone
shell/plyglass -c "verify \"$tables\""

fen='8/8/8/8/8/2k5/1R6/K7 w - - 0 1'
answer=$(shell/plyglass --json -c "set syzygy-path \"$tables\"; position fen $fen; probe")
[[ $answer == *'"wdl":2,"dtz":31,'* ]] || fail "probe says $answer"
commands=$(printf 'uci\nsetoption name SyzygyPath value %s\nposition fen %s\ngo depth 3' "$tables" "$fen")
answer=$(shell/plyglass uci <<<"$commands")
[[ $answer == *' score cp 19969 '*' tbhits '[1-9]* ]] || fail "the engine says $answer"
echo "ok: the shell and UCI use the tables"
