# shellcheck shell=sh disable=SC2154
# What the scripts that build in a checkout have in common. They set $root and their $name before they read this file.

# shellcheck disable=SC2034 # for those scripts
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

fail() {
    echo "$name: $1" >&2
    exit 1
}

# Prints a path as Java needs it, which under Git Bash, MSYS2 and Cygwin is as Windows writes it.
java_path() {
    if command -v cygpath >/dev/null; then cygpath -m "$1"; else printf '%s\n' "$1"; fi
}

# If the locale is unset, plain C or not installed, a JVM on Linux can read no argument or file name beyond ASCII.
use_utf8() {
    [ "$(locale charmap 2>&1)" = UTF-8 ] || [ "$(uname)" = Darwin ] || export LC_ALL=C.UTF-8
}

# The JVM refuses to start with two garbage collectors, so ours gives way to the user's.
collector=-XX:+UseSerialGC
case "${JDK_JAVA_OPTIONS-} ${JAVA_TOOL_OPTIONS-} ${_JAVA_OPTIONS-}" in
    *+UseG1GC* | *+UseParallelGC* | *+UseZGC* | *+UseShenandoahGC* | *+UseEpsilonGC*) collector=-XX:-UseSerialGC ;;
esac

# package MODULE [OPTION...]: builds a module's jars with no checks, and shows Maven's output only if that fails.
package() (
    command -v mvn >/dev/null || fail "building needs Maven 3.8 or later, and there is no mvn on the PATH"
    command -v "$java" >/dev/null || fail "there is no $java; install JDK 17 or later, or correct JAVA_HOME"
    echo "$name: building..." >&2
    use_utf8
    cd "$root" || exit
    rm -rf "$1/target/quick/lib" "$1"/target/quick/*.jar
    if ! log=$(MAVEN_OPTS="$collector ${MAVEN_OPTS-}" mvn -B -q -Dquick -Dmaven.test.skip -am -pl "$@" package 2>&1); then
        printf '%s\n' "$log" >&2
        fail "the build failed"
    fi
)

# alone COMMAND: runs a command while no other script builds in this checkout. It keeps off standard input and output.
alone() (
    lock=$root/shell/target/quick/lock
    mkdir -p "${lock%/*}" || fail "cannot build in $root"
    if command -v flock >/dev/null; then
        exec 9>"$lock"
        flock 9
    else
        take_pid_file "$lock.pid"
        trap 'rm -f "$lock.pid"' EXIT
    fi
    "$@"
) </dev/null >&2

# macOS and Git Bash have no flock, and links are copies in Git Bash. So the lock is a new file with a process id in it.
take_pid_file() {
    me=$(exec sh -c 'echo $PPID')
    tries=0
    until (set -C && echo "$me" >"$1") 2>/dev/null; do
        tries=$((tries + 1))
        holder=$(cat "$1" 2>/dev/null || true)
        if [ ! -w "${1%/*}" ] || [ -d "$1" ]; then
            fail "cannot write $1"
        elif [ -n "$holder" ] && kill -0 "$holder" 2>/dev/null; then
            [ $tries != 3 ] || echo "$name: waiting for the build of process $holder; if there is none, delete $1" >&2
            sleep 1
        elif [ -z "$holder" ] && [ $tries -lt 3 ]; then
            sleep 1 # its maker may be about to write it
        else
            rm -f "$1"
        fi
    done
}
