#!/bin/bash
# usage: library_test.sh LIBDIR
# Holds the installed libraries to what keima.h promises.
source tests/package/common.sh

shared=$1/libkeima.so
static=$1/libkeima.a

symbols() {
    nm --portability "$@" | awk '!/:$/ { print $1 }' | sort
}

expect "the shared library exports exports.txt" "$(<tests/package/exports.txt)" \
    "$(symbols --dynamic --defined-only "$shared")"
expect "the static library exports exports.txt" "$(<tests/package/exports.txt)" \
    "$(symbols --extern-only --defined-only "$static")"

expect "it needs libc alone" libc.so.6 "$(objdump -p "$shared" | awk '$1 == "NEEDED" { print $2 }')"

# Naming what is allowed also catches the I/O and exits that nobody thought to forbid.
harmless='mem(chr|cmp|cpy|move|set)|str(chr|cmp|len|pbrk)|qsort|realloc|free|__u?(div|mod|divmod)ti[34]'
harmless+='|__floattidf|__popcountdi2|__stack_chk_.*|__mem.*_chk|_GLOBAL_.*'
imports=$(symbols --undefined-only "$static")
expect "it calls no I/O and no exit" "" "$(grep -Evx "$harmless" <<<"$imports")"

# .data.rel.ro holds constant tables of pointers, which only the loader writes.
sections=$(size -A "$static")
expect "it has no writable globals" "" \
    "$(awk '/^\.t?(data|bss)/ && !/^\.data\.rel\.ro/ && $2 > 0' <<<"$sections")"
expect "the archive holds no LTO bytecode" "" "$(grep lto_ <<<"$sections")"
