#!/usr/bin/env bash
# Installs clang, builds the fuzzers and runs them. Arguments: [SECONDS EACH] [HARNESS]...
# What they learn is kept in build/fuzz/corpus, and an input that fails in build/fuzz/findings.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

seconds=${1:-60}
harnesses=("${@:2}")
((${#harnesses[@]})) ||
    harnesses=(formula world save recording tiled ldtk zip aseprite sheet catalogue bmfont)

need_packages clang libclang-rt-dev llvm libcmocka-dev lua5.4
build build/fuzz fuzzer -DCMAKE_C_COMPILER=clang -DLOAM_SANITIZE=fuzzer-no-link,address,undefined \
    -DCMAKE_BUILD_TYPE=None "-DCMAKE_C_FLAGS=-O1 -gline-tables-only"
folder=$ROOT/build/fuzz

# Leaks are looked for once, at the end, and short stacks are kept: with none, leaks go unreported.
# For whole ones, run build/fuzz/tests/fuzzer HARNESS FILE..., with absolute paths.
export ASAN_OPTIONS=malloc_context_size=2:quarantine_size_mb=16 UBSAN_OPTIONS=print_stacktrace=1
for harness in "${harnesses[@]}"; do
    echo "Fuzzing $harness"
    mkdir -p "$folder/corpus/$harness" "$folder/findings"
    "$folder/tests/fuzzer" "$harness" "$folder/corpus/$harness" -max_total_time="$seconds" \
        -detect_leaks=0 -len_control=100 -timeout=10 -malloc_limit_mb=1100 -close_fd_mask=3 \
        -entropic_scale_per_exec_time=1 -mutate_depth=2 -print_final_stats=1 \
        -artifact_prefix="$folder/findings/$harness-"
done
