#!/usr/bin/env bash
# Uses the search box of the site that `mvn verify` built, from a file and with no network. Then runs the manual's
# samples again, with the peer engine that some of them look for. Screenshots are left in target/manual-search.
set -euo pipefail
.ci/install stockfish chromium fonts-dejavu-core

out=$PWD/target/manual-search
rm -rf "$out"
mkdir -p "$out"
cp -r site/target/site "$out"

# A page in a subfolder also tests the paths back to the site's root.
page=$out/site/lessons/index.html
printf '<script>%s</script>' "$(cat .ci/checks/manual/search.js)" >>"$page"
for size in 1280,800 500,800; do
    .ci/browse --window-size=$size --screenshot="$out/$size.png" --dump-dom "file://$page" |
        grep -o 'data-verdict="[^"]*"' | tee "$out/verdict"
    grep -q '"passed' "$out/verdict"
done
rm -rf "$out/site"

mvn -B -q -Dquick -pl site -am test -Dtest=SamplesTest
