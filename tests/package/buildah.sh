# shellcheck shell=bash disable=SC2154 # common.sh sets $scratch
# The steps of image_test.sh with no engine and no image registry: the base comes from this
# machine's Debian mirror, and containers are chroots that share its network.

[ "$(id -u)" = 0 ] || fail "without a Docker engine, this test needs root"
sh .tools/needs install buildah=bin:buildah mmdebstrap=bin:mmdebstrap procps=bin:pgrep

export BUILDAH_ISOLATION=chroot
store=(--storage-driver vfs --root "$scratch/storage" --runroot "$scratch/run")

buildah() {
    command buildah "${store[@]}" "$@"
}

release() {
    [ -z "${runner:-}" ] || stop_container
}

# The Dockerfile's release of Debian, from wherever this machine gets its own.
make_base() {
    local wanted own sources=/etc/apt/sources.list.d/debian.sources
    wanted=$(sed -n 's/^ARG BASE=debian:\([a-z]*\).*/\1/p' Dockerfile)
    own=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    [ -e $sources ] || sources=/etc/apt/sources.list
    sed "s/$own/$wanted/g" $sources >"$scratch/${sources##*/}"
    quietly mmdebstrap --variant=apt "$wanted" "$scratch/base.tar" "$scratch/${sources##*/}"
    quietly buildah from --name base scratch
    quietly buildah add base "$scratch/base.tar" /
    quietly buildah commit --rm base base
}

build_image() {
    make_base
    # The OCI format has no place for a health check.
    quietly buildah bud --pull-never --format docker --build-arg BASE=base --tag keima .
    quietly buildah from --pull-never --name keima keima
}

image_setting() {
    buildah inspect --type image --format "{{.Docker.Config$1}}{{println}}" keima
}

image_files() {
    tar -c -C "$(buildah mount keima)" .
}

start_container() {
    buildah run --env KEIMA_HOST=127.0.0.1 --env PORT=0 keima -- \
        "$(image_setting .Entrypoint | tr -d '[]')" >"$scratch/keima.log" &
    runner=$!
    address=$(address_in "$scratch/keima.log")
}

in_container() {
    buildah run --env PORT="${address##*:}" keima -- "$@"
}

# The signal is for keima itself, which is the last of a chain of buildah's processes.
stop_container() {
    local job=$runner last=$runner child
    runner=
    while child=$(pgrep --newest --parent "$last"); do
        last=$child
    done
    kill -TERM "$last"
    wait "$job"
}
