/* Draws a scene: in full, as flat colours from afar, and a thing at a time for the palette. */
#include "render/text.h"
#include "tools/editor/preview.h"

#include <math.h>

#define ENTITY_DOT 0xffe066ffU

/* With more cells than this across a block, dots for entities would hide the land. */
enum { DOTTED_CELLS = 2 };

static bool is_hidden(const Scene *scene, size_t layer) {
    const World *world = scene->world;
    if (layer < LAYER_COUNT)
        return scene->view.hides_layer[layer];
    return layer - LAYER_COUNT >= world->decor.count ||
           !world->decor.items[layer - LAYER_COUNT].visible;
}

static void draw_unknown_tiles(const Scene *scene, const Board *board, size_t layer,
                               DrawList *list) {
    const View *view = &scene->view;
    for (int32_t y = cell_floor(view->visible.low.y); y < cell_ceil(view->visible.high.y); y++)
        for (int32_t x = cell_floor(view->visible.low.x); x < cell_ceil(view->visible.high.x);
             x++) {
            const Symbol *cell = board_cell(board, layer, x, y);
            if (!cell || !scene_meaning(scene, *cell).unknown)
                continue;
            Vec2 at = view_to_screen(view, vec2(x, y + 1.0));
            draw_rect(list, rect_of(at.x, at.y, view->units - 1, view->units - 1), UNKNOWN_COLOR);
            if (view->units >= GLYPH_HEIGHT)
                draw_text(list,
                          vec2(at.x + view->units / 2, at.y + (view->units - GLYPH_HEIGHT) / 2),
                          "?", 0.5, 1, COLOR_WHITE);
        }
}

void scene_draw(Scene *scene, const Board *board, DrawList *list) {
    view_draw_contents(&scene->view, scene->world, list, 1);
    bool any_unknown = false;
    for (size_t symbol = 1; symbol < scene->meanings.count; symbol++)
        any_unknown |= scene->meanings.items[symbol].unknown;
    for (size_t layer = 0; any_unknown && layer < board->layers.count; layer++)
        if (!is_hidden(scene, layer))
            draw_unknown_tiles(scene, board, layer, list);
}

static Color color_of(Scene *scene, Symbol symbol) {
    const TileMap *map = &scene->world->map;
    Meaning meaning = scene_meaning(scene, symbol);
    TileId id = meaning.tile;
    if (meaning.unknown)
        return UNKNOWN_COLOR;
    if (meaning.liquid && map->solidity[id] == SOLIDITY_NONE)
        return tilemap_liquid(map, meaning.liquid)->color | 0xff;
    if (id && !scene->tile_colors[id])
        scene->tile_colors[id] = tile_color(scene->pictures, tilemap_tile(map, id)) | 0x100;
    return scene->tile_colors[id] & 0xff ? scene->tile_colors[id] : 0;
}

static void sample_layer(Scene *scene, const Board *board, size_t layer, Box part, int columns,
                         int rows, Color *colors) {
    double step_x = (part.high.x - part.low.x) / columns,
           step_y = (part.high.y - part.low.y) / rows;
    for (int row = 0; row < rows && !is_hidden(scene, layer); row++) {
        int32_t y = cell_floor(part.high.y - (row + 0.5) * step_y);
        for (int column = 0; column < columns; column++) {
            const Symbol *cell =
                board_cell(board, layer, cell_floor(part.low.x + (column + 0.5) * step_x), y);
            Color color = cell && *cell ? color_of(scene, *cell) : 0;
            if (color)
                colors[row * columns + column] = color;
        }
    }
}

static void sample_entities(const Scene *scene, Box part, int columns, int rows, Color *colors) {
    const World *world = scene->world;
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

void scene_overview(Scene *scene, const Board *board, Box part, Rect rect, int grain,
                    DrawList *list) {
    int columns = (int)rect.w / grain, rows = (int)rect.h / grain;
    if (columns <= 0 || rows <= 0)
        return;
    part.high.x = part.low.x + (part.high.x - part.low.x) * columns * grain / rect.w;
    part.low.y = part.high.y - (part.high.y - part.low.y) * rows * grain / rect.h;
    Color *colors = memory_zeroed((size_t)columns * (size_t)rows, sizeof *colors);
    for (size_t layer = LAYER_COUNT; layer < board->layers.count; layer++)
        sample_layer(scene, board, layer, part, columns, rows, colors);
    sample_layer(scene, board, LAYER_BACK, part, columns, rows, colors);
    sample_layer(scene, board, LAYER_FRONT, part, columns, rows, colors);
    if (!scene->view.hides_sprites && part.high.x - part.low.x <= DOTTED_CELLS * columns)
        sample_entities(scene, part, columns, rows, colors);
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

static const void *row_of(const Assemblage *assemblage, const char *name,
                          const Registry *registry) {
    for (size_t i = 0; i < assemblage->count; i++)
        if (assemblage->ids[i] == component_named(registry, name)->id)
            return assemblage->rows[i];
    return NULL;
}

/* Enlarged by a whole number if it fits, and else made to. */
static void draw_sprite(const Sprite *sprite, Vec2 size, Rect rect, DrawList *list) {
    Quad quad = sprite_quad(&(View){.units = TILE_PIXELS}, list, sprite, vec2(0, 0), size, false);
    double scale = lesser(rect.w / greater(greater(quad.rect.w, quad.rect.h), 1), 2);
    scale = scale >= 1 ? floor(scale) : scale;
    double w = quad.rect.w * scale, h = quad.rect.h * scale;
    quad.rect = rect_of(rect.x + floor((rect.w - w) / 2), rect.y + floor((rect.h - h) / 2), w, h);
    draw_quad(list, quad);
}

static void draw_likeness(const Registry *registry, Likeness *likeness, Rect rect, DrawList *list) {
    Rig *rig = &likeness->rig;
    if (!rig->parts.count) {
        Arena arena = {0};
        Report report = {0};
        Checker checker = registry_checker(registry, &arena, &report, NULL);
        rig_read(rig, likeness->parts->value, list, &checker);
        report_free(&report);
        arena_free(&arena);
    }
    Stance stance = {.foot = vec2(rect.x, rect.y), .scale = 2, .color = COLOR_WHITE};
    rig_fit(rig, &stance, vec2(rect.w, rect.h));
    for (size_t next = 0; next < rig->parts.count;) {
        Quad quad = rig_next_quad(rig, &next, &stance, list);
        if (quad.rect.w > 0)
            draw_quad(list, quad);
    }
}

static bool draw_assemblage(Scene *scene, const Assemblage *assemblage, Rect rect, DrawList *list) {
    const Registry *registry = scene->world->registry;
    const Sprite *sprite = row_of(assemblage, "sprite", registry);
    Likeness *likeness = scene_likeness(scene, assemblage);
    if (likeness)
        draw_likeness(registry, likeness, rect, list);
    else if (sprite)
        draw_sprite(sprite, size_or_default(row_of(assemblage, "size", registry)), rect, list);
    return likeness || sprite;
}

static void draw_tile(Scene *scene, const Definition *definition, Rect rect, DrawList *list) {
    double side = floorf(rect.w / TILE_PIXELS) * TILE_PIXELS, margin = (rect.w - side) / 2;
    View view = {
        .units = side,
        .visible = {vec2(-(rect.x + margin) / side, 0), vec2(1, 1 + (rect.y + margin) / side)}};
    tilemap_set(&scene->sample, LAYER_FRONT, 0, 0, tile_id(&definition->reference));
    tiles_draw(&view, &scene->sample, LAYER_FRONT, list);
}

/* A cell of it, with ripples. */
static void draw_liquid(const Liquid *liquid, Rect rect, DrawList *list) {
    static const int DIPS[] = {2, 1, 1, 2, 3, 4, 4, 3};
    double pixel = greater(floorf(rect.w / TILE_PIXELS), 1), side = pixel * TILE_PIXELS;
    double margin = floor((rect.w - side) / 2);
    for (size_t column = 0; column < TILE_PIXELS; column++) {
        double dip = DIPS[column % COUNT(DIPS)] * pixel;
        double x = rect.x + margin + (double)column * pixel, y = rect.y + margin + dip;
        draw_rect(list, rect_of(x, y, pixel, side - dip), liquid->color);
        draw_rect(list, rect_of(x, y, pixel, pixel), liquid->surface);
    }
}

bool scene_thumbnail(Scene *scene, const Definition *definition, Rect rect, DrawList *list) {
    const char *kind = definition->kind->spec.name;
    if (strcmp(kind, "assemblage") == 0)
        return draw_assemblage(scene, definition->reference.data, rect, list);
    if (strcmp(kind, "tile") == 0) {
        draw_tile(scene, definition, rect, list);
        return true;
    }
    if (strcmp(kind, "liquid") == 0) {
        draw_liquid(definition->reference.data, rect, list);
        return true;
    }
    Sprite sprite = *(const Sprite *)component_named(scene->world->registry, "sprite")->defaults;
    *(strcmp(kind, "image") == 0 ? &sprite.image : &sprite.animation) = &definition->reference;
    draw_sprite(&sprite, vec2(1, 1), rect, list);
    return true;
}
