#include "tools/editor/preview.h"

#include "behaviours/behaviours.h"
#include "physics/slope.h"
#include "sim/entities.h"
#include "sim/world_file.h"

#include <math.h>

/* An entity can be picked by its picture only this many tiles from its box. */
enum { REACH = 32 };

#define UNSEEN_COLOR 0x76bfee70U
#define GHOST_COLOR 0xffffffa0U

void scene_free(Scene *scene) {
    if (scene->world)
        tilemap_free(&scene->sample);
    world_free(scene->world);
    view_free(&scene->view);
    array_free(&scene->meanings);
    array_free(&scene->entities);
    array_each (likeness, &scene->likenesses) {
        held_release(likeness->parts);
        array_free(&likeness->rig.parts);
    }
    array_free(&scene->likenesses);
    free(scene->tile_colors);
    *scene = (Scene){0};
}

void scene_reset(Scene *scene, const Registry *registry, const Pictures *pictures) {
    scene_free(scene);
    scene->world = world_new(registry, NO_SCRIPTS);
    scene->pictures = pictures;
    scene->tile_colors = memory_zeroed(scene->world->map.tiles->count + 1, sizeof(Color));
    ecs_spawn(&scene->world->ecs, NULL);
    tilemap_init(&scene->sample, registry);
    tilemap_reset(&scene->sample, -1, -1, 3, 3);
}

Likeness *scene_likeness(const Scene *scene, const Assemblage *assemblage) {
    array_each (likeness, &scene->likenesses)
        if (likeness->assemblage == assemblage)
            return likeness;
    return NULL;
}

void scene_take_likenesses(Scene *scene, const World *played) {
    const Ecs *ecs = &played->ecs;
    array_each (table, &ecs->tables) {
        const Figure *figure = table_column(*table, component_named(ecs->registry, "figure")->id);
        for (uint32_t row = 0; figure && row < (*table)->count; row++) {
            const Assemblage *assemblage = ecs_assemblage(ecs, ecs_entity_at(ecs, *table, row));
            Value parts = held_value(figure[row].parts);
            if (assemblage && parts.count && !scene_likeness(scene, assemblage))
                array_push(&scene->likenesses, (Likeness){assemblage, .parts = held_new(parts)});
        }
    }
}

/* As when a world is built, a liquid in the back layer counts too, and is laid last. */
static void follow_liquid(Scene *scene, const Board *board, int32_t x, int32_t y) {
    uint8_t kind = 0;
    for (size_t layer = 0; layer < LAYER_COUNT; layer++) {
        const Symbol *cell = board_cell(board, layer, x, y);
        if (cell && scene_meaning(scene, *cell).liquid)
            kind = scene_meaning(scene, *cell).liquid;
    }
    if (kind != tilemap_wetness(&scene->world->map, x, y).kind)
        tilemap_wet(&scene->world->map, x, y, kind, kind ? LIQUID_FULL : 0);
}

static void follow_run(Scene *scene, const Board *board, Run run) {
    World *world = scene->world;
    size_t decor = (size_t)run.layer - LAYER_COUNT;
    if (run.layer >= LAYER_COUNT && decor >= world->decor.count)
        return;
    TileMap *map = run.layer < LAYER_COUNT ? &world->map : &world->decor.items[decor].map;
    const Symbol *cells = board_cell(board, run.layer, run.x, run.y);
    for (uint32_t i = 0; cells && i < run.length; i++) {
        int32_t x = run.x + (int32_t)i;
        bool inside = tilemap_set(map, run.layer == LAYER_BACK ? LAYER_BACK : LAYER_FRONT, x, run.y,
                                  scene_meaning(scene, cells[i]).tile);
        if (inside && map == &world->map && map->liquids->count)
            follow_liquid(scene, board, x, run.y);
    }
}

void scene_follow(Scene *scene, const Board *board, const Runs *changed) {
    array_each (run, changed)
        follow_run(scene, board, *run);
}

static const Reference *look_up(const Registry *registry, Value contents, const char *kind,
                                bool *unknown) {
    Value name = value_get(contents, kind);
    if (name.type != VALUE_STRING)
        return NULL;
    const Definition *definition = registry_find(registry, kind, name.string, NULL, NULL);
    *unknown |= !definition;
    return definition ? &definition->reference : NULL;
}

void scene_lay(Scene *scene, const Board *board, Value contents, Value layers) {
    World *world = scene->world;
    scene->meanings.count = 0;
    array_push(&scene->meanings, (Meaning){0});
    value_each (each, contents) {
        Meaning meaning = {0};
        meaning.tile = tile_id(look_up(world->registry, each->value, "tile", &meaning.unknown));
        meaning.liquid =
            liquid_id(look_up(world->registry, each->value, "liquid", &meaning.unknown));
        array_push(&scene->meanings, meaning);
    }
    tilemap_reset(&world->map, board->left, board->bottom, board->width, board->height);
    world_clear_decor(world);
    value_each (layer, layers) {
        Decor decor;
        tilemap_init(&decor.map, world->registry);
        tilemap_reset(&decor.map, board->left, board->bottom, board->width, board->height);
        decor_style(&decor, layer->value);
        array_push(&world->decor, decor);
    }
    for (size_t layer = 0; layer < board->layers.count; layer++)
        for (uint32_t row = 0; row < board->height; row++)
            follow_run(
                scene, board,
                (Run){board->left, board->bottom + (int32_t)row, board->width, (uint16_t)layer, 0});
}

/* Whether it has one to show. */
static bool dress_figure(const Scene *scene, Entity entity, bool ghost) {
    const Ecs *ecs = &scene->world->ecs;
    Figure *figure = ecs_get(ecs, entity, component_named(ecs->registry, "figure")->id);
    if (!figure || !figure->visible)
        return false;
    const Likeness *likeness = scene_likeness(scene, ecs_assemblage(ecs, entity));
    if (likeness && !held_value(figure->parts).count) {
        held_release(figure->parts);
        figure->parts = held_share(likeness->parts);
    }
    if (ghost)
        figure->color = color_multiply(figure->color, GHOST_COLOR);
    return held_value(figure->parts).count > 0;
}

static void dress(const Scene *scene, Entity entity, bool ghost, bool faulty) {
    World *world = scene->world;
    bool figured = dress_figure(scene, entity, ghost);
    const Component *component = component_named(world->registry, "sprite");
    bool had = ecs_get(&world->ecs, entity, component->id) != NULL;
    Sprite *sprite = ecs_add(&world->ecs, entity, component);
    if (!had || !sprite->visible) {
        *sprite = *(const Sprite *)component->defaults;
        sprite->color = faulty ? UNKNOWN_COLOR : UNSEEN_COLOR;
        sprite->visible = faulty || !figured;
    }
    if (ghost)
        sprite->color = color_multiply(sprite->color, GHOST_COLOR);
}

Box scene_show(Scene *scene, size_t number, Value entry, bool faulty) {
    World *world = scene->world;
    while (scene->entities.count <= number)
        array_push(&scene->entities, 0);
    if (scene->entities.items[number])
        ecs_destroy(&world->ecs, scene->entities.items[number]);
    Entity entity = scene->entities.items[number] =
        entry.type == VALUE_NIL ? 0 : plan_place(world, entry);
    Box box = {0};
    if (!entity)
        return box;
    ecs_add(&world->ecs, entity, component_at(world->registry, world->ids.position));
    dress(scene, entity, number == GHOST, faulty);
    world_box(world, entity, &box);
    return box;
}

static bool holds(Box box, Vec2 at) {
    return at.x >= box.low.x && at.x < box.high.x && at.y >= box.low.y && at.y < box.high.y;
}

static Box picture_box(const Scene *scene, Entity entity, Box box, ComponentId sprite_id) {
    const Ecs *ecs = &scene->world->ecs;
    const Facing *facing = ecs_get(ecs, entity, component_named(ecs->registry, "facing")->id);
    Rect rect = sprite_quad(&(View){.units = 1}, &(DrawList){.pictures = scene->pictures},
                            ecs_get(ecs, entity, sprite_id), vec2(0, 0),
                            vec2(box.high.x - box.low.x, box.high.y - box.low.y),
                            facing && facing->direction == DIRECTION_LEFT)
                    .rect;
    return box_at(vec2(box.low.x + rect.x, box.low.y - rect.y - rect.h), vec2(rect.w, rect.h));
}

/* The smallest is the hardest to hit, so it wins; and of two alike, the later. */
int64_t scene_pick(const Scene *scene, Vec2 at) {
    ComponentId sprite = component_named(scene->world->registry, "sprite")->id;
    Box near = box_at(vec2(at.x - REACH, at.y - REACH), vec2(2 * REACH, 2 * REACH));
    int64_t best = 0;
    double smallest = INFINITY;
    for (size_t number = 1; number < scene->entities.count; number++) {
        Box box;
        if (!world_box(scene->world, scene->entities.items[number], &box) ||
            !box_overlaps(box, near, 0))
            continue;
        if (!holds(box, at))
            box = picture_box(scene, scene->entities.items[number], box, sprite);
        double area = (box.high.x - box.low.x) * (box.high.y - box.low.y);
        if (holds(box, at) && area <= smallest) {
            best = (int64_t)number;
            smallest = area;
        }
    }
    return best;
}

Numbers scene_within(const Scene *scene, Box wanted) {
    Numbers found = {0};
    for (size_t number = 1; number < scene->entities.count; number++) {
        Box box;
        if (world_box(scene->world, scene->entities.items[number], &box) &&
            box_overlaps(box, wanted, TOLERANCE))
            array_push(&found, (int64_t)number);
    }
    return found;
}

static bool is_in_wall(const TileMap *map, Box box) {
    CellRange cells = cells_under(map, box);
    for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++)
            if (cell_buries(map, x, y, box))
                return true;
    return false;
}

Numbers scene_stuck(const Scene *scene) {
    const World *world = scene->world;
    Numbers found = {0};
    for (size_t number = 1; number < scene->entities.count; number++) {
        Entity entity = scene->entities.items[number];
        Box box;
        if ((ecs_get(&world->ecs, entity, world->ids.size) ||
             ecs_get(&world->ecs, entity, world->ids.body)) &&
            world_box(world, entity, &box) && is_in_wall(&world->map, box))
            array_push(&found, (int64_t)number);
    }
    return found;
}
