/* The Lua table `world`: entities, tiles and events. Other files add to it. */
#include "behaviours/camera.h"
#include "behaviours/sprite_mask.h"
#include "script/internal.h"
#include "sim/entities.h"
#include "sim/events.h"
#include "snapshot/snapshot.h"

#include <inttypes.h>
#include <stdio.h>

static int l_spawn(lua_State *L) {
    World *world = world_to_change(L);
    const Assemblage *assemblage = check_definition(L, 1, "assemblage")->data;
    Vec2 at = check_point(L, 2);
    Entity entity;
    if (lua_isnoneornil(L, 4)) {
        entity = world_create(world, assemblage, at, value_nil());
    } else {
        Scope scope;
        Validator *validator = scope_open(L, &scope);
        Value overrides =
            merge_record(validator, &OVERRIDES, value_nil(), to_value(L, 4, validator, false));
        scope_check(L, &scope);
        entity = world_create(world, assemblage, at, overrides);
        if (entity)
            provenance_note_overrides(&world->provenances, &world->ecs, entity, overrides);
        scope_close(L, &scope);
    }
    if (!entity)
        return luaL_error(L, "the world is full: the limit is %d entities", ENTITY_LIMIT);
    spatial_query_mark_moved(&script_of(L)->spatial_query, entity);
    world_run_on_add(world, entity);
    push_entity(L, entity);
    return 1;
}

static int l_destroy(lua_State *L) {
    Entity entity = check_entity(L, 1);
    luaL_argcheck(L, entity != ROOT_ENTITY, 1, "world.root cannot be destroyed");
    world_destroy(world_to_change(L), entity);
    return 0;
}

static int l_alive(lua_State *L) {
    lua_pushboolean(L,
                    !lua_isnoneornil(L, 1) && ecs_slot(&world_to_read(L)->ecs, check_entity(L, 1)));
    return 1;
}

static int l_assemblage(lua_State *L) {
    const Assemblage *assemblage = ecs_assemblage(&world_to_read(L)->ecs, check_living(L, 1));
    push_name(L, assemblage ? &assemblage->common : NULL);
    return 1;
}

static int l_owner(lua_State *L) {
    const char *kind = luaL_checkstring(L, 1);
    Error why;
    const Kind *found = registry_find_kind(script_of(L)->registry, kind, calling_pack(L), &why);
    if (!found)
        return luaL_error(L, "unknown kind \"%s\"", kind);
    const Definition *definition = definition_of(check_definition(L, 2, found->spec.name));
    lua_pushstring(L, definition->owner);
    return 1;
}

static Entities *start_list(lua_State *L) {
    script_of(L)->listed.count = 0;
    return &script_of(L)->listed;
}

static int push_in_order(lua_State *L, const Entities *entities) {
    lua_createtable(L, (int)entities->count, 0);
    for (size_t i = 0; i < entities->count; i++) {
        push_entity(L, entities->items[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int push_list(lua_State *L, Entities *entities) {
    entities_sort(entities);
    return push_in_order(L, entities);
}

static int l_find(lua_State *L) {
    const Ecs *ecs = &world_to_read(L)->ecs;
    uint32_t number = check_definition(L, 1, "assemblage")->id + 1;
    const AssemblageCount *population = &ecs->assemblage_counts[number];
    Entities *found = start_list(L);

    /* Search the assemblage's own table first, since its entities are usually all there. */
    for (size_t i = 0; i <= ecs->tables.count && found->count < population->alive; i++) {
        const Table *table = i == 0 ? population->table : ecs->tables.items[i - 1];
        if (!table || (i > 0 && table == population->table))
            continue;
        for (uint32_t row = 0; row < table->count; row++)
            if (table->rows[row].assemblage == number)
                array_push(found, ecs_entity_at(ecs, table, row));
    }
    return push_list(L, found);
}

static int l_count(lua_State *L) {
    const Ecs *ecs = &world_to_read(L)->ecs;
    lua_pushinteger(
        L, (lua_Integer)ecs->assemblage_counts[check_definition(L, 1, "assemblage")->id + 1].alive);
    return 1;
}

static int l_query(lua_State *L) {
    const Ecs *ecs = &world_to_read(L)->ecs;
    Entry room[FILTER_LIMIT];
    Query query = {.filter = check_filter(L, 1, lua_gettop(L) ? lua_gettop(L) : 1, room)};
    Entities *found = start_list(L);
    query_list(&query, ecs, found);
    query_free(&query);
    return push_list(L, found);
}

static int push_overlapping(lua_State *L, bool boxless_too) {
    Script *script = script_of(L);
    const World *world = world_to_read(L);
    Vec2 corner = check_point(L, 1);
    Entry room[FILTER_LIMIT];
    Search search = {box_at(corner, check_point(L, 3)), .boxless_too = boxless_too};
    search.filter = check_filter(L, 5, lua_gettop(L), room);
    spatial_query_find(spatial_query_of(L), world, search, &script->listed);
    return push_in_order(L, &script->listed);
}

static int l_overlapping(lua_State *L) {
    return push_overlapping(L, false);
}

int entities_within(lua_State *L) {
    return push_overlapping(L, true);
}

int entity_mask_runs(lua_State *L) {
    const Ecs *ecs = &world_to_read(L)->ecs;
    const Slot *slot = ecs_slot(ecs, check_living(L, 1));
    Mask mask = sprite_mask(ecs, slot->table, slot->row);
    lua_Integer most = luaL_checkinteger(L, 2), count = 0;
    lua_newtable(L);
    MaskRuns runs = mask_runs(&mask, mask.box);
    for (Box run; mask.alpha && count < 4 * most && mask_runs_next(&runs, &run);) {
        double numbers[] = {run.low.x, run.low.y, run.high.x - run.low.x, run.high.y - run.low.y};
        for (size_t i = 0; i < COUNT(numbers); i++) {
            lua_pushnumber(L, numbers[i]);
            lua_rawseti(L, -2, ++count);
        }
    }
    return 1;
}

static MapLayer check_layer(lua_State *L, int index) {
    static const char *const LAYERS[] = {"front", "back", NULL};
    const char *name = luaL_optstring(L, index, LAYERS[0]);
    for (int i = 0; LAYERS[i]; i++)
        if (strcmp(name, LAYERS[i]) == 0)
            return (MapLayer)i;
    return (MapLayer)luaL_error(L, "unknown layer \"%s\"; expected \"front\" or \"back\"", name);
}

static int l_tile(lua_State *L) {
    const TileMap *map = &world_to_read(L)->map;
    Vec2 at = check_point(L, 1);
    TileId id = tilemap_get(map, check_layer(L, 3), cell_floor(at.x), cell_floor(at.y));
    push_name(L, id ? &tilemap_tile(map, id)->common : NULL);
    return 1;
}

static int l_set_tile(lua_State *L) {
    World *world = world_to_change(L);
    Vec2 at = check_point(L, 1);
    int32_t x = cell_floor(at.x), y = cell_floor(at.y);
    TileId id = lua_toboolean(L, 3) ? tile_id(check_definition(L, 3, "tile")) : 0;
    if (!world_set_tile(world, check_layer(L, 4), x, y, id))
        return luaL_error(L, "the cell %d, %d is outside the map; see world.bounds()", x, y);
    return 0;
}

static int l_bounds(lua_State *L) {
    const TileMap *map = &world_to_read(L)->map;
    if (!tilemap_has_edges(map))
        return 0;
    lua_pushinteger(L, map->bounds.low[AXIS_X]);
    lua_pushinteger(L, map->bounds.low[AXIS_Y]);
    lua_pushinteger(L, map->width);
    lua_pushinteger(L, map->height);
    return 4;
}

static int l_shake(lua_State *L) {
    World *world = world_to_change(L);
    double tiles = check_finite(L, 1);
    ComponentId id = component_named(world->registry, "camera")->id;
    array_each (table, &world->ecs.tables) {
        Camera *cameras = table_column(*table, id);
        for (uint32_t row = 0; cameras && row < (*table)->count; row++)
            cameras[row].shake = max_double(cameras[row].shake, tiles);
    }
    return 0;
}

static int l_hash(lua_State *L) {
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, world_hash(world_to_read(L)));
    lua_pushstring(L, text);
    return 1;
}

/* The data isn't copied, so handlers can answer by writing into it. */
static int l_emit(lua_State *L) {
    world_to_change(L);
    const Event *event = check_definition(L, 1, "event")->data;
    lua_settop(L, 2);
    const NameScope *scope = calling_scope(L);
    array_each (handler, &event->handlers) {
        push_callback(L, *handler);
        cross_boundary(L, "inward", scope);
        lua_pushvalue(L, 2);
        protected_call(script_of(L), 1, 0, (*handler)->origin);
    }
    return 0;
}

static const LuaFunction FUNCTIONS[] = {
    {"spawn", l_spawn, "name: string, x: number, y: number, overrides?: Components", "Entity",
     "Makes an entity from an assemblage, with its lower-left corner at x, y."},
    {"destroy", l_destroy, "e: Entity", NULL,
     "Destroys an entity. Destroying it twice is harmless."},
    {"alive", l_alive, "e?: Entity", "boolean", "Whether the entity still exists. False for nil."},
    {"assemblage", l_assemblage, "e: Entity", "string?",
     "The name of the assemblage that the entity was spawned from."},
    {"owner", l_owner, "kind: string, name: string", "string?",
     "The pack that a definition belongs to. Nil if that pack is missing."},
    {"find", l_find, "name: string", "Entity[]",
     "The entities spawned from exactly that assemblage."},
    {"count", l_count, "name: string", "integer",
     "The number of entities spawned from exactly that assemblage."},
    {"query", l_query, "component: string, ...: string", "Entity[]",
     "The entities that have all these components."},
    {"overlapping", l_overlapping, "x: number, y: number, w: number, h: number, ...: string",
     "Entity[]",
     "The entities with a size, a body or a solid whose boxes overlap this box. Name components to "
     "get only the entities that have them all, which is faster."},
    {"tile", l_tile, "x: number, y: number, layer?: Layer", "string?",
     "The name of the tile at a point, or nil if the cell is empty."},
    {"set_tile", l_set_tile, "x: number, y: number, name?: string, layer?: Layer", NULL,
     "Sets the tile at a point. A nil name empties the cell."},
    {"bounds", l_bounds, "", "integer, integer, integer, integer",
     "The map's x, y, width and height; nothing if there is no map."},
    {"shake", l_shake, "tiles: number", NULL,
     "Jolts the camera by that much, unless it is already shaking more."},
    {"hash", l_hash, "", "string", "A hash of the world's whole state."},
    {"emit", l_emit, "event: string, data?: any", NULL, "Runs the event's handlers now."},
    {0},
};

const LuaModule WORLD_TABLE = {
    "world", "The running game. `world.root` is the entity for world-wide components.", FUNCTIONS};
