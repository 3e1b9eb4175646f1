#!/bin/bash
# usage: replicas_test.sh KEIMA
# Restarts two replicas in turn behind docs/deployment/haproxy.cfg, and accounts for every request.
source tests/package/common.sh

keima=$1
PATH=$PATH:/usr/sbin
declare -A pids

start_replica() {
    "$keima" --host 127.0.0.1 --port "$1" >/dev/null &
    pids[$1]=$!
    eventually fetch --output /dev/null "127.0.0.1:$1/readyz"
}

# Whether the load has reached this replica on every route since it started.
is_in_use() {
    [ "$(fetch "127.0.0.1:$1/metrics" | grep -c 'route="/knight/.*status="200"} [1-9]')" = 3 ]
}

# usage: send_load NAME COUNT TARGET [CURL OPTION]...
# Sends rounds of COUNT requests until told to stop, and notes the status and size of each answer.
send_load() {
    local name=$1 count=$2 target=$3
    shift 3
    for _ in {1..500}; do
        [ ! -e "$scratch/stop" ] || return 0
        curl --no-progress-meter --max-time 20 --parallel --parallel-max 4 --output /dev/null \
            --write-out '%{http_code} %{size_download} %{exitcode}\n' "$@" \
            "127.0.0.1:$front$target&_=[1-$count]" >>"$scratch/$name" || true
        sleep 0.02
    done
    fail "the $name ran out before the restarts were over"
}

# usage: expect_all_answered NAME SIZE
expect_all_answered() {
    expect "all $(wc -l <"$scratch/$1") $1 were answered in full" "200 $2 0" \
        "$(sort -u "$scratch/$1")"
}

front=$(free_port $((20000 + RANDOM % 10000)))
a=$(free_port $((front + 1)))
b=$(free_port $((a + 1)))
start_replica "$a"
FRONT=127.0.0.1:$front REPLICA_A=127.0.0.1:$a REPLICA_B=127.0.0.1:$b \
    haproxy -q -db -n 256 -f docs/deployment/haproxy.cfg &
eventually fetch --output /dev/null "127.0.0.1:$front/readyz"
expect_metrics_hidden "127.0.0.1:$front"
expect_hang_up_passes "127.0.0.1:$front" "127.0.0.1:$a"
start_replica "$b"

# A batch goes to a worker, and is too large for HAProxy to hide its loss by sending it again.
lines=20000
printf 'a1 h8\n%.0s' $(seq $lines) >"$scratch/batch"
clients=()
send_load GETs 200 '/knight/moves?from=a1&format=value' &
clients+=($!)
send_load POSTs 100 '/knight/path?format=value' --data '{"from":"a1","to":"c5"}' &
clients+=($!)
send_load batches 20 '/knight/distance?format=value' --data-binary "@$scratch/batch" &
clients+=($!)

eventually is_in_use "$a"
for port in "$a" "$b" "$a" "$b"; do
    stop_job "${pids[$port]}"
    start_replica "$port"
    eventually is_in_use "$port"
done
touch "$scratch/stop"
for client in "${clients[@]}"; do
    wait "$client"
done

expect_all_answered GETs "$(wc -c <<<'b3 c2')"
expect_all_answered POSTs "$(wc -c <<<'a1 b3 c5')"
expect_all_answered batches $((lines * $(wc -c <<<6)))
