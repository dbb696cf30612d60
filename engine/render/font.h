/* The font: Spleen, with GNU Unifont for the characters that it lacks. There is one for the whole
 * process, as text is also measured where there is no display. Use it from the main thread only. */
#pragma once

#include "render/images.h"

/* The size of most characters. Chinese characters and some symbols are twice as wide, and combining
 * accents have no width. */
enum { GLYPH_WIDTH = 8, GLYPH_HEIGHT = 16 };

typedef struct {
    Image picture; /* white; has no pixels for a space or an invisible character */
    int x, y;      /* the picture's top left, relative to the pen at the top of the line */
    int advance;
    int ink_top, ink_bottom; /* down from the top of the line */
} Glyph;

/* Whether the glyph is an accent that goes over the previous letter. */
static inline bool glyph_goes_above(const Glyph *glyph) {
    return glyph->advance == 0 && glyph->picture.pixels && glyph->ink_bottom < GLYPH_HEIGHT / 4;
}

/* `path` is the Spleen font file; Unifont's files must be beside it. Does nothing once the fonts
 * are open. */
bool font_open(const char *path, Error *error);

/* Returns the number of a character's glyph. A character that no font has is shown as U+FFFD. */
uint32_t font_find(uint32_t character);

/* The pointer is valid until the next `font_find`. */
const Glyph *font_glyph(uint32_t number);
