#include "behaviours/camera.h"

#include "base/maths.h"
#include "sim/entities.h"
#include "sim/processor.h"

#include <math.h>

#define SHAKE_KEPT_PER_TICK 0.88
#define SHAKE_TOO_SMALL_TO_SEE 0.01

/* A zoom this near its goal takes it, so that the art is soon crisp again. */
#define ZOOM_NEAR_ENOUGH 0.002

/* Finds the box to aim at. A camera that frames just one entity follows it, so that the two are
 * rounded to pixels together. */
static bool find_target(const World *world, Camera *camera, Box *target) {
    if (!camera->frames)
        return world_box(world, camera->follow, target);
    Framed framed = camera_framed(world, camera);
    camera->follow = framed.count == 1 ? framed.last : 0;
    *target = framed.box;
    return framed.count > 0;
}

static void ease_zoom(Camera *camera, double goal, double lag) {
    double left = (camera->zoom - goal) * lag;
    camera->zoom = fabs(left) > ZOOM_NEAR_ENOUGH ? goal + left : goal;
}

static void follow(const World *world, const Rows *rows) {
    Camera *cameras = rows->columns[0];
    Position *positions = rows->columns[1];
    for (uint32_t row = 0; row < rows->count; row++) {
        Camera *camera = &cameras[row];
        Position *at = &positions[row];
        camera->shake *= camera->shake > SHAKE_TOO_SMALL_TO_SEE ? SHAKE_KEPT_PER_TICK : 0;
        Box target;
        if (!find_target(world, camera, &target))
            continue;
        double lag = camera->settled && camera->smoothing > 0
                         ? maths_exp(-TICK_SECONDS / camera->smoothing)
                         : 0;
        double x = (target.low.x + target.high.x) / 2 + camera->offset_x;
        double y = (target.low.y + target.high.y) / 2 + camera->offset_y;
        *at = (Position){x + (at->x - x) * lag, y + (at->y - y) * lag};
        if (camera->frames)
            ease_zoom(camera, camera_zoom_to_fit(world, camera, target), lag);
        camera->settled = true;
    }
}

static const Field FIELDS[] = {
    {FIELD(Camera, follow, FIELD_ENTITY), .doc = "The entity that the camera follows."},
    {FIELD(Camera, smoothing, FIELD_NUMBER), .initial = NUMBER(0.15), AT_LEAST(0), .unit = "s",
     .doc = "How long the camera lags behind its target; 0 is no lag."},
    {FIELD(Camera, offset_x, FIELD_NUMBER), .unit = "tiles",
     .doc = "How far to the right of its target the camera aims."},
    {FIELD(Camera, offset_y, FIELD_NUMBER), .unit = "tiles",
     .doc = "How far above its target the camera aims."},
    {FIELD(Camera, zoom, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0.125, 16),
     .doc = "Screen units to a pixel of art. Whole numbers stay crisp."},
    {FIELD(Camera, frames, FIELD_REFERENCE), .kind = "component",
     .doc = "If set, the camera keeps every entity that has this component in view, and sets its "
            "own `follow` and `zoom`."},
    {FIELD(Camera, margin, FIELD_NUMBER), .initial = NUMBER(2), BETWEEN(0, 1000), .unit = "tiles",
     .doc = "The room that the camera leaves around what it frames."},
    {FIELD(Camera, min_zoom, FIELD_NUMBER), .initial = NUMBER(0.5), BETWEEN(0.125, 16),
     .doc = "The furthest that the camera zooms out to frame them."},
    {FIELD(Camera, max_zoom, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0.125, 16),
     .doc = "The camera's zoom while they are close together."},
    {FIELD(Camera, leash, FIELD_BOOLEAN),
     .doc = "Whether they are kept from moving further apart than `min_zoom` can show. In a world "
            "with gravity, only sideways."},
    {FIELD(Camera, shake, FIELD_NUMBER), AT_LEAST(0), .unit = "tiles",
     .doc = "The size of the screen shake. Set it for a jolt, which dies away."},
    {FIELD(Camera, settled, FIELD_BOOLEAN),
     .doc = "While this is false, the camera snaps to its target with no smoothing."},
};

/* Its target may have teleported far away, so a camera is never dormant. */
static const ComponentSpec COMPONENT = {"camera",
                                        "Makes an entity a camera. Its position is the middle of "
                                        "the view, which stays inside the world.",
                                        .schema = {SCHEMA(Camera, FIELDS)}, .never_dormant = true};

/* This processor reads other entities, so it lists no `writes`, and runs alone. */
static const ProcessorSpec PROCESSOR = {"camera",
                                        "Moves cameras after what they follow.",
                                        .late = true,
                                        .while_paused = true,
                                        .components = {"camera", "position"},
                                        .required = 2,
                                        .rows = follow};

void camera_register(Registry *registry) {
    component_define(registry, &COMPONENT);
    processor_define(registry, &PROCESSOR);
}
