#!/bin/bash
# Builds the Dockerfile and runs the image. An engine's file supplies these:
#   build_image
#   image_setting TEMPLATE    prints part of the image's Config
#   image_files               writes its file system as a tar archive
#   start_container           sets $address, on loopback
#   in_container COMMAND...
#   stop_container            sends SIGTERM, and returns keima's exit status
source tests/package/common.sh

if [ -z "${ENGINE:-}" ]; then
    ENGINE=buildah
    if docker info >/dev/null 2>&1; then
        ENGINE=docker
    fi
fi
# shellcheck source=tests/package/buildah.sh
source "tests/package/$ENGINE.sh"

echo "Building the image with $ENGINE"
build_image

image_files >"$scratch/image.tar"
size=$(wc -c <"$scratch/image.tar")
((size <= 12000000)) || fail "the image has $size bytes, more than 12 MB"
echo "ok: the image has $size bytes"
expect "keima is its only program, so there is no shell" usr/bin/keima \
    "$(tar -tf "$scratch/image.tar" | sed 's|^\./||' | grep -E 'bin/.')"
expect "its user is a number, and not root" 65532:65532 "$(image_setting .User)"
expect "it listens on every address" KEIMA_HOST=0.0.0.0 \
    "$(image_setting .Env | grep -Eo '(KEIMA_|PORT)[^] ]*')"
expect "it exposes 8080" 8080/tcp "$(image_setting .ExposedPorts | grep -Eo '[0-9]+/tcp')"

read -ra health_check < <(image_setting .Healthcheck.Test | tr -d '[]')
expect "it has a health check" "CMD /usr/bin/keima --health-check" "${health_check[*]}"

start_container
expect_answer "the container" "$address"
quietly in_container "${health_check[@]:1}"
echo "ok: the health check passes inside it"
stop_container || fail "exit status $? after SIGTERM"
echo "ok: it exits with 0 on SIGTERM"
