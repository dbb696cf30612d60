#!/usr/bin/env bash
# Installs what is missing, builds Loam and plays. Arguments are those of `loam play`; the game is
# the platformer unless the first one names another.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

need_packages libgl1
build build loam
if [[ ${1:--} == -* ]]; then
    set -- platformer "$@"
fi
exec "$ROOT/build/loam" play "$@"
