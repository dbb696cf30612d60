/* The view draws a world: it reads the world, interpolated between two ticks, and fills a draw
 * list. The view's own state (previous positions, particles in flight) is not part of the world,
 * and the view never changes the world. */
#pragma once

#include "base/int_map.h"
#include "render/components.h"
#include "render/figure.h"
#include "render/interpolation.h"
#include "render/lamp_map.h"
#include "render/sprite_queue.h"

/* The last frame's lower-left corner along one axis, in screen pixels. */
typedef struct {
    double exact, pixel; /* before and after rounding */
    bool known;
} Scroll;

typedef struct {
    const Burst *burst;
    Vec2 at, velocity;
    double age, lifetime;
    Color color;
} Particle;

/* A zeroed View is ready to use. */
typedef struct {
    /* These describe the last frame. */
    Box visible;      /* in tiles */
    double units;     /* screen units per tile */
    double seconds;   /* the time played, for animated tiles */
    double overhang;  /* the furthest that a tile's picture reaches past its cell */
    const char *look; /* the scenery's `look`, or NULL; valid only while the frame is drawn */

    bool sorts_by_y;
    bool reveals_text; /* false in the tools, which show all of a text */

    bool hides_layer[LAYER_COUNT], hides_sprites;

    uint64_t builds;
    Interpolation motion;
    Scroll scroll[2];   /* by axis */
    ARRAY(Rig) rigs;    /* cached for the figures of the last frame */
    IntMap rig_numbers; /* from a rig's hash to its index plus 1 */
    ARRAY(Particle) particles;
    Random random;
    SpriteQueue sprites;
    LightField light;
    LampMap lamps;
} View;

void view_free(View *view);

/* Call when the definitions or the images have changed. */
void view_forget_rigs(View *view);

/* Call these before and after each tick. The second starts the particles that the world has
 * cued. */
void view_before_tick(View *view, const World *world);
void view_after_tick(View *view, const World *world);

/* The size that the game has fixed for its screen, if any. */
FixedScreen fixed_screen_of(const Registry *registry);

/* `blend` goes from 0, at the previous tick, to 1, at the latest. `time` drives the backdrop's
 * drift and the stars. */
void view_aim(View *view, const World *world, Screen screen, double blend);
void view_draw(View *view, const World *world, DrawList *list, double blend, double time);

/* Draws only the tiles and the entities, using `visible` and `units` as the caller has set them. */
void view_draw_contents(View *view, const World *world, DrawList *list, double blend);

/* Adds a shape, whose points are in tiles, to a frame that `view_draw` has drawn. It goes in front
 * of all else in its layer. */
void view_add_shape(const View *view, DrawList *list, int layer, const Primitive *shape);

/* The depth, for a sort key, of something that stands at `y`. */
static inline uint32_t view_depth(const View *view, double y) {
    enum { STEPS_PER_TILE = 1024, MIDDLE = 1 << (DEPTH_BITS - 1) };
    if (!view->sorts_by_y)
        return 0;
    double below_top = cell_floor(view->visible.high.y) - y;
    return (uint32_t)clamp(MIDDLE + below_top * STEPS_PER_TILE + 0.5, 0, 2 * MIDDLE - 1);
}

static inline Vec2 view_to_screen(const View *view, Vec2 at) {
    return vec2((at.x - view->visible.low.x) * view->units,
                (view->visible.high.y - at.y) * view->units);
}

static inline Vec2 view_to_world(const View *view, Vec2 at) {
    return vec2(view->visible.low.x + at.x / view->units,
                view->visible.high.y - at.y / view->units);
}

/* The stages of drawing a frame, which view.c calls. */
bool sky_draw(const World *world, DrawList *list, double time);      /* false if there is no sky */
void backdrop_fill(const World *world, DrawList *list, double time); /* the sky, or one colour */
void precipitation_draw(const View *view, const World *world, DrawList *list, double blend);
void liquids_draw(const View *view, const TileMap *map, MapLayer layer, DrawList *list);
void back_shade(const View *view, const TileMap *map, Color tint, size_t first, DrawList *list);
void draw_slope(DrawList *list, Slope slope, Rect rect, Color color); /* in steps of a pixel */
/* A sample of the tile, with no position or tint. */
Quad tile_quad(const DrawList *list, const Tile *tile);
void backdrop_draw(const View *view, const World *world, DrawList *list, double time);
double tiles_overhang(const TileMap *map, const DrawList *list);
void decor_draw(const View *view, const Decor *decor, DrawList *list);
void tiles_draw(const View *view, const TileMap *map, MapLayer layer, DrawList *list);
/* These two queue the tiles that are sorted with the sprites, and which the two above leave out. */
void tiles_queue(View *view, const TileMap *map, int layer, DrawList *list);
void decor_queue(View *view, const Decor *decor, DrawList *list);
void shape_draw(const View *view, DrawList *list, const Shape *shape, Vec2 origin);
void world_text_draw(const View *view, const Registry *registry, DrawList *list, const Text *text,
                     Vec2 foot);
void light_map_fill(View *view, const World *world, double blend, LightMap *map);
void particles_step(View *view, const World *world);
void particles_draw(const View *view, DrawList *list, double blend);
