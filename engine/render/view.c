#include "render/view.h"

#include "behaviours/behaviours.h"
#include "behaviours/fade.h"
#include "render/sprite_quad.h"

#include <math.h>

enum { BACK_TILES_LAYER = -50, FRONT_TILES_LAYER = 0, LIQUID_LAYER = 50 };

/* In tiles a second. A figure that is slower than this stands still. */
#define WALKING_SPEED 0.1

void view_forget_rigs(View *view) {
    array_each (rig, &view->rigs)
        array_free(&rig->parts);
    array_free(&view->rigs);
    int_map_free(&view->rig_numbers);
}

void view_free(View *view) {
    view_forget_rigs(view);
    interpolation_free(&view->motion);
    array_free(&view->particles);
    sprite_queue_free(&view->sprites);
    array_free(&view->light.cells);
    array_free(&view->lamps.texels);
    *view = (View){0};
}

static ComponentId id_of(const World *world, const char *component) {
    return component_named(world->registry, component)->id;
}

void view_before_tick(View *view, const World *world) {
    interpolation_record(&view->motion, world);
}

void view_after_tick(View *view, const World *world) {
    if (view->builds != world->builds)
        view->particles.count = 0;
    view->builds = world->builds;
    particles_step(view, world);
}

INLINE_ALL_CALLS static void place_sprites(View *view, const World *world, DrawList *list,
                                           double blend) {
    ComponentId sprite_id = id_of(world, "sprite"), facing_id = id_of(world, "facing");
    array_each (each, &world->ecs.tables) {
        const Table *table = *each;
        const Sprite *sprite = table_column(table, sprite_id);
        const Position *position = table_column(table, world->ids.position);
        const Size *size = table_column(table, world->ids.size);
        const Facing *facing = table_column(table, facing_id);
        if (!sprite || !position)
            continue;
        array_reserve(&view->sprites.quads, view->sprites.quads.count + table->count);
        for (uint32_t row = 0, count = table->count; row < count; row++) {
            Vec2 at = interpolation_place(&view->motion, ecs_entity_at(&world->ecs, table, row),
                                          position[row], blend);
            Quad *quad = &view->sprites.quads.items[view->sprites.quads.count];
            sprite_place(quad, view, list, &sprite[row], at,
                         size_or_default(size ? &size[row] : NULL), facing ? &facing[row] : NULL);
            if (sprite[row].visible && quad_is_on_screen(list, quad))
                sprite_queue_keep(&view->sprites,
                                  sprite_sort_key(sprite[row].layer, view_depth(view, at.y),
                                                  QUEUED_SPRITE, table->rows[row].slot));
        }
    }
}

/* The parts were validated when they were set, so nothing is reported here. */
static const Rig *rig_of(View *view, const World *world, const DrawList *list,
                         const SharedValue *parts) {
    if (!int_map_get(&view->rig_numbers, parts->hash)) {
        Arena arena = {0};
        Report report = {0};
        Validator validator = registry_validator(world->registry, &arena, &report, NULL);
        Rig rig = {.hash = parts->hash};
        rig_read(&rig, parts->value, list, &validator);
        array_push(&view->rigs, rig);
        int_map_put(&view->rig_numbers, rig.hash, (uint32_t)view->rigs.count);
        report_free(&report);
        arena_free(&arena);
    }
    Rig *rig = &view->rigs.items[int_map_get(&view->rig_numbers, parts->hash) - 1];
    rig->used = true;
    return rig;
}

static void drop_unused_rigs(View *view) {
    uint32_t kept = 0;
    int_map_clear(&view->rig_numbers);
    array_each (rig, &view->rigs)
        if (rig->used) {
            rig->used = false;
            view->rigs.items[kept++] = *rig;
            int_map_put(&view->rig_numbers, rig->hash, kept);
        } else {
            array_free(&rig->parts);
        }
    view->rigs.count = kept;
}

static const char *movement_of(const World *world, Entity entity) {
    const Body *body = ecs_get(&world->ecs, entity, world->ids.body);
    const Velocity *velocity = ecs_get(&world->ecs, entity, world->ids.velocity);
    bool from_above = world->gravity == 0;
    if (body && !body->on_ground && !from_above)
        return "jump";
    double speed = velocity ? hypot(velocity->x, from_above ? velocity->y : 0) : 0;
    return speed > WALKING_SPEED ? "walk" : "";
}

static void place_figure(View *view, const World *world, DrawList *list, Entity entity,
                         const Figure *figure, Vec2 foot, bool mirrored) {
    const Rig *rig = rig_of(view, world, list, figure->parts);
    double reach = rig->reach / TILE_PIXELS * (figure->angle != 0 ? sqrt(2) : 1);
    if (foot.x + reach < view->visible.low.x || foot.x - reach > view->visible.high.x ||
        foot.y + reach < view->visible.low.y || foot.y - reach > view->visible.high.y)
        return;
    RigPose stance = {
        .foot = view_to_screen(view, foot),
        .scale = view->units / TILE_PIXELS,
        .poses = {pose_named(shared_value_text(figure->pose)),
                  pose_named(movement_of(world, entity))},
        .seconds = view->seconds + entity_slot(entity) * 0.37, /* so that figures are out of step */
        .travelled = mirrored ? -foot.x : foot.x,
        .angle = figure->angle,
        .color = figure->color,
        .mirrored = mirrored,
    };
    for (size_t next = 0; next < rig->parts.count;) {
        array_reserve(&view->sprites.quads, view->sprites.quads.count + 1);
        Quad *quad = &view->sprites.quads.items[view->sprites.quads.count];
        *quad = rig_next_quad(rig, &next, &stance, list);
        if (quad->rect.w > 0 && quad_is_on_screen(list, quad))
            sprite_queue_keep(&view->sprites,
                              sprite_sort_key(figure->layer, view_depth(view, foot.y),
                                              QUEUED_FIGURE, entity_slot(entity)));
    }
}

static void place_figures(View *view, const World *world, DrawList *list, double blend) {
    ComponentId figure_id = id_of(world, "figure"), facing_id = id_of(world, "facing");
    array_each (each, &world->ecs.tables) {
        const Table *table = *each;
        const Figure *figure = table_column(table, figure_id);
        const Position *position = table_column(table, world->ids.position);
        const Size *size = table_column(table, world->ids.size);
        const Facing *facing = table_column(table, facing_id);
        for (uint32_t row = 0; figure && position && row < table->count; row++) {
            Entity entity = ecs_entity_at(&world->ecs, table, row);
            Vec2 foot = interpolation_place(&view->motion, entity, position[row], blend);
            foot.x += size_or_default(size ? &size[row] : NULL).x / 2;
            if (figure[row].visible)
                place_figure(view, world, list, entity, &figure[row], foot,
                             facing && direction_is_leftward(facing[row].direction));
        }
    }
}

static Box box_to_draw(const View *view, const World *world, const Table *table, uint32_t row,
                       double blend) {
    const Position *position = table_column(table, world->ids.position);
    const Size *size = table_column(table, world->ids.size);
    return box_at(interpolation_place(&view->motion, ecs_entity_at(&world->ecs, table, row),
                                      position[row], blend),
                  size_or_default(size ? &size[row] : NULL));
}

static void place_shapes_and_text(View *view, const World *world, DrawList *list, double blend) {
    ComponentId shape_id = id_of(world, "shape"), text_id = id_of(world, "text");
    size_t first = list->quads.count;
    array_each (table, &world->ecs.tables) {
        const Shape *shape = table_column(*table, shape_id);
        const Text *text = table_column(*table, text_id);
        if (!(shape || text) || !table_has(*table, world->ids.position))
            continue;
        for (uint32_t row = 0; row < (*table)->count; row++) {
            Box box = box_to_draw(view, world, *table, row, blend);
            Vec2 middle = vec2((box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2);
            uint32_t depth = view_depth(view, box.low.y), slot = (*table)->rows[row].slot;
            if (shape && shape[row].visible) {
                shape_draw(view, list, &shape[row], middle);
                sprite_queue_take(&view->sprites, list, first,
                                  sprite_sort_key(shape[row].layer, depth, QUEUED_SHAPE, slot));
            }
            if (text && text[row].visible) {
                int64_t layer = text[row].lit ? text[row].layer : UNLIT_LAYER;
                world_text_draw(view, world->registry, list, &text[row],
                                vec2(middle.x, box.high.y));
                sprite_queue_take(&view->sprites, list, first,
                                  sprite_sort_key(layer, depth, QUEUED_TEXT, slot));
            }
        }
    }
}

static void fill_queue(View *view, const World *world, DrawList *list, double blend) {
    sprite_queue_clear(&view->sprites);
    if (view->sorts_by_y && !view->hides_layer[LAYER_FRONT])
        tiles_queue(view, &world->map, FRONT_TILES_LAYER, list);
    array_each (decor, &world->decor)
        if (view->sorts_by_y && decor->visible)
            decor_queue(view, decor, list);
    if (!view->hides_sprites) {
        place_figures(view, world, list, blend);
        place_sprites(view, world, list, blend);
        place_shapes_and_text(view, world, list, blend);
    }
    drop_unused_rigs(view);
    sprite_queue_sort(&view->sprites);
}

static void draw_back(const View *view, const World *world, DrawList *list) {
    size_t first = list->quads.count;
    tiles_draw(view, &world->map, LAYER_BACK, list);
    const Lighting *lighting = lighting_of(world);
    if (lighting && !lighting->from_above)
        back_shade(view, &world->map, lighting->back, first, list);
}

static void draw_layers(View *view, const World *world, DrawList *list, double blend) {
    const Game *game = game_of(world->registry);
    view->sorts_by_y = game && game->sort_by_y;
    view->seconds = (double)world->tick * TICK_SECONDS;
    const Scenery *scenery = world_root(world, "scenery");
    view->look = scenery ? shared_value_text(scenery->look) : NULL;
    view->overhang = tiles_overhang(&world->map, list);
    fill_queue(view, world, list, blend);
    for (int depth = LOWEST_LAYER; depth <= HIGHEST_LAYER; depth++) {
        if (depth == BACK_TILES_LAYER && !view->hides_layer[LAYER_FRONT])
            liquids_draw(view, &world->map, LAYER_BACK, list);
        if (depth == BACK_TILES_LAYER && !view->hides_layer[LAYER_BACK])
            draw_back(view, world, list);
        if (depth == LIQUID_LAYER && !view->hides_layer[LAYER_FRONT])
            liquids_draw(view, &world->map, LAYER_FRONT, list);
        if (depth == FRONT_TILES_LAYER && !view->hides_layer[LAYER_FRONT])
            tiles_draw(view, &world->map, LAYER_FRONT, list);
        array_each (decor, &world->decor)
            if (decor->depth == depth && decor->visible)
                decor_draw(view, decor, list);
        sprite_queue_draw(&view->sprites, depth, list);
        list->layer_ends[depth - LOWEST_LAYER] = list->quads.count;
    }
}

void view_draw_contents(View *view, const World *world, DrawList *list, double blend) {
    view->reveals_text = false;
    draw_layers(view, world, list, blend);
    sprite_queue_draw(&view->sprites, UNLIT_LAYER, list);
    const Fade *fade = world_root(world, "fade");
    if (fade && fade->amount > 0)
        draw_rect(list, rect_of(0, 0, list->screen.width, list->screen.height),
                  color_between(fade->color & ~(Color)0xff, fade->color, fade->amount));
}

void view_draw(View *view, const World *world, DrawList *list, double blend, double time) {
    view_aim(view, world, list->screen, blend);
    backdrop_fill(world, list, time);
    size_t first = list->quads.count;
    backdrop_draw(view, world, list, time);
    view->reveals_text = true;
    draw_layers(view, world, list, blend);
    particles_draw(view, list, blend);
    precipitation_draw(view, world, list, blend);
    if (lighting_of(world)) {
        light_map_fill(view, world, blend, &list->light);
        list->light.first = first;
        list->light.end = list->quads.count;
    }
    sprite_queue_draw(&view->sprites, UNLIT_LAYER, list);
}
