/* What the editor shows: a world that never ticks and runs no script, kept in step with the board
 * and with the editor's entities, so that it is drawn just as the game will draw it. */
#pragma once

#include "render/view.h"
#include "tools/editor/cell_grid.h"

/* The editor numbers its entities from 1. This one is the ghost under the pointer. */
enum { GHOST = 0 };

/* How one of an assemblage looked once its game's scripts had given it a figure. */
typedef struct {
    const Assemblage *assemblage;
    Held *parts;
    Rig rig; /* empty until it is first drawn */
} Likeness;

/* What a symbol stands for. A name that no pack defines gives 0, and makes it `unknown`. */
typedef struct {
    TileId tile;
    uint8_t liquid;
    bool unknown;
} Meaning;

/* The board's layers are the front, the back, and then the decor. */
typedef struct {
    World *world; /* NULL until it is reset */
    const Pictures *pictures;
    View view;
    ARRAY(Meaning) meanings; /* by symbol */
    Entities entities;       /* by the editor's number */
    Color *tile_colors;      /* by tile id; each is 0 until it is first needed */
    TileMap sample;
    ARRAY(Likeness) likenesses;
} Scene;

static inline Meaning scene_meaning(const Scene *scene, Symbol symbol) {
    return symbol < scene->meanings.count ? scene->meanings.items[symbol]
                                          : (Meaning){.unknown = symbol != 0};
}

void scene_free(Scene *scene);

/* With no entities, and no tiles until the next. */
void scene_reset(Scene *scene, const Registry *registry, const Pictures *pictures);

/* Keeps the figures in a world of the same registry, to show for those that have no parts. */
void scene_take_likenesses(Scene *scene, const World *played);

/* NULL if it has none. */
Likeness *scene_likeness(const Scene *scene, const Assemblage *assemblage);

/* `contents` has each symbol's `tile` and `liquid`, by name. `layers` is a checked list like a
 * world file's. */
void scene_lay(Scene *scene, const Board *board, Value contents, Value layers);

/* Call with what a change to the board gave. */
void scene_follow(Scene *scene, const Board *board, const Runs *changed);

/* `entry` is a checked item of a world file's `entities`, or nil to remove it. Whatever has no
 * picture, or is `faulty`, is shown as a box. Gives its box. */
Box scene_show(Scene *scene, size_t number, Value entry, bool faulty);

typedef ARRAY(int64_t) Numbers;

/* The one that is meant by a click, or 0; those whose boxes overlap one; those inside walls. */
int64_t scene_pick(const Scene *scene, Vec2 at);
Numbers scene_within(const Scene *scene, Box wanted);
Numbers scene_stuck(const Scene *scene);

/* preview_draw.c. `view` says where to look and what to hide. */
void scene_draw(Scene *scene, const Board *board, DrawList *list);

/* A part of the world as flat colours, in blocks of `grain` units. */
void scene_overview(Scene *scene, const Board *board, Box part, Rect rect, int grain,
                    DrawList *list);

/* A tile, liquid, assemblage, image or animation, to fit a square. False if it has no picture. */
bool scene_thumbnail(Scene *scene, const Definition *definition, Rect rect, DrawList *list);

#define UNKNOWN_COLOR 0xff3fd0c0U
