#include "render/aseprite/aseprite.h"

bool sheet_set_size(Image *image, int width, int height, int frames, Error *error) {
    if (width < 1 || height < 1 || frames < 1)
        return error_set(error, "this sprite is empty: it has %d frames of %d by %d", frames, width,
                         height);
    if (width > IMAGE_SIDE_LIMIT || height > IMAGE_SIDE_LIMIT)
        return error_set(error, "this image is %d by %d; the limit is %d a side", width, height,
                         IMAGE_SIDE_LIMIT);
    if (frames > FRAME_LIMIT)
        return error_set(error, "this sprite has %d frames; the limit is %d", frames, FRAME_LIMIT);
    if ((int64_t)width * height * frames > SHEET_PIXEL_LIMIT)
        return error_set(error,
                         "this sprite has %d frames of %d by %d; the limit is %d pixels in all",
                         frames, width, height, SHEET_PIXEL_LIMIT);
    image->width = width;
    image->height = height;
    return true;
}

bool sheet_add_tag(Image *image, FrameTag tag, const char *name, size_t length, Error *error) {
    if (image->timeline.tags.count == TAG_LIMIT)
        return error_set(error, "this sprite has more than the limit of %d tags", TAG_LIMIT);
    if (length > TAG_NAME_LIMIT)
        return error_set(error, "the name of tag %zu is longer than the limit of %d bytes",
                         image->timeline.tags.count + 1, TAG_NAME_LIMIT);
    memcpy(tag.name, name, length);
    tag.name[length] = '\0';
    array_push(&image->timeline.tags, tag);
    return true;
}
