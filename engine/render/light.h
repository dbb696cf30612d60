/* Lighting: one smooth light map, with a texel for each cell. Daylight and every lamp spread
 * through it together, in a few sweeps, so that a hundred lamps cost about what one does. In a
 * world that is seen from above, lamps have a finer map of their own: see lamp_map.h. */
#pragma once

#include "render/draw_list.h"
#include "sim/world.h"

typedef struct {
    Color color;
    double radius, flicker;
} Lamp;

typedef struct {
    Color daylight, darkness, back;
    bool from_above;
} Lighting;

typedef struct {
    float sun, glow; /* each from 0 to 1 */
    float fade;      /* how much `glow` is lost per tile */
    Color color;     /* of the glow */
    enum { OPEN, SHELTERED, SOLID } medium;
} LightCell;

/* The light in a range of cells. A zeroed struct is empty. */
typedef struct {
    CellRange range;
    ARRAY(LightCell) cells; /* by row, from the bottom */
} LightField;

void light_register(Registry *registry);

/* NULL if the world has no lighting, and is drawn at full brightness. */
const Lighting *lighting_of(const World *world);

/* In a world that is seen from above. */
static inline bool tile_blocks_light(const TileMap *map, int32_t x, int32_t y) {
    TileId id = tilemap_get(map, LAYER_FRONT, x, y);
    return map->solidity[id] == SOLIDITY_FULL && (!id || tilemap_tile(map, id)->casts_shadow);
}

/* How much of its `flicker` a lamp has lost at this time, from 0 to 1. */
double lamp_flicker(Entity lamp, double seconds);

/* The brightness of all the light at a point, from 0 to 1. */
double light_brightness(const World *world, Vec2 point);

/* Computes the light in a box. `seconds` is the time, for the lamps' flicker. */
void light_spread(LightField *field, const World *world, Box box, double seconds);

/* The colour of the light in a cell of the box given to `light_spread`. */
Color light_at(const LightField *field, const Lighting *lighting, int32_t x, int32_t y);
