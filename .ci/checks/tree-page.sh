#!/usr/bin/env bash
# Opens the exported page of a 100,000-node search in Chromium and uses it; has Graphviz draw the exported graph.
# Screenshots are left in target/tree-page.
set -euo pipefail

.ci/install chromium graphviz fonts-dejavu-core python3

out=$PWD/target/tree-page
rm -rf "$out"
mkdir -p "$out"

# check NAME FEN NODES: the page, with a script at its end that uses it and compares it with what the shell says.
check() {
    local page=$out/$1
    shell/plyglass --json -c "position fen $2; tree record nodes $3; tree; why; tree export \"$page.html\";
        tree export \"$page.dot\"; tree export \"$page.json\"" >"$page.shell"
    python3 .ci/checks/tree-page/prepare.py "$page" "$3"
    .ci/browse --dump-dom "file://$page.test.html" | grep -o 'data-verdict="[^"]*"' | tee "$page.verdict"
    grep -q '"passed' "$page.verdict"
    dot -Tsvg "$page.dot" -o "$page.svg"
}

check middlegame 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1' 100000
check chess960 '1r2k1r1/2pq1p2/8/1P6/5Pp1/8/2PQ3p/1R2K1R1 b GBgb f3 0 20' 20000

# Chromium's window is at least 500 pixels wide, so a frame stands in for a phone.
cat >"$out/phone.html" <<'HTML'
<body style="margin: 0"><script>onmessage = (event) => document.body.dataset.verdict = event.data;</script>
<iframe src="chess960.test.html" style="width: 360px; height: 1300px; border: 0"></iframe>
HTML
.ci/browse --virtual-time-budget=5000 --window-size=520,1400 --screenshot="$out/phone.png" --dump-dom "file://$out/phone.html" |
    grep -o 'data-verdict="[^"]*"' | tee "$out/phone.verdict"
grep -q '"passed' "$out/phone.verdict"

.ci/browse --window-size=1440,900 --screenshot="$out/wide.png" "file://$out/middlegame.html"
.ci/browse --window-size=1440,900 --force-dark-mode --screenshot="$out/used.png" "file://$out/middlegame.test.html"
