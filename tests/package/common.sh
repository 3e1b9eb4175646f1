# shellcheck shell=bash
# Shared by the tests in this folder, which run from the top of the project.

set -euo pipefail
export LC_ALL=C no_proxy=127.0.0.1

scratch=$(mktemp -d)

# A test that leaves more than jobs and files behind defines this anew.
release() { :; }

clean_up() {
    release || true
    for job in $(jobs -pr); do
        kill "$job" 2>/dev/null || true
    done
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# usage: expect WHAT EXPECTED ACTUAL
expect() {
    diff <(echo "$2") <(echo "$3") >&2 || fail "$1 (< expected, > found)"
    echo "ok: $1"
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$scratch/output" 2>&1 || { cat "$scratch/output" >&2 && fail "$*"; }
}

# Repeats a command until it succeeds, for about half a minute.
eventually() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.1
    done
    fail "gave up waiting for: $*"
}

fetch() {
    curl --silent --fail --max-time 20 "$@"
}

# The address that a keima prints to the given file once it is ready.
address_in() {
    eventually grep -qs '^keima .* listening on ' "$1"
    sed -n 's/^keima .* listening on //p' "$1"
}

# usage: expect_answer WHO ADDRESS
expect_answer() {
    expect "$1 answers" '{"from":"e2","to":"e4","distance":2}' \
        "$(fetch "$2/knight/distance?from=e2&to=e4")"
}

# usage: stop_job PID
stop_job() {
    kill -TERM "$1"
    wait "$1" || fail "exit status $? after SIGTERM"
}

# Below the ports that the kernel hands out, or a client could take one while its server is down.
free_port() {
    local port=$1
    while grep -qs ":$(printf %04X "$port") " /proc/net/tcp{,6}; do
        port=$((port + 1))
    done
    echo "$port"
}

# usage: has_metric ADDRESS PATTERN
has_metric() {
    grep -qxE "$2" <<<"$(fetch "$1/metrics")"
}

# usage: about FORMAT URL [CURL OPTION]...
about() {
    curl --silent --max-time 20 --output /dev/null --write-out "$@"
}

# usage: expect_metrics_hidden PROXY
expect_metrics_hidden() {
    for path in metrics metrics/ %6detrics; do
        expect "/$path is hidden" 404 "$(about '%{http_code}' "$1/$path")"
    done
}

heavy_question='knight/paths?board=infinite&from=0,0&to=20000,15001&limit=0'

# usage: expect_hang_up_passes PROXY KEIMA
# The job takes seconds, and would end as a 422. It is 499 only if keima hears of the hang-up.
expect_hang_up_passes() {
    curl --silent "$1/$heavy_question" >/dev/null &
    local client=$!
    eventually has_metric "$2" 'keima_jobs_running 1'
    kill $client
    eventually has_metric "$2" 'keima_requests_total.route="/knight/paths",status="499". 1'
    echo "ok: a client's hang-up ends its job"
}
