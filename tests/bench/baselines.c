/* The same movement with no engine: over plain C arrays, and over tables in plain Lua. */
#include "bench.h"

#include "base/geometry.h"
#include "base/memory.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    Vec2 position[MANY], velocity[MANY];
    int runs;
} Arrays;

static void *start_arrays(void) {
    Arrays *arrays = memory_zeroed(1, sizeof *arrays);
    for (int i = 0; i < MANY; i++)
        arrays->velocity[i] = vec2(1, 2);
    return arrays;
}

static double run_arrays(void *state) {
    Arrays *arrays = state;
    double start = bench_now();
    for (int i = 0; i < MANY; i++) {
        arrays->position[i].x += arrays->velocity[i].x * BENCH_DT;
        arrays->position[i].y += arrays->velocity[i].y * BENCH_DT;
    }
    arrays->runs++;
    return bench_now() - start;
}

static bool finish_arrays(void *state) {
    Arrays *arrays = state;
    bool right = true;
    for (int i = 0; i < MANY; i++)
        right &= fabs(arrays->position[i].y - 2 * arrays->runs * BENCH_DT) < 1e-9;
    free(arrays);
    return right;
}

const Contender PLAIN_MOVE = {"plain C arrays", start_arrays, run_arrays, finish_arrays};

static void *start_lua(void) {
    setenv("LOAM_BENCH_LOOP", BENCH_FOLDER "/loop.lua", true);
    return memory_zeroed(1, sizeof(bool));
}

static double run_lua(void *failed) {
    FILE *output = popen("lua5.4 \"$LOAM_BENCH_LOOP\"", "r");
    char line[64] = "";
    *(bool *)failed |= !output || !fgets(line, sizeof line, output);
    *(bool *)failed |= output && pclose(output) != 0;
    return strtod(line, NULL);
}

static bool finish_lua(void *failed) {
    bool right = !*(bool *)failed;
    free(failed);
    return right;
}

const Contender LUA_LOOP = {"a Lua 5.4 loop over tables", start_lua, run_lua, finish_lua};
