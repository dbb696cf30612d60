#!/usr/bin/env bash
# Installs what is missing, builds Loam and makes a Debian package of it in build/.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

need_packages dpkg-dev file
build build loam
cd "$ROOT/build"
exec cpack -G DEB
