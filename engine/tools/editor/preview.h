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
    SharedValue *parts;
    Rig rig; /* empty until it is first drawn */
} Thumbnail;

/* What a symbol stands for. A name that no pack defines gives 0, and makes it `unknown`. */
typedef struct {
    TileId tile;
    uint8_t liquid;
    bool unknown;
} SymbolInfo;

/* The board's layers are the front, the back, and then the decor. */
typedef struct {
    World *world; /* NULL until it is reset */
    const Images *images;
    View view;
    ARRAY(SymbolInfo) symbols; /* by symbol */
    Entities entities;         /* by the editor's number */
    Color *tile_colors;        /* by tile id; each is 0 until it is first needed */
    TileMap sample;
    ARRAY(Thumbnail) thumbnails;
} Preview;

static inline SymbolInfo preview_symbol_info(const Preview *preview, Symbol symbol) {
    return symbol < preview->symbols.count ? preview->symbols.items[symbol]
                                           : (SymbolInfo){.unknown = symbol != 0};
}

void preview_free(Preview *preview);

/* With no entities, and no tiles until the next. */
void preview_reset(Preview *preview, const Registry *registry, const Images *images);

/* Keeps the figures in a world of the same registry, to show for those that have no parts. */
void preview_capture_thumbnails(Preview *preview, const World *played);

/* NULL if it has none. */
Thumbnail *preview_find_thumbnail(const Preview *preview, const Assemblage *assemblage);

/* `contents` has each symbol's `tile` and `liquid`, by name. `layers` is a checked list like a
 * world file's. */
void preview_set_cells(Preview *preview, const CellGrid *cell_grid, Value contents, Value layers);

/* Call with what a change to the board gave. */
void preview_update_cells(Preview *preview, const CellGrid *cell_grid, const CellRuns *changed);

/* `entry` is a checked item of a world file's `entities`, or nil to remove it. Whatever has no
 * picture, or is `faulty`, is shown as a box. Gives its box. */
Box preview_set_entity(Preview *preview, size_t number, Value entry, bool faulty);

typedef ARRAY(int64_t) EntityNumbers;

/* The one that is meant by a click, or 0; those whose boxes overlap one; those inside walls. */
int64_t preview_pick(const Preview *preview, Vec2 at);
EntityNumbers preview_entities_within(const Preview *preview, Box wanted);
EntityNumbers preview_entities_in_walls(const Preview *preview);

/* preview_draw.c. `view` says where to look and what to hide. */
void preview_draw(Preview *preview, const CellGrid *cell_grid, DrawList *list);

/* A part of the world as flat colours, in blocks of `grain` units. */
void preview_overview(Preview *preview, const CellGrid *cell_grid, Box part, Rect rect, int grain,
                      DrawList *list);

/* A tile, liquid, assemblage, image or animation, to fit a square. False if it has no picture. */
bool preview_draw_thumbnail(Preview *preview, const Definition *definition, Rect rect,
                            DrawList *list);

#define UNKNOWN_COLOR 0xff3fd0c0U
