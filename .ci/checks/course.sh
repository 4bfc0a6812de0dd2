#!/usr/bin/env bash
# Does the course as a student would, in a folder outside the checkout: each starter and each usual mistake
# fails, and each solution passes.
set -euo pipefail

.ci/install python3

root=$PWD
plyglass=${PLYGLASS:-$root/shell/plyglass}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect PATTERN FILE: a line of the file matches.
expect() {
    grep -Eq -- "$1" "$2" && return
    cat "$2" >&2
    echo "FAILED: expected a line that matches '$1'" >&2
    exit 1
}

python3 "$root/.ci/checks/course/mutants.py" "$root" "$plyglass"

# One file is marked by the exit status, and the debugger opens where it first wastes a node.
"$plyglass" lesson 4 check 4/as-the-starter-says.java >out
expect '^Lesson 4 is passed' out
for wrong in exits window-outside-loop; do
    if "$plyglass" lesson 4 check "4/$wrong.java" >out 2>&1; then expect "a failure of $wrong" out; fi
done
expect '^Next: g5$' out

# The class in the manual builds on a lesson, and searches the root more than once in an iteration.
mkdir -p org/school
cp "$root/examples/starters/Aspiration.java" org/school
"$plyglass" -c 'algorithm org/school/Aspiration.java; check depth 3; go depth 4' >out
expect '^Aspiration agrees with minimax' out

# The blocks of the two pages that need no file of the student's, and the figures that the teacher is told to expect.
awk '/^```text/ { getline; runs = /^(position|algorithm lesson)/ } /^```$/ { runs = 0 } runs' \
    "$root/site/docs/own-algorithm.md" "$root/site/docs/first-class.md" >script
"$plyglass" script >out
for shown in '^35 nodes' '^17 nodes' '^76,507 nodes' '^206,603 nodes' '^3,656 nodes' '^Wrote worksheet.svg' 'dxe5 scores \+2.50 .* 2 moves are cut off' 'in 2 games'; do
    expect "$shown" out
done

# Ctrl-C ends an endless loop, and names its line.
cat >Endless.java <<'JAVA'
public class Endless extends io.github.plyglass.examples.lessons.AlphaBeta {
    @Override protected int evaluate() { System.out.println("looping"); while (true) {} }
}
JAVA
# A background job inherits an ignored SIGINT, which the JVM would leave ignored.
env --default-signal=INT "$plyglass" -c 'algorithm Endless.java; go depth 2' >out 2>&1 &
shell=$!
until grep -q looping out || ! kill -0 $shell; do sleep 0.1; done
kill -INT $shell
wait $shell || true
expect 'Endless.java:2: this loop went on' out

# In a folder, it fails once its time is up.
mkdir late
cp Endless.java late
"$plyglass" lesson 5 check late timeout 3s >out
expect '^Endless.java +failed +timeout' out

echo "Each starter fails, and each solution passes."
