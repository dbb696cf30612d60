#!/usr/bin/env bash
# wine.sh BUILD COMMAND...: runs a command with a Wine prefix of its own, and then ends all that is
# running in that prefix and removes it.
#
# $LOAM_EXE is Loam as its zip unpacks it, in C:\Program Files\Lôam, and $TMPDIR is on drive C: too.
# R: is the repository. There is no Z:, through which a Unix path would work by accident. The user's
# name has an accent and a space.
set -euo pipefail
build=$(realpath "$1")
root=$(realpath "$(dirname "$0")/../../..")
shift

export WINEDEBUG=-all LC_ALL=C.UTF-8 USER='Núria Pi'
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
unset DISPLAY WAYLAND_DISPLAY

# A prefix takes seconds to make and 700 MB to keep, so all of them share one's system files.
template=$build/ports/$(wine --version | tr -cd 'a-z0-9.-')
make_template() {
    export WINEPREFIX=$template.new
    rm -rf "$WINEPREFIX"
    wineboot --init >/dev/null 2>&1
    wineserver --wait
    echo disable >"$WINEPREFIX/.update-timestamp"
    mv "$WINEPREFIX" "$template"
}
(flock 9 && if [[ ! -d $template ]]; then make_template 9>&-; fi) 9>"$template.lock"

WINEPREFIX=$(mktemp -d)
export WINEPREFIX
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
drive=$WINEPREFIX/drive_c
home="$drive/Program Files/Lôam"
mkdir -p "$WINEPREFIX/dosdevices" "$home/share" "$drive/work"
cp -R "$template"/{*.reg,.update-timestamp} "$WINEPREFIX"
cp -R "$template/drive_c/users" "$drive"
ln -s "$template/drive_c/windows" "$drive"
ln -s ../drive_c "$WINEPREFIX/dosdevices/c:"
ln -s "$root" "$WINEPREFIX/dosdevices/r:"
cp "$build"/runtimes/windows/loam.{exe,com} "$home"
ln -s "$build/share/loam" "$home/share"

# Left to itself the server would stop, and Wine's services start again, between any two programs.
wineserver --persistent
wineboot </dev/null >/dev/null 2>&1
LOAM_EXE=$home/loam.exe TMPDIR=$drive/work "$@"
