#!/usr/bin/env bash
# A program that ProGuard has shrunk, optimised and renamed, with only the jar's own rules, must do what it did before.
set -euo pipefail
.ci/install unzip

root=$PWD
version=$(sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)
api=${API_JAR:-$root/api/target/plyglass-api-$version.jar}
impl=${IMPL_JAR:-$root/impl/target/plyglass-impl-$version.jar}
jdk=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p')
# ProGuard 7.6.1 reads the classes of Java 24 at most.
if (($(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$jdk/release") > 24)) || [ ! -d "$jdk/jmods" ]; then
    echo "shrinker: skipped, since ProGuard cannot read this JDK"
    exit 0
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "shrinker: $*" >&2; exit 1; }
cp .ci/shrunk/* "$work"
cd "$work"

mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies
javac -cp "$api" -d program ShrunkProgram.java
cat >program.pro <<END
-injars program
-injars '$api'(!META-INF/MANIFEST.MF,!module-info.class)
-injars '$impl'(!META-INF/MANIFEST.MF,!module-info.class)
-outjars shrunk.jar
-libraryjars '$jdk/jmods/java.base.jmod'(!**.jar;!module-info.class)
-include 'jar:file:$impl!/META-INF/proguard/plyglass.pro'
-keep class ShrunkProgram { public static void main(java.lang.String[]); }
-repackageclasses ''
-allowaccessmodification
END
java -XX:TieredStopAtLevel=1 -cp 'target/dependency/*' proguard.ProGuard @program.pro >proguard.log 2>&1 || fail "$(cat proguard.log)"
if unzip -l shrunk.jar | grep 'Position\.class' >/dev/null; then fail "nothing was renamed"; fi

for modules in java.base jdk.incubator.vector; do
    java --add-modules $modules -cp "program:$api:$impl" ShrunkProgram whole.html >whole.txt 2>log || fail "$(cat log)"
    java --add-modules $modules -cp shrunk.jar ShrunkProgram shrunk.html >shrunk.txt 2>log || fail "$(cat log)"
    diff whole.txt shrunk.txt || fail "the shrunk program prints something else with $modules"
    cmp whole.html shrunk.html || fail "the shrunk program exports another tree with $modules"
done
grep -q 'vectors: true' shrunk.txt || fail "the shrunk program lost the vector kernels"
echo "shrinker: the same search from $(($(wc -c <shrunk.jar) / 1024)) KB, with and without the Vector API"
