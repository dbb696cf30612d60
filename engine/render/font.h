/* The kind "font", and the built-in font: Spleen, with GNU Unifont for the characters that it
 * lacks. Fonts need no display, as text is also measured where there is none. They cache their
 * glyphs, so use them from the main thread only. */
#pragma once

#include "base/int_map.h"
#include "render/draw_list.h"

/* The size of most of the built-in font's characters. Chinese characters and some symbols are twice
 * as wide, and combining accents have no width. */
enum { GLYPH_WIDTH = 8, GLYPH_HEIGHT = 16 };

enum { GLYPH_SIDE_LIMIT = 1024, FONT_FILE_LIMIT_MB = 64, LAST_CHARACTER = 0x10ffff };

/* Positions are relative to the pen, which is on the baseline. y is down. */
typedef struct {
    Source source; /* these three are a quad's. The region is empty if there is nothing to draw */
    uint32_t index;
    Region region;
    int x, y; /* of the region's top left */
    int advance;
    int ink_top, ink_bottom;
    bool stacks; /* an accent that is moved to sit just over the letter before it */
} Glyph;

typedef struct Font {
    Common common;
    const Reference *file, *image;
    int64_t size, cell_w, cell_h, space_width, spacing, line_height;
    SharedValue *characters;
    bool smooth, proportional;
    Value fallback;

    /* The rest is filled in as the font is loaded. */
    int height, ascent; /* of a line; from its top to the baseline */
    ARRAY(Glyph) glyphs;
    IntMap numbers;             /* from a character to its index in `glyphs`, plus 1 */
    IntMap kerning;             /* by `kerning_key` */
    ARRAY(struct Font *) chain; /* where to look for a glyph: itself, and then its fallbacks */

    /* Makes a glyph when it is first needed. NULL for a bitmap font, which has them all. */
    bool (*rasterise)(struct Font *font, uint32_t character, Glyph *glyph);
    void *face;  /* SDL_ttf's */
    Bytes bytes; /* that `face` reads from */
} Font;

typedef struct {
    const Font *font; /* the one that had it */
    uint32_t character;
    Glyph glyph;
} FoundGlyph;

void fonts_register(Registry *registry);

/* Loads every font that the packs define, and reports the broken ones. */
void fonts_load(const Registry *registry, const Images *images, Report *report);

/* Opens the built-in font, of which there is one for the whole process. `path` is Spleen's file;
 * Unifont's files must be beside it, or else a subset of it in unifont.glyphs. Does nothing once
 * they are open. */
bool font_open(const char *path, Error *error);
Font *font_builtin(void);

/* Adds a character to the contents of a unifont.glyphs, if Unifont is where it comes from. */
void font_builtin_subset(Bytes *file, uint32_t character);

/* The named font; or with NULL, the game's; or else the built-in one. */
Font *font_or_default(const Registry *registry, const Reference *font);

/* Looks in the font, its fallbacks, and the built-in font. A character that none has is shown as
 * U+FFFD. */
FoundGlyph font_find(Font *font, uint32_t character);

/* What to add to the pen's position between two glyphs. */
int font_kerning(const FoundGlyph *before, const FoundGlyph *after);

/* The picture that a SOURCE_GLYPH quad shows. The pointer is valid until the next `font_find`. */
const Image *glyph_picture(uint32_t index);

/* For the loaders of each format. */

static inline uint64_t kerning_key(uint32_t before, uint32_t after) {
    return (uint64_t)before << 32 | after;
}

void font_add_glyph(Font *font, uint32_t character, Glyph glyph);

/* Gives a glyph a white picture, which is then freed with the glyph's font. */
void glyph_set_picture(Glyph *glyph, Image picture);

bool font_load_truetype(Font *font, Error *error); /* from its `bytes` */
void font_load_grid(Font *font, const Images *images, Validator *validator);
void font_load_bmfont(Font *font, const Registry *registry, const Images *images, Report *report);
