#!/bin/bash
# Installs keima as a user would, removes the source, and uses what is left.
source tests/package/common.sh

# The settings of the make that started this test are not the user's.
unset MAKEFLAGS MAKELEVEL BUILD CFLAGS LDFLAGS LTO DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR
version=$(sed -n 's/^#define KEIMA_VERSION "\(.*\)"/\1/p' core/include/keima.h)

files_in() {
    find "$1" ! -type d -printf '%P\n' | sort
}

check_staging() {
    local source=$1 stage="$scratch/a stage"
    quietly make -C "$source" install DESTDIR="$stage" PREFIX=/usr
    expect "DESTDIR gets the files" "$(printf 'usr/%s\n' bin/keima include/keima.h \
        lib/libkeima.{a,so,so."$version",so.1} lib/pkgconfig/keima.pc)" "$(files_in "$stage")"
    expect "keima.pc leaves DESTDIR out" /usr/lib \
        "$(PKG_CONFIG_PATH=$stage/usr/lib/pkgconfig pkg-config --variable=libdir keima)"
    quietly make -C "$source" uninstall DESTDIR="$stage" PREFIX=/usr
    expect "uninstall leaves no file" "" "$(files_in "$stage")"
}

# The default prefix, and the loader as it is. A mount namespace keeps both from this machine's.
check_system_install() {
    local source=$1 private=$1.private
    mkdir -p "$private"/{etc,work}
    # shellcheck disable=SC2016 # for the inner shell
    expect "a program runs straight after make install" 6 "$(unshare --map-root-user --mount sh -ec '
        mount -t overlay -o "lowerdir=/etc,upperdir=$2/etc,workdir=$2/work" overlay /etc
        for folder in /usr/local/bin /usr/local/include /usr/local/lib /var/cache; do
            mount -t tmpfs tmpfs $folder
        done
        make -s -C "$1" install
        "${CC:-cc}" -o "$2/user" tests/package/user.c $(pkg-config --cflags --libs keima)
        "$2/user"' sh "$source" "$private")"
}

check_service() {
    local prefix=$1 job address
    env -C / "$prefix/bin/keima" --host 127.0.0.1 --port 0 --drain-delay 0 >"$prefix.log" &
    job=$!
    address=$(address_in "$prefix.log")
    expect_answer "the installed keima" "$address"
    expect "it has its description" "openapi:" "$(fetch "$address/openapi.yaml" | grep -o ^openapi:)"
    stop_job "$job"
}

check_programs() {
    local prefix=$1 flags
    local -x PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    expect "keima.pc has the version" "$version" "$(pkg-config --modversion keima)"

    read -ra flags < <(pkg-config --cflags --libs keima)
    "${CC:-cc}" -o "$scratch/shared" tests/package/user.c "${flags[@]}"
    expect "a program asks for the soname" libkeima.so.1 \
        "$(objdump -p "$scratch/shared" | grep -o 'libkeima.*')"
    expect "it runs with the shared library" 6 "$(LD_LIBRARY_PATH=$prefix/lib "$scratch/shared")"

    read -ra flags < <(pkg-config --static --cflags --libs keima)
    "${CC:-cc}" -static -o "$scratch/static" tests/package/user.c "${flags[@]}"
    expect "it runs with the static library" 6 "$("$scratch/static")"
}

check_source() {
    local source=$1 prefix=$1.installed
    quietly make -C "$source" -j"$(nproc)" install PREFIX="$prefix"
    expect "a private prefix is told about the loader" "LD_LIBRARY_PATH=$prefix/lib" \
        "$(grep -o 'LD_LIBRARY_PATH=.*' "$scratch/output")"
    check_staging "$source"
    check_system_install "$source"

    mkdir -p "$source/tests/web/node_modules"
    touch "$source/tests/web/node_modules/fetched.js"
    quietly make -C "$source" dist
    expect "make dist ships nothing built or fetched" "" \
        "$(tar -tf "$source/keima-$version.tar.gz" | grep -E '/(build|node_modules|\.git)/|\.gz$')"

    rm -rf "$source"
    check_service "$prefix"
    check_programs "$prefix"
    bash tests/package/library_test.sh "$prefix/lib"
}

echo "From the tarball"
quietly make dist DIST="$scratch/keima.tar.gz"
tar -xf "$scratch/keima.tar.gz" -C "$scratch"
check_source "$scratch/keima-$version"

if [ -e .git ]; then
    echo "From a clone of the last commit"
    quietly git clone . "$scratch/clone"
    check_source "$scratch/clone"
else
    echo "Not from a clone: this is no git repository"
fi
