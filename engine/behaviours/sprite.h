/* The component "sprite", and the processor that advances animations. They are simulation state
 * like any other: render/ only reads them. */
#pragma once

#include "behaviours/animation.h"

enum { TILE_PIXELS = 16 };

typedef enum { SPRITE_BLEND_NORMAL, SPRITE_BLEND_ADD } SpriteBlend;

typedef struct {
    const Reference *image, *animation, *tile;
    SharedValue *pivot;
    double time, rate;
    double angle, offset_x, offset_y, scale_x, scale_y;
    double flash, flash_fade;
    int64_t layer, frame, current_frame;
    Color color;
    SpriteBlend blend;
    bool visible, finished;
} Sprite;

/* The part of an image that a sprite shows. Drawing and pixel masks both go by it. */
typedef struct {
    const Reference *image; /* NULL if the sprite has no image or animation */
    int image_frame;
    int x, y, w, h; /* in pixels */
    bool mirrored;
    bool has_pivot;
    Vec2 pivot; /* in pixels from the top left, before mirroring */
} Cutout;

/* Registers the kind "animation" and the component "animator" too. */
void sprite_register(Registry *registry);
void animator_register(Registry *registry);

/* Gives an assemblage's sprite its animator's `idle`, if it has nothing else to show. So it has a
 * picture before its first tick, and in the editor. */
void animator_prepare(const Registry *registry, Assemblage *assemblage);

/* Reports an assemblage whose sprite does not fit its image. Animations must have been cut. */
void sprite_check(const Registry *registry, const Assemblage *assemblage, Validator *validator);

/* The frame of a clip that the sprite shows, counting from 0. */
static inline int sprite_frame(const Sprite *sprite, const Animation *animation, const Clip *clip) {
    return sprite->frame ? (int)((sprite->frame - 1) % clip->frame_count)
                         : clip_frame(animation, clip, clip_step(animation, clip, sprite->time));
}

static inline Cutout sprite_cutout(const Sprite *sprite, Direction direction) {
    Cutout cutout = {.mirrored = direction_is_leftward(direction)};
    if (sprite->animation) {
        const Animation *animation = sprite->animation->data;
        const Clip *clip = &animation->clips[direction];
        const ClipFrame *frame = &clip->frames[sprite_frame(sprite, animation, clip)];
        cutout = (Cutout){animation->image, frame->image_frame,   frame->x,
                          frame->y,         (int)animation->w,    (int)animation->h,
                          clip->mirrored,   animation->has_pivot, animation->pivot_point};
    } else if (sprite->image) {
        const Asset *image = sprite->image->data;
        int frame =
            sprite->frame ? (int)((sprite->frame - 1) % timeline_frames(&image->timeline)) : 0;
        cutout = (Cutout){sprite->image,
                          frame,
                          0,
                          0,
                          image->width,
                          image->height,
                          cutout.mirrored,
                          image->timeline.has_pivot,
                          image->timeline.pivot};
    }
    cutout.has_pivot |= sprite->pivot && pivot_read(sprite->pivot->value, &cutout.pivot);
    return cutout;
}

/* Where a sprite is, before any rotation: in tiles from the lower left corner of an entity's box of
 * that size. `pivot` is given the point that the sprite stands on. */
static inline Box sprite_bounds(const Sprite *sprite, const Cutout *cutout, Direction direction,
                                Vec2 box, Vec2 *pivot) {
    Vec2 size = cutout->image
                    ? vec2(cutout->w * (1.0 / TILE_PIXELS), cutout->h * (1.0 / TILE_PIXELS))
                    : box;
    double left = size.x / 2, below = 0;
    if (cutout->has_pivot) {
        left = cutout->mirrored ? size.x - cutout->pivot.x / TILE_PIXELS
                                : cutout->pivot.x / TILE_PIXELS;
        below = size.y - cutout->pivot.y / TILE_PIXELS;
    }
    *pivot =
        vec2(box.x / 2 + (direction_is_leftward(direction) ? -sprite->offset_x : sprite->offset_x),
             sprite->offset_y);
    return box_at(vec2(pivot->x - left * sprite->scale_x, pivot->y - below * sprite->scale_y),
                  vec2(size.x * sprite->scale_x, size.y * sprite->scale_y));
}
