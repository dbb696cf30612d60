/* Pathfinding through the tile map for an agent of a given size, by a breadth-first search over the
 * cells that its lower-left corner can be in. Every move is reversible, so no path leads into a
 * pit. */
#pragma once

#include "base/int_map.h"
#include "life/model/species.h"
#include "tiles/tilemap.h"

/* More cells than the largest home range contains. */
enum { PATH_CELL_LIMIT = 32768 };

typedef struct {
    Moves moves;
    int32_t width, height, jump; /* in whole cells */
    Vec2 home;
    double range; /* the greatest distance from `home` to the agent's bottom centre */
} PathAgent;

typedef struct {
    int32_t x, y;
    uint32_t from; /* the index of the previous node on the path */
} PathNode;

/* Working space for searches. A zeroed struct is ready to use. */
typedef struct {
    IntMap seen;
    ARRAY(PathNode) reached; /* by the last search, nearest first */
} Pathfinder;

/* `path_fits` is whether the agent fits at a cell. `path_rests` also requires that it can stay
 * there: standing, floating or flying. */
bool path_fits(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y);
bool path_rests(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y);

/* Searches until the agent would overlap one of the goals, and returns that goal's index; the path
 * ends at the last node of `reached`. Returns -1 if no goal can be reached. */
int path_search(Pathfinder *finder, const TileMap *map, const PathAgent *agent, int32_t x,
                int32_t y, const Box *goals, size_t count);

void pathfinder_free(Pathfinder *finder);
