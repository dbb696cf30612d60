#!/usr/bin/env bash
# Runs every linter but clang-tidy on all the code, and checks the types of the Lua and
# JavaScript source.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"
cd "$ROOT"

need_packages clang-format clang-tidy lua-check shellcheck libcmocka-dev lua5.4 lua-filesystem \
    g++ libbox2d-dev libchipmunk-dev
need_conda_package lua-language-server
need_conda_package entt
need_node_modules

# The tests then use this same build.
echo "Compiler warnings"
build build all -DLOAM_WERROR=ON -DLOAM_BENCH=ON

echo "clang-format"
find engine tests \( -name '*.[ch]' -o -name '*.cpp' \) -exec clang-format --dry-run -Werror {} +

echo "shellcheck"
shellcheck -x scripts/*.sh .ci/run

echo "luacheck"
luacheck --quiet --no-color . .luacheckrc

echo "JavaScript"
npm run --silent lint

echo "Lua types"
mkdir -p build/stubs
build/loam api --luals --game platformer >build/stubs/loam.lua
export LANGUAGE_SERVER=$ROOT/build/tools/lua-language-server/bin/lua-language-server
check_types() {
    "$LANGUAGE_SERVER" --check "$1" --checklevel Warning --logpath build/stubs-log \
        --metapath build/stubs-log/meta | tr '\r' '\n' | grep -v '^[ >=]*[0-9/]*\s*$'
}
check_types .

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT

# Two games may give one name different meanings, so the second has a workspace of its own.
mkdir -p "$fresh/survival/build/stubs"
cp .luarc.json "$fresh/survival"
cp -R assemblages/survival "$fresh/survival/assemblages"
cp -R scripts/survival/. "$fresh/survival"
build/loam api --luals --game survival >"$fresh/survival/build/stubs/loam.lua"
check_types "$fresh/survival"

# The templates are checked as their users get them, each with its own stubs.
build/loam new mod "$fresh/mod" >/dev/null
build/loam new game "$fresh/game" >/dev/null
build/loam new game "$fresh/top_down" --top-down >/dev/null
for template in mod game top_down; do
    check_types "$fresh/$template"
done

# So are the examples, whichever game they are for.
shopt -s nullglob
for manifest in docs/examples/*/pack.lua; do
    example=$(dirname "$manifest")
    copy=$fresh/examples/$(basename "$example")
    mkdir -p "$copy"
    cp -R "$example/." "$fresh/mod/.luarc.json" "$copy"
    rm -r "$copy/tests"
    build/loam api --luals --mod "$copy" -o "$copy/.loam"
    check_types "$copy"
done
(cd tests/cli/lib && lua5.4 ../../editors/completion.lua "$ROOT/build/loam")
