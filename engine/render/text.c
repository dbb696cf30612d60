#include "render/text.h"

#include "base/utf8.h"

#include <math.h>
#include <utf8proc.h>

/* No character below this combines with the one before it. */
enum { FIRST_COMBINING = 0x300, ZERO_WIDTH_SPACE = 0x200b };

/* Steps along a line. Distances are in the font's pixels. */
typedef struct {
    Font *font;
    const char *next;
    uint32_t character; /* the last that was read, which is shown as `found` */
    FoundGlyph found;
    double x, end; /* the pen's position before and after it */
} Pen;

/* Advances past a character, and past any accents that Unicode composes with it into one. Other
 * accents are separate glyphs, which are drawn back over the previous one. */
static uint32_t next_character(const char **text) {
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
    return character;
}

static bool starts_letter(uint32_t character) {
    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)character);
    return !property->ignorable && property->category != UTF8PROC_CATEGORY_MN &&
           property->category != UTF8PROC_CATEGORY_ME && character != '\r';
}

static size_t count_letters(const char *text, const char *end) {
    size_t letters = 0;
    while (text < end)
        letters += starts_letter(next_character(&text));
    return letters;
}

/* Returns false at the end of the text or of the line. */
static bool pen_step(Pen *pen) {
    if (!*pen->next || *pen->next == '\n')
        return false;
    FoundGlyph before = pen->found;
    pen->character = next_character(&pen->next);
    pen->found = font_find(pen->font, pen->character);
    pen->x = pen->end + font_kerning(&before, &pen->found);
    pen->end = pen->x + pen->found.glyph.advance;
    return true;
}

static bool is_one_of(uint32_t character, const char *characters) {
    while (*characters)
        if (utf8_next(&characters) == character)
            return true;
    return false;
}

/* Chinese and Japanese are written without spaces. Korean has them. */
static bool is_unspaced(uint32_t character) {
    return (character >= 0x2e80 && character <= 0x9fff) ||
           (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xff9f) ||
           (character >= 0x20000 && character <= 0x3ffff);
}

static bool is_space(uint32_t character) {
    return character == ' ' || character == '\t';
}

static bool may_break_between(uint32_t before, uint32_t after) {
    if (is_space(before) || before == ZERO_WIDTH_SPACE)
        return true;
    if (before == '-')
        return after < '0' || after > '9';
    if (!is_unspaced(before) && !is_unspaced(after))
        return is_one_of(before, "–—");
    return !is_one_of(before, "([“‘（「『【〈《") &&
           !is_one_of(after, ".,!?:;)]”’…、。，．！？：；）」』】〉》ー々ゃゅょっャュョッ");
}

TextStyle text_style(Font *font) {
    return (TextStyle){font, COLOR_WHITE, .scale = 1, .reveal = INFINITY};
}

/* Makes a line end with the glyph that the pen has just read. */
static void extend(TextLine *line, const char *text, const Pen *pen, int scale) {
    const Glyph *glyph = &pen->found.glyph;
    line->bytes = (size_t)(pen->next - text);
    line->width = pen->end * scale;
    if (pen->found.font != pen->font && glyph->region.w) {
        int descent = pen->font->height - pen->font->ascent;
        line->above = (int)max_double(line->above, -glyph->ink_top - pen->font->ascent);
        line->below = (int)max_double(line->below, glyph->ink_bottom - descent);
    }
}

TextLine text_first_line(const char *text, const TextStyle *style) {
    double room = style->width > 0 ? style->width : INFINITY;
    Pen pen = {style->font, .next = text};
    TextLine so_far = {0}, at_break = {0}; /* neither has any trailing spaces */
    uint32_t before = 0;
    for (const char *start = text; pen_step(&pen); start = pen.next) {
        if (!is_space(pen.character)) {
            if (room < INFINITY && so_far.bytes && starts_letter(pen.character)) {
                so_far.next = start;
                if (may_break_between(before, pen.character))
                    at_break = so_far;
                if (pen.end * style->scale > room)
                    return at_break.bytes ? at_break : so_far;
            }
            extend(&so_far, text, &pen, style->scale);
        }
        before = pen.character;
    }
    if (pen.end * style->scale <= room)
        extend(&so_far, text, &pen, style->scale);
    so_far.next = *pen.next ? pen.next + 1 : NULL;
    return so_far;
}

TextLine text_fit(const char *text, double width, const TextStyle *style) {
    TextLine line = {0};
    for (Pen pen = {style->font, .next = text}; pen_step(&pen) && pen.end * style->scale <= width;)
        extend(&line, text, &pen, style->scale);
    line.next = text + line.bytes;
    return line;
}

/* In the font's pixels, with the spacing after it. */
static int line_height(TextLine line, const TextStyle *style) {
    return line.above + style->font->height + line.below + style->line_spacing;
}

TextSize text_measure(const char *text, const TextStyle *style) {
    TextSize measured = {vec2(0, -style->line_spacing * style->scale),
                         count_letters(text, text + strlen(text))};
    while (text) {
        TextLine line = text_first_line(text, style);
        measured.size.x = max_double(measured.size.x, line.width);
        measured.size.y += line_height(line, style) * style->scale;
        text = line.next;
    }
    return measured;
}

/* `at` is the left end of the baseline, and `pixel` the size of one of the font's pixels. */
static void draw_glyphs(DrawList *list, Vec2 at, double pixel, Pen pen, const char *end,
                        double letters, Color color) {
    int plain_top = -2 * pen.font->ascent / 3;
    int top = plain_top; /* of the last letter, with its accents so far */
    while (pen.next < end && pen_step(&pen)) {
        letters -= starts_letter(pen.character);
        if (letters < 0)
            return;
        const Glyph *glyph = &pen.found.glyph;
        bool inked = glyph->region.w && glyph->region.h;
        int drop = glyph->stacks ? top - 1 - glyph->ink_bottom : 0;
        if (glyph->advance || glyph->stacks)
            top = inked ? glyph->ink_top + drop : plain_top;
        if (inked)
            draw_quad(list,
                      (Quad){.rect = rect_of(at.x + (pen.x + glyph->x) * pixel,
                                             at.y + (glyph->y + drop) * pixel,
                                             glyph->region.w * pixel, glyph->region.h * pixel),
                             .region = glyph->region,
                             .index = glyph->index,
                             .color = color,
                             .source = (uint8_t)glyph->source});
    }
}

static void draw_copy(DrawList *list, size_t first, size_t end, Vec2 offset, Color color) {
    for (size_t i = first; i < end; i++) {
        Quad quad = list->quads.items[i];
        quad.rect.x += (float)offset.x;
        quad.rect.y += (float)offset.y;
        quad.color = color;
        draw_quad(list, quad);
    }
}

/* Replaces the quads from `first` on with their shadow, their outline, and themselves. */
static void decorate(DrawList *list, size_t first, double zoom, const TextStyle *style) {
    bool shadowed = style->shadow & 0xff, outlined = style->outline & 0xff;
    size_t end = list->quads.count;
    if (end == first || !(shadowed || outlined))
        return;
    if (shadowed)
        draw_copy(list, first, end, vec2(0, (style->scale + outlined) * zoom), style->shadow);
    for (int dy = -1; dy <= 1 && outlined; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if (dx || dy)
                draw_copy(list, first, end, vec2(dx * zoom, dy * zoom), style->outline);
    draw_copy(list, first, end, vec2(0, 0), style->color);
    Quad *quads = list->quads.items;
    memmove(quads + first, quads + end, (list->quads.count - end) * sizeof *quads);
    list->quads.count -= end - first;
}

void text_draw(DrawList *list, Vec2 at, double zoom, const char *text, const TextStyle *style) {
    size_t first = list->quads.count;
    double pixel = style->scale * zoom;
    for (double letters = style->reveal; text && letters >= 1;) {
        TextLine line = text_first_line(text, style);
        double left = at.x - ceil(line.width * (double)style->align / 2) * zoom;
        double baseline = at.y + (line.above + style->font->ascent) * pixel;
        draw_glyphs(list, vec2(left, baseline), pixel, (Pen){style->font, .next = text},
                    text + line.bytes, letters, style->color);
        letters -= line.next ? (double)count_letters(text, line.next) : 0;
        at.y += line_height(line, style) * pixel;
        text = line.next;
    }
    decorate(list, first, zoom, style);
}

void draw_text(DrawList *list, Vec2 at, const char *text, double align, int scale, Color color) {
    TextStyle style = {font_builtin(), color, .align = (TextAlign)(2 * align), .scale = scale,
                       .reveal = INFINITY};
    text_draw(list, vec2(floor(at.x), floor(at.y)), 1, text, &style);
}

Vec2 text_size(const char *text) {
    TextStyle style = text_style(font_builtin());
    return text_measure(text, &style).size;
}
