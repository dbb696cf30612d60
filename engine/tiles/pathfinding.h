/* Pathfinding through the tile map for an agent of a given size, over the cells that its lower-left
 * corner can be in. The search is breadth-first to the nearest of many goals, and A* to one. Unless
 * the agent drops further than it jumps, every move is reversible, so no path leads into a pit. */
#pragma once

#include "base/int_map.h"
#include "tiles/tilemap.h"

/* The most cells that a search reaches. The first is more than the largest home range contains. */
enum { PATH_CELL_LIMIT = 32768, SHORTEST_PATH_CELL_LIMIT = 1000000 };

/* A leap needs this much headroom for each cell of the hole. */
#define LEAP_HEIGHT_PER_CELL 0.45

typedef enum { MOVES_ROOTED, MOVES_WALK, MOVES_FLY, MOVES_SWIM } Moves;

typedef struct {
    Moves moves;
    int32_t width, height;    /* in whole cells */
    int32_t jump, drop, leap; /* a walker's highest step up, deepest step down, and widest hole */
    Vec2 home;
    double range; /* the greatest distance from `home` to the agent's bottom centre */

    /* Whether something other than a tile fills a cell. It may be NULL. */
    bool (*is_obstacle)(void *context, int32_t x, int32_t y);
    void *context;
} PathAgent;

typedef struct {
    int32_t x, y;
    uint32_t from; /* the index of the previous node on the path */
    uint32_t cost; /* of that path; only A* keeps it */
} PathNode;

/* Working space for searches. A zeroed struct is ready to use. */
typedef struct {
    IntMap seen;             /* from a cell to 1 + its index in `reached` */
    ARRAY(PathNode) reached; /* by the last search; nearest first, if that was breadth-first */
    ARRAY(struct OpenNode) open;
} Pathfinder;

/* `path_fits` is whether the agent fits at a cell. `path_rests` also requires that it can stay
 * there: standing, floating or flying. */
bool path_fits(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y);
bool path_rests(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y);

/* Searches until the agent would overlap one of the goals, and returns that goal's index; the path
 * ends at the last node of `reached`. Returns -1 if no goal can be reached. */
int path_search(Pathfinder *finder, const TileMap *map, const PathAgent *agent, int32_t x,
                int32_t y, const Box *goals, size_t count);

/* Searches for the shortest path to one cell, on which a flier or a swimmer may also move
 * diagonally. Returns the path's last node, or NULL. */
const PathNode *path_search_shortest(Pathfinder *finder, const TileMap *map, const PathAgent *agent,
                                     PathNode start, PathNode goal);

void pathfinder_free(Pathfinder *finder);
