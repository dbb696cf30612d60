/* Turns one sprite into its quad. It is inline, as the view does this for every sprite. */
#pragma once

#include "behaviours/behaviours.h"
#include "render/view.h"

/* A quad with only the sprite's image and region filled in. */
static inline Quad sprite_picture(const DrawList *list, const Sprite *sprite) {
    const Animation *animation = sprite->animation ? sprite->animation->data : NULL;
    if (animation)
        return image_quad(animation->image,
                          frame_region(list, animation->image,
                                       animation_frame(animation, sprite->time),
                                       (int)animation->frames),
                          (Rect){0}, 0);
    if (sprite->image)
        return image_quad(sprite->image, frame_region(list, sprite->image, 0, 1), (Rect){0}, 0);
    return sprite->tile ? tile_quad(list, sprite->tile->data) : (Quad){0};
}

/* Writes the quad in place: this runs for every sprite, and copying a half-written quad stalls the
 * CPU. */
static inline void sprite_place(Quad *quad, const View *view, const DrawList *list,
                                const Sprite *sprite, Vec2 at, Vec2 box, const Facing *facing) {
    bool mirrored = facing && facing->direction == DIRECTION_LEFT;
    bool pictured = sprite->image || sprite->animation;
    Quad picture = sprite_picture(list, sprite);
    Vec2 size = pictured ? vec2(picture.region.w * (1.0 / TILE_PIXELS),
                                picture.region.h * (1.0 / TILE_PIXELS))
                         : box;
    size = vec2(size.x * sprite->scale_x, size.y * sprite->scale_y);
    double middle = at.x + box.x / 2 + (mirrored ? -sprite->offset_x : sprite->offset_x);
    Vec2 corner = view_to_screen(view, vec2(middle - size.x / 2, at.y + sprite->offset_y + size.y));
    quad->rect = rect_of(corner.x, corner.y, size.x * view->units, size.y * view->units);
    quad->region = picture.region;
    quad->index = picture.index;
    quad->source = picture.source;
    quad->color = sprite->color;
    quad->angle = (float)sprite->angle;
    quad->mirrored = mirrored;
    if (sprite->tile && !pictured) {
        quad->color = color_multiply(sprite->color, ((const Tile *)sprite->tile->data)->color);
        quad->mirrored = false;
    }
}

/* `at` and `box` are the entity's corner and size. The sprite faces right. */
static inline Quad sprite_quad(const View *view, const DrawList *list, const Sprite *sprite,
                               Vec2 at, Vec2 box) {
    Quad quad;
    sprite_place(&quad, view, list, sprite, at, box, NULL);
    return quad;
}
