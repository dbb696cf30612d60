/* Keeps several entities in one camera's view: by zooming out, and then by holding them back. */
#include "behaviours/camera.h"
#include "behaviours/sprite.h"
#include "sim/entities.h"
#include "sim/game.h"
#include "sim/processor.h"

static ComponentId framed_id(const Camera *camera) {
    return ((const Component *)camera->frames->data)->id;
}

Framed camera_framed(const World *world, const Camera *camera) {
    Framed framed = {0};
    array_each (table, &world->ecs.tables)
        for (uint32_t row = 0; table_has(*table, framed_id(camera)) && row < (*table)->count;
             row++) {
            Entity entity = ecs_entity_at(&world->ecs, *table, row);
            Box box;
            if (world_box(world, entity, &box))
                framed = (Framed){framed.count ? box_union(framed.box, box) : box, framed.count + 1,
                                  entity};
        }
    return framed;
}

/* In tiles, at a zoom of 1. */
static Vec2 least_view(const World *world) {
    const Game *game = game_of(world->registry);
    Vec2 size = game && game->screen_width
                    ? vec2((double)game->screen_width, (double)game->screen_height)
                    : vec2(SCREEN_WIDTH, SCREEN_HEIGHT);
    return vec2(size.x / TILE_PIXELS, size.y / TILE_PIXELS);
}

double camera_zoom_to_fit(const World *world, const Camera *camera, Box box) {
    Box wanted = box_grown(box, camera->margin);
    Vec2 view = least_view(world);
    double fit = min_double(view.x / (wanted.high.x - wanted.low.x),
                            view.y / (wanted.high.y - wanted.low.y));
    return clamp(fit, camera->min_zoom, camera->max_zoom);
}

/* Each end of the group may take half of the room that is left, as both may move at once. */
static double leashed(double velocity, Box own, Box group, Axis axis, double span) {
    double room = max_double(span - (group.high.on[axis] - group.low.on[axis]), 0) / 2;
    return clamp(velocity, (group.low.on[axis] - own.low.on[axis] - room) / TICK_SECONDS,
                 (group.high.on[axis] - own.high.on[axis] + room) / TICK_SECONDS);
}

static void hold_back(const World *world, const Camera *camera) {
    Framed framed = camera_framed(world, camera);
    if (framed.count < 2)
        return;
    Vec2 view = least_view(world);
    double zoom = min_double(camera->min_zoom, camera->max_zoom);
    Vec2 span = vec2(view.x / zoom - 2 * camera->margin, view.y / zoom - 2 * camera->margin);
    array_each (table, &world->ecs.tables) {
        Velocity *velocity = table_column(*table, world->ids.velocity);
        if (!velocity || !table_has(*table, framed_id(camera)))
            continue;
        for (uint32_t row = 0; row < (*table)->count; row++) {
            Box own;
            if (!world_box(world, ecs_entity_at(&world->ecs, *table, row), &own))
                continue;
            velocity[row].x = leashed(velocity[row].x, own, framed.box, AXIS_X, span.x);
            if (world->gravity == 0) /* or a falling player would hang in the air */
                velocity[row].y = leashed(velocity[row].y, own, framed.box, AXIS_Y, span.y);
        }
    }
}

static void leash(const World *world, const Rows *rows) {
    const Camera *cameras = rows->columns[0];
    for (uint32_t row = 0; row < rows->count; row++)
        if (cameras[row].frames && cameras[row].leash)
            hold_back(world, &cameras[row]);
}

/* This processor changes other entities, so it lists no `writes`, and runs alone. */
static const ProcessorSpec PROCESSOR = {
    "camera_leash", "Stops the entities that a camera frames from moving out of its widest view.",
    .late = true,   .components = {"camera"},
    .required = 1,  .rows = leash};

void camera_leash_register(Registry *registry) {
    processor_define(registry, &PROCESSOR);
}
