/* A summary of a chunk's ground, which ecosystems use instead of its tiles: the surface, and the
 * floors of caves. Rows count from the map's bottom. */
#pragma once

#include "tiles/tilemap.h"

typedef struct {
    int32_t surface[CHUNK_WIDTH];    /* the lowest row with nothing solid in it or above it */
    int32_t depth[CHUNK_WIDTH];      /* of the liquid on the surface */
    TileId ground[CHUNK_WIDTH];      /* the tile under the surface */
    uint32_t first[CHUNK_WIDTH + 1]; /* the index in `floors` at which each column's begin */
    ARRAY(int32_t) floors;           /* dry rows under the surface, with room to stand */
} GroundProfile;

/* Builds the profile of a chunk. `solidity` is indexed by tile id. */
void ground_profile_build(GroundProfile *profile, const Chunk *chunk, uint32_t height,
                          const uint8_t *solidity);

void ground_profile_encode(const GroundProfile *profile, const Registry *registry, Bytes *bytes);
void ground_profile_decode(GroundProfile *profile, Finder finder, Reader *reader);
