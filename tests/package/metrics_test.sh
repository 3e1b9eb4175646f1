#!/bin/bash
# usage: metrics_test.sh KEIMA
# Prometheus's own checker reads /metrics, once there is something to count.
source tests/package/common.sh

"$1" --host 127.0.0.1 --port 0 --threads 1 --drain-delay 0 >"$scratch/keima.log" &
keima=$!
address=$(address_in "$scratch/keima.log")

expect_answer keima "$address"
fetch "$address/no/such/route" && fail "an unknown route was answered"
fetch "$address/metrics" >"$scratch/metrics"
expect "both requests are counted" 2 "$(grep -c '^keima_requests_total{' "$scratch/metrics")"
quietly promtool check metrics <"$scratch/metrics"
echo "ok: promtool accepts the metrics"
stop_job $keima
