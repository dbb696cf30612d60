/* Endless maps from real packs, for the tests of seas and structures. */
#pragma once

#include "support.h"
#include "terrain/module.h"

enum { MIDDLE_CHUNK = ENDLESS_CHUNKS / 2 };

/* Group set-ups, for tests/packs/land and for Wildmark, and their tear-down. */
int load_land_pack(void **state);
int load_wildmark(void **state);
int unload_packs(void **state);

typedef struct {
    Generator generator;
    BlobStore blobs;
    ThreadPool *pool;
    TileMap map;
} Generated;

Generated *generated_new(const char *terrain, int64_t seed, size_t threads);
void generated_free(Generated *generated);
