#!/usr/bin/env bash
# Builds the runtimes that `loam export` puts in a game, in build/runtimes/, and installs the
# toolchains that they need. It keeps what it has built, and goes on from where it was stopped.
#
#   scripts/runtimes.sh [--quick] [linux|windows|web]...
#
# With no system named it builds all three. With windows it also makes build/loam-windows.zip, and
# with web, build/playground/. --quick is for work on a port: it compiles the engine unoptimised,
# and makes neither of those two.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"
# shellcheck source=scripts/libraries.sh
source "$(dirname "$0")/libraries.sh"
cd "$ROOT"
unset DESTDIR

optimisation=-O2
systems=()
for argument in "$@"; do
    case $argument in
    --quick) optimisation=-O0 ;;
    linux | windows | web) systems+=("$argument") ;;
    *)
        echo "scripts/runtimes.sh: there is no system or option named \"$argument\"" >&2
        echo "Usage: scripts/runtimes.sh [--quick] [linux|windows|web]..." >&2
        exit 2
        ;;
    esac
done
((${#systems[@]})) || systems=(linux windows web)

wanted() {
    [[ " ${systems[*]} " == *" $1 "* ]]
}

# replace NEW OLD: so that a run that is stopped never leaves half of a folder under its real name.
replace() {
    rm -rf "$2"
    mv "$1" "$2"
}

# The Linux runtime is the main build's own code, linked again. The others are cross-compiled.
build_runtime() {
    local system=$1 folder=build staging=build/staging/$1
    if [[ $system == linux ]]; then
        build build linux_runtime
    else
        folder=build/engine-$system
        cross_options "$system"
        build "$folder" all -G Ninja "${CROSS_OPTIONS[@]}" -DLOAM_WERROR=ON \
            -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=$optimisation -DNDEBUG" \
            "-DCMAKE_EXE_LINKER_FLAGS_RELEASE=$optimisation"
    fi
    rm -rf "$staging"
    cmake --install "$folder" --component runtime --prefix "$staging" --strip >/dev/null
    mkdir -p "$staging/licences"
    cp "$PORTS/$system/licences/"* "$staging/licences"
    mkdir -p build/runtimes
    replace "$staging" "build/runtimes/$system"
}

# All that `cmake --install` gives a user of Linux, around the program for Windows.
build_windows_zip() {
    local staging=build/staging/loam
    rm -rf "$staging" build/staging/loam-windows.zip
    cmake --install build --component Unspecified --prefix "$staging" >/dev/null
    mv "$staging/share/doc/loam/"* "$staging"
    rm -r "${staging:?}"/{bin,share/{applications,doc,icons,man}}
    cp -R build/runtimes/windows/. "$staging"
    (cd build/staging && zip -qr loam-windows.zip loam)
    mv build/staging/loam-windows.zip build/
    rm -r "$staging"
}

build_playground() {
    need_node_modules
    rm -rf build/staging/playground
    node engine/platform/web/playground/build.js build/runtimes/web build/loam \
        build/staging/playground
    replace build/staging/playground build/playground
}

need_libraries "${systems[@]}"
for system in "${systems[@]}"; do
    build_runtime "$system"
    echo "Made build/runtimes/$system/"
done

[[ $optimisation == -O0 ]] && exit
if wanted windows; then
    build build loam
    build_windows_zip
    echo "Made build/loam-windows.zip"
fi
if wanted web; then
    build build loam
    build_playground
    echo "Made build/playground/"
fi
