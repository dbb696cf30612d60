#include "behaviours/sprite.h"

#include "sim/events.h"
#include "sim/processor.h"

#include <math.h>

static void resume(void *data) {
    ((Sprite *)data)->finished = false;
}

static void restart_one_shot(void *data) {
    Sprite *sprite = data;
    sprite->finished = false;
    if (sprite->animation && !((const Animation *)sprite->animation->data)->loop) {
        sprite->time = 0;
        sprite->current_frame = 1;
    }
}

static const Field COORDINATE = {.name = "", .type = FIELD_NUMBER, BETWEEN(-1e6, 1e6)};

static const Field SPRITE_FIELDS[] = {
    {FIELD(Sprite, image, FIELD_REFERENCE), .kind = "image", .excludes = "animation",
     .doc = "The still image to show. Setting it clears the animation."},
    {FIELD(Sprite, animation, FIELD_REFERENCE), .kind = "animation", .excludes = "image",
     .on_change = restart_one_shot,
     .doc = "The animation to play. Setting it clears the image. Switching to one that doesn't "
            "loop sets `time` to 0."},
    {FIELD(Sprite, tile, FIELD_REFERENCE), .kind = "tile",
     .doc = "A tile that fills the entity's box, if there is no image or animation."},
    {FIELD(Sprite, color, FIELD_COLOR), .doc = "A tint for the sprite. With nothing else to show, "
                                               "the entity's box is filled with this colour."},
    {FIELD(Sprite, layer, FIELD_INTEGER), BETWEEN(-100, 100),
     .doc = "The drawing order: higher is nearer. Below 0 is behind the front tiles, and below -50 "
            "behind the back tiles."},
    {FIELD(Sprite, angle, FIELD_NUMBER), .unit = "radians",
     .doc = "The sprite's rotation, anticlockwise about its pivot, or about its middle if it has "
            "none."},
    {FIELD(Sprite, pivot, FIELD_TABLE), .element = &COORDINATE, .unit = "pixels",
     .doc = "{ x, y } from the top left of a frame. That point is placed at the bottom centre of "
            "the entity's box, and the sprite is rotated, scaled and mirrored about it."},
    {FIELD(Sprite, flash, FIELD_NUMBER), BETWEEN(0, 1),
     .doc = "How white the sprite is. Set it to 1 for a hit, and it fades by itself."},
    {FIELD(Sprite, flash_fade, FIELD_NUMBER), .initial = NUMBER(6), AT_LEAST(0),
     .doc = "How much `flash` falls in a second. With 0 it stays."},
    {FIELD(Sprite, blend, FIELD_ENUM), .values = (const char *const[]){"normal", "add", NULL},
     .doc =
         "With \"add\", the sprite adds its light to what is behind it, as fire or a glow does."},
    {FIELD(Sprite, offset_x, FIELD_NUMBER), .unit = "tiles",
     .doc = "How far the sprite is shifted in the direction that the entity faces."},
    {FIELD(Sprite, offset_y, FIELD_NUMBER), .unit = "tiles",
     .doc = "How far the sprite is shifted up."},
    {FIELD(Sprite, scale_x, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1000),
     .doc = "Multiplies the sprite's width."},
    {FIELD(Sprite, scale_y, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1000),
     .doc = "Multiplies the sprite's height."},
    {FIELD(Sprite, visible, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "False hides the sprite."},
    {FIELD(Sprite, time, FIELD_NUMBER), .unit = "s", .on_change = resume,
     .doc = "The playback position in the animation. Set it to 0 to start again."},
    {FIELD(Sprite, rate, FIELD_NUMBER), .initial = NUMBER(1),
     .doc = "Multiplies the animation's speed; below 0 it plays backward."},
    {FIELD(Sprite, frame, FIELD_INTEGER), BETWEEN(0, FRAME_LIMIT),
     .doc = "A frame of the animation or of the image to show, from 1, while `time` stands still. "
            "Numbers past the last wrap around. With 0 the animation plays."},
    {FIELD(Sprite, current_frame, FIELD_INTEGER), .initial = INTEGER(1), .output = true,
     .doc = "The frame of the animation that was shown after the last tick, from 1."},
    {FIELD(Sprite, finished, FIELD_BOOLEAN), .output = true,
     .doc = "Whether an animation that doesn't loop has played to its end, or backward to its "
            "start. Setting another animation, or `time`, clears it."},
};

static const ComponentSpec SPRITE = {
    "sprite",
    "Draws an entity as an image, at 16 pixels to a tile, centred on the bottom edge of its box.",
    .schema = {SCHEMA(Sprite, SPRITE_FIELDS)}};

/* A time below 0 that is running forward is left to rise, as a delay before the start. */
static inline double one_shot_time(const Clip *clip, double time, double step) {
    return step < 0 ? max_double(min_double(time, clip->length) + step, 0)
                    : min_double(time + step, clip->length);
}

static inline void advance(Sprite *sprite, const Animation *animation, const Clip *clip) {
    double step = sprite->frame ? 0 : sprite->rate * TICK_SECONDS;
    sprite->time = animation->loop ? sprite->time + step : one_shot_time(clip, sprite->time, step);
    sprite->finished =
        !animation->loop &&
        (sprite->rate < 0 ? sprite->time <= TIME_SLACK : sprite->time >= clip->length - TIME_SLACK);
    sprite->current_frame = sprite_frame(sprite, animation, clip) + 1;
}

/* A sprite whose animation has events is left to `advance_with_events`, as they run scripts. */
static void animate(const World *world, const Rows *rows) {
    Sprite *sprites = rows->columns[0];
    const Facing *facing = rows->columns[1];
    for (uint32_t row = 0, count = rows->count; row < count; row++) {
        Sprite *sprite = &sprites[row];
        const Animation *animation = sprite->animation ? sprite->animation->data : NULL;
        if (sprite->flash > 0)
            sprite->flash = max_double(sprite->flash - sprite->flash_fade * TICK_SECONDS, 0);
        if (!animation)
            sprite->finished = false;
        else if (animation->events.count || animation->on_finish)
            rows_list(world, rows, row);
        else
            advance(sprite, animation,
                    &animation->clips[facing ? facing[row].direction : DIRECTION_RIGHT]);
    }
}

static void *find(World *world, Entity entity, const char *component) {
    return ecs_get(&world->ecs, entity, component_named(world->registry, component)->id);
}

/* Emits nothing if an earlier handler has destroyed the entity, or changed its animation. */
static void emit(World *world, Entity entity, const Animation *animation, const Event *event,
                 int64_t frame) {
    const Sprite *sprite = find(world, entity, "sprite");
    if (!sprite || !sprite->animation || sprite->animation->data != animation)
        return;
    Entry fields[] = {{.key = STRING("entity"), .value = value_entity(entity)},
                      {.key = STRING("frame"), .value = value_integer(frame)}};
    Value data = value_table(fields, COUNT(fields));
    array_each (handler, &event->handlers)
        world_call(world, *handler, &data, 1);
}

static void emit_frame_events(World *world, Entity entity, const Animation *animation, int frame) {
    value_each (event, animation->events)
        value_each (number, event->value)
            if (number->value.integer == frame)
                emit(world, entity, animation,
                     registry_data(world->registry, "event", event->key.string), frame);
}

/* The last step whose events are due by that time, for a sprite that plays forward (1) or backward
 * (-1). A sprite that is still at its start has yet to enter the first. */
static int64_t step_entered(const Animation *animation, const Clip *clip, double time, int way) {
    if (way > 0 && fabs(time) <= TIME_SLACK)
        return -1;
    if (way < 0 && !animation->loop && time >= clip->length - TIME_SLACK)
        return clip->last_step + 1;
    int64_t step = clip_step(animation, clip, time);
    return way < 0 && !animation->loop && step < 0 ? 0 : step;
}

/* Each frame that the sprite enters has its events, even if it is too short to be shown; but a tick
 * emits those of one cycle at most. */
static void advance_with_events(World *world, Entity entity) {
    Sprite *sprite = find(world, entity, "sprite");
    const Facing *facing = find(world, entity, "facing");
    if (!sprite || !sprite->animation)
        return;
    const Animation *animation = sprite->animation->data;
    const Clip *clip = &animation->clips[facing ? facing->direction : DIRECTION_RIGHT];
    double before = sprite->time;
    bool had_finished = sprite->finished;
    advance(sprite, animation, clip);
    Sprite after = *sprite; /* a handler may move the component */

    int way = after.rate < 0 ? -1 : 1;
    int64_t step = step_entered(animation, clip, before, way),
            last = step_entered(animation, clip, after.time, way);
    for (int left = clip->step_count; left > 0 && (last - step) * way > 0; left--) {
        step += way;
        if (step >= 0 || animation->loop)
            emit_frame_events(world, entity, animation, clip_frame(animation, clip, step) + 1);
    }
    if (after.finished && !had_finished && animation->on_finish)
        emit(world, entity, animation, animation->on_finish->data, after.current_frame);
}

static const ProcessorSpec ANIMATE = {
    "animation",
    "Advances the sprites' animations, emits their events, and fades their flashes.",
    .late = true,
    .components = {"sprite", "facing"},
    .required = 1,
    .rows = animate,
    .writes = {"sprite"},
    .then = advance_with_events};

void sprite_register(Registry *registry) {
    component_define(registry, &SPRITE);
    animations_register(registry);
    animator_register(registry);
    processor_define(registry, &ANIMATE);
}

/* The most frames that the sprite has in any direction, or 0 if that is not known. */
static int frame_count(const Sprite *sprite) {
    const Animation *animation = sprite->animation ? sprite->animation->data : NULL;
    const Asset *image = sprite->image ? sprite->image->data : NULL;
    int most = image && image->pixels ? timeline_frames(&image->timeline) : 0;
    for (int i = 0; animation && i < DIRECTION_COUNT; i++)
        most = animation->clips[i].frame_count > most ? animation->clips[i].frame_count : most;
    return most;
}

void sprite_check(const Registry *registry, const Assemblage *assemblage, Validator *validator) {
    const Sprite *sprite = assemblage_row(assemblage, component_named(registry, "sprite"));
    if (!sprite || assemblage->common.definition->broken)
        return;
    definition_blame(assemblage->common.definition, "sprite", validator);
    pivot_check(shared_value_get(sprite->pivot), "sprite.pivot", validator);
    int frames = frame_count(sprite);
    if (frames && sprite->frame > frames)
        validator_fail_at(
            validator, "sprite.frame", "there is no frame %d; %s has %d%s", (int)sprite->frame,
            (sprite->image ? sprite->image : sprite->animation)->name, frames,
            sprite->image && frames == 1 ? ", so cut it into frames with an animation" : "");
}
