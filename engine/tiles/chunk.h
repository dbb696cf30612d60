/* A column of the map, 100 cells wide and of its full height. */
#pragma once

#include "base/bytes.h"
#include "tiles/liquid.h"
#include "tiles/tile.h"

enum { CHUNK_WIDTH = 100, CHUNK_HEIGHT_LIMIT = 100000 };

typedef enum { LAYER_FRONT, LAYER_BACK, LAYER_COUNT } MapLayer;

/* Where the tiles of an endless map's cell came from. These are written to saves by number. */
typedef enum {
    CELL_GENERATED,
    CELL_ROCK, /* generated too, and its front is the back's rock or else an ore */
    CELL_PLAYED,
} CellSource;

typedef struct {
    uint32_t index;  /* from the map's left edge */
    TileId *cells;   /* by layer, then row, then column */
    Wetness *liquid; /* by row, then column; NULL while it has none */
    uint64_t hash;
    bool hashed;
    bool changed; /* since it was generated or shelved */

    /* Of an endless map. */
    uint8_t *sources; /* a CellSource by row, then column */
    Bytes columns;    /* what its generator noted of each column, which only that can read */
} Chunk;

Chunk chunk_new(uint32_t index, uint32_t height);
void chunk_free(Chunk *chunk);

/* Gives it room for liquid, if it has none yet. */
Wetness *chunk_liquid(Chunk *chunk, uint32_t height);

/* It is written with the names of what is in it, so it can be read with other packs loaded. */
void chunk_encode(const Registry *registry, uint32_t height, const Chunk *chunk, Bytes *bytes);
uint64_t chunk_hash(const Registry *registry, uint32_t height, Chunk *chunk);

/* What a name of some kind stands for, or NULL. */
typedef struct {
    const Reference *(*find)(void *context, const char *kind, const char *name);
    void *context;
} Finder;

/* Into an empty chunk, which need not have the height of the one that was written. Damage shows in
 * `reader->failed`. */
void chunk_decode(uint32_t height, Chunk *chunk, Reader *reader, Finder finder);

/* The same two for an endless map's chunk. Its ores are left out, for the generator to lay again by
 * the rules of the day. */
void endless_chunk_encode(const Registry *registry, uint32_t height, const Chunk *chunk,
                          Bytes *bytes);
void endless_chunk_decode(const Registry *registry, uint32_t height, Chunk *chunk,
                          const Bytes *bytes);

/* Finds names among the registry's definitions and stand-ins. */
Finder registry_finder(const Registry *registry);
