#!/bin/sh
# Builds the lab and runs one of its commands. Run it with --help for the list.
#
# With VECTORS=off the network uses plain loops.
set -eu
root=$(cd "$(dirname "$0")/../../.." && pwd)
name=lab.sh
# shellcheck source=shell/scripts/building.sh
. "$root/shell/scripts/building.sh"
program=${1:-}
set -- "-Dplyglass.launcher=$root/shell/plyglass" io.github.plyglass.lab.Lab "$@"

case $program in
    # The trainer keeps millions of small arrays, and is nearly twice as fast with its rows on cache lines.
    network | rating-fit) set -- -Xms4g -Xmn512m -XX:ObjectAlignmentInBytes=64 "$@" ;;
    families)
        case " $* " in
            *' --help '* | *' -h '*) ;;
            *) [ ! -t 1 ] || { echo "error: families writes binary data; pipe it into distil" >&2; exit 2; } ;;
        esac
        # Many threads make short-lived objects, and each collection stops them all.
        set -- -Xms1g -Xmn512m "$@"
        ;;
    # The measuring JVM's own compiler must not compete with what it measures.
    deadline) set -- -XX:TieredStopAtLevel=1 "$@" ;;
esac


# A copy, so that a long run outlives the next build.
jars=$(mktemp -d)
trap 'rm -rf "$jars"' EXIT
build() {
    package impl/lab -Plab-jars
    cp "$root"/impl/lab/target/quick/*.jar "$root"/impl/lab/target/quick/lib/*.jar "$jars"
}
alone build
if grep -qsF '[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then set -- -XX:+UseTransparentHugePages "$@"; fi
[ "${VECTORS:-on}" = off ] || set -- --add-modules=jdk.incubator.vector "$@"
"$java" "@$(java_path "$root/shell/src/dist/jvm.options")" -cp "$(java_path "$jars")/*" "$@"
