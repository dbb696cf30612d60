/* Turns one sprite into its quad. It is inline, as the view does this for every sprite. */
#pragma once

#include "base/maths.h"
#include "render/view.h"

/* Moves a quad, which rotates about its own middle, so that it rotates about a point instead. */
static inline void quad_rotate_about(Quad *quad, Vec2 point, double angle) {
    double sine = maths_sin(angle), cosine = maths_cos(angle);
    double x = quad->rect.x + quad->rect.w / 2.0 - point.x,
           y = quad->rect.y + quad->rect.h / 2.0 - point.y;
    quad->rect.x = (float)(point.x + x * cosine + y * sine - quad->rect.w / 2.0);
    quad->rect.y = (float)(point.y + y * cosine - x * sine - quad->rect.h / 2.0);
    quad->angle = (float)angle;
}

/* Writes the quad in place: this runs for every sprite, and copying a half-written quad stalls the
 * CPU. `at` and `box` are the entity's corner and size, and `facing` may be NULL. */
static inline void sprite_place(Quad *quad, const View *view, const DrawList *list,
                                const Sprite *sprite, Vec2 at, Vec2 box, const Facing *facing) {
    Direction direction = facing ? facing->direction : DIRECTION_RIGHT;
    Cutout cutout = sprite_cutout(sprite, direction);
    Vec2 pivot;
    Box bounds = sprite_bounds(sprite, &cutout, direction, box, &pivot);
    if (!cutout.image && sprite->tile) {
        *quad = tile_quad(list, sprite->tile->data);
        quad->color = color_multiply(sprite->color, ((const Tile *)sprite->tile->data)->color);
    } else {
        quad->region = region_of(cutout.x, cutout.y, cutout.w, cutout.h);
        quad->index = cutout.image ? asset_picture(cutout.image, cutout.image_frame) : 0;
        quad->source = cutout.image ? SOURCE_IMAGE : SOURCE_COLOR;
        quad->color = sprite->color;
        quad->mirrored = cutout.mirrored;
    }
    Vec2 corner = view_to_screen(view, vec2(at.x + bounds.low.x, at.y + bounds.high.y));
    quad->rect = rect_of(corner.x, corner.y, (bounds.high.x - bounds.low.x) * view->units,
                         (bounds.high.y - bounds.low.y) * view->units);
    quad->angle = (float)sprite->angle;
    quad->flash = (uint8_t)(clamp(sprite->flash, 0, 1) * 255 + 0.5);
    quad->additive = sprite->blend == SPRITE_BLEND_ADD;
    if (cutout.has_pivot && sprite->angle != 0)
        quad_rotate_about(quad, view_to_screen(view, vec2(at.x + pivot.x, at.y + pivot.y)),
                          sprite->angle);
}

/* The quad of a sprite that faces right. */
static inline Quad sprite_quad(const View *view, const DrawList *list, const Sprite *sprite,
                               Vec2 at, Vec2 box) {
    Quad quad;
    sprite_place(&quad, view, list, sprite, at, box, NULL);
    return quad;
}

/* A frame of an animation, counting from 0, with no position. It is cut from `image`, which is the
 * animation's own or is laid out like it. */
static inline Quad animation_quad(const Animation *animation, const Reference *image, int frame,
                                  Color color) {
    const Clip *clip = &animation->clips[DIRECTION_RIGHT];
    const ClipFrame *cell = &clip->frames[frame];
    Quad quad = image_quad(image, region_of(cell->x, cell->y, (int)animation->w, (int)animation->h),
                           (Rect){0}, color);
    quad.index = asset_picture(image, cell->image_frame);
    quad.mirrored = clip->mirrored;
    return quad;
}
