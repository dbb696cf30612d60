/* Chunks of the survival game, made as its map asks for them. Each round goes on to new ones. */
#include "rig.h"
#include "terrain/module.h"

static void *start(void) {
    return rig_play("survival");
}

/* It must have ground up to the surface that the world surveys, air over that, and caves or ore.
 * A structure's columns are excused, and some others may have a cave's mouth. */
static bool is_land(const World *world, const Chunk *chunk) {
    size_t layer = (size_t)land_terrain(world)->height * CHUNK_WIDTH, unlike_wall = 0;
    const TileId *front = chunk->cells, *back = front + layer;
    int plain_columns = 0;
    for (int32_t column = 0; column < CHUNK_WIDTH; column++) {
        int32_t x = (int32_t)((int64_t)chunk->index * CHUNK_WIDTH - ENDLESS_REACH + column);
        int32_t surface = land_surface(world, x);
        bool is_plain = front[(surface - 1) * CHUNK_WIDTH + column] != 0;
        for (int32_t y = 0; y < land_terrain(world)->height; y++) {
            int32_t cell = y * CHUNK_WIDTH + column;
            is_plain &= (back[cell] != 0) == (y < surface);
            unlike_wall += y < surface - 1 && front[cell] != back[cell];
        }
        FoundSites sites = is_plain ? (FoundSites){0} : land_sites(world, x, x + 1);
        plain_columns += is_plain || sites.count;
        array_free(&sites);
    }
    return layer == (size_t)300 * CHUNK_WIDTH && plain_columns > CHUNK_WIDTH / 2 &&
           unlike_wall > CHUNK_WIDTH;
}

static double run(void *state) {
    TestRig *rig = state;
    const Generator *generator = &land_of(rig->world)->generator;
    double seconds = 0;
    for (int i = 0; i < TIMED_CHUNKS; i++) {
        uint32_t index = (uint32_t)(ENDLESS_REACH / CHUNK_WIDTH + rig->runs++);
        double began = bench_now();
        Chunk chunk = chunk_new(index, generator->height);
        terrain_source(generator).fill(generator, &chunk);
        seconds += bench_now() - began;
        rig->wrong |= !is_land(rig->world, &chunk);
        chunk_free(&chunk);
    }
    return seconds;
}

static bool finish(void *rig) {
    return rig_finish(rig, true);
}

const Contender LOAM_CHUNK = {"Loam", start, run, finish};
