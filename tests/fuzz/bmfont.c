/* The input is a BMFont's .fnt file. Its font is then used to wrap and to draw some text. */
#include "render/bmfont.h"

#include "harness.h"
#include "render/backend/software.h"
#include "render/text.h"

enum { PAGE_SIDE = 32 };

static void draw_with(const BmFont *parsed) {
    static uint8_t pixels[4 * PAGE_SIDE * PAGE_SIDE];
    Font font = {.height = parsed->line_height, .ascent = parsed->base};
    array_push(&font.chain, &font);
    array_each (each, &parsed->characters) {
        promise(parsed->pages[each->page], "every character's page has a file");
        font_add_glyph(&font, each->character,
                       (Glyph){SOURCE_IMAGE, 0, each->region, each->x, each->y - parsed->base,
                               .advance = each->advance});
    }
    array_each (pair, &parsed->kernings)
        int_map_put(&font.kerning, kerning_key(pair->before, pair->after), (uint32_t)pair->amount);

    Images images = {&(Image){PAGE_SIDE, PAGE_SIDE, .pixels = pixels}, 1, 1};
    DrawList list = {.images = &images, .screen = {64, 48, 1, 1}};
    TextStyle style = text_style(&font);
    style.width = 40;
    text_draw(&list, vec2(2, 2), 1, "AB BA-AAB\n\u00e9 \u4e2d", &style);
    Canvas canvas = {0};
    canvas_draw(&canvas, &list);
    canvas_free(&canvas);
    array_free(&list.quads);
    array_free(&font.glyphs);
    array_free(&font.chain);
    int_map_free(&font.numbers);
    int_map_free(&font.kerning);
}

static bool run(const uint8_t *data, size_t size) {
    BmFont parsed;
    bool accepted =
        bmfont_parse(&parsed, &(Bytes){(uint8_t *)data, .count = size}, "a.fnt", &refusal);
    if (accepted)
        draw_with(&parsed);
    bmfont_free(&parsed);
    return accepted;
}

static void sow(Inputs *seeds) {
    inputs_read(seeds, "seeds/bmfont");
}

const Harness BMFONT_HARNESS = {"bmfont", false, run, sow};
