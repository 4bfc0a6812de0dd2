# Sourced by the checks that drive the shell in tmux.
.ci/install tmux procps

work=$(mktemp -d)
terminal() { tmux -u -f /dev/null -S "$work/socket" "$@"; }
trap 'terminal kill-server 2>/dev/null || true; rm -rf "$work"' EXIT
shell/plyglass --version
terminal new-session -d -s idle cat

screen() { terminal capture-pane -p -t "$name" "$@"; }
keys() { terminal send-keys -t "$name" "$@"; }
enter() { keys -l "$1"; keys Enter; }
fail() { echo "REPL, $name: $1" >&2; screen >&2; exit 1; }

# Waits until a command, given the screen, succeeds.
await() {
    for _ in $(seq 600); do
        shown=$(screen)
        "$@" <<<"$shown" && return
        sleep 0.1
    done
    fail "waited in vain for: $*"
}
sees() { await grep -qE -- "$1"; }
last_line_is() { [ "$(tail -n 1)" = "$1" ]; }
lacks() { ! grep -qE -- "$1"; }
start() {
    name=$1
    shift
    terminal new-session -d -s "$name" -x "${columns:-100}" -y "${rows:-100}" env -u NO_COLOR TERM=screen-256color LC_ALL=C.UTF-8 \
        PLYGLASS_HISTORY="$work/history" "$@" sh -c 'trap : INT; shell/plyglass; echo "exit $?"; stty -a; cat'
    await last_line_is 'plyglass>'
}
