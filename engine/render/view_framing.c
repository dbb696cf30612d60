/* Chooses the part of the world that a frame shows: around the camera, inside the map, and on whole
 * pixels in such a way that neither the map nor the camera's target jitters. */
#include "base/maths.h"
#include "render/view.h"

/* A limit beyond every map. Further out, a view's width would round to zero, or its cell
 * coordinates overflow. */
#define VIEW_REACH 1.5e9

/* A camera that moves by less than this fraction of its target's move is not keeping up with it. */
#define MIN_FOLLOW_FRACTION (1.0 / 16)

/* In pixels. Anything smaller is treated as a rounding error. */
#define NEGLIGIBLE 0x1p-12

typedef struct {
    Camera camera;
    Vec2 middle, moved;
} CameraState;

/* Finds the first camera. If there is none, uses a default one in the middle of the map. */
static CameraState find_camera(const View *view, const World *world, double blend) {
    ComponentId id = component_named(world->registry, "camera")->id;
    array_each (table, &world->ecs.tables) {
        const Camera *camera = table_column(*table, id);
        const Position *position = table_column(*table, world->ids.position);
        if (camera && position && (*table)->count) {
            Vec2 moved =
                interpolation_moved(&view->motion, ecs_entity_at(&world->ecs, *table, 0), *position,
                                    camera->smoothing > 0 ? 4 * TELEPORT_TILES : TELEPORT_TILES);
            return (CameraState){*camera, interpolation_blend(*position, moved, blend), moved};
        }
    }
    Box map = tilemap_box(&world->map);
    return (CameraState){.camera = {.zoom = 1},
                         .middle =
                             vec2((map.low.x + map.high.x) / 2, (map.low.y + map.high.y) / 2)};
}

/* The view's centre, shifted like the camera's target, so that the two step to a new pixel
 * together. */
static Vec2 in_step_with_target(const View *view, const World *world, CameraState state) {
    const Position *target = ecs_get(&world->ecs, state.camera.follow, world->ids.position);
    if (!target)
        return state.middle;
    Vec2 moved = interpolation_moved(&view->motion, state.camera.follow, *target, TELEPORT_TILES);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        if (fabs(state.moved.on[axis]) > MIN_FOLLOW_FRACTION * fabs(moved.on[axis]))
            state.middle.on[axis] += interpolation_shift(&view->motion, axis, moved.on[axis]);
    return state.middle;
}

/* The view's lower-left corner. A map that is smaller than the view is centred, except that with
 * gravity it sits at the bottom. */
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

/* Scrolls to the pixel nearest to `wanted`, unless that is a step against the direction in which
 * `exact` has moved, which would shake the map. Halves are nudged so that they always round the
 * same way. */
static double scroll_to(Scroll *scroll, double exact, double wanted) {
    double pixel = round(wanted + copysign(NEGLIGIBLE, wanted));
    bool onward = (pixel - scroll->pixel) * (exact - scroll->exact) > NEGLIGIBLE;
    bool near = scroll->known && fabs(scroll->pixel - exact) < 1;
    *scroll = (Scroll){exact, near && !onward ? scroll->pixel : pixel, true};
    return scroll->pixel;
}

FixedScreen fixed_screen_of(const Registry *registry) {
    const Game *game = game_of(registry);
    return game
               ? (FixedScreen){(int)game->screen_width, (int)game->screen_height, game->fill_window}
               : (FixedScreen){0};
}

void view_aim(View *view, const World *world, Screen screen, double blend) {
    CameraState state = find_camera(view, world, blend);
    view->units = TILE_PIXELS * state.camera.zoom;
    double pixels = view->units * screen.density; /* per tile */
    interpolation_find_anchors(&view->motion, world, state.camera.follow, blend, pixels);

    Vec2 size = vec2(screen.width / view->units, screen.height / view->units);
    Vec2 exact = corner_within_map(world, state.middle, size);
    Vec2 wanted = corner_within_map(world, in_step_with_target(view, world, state), size);
    double beat = (double)(world->tick % 100000) + blend;
    Vec2 shake = vec2(maths_sin(beat * 1.7), fabs(maths_sin(beat * 1.1))), low;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        double pixel =
            scroll_to(&view->scroll[axis], exact.on[axis] * pixels, wanted.on[axis] * pixels);
        pixel += round(state.camera.shake * shake.on[axis] * pixels);
        low.on[axis] = clamp(pixel / pixels, -VIEW_REACH, VIEW_REACH);
    }
    view->visible = box_at(low, size);
}
