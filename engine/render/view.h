/* Shows a world: reads it between two ticks and fills a draw list. What a view remembers (where
 * things were a tick ago, particles in flight) is no part of the world, which it never changes. */
#pragma once

#include "base/int_map.h"
#include "render/components.h"
#include "render/figure.h"
#include "render/interpolation.h"
#include "render/light.h"
#include "render/sprite_queue.h"

/* Where the last frame's lower left was along one axis, in the screen's pixels. */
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

/* All zeroes is a new one. */
typedef struct {
    /* Of the last frame. */
    Box visible;      /* in tiles */
    double units;     /* to a tile */
    double seconds;   /* of play, for tiles that move */
    double overhang;  /* the furthest that a tile's picture reaches past its cell */
    const char *look; /* the scenery's, or NULL; it is valid only while the frame is drawn */

    bool hides_layer[LAYER_COUNT], hides_sprites;

    uint64_t builds;
    Interpolation motion;
    Scroll scroll[2];   /* by axis */
    ARRAY(Rig) rigs;    /* of the last frame's figures */
    IntMap rig_numbers; /* by hash, counting from 1 */
    ARRAY(Particle) particles;
    Random random;
    SpriteQueue sprites;
    LightField light;
} View;

void view_free(View *view);

/* For when the definitions or the pictures have changed. */
void view_forget_rigs(View *view);

/* Call these around each tick. The second reads the world's cues. */
void view_before_tick(View *view, const World *world);
void view_after_tick(View *view, const World *world);

/* `blend` goes from the last tick but one, at 0, to the last, at 1. `time` moves clouds. */
void view_aim(View *view, const World *world, Screen screen, double blend);
void view_draw(View *view, const World *world, DrawList *list, double blend, double time);

/* The tiles and the sprites alone, wherever `visible` and `units` have been set to look. */
void view_draw_contents(View *view, const World *world, DrawList *list, double blend);

/* `at` and `box` are the entity's corner and size. */
Quad sprite_quad(const View *view, const DrawList *list, const Sprite *sprite, Vec2 at, Vec2 box,
                 bool mirrored);

static inline Vec2 view_to_screen(const View *view, Vec2 at) {
    return vec2((at.x - view->visible.low.x) * view->units,
                (view->visible.high.y - at.y) * view->units);
}

static inline Vec2 view_to_world(const View *view, Vec2 at) {
    return vec2(view->visible.low.x + at.x / view->units,
                view->visible.high.y - at.y / view->units);
}

/* The parts of a picture, for view.c. */
bool sky_draw(const World *world, DrawList *list, double time);      /* false if it has none */
void backdrop_fill(const World *world, DrawList *list, double time); /* the sky, or one colour */
void precipitation_draw(const View *view, const World *world, DrawList *list, double blend);
void liquids_draw(const View *view, const TileMap *map, DrawList *list);
void back_shade(const View *view, const TileMap *map, Color tint, size_t first, DrawList *list);
void draw_slope(DrawList *list, Slope slope, Rect rect, Color color); /* in steps of a pixel */
Quad tile_quad(const DrawList *list, const Tile *tile); /* its middle, with no place or tint */
void backdrop_draw(const View *view, const World *world, DrawList *list, double time);
double tiles_overhang(const TileMap *map, const DrawList *list);
void decor_draw(const View *view, const Decor *decor, DrawList *list);
void tiles_draw(const View *view, const TileMap *map, MapLayer layer, DrawList *list);
void particles_step(View *view, const World *world);
void particles_draw(const View *view, DrawList *list, double blend);
