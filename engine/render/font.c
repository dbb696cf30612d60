#include "render/font.h"

#include "base/int_map.h"

#include <SDL_ttf.h>
#include <utf8proc.h>

enum { SPLEEN, UNIFONT, UNIFONT_UPPER, FACES };
enum { REPLACEMENT = 0xfffd, LAST_CHARACTER = 0x10ffff };

static struct {
    TTF_Font *faces[FACES]; /* in order of preference */
    int face_count;
    ARRAY(Glyph) glyphs;
    IntMap numbers; /* by character, counting from 1 */
} font;

bool font_open(const char *path, Error *error) {
    static const char *const FALLBACKS[FACES] = {
        [UNIFONT] = "unifont.otf", [UNIFONT_UPPER] = "unifont_upper.otf"};
    if (!TTF_WasInit() && TTF_Init() != 0)
        return error_set(error, "cannot load fonts (%s)", TTF_GetError());
    Arena arena = {0};
    const char *slash = strrchr(path, '/');
    int folder = slash ? (int)(slash + 1 - path) : 0;
    for (; font.face_count < FACES; font.face_count++) {
        const char *name = FALLBACKS[font.face_count];
        const char *file = name ? arena_format(&arena, "%.*s%s", folder, path, name) : path;
        font.faces[font.face_count] = TTF_OpenFont(file, GLYPH_HEIGHT);
        if (!font.faces[font.face_count]) {
            error_set(error, "%s: cannot load the font (%s)", file, TTF_GetError());
            break;
        }
    }
    arena_free(&arena);
    return font.face_count == FACES;
}

/* A letter of the Latin alphabet with an accent, or with several. */
static bool is_accented_latin(uint32_t character) {
    utf8proc_int32_t parts[4];
    utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)character, parts,
                                                     COUNT(parts), UTF8PROC_DECOMPOSE, NULL);
    return count > 1 && count <= (utf8proc_ssize_t)COUNT(parts) && parts[0] < 0x80 &&
           SDL_isalpha(parts[0]);
}

/* A bold glyph is drawn a second time, a pixel to the left. */
static Image rasterise(TTF_Font *face, uint32_t character, bool bold) {
    SDL_Surface *ink = TTF_RenderGlyph32_Solid(face, character, (SDL_Color){255, 255, 255, 255});
    if (!ink)
        return (Image){0};
    Image picture = {ink->w, ink->h, .pixels = memory_zeroed((size_t)ink->w * (size_t)ink->h, 4)};
    for (ptrdiff_t y = 0; y < ink->h; y++) {
        const uint8_t *row = (const uint8_t *)ink->pixels + y * ink->pitch;
        for (int x = 0; x < ink->w; x++)
            if (row[x] || (bold && x + 1 < ink->w && row[x + 1]))
                memset(picture.pixels + 4 * (y * ink->w + x), 0xff, 4);
    }
    SDL_FreeSurface(ink);
    return picture;
}

/* Unifont's strokes are thinner than Spleen's, and its baseline is lower. So that a word can mix
 * the two fonts, Unifont's Latin letters are made bold, and its glyphs are raised, except the wide
 * ones, which fill the line's height. */
static Glyph load_glyph(int face, uint32_t character) {
    Glyph glyph = {0};
    int left = 0, low = 0, high = 0, ascent = TTF_FontAscent(font.faces[face]);
    TTF_GlyphMetrics32(font.faces[face], character, &left, NULL, &low, &high, &glyph.advance);
    glyph.advance = SDL_min(glyph.advance, 2 * GLYPH_WIDTH); /* word wrapping relies on this */
    int baseline = glyph.advance <= GLYPH_WIDTH ? TTF_FontAscent(font.faces[SPLEEN]) : ascent;
    glyph.x = SDL_min(left, 0);
    glyph.y = baseline - ascent;
    glyph.ink_top = baseline - high;
    glyph.ink_bottom = baseline - low;
    glyph.picture =
        rasterise(font.faces[face], character, face != SPLEEN && is_accented_latin(character));
    return glyph;
}

/* Returns false if no font has the character. Unifont's pictures of invisible characters are not
 * used. */
static bool make_glyph(uint32_t character, Glyph *glyph) {
    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)character);
    if (character == ' ' || property->category == UTF8PROC_CATEGORY_CC || property->ignorable) {
        *glyph = (Glyph){.advance = property->ignorable ? 0 : GLYPH_WIDTH};
        return true;
    }
    for (int face = 0; face < font.face_count; face++)
        if (TTF_GlyphIsProvided32(font.faces[face], character)) {
            *glyph = load_glyph(face, character);
            return true;
        }
    return false;
}

uint32_t font_find(uint32_t character) {
    uint32_t known = int_map_get(&font.numbers, character);
    if (known)
        return known - 1;
    Glyph glyph = {.advance = GLYPH_WIDTH};
    if (character > LAST_CHARACTER || !make_glyph(character, &glyph)) {
        known = int_map_get(&font.numbers, REPLACEMENT);
        if (known)
            return known - 1;
        character = REPLACEMENT;
        make_glyph(character, &glyph);
    }
    array_push(&font.glyphs, glyph);
    int_map_put(&font.numbers, character, (uint32_t)font.glyphs.count);
    return (uint32_t)font.glyphs.count - 1;
}

const Glyph *font_glyph(uint32_t number) {
    return &font.glyphs.items[number];
}
