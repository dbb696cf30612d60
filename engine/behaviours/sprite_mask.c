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
    const Asset *image = sprite && image_of(sprite) ? image_of(sprite)->data : NULL;
    if (!image || !image->pixels)
        return (Mask){0};
    const Animation *animation = sprite->animation ? sprite->animation->data : NULL;
    const Facing *facing = find(ecs, table, row, "facing");
    bool mirrored = facing && facing->direction == DIRECTION_LEFT;
    int width = animation ? image->width / (int)animation->frames : image->width;
    int left = animation ? animation_frame(animation, sprite->time) * width : 0;
    ptrdiff_t corner =
        (ptrdiff_t)(image->height - 1) * image->width + left + (mirrored ? width - 1 : 0);
    Vec2 size =
        vec2(sprite->scale_x * width / TILE_PIXELS, sprite->scale_y * image->height / TILE_PIXELS);
    double middle = size_or_default(find(ecs, table, row, "size")).x / 2 +
                    clamp(mirrored ? -sprite->offset_x : sprite->offset_x, -MASK_REACH, MASK_REACH);
    double foot = clamp(sprite->offset_y, -MASK_REACH, MASK_REACH);
    return (Mask){.alpha = image->pixels + 4 * corner + 3,
                  .step = {mirrored ? -4 : 4, -4 * (ptrdiff_t)image->width},
                  .count = {width, image->height},
                  .box = box_at(vec2(middle - size.x / 2, foot), size)};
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
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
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
