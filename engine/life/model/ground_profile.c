#include "life/model/ground_profile.h"

void ground_profile_build(GroundProfile *profile, const Chunk *chunk, uint32_t height,
                          const uint8_t *solidity) {
    profile->floors.count = 0;
    for (size_t x = 0; x < CHUNK_WIDTH; x++) {
        const TileId *cells = chunk->cells + x;
        const LiquidCell *liquid = chunk->liquid ? chunk->liquid + x : NULL;
        size_t top = height, level;
        while (top > 0 && !solidity[cells[(top - 1) * CHUNK_WIDTH]])
            top--;
        for (level = top; liquid && level < height && liquid[level * CHUNK_WIDTH].amount;)
            level++;
        profile->surface[x] = (int32_t)top;
        profile->depth[x] = (int32_t)(level - top);
        profile->ground[x] = top ? cells[(top - 1) * CHUNK_WIDTH] : 0;
        profile->first[x] = (uint32_t)profile->floors.count;
        for (size_t y = 1; y + 2 < top; y++)
            if (!solidity[cells[y * CHUNK_WIDTH]] && solidity[cells[(y - 1) * CHUNK_WIDTH]] &&
                !solidity[cells[(y + 1) * CHUNK_WIDTH]] &&
                !(liquid && liquid[y * CHUNK_WIDTH].amount))
                array_push(&profile->floors, (int32_t)y);
    }
    profile->first[CHUNK_WIDTH] = (uint32_t)profile->floors.count;
}

/* A column's ground tile is named only where it differs from the previous column's. */
void ground_profile_encode(const GroundProfile *profile, const Registry *registry, Bytes *bytes) {
    const Definitions *tiles = &registry_kind(registry, "tile")->enabled;
    for (size_t x = 0; x < CHUNK_WIDTH; x++) {
        TileId ground = profile->ground[x];
        bool named = x == 0 || ground != profile->ground[x - 1];
        bytes_put_unsigned(bytes, (uint64_t)profile->surface[x]);
        bytes_put_unsigned(bytes, (uint64_t)profile->depth[x] << 1 | named);
        if (named)
            bytes_put_name(bytes, ground ? tiles->items[ground - 1]->reference.name : "");
        bytes_put_unsigned(bytes, profile->first[x + 1] - profile->first[x]);
        for (uint32_t i = profile->first[x]; i < profile->first[x + 1]; i++)
            bytes_put_unsigned(bytes, (uint64_t)profile->floors.items[i]);
    }
}

void ground_profile_decode(GroundProfile *profile, Finder finder, Reader *reader) {
    TileId ground = 0;
    for (size_t x = 0; x < CHUNK_WIDTH; x++) {
        profile->surface[x] = (int32_t)reader_below(reader, MAP_SIDE_LIMIT + 1);
        uint32_t depth = reader_below(reader, 2 * MAP_SIDE_LIMIT + 2);
        if (depth & 1)
            ground = tile_id(finder.find(finder.context, "tile", reader_text(reader, NULL)));
        profile->depth[x] = (int32_t)(depth >> 1);
        profile->ground[x] = ground;
        for (uint32_t left = reader_count(reader); left > 0; left--)
            array_push(&profile->floors, (int32_t)reader_below(reader, MAP_SIDE_LIMIT));
        profile->first[x + 1] = (uint32_t)profile->floors.count;
    }
}
