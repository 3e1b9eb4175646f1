#!/bin/bash
# usage: image_test.sh BUILD
# Builds the Dockerfile, runs the image, and runs BUILD's HTTP tests against it.
# An engine's file supplies these:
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
((size <= 14000000)) || fail "the image has $size bytes, more than 14 MB"
echo "ok: the image has $size bytes"
expect "keima is its only program, so there is no shell" usr/bin/keima \
    "$(tar -tf "$scratch/image.tar" | sed 's|^\./||' | grep -E 'bin/.')"

root=$scratch/root
mkdir "$root"
tar -xf "$scratch/image.tar" -C "$root" --exclude 'dev/*'
expect "it names its system" 'ID=debian VERSION_ID="13"' \
    "$(grep -E '^(VERSION_)?ID=' "$root/etc/os-release" | sort | paste -sd ' ')"
packages=$(sed -n 's/^Package: //p' "$root/var/lib/dpkg/status")
expect "it has a dpkg record for each copyright notice" "$(ls "$root/usr/share/doc")" "$packages"
expect "its libraries are among them" 4 \
    "$(grep -Ec '^lib(c6|gnutls|jansson|microhttpd)' <<<"$packages")"
licences=$(grep -rhoE '/usr/share/common-licenses/[-.[:alnum:]]*[[:alnum:]]' "$root/usr/share/doc")
for licence in $licences; do
    [ -s "$root$licence" ] || fail "a notice points to $licence, which is missing"
done
echo "ok: it has the licences that the notices point to"

expect "its user is a number, and not root" 65532:65532 "$(image_setting .User)"
expect "it listens on every address" KEIMA_HOST=0.0.0.0 \
    "$(image_setting .Env | grep -Eo '(KEIMA_|PORT)[^] ]*')"
expect "it exposes 8080" 8080/tcp "$(image_setting .ExposedPorts | grep -Eo '[0-9]+/tcp')"

read -ra health_check < <(image_setting .Healthcheck.Test | tr -d '[]')
expect "it has a health check" "CMD /usr/bin/keima --health-check" "${health_check[*]}"

start_container
expect_answer "the container" "$address"
expect "it reads UTF-16" 6 "$(printf 'a1 h8\r\n' | iconv -t UTF-16 |
    fetch --data-binary @- "$address/knight/distance?format=value")"
quietly in_container "${health_check[@]:1}"
echo "ok: the health check passes inside it"
stop_container || fail "exit status $? after SIGTERM"
echo "ok: it exits with 0 on SIGTERM"

# The image has a newer libmicrohttpd than most machines. Its own loader runs its binary with its
# own libraries, outside a container, where the tests can start, signal and stop it as they please.
loader=$(find "$root" -name 'ld-linux*' | head -n 1)
libraries=$(dirname "$(find "$root" -name 'libmicrohttpd.so*')")
printf '#!/bin/sh\nexec %s --library-path %s %s "$@"\n' "$loader" "$libraries" \
    "$root/usr/bin/keima" >"$scratch/keima"
chmod +x "$scratch/keima"
cp "$1/example" "$scratch"
expect "its libmicrohttpd is 1.0" "Version: 1.0" \
    "$(sed -n '/^Package: libmicrohttpd/,/^$/p' "$root/var/lib/dpkg/status" | grep -o '^Version: 1\.0')"
TEST_BINARY=$scratch/keima "$1/test-http" --timeout 300 </dev/null
