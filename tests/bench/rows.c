#include "rows.h"

#include "base/memory.h"

const Workload WORKLOADS[] = {
    {"Move 1M entities in 32 archetypes", "ns each", 1e9 / MANY, &LOAM_MOVE,
     .peers = {{&PLAIN_MOVE, 1 / 1.15}, {&ENTT_MOVE, 3}}},
    {"The same by a `set` processor", "ns each", 1e9 / MANY, &LOAM_SET,
     .peers = {{&PLAIN_MOVE, 1 / 4.0}, {&LUA_LOOP, 20}}},
    {"The same by an `each` processor", "ns each", 1e9 / MANY, &LOAM_EACH,
     .peers = {{&LUA_LOOP, 1 / 7.0}}},
    {"The `set` processor on two threads", "ns each", 1e9 / MANY, &LOAM_SET_ON_TWO,
     .peers = {{&LOAM_SET_ON_ONE, 1.5}}},
    {"A small world of 1,000 on two threads", "µs a tick", 1e6 / FEW_TICKS, &LOAM_FEW_ON_TWO,
     .peers = {{&LOAM_FEW_ON_ONE, 1 / 1.05}}},
    {"Spawn 1M with four components", "ns each", 1e9 / MANY, &LOAM_SPAWN,
     .peers = {{&ENTT_SPAWN, 3}}},
    {"Destroy them", "ns each", 1e9 / MANY, &LOAM_DESTROY, .peers = {{&ENTT_DESTROY, 3}}},
    {"Add and remove a component, 100k", "ns each", 1e9 / TOGGLED, &LOAM_TOGGLE,
     .peers = {{&ENTT_TOGGLE, 1 / 1.5}}},
    {"10,000 walkers that block each other", "ms a tick", 1e3 / TIMED_TICKS, &LOAM_WALKERS,
     .peers = {{&BOX2D_WALKERS, 20}, {&CHIPMUNK_WALKERS, 20}}},
    {"Simplex noise by rows", "ns a sample", 1e9 / NOISE_SIDE / NOISE_SIDE, &LOAM_NOISE,
     .peers = {{&STB_NOISE, 5}}},
    {"Generate a chunk of 100×300×2", "ms", 1e3 / TIMED_CHUNKS, &LOAM_CHUNK,
     .peers = {{&STB_CHUNK, 2.5}}},
    {"Move 10,000 sprites and build their batch", "ms", 1e3 / SPRITE_FRAMES, &LOAM_SPRITES,
     .peers = {{&LOVE_SPRITES, 8}}},
    {"A frame of night, rain and 100 torches", "ms", 1e3 / TIMED_FRAMES, &LOAM_FRAME,
     .peers = {{&SDL_FRAME, 1 / 2.0}}},
    {"Start Tumble, to its first frame", "s", 1, &TUMBLE_START, .most = 0.3, .rounds = 7},
    {"Start Wildmark, to its first frame", "s", 1, &WILDMARK_START, .most = 0.3, .rounds = 7},
    {"Save a Lua file, to seeing it in Tumble", "s", 1, &TUMBLE_RELOAD, .most = 0.2, .rounds = 7},
    {"Save a Lua file, to seeing it in Wildmark", "s", 1, &WILDMARK_RELOAD, .most = 0.2,
     .rounds = 7},
    {"Evolve 300 animals for 100 days", "s", 1, &LOAM_EVOLVE, .most = 0.3, .rounds = 5},
    {"Evolve them for 1,000 days", "s", 1, &LOAM_EVOLVE_LONGER, .peers = {{&LOAM_EVOLVE, 1 / 12.0}},
     .rounds = 3},
    {"Evolve 3,000 for 100 days", "s", 1, &LOAM_EVOLVE_WIDER, .peers = {{&LOAM_EVOLVE, 1 / 12.0}},
     .rounds = 3},
};

const size_t WORKLOAD_COUNT = COUNT(WORKLOADS);
