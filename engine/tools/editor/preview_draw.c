/* Draws the editor's preview: in full, and as a flat-coloured overview. */
#include "render/text.h"
#include "tools/editor/preview.h"

#include <math.h>

#define ENTITY_DOT 0xffe066ffU

/* With more cells than this across a block, dots for entities would hide the land. */
enum { DOTTED_CELLS = 2 };

static bool is_hidden(const Preview *preview, size_t layer) {
    const World *world = preview->world;
    if (layer < LAYER_COUNT)
        return preview->view.hides_layer[layer];
    return layer - LAYER_COUNT >= world->decor.count ||
           !world->decor.items[layer - LAYER_COUNT].visible;
}

static void draw_unknown_tiles(const Preview *preview, const CellGrid *cell_grid, size_t layer,
                               DrawList *list) {
    const View *view = &preview->view;
    for (int32_t y = cell_floor(view->visible.low.y); y < cell_ceil(view->visible.high.y); y++)
        for (int32_t x = cell_floor(view->visible.low.x); x < cell_ceil(view->visible.high.x);
             x++) {
            const Symbol *cell = cell_grid_cell(cell_grid, layer, x, y);
            if (!cell || !preview_symbol_info(preview, *cell).unknown)
                continue;
            Vec2 at = view_to_screen(view, vec2(x, y + 1.0));
            draw_rect(list, rect_of(at.x, at.y, view->units - 1, view->units - 1), UNKNOWN_COLOR);
            if (view->units >= GLYPH_HEIGHT)
                draw_text(list,
                          vec2(at.x + view->units / 2, at.y + (view->units - GLYPH_HEIGHT) / 2),
                          "?", 0.5, 1, COLOR_WHITE);
        }
}

void preview_draw(Preview *preview, const CellGrid *cell_grid, DrawList *list) {
    view_draw_contents(&preview->view, preview->world, list, 1);
    bool any_unknown = false;
    for (size_t symbol = 1; symbol < preview->symbols.count; symbol++)
        any_unknown |= preview->symbols.items[symbol].unknown;
    for (size_t layer = 0; any_unknown && layer < cell_grid->layers.count; layer++)
        if (!is_hidden(preview, layer))
            draw_unknown_tiles(preview, cell_grid, layer, list);
}

static Color color_of(Preview *preview, Symbol symbol) {
    const TileMap *map = &preview->world->map;
    SymbolInfo info = preview_symbol_info(preview, symbol);
    TileId id = info.tile;
    if (info.unknown)
        return UNKNOWN_COLOR;
    if (info.liquid && map->solidity[id] == SOLIDITY_NONE)
        return tilemap_liquid(map, info.liquid)->color | 0xff;
    if (id && !preview->tile_colors[id])
        preview->tile_colors[id] = tile_color(preview->images, tilemap_tile(map, id)) | 0x100;
    return preview->tile_colors[id] & 0xff ? preview->tile_colors[id] : 0;
}

static void sample_layer(Preview *preview, const CellGrid *cell_grid, size_t layer, Box part,
                         int columns, int rows, Color *colors) {
    double step_x = (part.high.x - part.low.x) / columns,
           step_y = (part.high.y - part.low.y) / rows;
    for (int row = 0; row < rows && !is_hidden(preview, layer); row++) {
        int32_t y = cell_floor(part.high.y - (row + 0.5) * step_y);
        for (int column = 0; column < columns; column++) {
            const Symbol *cell = cell_grid_cell(
                cell_grid, layer, cell_floor(part.low.x + (column + 0.5) * step_x), y);
            Color color = cell && *cell ? color_of(preview, *cell) : 0;
            if (color)
                colors[row * columns + column] = color;
        }
    }
}

static void sample_entities(const Preview *preview, Box part, int columns, int rows,
                            Color *colors) {
    const World *world = preview->world;
    array_each (table, &world->ecs.tables) {
        const Position *position = table_column(*table, world->ids.position);
        for (uint32_t i = 0; position && i < (*table)->count; i++) {
            double column =
                (position[i].x + 0.4 - part.low.x) / (part.high.x - part.low.x) * columns;
            double row = (part.high.y - position[i].y - 0.4) / (part.high.y - part.low.y) * rows;
            if (column >= 0 && column < columns && row >= 0 && row < rows)
                colors[(int)row * columns + (int)column] = ENTITY_DOT;
        }
    }
}

void preview_overview(Preview *preview, const CellGrid *cell_grid, Box part, Rect rect, int grain,
                      DrawList *list) {
    int columns = (int)rect.w / grain, rows = (int)rect.h / grain;
    if (columns <= 0 || rows <= 0)
        return;
    part.high.x = part.low.x + (part.high.x - part.low.x) * columns * grain / rect.w;
    part.low.y = part.high.y - (part.high.y - part.low.y) * rows * grain / rect.h;
    Color *colors = memory_zeroed((size_t)columns * (size_t)rows, sizeof *colors);
    for (size_t layer = LAYER_COUNT; layer < cell_grid->layers.count; layer++)
        sample_layer(preview, cell_grid, layer, part, columns, rows, colors);
    sample_layer(preview, cell_grid, LAYER_BACK, part, columns, rows, colors);
    sample_layer(preview, cell_grid, LAYER_FRONT, part, columns, rows, colors);
    if (!preview->view.hides_sprites && part.high.x - part.low.x <= DOTTED_CELLS * columns)
        sample_entities(preview, part, columns, rows, colors);
    for (int row = 0; row < rows; row++) {
        const Color *line = &colors[(size_t)row * (size_t)columns];
        for (int start = 0, end = 0; start < columns; start = end) {
            while (end < columns && line[end] == line[start])
                end++;
            if (line[start])
                draw_rect(list,
                          rect_of(rect.x + (double)start * grain, rect.y + (double)row * grain,
                                  (double)(end - start) * grain, grain),
                          line[start]);
        }
    }
    free(colors);
}
