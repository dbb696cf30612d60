/* Chooses the part of the world that a frame shows: round the camera, inside the map, and on whole
 * pixels in such a way that neither the map nor what the camera follows flicks to and fro. */
#include "base/maths.h"
#include "render/view.h"

/* Beyond every map. Further out a view would have no width, or its cells no numbers. */
#define VIEW_REACH 1.5e9

/* A camera that moves by less than this share of what its target does is not keeping up with it. */
#define KEEPING_UP (1.0 / 16)

/* In pixels. Less is taken for an error of rounding. */
#define NEGLIGIBLE 0x1p-12

typedef struct {
    Camera camera;
    Vec2 middle, moved;
} Shot;

/* The first camera there is; with none, one in the middle of the map. */
static Shot find_camera(const View *view, const World *world, double blend) {
    ComponentId id = component_named(world->registry, "camera")->id;
    array_each (table, &world->ecs.tables) {
        const Camera *camera = table_column(*table, id);
        const Position *position = table_column(*table, world->ids.position);
        if (camera && position && (*table)->count) {
            Vec2 moved =
                interpolation_moved(&view->motion, ecs_entity_at(&world->ecs, *table, 0), *position,
                                    camera->smoothing > 0 ? 4 * TELEPORT_TILES : TELEPORT_TILES);
            return (Shot){*camera, interpolation_blend(*position, moved, blend), moved};
        }
    }
    Box map = tilemap_box(&world->map);
    return (Shot){.camera = {.zoom = 1},
                  .middle = vec2((map.low.x + map.high.x) / 2, (map.low.y + map.high.y) / 2)};
}

/* The middle, shifted as the camera's target is, so that the two step to a new pixel together. */
static Vec2 in_step_with_target(const View *view, const World *world, Shot shot) {
    const Position *target = ecs_get(&world->ecs, shot.camera.follow, world->ids.position);
    if (!target)
        return shot.middle;
    Vec2 moved = interpolation_moved(&view->motion, shot.camera.follow, *target, TELEPORT_TILES);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        if (fabs(shot.moved.on[axis]) > KEEPING_UP * fabs(moved.on[axis]))
            shot.middle.on[axis] += interpolation_shift(&view->motion, axis, moved.on[axis]);
    return shot.middle;
}

/* The view's lower left. A map that is smaller than the view is centred, unless gravity has it sit
 * at the bottom. */
static Vec2 corner_within_map(const World *world, Vec2 middle, Vec2 size) {
    Vec2 low = vec2(middle.x - size.x / 2, middle.y - size.y / 2);
    if (!tilemap_has_edges(&world->map))
        return low;
    Box map = tilemap_box(&world->map);
    double beside = max_double(0, size.x - world->map.width) / 2;
    double below = world->gravity == 0 ? max_double(0, size.y - world->map.height) / 2 : 0;
    return vec2(clamp(low.x, map.low.x - beside, map.high.x + beside - size.x),
                max_double(min_double(low.y, map.high.y - size.y), map.low.y - below));
}

/* Goes to the pixel nearest to `wanted`, unless that is a step against the way that the `exact`
 * place has moved, which would shake the map. Halves are nudged so that they always go one way. */
static double scroll_to(Scroll *scroll, double exact, double wanted) {
    double pixel = round(wanted + copysign(NEGLIGIBLE, wanted));
    bool onward = (pixel - scroll->pixel) * (exact - scroll->exact) > NEGLIGIBLE;
    bool near = scroll->known && fabs(scroll->pixel - exact) < 1;
    *scroll = (Scroll){exact, near && !onward ? scroll->pixel : pixel, true};
    return scroll->pixel;
}

void view_aim(View *view, const World *world, Screen screen, double blend) {
    Shot shot = find_camera(view, world, blend);
    view->units = TILE_PIXELS * shot.camera.zoom;
    double pixels = view->units * screen.density; /* to a tile */
    interpolation_find_anchors(&view->motion, world, shot.camera.follow, blend, pixels);

    Vec2 size = vec2(screen.width / view->units, screen.height / view->units);
    Vec2 exact = corner_within_map(world, shot.middle, size);
    Vec2 wanted = corner_within_map(world, in_step_with_target(view, world, shot), size);
    double beat = (double)(world->tick % 100000) + blend;
    Vec2 shake = vec2(maths_sin(beat * 1.7), fabs(maths_sin(beat * 1.1))), low;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        double pixel =
            scroll_to(&view->scroll[axis], exact.on[axis] * pixels, wanted.on[axis] * pixels);
        pixel += round(shot.camera.shake * shake.on[axis] * pixels);
        low.on[axis] = clamp(pixel / pixels, -VIEW_REACH, VIEW_REACH);
    }
    view->visible = box_at(low, size);
}
