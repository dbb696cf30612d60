/* Finds the way through the tile map for a body of some size, by a breadth-first search over the
 * cells that its lower-left corner can be in. Each move can be made backward too, so no path leads
 * into a pit. */
#pragma once

#include "base/int_map.h"
#include "life/model/species.h"
#include "tiles/tilemap.h"

/* More than the largest range holds. */
enum { PATH_CELL_LIMIT = 32768 };

typedef struct {
    Moves moves;
    int32_t width, height, jump; /* in whole cells */
    Vec2 home;
    double range; /* from there to the middle of its feet */
} PathAgent;

typedef struct {
    int32_t x, y;
    uint32_t from; /* the index of the one before */
} PathNode;

/* Working space. All zeroes is a new one. */
typedef struct {
    IntMap seen;
    ARRAY(PathNode) reached; /* by the last search, nearest first */
} Pathfinder;

/* Whether it fits there; and also can stay there: on a floor, afloat or on the wing. */
bool path_fits(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y);
bool path_rests(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y);

/* Searches until the body would overlap one of the goals, and gives its index; the way there ends
 * with the last of `reached`. Gives -1 if it has been everywhere that it can go. */
int path_search(Pathfinder *finder, const TileMap *map, const PathAgent *agent, int32_t x,
                int32_t y, const Box *goals, size_t count);

void pathfinder_free(Pathfinder *finder);
