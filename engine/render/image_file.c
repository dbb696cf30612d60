/* Reads one image file, of any of the formats. */
#include "content/pack_files.h"
#include "render/aseprite/aseprite.h"

#include <stb_image.h>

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
    if (aseprite_is_file(file)) {
        Image outline;
        bool read = aseprite_read(&outline, file, SHEET_TIMELINE, error);
        *image = (Image){.width = outline.width, .height = outline.height};
        image_free(&outline);
        return read;
    }
    int channels;
    return (file->count && stbi_info_from_memory(file->items, (int)file->count, &image->width,
                                                 &image->height, &channels)) ||
           explain_failure(file, error);
}

bool image_decode(Image *image, const Bytes *file, Error *error) {
    if (aseprite_is_file(file))
        return aseprite_read(image, file, SHEET_PIXELS, error);
    int channels;
    image->pixels = stbi_load_from_memory(file->items, (int)file->count, &image->width,
                                          &image->height, &channels, 4);
    return image->pixels || explain_failure(file, error);
}

static bool decode_within_limits(Image *image, const Bytes *file, Error *error) {
    if (!image_measure(image, file, error))
        return false;
    if (image->width > IMAGE_SIDE_LIMIT || image->height > IMAGE_SIDE_LIMIT)
        return error_set(error, "this image is %d by %d; the limit is %d a side", image->width,
                         image->height, IMAGE_SIDE_LIMIT);
    return image_decode(image, file, error);
}

static bool read_file(Image *image, const char *path, SheetParts parts, Error *error) {
    *image = (Image){0};
    bool is_json = path_has_extension(path, ".json");
    bool is_aseprite = path_has_extension(path, ".aseprite") || path_has_extension(path, ".ase");
    if (parts == SHEET_TIMELINE && !is_json && !is_aseprite)
        return true;
    Bytes file = {0};
    bool read =
        pack_file_read(path, is_json ? SHEET_JSON_LIMIT_MB : PACK_FILE_LIMIT_MB, &file, error) &&
        (is_json       ? json_sheet_read(image, &file, path, parts, error)
         : is_aseprite ? aseprite_read(image, &file, parts, error)
                       : decode_within_limits(image, &file, error));
    array_free(&file);
    return read;
}

bool image_read(Image *image, const char *path, Error *error) {
    return read_file(image, path, SHEET_PIXELS, error);
}

bool image_read_timeline(Image *image, const char *path, Error *error) {
    return read_file(image, path, SHEET_TIMELINE, error);
}

void image_free(Image *picture) {
    if (!picture->borrowed)
        free(picture->pixels);
    picture->pixels = NULL;
    array_free(&picture->timeline.durations);
    array_free(&picture->timeline.tags);
}
