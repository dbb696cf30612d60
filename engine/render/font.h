/* The font: Spleen, with GNU Unifont for the characters that it lacks. There is one for the whole
 * process, as text is also measured where there is no display. Use it from the main thread only. */
#pragma once

#include "render/images.h"

/* Of most characters. Chinese ones and some symbols are twice as wide, and accents take no room. */
enum { GLYPH_WIDTH = 8, GLYPH_HEIGHT = 16 };

typedef struct {
    Image picture; /* white; with no pixels for a space or an invisible character */
    int x, y;      /* of the picture's top left, from the pen at the top of the line */
    int advance;
    int ink_top, ink_bottom; /* down from the top of the line */
} Glyph;

/* Whether it is an accent that goes over the letter before it. */
static inline bool glyph_goes_above(const Glyph *glyph) {
    return glyph->advance == 0 && glyph->picture.pixels && glyph->ink_bottom < GLYPH_HEIGHT / 4;
}

/* `path` is Spleen's, and Unifont's files are beside it. Once it has worked it does nothing. */
bool font_open(const char *path, Error *error);

/* Gives the number of a character's glyph. One that no font has is shown as U+FFFD. */
uint32_t font_find(uint32_t character);

/* The glyph stays where it is until the next `font_find`. */
const Glyph *font_glyph(uint32_t number);
