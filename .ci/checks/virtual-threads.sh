#!/usr/bin/env bash
# Searches on virtual threads leave room for other virtual threads, on every JDK here that has them.
set -euo pipefail

homes=$(for home in "${JAVA_HOME-}" /usr/lib/jvm/*; do
    if grep -qsE '^JAVA_VERSION="(2[1-9]|[3-9][0-9])' "$home/release"; then realpath "$home"; fi
done | sort -u)
if [ -z "$homes" ]; then
    echo "virtual-threads: skipped, since there is no JDK of 21 or later"
    exit 0
fi

shell/plyglass -c help >/dev/null # builds the library
while read -r home; do
    printf '%s: ' "$home"
    "$home/bin/java" -Djdk.virtualThreadScheduler.parallelism=2 -cp api/target/quick/classes:impl/target/quick/classes \
        .ci/checks/virtual-threads/Latency.java
done <<<"$homes"
