/* The world module for terrain. It generates the map if that is endless, chooses the active chunks,
 * and makes blocks collapse and liquids flow in any map. The algorithms are in terrain/model/. */
#pragma once

#include "sim/world.h"
#include "terrain/model/collapse.h"
#include "terrain/model/liquid_flow.h"
#include "terrain/model/record.h"
#include "terrain/processes.h"

enum { COLUMN_CACHE_SIZE = 8 };

typedef ARRAY(uint32_t) ChunkIndices;

/* The module's state. It is all zeroes for a bounded map on which nothing is happening. */
typedef struct {
    /* The saved state is this generator, the queues of `collapse` and `flow`, the clock, `touched`,
     * and the map's active chunks. */
    Generator generator; /* with no terrain in a bounded map */
    Collapse collapse;
    Flow flow;
    ProcessClock clock;
    ChunkIndices touched; /* until there is an anchor: those that a body entered or play changed */

    bool upgraded;    /* from a snapshot of format 1 */
    IntMap populated; /* the chunks that `land_populate` has been through */
    Evaluator evaluator;
    struct CachedColumns {
        bool known;
        uint32_t index;
        Columns columns;
    } * column_cache;
} Land;

typedef struct {
    double radius;
} Anchor;

typedef struct {
    double temperature, humidity;
} Air;

extern const WorldModule TERRAIN_MODULE;

static inline Land *land_of(const World *world) {
    return world_module_state(world, &TERRAIN_MODULE);
}

/* NULL in a bounded map. */
static inline const Terrain *land_terrain(const World *world) {
    return land_of(world)->generator.terrain;
}

void land_register(Registry *registry);

/* Makes the map endless, of the terrain's height or of `least_height` if that is more. */
void land_make_endless(World *world, const Terrain *terrain, uint32_t least_height);

/* The surface height and the biome at x, as they were generated. The world must have a terrain, and
 * x must be within it. */
int32_t land_surface(const World *world, int32_t x);
const Biome *land_biome(const World *world, int32_t x);

/* NULL unless the cell is in an underground biome. */
const Biome *land_cave_biome(const World *world, int32_t x, int32_t y);

/* The sea that was generated at x, whose `liquid` is 0 if there was none. */
SeaColumn land_sea(const World *world, int32_t x);

/* Reads a stored chunk into `bytes`, and returns its record: see model/record.h. The reader has
 * failed if the chunk is not stored. */
Reader land_stored_record(const World *world, uint32_t index, Bytes *bytes);

/* Temperature and humidity: the terrain's, if there is one, plus the root's `air`. */
Vec2 land_climate(const World *world, Vec2 at);

/* activation.c */

/* The chunks in which things happen, ascending: all of a bounded map's, or the active ones, or in
 * an endless world that has never had an anchor, the `touched` ones. The caller frees it. */
ChunkIndices land_live_chunks(const World *world);

/* Activates the chunks near anchors, and wakes their dormant entities. */
void land_update_active_chunks(World *world);

/* Call it when play changes a cell of an endless map. */
void land_note_change(World *world, uint32_t index);

/* Stores the live chunks as they are now, so that no later formula changes them, and starts their
 * springs and waterfalls. */
void land_visit_live_chunks(World *world);

/* structures.c */

/* Also keeps the chunks into which this one's structures run, so that no later formula cuts one in
 * half. */
void land_keep_structures(World *world, uint32_t index);

typedef struct {
    const Structure *structure;
    int32_t x, y;
    CellRange box;
} FoundSite;

typedef ARRAY(FoundSite) FoundSites;

/* The structures with a column from `left` up to `right`, in order of x. It loads no chunk. */
FoundSites land_sites(const World *world, int32_t left, int32_t right);

/* piece_entities.c */

/* Spawns the entities of a chunk's structures, unless they have appeared before. */
void land_populate(World *world, uint32_t index);

/* For land that is regenerated: the entities of each piece that has moved or changed will be
 * destroyed, and will appear anew. */
void land_forget_changed_pieces(World *world);

/* The hooks in module_codec.c, module_merge.c and module_upgrade.c. */
void land_encode(const World *world, Bytes *bytes);
void land_decode(World *world, Reader *reader, Finder finder);
Value land_baseline(const World *model, Arena *arena);
void land_merge(World *world, const ModuleMerge *merge);
void land_upgrade(World *world, Value known_names, const Renames *renames);

/* A hash of a definition, as far as it shapes the land. */
uint64_t land_shape_of(const Registry *registry, const Definition *definition);

/* Whether a merge may change the shape of the ground. */
bool land_is_reshaped(const World *world, const ModuleMerge *merge);
