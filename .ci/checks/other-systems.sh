#!/usr/bin/env bash
# The launchers among the tools of Git Bash and macOS, as far as Linux can imitate them: no flock, an ln that copies,
# and a Java that refuses a path unless cygpath has translated it. Maven's stand-in hands out the jars of "mvn verify".
set -euo pipefail

root=$PWD
version=$(sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "other systems: $1" >&2; exit 1; }
copy="$work/a copy"
mkdir "$copy" "$work/bin"
tar -c --exclude=target pom.xml api impl shell examples | tar -x -C "$copy"
cd "$work"

for tool in cat chmod cksum cp dirname find head locale mkdir mktemp mv readlink rm sed sh sleep sort touch uname; do
    ln -s "$(command -v $tool)" bin
done
tool() { { echo '#!/bin/bash'; cat; } >"bin/$1" && chmod +x "bin/$1"; }
tool ln <<'END'
shift && exec cp -r "$@"
END
tool cygpath <<'END'
[ "$1" = -m ] && echo "C:$2"
END
tool java <<END
for word in "\$@"; do
    case \$word in /* | @/* | -XX:*=/*) echo "Windows cannot read \$word" >&2 && exit 1 ;; esac
done
exec '$(command -v java)' "\${@/C:\//\/}"
END
tool mvn <<END
echo built >>'$work/builds'
sleep 2
module=shell
[[ \$* != *examples* ]] || module=examples
mkdir -p \$module/target/quick/lib
cp '$root'/\$module/target/lib/*.jar \$module/target/quick/lib
cp '$root'/\$module/target/plyglass-\$module-$version.jar \$module/target/quick
END
there() { timeout 120 env -u JAVA_HOME PATH="$work/bin" "$@"; }
plyglass=$copy/shell/plyglass
lock=$copy/shell/target/quick/lock.pid

there "$plyglass" -c 'echo one' >one.out 2>one.err &
there "$plyglass" -c 'echo two' >two.out 2>two.err || fail "$(cat two.err)"
wait $! || fail "$(cat one.err)"
[ "$(cat one.out two.out builds)" = $'one\ntwo\nbuilt' ] || fail "two launches at once did not share one build"
[ ! -e "$lock" ] || fail "the lock was left behind"
[ -n "$(find "$copy/shell/target/quick/launcher" -name 'classes-*.jsa' -size +0)" ] || fail "the classes were not archived"

for holder in "$(sh -c 'echo $$')" ''; do
    echo "$holder" >"$lock"
    touch "$copy/pom.xml"
    [ "$(there "$plyglass" -c 'echo taken')" = taken ] || fail "the lock of a killed build was not taken over"
done

sleep 8 &
echo $! >"$lock"
touch "$copy/pom.xml"
there "$plyglass" --version 2>waited >/dev/null
grep -q "waiting for the build of process $!" waited || fail "it waited without a word"

there "$copy/examples/run" >examples.out 2>&1 || fail "$(cat examples.out)"
echo "The launchers passed without flock, links or Unix paths."
