#include "tools/editor/preview.h"

#include "behaviours/behaviours.h"
#include "physics/slope.h"
#include "render/sprite_quad.h"
#include "sim/entities.h"
#include "sim/world_file.h"

#include <math.h>

/* A click on an entity's sprite selects it only within this many tiles of its box. */
enum { PICK_DISTANCE = 32 };

#define INVISIBLE_ENTITY_COLOR 0x76bfee70U
#define GHOST_COLOR 0xffffffa0U

void preview_free(Preview *preview) {
    if (preview->world)
        tilemap_free(&preview->sample);
    world_free(preview->world);
    view_free(&preview->view);
    array_free(&preview->symbols);
    array_free(&preview->entities);
    array_each (thumbnail, &preview->thumbnails) {
        shared_value_release(thumbnail->parts);
        array_free(&thumbnail->rig.parts);
    }
    array_free(&preview->thumbnails);
    free(preview->tile_colors);
    *preview = (Preview){0};
}

void preview_reset(Preview *preview, const Registry *registry, const Images *images) {
    preview_free(preview);
    preview->world = world_new(registry, NO_SCRIPTS);
    preview->images = images;
    preview->tile_colors = memory_zeroed(preview->world->map.tiles->count + 1, sizeof(Color));
    ecs_spawn(&preview->world->ecs, NULL);
    tilemap_init(&preview->sample, registry);
    tilemap_reset(&preview->sample, -1, -1, 3, 3);
}

Thumbnail *preview_find_thumbnail(const Preview *preview, const Assemblage *assemblage) {
    array_each (thumbnail, &preview->thumbnails)
        if (thumbnail->assemblage == assemblage)
            return thumbnail;
    return NULL;
}

void preview_capture_thumbnails(Preview *preview, const World *played) {
    const Ecs *ecs = &played->ecs;
    array_each (table, &ecs->tables) {
        const Figure *figure = table_column(*table, component_named(ecs->registry, "figure")->id);
        for (uint32_t row = 0; figure && row < (*table)->count; row++) {
            const Assemblage *assemblage = ecs_assemblage(ecs, ecs_entity_at(ecs, *table, row));
            Value parts = shared_value_get(figure[row].parts);
            if (assemblage && parts.count && !preview_find_thumbnail(preview, assemblage))
                array_push(&preview->thumbnails,
                           (Thumbnail){assemblage, .parts = shared_value_new(parts)});
        }
    }
}

/* As when a world is built, a liquid in the back layer counts too, and is laid last. */
static void sync_liquid(Preview *preview, const CellGrid *cell_grid, int32_t x, int32_t y) {
    uint8_t kind = 0;
    for (size_t layer = 0; layer < LAYER_COUNT; layer++) {
        const Symbol *cell = cell_grid_cell(cell_grid, layer, x, y);
        if (cell && preview_symbol_info(preview, *cell).liquid)
            kind = preview_symbol_info(preview, *cell).liquid;
    }
    if (kind != tilemap_liquid_at(&preview->world->map, x, y).kind)
        tilemap_set_liquid(&preview->world->map, x, y, kind, kind ? LIQUID_FULL : 0);
}

static void sync_run(Preview *preview, const CellGrid *cell_grid, CellRun run) {
    World *world = preview->world;
    size_t decor = (size_t)run.layer - LAYER_COUNT;
    if (run.layer >= LAYER_COUNT && decor >= world->decor.count)
        return;
    TileMap *map = run.layer < LAYER_COUNT ? &world->map : &world->decor.items[decor].map;
    const Symbol *cells = cell_grid_cell(cell_grid, run.layer, run.x, run.y);
    for (uint32_t i = 0; cells && i < run.length; i++) {
        int32_t x = run.x + (int32_t)i;
        bool inside = tilemap_set(map, run.layer == LAYER_BACK ? LAYER_BACK : LAYER_FRONT, x, run.y,
                                  preview_symbol_info(preview, cells[i]).tile);
        if (inside && map == &world->map && map->liquids->count)
            sync_liquid(preview, cell_grid, x, run.y);
    }
}

void preview_update_cells(Preview *preview, const CellGrid *cell_grid, const CellRuns *changed) {
    array_each (run, changed)
        sync_run(preview, cell_grid, *run);
}

static const Reference *look_up(const Registry *registry, Value contents, const char *kind,
                                const char *pack, bool *unknown) {
    Value name = value_get(contents, kind);
    if (name.type != VALUE_STRING)
        return NULL;
    const Definition *definition = registry_find(registry, kind, name.string, pack, NULL);
    *unknown |= !definition;
    return definition ? &definition->reference : NULL;
}

void preview_set_cells(Preview *preview, const CellGrid *cell_grid, Value contents,
                       const char *pack, Value layers) {
    World *world = preview->world;
    preview->symbols.count = 0;
    array_push(&preview->symbols, (SymbolInfo){0});
    value_each (each, contents) {
        SymbolInfo info = {0};
        info.tile = tile_id(look_up(world->registry, each->value, "tile", pack, &info.unknown));
        info.liquid =
            liquid_id(look_up(world->registry, each->value, "liquid", pack, &info.unknown));
        array_push(&preview->symbols, info);
    }
    tilemap_reset(&world->map, cell_grid->left, cell_grid->bottom, cell_grid->width,
                  cell_grid->height);
    world_clear_decor(world);
    value_each (layer, layers) {
        Decor decor;
        tilemap_init(&decor.map, world->registry);
        tilemap_reset(&decor.map, cell_grid->left, cell_grid->bottom, cell_grid->width,
                      cell_grid->height);
        decor_style(&decor, layer->value);
        array_push(&world->decor, decor);
    }
    for (size_t layer = 0; layer < cell_grid->layers.count; layer++)
        for (uint32_t row = 0; row < cell_grid->height; row++)
            sync_run(preview, cell_grid,
                     (CellRun){cell_grid->left, cell_grid->bottom + (int32_t)row, cell_grid->width,
                               (uint16_t)layer, 0});
}

/* Returns whether the entity has a figure to show. */
static bool set_figure_appearance(const Preview *preview, Entity entity, bool ghost) {
    const Ecs *ecs = &preview->world->ecs;
    Figure *figure = ecs_get(ecs, entity, component_named(ecs->registry, "figure")->id);
    if (!figure || !figure->visible)
        return false;
    const Thumbnail *thumbnail = preview_find_thumbnail(preview, ecs_assemblage(ecs, entity));
    if (thumbnail && !shared_value_get(figure->parts).count) {
        shared_value_release(figure->parts);
        figure->parts = shared_value_retain(thumbnail->parts);
    }
    if (ghost)
        figure->color = color_multiply(figure->color, GHOST_COLOR);
    return shared_value_get(figure->parts).count > 0;
}

static bool shows_shape_or_text(const Ecs *ecs, Entity entity) {
    const Shape *shape = ecs_get(ecs, entity, component_named(ecs->registry, "shape")->id);
    const Text *text = ecs_get(ecs, entity, component_named(ecs->registry, "text")->id);
    return (shape && shape->visible &&
            (shape->kind == SHAPE_CIRCLE || shared_value_get(shape->points).count > 1)) ||
           (text && text->visible && *shared_value_text(text->text));
}

/* An entity that has nothing to show is given a faint box, so that it can be found. */
static void set_appearance(const Preview *preview, Entity entity, bool ghost, bool faulty) {
    World *world = preview->world;
    bool shows =
        set_figure_appearance(preview, entity, ghost) || shows_shape_or_text(&world->ecs, entity);
    const Component *component = component_named(world->registry, "sprite");
    bool had = ecs_get(&world->ecs, entity, component->id) != NULL;
    Sprite *sprite = ecs_add(&world->ecs, entity, component);
    if (!had || !sprite->visible) {
        *sprite = *(const Sprite *)component->defaults;
        sprite->color = faulty ? UNKNOWN_COLOR : INVISIBLE_ENTITY_COLOR;
        sprite->visible = faulty || !shows;
    }
    if (ghost)
        sprite->color = color_multiply(sprite->color, GHOST_COLOR);
}

Box preview_set_entity(Preview *preview, size_t number, Value entry, bool faulty) {
    World *world = preview->world;
    while (preview->entities.count <= number)
        array_push(&preview->entities, 0);
    if (preview->entities.items[number])
        ecs_destroy(&world->ecs, preview->entities.items[number]);
    Entity entity = preview->entities.items[number] =
        entry.type == VALUE_NIL ? 0 : world_place_entity(world, entry);
    Box box = {0};
    if (!entity)
        return box;
    ecs_add(&world->ecs, entity, component_at(world->registry, world->ids.position));
    set_appearance(preview, entity, number == GHOST, faulty);
    world_box(world, entity, &box);
    return box;
}

static bool box_has_point(Box box, Vec2 at) {
    return at.x >= box.low.x && at.x < box.high.x && at.y >= box.low.y && at.y < box.high.y;
}

static Box image_box(const Preview *preview, Entity entity, Box box, ComponentId sprite_id) {
    const Ecs *ecs = &preview->world->ecs;
    const Facing *facing = ecs_get(ecs, entity, component_named(ecs->registry, "facing")->id);
    Quad quad;
    sprite_place(&quad, &(View){.units = 1}, &(DrawList){.images = preview->images},
                 ecs_get(ecs, entity, sprite_id), vec2(0, 0),
                 vec2(box.high.x - box.low.x, box.high.y - box.low.y), facing);
    Rect rect = quad.rect;
    return box_at(vec2(box.low.x + rect.x, box.low.y - rect.y - rect.h), vec2(rect.w, rect.h));
}

/* The smallest entity is the hardest to click, so it wins. Of two equal ones, the later wins. */
int64_t preview_pick(const Preview *preview, Vec2 at) {
    ComponentId sprite = component_named(preview->world->registry, "sprite")->id;
    Box near = box_at(vec2(at.x - PICK_DISTANCE, at.y - PICK_DISTANCE),
                      vec2(2 * PICK_DISTANCE, 2 * PICK_DISTANCE));
    int64_t best = 0;
    double smallest = INFINITY;
    for (size_t number = 1; number < preview->entities.count; number++) {
        Box box;
        if (!world_box(preview->world, preview->entities.items[number], &box) ||
            !box_overlaps(box, near, 0))
            continue;
        if (!box_has_point(box, at))
            box = image_box(preview, preview->entities.items[number], box, sprite);
        double area = (box.high.x - box.low.x) * (box.high.y - box.low.y);
        if (box_has_point(box, at) && area <= smallest) {
            best = (int64_t)number;
            smallest = area;
        }
    }
    return best;
}

EntityNumbers preview_entities_within(const Preview *preview, Box wanted) {
    EntityNumbers found = {0};
    for (size_t number = 1; number < preview->entities.count; number++) {
        Box box;
        if (world_box(preview->world, preview->entities.items[number], &box) &&
            box_overlaps(box, wanted, TOLERANCE))
            array_push(&found, (int64_t)number);
    }
    return found;
}

static bool is_in_wall(const TileMap *map, Box box) {
    CellRange cells = cells_under(map, box);
    for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++)
            if (cell_encloses(map, x, y, box))
                return true;
    return false;
}

EntityNumbers preview_entities_in_walls(const Preview *preview) {
    const World *world = preview->world;
    EntityNumbers found = {0};
    for (size_t number = 1; number < preview->entities.count; number++) {
        Entity entity = preview->entities.items[number];
        Box box;
        if ((ecs_get(&world->ecs, entity, world->ids.size) ||
             ecs_get(&world->ecs, entity, world->ids.body)) &&
            world_box(world, entity, &box) && is_in_wall(&world->map, box))
            array_push(&found, (int64_t)number);
    }
    return found;
}
