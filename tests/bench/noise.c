/* Noise over a grid, a row at a time: Loam's simplex noise, and stb's Perlin noise. */
#include "formula/noise.h"
#include "base/memory.h"
#include "bench.h"

#include <math.h>
#include <stb_perlin.h>

#define STEP 0.07

typedef struct {
    double samples[NOISE_SIDE * NOISE_SIDE]; /* from 0 to 1 */
    size_t count;
} Grid;

static void *start(void) {
    return memory_zeroed(1, sizeof(Grid));
}

static double run_loam(void *state) {
    Grid *grid = state;
    double x[NOISE_SIDE], y[NOISE_SIDE], began = bench_now();
    for (int i = 0; i < NOISE_SIDE; i++)
        x[i] = i * STEP;
    grid->count = 0;
    for (int row = 0; row < NOISE_SIDE; row++, grid->count += NOISE_SIDE) {
        for (int i = 0; i < NOISE_SIDE; i++)
            y[i] = row * STEP;
        noise_fill(noise_key(1, 1), x, y, grid->samples + grid->count, NOISE_SIDE);
    }
    return bench_now() - began;
}

static double time_stb(Grid *grid, int rows, int repeats) {
    double began = bench_now();
    for (int repeat = 0; repeat < repeats; repeat++)
        for (int row = 0; row < rows; row++)
            for (int i = 0; i < NOISE_SIDE; i++)
                grid->samples[row * NOISE_SIDE + i] =
                    0.5F + 0.5F * stb_perlin_noise3((float)i * (float)STEP,
                                                    (float)row * (float)STEP, 0, 0, 0, 0);
    grid->count = (size_t)rows * NOISE_SIDE;
    return bench_now() - began;
}

static double run_stb(void *grid) {
    return time_stb(grid, NOISE_SIDE, 1);
}

static double run_stb_chunks(void *grid) {
    return time_stb(grid, CHUNK_SAMPLES / NOISE_SIDE, TIMED_CHUNKS);
}

/* It must be in range, smooth, centred and far from flat. */
static bool finish(void *state) {
    Grid *grid = state;
    bool right = true;
    double sum = 0, spread = 0, count = (double)grid->count;
    for (size_t i = 0; i < grid->count; i++) {
        double sample = grid->samples[i];
        right &= sample >= 0 && sample <= 1 &&
                 (i % NOISE_SIDE == 0 || fabs(sample - grid->samples[i - 1]) < 0.3);
        sum += sample;
        spread += fabs(sample - 0.5);
    }
    free(grid);
    return right && fabs(sum / count - 0.5) < 0.02 && spread / count > 0.05;
}

const Contender LOAM_NOISE = {"Loam", start, run_loam, finish};
const Contender STB_NOISE = {"stb_perlin", start, run_stb, finish};
const Contender STB_CHUNK = {"180,000 calls of stb_perlin", start, run_stb_chunks, finish};
