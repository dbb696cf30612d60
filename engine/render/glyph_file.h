/* A file of one-bit glyphs with their metrics. An exported game has one in place of Unifont. */
#pragma once

#include "render/font.h"

typedef struct {
    Bytes bytes;
    IntMap offsets; /* from a character to where its glyph starts in `bytes` */
} GlyphFile;

/* Adds a glyph of the built-in font to the contents of a file. */
void glyph_file_append(Bytes *bytes, uint32_t character, const Glyph *glyph);

bool glyph_file_open(GlyphFile *file, const char *path, Error *error);

/* Makes the character's glyph, with a new picture, if the file has it. */
bool glyph_file_find(const GlyphFile *file, uint32_t character, Glyph *glyph);
