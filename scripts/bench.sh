#!/usr/bin/env bash
# Installs the peers, builds the benchmarks and runs them. Arguments: [--json] [TEXT IN A ROW'S NAME]
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

need_packages g++ lua5.4 libbox2d-dev libchipmunk-dev love xvfb libgl1-mesa-dri
need_conda_package entt
build build/benchmarks bench -DLOAM_BENCH=ON
exec "$ROOT/build/benchmarks/bench" "$@"
