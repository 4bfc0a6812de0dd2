#!/bin/sh
# Builds the lab and runs one of its programs.
#
# usage: lab.sh peers [ROUNDS [PART...]]                            speed beside Debian's engines (set ENGINES to their folder)
#        lab.sh jmh [JMH OPTIONS]                                   the JMH benchmarks
#        lab.sh tune FOLDER STARTS.epd[.zip]... [SETTING=VALUE]     classical weights, from new games; run it again to resume
#        lab.sh network FOLDER STARTS.epd[.zip]... [SETTING=VALUE]  a network, from nothing; run it again to resume
#        lab.sh mates [SETTING=VALUE...]                            mating a lone king that Stockfish defends
#        lab.sh techniques FOLDER OPENINGS [SETTING=VALUE...]       what each technique is worth; run it again to resume
#        lab.sh wdl GAMES.pgn...                                    constants for UCI_ShowWDL, from a match
#        lab.sh trees cost|questions                                what recording costs, and how fast a tree answers
#
# The parts of peers are perft, neural, classical, threads and garbage. With VECTORS=off the network uses plain loops.
set -eu
root=$(cd "$(dirname "$0")/../../.." && pwd)
lab=io.github.plyglass.lab

program=${1:-}
[ $# -eq 0 ] || shift
case $program in
    peers)
        [ $# -ge 1 ] || set -- 5
        [ $# -ge 2 ] || set -- "$1" perft neural classical threads garbage
        set -- $lab.speed.PeerComparison "${ENGINES:-/usr/games}" "$@" ;;
    jmh) set -- org.openjdk.jmh.Main "$@" ;;
    trees) set -- $lab.tree.TreeBenchmark "$@" ;;
    tune) set -- $lab.tuning.Tuning "$@" ;;
    network)
        # The trainer keeps millions of small arrays, and is nearly twice as fast with its rows on cache lines.
        set -- -Xms4g -Xmn512m -XX:ObjectAlignmentInBytes=64 $lab.neural.Training "$@" ;;
    mates) set -- $lab.strength.LoneKingTrial "$@" ;;
    techniques) set -- $lab.strength.TechniqueTrial "$@" ;;
    wdl) set -- $lab.tuning.WinModelFit "$@" ;;
    *) sed -n 's/^# \{0,1\}//; 4,13p' "$0" >&2; exit 2 ;;
esac

(cd "$root" && mvn -B -q -Dquick -Dmaven.test.skip -Plab-jars -pl impl/lab -am package) >&2

# A copy, so that a long run outlives the next build.
jars=$(mktemp -d)
trap 'rm -rf "$jars"' EXIT
cp "$root"/impl/lab/target/quick/*.jar "$root"/impl/lab/target/quick/lib/*.jar "$jars"
if grep -qsF '[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then set -- -XX:+UseTransparentHugePages "$@"; fi
[ "${VECTORS:-on}" = off ] || set -- --add-modules=jdk.incubator.vector "$@"
"${JAVA_HOME:+$JAVA_HOME/bin/}java" "@$root/shell/src/dist/jvm.options" -cp "$jars/*" "$@"
