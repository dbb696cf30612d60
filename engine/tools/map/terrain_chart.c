#include "tools/map/terrain_chart.h"

#include "render/text.h"
#include "terrain/module.h"

#include <stdio.h>

enum { SAMPLE_LIMIT = 8000, PREFERRED_WIDTH = 2000, STRIP = 22, GRAPH = 90, RULER = 20 };

#define BACKGROUND_COLOR 0x16141fffU
#define SKY 0x9cd7f2ffU
#define MUTED_COLOR 0x7f799bffU
#define TEMPERATURE_COLOR 0xff8669ffU
#define STRUCTURE_COLOR 0xffe066ffU
#define LABEL_COLOR 0x16141fb0U
#define HUMIDITY_COLOR 0x76bfeeffU

typedef struct {
    const World *world;
    DrawList *list;
    Color *colors; /* by tile id */
    int zoom;      /* pixels to a sample */
    int32_t from, step, samples;
} Chart;

static Color color_at(const Chart *chart, int32_t x, int32_t y) {
    const TileMap *map = &chart->world->map;
    LiquidCell wet = tilemap_liquid_at(map, x, y);
    Color front =
        tilemap_solidity(map, x, y) ? chart->colors[tilemap_get(map, LAYER_FRONT, x, y)] : 0;
    Color back = chart->colors[tilemap_get(map, LAYER_BACK, x, y)];
    return front      ? front | 0xff
           : wet.kind ? tilemap_liquid(map, wet.kind)->color | 0xff
           : back     ? color_multiply(back, 0x505060ffU) | 0xff
                      : SKY;
}

static void draw_tiles(const Chart *chart) {
    int32_t height = (int32_t)chart->world->map.height;
    double zoom = chart->zoom;
    for (int32_t i = 0; i < chart->samples; i++)
        for (int32_t start = 0, end = 0, x = chart->from + i * chart->step; start < height;
             start = end) {
            Color color = color_at(chart, x, start);
            while (end < height && color_at(chart, x, end) == color)
                end++;
            draw_rect(chart->list,
                      rect_of(i * zoom, (height - end) * zoom, zoom, (end - start) * zoom), color);
        }
}

/* Frames each structure, and names it where the name would not cover another. */
static void draw_structures(const Chart *chart) {
    double across = (double)chart->zoom / chart->step, height = chart->world->map.height;
    FoundSites sites =
        land_sites(chart->world, chart->from, chart->from + chart->samples * chart->step);
    ARRAY(Box) labels = {0};
    array_each (site, &sites) {
        CellRange cells = site->box;
        Box box = {vec2(((double)cells.low[AXIS_X] - chart->from) * across - 1,
                        (height - cells.high[AXIS_Y]) * chart->zoom - 1),
                   vec2(((double)cells.high[AXIS_X] - chart->from) * across,
                        (height - cells.low[AXIS_Y]) * chart->zoom)};
        double w = box.high.x - box.low.x + 1, h = box.high.y - box.low.y + 1;
        Rect sides[] = {rect_of(box.low.x, box.low.y, w, 1), rect_of(box.low.x, box.high.y, w, 1),
                        rect_of(box.low.x, box.low.y, 1, h), rect_of(box.high.x, box.low.y, 1, h)};
        for (size_t i = 0; i < COUNT(sides); i++)
            draw_rect(chart->list, sides[i], STRUCTURE_COLOR);
        const char *name = common_name(&site->structure->common);
        Vec2 size = text_size(name);
        Box label =
            box_at(vec2(cell_floor(box.low.x + (w - size.x) / 2), box.low.y - size.y), size);
        bool is_free = true;
        array_each (other, &labels)
            is_free &= !box_overlaps(*other, label, 0);
        if (!is_free)
            continue;
        array_push(&labels, label);
        draw_rect(chart->list, rect_of(label.low.x, label.low.y, size.x, size.y), LABEL_COLOR);
        draw_text(chart->list, label.low, name, 0, 1, STRUCTURE_COLOR);
    }
    array_free(&labels);
    array_free(&sites);
}

static void draw_biomes(const Chart *chart, double top) {
    for (int32_t start = 0, end = 0; start < chart->samples; start = end) {
        const Biome *biome = land_biome(chart->world, chart->from + start * chart->step);
        while (end < chart->samples &&
               land_biome(chart->world, chart->from + end * chart->step) == biome)
            end++;
        if (!biome)
            continue;
        double width = (double)(end - start) * chart->zoom, left = (double)start * chart->zoom;
        draw_rect(chart->list, rect_of(left, top, width, STRIP), biome->color);
        if (text_size(common_name(&biome->common)).x + 4 <= width)
            draw_text(chart->list, vec2(left + width / 2, top + 3), common_name(&biome->common),
                      0.5, 1, BACKGROUND_COLOR);
    }
}

/* Plots the temperature and humidity at the surface, on one scale from -50 to 100. */
static void draw_climate(const Chart *chart, double top) {
    double zero = top + GRAPH * 100.0 / 150;
    draw_rect(chart->list, rect_of(0, zero, chart->list->screen.width, 1), MUTED_COLOR);
    for (int32_t i = 0; i < chart->samples; i++) {
        int32_t x = chart->from + i * chart->step;
        Vec2 climate = land_climate(chart->world, vec2(x, land_surface(chart->world, x)));
        for (int axis = 0; axis < 2; axis++)
            draw_rect(chart->list,
                      rect_of((double)i * chart->zoom,
                              zero - clamp(climate.on[axis], -50, 100) * GRAPH / 150, chart->zoom,
                              2),
                      axis ? HUMIDITY_COLOR : TEMPERATURE_COLOR);
    }
    draw_text(chart->list, vec2(4, zero + 6), "temperature", 0, 1, TEMPERATURE_COLOR);
    draw_text(chart->list, vec2(104, zero + 6), "humidity", 0, 1, HUMIDITY_COLOR);
}

static void draw_ruler(const Chart *chart, double top) {
    int64_t every = 10, to = chart->from + (int64_t)chart->samples * chart->step;
    for (int i = 0; every * chart->zoom < (int64_t)120 * chart->step; i++)
        every = i % 3 == 1 ? every * 5 / 2 : every * 2; /* 10, 20, 50, 100 */
    for (int64_t x = chart->from / every * every; x < to; x += every) {
        char label[24];
        snprintf(label, sizeof label, "%lld", (long long)x);
        double left = (double)(x - chart->from) * chart->zoom / chart->step;
        draw_rect(chart->list, rect_of(left, top, 1, RULER), MUTED_COLOR);
        draw_text(chart->list, vec2(left + 4, top + 2), label, 0, 1, COLOR_WHITE);
    }
}

/* An ore's image is mostly rock, so its difference from the rock's colour is exaggerated. */
static Color exaggerate_difference(Color ore, Color rock) {
    Color color = 0xff;
    for (int shift = 8; shift < 32; shift += 8) {
        double own = ore >> shift & 0xff, usual = rock >> shift & 0xff;
        color |= (Color)clamp(usual + 6 * (own - usual), 0, 255) << shift;
    }
    return color;
}

void terrain_chart_draw(const World *world, int32_t from, int32_t to, DrawList *list) {
    int32_t span = to - from, step = (span + SAMPLE_LIMIT - 1) / SAMPLE_LIMIT;
    Chart chart = {world,
                   list,
                   memory_zeroed(world->map.tiles->count + 1, sizeof(Color)),
                   (int)clamp((double)PREFERRED_WIDTH / span, 1, 4),
                   from,
                   step,
                   span / step};
    for (size_t id = 1; id <= world->map.tiles->count; id++)
        chart.colors[id] = tile_color(list->images, tilemap_tile(&world->map, (TileId)id)) | 1;
    const Terrain *terrain = land_terrain(world);
    array_each (ore, &terrain->ores)
        chart.colors[ore->tile] =
            exaggerate_difference(tile_color(list->images, tilemap_tile(&world->map, ore->tile)),
                                  chart.colors[tile_id(terrain->rock)]);
    int land = (int)world->map.height * chart.zoom;
    list->screen = (Screen){chart.samples * chart.zoom, land + STRIP + GRAPH + RULER + 4, 1, 1};
    draw_rect(list, rect_of(0, 0, list->screen.width, list->screen.height), BACKGROUND_COLOR);
    draw_tiles(&chart);
    draw_structures(&chart);
    draw_biomes(&chart, land);
    draw_climate(&chart, land + STRIP + 2);
    draw_ruler(&chart, land + STRIP + GRAPH + 4);
    free(chart.colors);
}
