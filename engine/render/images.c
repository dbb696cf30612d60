#include "render/images.h"

#include "base/int_map.h"
#include "base/thread_pool.h"
#include "behaviours/sprite.h"
#include "behaviours/sprite_mask.h"
#include "content/assets.h"
#include "content/pack_files.h"
#include "render/components.h"
#include "render/draw_list.h"

#include <stdatomic.h>

/* NULL where there is nothing to check, or its fault has been reported already. */
static const Image *image_to_check(const Images *images, const Reference *image) {
    bool read = image && image->id < images->count && images->items[image->id].pixels;
    return read ? &images->items[image->id] : NULL;
}

static void check_looks(const Images *images, const Tile *tile, Validator *validator) {
    const Animation *animation = tile->animation ? tile->animation->data : NULL;
    const Reference *image = animation ? animation->image : tile->image;
    const Image *own = image_to_check(images, image);
    value_each (look, tile->looks) {
        const Image *other = image_to_check(images, look->value.reference);
        definition_blame(tile->common.definition, "looks", validator);
        if (!image && !tile->animation)
            validator_fail_at(validator, "looks",
                              "it has no image or animation for them to replace");
        else if (own && other && (own->width != other->width || own->height != other->height))
            validator_fail_at(validator, "looks", "%s is %d by %d, but must be %d by %d, as %s is",
                              asset_file(look->value.reference), other->width, other->height,
                              own->width, own->height, asset_file(image));
    }
}

static void check_tile(const Images *images, const Tile *tile, Validator *validator) {
    check_looks(images, tile, validator);
    const Image *picture = image_to_check(images, tile->image);
    definition_blame(tile->common.definition, "image", validator);
    if (picture && tile->upright && picture->width % tile->variants)
        validator_fail_at(validator, "image",
                          "%s is %d pixels wide, which is not %d equal variants",
                          asset_file(tile->image), picture->width, (int)tile->variants);
    if (!picture || tile->upright)
        return;
    if (tile->edges && (picture->width != EDGE_SHEET_WIDTH || picture->height % EDGE_SHEET_HEIGHT))
        validator_fail_at(validator, "image",
                          "%s is %d by %d, but an edge sheet is %d wide and a multiple of %d high; "
                          "for a plain tile, set edges = false",
                          asset_file(tile->image), picture->width, picture->height,
                          EDGE_SHEET_WIDTH, EDGE_SHEET_HEIGHT);
    bool skirted = tile_is_slope(tile)
                       ? picture->height > tile->cell_h && picture->height <= 2 * tile->cell_h
                       : !tile->solid && picture->height == 2 * tile->cell_h;
    if (!tile->edges &&
        (picture->width % tile->cell_w || (picture->height != tile->cell_h && !skirted)))
        validator_fail_at(
            validator, "image", "%s is %d by %d, but a tile is %d high and a multiple of %d wide%s",
            asset_file(tile->image), picture->width, picture->height, (int)tile->cell_h,
            (int)tile->cell_w,
            picture->height > tile->cell_h ? "; for a taller tile, set upright = true" : "");
}

typedef struct {
    const Definitions *definitions;
    Image *images;
    const Images *earlier;
    IntMap stamps; /* from a stamp to 1 + its index in `earlier` */
    atomic_size_t pixels;
} ImageLoader;

/* A stamp that changes when the file does. It is 0 for a file so new that it could change again
 * without its modification time showing it. */
static uint64_t stamp_of(const char *path) {
    const int64_t three_seconds = 3000000000;
    return pack_file_info(path).changed + three_seconds > os_file_clock() ? 0
                                                                          : pack_file_stamp(path);
}

static size_t area_of(const Image *picture) {
    return (size_t)picture->width * (size_t)picture->height *
           (size_t)timeline_frames(&picture->timeline);
}

static Image copy_of(const Image *image) {
    Image copy = *image;
    copy.pixels = memcpy(memory_zeroed(area_of(image), 4), image->pixels, 4 * area_of(image));
    copy.timeline =
        (Timeline){.pivot = image->timeline.pivot, .has_pivot = image->timeline.has_pivot};
    array_each (duration, &image->timeline.durations)
        array_push(&copy.timeline.durations, *duration);
    array_each (tag, &image->timeline.tags)
        array_push(&copy.timeline.tags, *tag);
    return copy;
}

/* Decodes one image, on any thread. `images_load` retries a failure, so that reports come in
 * order. It also reads the JSON sheets, as cJSON keeps its last error in a global. */
static void read_ahead(void *context, size_t index, size_t worker) {
    (void)worker;
    ImageLoader *loader = context;
    const char *path = asset_path(&loader->definitions->items[index]->reference);
    if (loader->pixels > IMAGE_PIXEL_LIMIT || path_has_extension(path, ".json"))
        return;
    Image *picture = &loader->images[index];
    uint64_t stamp = stamp_of(path);
    uint32_t known = stamp ? int_map_get(&loader->stamps, stamp) : 0;
    if (known)
        *picture = copy_of(&loader->earlier->items[known - 1]);
    else if (!image_read(picture, path, &(Error){0}))
        return;
    picture->stamp = stamp;
    loader->pixels += area_of(picture);
}

static Images read_all_ahead(const Registry *registry, const Images *earlier) {
    ImageLoader loader = {&registry_kind(registry, "image")->enabled, .earlier = earlier};
    Images images = {0};
    array_reserve(&images, loader.definitions->count);
    while (images.count < loader.definitions->count)
        array_push(&images, (Image){0});
    loader.images = images.items;
    for (size_t i = 0; earlier && i < earlier->count; i++)
        if (earlier->items[i].stamp)
            int_map_put(&loader.stamps, earlier->items[i].stamp, (uint32_t)i + 1);
    ThreadPool *pool = thread_pool_new(registry->threads > 1 ? registry->threads - 1 : 0);
    thread_pool_each(pool, images.count, read_ahead, &loader);
    thread_pool_free(pool);
    int_map_free(&loader.stamps);
    return images;
}

/* Tells an asset of its image, and adds the image's later frames to the end of the list. */
static void attach(Images *images, const Reference *reference) {
    Image image = images->items[reference->id];
    Asset *asset = reference->data;
    asset->pixels = image.pixels;
    asset->width = image.width;
    asset->height = image.height;
    asset->timeline = image.timeline;
    asset->second_frame = (uint32_t)images->count;
    size_t frame_size = 4 * (size_t)image.width * (size_t)image.height;
    for (size_t frame = 1; frame < image.timeline.durations.count; frame++)
        array_push(images, (Image){.width = image.width,
                                   .height = image.height,
                                   .pixels = image.pixels + frame * frame_size,
                                   .borrowed = true});
}

Images images_load(Registry *registry, const Images *earlier, Report *report) {
    Images images = read_all_ahead(registry, earlier);
    size_t pixels = 0;
    array_each (definition, &registry_kind(registry, "image")->enabled) {
        const Reference *asset = &(*definition)->reference;
        Image *picture = &images.items[asset->id];
        Error error;
        if (pixels > IMAGE_PIXEL_LIMIT)
            report_add(report, "%s: the packs' images come to more than %d pixels",
                       asset_file(asset), IMAGE_PIXEL_LIMIT);
        else if (picture->pixels || image_read(picture, asset_path(asset), &error))
            pixels += area_of(picture);
        else if (!(*definition)->broken)
            report_add(report, "%s: %s", asset_file(asset), error.text);
        attach(&images, asset);
    }
    Validator validator = registry_validator(registry, NULL, report, NULL);
    array_each (animation, &registry_kind(registry, "animation")->enabled)
        animation_cut(registry, (*animation)->reference.data, &validator);
    array_each (tile, &registry_kind(registry, "tile")->enabled)
        check_tile(&images, (*tile)->reference.data, &validator);
    array_each (assemblage, &registry_kind(registry, "assemblage")->enabled) {
        animator_prepare(registry, (*assemblage)->reference.data);
        sprite_check(registry, (*assemblage)->reference.data, &validator);
        mask_check(registry, (*assemblage)->reference.data, &validator);
    }
    return images;
}

void images_define_animations(Registry *registry, Report *report) {
    array_each (each, &registry_kind(registry, "image")->all) {
        Definition *definition = *each;
        const char *path = value_text(value_get(definition->layers.items[0].body, "path"));
        Image image;
        Error error;
        if (image_read_timeline(&image, path, &error)) {
            animations_define_from(registry, definition, &image.timeline, report);
        } else {
            report_add(report, "%s: %s", definition->origin->file, error.text);
            definition->broken = true;
        }
        image_free(&image);
    }
}

void images_free(Images *images) {
    array_each (picture, images)
        image_free(picture);
    array_free(images);
}

/* An image that is mostly transparent, such as grass, gives a transparent colour. */
static Color average_color(const Image *picture) {
    uint64_t sums[4] = {0}, count = (uint64_t)picture->width * (uint64_t)picture->height;
    for (const uint8_t *pixel = picture->pixels; pixel < picture->pixels + count * 4; pixel += 4)
        for (int i = 0; i < 4; i++)
            sums[i] += (uint64_t)pixel[3] * (i < 3 ? pixel[i] : 1);
    Color color = 0;
    for (int i = 0; i < 3 && sums[3]; i++)
        color |= (Color)(sums[i] / sums[3]) << (24 - 8 * i);
    return color | (sums[3] > count * 64 ? 0xff : 0);
}

Color tile_color(const Images *images, const Tile *tile) {
    const Reference *image =
        tile->animation ? ((const Animation *)tile->animation->data)->image : tile->image;
    return color_multiply(image ? average_color(&images->items[image->id]) : COLOR_WHITE,
                          tile->color);
}
