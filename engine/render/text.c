#include "render/text.h"

#include "base/utf8.h"

#include <math.h>
#include <utf8proc.h>

/* No character below this combines with the one before it. */
enum { FIRST_COMBINING = 0x300 };

/* Advances past a character, and past any accents that Unicode composes with it into one letter.
 * Other accents are separate glyphs, which are drawn back over the previous one. */
static uint32_t next_glyph(const char **text) {
    uint32_t character = utf8_next(text);
    while ((uint8_t) * *text >= 0x80) {
        const char *after = *text;
        utf8proc_int32_t pair[] = {(utf8proc_int32_t)character,
                                   (utf8proc_int32_t)utf8_next(&after)};
        if (pair[1] < FIRST_COMBINING ||
            utf8proc_normalize_utf32(pair, 2, UTF8PROC_COMPOSE | UTF8PROC_STABLE) != 1)
            break;
        character = (uint32_t)pair[0];
        *text = after;
    }
    return font_find(character);
}

TextExtent text_fit(const char *text, double width) {
    TextExtent extent = {0};
    for (const char *next = text; *next && *next != '\n';) {
        double wider = extent.width + font_glyph(next_glyph(&next))->advance;
        if (wider > width)
            break;
        extent = (TextExtent){(size_t)(next - text), wider};
    }
    return extent;
}

static const char *next_line(const char *text) {
    const char *newline = strchr(text, '\n');
    return newline ? newline + 1 : NULL;
}

static void draw_line(DrawList *list, Vec2 pen, const char *text, int scale, Color color) {
    int top = GLYPH_HEIGHT / 4; /* the top of the last letter, with its accents so far */
    while (*text && *text != '\n') {
        uint32_t number = next_glyph(&text);
        const Glyph *glyph = font_glyph(number);
        int drop = glyph_goes_above(glyph) ? top - 1 - glyph->ink_bottom : 0;
        if (glyph->advance || glyph_goes_above(glyph))
            top = glyph->picture.pixels ? glyph->ink_top + drop : GLYPH_HEIGHT / 4;
        int w = glyph->picture.width, h = glyph->picture.height;
        if (glyph->picture.pixels)
            draw_quad(list, (Quad){.rect = rect_of(pen.x + glyph->x * scale,
                                                   pen.y + (glyph->y + drop) * scale, w * scale,
                                                   h * scale),
                                   .region = region_of(0, 0, w, h),
                                   .index = number,
                                   .color = color,
                                   .source = SOURCE_GLYPH});
        pen.x += glyph->advance * scale;
    }
}

void draw_text(DrawList *list, Vec2 at, const char *text, double align, int scale, Color color) {
    for (; text; text = next_line(text), at.y += GLYPH_HEIGHT * scale) {
        double left = align > 0 ? at.x - text_fit(text, INFINITY).width * scale * align : at.x;
        draw_line(list, vec2(floor(left), floor(at.y)), text, scale, color);
    }
}

Vec2 text_size(const char *text) {
    Vec2 size = vec2(0, 0);
    for (; text; text = next_line(text))
        size = vec2(max_double(size.x, text_fit(text, INFINITY).width), size.y + GLYPH_HEIGHT);
    return size;
}
