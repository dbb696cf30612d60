#include "render/light.h"

#include "base/maths.h"
#include "sim/entities.h"
#include "terrain/module.h"

#include <math.h>

/* The daylight lost per tile under cover, and any light lost per tile of wall. */
#define SHELTER_FADE 0.075F
#define WALL_FADE 0.24F
#define DIAGONAL 1.4142F

/* Ground that has been dug out of both layers is open to the sky for this far down. */
enum { PIT_DEPTH = 3 };

static const Field LAMP_FIELDS[] = {
    {FIELD(Lamp, color, FIELD_COLOR), .initial = STRING("#ffd9a0"),
     .doc = "The colour of the light at the lamp's centre."},
    {FIELD(Lamp, radius, FIELD_NUMBER), .initial = NUMBER(8), BETWEEN(0, LAMP_RADIUS_LIMIT),
     .unit = "tiles", .doc = "The distance at which the light has faded to nothing."},
    {FIELD(Lamp, flicker, FIELD_NUMBER), BETWEEN(0, 1),
     .doc = "The fraction of the light that flickers."},
};

static const Field LIGHTING_FIELDS[] = {
    {FIELD(Lighting, daylight, FIELD_COLOR),
     .doc =
         "The colour of the light wherever a cell is open to the sky. It fades into the ground."},
    {FIELD(Lighting, darkness, FIELD_COLOR), .initial = STRING("#000000"),
     .doc = "The colour of the light where neither daylight nor a lamp reaches."},
    {FIELD(Lighting, back, FIELD_COLOR), .initial = STRING("#8c8ca0"),
     .doc = "A tint for the back layer of tiles, in a world that is seen from the side."},
    {FIELD(Lighting, from_above, FIELD_BOOLEAN),
     .doc = "For a world that is seen from above: daylight falls evenly on every cell, and each "
            "lamp's light is round, and casts shadows."},
};

static const ComponentSpec COMPONENTS[] = {
    {"lamp",
     "Makes the entity give light, in a world with `lighting`. Solid tiles block the light.",
     .schema = {SCHEMA(Lamp, LAMP_FIELDS)}},
    {"lighting", "On world.root: turns on lighting, by daylight and by lamps.",
     .schema = {SCHEMA(Lighting, LIGHTING_FIELDS)}},
};

void light_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(COMPONENTS); i++)
        component_define(registry, &COMPONENTS[i]);
}

const Lighting *lighting_of(const World *world) {
    return world_root(world, "lighting");
}

static int width_of(const LightField *field) {
    return field->range.high[AXIS_X] - field->range.low[AXIS_X];
}

static LightCell *cell_at(const LightField *field, int32_t x, int32_t y) {
    return &field->cells.items[(y - field->range.low[AXIS_Y]) * width_of(field) + x -
                               field->range.low[AXIS_X]];
}

static void read_column(LightField *field, const World *world, int32_t x) {
    const TileMap *map = &world->map;
    int32_t inside = x < map->bounds.low[AXIS_X]    ? map->bounds.low[AXIS_X]
                     : x < map->bounds.high[AXIS_X] ? x
                                                    : map->bounds.high[AXIS_X] - 1;
    int32_t ground = land_terrain(world) ? land_surface(world, inside) - PIT_DEPTH : INT32_MIN,
            skyline = INT32_MAX;
    for (int32_t y = field->range.low[AXIS_Y]; y < field->range.high[AXIS_Y]; y++) {
        bool solid = tilemap_solidity(map, x, y) == SOLIDITY_FULL || y < map->bounds.low[AXIS_Y];
        bool open =
            !solid && !tilemap_get(map, LAYER_BACK, x, y) && !tilemap_liquid_at(map, x, y).amount;
        if (open && y < ground && skyline == INT32_MAX)
            skyline = tilemap_skyline(map, x);
        open &= y >= ground || y >= skyline;
        *cell_at(field, x, y) = (LightCell){.sun = open,
                                            .medium = solid  ? SOLID
                                                      : open ? OPEN
                                                             : SHELTERED};
    }
}

static void read_column_from_above(LightField *field, const TileMap *map, int32_t x) {
    for (int32_t y = field->range.low[AXIS_Y]; y < field->range.high[AXIS_Y]; y++)
        *cell_at(field, x, y) =
            (LightCell){.sun = 1, .medium = tile_blocks_light(map, x, y) ? SOLID : OPEN};
}

/* A cell keeps only the strongest lamp's light. So a dark colour is stored as a weak glow of a
 * bright colour, or it would cast a shadow in the light of other lamps. `light_at` undoes the
 * square roots. */
static void add_lamp(LightCell *cell, const Lamp *lamp, double flicker_amount) {
    double peak = max_double(max_double(lamp->color >> 24, lamp->color >> 16 & 0xff),
                             lamp->color >> 8 & 0xff);
    double strength = 1 - sqrt(1 - sqrt(peak / 255));
    float glow = (float)(strength * (1 - lamp->flicker * flicker_amount));
    if (glow <= cell->glow)
        return;
    cell->glow = glow;
    cell->fade = (float)(strength / lamp->radius);
    cell->color = color_between(0, lamp->color & ~0xffU, 255 / peak);
}

/* Light never leaves a wall, so a solid tile's starts in the open cells beside it too. */
static void light_tile(LightField *field, LightCell *cell, const Tile *tile) {
    Lamp lamp = {tile->glow_color, .radius = tile->glow_radius};
    add_lamp(cell, &lamp, 0);
    ptrdiff_t at = cell - field->cells.items, steps[] = {-1, 1, -width_of(field), width_of(field)};
    for (size_t i = 0; cell->medium == SOLID && i < COUNT(steps); i++)
        if ((size_t)(at + steps[i]) < field->cells.count && cell[steps[i]].medium != SOLID)
            add_lamp(cell + steps[i], &lamp, 0);
}

static void light_glowing_cells(LightField *field, const TileMap *map) {
    for (int32_t y = field->range.low[AXIS_Y]; y < field->range.high[AXIS_Y]; y++)
        for (int32_t x = field->range.low[AXIS_X] + 1; x + 1 < field->range.high[AXIS_X]; x++) {
            TileId tile = tilemap_get(map, LAYER_FRONT, x, y);
            if (map->traits[tile] & TILE_GLOWS)
                light_tile(field, cell_at(field, x, y), tilemap_tile(map, tile));
            uint8_t kind = tilemap_liquid_at(map, x, y).kind;
            const Liquid *liquid = kind ? tilemap_liquid(map, kind) : NULL;
            if (liquid && liquid->glow_radius > 0)
                add_lamp(cell_at(field, x, y),
                         &(Lamp){liquid->glow_color, .radius = liquid->glow_radius}, 0);
        }
}

/* Daylight goes straight down through liquid that is open to the sky, even from above the field. */
static void light_depths(LightField *field, const TileMap *map, int32_t x) {
    int32_t top = field->range.high[AXIS_Y] - 1;
    while (top > field->range.low[AXIS_Y] && cell_at(field, x, top)->medium == OPEN)
        top--;
    uint8_t kind = tilemap_liquid_at(map, x, top).kind;
    if (!kind)
        return;
    while (tilemap_liquid_at(map, x, top + 1).kind)
        top++;
    if (tilemap_skyline(map, x) != top + 1)
        return;
    double clarity = tilemap_liquid(map, kind)->clarity;
    for (int32_t y = top; y >= field->range.low[AXIS_Y] && tilemap_liquid_at(map, x, y).kind &&
                          !tilemap_get(map, LAYER_BACK, x, y);
         y--)
        if (y < field->range.high[AXIS_Y])
            cell_at(field, x, y)->sun = (float)max_double(1 - (top + 1 - y) / clarity, 0);
}

double lamp_flicker(Entity lamp, double seconds) {
    double phase = entity_slot(lamp) * 2.4;
    return 0.5 + 0.3 * maths_sin(seconds * 11 + phase) +
           0.2 * maths_sin(seconds * 23.7 + 2 * phase);
}

static void light_lamps(LightField *field, const World *world, double seconds) {
    ComponentId id = component_named(world->registry, "lamp")->id;
    CellRange range = field->range;
    array_each (table, &world->ecs.tables) {
        const Lamp *lamps = table_column(*table, id);
        for (uint32_t row = 0; lamps && row < (*table)->count; row++) {
            Entity entity = ecs_entity_at(&world->ecs, *table, row);
            Box box;
            if (!world_box(world, entity, &box) || lamps[row].radius <= 0)
                continue;
            int32_t x = cell_floor((box.low.x + box.high.x) / 2),
                    y = cell_floor((box.low.y + box.high.y) / 2);
            if (x < range.low[AXIS_X] || x >= range.high[AXIS_X] || y < range.low[AXIS_Y] ||
                y >= range.high[AXIS_Y])
                continue;
            add_lamp(cell_at(field, x, y), &lamps[row], lamp_flicker(entity, seconds));
        }
    }
}

/* Light goes into a wall, and fades fast there, but never comes out of one. */
static inline void propagate(const LightCell *from, LightCell *to, float distance) {
    if (from->medium == SOLID && to->medium != SOLID)
        return;
    float sun =
        from->sun - distance * (from->medium == SOLID                         ? WALL_FADE
                                : from->medium == OPEN && to->medium == SOLID ? 0
                                                                              : SHELTER_FADE);
    to->sun = sun > to->sun ? sun : to->sun;
    float glow = from->glow - distance * (from->medium == SOLID ? WALL_FADE : from->fade);
    if (glow > to->glow) {
        to->glow = glow;
        to->fade = from->fade;
        to->color = from->color;
    }
}

/* Each cell takes light from the four neighbours that this sweep has already visited. `way` is 1 or
 * -1. */
static void sweep(LightField *field, int way) {
    int width = width_of(field), height = (int)field->cells.count / width, back = -way,
        row = -way * width;
    for (int y = way > 0 ? 1 : height - 2; y >= 0 && y < height; y += way)
        for (int x = way > 0 ? 1 : width - 2; x > 0 && x < width - 1; x += way) {
            LightCell *cell = &field->cells.items[y * width + x];
            propagate(&cell[back], cell, 1);
            propagate(&cell[row], cell, 1);
            for (int side = -1; side <= 1; side += 2)
                if (cell->medium == SOLID || cell[row].medium != SOLID ||
                    cell[side].medium != SOLID)
                    propagate(&cell[row + side], cell, DIAGONAL);
        }
}

void light_spread(LightField *field, const World *world, Box box, double seconds) {
    box = box_grown(box, LAMP_RADIUS_LIMIT);
    box.low = vec2(clamp(box.low.x, -1.9e9, 1.9e9), clamp(box.low.y, -1.9e9, 1.9e9));
    int32_t left = cell_floor(box.low.x), bottom = cell_floor(box.low.y);
    int32_t width = cell_ceil(clamp(box.high.x - left, 2 * LAMP_RADIUS_LIMIT, 2048));
    int32_t height = cell_ceil(clamp(box.high.y - bottom, 2 * LAMP_RADIUS_LIMIT, 2048));
    field->range = (CellRange){{left, bottom}, {left + width, bottom + height}};
    array_resize(&field->cells, (size_t)width * (size_t)height);
    bool from_above = lighting_of(world)->from_above;
    for (int32_t x = left; x < left + width; x++)
        if (from_above) {
            read_column_from_above(field, &world->map, x);
        } else {
            read_column(field, world, x);
            light_depths(field, &world->map, x);
        }
    light_glowing_cells(field, &world->map);
    if (!from_above)
        light_lamps(field, world, seconds);

    /* Three sweeps are enough for light to turn two corners. */
    for (int i = 0; i < 3; i++)
        sweep(field, i % 2 ? 1 : -1);
}

Color light_at(const LightField *field, const Lighting *lighting, int32_t x, int32_t y) {
    CellRange range = field->range;
    if (x < range.low[AXIS_X] || x >= range.high[AXIS_X] || y < range.low[AXIS_Y] ||
        y >= range.high[AXIS_Y])
        return lighting->darkness;
    const LightCell *cell = cell_at(field, x, y);
    float glow = cell->glow * (2 - cell->glow) * cell->glow * (2 - cell->glow);
    Color color = 0xff;
    for (int shift = 8; shift < 32; shift += 8) {
        float day = cell->sun * (float)(lighting->daylight >> shift & 0xff) / 255;
        float lamp = glow * (float)(cell->color >> shift & 0xff) / 255;
        float dark = (float)(lighting->darkness >> shift & 0xff) / 255;
        color |= (Color)(255.5F - 255 * (1 - day) * (1 - lamp) * (1 - dark)) << shift;
    }
    return color;
}
