#!/usr/bin/env bash
# Opens exported pages in Chromium and uses them, at the sizes of a desktop and of a phone; has Graphviz draw the exported
# graph. Screenshots are left in target/tree-page.
set -euo pipefail

.ci/install chromium graphviz fonts-dejavu-core python3

here=.ci/checks/tree-page
plyglass=$PWD/shell/plyglass
out=$PWD/target/tree-page
rm -rf "$out"
mkdir -p "$out"

# use NAME SCRIPT WIDTH...: runs the script at the end of the page. Chromium's window is at least 500 pixels wide, so
# the page is in a frame.
use() {
    local name=$1 script=$2 width
    shift 2
    {
        sed 's|<body>|&<script>const errors = []; addEventListener("error", (event) => errors.push(event.message));</script>|' "$out/$name.html"
        printf '<script>%s\n%s</script>' "$(cat $here/reader.js)" "$(cat "$script")"
    } >"$out/$name.test.html"
    for width in "$@"; do
        cat >"$out/frame.html" <<HTML
<body style="margin: 0"><script>onmessage = (event) => document.body.dataset.verdict = event.data;</script>
<iframe src="$name.test.html" width="$width" height="700" style="border: 0"></iframe>
HTML
        .ci/browse --virtual-time-budget=20000 --window-size=1300,860 --screenshot="$out/$name-$width.png" --dump-dom \
            "file://$out/frame.html" | grep -o 'data-verdict="[^"]*"' | tee "$out/verdict"
        grep -q '"passed' "$out/verdict"
    done
}

# record NAME FEN NODES: a page, and a script that compares it with what the shell says.
record() {
    local page=$out/$1
    "$plyglass" --json -c "position fen $2; tree record nodes $3; tree; why; tree export \"$page.html\";
        tree export \"$page.dot\"; tree export \"$page.json\"" >"$page.shell"
    python3 $here/prepare.py "$page" "$3"
    dot -Tsvg "$page.dot" -o "$page.svg"
}

record middlegame 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1' 100000
use middlegame "$out/middlegame.js" 1280
record chess960 '1r2k1r1/2pq1p2/8/1P6/5Pp1/8/2PQ3p/1R2K1R1 b GBgb f3 0 20' 20000
use chess960 "$out/chess960.js" 360

"$plyglass" -c "position fen k7/8/2K5/8/8/8/8/7R w - -; tree record depth 4; tree export \"$out/mate.html\";
    position fen kb6/p1p5/P1P5/1p1pp3/3PP1P1/5p1p/5P1P/6BK w - -; algorithm lesson 4; tree record depth 3;
    tree export \"$out/small.html\"" >/dev/null
use mate $here/mate.js 1280
use small $here/picture.js 1280 360

# The lessons' pictures, in the manual's style, keep their text of 12 pixels at 10 or more.
{
    echo "<!DOCTYPE html><link rel=stylesheet href=\"$PWD/site/skin/src/main/resources/manual.css\"><body><main>"
    printf '<p><img src="%s"></p>\n' "$PWD"/site/docs/lessons/pictures/*.svg
} >"$out/manual.html"
cat >"$out/manual.js" <<'JS'
onload = () => reader.use(async () => {
  reader.same("shrunk", reader.many("img").filter((image) => !(12 * image.width / image.naturalWidth >= 10)).map((image) => image.src), []);
  reader.same("sideways scrolling", document.documentElement.scrollWidth > innerWidth, false);
  return "the lessons' pictures";
});
JS
use manual "$out/manual.js" 360

# The page on trees works when it is followed from the top, in one shell.
awk '/^```/ { script = /plyglass/; next } script || sub(/^plyglass> /, "")' site/docs/trees.md >"$out/trees.ply"
(cd "$out" && "$plyglass" trees.ply >trees.out)

.ci/browse --window-size=1440,900 --force-dark-mode --screenshot="$out/dark.png" "file://$out/middlegame.html"
