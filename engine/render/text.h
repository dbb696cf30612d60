/* Lays out UTF-8 text from left to right, to draw it or to measure it. Sizes are in screen units.
 *
 * A *letter* is a character with its accents. Spaces and line breaks are letters too, so their
 * number depends on neither the font nor the wrapping. */
#pragma once

#include "behaviours/text.h"
#include "render/font.h"

typedef struct {
    Font *font;
    Color color, shadow, outline;
    TextAlign align;
    int scale;
    double width; /* at which lines wrap; 0 for none */
    int line_spacing;
    double reveal; /* how many letters are drawn. The rest still take up their room */
} TextStyle;

typedef struct {
    Vec2 size;
    size_t letters;
} TextSize;

/* A part of the text, without the spaces or the line break that ended it. */
typedef struct {
    size_t bytes;
    double width;
    const char *next; /* the start of the next line, or NULL */
    int above, below; /* how far a fallback's glyphs overflow the font's line, in its pixels */
} TextLine;

/* White, and all of it revealed. */
TextStyle text_style(Font *font);

/* `at` is the top of the first line, at the point that `align` says. `zoom` multiplies every
 * distance from it. */
void text_draw(DrawList *list, Vec2 at, double zoom, const char *text, const TextStyle *style);
TextSize text_measure(const char *text, const TextStyle *style);

/* The first line. It wraps after a space or a hyphen, or beside a Chinese or Japanese character,
 * and within a word only if that is wider than a whole line. */
TextLine text_first_line(const char *text, const TextStyle *style);

/* The longest prefix of the first line that is no wider than `width`, cut between any letters. */
TextLine text_fit(const char *text, double width, const TextStyle *style);

/* For the tools: these use the built-in font. `align` is the fraction of each line that lies left
 * of `at`: 0, 0.5 or 1. */
void draw_text(DrawList *list, Vec2 at, const char *text, double align, int scale, Color color);
Vec2 text_size(const char *text);
