/* Draws the sky behind the backdrop, and rain or snow. */
#include "base/maths.h"
#include "render/view.h"

#include <math.h>

enum { BAND = 3, STARS = 140, DROP_PERIOD = 16 };

typedef struct {
    Color top, horizon, veil;
    const Reference *sun, *moon;
    double stars, sun_angle, moon_angle;
} Sky;

typedef struct {
    double density, speed, length, width, sway, fallen;
    Color color;
} Precipitation;

static const Field SKY_FIELDS[] = {
    {FIELD(Sky, top, FIELD_COLOR), .initial = STRING("#58a6e6"),
     .doc = "The sky's colour at the top of the screen."},
    {FIELD(Sky, horizon, FIELD_COLOR), .initial = STRING("#c8ebf4"),
     .doc = "The sky's colour at the middle of the screen, and below."},
    {FIELD(Sky, stars, FIELD_NUMBER), BETWEEN(0, 1), .doc = "The brightness of the stars."},
    {FIELD(Sky, sun, FIELD_REFERENCE), .kind = "image", .doc = "The sun's image."},
    {FIELD(Sky, sun_angle, FIELD_NUMBER), .unit = "radians",
     .doc = "The sun's position: from 0, rising on the left, to pi, setting."},
    {FIELD(Sky, moon, FIELD_REFERENCE), .kind = "image", .doc = "The moon's image."},
    {FIELD(Sky, moon_angle, FIELD_NUMBER), .unit = "radians",
     .doc = "The moon's position, measured like `sun_angle`."},
    {FIELD(Sky, veil, FIELD_COLOR),
     .doc = "A tint for the sun and the moon, such as to dim them behind cloud."},
};

static const Field PRECIPITATION_FIELDS[] = {
    {FIELD(Precipitation, density, FIELD_NUMBER), BETWEEN(0, 4),
     .doc = "The number of drops per cell."},
    {FIELD(Precipitation, color, FIELD_COLOR), .doc = "The colour of a drop."},
    {FIELD(Precipitation, length, FIELD_NUMBER), .initial = NUMBER(0.5), BETWEEN(0, 8),
     .unit = "tiles", .doc = "The length of a drop."},
    {FIELD(Precipitation, width, FIELD_NUMBER), .initial = NUMBER(0.0625), BETWEEN(0, 1),
     .unit = "tiles", .doc = "The width of a drop."},
    {FIELD(Precipitation, speed, FIELD_NUMBER), .initial = NUMBER(20), BETWEEN(0, 1000),
     .unit = "tiles/s", .doc = "How fast the drops fall."},
    {FIELD(Precipitation, sway, FIELD_NUMBER), BETWEEN(0, 4), .unit = "tiles",
     .doc = "How far the drops swing from side to side."},
    {FIELD(Precipitation, fallen, FIELD_NUMBER), .unit = "tiles",
     .doc = "How far the drops have fallen so far. Advance it each tick by the distance that "
            "`speed` covers."},
};

static const ComponentSpec COMPONENTS[] = {
    {"sky",
     "On world.root: draws a sky instead of the backdrop's colour. Lighting does not affect the "
     "sky.",
     .schema = {SCHEMA(Sky, SKY_FIELDS)}},
    {"precipitation",
     "On world.root: rain or snow, which falls as far as the skyline. It is purely visual.",
     .schema = {SCHEMA(Precipitation, PRECIPITATION_FIELDS)}},
};

void sky_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(COMPONENTS); i++)
        component_define(registry, &COMPONENTS[i]);
}

/* A number from 0 to 1, made from one 16-bit part of a hash. */
static double hash_fraction(uint64_t hash, int part) {
    return (double)(hash >> 16 * part & 0xffff) / 0x10000;
}

static void draw_stars(const Sky *sky, DrawList *list, double time) {
    for (uint64_t i = 0; i < STARS && sky->stars > 0; i++) {
        uint64_t hash = hash_mix(7, i);
        double height = hash_fraction(hash, 1),
               twinkle =
                   0.75 + 0.25 * maths_sin(time * (1 + 3 * hash_fraction(hash, 2)) + (double)i);
        Color color = 0xf4f0ff00U | (Color)(255 * sky->stars * twinkle * (1 - 0.8 * height) *
                                            (0.35 + 0.65 * hash_fraction(hash, 3)));
        double x = floor(hash_fraction(hash, 0) * list->screen.width),
               y = floor(height * list->screen.height * 0.55);
        draw_rect(list, rect_of(x, y, 1, 1), color);
        if (i % 16 == 0) {
            draw_rect(list, rect_of(x - 1, y, 3, 1), color_multiply(color, 0xffffff80U));
            draw_rect(list, rect_of(x, y - 1, 1, 3), color_multiply(color, 0xffffff80U));
        }
    }
}

static void draw_sun_or_moon(DrawList *list, const Reference *image, double angle, Color veil) {
    if (!image || maths_sin(angle) < -0.25)
        return;
    Region whole = frame_region(list, image, 0, 1);
    double x = list->screen.width * (0.5 - 0.4 * maths_cos(angle)),
           y = list->screen.height * (0.36 - 0.26 * maths_sin(angle));
    draw_quad(list, image_quad(image, whole,
                               rect_of(floor(x - whole.w / 2.0), floor(y - whole.h / 2.0), whole.w,
                                       whole.h),
                               veil));
}

bool sky_draw(const World *world, DrawList *list, double time) {
    const Sky *sky = world_root(world, "sky");
    if (!sky)
        return false;
    int middle = list->screen.height / 2, y = 0;
    for (; y < middle; y += BAND) {
        double down = (double)y / middle;
        draw_rect(list, rect_of(0, y, list->screen.width, BAND),
                  color_between(sky->top, sky->horizon, down * (0.4 + 0.6 * down)));
    }
    draw_rect(list, rect_of(0, y, list->screen.width, list->screen.height - y), sky->horizon);
    draw_stars(sky, list, time);
    draw_sun_or_moon(list, sky->sun, sky->sun_angle, sky->veil);
    draw_sun_or_moon(list, sky->moon, sky->moon_angle, sky->veil);
    return true;
}

/* Drops are not stored: each column has a repeating pattern of them, which slides down. */
static void draw_column(const View *view, const Precipitation *rain, int32_t x, double floor_y,
                        double fallen, DrawList *list) {
    double count = rain->density * DROP_PERIOD;
    for (int i = 0; i < count; i++) {
        uint64_t hash = hash_mix(0, cell_pack(x, i));
        if (i + hash_fraction(hash, 3) > count)
            continue;
        double drop =
            hash_fraction(hash, 0) * DROP_PERIOD - fallen * (0.8 + 0.4 * hash_fraction(hash, 1));
        double low = max_double(view->visible.low.y, floor_y) - rain->length;
        for (int turn = 0; low + turn * DROP_PERIOD < view->visible.high.y; turn++) {
            double y = drop + (ceil((low - drop) / DROP_PERIOD) + turn) * DROP_PERIOD;
            double across = hash_fraction(hash, 2) + rain->sway * maths_sin(y * 0.9 + i);
            Vec2 top = view_to_screen(view, vec2(x + across, y + rain->length));
            double length = (y + rain->length - max_double(y, floor_y)) * view->units,
                   width = max_double(round(rain->width * view->units), 1);
            draw_rect(list, rect_of(floor(top.x), floor(top.y), width, ceil(length)), rain->color);
            if (y < floor_y && rain->length > 4 * rain->width)
                draw_rect(list, rect_of(floor(top.x) - 1, floor(top.y + length) - 1, 3, 1),
                          rain->color);
        }
    }
}

void precipitation_draw(const View *view, const World *world, DrawList *list, double blend) {
    const Precipitation *rain = world_root(world, "precipitation");
    if (!rain || rain->density <= 0)
        return;
    double fallen = rain->fallen - rain->speed * (1 - blend) * TICK_SECONDS;
    for (int32_t x = cell_floor(view->visible.low.x - rain->sway);
         x < cell_ceil(view->visible.high.x + rain->sway); x++)
        draw_column(view, rain, x, tilemap_skyline(&world->map, x), fallen, list);
}
