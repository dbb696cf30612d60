/* The file is a series of records, each a character and then a block with its glyph. */
#include "render/glyph_file.h"

#include "base/file.h"

enum { WIDEST = 4 * GLYPH_HEIGHT };

/* A row of pixels is one number, whose lowest bit is the leftmost pixel. */
static void put_rows(Bytes *block, const Image *picture) {
    int width = picture->width < WIDEST ? picture->width : WIDEST;
    bytes_put_unsigned(block, (uint64_t)width);
    bytes_put_unsigned(block, (uint64_t)picture->height);
    for (ptrdiff_t y = 0; y < picture->height; y++) {
        uint64_t row = 0;
        for (int x = 0; x < width; x++)
            row |= (uint64_t)(picture->pixels[4 * (y * picture->width + x)] != 0) << x;
        bytes_put_unsigned(block, row);
    }
}

static Image read_rows(Reader *block) {
    Image picture = {.width = (int)reader_below(block, WIDEST + 1)};
    picture.height = (int)reader_below(block, GLYPH_SIDE_LIMIT);
    if (block->failed || !picture.width || !picture.height)
        return (Image){0};
    picture.pixels = memory_zeroed((size_t)picture.width * (size_t)picture.height, 4);
    for (ptrdiff_t y = 0; y < picture.height; y++) {
        uint64_t row = reader_unsigned(block);
        for (int x = 0; x < picture.width; x++)
            if (row >> x & 1)
                memset(picture.pixels + 4 * (y * picture.width + x), 0xff, 4);
    }
    return picture;
}

void glyph_file_append(Bytes *bytes, uint32_t character, const Glyph *glyph) {
    const int metrics[] = {glyph->x,       glyph->y,          glyph->advance,
                           glyph->ink_top, glyph->ink_bottom, glyph->stacks};
    Bytes block = {0};
    for (size_t i = 0; i < COUNT(metrics); i++)
        bytes_put_signed(&block, metrics[i]);
    put_rows(&block, glyph_picture(glyph->index));
    bytes_put_unsigned(bytes, character);
    bytes_put_block(bytes, &block);
    array_free(&block);
}

bool glyph_file_open(GlyphFile *file, const char *path, Error *error) {
    if (!file_read(path, &file->bytes, error))
        return false;
    Reader reader = reader_over(&file->bytes);
    while (reader_has_more(&reader)) {
        uint32_t character = reader_below(&reader, LAST_CHARACTER + 1);
        int_map_put(&file->offsets, character, (uint32_t)(file->bytes.count - reader.left));
        reader_block(&reader);
    }
    return (file->bytes.count && reader_is_done(&reader)) ||
           error_set(error, "%s: cannot load the font (it is damaged)", path);
}

bool glyph_file_find(const GlyphFile *file, uint32_t character, Glyph *glyph) {
    uint32_t offset = int_map_get(&file->offsets, character);
    if (!offset)
        return false;
    Reader block =
        reader_block(&(Reader){file->bytes.items + offset, file->bytes.count - offset, false});
    int *metrics[] = {&glyph->x, &glyph->y, &glyph->advance, &glyph->ink_top, &glyph->ink_bottom};
    for (size_t i = 0; i < COUNT(metrics); i++)
        *metrics[i] = (int16_t)reader_signed(&block);
    glyph->stacks = reader_signed(&block) != 0;
    glyph_set_picture(glyph, read_rows(&block));
    return true;
}
