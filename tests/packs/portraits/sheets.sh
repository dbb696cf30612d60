#!/bin/sh
# Draws docs/images/trees.png, animals.png and poses.png.
# Run it from the repository's root, after a build.
set -eu

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

sheet() {
  build/loam play survival --mod tests/packs/portraits --headless --seed 1 --ticks 0 \
    --exec "sheet $1" --size "$2" --screenshot "$work/$1.png"
}

sheet trees_1 1500x520
sheet trees_2 1500x520
sheet animals 1440x810
sheet poses 1680x810
convert "$work/trees_1.png" "$work/trees_2.png" -append -strip docs/images/trees.png
convert "$work/animals.png" -strip docs/images/animals.png
convert "$work/poses.png" -strip docs/images/poses.png
