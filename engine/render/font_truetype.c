/* TrueType and OpenType fonts, whose glyphs SDL_ttf rasterises as they are first needed. */
#include "render/font.h"

#include <SDL_ttf.h>

static bool starts_with(const Bytes *file, const char tag[static 4]) {
    return file->count >= 4 && memcmp(file->items, tag, 4) == 0;
}

static uint64_t big_endian(const uint8_t *bytes, int size) {
    uint64_t number = 0;
    for (int i = 0; i < size; i++)
        number = number << 8 | bytes[i];
    return number;
}

/* Whether a table that the file lists goes past its end. FreeType would open some such files, and
 * draw nothing. */
static bool is_truncated(const Bytes *file) {
    enum { HEADER_SIZE = 12, TABLE_COUNT_AT = 4, ENTRY_SIZE = 16, OFFSET_AT = 8, LENGTH_AT = 12 };
    if (file->count < HEADER_SIZE)
        return true;
    if (!starts_with(file, "\0\1\0\0") && !starts_with(file, "OTTO") && !starts_with(file, "true"))
        return false;
    size_t end = HEADER_SIZE + ENTRY_SIZE * (size_t)big_endian(file->items + TABLE_COUNT_AT, 2);
    if (end > file->count)
        return true;
    for (const uint8_t *entry = file->items + HEADER_SIZE; entry < file->items + end;
         entry += ENTRY_SIZE)
        if (big_endian(entry + OFFSET_AT, 4) + big_endian(entry + LENGTH_AT, 4) > file->count)
            return true;
    return false;
}

static Image white_picture_of(const SDL_Surface *ink) {
    Image picture = {.width = ink->w,
                     .height = ink->h,
                     .pixels = memory_zeroed((size_t)ink->w * (size_t)ink->h, 4)};
    uint8_t *pixel = picture.pixels;
    for (ptrdiff_t y = 0; y < ink->h; y++) {
        const Uint32 *row = (const Uint32 *)((const char *)ink->pixels + y * ink->pitch);
        for (int x = 0; x < ink->w; x++, pixel += 4)
            memcpy(pixel, (uint8_t[]){255, 255, 255, (uint8_t)(row[x] >> 24)}, 4);
    }
    return picture;
}

static SDL_Surface *render(const Font *font, uint32_t character) {
    const SDL_Color white = {255, 255, 255, 255};
    if (font->smooth)
        return TTF_RenderGlyph32_Blended(font->face, character, white);
    SDL_Surface *solid = TTF_RenderGlyph32_Solid(font->face, character, white);
    SDL_Surface *ink = solid ? SDL_ConvertSurfaceFormat(solid, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(solid);
    return ink;
}

/* SDL_ttf's picture of a glyph is as high as a line, and is extended where the ink overflows. */
static bool rasterise(Font *font, uint32_t character, Glyph *glyph) {
    int left, right, low, high;
    if (!TTF_GlyphIsProvided32(font->face, character) ||
        TTF_GlyphMetrics32(font->face, character, &left, &right, &low, &high, &glyph->advance) != 0)
        return false;
    const int extents[] = {left, right, low, high, glyph->advance};
    for (size_t i = 0; i < COUNT(extents); i++)
        if (extents[i] < -GLYPH_SIDE_LIMIT || extents[i] > GLYPH_SIDE_LIMIT)
            return false;
    glyph->x = SDL_min(left, 0);
    glyph->y = -SDL_max(font->ascent, high);
    glyph->ink_top = -high;
    glyph->ink_bottom = -low;
    SDL_Surface *ink = character == ' ' ? NULL : render(font, character);
    if (ink)
        glyph_set_picture(glyph, white_picture_of(ink));
    SDL_FreeSurface(ink);
    return true;
}

bool font_load_truetype(Font *font, Error *error) {
    const Bytes *file = &font->bytes;
    if (starts_with(file, "wOFF") || starts_with(file, "wOF2"))
        return error_set(error, "this is a web font (WOFF); use its TrueType or OpenType file");
    if (is_truncated(file))
        return error_set(error, "cannot read this font (the file ends too soon); copy it again");
    font->face =
        TTF_OpenFontRW(SDL_RWFromConstMem(file->items, (int)file->count), true, (int)font->size);
    if (!font->face)
        return error_set(error, "cannot read this font (it is damaged, or is neither TrueType nor "
                                "OpenType)");
    TTF_SetFontHinting(font->face, font->smooth ? TTF_HINTING_NORMAL : TTF_HINTING_MONO);
    font->ascent = TTF_FontAscent(font->face);
    font->height = SDL_max(TTF_FontLineSkip(font->face), TTF_FontHeight(font->face));
    if (font->height < 1 || font->height > GLYPH_SIDE_LIMIT || abs(font->ascent) > GLYPH_SIDE_LIMIT)
        return error_set(error, "at size %d this font's lines are %d pixels high; the limit is %d",
                         (int)font->size, font->height, GLYPH_SIDE_LIMIT);
    font->rasterise = rasterise;
    return true;
}
