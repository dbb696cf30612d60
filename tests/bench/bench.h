/* A benchmark is a row of contenders that do the same work: Loam first, and then its peers. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *name;
    void *(*start)(void);

    /* Does the work once, and gives the seconds that the part which counts took. */
    double (*run)(void *state);

    /* Frees the state. False if the result is wrong, so that no time is won by skipping work. */
    bool (*finish)(void *state);
} Contender;

double bench_now(void);

enum { MANY = 1000000, ARCHETYPES = 32, TOGGLED = 100000, FEW = 1000, FEW_TICKS = 200 };
#define BENCH_DT (1.0 / 60)

/* A chunk's cells are 100 by 300 in two layers; its peer takes six samples of noise for each place.
 */
enum { NOISE_SIDE = 500, CHUNK_SAMPLES = 180000, TIMED_CHUNKS = 8 };

enum { FRAME_WIDTH = 1280, FRAME_HEIGHT = 720, TIMED_FRAMES = 10 };
enum { SPRITES = 10000, SPRITE_FRAMES = 20 }; /* as in love/main.lua */

/* The walkers' scene: floors one tile thick, a storey apart, across the whole map. */
enum { MAP_WIDTH = 1000, FLOORS = 20, STOREY = 5, WALKERS = 10000 };
enum { WARM_UP_TICKS = 60, TIMED_TICKS = 10 };
#define WALKER_SIDE 0.8
#define WALKER_GRAVITY 40

typedef struct {
    double x, y, speed; /* its lower-left corner; leftward if the speed is below 0 */
} WalkerStart;

WalkerStart walker_start(int index);

/* Whether it is still on its own floor. */
bool walker_is_placed(int index, double x, double y);

typedef struct {
    double peak_mb, growth_mb; /* the second is over the second half */
    double chunk_kb, ecosystems_kb, opening_ms;
    double pause_ms, pause_work_ms; /* autosave's worst, by the clock and in processor time */
    double saving_frame_ms, other_frame_ms, slow_percent; /* of the main thread's processor time */
    double fallen, organisms; /* blocks, in all; those with bodies, in an average frame */
} Walk;

/* In a process of its own, so call it before others have taken memory. False if it went wrong. */
bool walk_measure(Walk *walk);

extern const Contender LOAM_MOVE, PLAIN_MOVE, ENTT_MOVE, LOAM_EACH, LUA_LOOP;
extern const Contender LOAM_SET_ON_ONE, LOAM_SET_ON_TWO, LOAM_FEW_ON_ONE, LOAM_FEW_ON_TWO;
extern const Contender LOAM_SPAWN, ENTT_SPAWN, LOAM_DESTROY, ENTT_DESTROY, LOAM_TOGGLE, ENTT_TOGGLE;
extern const Contender LOAM_WALKERS, BOX2D_WALKERS, CHIPMUNK_WALKERS;
extern const Contender LOAM_MANY_WALKERS, LOAM_SHARED_WALKERS;
extern const Contender LOAM_SET, LOAM_NOISE, STB_NOISE, LOAM_CHUNK, STB_CHUNK;
extern const Contender LOAM_SPRITES, LOVE_SPRITES;
extern const Contender TUMBLE_START, WILDMARK_START, TUMBLE_RELOAD, WILDMARK_RELOAD;
extern const Contender LOAM_FRAME, SDL_FRAME, LOAM_EVOLVE, LOAM_EVOLVE_LONGER, LOAM_EVOLVE_WIDER;

#ifdef __cplusplus
}
#endif
