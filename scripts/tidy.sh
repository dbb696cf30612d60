#!/usr/bin/env bash
# Runs clang-tidy on all the C and C++, which takes some eight minutes. Run lint.sh and runtimes.sh
# first, as they install it and set up the builds that it reads.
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

for system in windows web; do
    tidy "build/engine-$system" "engine/platform/$system"
done
tidy build engine tests -not -path 'engine/platform/windows/*' -not -path 'engine/platform/web/*'
