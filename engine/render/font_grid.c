/* Bitmap fonts that are a grid of equal cells in an image. */
#include "base/utf8.h"
#include "content/assets.h"
#include "render/font.h"

enum { PROPORTIONAL_GAP = 1 };

typedef struct {
    Font *font;
    const Image *picture;
    Region whole; /* the part of the picture that holds the grid */
    int columns, rows;
} Grid;

/* The smallest region that holds all the ink of another. It is empty if there is none. */
static Region ink_within(const Image *picture, Region region) {
    int left = region.x + region.w, right = 0, top = region.y + region.h, bottom = 0;
    for (int y = region.y; y < region.y + region.h; y++)
        for (int x = region.x; x < region.x + region.w; x++)
            if (picture->pixels[4 * ((ptrdiff_t)y * picture->width + x) + 3]) {
                left = x < left ? x : left;
                right = x >= right ? x + 1 : right;
                top = y < top ? y : top;
                bottom = y + 1;
            }
    return right ? region_of(left, top, right - left, bottom - top) : (Region){0};
}

/* An empty cell adds nothing, so that its character comes from a fallback. Heights are measured
 * from the top of the cell, until `set_baseline`. */
static void add_cell(const Grid *grid, int cell, uint32_t character) {
    Font *font = grid->font;
    int w = (int)font->cell_w, h = (int)font->cell_h;
    Region region = region_of(grid->whole.x + cell % grid->columns * w,
                              grid->whole.y + cell / grid->columns * h, w, h);
    Region ink = ink_within(grid->picture, region);
    int top = ink.y - region.y;
    if (ink.w && character != ' ' && !int_map_get(&font->numbers, character))
        font_add_glyph(font, character,
                       (Glyph){SOURCE_IMAGE, font->image->id, ink,
                               .x = font->proportional ? 0 : ink.x - region.x, .y = top,
                               .advance = font->proportional ? ink.w + PROPORTIONAL_GAP : w,
                               .ink_top = top, .ink_bottom = top + ink.h});
}

static void add_listed(const Grid *grid, Validator *validator) {
    int cell = 0;
    bool row_is_full = false;
    for (const char *next = shared_value_text(grid->font->characters); *next;) {
        uint32_t character = utf8_next(&next);
        if (character == '\n') {
            cell += row_is_full ? 0 : grid->columns - cell % grid->columns;
            row_is_full = false;
        } else if (cell >= grid->columns * grid->rows) {
            definition_blame(grid->font->common.definition, "characters", validator);
            validator_fail_at(validator, "characters", "they do not fit the %d by %d cells of %s",
                              grid->columns, grid->rows, asset_file(grid->font->image));
            return;
        } else {
            add_cell(grid, cell++, character);
            row_is_full = cell % grid->columns == 0;
        }
    }
}

/* Fallbacks are lined up by the baseline, which is taken from a letter that has no descender. */
static void set_baseline(Font *font) {
    uint32_t number = 0;
    for (const char *letter = "HAx0"; *letter && !number; letter++)
        number = int_map_get(&font->numbers, (uint64_t)*letter);
    font->ascent = number ? font->glyphs.items[number - 1].ink_bottom : font->height;
    array_each (glyph, &font->glyphs) {
        glyph->y -= font->ascent;
        glyph->ink_top -= font->ascent;
        glyph->ink_bottom -= font->ascent;
    }
}

void font_load_grid(Font *font, const Images *images, Validator *validator) {
    const Image *picture = &images->items[font->image->id];
    int w = (int)font->cell_w, h = (int)font->cell_h;
    if (!picture->pixels || !w || !h)
        return; /* that has been reported */
    Region whole = frame_region(&(DrawList){.images = images}, font->image, 0, 1);
    Grid grid = {font, picture, whole, whole.w / w, whole.h / h};
    if (whole.w % w || whole.h % h) {
        definition_blame(font->common.definition, "image", validator);
        validator_fail_at(validator, "image",
                          "%s is %d by %d, which is not a grid of cells %d by %d; set cell_w and "
                          "cell_h",
                          asset_file(font->image), whole.w, whole.h, w, h);
        return;
    }
    if (*shared_value_text(font->characters))
        add_listed(&grid, validator);
    else
        for (int cell = 0; cell < grid.columns * grid.rows && ' ' + cell <= UINT16_MAX; cell++)
            add_cell(&grid, cell, ' ' + (uint32_t)cell);
    font_add_glyph(font, ' ', (Glyph){.advance = font->proportional ? (w + 1) / 2 : w});
    font->height = h;
    set_baseline(font);
}
