/* The built-in font, which makes Spleen and Unifont look like one. */
#include "base/file.h"
#include "render/glyph_file.h"

#include <SDL_ttf.h>
#include <utf8proc.h>

enum { SPLEEN, UNIFONT, UNIFONT_UPPER, FACES };

/* An accent whose ink is all higher than this above the baseline goes over its letter. */
enum { LETTER_HEIGHT = GLYPH_HEIGHT / 2 };

static struct {
    TTF_Font *faces[FACES]; /* in order of preference */
    int face_count;
    GlyphFile subset; /* of Unifont, in an exported game */
    bool is_open;
    Font combined;
} font;

static bool open_faces(const char *const paths[], int count, Error *error) {
    for (; font.face_count < count; font.face_count++) {
        const char *path = paths[font.face_count];
        font.faces[font.face_count] = TTF_OpenFont(path, GLYPH_HEIGHT);
        if (!font.faces[font.face_count])
            return error_set(error, "%s: cannot load the font (%s)", path, TTF_GetError());
    }
    return true;
}

static const char *beside(const char *path, const char *name, Arena *arena) {
    return arena_format(arena, "%.*s%s", (int)(path_name(path) - path), path, name);
}

bool font_open(const char *path, Error *error) {
    if (font.is_open)
        return true;
    if (!TTF_WasInit() && TTF_Init() != 0)
        return error_set(error, "cannot load fonts (%s)", TTF_GetError());
    Arena arena = {0};
    const char *subset = beside(path, "unifont.glyphs", &arena);
    const char *const paths[FACES] = {path, beside(path, "unifont.otf", &arena),
                                      beside(path, "unifont_upper.otf", &arena)};
    if (os_file_exists(subset))
        font.is_open = open_faces(paths, 1, error) && glyph_file_open(&font.subset, subset, error);
    else
        font.is_open = open_faces(paths, FACES, error);
    arena_free(&arena);
    return font.is_open;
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
static Image ink_of(TTF_Font *face, uint32_t character, bool bold) {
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
    glyph.advance = SDL_min(glyph.advance, 2 * GLYPH_WIDTH); /* packs count on this */
    int drop = glyph.advance <= GLYPH_WIDTH ? 0 : ascent - font.combined.ascent;
    glyph.x = SDL_min(left, 0);
    glyph.y = drop - ascent;
    glyph.ink_top = drop - high;
    glyph.ink_bottom = drop - low;
    glyph_set_picture(&glyph, ink_of(font.faces[face], character,
                                     face != SPLEEN && is_accented_latin(character)));
    glyph.stacks = glyph.advance == 0 && glyph.region.w && glyph.ink_bottom < -LETTER_HEIGHT;
    return glyph;
}

static bool rasterise(Font *combined, uint32_t character, Glyph *glyph) {
    (void)combined;
    if (character == ' ') {
        glyph->advance = GLYPH_WIDTH;
        return true;
    }
    for (int face = 0; face < font.face_count; face++)
        if (TTF_GlyphIsProvided32(font.faces[face], character)) {
            *glyph = load_glyph(face, character);
            return true;
        }
    return glyph_file_find(&font.subset, character, glyph);
}

Font *font_builtin(void) {
    if (!font.combined.rasterise && font.is_open)
        font.combined = (Font){.height = GLYPH_HEIGHT,
                               .ascent = TTF_FontAscent(font.faces[SPLEEN]),
                               .rasterise = rasterise};
    return &font.combined;
}

void font_builtin_subset(Bytes *file, uint32_t character) {
    FoundGlyph found = font_find(font_builtin(), character);
    if (found.character == character && found.glyph.source == SOURCE_GLYPH &&
        !TTF_GlyphIsProvided32(font.faces[SPLEEN], character))
        glyph_file_append(file, character, &found.glyph);
}
