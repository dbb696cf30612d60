# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and builds.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
JOBS=$(getconf _NPROCESSORS_ONLN)

ENGINE_PACKAGES=(
    gcc libc6-dev make cmake pkg-config liblua5.4-dev lua-filesystem-dev libsdl2-dev
    libsdl2-mixer-dev libsdl2-ttf-dev libstb-dev libsqlite3-dev libzstd-dev libcjson-dev
    libvorbis-dev libexpat1-dev zlib1g-dev libzip-dev libutf8proc-dev fonts-spleen fonts-unifont
)

# need_packages PACKAGE...: those from Debian that the engine needs, and these as well.
need_packages() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Loam needs your system's equivalents of:" >&2
        echo "  ${ENGINE_PACKAGES[*]} $*" >&2
        return
    fi
    for package in "${ENGINE_PACKAGES[@]}" "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing the packages that are missing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. Run this as root, and then try again:" >&2
            echo "  apt-get update && apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# install_conda_package PACKAGE[=VERSION] FOLDER
install_conda_package() {
    if ! command -v micromamba >/dev/null; then
        echo "$1 comes from conda-forge; install micromamba to fetch it." >&2
        return 1
    fi
    echo "Installing $1 from conda-forge into $2" >&2
    micromamba create -y -q -p "$2" -c conda-forge "$1" >&2
}

# need_conda_package PACKAGE: puts it in build/tools/PACKAGE, for the two that Debian lacks.
need_conda_package() {
    [[ -d $ROOT/build/tools/$1/conda-meta ]] || install_conda_package "$1" "$ROOT/build/tools/$1"
}

# Installs what package-lock.json lists in node_modules/, if that has changed.
need_node_modules() {
    command -v npm >/dev/null || need_packages npm
    [[ $ROOT/node_modules/.package-lock.json -nt $ROOT/package-lock.json ]] && return
    echo "Installing packages from npm into node_modules/" >&2
    (cd "$ROOT" && quietly npm ci --no-audit --no-fund --ignore-scripts)
}

# quietly COMMAND...: shows its output only if it fails, and then without the lines of progress.
quietly() {
    local output
    output=$("$@") && return
    grep -v '^\[[ 0-9/%]*\]' <<<"$output" >&2
    return 1
}

# build FOLDER TARGET [CMAKE OPTION]...
build() {
    local folder=$ROOT/$1 target=$2
    shift 2
    cmake -S "$ROOT" -B "$folder" --log-level=WARNING "$@" >/dev/null
    echo "Building in $folder" >&2
    quietly cmake --build "$folder" --target "$target" --parallel "$JOBS"
}
