#!/bin/bash
# What make setup asks for, and what it says when it cannot install. The system's tools are stand-ins,
# so nothing is installed.
source tests/package/common.sh

unset MAKEFLAGS MAKELEVEL

# How many times those goals would ask for Criterion.
asks_for_criterion() {
    make --dry-run "$@" BUILD="$scratch/build" | grep -c 'needs install .*libcriterion-dev' || true
}
expect "make setup run needs no Criterion" 0 "$(asks_for_criterion setup run)"
expect "make setup test does" 1 "$(asks_for_criterion setup test-core)"
expect "and so does make setup" 1 "$(asks_for_criterion setup)"

# usage: stand_in COMMAND SCRIPT
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}

# usage: expect_advice WHEN WORDS
expect_advice() {
    PATH=$scratch/bin /bin/sh .tools/needs install some-package=bin:absent >"$scratch/said" 2>&1 &&
        fail "setup succeeded $1"
    expect "$1, the package is named" "Missing packages (by their Debian names): some-package. $2" \
        "$(tail -n 1 "$scratch/said")"
}

mkdir "$scratch/bin"
stand_in id 'echo 1000'
expect_advice "without apt-get" "There is no apt-get: install them another way, or use Docker."
stand_in apt-get 'exit 1'
expect_advice "without root or sudo" "As root, run: apt-get install some-package"
stand_in sudo 'exit 1'
expect_advice "if sudo refuses" "As root, run: apt-get install some-package"
