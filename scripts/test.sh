#!/usr/bin/env bash
# Installs what is missing, builds Loam and runs its tests. The first argument may be one of:
#
#   --sanitize          all but the longest, under the address and undefined-behaviour sanitizers
#   --sanitize-threads  those that use threads, under the thread sanitizer
#   --ports             those of the runtimes, under Wine and in Chromium, which it builds first
#
# Other arguments go to ctest, such as -R window.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

need_packages clang libcmocka-dev lua5.4 lua-filesystem xvfb xauth xdotool x11-xkb-utils \
    libgl1 libgl1-mesa-dri tiled imagemagick zstd sox lame openbox wmctrl weston libegl1 zip unzip \
    libx11-dev
folder=build
target=all
options=()
ctest=(ctest --label-exclude ports)
if [[ ${1:-} == --sanitize ]]; then
    shift
    folder=build/sanitized
    options=("-DLOAM_SANITIZE=address,undefined")
    # Recording a deep stack for each of Lua's allocations would take a third of the time.
    ctest=(env ASAN_OPTIONS=malloc_context_size=6 ctest --label-exclude 'long|rules')
elif [[ ${1:-} == --sanitize-threads ]]; then
    shift
    folder=build/threads
    target=threaded
    options=(-DLOAM_SANITIZE=thread)
    ctest=(env TSAN_OPTIONS=halt_on_error=1 ctest --label-regex threads)
    # This sanitizer can die as it starts, where addresses are very random.
    if setarch -R true 2>/dev/null; then
        ctest=(setarch -R "${ctest[@]}")
    fi
elif [[ ${1:-} == --ports ]]; then
    shift
    need_packages wine wine64 chromium fonts-dejavu-core bsdutils binutils icoutils
    need_node_modules
    "$ROOT/scripts/runtimes.sh"
    options=(-DLOAM_PORTS=ON)
    ctest=(ctest --label-regex ports)
fi
build "$folder" "$target" "${options[@]}"
"${ctest[@]}" --test-dir "$ROOT/$folder" --parallel "$JOBS" --output-on-failure --no-tests=error "$@"
