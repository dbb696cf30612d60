/* Chunks: the pieces in which the map is stored and serialised. Each is 100 cells wide and as tall
 * as the map. */
#pragma once

#include "base/bytes.h"
#include "content/renames.h"
#include "tiles/liquid.h"
#include "tiles/tile.h"

enum { CHUNK_WIDTH = 100, CHUNK_HEIGHT_LIMIT = 100000 };

typedef enum { LAYER_FRONT, LAYER_BACK, LAYER_COUNT } MapLayer;

/* Where the tiles of a cell in an endless map came from. Saves store these by number. */
typedef enum {
    CELL_GENERATED,
    CELL_ROCK, /* generated; the front tile is the back layer's rock, or an ore */
    CELL_EDITED,
} CellSource;

/* The open water that was generated in a column. It fills the rows from `floor` up to `level`. */
typedef struct {
    int32_t floor, level;
    int16_t current; /* in hundredths of a tile a second */
    uint8_t liquid;  /* 0 if the column is dry */
    bool spills;     /* into a lower sea beside it */
} SeaColumn;

typedef struct {
    uint32_t index;     /* counted in chunks from the map's left edge */
    TileId *cells;      /* by layer, then row, then column */
    LiquidCell *liquid; /* by row, then column; NULL until the chunk has liquid */
    uint64_t hash;
    bool hashed;
    bool changed; /* since it was generated or last written to the blob store */

    /* Used only in an endless map. */
    uint8_t *sources; /* a CellSource by row, then column */
    SeaColumn *seas;  /* by column, or NULL if all are dry; the generator sets it from `columns` */
    Bytes columns;    /* the generator's own data on each column; opaque to everything else */
} Chunk;

Chunk chunk_new(uint32_t index, uint32_t height);
void chunk_free(Chunk *chunk);

/* Returns the chunk's liquid array, allocating it on first use. */
LiquidCell *chunk_liquid(Chunk *chunk, uint32_t height);

/* Writes tiles and liquids by name, so that the chunk can be read with other packs loaded. */
void chunk_encode(const Registry *registry, uint32_t height, const Chunk *chunk, Bytes *bytes);
uint64_t chunk_hash(const Registry *registry, uint32_t height, Chunk *chunk);

/* Resolves a name of a given kind to its definition, or to NULL. */
typedef struct {
    const Reference *(*find)(void *context, const char *kind, const char *name);
    void *context;
} Finder;

/* Decodes into an empty chunk, whose height may differ from the encoded chunk's. Corrupt data sets
 * `reader->failed`. */
void chunk_decode(uint32_t height, Chunk *chunk, Reader *reader, Finder finder);

/* Encode and decode a chunk of an endless map. Ores are left out, so that the generator places them
 * again by the rules that are loaded then. */
void endless_chunk_encode(const Registry *registry, uint32_t height, const Chunk *chunk,
                          Bytes *bytes);
void endless_chunk_decode(Finder finder, uint32_t height, Chunk *chunk, const Bytes *bytes);

/* A Finder that searches the registry's definitions and placeholders. */
Finder registry_finder(const Registry *registry);

/* The same, for names that a save wrote under other packs. The struct must outlive the finder. */
typedef struct {
    const Registry *registry;
    const Renames *renames;
} RenamingFinder;

Finder renaming_finder(RenamingFinder *context);
