/* One smooth map of light, a texel to a cell. Daylight and every lamp spread through it together,
 * in a few sweeps, so that a hundred lamps cost about what one does. */
#pragma once

#include "render/draw_list.h"
#include "sim/world.h"

/* The furthest that a lamp can reach, and so how far past the view the map must go. */
enum { LAMP_RADIUS_LIMIT = 24 };

typedef struct {
    Color color;
    double radius, flicker;
} Lamp;

typedef struct {
    Color daylight, darkness, back;
} Lighting;

typedef struct {
    float sun, glow; /* each from 0 to 1 */
    float fade;      /* of the glow, for each tile */
    Color color;     /* of the glow */
    enum { OPEN, SHELTERED, SOLID } medium;
} LightCell;

/* All zeroes is an empty one. */
typedef struct {
    CellRange range;
    ARRAY(LightCell) cells; /* by row, from the bottom */
} LightField;

void light_register(Registry *registry);

/* NULL if the world is not lit, and is drawn as its art is. */
const Lighting *lighting_of(const World *world);

/* Works out the light in a box. Lamps flicker by `seconds`. */
void light_spread(LightField *field, const World *world, Box box, double seconds);

/* Of a cell in that box. */
Color light_at(const LightField *field, const Lighting *lighting, int32_t x, int32_t y);
