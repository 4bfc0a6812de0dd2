#!/usr/bin/env bash
# Builds the bundle for Maven Central in a copy, signs it with a key made for this run, and checks it. It uploads nothing.
set -euo pipefail
.ci/install gnupg unzip

work=$(mktemp -d)
export GNUPGHOME=$work/keys
trap 'gpgconf --kill all; rm -rf "$work"' EXIT
mkdir -m 700 "$GNUPGHOME" "$work/copy"
gpg -q --batch --passphrase '' --quick-generate-key 'Plyglass check <check@example.invalid>' ed25519 sign 1d
tar -c --exclude=target pom.xml .ci .mvn LICENSE README.md api impl shell examples site | tar -x -C "$work/copy"
cd "$work/copy"

# The publishing plugin needs a newer Maven than Debian 12 has.
maven=3.9.16
mvn -B -q -N dependency:unpack -Dartifact=org.apache.maven:apache-maven:$maven:tar.gz:bin -DoutputDirectory="$work"

# Only the profile "upload" sends anything, and no credentials are given here.
sh "$work/apache-maven-$maven/bin/mvn" -B -q -T1 -Prelease -Dquick -Dmaven.test.skip -Dmaven.install.skip \
    -Danimal.sniffer.skip -Drelease.skipUpload=true deploy
.ci/check-bundle target/quick/central-publishing/central-bundle.zip
