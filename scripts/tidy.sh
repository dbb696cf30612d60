#!/usr/bin/env bash
# Runs clang-tidy on the C and C++ that Linux builds, which takes some ten minutes. Run lint.sh
# first, as that installs it and sets up the build that it reads. With the arguments windows or web,
# it checks that system's own code instead, once runtimes.sh has built it.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"
cd "$ROOT"

# tidy BUILD_FOLDER FIND_ARGUMENT...
# clang-tidy doesn't know some compilers' own flags, and its va_list check goes wrong after the
# first file of a run.
tidy() {
    mkdir -p "$1/tidy"
    sed -E 's/ (-f(tree-loop-vectorize|vect-cost-model=\w+)|--no-default-config|-mllvm \S+)//g' \
        "$1/compile_commands.json" >"$1/tidy/compile_commands.json"
    find "${@:2}" \( -name '*.c' -o -name '*.cpp' \) -print0 |
        xargs -0 -n 1 -P "$JOBS" clang-tidy -p "$1/tidy" --quiet \
            2> >(grep -v 'warnings\? generated' >&2)
}

if (($# == 0)); then
    tidy build engine tests -not -path '*/platform/windows/*' -not -path '*/platform/web/*'
fi
for system in "$@"; do
    tidy "build/engine-$system" "engine/platform/$system"
done
