#!/usr/bin/env bash
# Checks the launcher on a fresh copy of the sources, in a path with spaces and through a link.
set -euo pipefail
.ci/install procps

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

echo 'echo opened' >Réti.ply
for locale in LANG=xx_XX.UTF-8 LC_TIME=xx_XX; do
    [ "$(env -u LC_ALL -u LC_CTYPE LANG=C.UTF-8 $locale "$plyglass" Réti.ply 2>&1)" = opened ] ||
        fail "a file name beyond ASCII failed with $locale, which is not installed"
done

for variable in PLYGLASS_JAVA_OPTS JAVA_TOOL_OPTIONS; do
    env $variable=-XX:+UseG1GC "$plyglass" --version >/dev/null 2>&1 || fail "a collector in $variable stopped the JVM"
done

# uses PATTERN [OPTION]: the launcher starts a JVM whose flags match.
uses() {
    PLYGLASS_JAVA_OPTS="-XX:+PrintCommandLineFlags ${2-}" "$plyglass" --version >flags.out 2>&1
    grep -qF -- "$1" flags.out || fail "the JVM does not have $1"
}
uses +UseSerialGC
uses +UseParallelGC -XX:+UseParallelGC
! grep -qsF '[madvise]' /sys/kernel/mm/transparent_hugepage/enabled || uses +UseTransparentHugePages

status=0
"$plyglass" --frob 2>/dev/null || status=$?
[ $status = 2 ] || fail "wrong usage gave the status $status"

echo uci | PLYGLASS_JAVA_OPTS=-Xlog:class+load:file=classes.log "$plyglass" >uci.out
grep -q uciok uci.out || fail "a first line of uci did not start the engine"
grep -q plyglass.shell.Main classes.log || fail "PLYGLASS_JAVA_OPTS had no effect"
! grep -qE 'org\.jline|com\.google\.gson' classes.log || fail "the engine loads the libraries of the REPL"

# In a path with a space, JDK 17 archives only its own classes.
grep -qF 'shared objects file (top)' classes.log || fail "the class archive is not used"

# The warm-up must still reach all that the first move needs: loading a class would take from its time.
coproc warm { PLYGLASS_JAVA_OPTS=-Xlog:class+load:stdout exec "$plyglass" uci; }
# shellcheck disable=SC2154 # coproc sets it
engine=$warm_PID
ask() {
    echo "$1" >&"${warm[1]}"
    while read -r line <&"${warm[0]}"; do
        [[ $line != $2* ]] || return 0
        echo "$line"
    done
    fail "the engine ended before $2"
}
ask uci uciok >/dev/null
ask $'position startpos moves e2e4\ngo wtime 60000 btime 60000 nodes 1000' bestmove >first-move.out
ask isready readyok >/dev/null
echo quit >&"${warm[1]}"
engine=
! grep -F ' io.github.plyglass.' first-move.out >&2 || fail "the first move loaded classes that the warm-up missed"

# The input stays open, so only the closed output can end this search.
mkfifo open
exec 4<>open
echo 'go infinite' >&4
{ timeout 60 "$plyglass" uci <open || echo "status $?" >closed.out; } | head -n 1 >/dev/null
[ ! -e closed.out ] || fail "an engine whose output was closed ended with $(cat closed.out)"

# A class archive made while the JIT is at work can leave methods interpreted for good.
PLYGLASS_JAVA_OPTS='-Xbatch -XX:TieredStopAtLevel=1 -XX:+PrintCompilation' "$plyglass" \
    -c 'go nodes 50000; set evaluator classical; go nodes 50000' >compiled.out 2>&1
for method in AlphaBeta::search Quiescence::quiesce Accumulator::derive PieceTerms::score ThreatTerms::score KingDanger::score; do
    grep -aq "$method " compiled.out || fail "$method was never compiled"
done

await() {
    for _ in $(seq 600); do
        grep -qs "$1" running.out && return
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
[[ $(JAVA_TOOL_OPTIONS=-XX:+UseG1GC "$plyglass" --help 2>/dev/null) == Changed:* ]] ||
    fail "a changed source was not built, with a collector of the user's"
echo 'eval; go infinite' >&3
await 'total for White'
await '^ *2 '
kill -TERM $engine
await '^best move'
wait $engine || true
engine=
echo "The launcher passed."
