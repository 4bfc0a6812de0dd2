#!/usr/bin/env bash
# Checks the launcher on a fresh copy of the sources, in a path with spaces and through a link.
set -euo pipefail

work=$(mktemp -d)
engine=
trap '[ -z "$engine" ] || kill "$engine" 2>/dev/null || true; rm -rf "$work"' EXIT
fail() { echo "launcher: $1" >&2; exit 1; }
copy="$work/a copy"
mkdir "$copy" "$work/bin"
tar -c --exclude=target pom.xml .mvn api impl shell examples site | tar -x -C "$copy"
ln -s "../a copy/shell/plyglass" "$work/bin/link"
plyglass=$work/bin/link
cd "$work"

"$plyglass" -c 'echo one' >one.out 2>one.err &
first=$!
"$plyglass" -c 'echo two' >two.out 2>two.err || fail "$(cat two.err)"
wait $first || fail "$(cat one.err)"
[ "$(cat one.out two.out)" = $'one\ntwo' ] || fail "the build wrote to standard output"
[ "$(cat one.err two.err)" = 'plyglass: building...' ] || fail "two launches at once did not share one build"

for home in "${JAVA_HOME-}" /usr/lib/jvm/*; do
    [ -z "$home" ] || grep -qsE '^JAVA_VERSION="(1[7-9]|[2-9][0-9])' "$home/release" || continue
    [ "$(JAVA_HOME=$home "$plyglass" -c 'echo fresh' 2>&1)" = fresh ] || fail "a start on $home is not silent"
done

touch "$copy/pom.xml"
[ "$(LC_ALL=C "$plyglass" -c 'echo Réti' 2>&1)" = Réti ] || fail "a touched file or the C locale changed the output"

status=0
"$plyglass" --frob 2>/dev/null || status=$?
[ $status = 2 ] || fail "wrong usage gave the status $status"

echo uci | PLYGLASS_JAVA_OPTS=-Xlog:class+load:file=classes.log "$plyglass" >uci.out
grep -q uciok uci.out || fail "a first line of uci did not start the engine"
grep -q plyglass.shell.Main classes.log || fail "PLYGLASS_JAVA_OPTS had no effect"
! grep -qE 'org\.jline|com\.google\.gson' classes.log || fail "the engine loads the libraries of the REPL"

# A class archive made while the JIT is at work can leave methods interpreted for good.
PLYGLASS_JAVA_OPTS='-Xbatch -XX:TieredStopAtLevel=1 -XX:+PrintCompilation' "$plyglass" \
    -c 'go nodes 50000; set evaluator classical; go nodes 50000' >compiled.out 2>&1
for method in AlphaBeta::search AlphaBeta::quiesce Accumulator::derive PieceTerms::score ThreatTerms::score KingDanger::score; do
    grep -aq "$method " compiled.out || fail "$method was never compiled"
done

await() {
    for _ in $(seq 600); do
        grep -q "$1" running.out && return
        sleep 0.1
    done
    fail "waited in vain for $1"
}
mkfifo commands
"$plyglass" >running.out <commands &
engine=$!
exec 3>commands
echo 'echo started' >&3
await started
[ "$(ps -o comm= -p $engine)" = java ] || fail "the process id is not the JVM's"

sed -i 's/Usage: plyglass/Changed: plyglass/' "$copy/shell/src/main/java/io/github/plyglass/shell/CommandLine.java"
[[ $("$plyglass" --help 2>/dev/null) == Changed:* ]] || fail "a changed source was not built"
echo 'eval; go infinite' >&3
await 'total for White'
await '^ *2 '
kill -TERM $engine
await '^best move'
wait $engine || true
engine=
echo "The launcher passed."
