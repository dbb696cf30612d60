/* Shows nests in the world. An ecosystem only counts the cells that its animals have dug and built.
 * When a nest is in the active chunks, those cells are changed in the map, in the same order, and
 * the nest gets an entity. */
#include "life/module.h"
#include "sim/entities.h"

static size_t placed_from(const Cells *placed, uint64_t cell) {
    size_t low = 0;
    for (size_t high = placed->count; low < high;)
        if (placed->items[(low + high) / 2] < cell)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    return low;
}

static bool was_placed(const World *world, const Ecosystem *ecosystem, int32_t x, int32_t y) {
    const TileMap *map = &world->map;
    if (!tilemap_get(map, LAYER_FRONT, x, y))
        return false;
    if (!map->stream) {
        size_t at = placed_from(&ecosystem->placed, cell_pack(x, y));
        return at < ecosystem->placed.count && ecosystem->placed.items[at] == cell_pack(x, y);
    }
    uint32_t column = tilemap_column(map, x), row = (uint32_t)(y - map->bounds.low[AXIS_Y]);
    return tilemap_chunk(map, column)->sources[row * CHUNK_WIDTH + column % CHUNK_WIDTH] ==
           CELL_EDITED;
}

void nests_note_placed(World *world, int32_t x, int32_t y) {
    LoadedEcosystem *loaded = wildlife_at(world, x);
    if (!loaded || !tilemap_get(&world->map, LAYER_FRONT, x, y) ||
        !registry_kind(world->registry, "nest")->enabled.count ||
        was_placed(world, loaded->ecosystem, x, y))
        return;
    Cells *placed = &loaded->ecosystem->placed;
    size_t at = placed_from(placed, cell_pack(x, y));
    array_push(placed, 0);
    memmove(placed->items + at + 1, placed->items + at,
            (placed->count - 1 - at) * sizeof(uint64_t));
    placed->items[at] = cell_pack(x, y);
    loaded->dirty = true;
}

typedef enum { OCCUPANT_NONE, OCCUPANT_PASSING, OCCUPANT_FIXED } Occupant;

/* What is in a cell: something with a body, or something without, such as a chest. A plant
 * counts even if it has no entity yet. */
static Occupant occupant_of(const World *world, const Ecosystem *ecosystem, int32_t x, int32_t y) {
    if (plant_grows_at(ecosystem, x, y))
        return OCCUPANT_FIXED;
    Occupant occupant = OCCUPANT_NONE;
    Box cell = box_at(vec2(x, y), vec2(1, 1));
    array_each (table, &world->ecs.tables) {
        const Position *at = table_column(*table, world->ids.position);
        const Size *size = table_column(*table, world->ids.size);
        if (!at || !size || table_has(*table, wildlife_of(world)->nest->id))
            continue;
        for (uint32_t row = 0; row < (*table)->count; row++)
            if (box_overlaps(box_at(vec2(at[row].x, at[row].y), vec2(size[row].w, size[row].h)),
                             cell, TOLERANCE)) {
                if (!table_has(*table, world->ids.velocity))
                    return OCCUPANT_FIXED;
                occupant = OCCUPANT_PASSING;
            }
    }
    return occupant;
}

/* Leaves what play has placed, and also what holds up that, a piece of furniture, or a liquid. */
static void dig_cell(World *world, const Ecosystem *ecosystem, const NestPlan *plan, int32_t x,
                     int32_t y) {
    const TileMap *map = &world->map;
    TileId tile = tilemap_get(map, LAYER_FRONT, x, y);
    if (!tile || !nest_plan_digs(plan, &map->tiles->items[tile - 1]->reference) ||
        was_placed(world, ecosystem, x, y) || was_placed(world, ecosystem, x, y + 1) ||
        (!tilemap_solidity(map, x, y + 1) &&
         occupant_of(world, ecosystem, x, y + 1) == OCCUPANT_FIXED))
        return;
    if (tilemap_liquid_at(map, x, y + 1).amount || tilemap_liquid_at(map, x - 1, y).amount ||
        tilemap_liquid_at(map, x + 1, y).amount)
        return;
    world_set_tile(world, LAYER_FRONT, x, y, 0);
    if (!tilemap_solidity(map, x, y + 1)) /* a flower, say, that grew there */
        world_set_tile(world, LAYER_FRONT, x, y + 1, 0);
}

/* Builds only on something solid. Returns false if it must wait for a body to move away. */
static bool build_cell(World *world, const Ecosystem *ecosystem, const NestPlan *plan, int32_t x,
                       int32_t y) {
    const TileMap *map = &world->map;
    if (tilemap_solidity(map, x, y) || was_placed(world, ecosystem, x, y) ||
        tilemap_solidity(map, x, y - 1) != SOLIDITY_FULL)
        return true;
    Occupant occupant = occupant_of(world, ecosystem, x, y);
    if (occupant == OCCUPANT_NONE)
        world_set_tile(world, LAYER_FRONT, x, y, tile_id(plan->builds));
    return occupant != OCCUPANT_PASSING;
}

static bool is_next_done(double done, uint32_t in_map, const PlanCells *cells) {
    return in_map < cells->count && in_map + 1 <= done;
}

static void change_tiles(World *world, LoadedEcosystem *loaded, Nest *nest) {
    const NestPlan *plan = nest->plan;
    for (; is_next_done(nest->dug, nest->dug_in_map, &plan->dug); nest->dug_in_map++) {
        Vec2 at = nest_cell(nest, plan->dug.items[nest->dug_in_map]);
        dig_cell(world, loaded->ecosystem, plan, cell_floor(at.x), cell_floor(at.y));
        loaded->dirty = true;
    }
    for (; is_next_done(nest->built, nest->built_in_map, &plan->built); nest->built_in_map++) {
        Vec2 at = nest_cell(nest, plan->built.items[nest->built_in_map]);
        if (!build_cell(world, loaded->ecosystem, plan, cell_floor(at.x), cell_floor(at.y)))
            break;
        loaded->dirty = true;
    }
}

static bool is_active(const World *world, const Ecosystem *ecosystem, const Nest *nest) {
    return nest->plan && ecosystem_is_near(ecosystem, nest->at.x) &&
           tilemap_is_active(&world->map, cell_floor(nest->at.x - nest->plan->reach - 1)) &&
           tilemap_is_active(&world->map, cell_floor(nest->at.x + nest->plan->reach + 1));
}

static NestComponent *component_of(const World *world, const Nest *nest) {
    return ecs_get(&world->ecs, nest->body, wildlife_of(world)->nest->id);
}

static double share_done(double done, const PlanCells *cells) {
    return cells->count ? min_double(done / (double)cells->count, 1) : 1;
}

/* What a script has added to the stores, or taken, is the difference from what it was last shown.
 */
static void sync_entity(World *world, LoadedEcosystem *loaded, Nest *nest) {
    NestComponent *shown = component_of(world, nest);
    Position *position = ecs_get(&world->ecs, nest->body, world->ids.position);
    if (!shown || !position || !nest->plan)
        return;
    loaded->dirty |= shown->stores != shown->stores_shown;
    nest->stores = max_double(nest->stores + (shown->stores - shown->stores_shown), 0);
    *shown = (NestComponent){&nest->plan->common.definition->reference,
                             nest - loaded->ecosystem->nests.items + 1,
                             nest->members,
                             nest->young,
                             nest->stores,
                             nest->stores,
                             share_done(nest->dug, &nest->plan->dug),
                             share_done(nest->built, &nest->plan->built),
                             nest->at.x,
                             nest->at.y};
    Vec2 at = nest_room(nest, 's', 0),
         size = size_or_default(ecs_get(&world->ecs, nest->body, world->ids.size));
    *position = (Position){at.x - size.x / 2, at.y};
}

void nests_sync(World *world, LoadedEcosystem *loaded) {
    array_each (nest, &loaded->ecosystem->nests) {
        if (is_active(world, loaded->ecosystem, nest))
            change_tiles(world, loaded, nest);
        if (nest->body)
            sync_entity(world, loaded, nest);
    }
}

void nests_update(World *world, LoadedEcosystem *loaded, Entities *made) {
    array_each (nest, &loaded->ecosystem->nests) {
        if (!is_active(world, loaded->ecosystem, nest) || component_of(world, nest))
            continue;
        const Reference *assemblage = nest->plan->assemblage;
        nest->body =
            world_create(world, assemblage ? assemblage->data : NULL, nest->at, value_nil());
        loaded->dirty = true;
        if (!nest->body)
            continue;
        NestComponent *shown = ecs_add(&world->ecs, nest->body, wildlife_of(world)->nest);
        shown->stores = shown->stores_shown = 0;
        array_push(made, nest->body);
    }
    nests_sync(world, loaded);
}

void nests_despawn(World *world, LoadedEcosystem *loaded, bool all, Entities *gone) {
    array_each (nest, &loaded->ecosystem->nests) {
        if (!nest->body || !(all || !is_active(world, loaded->ecosystem, nest)))
            continue;
        sync_entity(world, loaded, nest);
        array_push(gone, nest->body);
        nest->body = 0;
    }
}
