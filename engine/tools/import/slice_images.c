#include "tools/import/slice_images.h"

#include "content/pack_files.h"

#include <stb_image_write.h>

/* A sheet is only a source to cut from, so it may be larger than a pack's image. */
enum { SHEET_SIDE_LIMIT = 16384, SHEET_PIXEL_LIMIT = 128 * 1024 * 1024 };

static size_t area_of(const Image *picture) {
    return (size_t)picture->width * (size_t)picture->height;
}

static bool decode_sheet(const Images *sheets, const Bytes *file, Image *sheet, Error *error) {
    if (!image_measure(sheet, file, error))
        return false;
    size_t pixels = area_of(sheet);
    array_each (other, sheets)
        pixels += area_of(other);
    if (sheet->width > SHEET_SIDE_LIMIT || sheet->height > SHEET_SIDE_LIMIT ||
        pixels > SHEET_PIXEL_LIMIT)
        return error_set(error, "it is %d by %d; the limit is %d a side, and %d pixels in all",
                         sheet->width, sheet->height, SHEET_SIDE_LIMIT, SHEET_PIXEL_LIMIT);
    return image_decode(sheet, file, error);
}

bool slice_images_open(Images *sheets, const char *path, Arena *arena, Value *result,
                       Error *error) {
    Image sheet = {0};
    Bytes file = {0};
    bool read = pack_file_read(path, PACK_FILE_LIMIT_MB, &file, error) &&
                decode_sheet(sheets, &file, &sheet, error);
    array_free(&file);
    if (!read)
        return false;
    TableBuilder table = {0};
    builder_set(&table, "sheet", value_integer((int64_t)sheets->count));
    builder_set(&table, "width", value_integer(sheet.width));
    builder_set(&table, "height", value_integer(sheet.height));
    *result = builder_finish(&table, arena);
    array_push(sheets, sheet);
    return true;
}

static int64_t integer_at(Value table, const char *key) {
    return value_get(table, key).integer;
}

/* How one axis of a cut is laid along a picture. */
typedef struct {
    int64_t start, size; /* of the cut, in its sheet */
    int64_t length;      /* of the picture */
    bool repeats;        /* or else it is stretched */
    int64_t head, tail;  /* the borders, between which it repeats */
} AxisMapping;

static int64_t source_of(const AxisMapping *axis, int64_t at) {
    if (!axis->repeats)
        return axis->start + at * axis->size / axis->length;
    if (at < axis->head)
        return axis->start + at;
    if (at >= axis->length - axis->tail)
        return axis->start + axis->size - (axis->length - at);
    return axis->start + axis->head + (at - axis->head) % (axis->size - axis->head - axis->tail);
}

/* Tiled flips across the diagonal first, so going back from the result undoes that last. */
static void copy_frame(Image *strip, int64_t left, Value picture, const Image *sheet, Value cut) {
    int64_t width = integer_at(picture, "width"), height = strip->height;
    bool across = value_get(picture, "across").boolean, down = value_get(picture, "down").boolean;
    bool diagonal = value_get(picture, "diagonal").boolean;
    Value key = value_get(cut, "key"), borders = value_get(picture, "borders");
    bool repeats = borders.type == VALUE_TABLE;
    AxisMapping x = {integer_at(cut, "x"),        integer_at(cut, "w"),
                     diagonal ? height : width,   repeats,
                     integer_at(borders, "left"), integer_at(borders, "right")};
    AxisMapping y = {integer_at(cut, "y"),       integer_at(cut, "h"),
                     diagonal ? width : height,  repeats,
                     integer_at(borders, "top"), integer_at(borders, "bottom")};
    for (int64_t row = 0; row < height; row++)
        for (int64_t column = 0; column < width; column++) {
            int64_t u = across ? width - 1 - column : column, v = down ? height - 1 - row : row;
            int64_t from_x = source_of(&x, diagonal ? v : u);
            int64_t from_y = source_of(&y, diagonal ? u : v);
            const uint8_t *from = sheet->pixels + 4 * (from_y * sheet->width + from_x);
            if (key.type == VALUE_NIL || key.integer != (from[0] << 16 | from[1] << 8 | from[2]))
                memcpy(strip->pixels + 4 * (row * strip->width + left + column), from, 4);
        }
}

static void append_bytes(void *file, void *bytes, int count) {
    bytes_append(file, bytes, (size_t)count);
}

Value slice_images_encode(const Images *sheets, Value picture, Arena *arena) {
    int64_t width = integer_at(picture, "width"), left = 0;
    Image strip = {.width = (int)(width * integer_at(picture, "count")),
                   .height = (int)integer_at(picture, "height")};
    strip.pixels = memory_zeroed(area_of(&strip), 4);
    Value frames = value_get(picture, "frames");
    value_each (frame, frames) {
        Value cut = value_get(frame->value, "cut");
        for (int64_t i = 0; i < integer_at(frame->value, "repeats"); i++, left += width)
            copy_frame(&strip, left, picture, &sheets->items[integer_at(cut, "sheet")], cut);
    }
    Bytes file = {0};
    stbi_write_png_to_func(append_bytes, &file, strip.width, strip.height, 4, strip.pixels, 0);
    Value png = {.type = VALUE_STRING,
                 .count = (uint32_t)file.count,
                 .string = arena_string(arena, (const char *)file.items, file.count)};
    array_free(&file);
    free(strip.pixels);
    return png;
}
