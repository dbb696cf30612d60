# shellcheck shell=bash
# Sourced by runtimes.sh: fetches the toolchains and the libraries' sources into build/ports/, and
# builds the libraries there as engine/platform/libraries/ describes.

mkdir -p "$ROOT/build/ports"
PORTS=$(realpath "$ROOT/build/ports")
RECIPES=$ROOT/engine/platform/libraries

# The runtimes are built from the sources of these packages, which the main build links.
LIBRARY_PACKAGES=(
    libsdl2-dev libsdl2-mixer-dev libsdl2-ttf-dev libfreetype-dev libvorbis-dev libogg-dev
    liblua5.4-dev lua-filesystem-dev libsqlite3-dev libzstd-dev zlib1g-dev libzip-dev
    libexpat1-dev libcjson-dev libutf8proc-dev
)

# step NAME INPUTS COMMAND...: runs the command, unless it has once finished with the same inputs,
# which are any text. A second run of the script waits here for the first.
step() (
    local stamp=$PORTS/stamps/$1 inputs=$2
    shift 2
    mkdir -p "$PORTS/stamps"
    exec 9>"$stamp.lock"
    flock 9
    [[ -f $stamp && $(<"$stamp") == "$inputs" ]] && return
    rm -f "$stamp"
    "$@"
    printf '%s\n' "$inputs" >"$stamp"
)

# Has apt list source packages in a folder of its own, and leaves the system's settings alone.
download_sources() {
    local folder=$PWD
    mkdir -p lists/partial parts
    if [[ -f /etc/apt/sources.list ]]; then
        sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >parts/debian.list
    fi
    if [[ -f /etc/apt/sources.list.d/debian.sources ]]; then
        sed 's/^Types:.*/Types: deb-src/' /etc/apt/sources.list.d/debian.sources \
            >parts/debian.sources
    fi
    local apt=(
        apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$folder/parts"
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder"
        -o "APT::Sandbox::User=$(id -un)"
    )
    "${apt[@]}" update

    # From the release itself, whose files stay on the mirrors until its next point release.
    local release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    "${apt[@]}" source --only-source --download-only "${@/%//$release}" >/dev/null
}

fetch_sources() {
    local packages description name
    echo "Fetching the libraries' sources from Debian" >&2
    rm -rf "${PORTS:?}"/{downloads,sources,linux,windows,web} "$PORTS"/stamps/{linux,windows,web}
    mkdir -p "$PORTS"/{downloads,sources}
    cd "$PORTS/downloads" || return
    mapfile -t packages < <(dpkg-query -W -f '${source:Package}\n' "${LIBRARY_PACKAGES[@]}")
    download_sources "${packages[@]}"

    # apt has checked each file against Debian's signed list.
    for description in *.dsc; do
        name=${description%%_*}
        dpkg-source --no-check --no-copy -x "$description" "$PORTS/sources/$name" >/dev/null 2>&1
    done

    # SQLite is compiled as one file, which its makefile puts together.
    mkdir "$PORTS/sources/sqlite3/amalgamation"
    cd "$PORTS/sources/sqlite3/amalgamation" || return
    make --silent -f ../main.mk TOP=.. BCC=gcc sqlite3.c >/dev/null
    rm -r "$PORTS/downloads"
}

fetch_emscripten() {
    rm -rf "${PORTS:?}"/{emscripten,binaryen,web} "$PORTS/stamps/web"
    install_conda_package "$1" "$PORTS/emscripten"
    install_conda_package "$2" "$PORTS/binaryen"

    # The package has the C library compiled already. That build is optimised, and differs from the
    # one that emcc would spend a minute on only in keeping its few assertions.
    cd "$PORTS"/emscripten/lib/emscripten-*/cache/sysroot/lib/wasm32-emscripten || return
    ln -s libc-debug.a libc.a
}

# cross_options SYSTEM: sets CROSS_OPTIONS to what CMake needs to compile for that system.
cross_options() {
    CROSS_OPTIONS=()
    [[ $1 == linux ]] && return
    CROSS_OPTIONS=(--no-warn-unused-cli "-DCMAKE_TOOLCHAIN_FILE=$RECIPES/toolchains/$1.cmake"
        "-DTOOLS=$PORTS" "-DLIBRARIES=$PORTS/$1")
}

build_libraries() {
    local folder=$PORTS/$1
    echo "Building the libraries for $1 in $folder" >&2

    # CMake reads a toolchain's flags only into a new cache. What is compiled already is kept.
    rm -rf "$folder"/{CMakeCache.txt,licences}
    cross_options "$1"
    cmake -S "$RECIPES" -B "$folder" -G Ninja "${CROSS_OPTIONS[@]}" "-DSYSTEM=$1" \
        "-DSOURCES=$PORTS/sources" >/dev/null
    quietly cmake --build "$folder" --parallel "$JOBS"
}

# need_libraries SYSTEM...
need_libraries() {
    local system recipes packages=(ninja-build dpkg-dev patch tcl zip)
    local emscripten=(emscripten=4.0.9 binaryen=121)
    if ! command -v apt-get >/dev/null; then
        echo "The runtimes are built from Debian's source packages, and there is no apt here." >&2
        return 1
    fi
    [[ " $* " == *" windows "* ]] && packages+=(gcc-mingw-w64-x86-64-posix)
    need_packages "${packages[@]}"

    step sources "$(dpkg-query -W "${LIBRARY_PACKAGES[@]}")" fetch_sources
    for system in "$@"; do
        recipes=$(cd "$RECIPES" && find . -type f -exec sha256sum {} + | sort)
        if [[ $system == web ]]; then
            step emscripten "${emscripten[*]}" fetch_emscripten "${emscripten[@]}"
            recipes+=$(sha256sum <"$ROOT/engine/platform/web/lua.patch")
        fi
        step "$system" "$recipes" build_libraries "$system"
    done
}
