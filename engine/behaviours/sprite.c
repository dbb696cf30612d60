#include "behaviours/sprite.h"

#include "sim/processor.h"

#include <math.h>

/* The sprite's animation, if it has one that doesn't loop. */
static inline const Animation *one_shot_of(const Sprite *sprite) {
    const Animation *animation = sprite->animation ? sprite->animation->data : NULL;
    return animation && !animation->loop ? animation : NULL;
}

static void restart_one_shot(void *data) {
    Sprite *sprite = data;
    if (one_shot_of(sprite))
        sprite->time = 0;
}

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
     .doc = "The sprite's rotation, anticlockwise about its middle."},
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
    {FIELD(Sprite, time, FIELD_NUMBER), .unit = "s",
     .doc = "The playback position in the animation. Set it to 0 to start again."},
    {FIELD(Sprite, rate, FIELD_NUMBER), .initial = NUMBER(1),
     .doc = "Multiplies the animation's speed; below 0 it plays backward."},
};

static const ComponentSpec SPRITE = {
    "sprite",
    "Draws an entity as an image, at 16 pixels to a tile, centred on the bottom edge of its box.",
    .schema = {SCHEMA(Sprite, SPRITE_FIELDS)}};

static const Field ANIMATION_FIELDS[] = {
    {FIELD(Animation, image, FIELD_REFERENCE), .kind = "image", .required = true,
     .doc = "The image that holds the frames, side by side."},
    {FIELD(Animation, frames, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, 4096),
     .doc = "The number of frames."},
    {FIELD(Animation, fps, FIELD_NUMBER), .initial = NUMBER(10), AT_LEAST(0),
     .doc = "Frames a second."},
    {FIELD(Animation, loop, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "False plays the animation once: a sprite's `time` stops at 0 and at frames / fps."},
};

static const KindSpec ANIMATION = {
    .name = "animation",
    .doc = "A strip of frames.",
    .schema = {SCHEMA(Animation, ANIMATION_FIELDS)},
};

/* A time below 0 that is running forward is left to rise, as a delay before the start. */
static inline double one_shot_time(const Animation *animation, double time, double step) {
    double length = animation->fps > 0 ? (double)animation->frames / animation->fps : INFINITY;
    return step < 0 ? max_double(min_double(time, length) + step, 0)
                    : min_double(time + step, length);
}

static void animate(const World *world, const Rows *rows) {
    (void)world;
    Sprite *sprite = rows->columns[0];
    for (uint32_t row = 0, count = rows->count; row < count; row++) {
        const Animation *one_shot = one_shot_of(&sprite[row]);
        double step = sprite[row].rate * TICK_SECONDS;
        if (one_shot)
            sprite[row].time = one_shot_time(one_shot, sprite[row].time, step);
        else if (sprite[row].animation)
            sprite[row].time += step;
    }
}

static const ProcessorSpec ANIMATE = {"animation",         "Advances the sprites' animations.",
                                      .late = true,        .components = {"sprite"},
                                      .required = 1,       .rows = animate,
                                      .writes = {"sprite"}};

void sprite_register(Registry *registry) {
    component_define(registry, &SPRITE);
    registry_add_kind(registry, &ANIMATION);
    processor_define(registry, &ANIMATE);
}
