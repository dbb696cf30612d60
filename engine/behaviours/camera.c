#include "behaviours/camera.h"

#include "base/maths.h"
#include "sim/entities.h"
#include "sim/processor.h"

#define SHAKE_KEPT_PER_TICK 0.88
#define SHAKE_TOO_SMALL_TO_SEE 0.01

static void follow(const World *world, const Rows *rows) {
    Camera *cameras = rows->columns[0];
    Position *positions = rows->columns[1];
    for (uint32_t row = 0; row < rows->count; row++) {
        Camera *camera = &cameras[row];
        Position *at = &positions[row];
        camera->shake *= camera->shake > SHAKE_TOO_SMALL_TO_SEE ? SHAKE_KEPT_PER_TICK : 0;
        Box target;
        if (!world_box(world, camera->follow, &target))
            continue;
        double lag = camera->settled && camera->smoothing > 0
                         ? maths_exp(-TICK_SECONDS / camera->smoothing)
                         : 0;
        double x = (target.low.x + target.high.x) / 2 + camera->offset_x;
        double y = (target.low.y + target.high.y) / 2 + camera->offset_y;
        *at = (Position){x + (at->x - x) * lag, y + (at->y - y) * lag};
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
