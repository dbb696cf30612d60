/* The editor's preview: a world that never ticks and runs no script. It mirrors the cell grid and
 * the editor's entities, so that they are drawn just as the game will draw them. */
#pragma once

#include "render/view.h"
#include "tools/editor/cell_grid.h"

/* The editor numbers its entities from 1. Number 0 is the translucent one under the pointer. */
enum { GHOST = 0 };

/* The figure that the game's scripts gave to an entity of this assemblage. */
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

/* The cell grid's layers are the front, the back, and then the decor layers. */
typedef struct {
    World *world; /* NULL until `preview_reset` */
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

/* Empties the preview. It has no tiles until `preview_set_cells`. */
void preview_reset(Preview *preview, const Registry *registry, const Images *images);

/* Copies the figures from a simulated world of the same registry, to show for entities whose
 * figures have no parts until a script runs. */
void preview_capture_thumbnails(Preview *preview, const World *played);

/* NULL if the assemblage has no thumbnail. */
Thumbnail *preview_find_thumbnail(const Preview *preview, const Assemblage *assemblage);

/* Rebuilds the preview's maps from the grid. `contents` has each symbol's `tile` and `liquid`,
 * as `pack` names them. `layers` is a validated list like a world file's. */
void preview_set_cells(Preview *preview, const CellGrid *cell_grid, Value contents,
                       const char *pack, Value layers);

/* Call after a change to the cell grid, with the runs that the change returned. */
void preview_update_cells(Preview *preview, const CellGrid *cell_grid, const CellRuns *changed);

/* Creates or replaces an entity, and returns its box. `entry` is a validated item of a world file's
 * `entities`, or nil to remove the entity. An entity with nothing visible is shown as a box, in a
 * warning colour if it is `faulty`. */
Box preview_set_entity(Preview *preview, size_t number, Value entry, bool faulty);

typedef ARRAY(int64_t) EntityNumbers;

/* In order: the entity that a click selects, or 0; the entities whose boxes overlap `wanted`; the
 * entities that are inside walls. */
int64_t preview_pick(const Preview *preview, Vec2 at);
EntityNumbers preview_entities_within(const Preview *preview, Box wanted);
EntityNumbers preview_entities_in_walls(const Preview *preview);

/* preview_draw.c. `preview->view` says where to look and what to hide. */
void preview_draw(Preview *preview, const CellGrid *cell_grid, DrawList *list);

/* Draws a part of the world as flat colours, in blocks of `grain` units. */
void preview_overview(Preview *preview, const CellGrid *cell_grid, Box part, Rect rect, int grain,
                      DrawList *list);

/* Draws a tile, liquid, assemblage, image or animation to fit a square. Returns false if the
 * definition has nothing to draw. */
bool preview_draw_thumbnail(Preview *preview, const Definition *definition, Rect rect,
                            DrawList *list);

#define UNKNOWN_COLOR 0xff3fd0c0U
