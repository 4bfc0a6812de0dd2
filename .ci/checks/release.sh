#!/usr/bin/env bash
# The jars as users get them: built the same twice, installed, used by a project outside the checkout, and in the archive.
set -euo pipefail
.ci/install unzip

root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
version=$(sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)

expect() {
    [ "$2" = "$3" ] || { echo "$1: expected '$2', got '$3'" >&2; exit 1; }
    echo "ok: $1"
}

mkdir "$work/second build"
tar -c --exclude=target pom.xml .mvn LICENSE README.md api impl shell examples site | tar -x -C "$work/second build"
(cd "$work/second build" && TZ=Asia/Tokyo mvn -B -q -Dmaven.test.skip -pl shell -am install)
for file in "api/target/plyglass-api-$version.jar" "impl/target/plyglass-impl-$version.jar" \
    "shell/target/plyglass-shell-$version.jar" "shell/target/plyglass-$version.zip"; do
    expect "two builds of ${file##*/}" "$(sha256sum <"$file")" "$(sha256sum <"$work/second build/$file")"
done

cp -r .ci/consumer "$work/consumer"
cd "$work/consumer"
mvn -B -q -Dplyglass.version="$version" package
found='Ra6 #2 true'
expect "dependencies" "plyglass-api-$version.jar plyglass-impl-$version.jar" "$(cd target/dependency && echo *)"
expect "class path" "$found" "$(java -cp 'target/consumer-1.jar:target/dependency/*' org.example.FindMate 2>&1)"
expect "module path" "$found" "$(java -p target/consumer-1.jar:target/dependency -m org.example/org.example.FindMate 2>&1)"
expect "shaded jar" "$found" "$(java -jar target/consumer-1-shaded.jar 2>&1)"

# The archive must need no more than a runtime, and work through a link from a folder with a space in its name.
jlink --add-modules java.se --output "$work/runtime"
unzip -q "$root/shell/target/plyglass-$version.zip" -d "$work/chess engines"
ln -s "$work/chess engines/plyglass-$version/bin/plyglass" "$work/link"
cd /
export JAVA_HOME=$work/runtime
expect "archive, script" 8902 "$("$work/link" --json -c 'perft 3' 2>&1 | sed -n 's/.*"nodes":\([0-9]*\).*/\1/p')"
for jar in "$work/chess engines/plyglass-$version/lib" "$root/shell/target"; do
    expect "java -jar in ${jar##*/}" 8902 \
        "$(java -jar "$jar/plyglass-shell-$version.jar" --json -c 'perft 3' 2>&1 | sed 's/.*"nodes":\([0-9]*\).*/\1/')"
done
expect "archive, UCI" readyok "$(printf 'uci\nisready\n' | "$work/link" 2>&1 | tail -n 1)"
