#!/usr/bin/env bash
# Runs clang-tidy on all the C and C++, which takes some ten minutes. Run lint.sh first, as that
# installs it and sets up the build that it reads.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"
cd "$ROOT"

# clang-tidy doesn't know gcc's own flags, and its va_list check goes wrong after the first file
# of a run.
mkdir -p build/tidy
sed -E 's/ -f(tree-loop-vectorize|vect-cost-model=\w+)//g' build/compile_commands.json \
    >build/tidy/compile_commands.json
find engine tests \( -name '*.c' -o -name '*.cpp' \) -print0 |
    xargs -0 -n 1 -P "$JOBS" clang-tidy -p build/tidy --quiet \
        2> >(grep -v 'warnings\? generated' >&2)
