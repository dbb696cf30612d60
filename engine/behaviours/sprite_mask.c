#include "behaviours/sprite_mask.h"

#include "behaviours/behaviours.h"
#include "behaviours/sprite.h"
#include "content/assets.h"

/* A sprite's offset may be any number, but physics needs boxes that it can add up. */
#define MASK_REACH 1e6

static const Reference *image_of(const Sprite *sprite) {
    const Animation *animation = sprite->animation ? sprite->animation->data : NULL;
    return animation ? animation->image : sprite->image;
}

static const void *find(const Ecs *ecs, const Table *table, uint32_t row, const char *name) {
    const Column *column = table->by_component[component_named(ecs->registry, name)->id];
    return column ? column_at(column, row) : NULL;
}

Mask sprite_mask(const Ecs *ecs, const Table *table, uint32_t row) {
    const Sprite *sprite = find(ecs, table, row, "sprite");
    if (!sprite || !(sprite->image || sprite->animation))
        return (Mask){0};
    const Facing *facing = find(ecs, table, row, "facing");
    Direction direction = facing ? facing->direction : DIRECTION_RIGHT;
    Cutout cutout = sprite_cutout(sprite, direction);
    const Asset *image = cutout.image->data;
    if (!image->pixels)
        return (Mask){0};
    Sprite near = *sprite;
    near.offset_x = clamp(near.offset_x, -MASK_REACH, MASK_REACH);
    near.offset_y = clamp(near.offset_y, -MASK_REACH, MASK_REACH);
    ptrdiff_t bottom = (ptrdiff_t)cutout.image_frame * image->height + cutout.y + cutout.h - 1;
    ptrdiff_t corner = bottom * image->width + cutout.x + (cutout.mirrored ? cutout.w - 1 : 0);
    Vec2 box = size_or_default(find(ecs, table, row, "size")), pivot;
    return (Mask){.alpha = image->pixels + 4 * corner + 3,
                  .step = {cutout.mirrored ? -4 : 4, -4 * (ptrdiff_t)image->width},
                  .count = {cutout.w, cutout.h},
                  .box = sprite_bounds(&near, &cutout, direction, box, &pivot)};
}

static const MaskSpec MASK = {
    {.name = "mask",
     .doc = "Pixel-perfect collision: the entity touches others only with the pixels of its sprite "
            "that are at least half opaque. Its box is still what blocks its movement and touches "
            "tiles."},
    sprite_mask};

void masks_register(Registry *registry) {
    component_define(registry, &MASK.component);
}

/* The index of a component in an assemblage, or `assemblage->count` if it is absent. */
static size_t component_index(const Registry *registry, const Assemblage *assemblage,
                              const char *name) {
    size_t place = 0;
    while (place < assemblage->count &&
           assemblage->ids[place] != component_named(registry, name)->id)
        place++;
    return place;
}

static bool is_transparent(const Asset *image) {
    size_t rows = (size_t)image->height * (size_t)timeline_frames(&image->timeline);
    for (size_t i = 0; i < rows * (size_t)image->width; i++)
        if (image->pixels[4 * i + 3] >= MASK_ALPHA)
            return false;
    return true;
}

void mask_check(const Registry *registry, const Assemblage *assemblage, Validator *validator) {
    if (assemblage->common.definition->broken ||
        component_index(registry, assemblage, "mask") == assemblage->count)
        return;
    size_t place = component_index(registry, assemblage, "sprite");
    const Sprite *sprite = place < assemblage->count ? assemblage->rows[place] : NULL;
    const Reference *image = sprite ? image_of(sprite) : NULL;
    const Asset *asset = image ? image->data : NULL;
    definition_blame(assemblage->common.definition, "mask", validator);
    if (!sprite || !(sprite->image || sprite->animation))
        validator_fail_at(validator, "mask",
                          "there is no picture to take it from; give the sprite an image or an "
                          "animation, or set mask = false");
    else if (asset && asset->pixels && is_transparent(asset))
        validator_fail_at(
            validator, "mask",
            "no pixel of %s is half opaque, so it would touch nothing; paint some, or "
            "set mask = false",
            asset_file(image));
}
