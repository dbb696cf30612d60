#!/usr/bin/env bash
# Installs what is missing, builds Loam and its runtimes, and makes the two packages of a release in
# build/: one for Debian, and loam-windows.zip.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

need_packages dpkg-dev file
"$ROOT/scripts/runtimes.sh"
cd "$ROOT/build"
exec cpack -G DEB
