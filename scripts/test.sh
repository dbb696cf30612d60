#!/usr/bin/env bash
# Installs what is missing, builds Loam and runs every test. With --sanitize, it does so under the
# address and undefined-behaviour sanitizers. Other arguments go to ctest, such as -R window.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

need_packages libcmocka-dev lua5.4 lua-filesystem xvfb xauth xdotool x11-xkb-utils \
    libgl1 libgl1-mesa-dri tiled imagemagick zstd
folder=build
options=()
if [[ ${1:-} == --sanitize ]]; then
    shift
    folder=build/sanitized
    options=("-DLOAM_SANITIZE=address,undefined")
fi
build "$folder" all "${options[@]}"
ctest --test-dir "$ROOT/$folder" --parallel "$JOBS" --output-on-failure --no-tests=error "$@"
