#!/usr/bin/env bash
# The search and the evaluations change only on purpose: each count of bench nodes must be the recorded one.
set -euo pipefail

for evaluator in neural classical; do
    expected=$(sed -n "s/^$evaluator //p" .ci/bench-nodes)
    actual=$(shell/plyglass --json -c "set evaluator $evaluator; bench" | sed -n 's/.*"nodes":\([0-9]*\).*/\1/p')
    if [ -z "$actual" ] || [ "$actual" != "$expected" ]; then
        echo "bench searched $actual nodes with the $evaluator evaluation, but .ci/bench-nodes has $expected" >&2
        exit 1
    fi
    echo "ok: bench searched $actual nodes with the $evaluator evaluation"
done
