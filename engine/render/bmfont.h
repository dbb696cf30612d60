/* Parses the .fnt file of a BMFont, in any of its three forms: text, XML and binary. */
#pragma once

#include "render/font.h"

enum { BMFONT_PAGE_LIMIT = 256, BMFONT_CHARACTER_LIMIT = 200000, BMFONT_KERNING_LIMIT = 1000000 };

typedef struct {
    uint32_t character;
    Region region;
    int x, y; /* of the region's top left, from the pen at the top of the line */
    int advance, page;
} BmCharacter;

typedef struct {
    uint32_t before, after;
    int amount;
} BmKerning;

typedef struct {
    int line_height, base;
    char *pages[BMFONT_PAGE_LIMIT]; /* the images' paths; never NULL for a character's page */
    ARRAY(BmCharacter) characters;
    ARRAY(BmKerning) kernings;
} BmFont;

/* The error starts with `name`, and with the line if there is one. Call `bmfont_free` whether or
 * not this succeeds. */
bool bmfont_parse(BmFont *font, const Bytes *file, const char *name, Error *error);
void bmfont_free(BmFont *font);
