#!/bin/bash
# usage: nginx_test.sh KEIMA
# Runs docs/deployment/nginx.conf, with only its ports changed, beside a default site like Debian's.
source tests/package/common.sh

PATH=$PATH:/usr/sbin

"$1" --host 127.0.0.1 --port 0 --drain-delay 0 --workers 6 >"$scratch/keima.log" &
keima=$(address_in "$scratch/keima.log")
port=$(free_port $((20000 + RANDOM % 10000)))
site=http://127.0.0.1:$port/chess

cat >"$scratch/nginx.conf" <<END
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    $(printf '%s_temp_path temp;' client_body proxy fastcgi uwsgi scgi)
    $(sed "s/127.0.0.1:8080/${keima#http://}/; s/listen 80;/listen 127.0.0.1:$port;/" \
        docs/deployment/nginx.conf)
    server { listen 127.0.0.1:$port default_server; server_name _; return 404; }
}
END
nginx -e stderr -p "$scratch" -c nginx.conf &
eventually fetch --output /dev/null "$site/readyz"

expect_answer nginx "$site"
expect "localhost is this site too" 200 "$(about '%{http_code}' -H 'Host: localhost' "$site/readyz")"
expect "the prefix alone leads to the home page" "$site/" "$(about '%{redirect_url}' "$site")"
expect_metrics_hidden "$site"

for target in knight/map?from=a1\&board=60\&format={json,text,svg} openapi.yaml; do
    expect "$target is compressed" gzip \
        "$(about '%header{content-encoding}' --compressed "$site/$target")"
    expect "and is whole" "$(fetch "$keima/$target")" "$(fetch --compressed "$site/$target")"
done

etag=$(about '%header{etag}' --compressed "$site/openapi.yaml")
expect "a compressed answer can be revalidated" 304 \
    "$(about '%{http_code}' --compressed --header "If-None-Match: $etag" "$site/openapi.yaml")"

lines=400000
head -n $lines <(yes 'a1 h8') >"$scratch/batch"
expect "a batch past nginx's usual limit is answered" $lines \
    "$(fetch --data-binary "@$scratch/batch" "$site/knight/distance?format=value" | grep -cx 6)"

expect_hang_up_passes "$site" "$keima"

clients=()
for _ in {1..6}; do
    curl --silent "$site/$heavy_question" >/dev/null &
    clients+=($!)
done
eventually has_metric "$keima" 'keima_jobs_running 6'
expect "a seventh question in flight is told to wait" "429 1 application/problem+json" \
    "$(about '%{http_code} %header{retry-after} %{content_type}' "$site/square/color?cell=a1")"
expect "the pages' files are still served" 200 "$(about '%{http_code}' "$site/web/main.js")"
kill "${clients[@]}"
eventually has_metric "$keima" 'keima_jobs_running 0'

about '%{http_code}\n' "$site/square/color?cell=a1&_=[1-1000]" >"$scratch/statuses"
expect "a burst of questions is answered" 200 "$(head -n 150 "$scratch/statuses" | sort -u)"
expect "a flood is not" 429 "$(grep -m 1 429 "$scratch/statuses")"
