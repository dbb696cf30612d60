#include "render/images.h"

#include "base/int_map.h"
#include "base/thread_pool.h"
#include "behaviours/sprite_mask.h"
#include "content/assets.h"
#include "content/pack_files.h"
#include "render/components.h"
#include "render/draw_list.h"

#include <stb_image.h>
#include <stdatomic.h>

/* Whether the file starts as a PNG or a JPEG does, but lacks that format's closing bytes. */
static bool is_truncated(const Bytes *file) {
    static const struct {
        const char *start, *end;
    } MARKS[] = {{"\x89P", "IEND\xae\x42\x60\x82"}, {"\xff\xd8", "\xff\xd9"}};
    for (size_t i = 0; i < COUNT(MARKS); i++) {
        size_t size = strlen(MARKS[i].end);
        if (file->count >= 2 && memcmp(file->items, MARKS[i].start, 2) == 0)
            return file->count < size ||
                   memcmp(file->items + file->count - size, MARKS[i].end, size) != 0;
    }
    return file->count < 2;
}

static bool explain_failure(const Bytes *file, Error *error) {
    const char *cause = is_truncated(file) ? "the file ends too soon" : stbi_failure_reason();
    return error_set(error, "cannot read this image (%s); export it again as a PNG",
                     cause ? cause : "it is damaged");
}

bool image_measure(Image *image, const Bytes *file, Error *error) {
    *image = (Image){0};
    int channels;
    return (file->count && stbi_info_from_memory(file->items, (int)file->count, &image->width,
                                                 &image->height, &channels)) ||
           explain_failure(file, error);
}

bool image_decode(Image *image, const Bytes *file, Error *error) {
    int channels;
    image->pixels = stbi_load_from_memory(file->items, (int)file->count, &image->width,
                                          &image->height, &channels, 4);
    return image->pixels || explain_failure(file, error);
}

bool image_read(Image *image, const char *path, Error *error) {
    *image = (Image){0};
    Bytes file = {0};
    bool read = pack_file_read(path, PACK_FILE_LIMIT_MB, &file, error) &&
                image_measure(image, &file, error);
    if (read && (image->width > IMAGE_SIDE_LIMIT || image->height > IMAGE_SIDE_LIMIT))
        read = error_set(error, "this image is %d by %d; the limit is %d a side", image->width,
                         image->height, IMAGE_SIDE_LIMIT);
    read = read && image_decode(image, &file, error);
    array_free(&file);
    return read;
}

/* NULL where there is nothing to check, or its fault has been reported already. */
static const Image *image_to_check(const Images *images, const Reference *image) {
    bool read = image && image->id < images->count && images->items[image->id].pixels;
    return read ? &images->items[image->id] : NULL;
}

static void check_animation(const Images *images, const Animation *animation,
                            Validator *validator) {
    const Image *picture = image_to_check(images, animation->image);
    definition_blame(animation->common.definition, "frames", validator);
    if (picture && picture->width % animation->frames)
        validator_fail_at(validator, "frames", "%s is %d pixels wide, which is not %d equal frames",
                          asset_file(animation->image), picture->width, (int)animation->frames);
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
    if (!picture)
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
        validator_fail_at(validator, "image",
                          "%s is %d by %d, but a tile is %d high and a multiple of %d wide",
                          asset_file(tile->image), picture->width, picture->height,
                          (int)tile->cell_h, (int)tile->cell_w);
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
    return (size_t)picture->width * (size_t)picture->height;
}

/* Decodes one image, on any thread. `images_load` retries a failure, so that reports come in
 * order. */
static void read_ahead(void *context, size_t index, size_t worker) {
    (void)worker;
    ImageLoader *loader = context;
    if (loader->pixels > IMAGE_PIXEL_LIMIT)
        return;
    const char *path = asset_path(&loader->definitions->items[index]->reference);
    Image *picture = &loader->images[index];
    uint64_t stamp = stamp_of(path);
    uint32_t known = stamp ? int_map_get(&loader->stamps, stamp) : 0;
    if (known) {
        const Image *earlier = &loader->earlier->items[known - 1];
        *picture = *earlier;
        picture->pixels =
            memcpy(memory_zeroed(area_of(earlier), 4), earlier->pixels, 4 * area_of(earlier));
    } else if (!image_read(picture, path, &(Error){0})) {
        return;
    }
    picture->stamp = stamp;
    loader->pixels += area_of(picture);
}

static Images read_all_ahead(const Registry *registry, const Images *earlier) {
    ImageLoader loader = {&registry_kind(registry, "image")->enabled, .earlier = earlier};
    Images images = {0};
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

Images images_load(const Registry *registry, const Images *earlier, Report *report) {
    Images images = read_all_ahead(registry, earlier);
    size_t pixels = 0;
    for (size_t i = 0; i < images.count; i++) {
        const Reference *asset = &registry_kind(registry, "image")->enabled.items[i]->reference;
        Image *picture = &images.items[i];
        Error error;
        if (pixels > IMAGE_PIXEL_LIMIT)
            report_add(report, "%s: the packs' images come to more than %d pixels",
                       asset_file(asset), IMAGE_PIXEL_LIMIT);
        else if (picture->pixels || image_read(picture, asset_path(asset), &error))
            pixels += area_of(picture);
        else
            report_add(report, "%s: %s", asset_file(asset), error.text);
        Asset *image = asset->data;
        image->pixels = picture->pixels;
        image->width = picture->width;
        image->height = picture->height;
    }
    Validator validator = registry_validator(registry, NULL, report, NULL);
    array_each (animation, &registry_kind(registry, "animation")->enabled)
        check_animation(&images, (*animation)->reference.data, &validator);
    array_each (tile, &registry_kind(registry, "tile")->enabled)
        check_tile(&images, (*tile)->reference.data, &validator);
    array_each (assemblage, &registry_kind(registry, "assemblage")->enabled)
        mask_check(registry, (*assemblage)->reference.data, &validator);
    return images;
}

void image_free(Image *picture) {
    stbi_image_free(picture->pixels);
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
