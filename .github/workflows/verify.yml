name: verify

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        java: [17, 25]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - name: Start a fresh clone
        shell: bash
        run: |
          shell/plyglass -c 'perft 3' | grep '8,\?902'
          examples/run
      - name: Start it from cmd
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          rmdir /s /q shell\target
          call shell\plyglass.cmd -c "go depth 3"
      - run: mvn -B -ntp verify

  # The checks against real clients use Debian's packages.
  clients:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 60
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git maven openjdk-17-jdk-headless procps
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE" && .ci/run
