#include "behaviours/animation.h"

static const Field NUMBER_FROM_1 = {.name = "", .type = FIELD_INTEGER, BETWEEN(1, 1e6)};
static const Field FRAME_NUMBERS = {.name = "", .type = FIELD_LIST, .element = &NUMBER_FROM_1};
static const Field DURATION = {.name = "", .type = FIELD_NUMBER, BETWEEN(0.001, 1e6)};
static const Field DIRECTION = {.name = "", .type = FIELD_ENUM, .values = DIRECTION_NAMES};
static const Field COORDINATE = {.name = "", .type = FIELD_NUMBER, BETWEEN(-1e6, 1e6)};

static const Field FIELDS[] = {
    {FIELD(Animation, image, FIELD_REFERENCE), .kind = "image", .required = true,
     .doc = "The image that holds the frames: a strip, a grid, or a file with frames of its own."},
    {FIELD(Animation, tag, FIELD_STRING),
     .doc = "The Aseprite tag to play. \"walk\" also finds \"walk_up\" and the like, and chooses "
            "among them by the entity's `facing`."},
    {FIELD(Animation, frames, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, FRAME_LIMIT),
     .doc = "The number of frames. If it is left out, a grid has the rest of its row, and an "
            "Aseprite file the rest of its frames."},
    {FIELD(Animation, w, FIELD_INTEGER), BETWEEN(0, 4096), .unit = "pixels",
     .doc = "The width of a grid's cells. With 0, `frames` cells fill the image's width."},
    {FIELD(Animation, h, FIELD_INTEGER), BETWEEN(0, 4096), .unit = "pixels",
     .doc = "The height of a grid's cells. With 0, there is one row, or one for each of "
            "`directions`."},
    {FIELD(Animation, row, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, 4096),
     .doc = "The grid's row in which the frames start, from 1 at the top."},
    {FIELD(Animation, first, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, 1e6),
     .doc = "The cell of that row, or the frame of the file or tag, to start at. Cells run on into "
            "the next row."},
    {FIELD(Animation, order, FIELD_LIST), .element = &NUMBER_FROM_1,
     .doc = "Picks from those frames, in any order, such as { 1, 2, 3, 2 }. The other fields then "
            "count the frames of this list."},
    {FIELD(Animation, directions, FIELD_LIST), .element = &DIRECTION,
     .doc = "The way that each of a grid's rows faces, from `row` down. The entity's `facing` "
            "chooses the nearest row, and may mirror it."},
    {FIELD(Animation, fps, FIELD_NUMBER), .initial = NUMBER(10), AT_LEAST(0),
     .excludes = "durations",
     .doc =
         "Frames a second. If it is left out, an Aseprite file's frames keep their own durations."},
    {FIELD(Animation, durations, FIELD_LIST), .element = &DURATION, .unit = "s", .excludes = "fps",
     .doc = "How long each frame is shown, instead of `fps`."},
    {FIELD(Animation, loop, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "False plays the animation once: a sprite's `time` stops at 0 and at the end. If it is "
            "left out, a tag that has a repeat count plays that many times."},
    {FIELD(Animation, events, FIELD_MAP), .kind = "event", .element = &FRAME_NUMBERS,
     .doc = "For each event, the frames at whose start a sprite emits it, such as { footstep = { "
            "2, 4 } }. Its data has `entity` and `frame`."},
    {FIELD(Animation, on_finish, FIELD_REFERENCE), .kind = "event",
     .doc = "An event to emit when a sprite finishes the animation. Its data has `entity` and "
            "`frame`."},
    {FIELD(Animation, pivot, FIELD_LIST), .element = &COORDINATE, .unit = "pixels",
     .doc = "The `pivot` of sprites that show this animation and have none of their own."},
};

static const KindSpec ANIMATION = {
    .name = "animation",
    .doc = "Frames from a strip, a grid or an Aseprite file. Each tag of such a file is an "
           "animation already, named as \"hero.aseprite#walk\".",
    .schema = {SCHEMA(Animation, FIELDS)},
};

void animations_register(Registry *registry) {
    registry_add_kind(registry, &ANIMATION);
}

/* A colon would make the name look like a pack's, so it becomes an underscore. */
static void define_once(Registry *registry, const Definition *image, const char *tag,
                        StringMap *defined, Report *report) {
    Arena *arena = &registry->arena;
    char *name =
        arena_format(arena, "%s%s%s", strchr(image->reference.name, ':') + 1, *tag ? "#" : "", tag);
    for (char *colon = strchr(name, ':'); colon; colon = strchr(colon, ':'))
        *colon = '_';
    if (string_map_get(defined, name))
        return;
    string_map_put(defined, name, name);
    TableBuilder body = {0};
    builder_set(&body, "image", value_string(image->reference.name));
    builder_set(&body, "tag", value_string(tag));
    registry_define(registry, registry_kind(registry, ANIMATION.name), name,
                    (Layer){builder_finish(&body, arena), image->origin}, report);
}

void animations_define_from(Registry *registry, const Definition *image, const Timeline *timeline,
                            Report *report) {
    StringMap defined = {0};
    if (timeline_frames(timeline) > 1)
        define_once(registry, image, "", &defined, report);
    array_each (tag, &timeline->tags) {
        size_t length = strlen(tag->name);
        const char *name = arena_string(&registry->arena, tag->name, length);
        Direction direction;
        if (tag_split(name, &length, &direction))
            define_once(registry, image, arena_string(&registry->arena, name, length), &defined,
                        report);
        define_once(registry, image, name, &defined, report);
    }
    string_map_free(&defined);
}

void pivot_check(Value pivot, const char *key, Validator *validator) {
    if (pivot.count && pivot.count != 2)
        validator_fail_at(validator, key, "expected two numbers, x and y, such as { 8, 14 }");
}

int64_t clip_timed_step(const Clip *clip, double time) {
    time += TIME_SLACK;
    int64_t cycles = cell_floor(time / clip->period);
    double within = time - (double)cycles * clip->period;
    int low = 0, high = clip->step_count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(clip->steps[middle].start <= within ? &low : &high) = middle;
    }
    return cycles * clip->step_count + low;
}
