/* Finds a path between two places in a world, for a body of any size. It adds to the search over
 * cells: solid entities as obstacles, exact ends, and straight lines across open ground. */
#pragma once

#include "sim/spatial_query.h"
#include "tiles/pathfinding.h"

/* In tiles: the greatest width, height, jump, drop and leap of a body that looks for a path. */
enum { PATH_BODY_LIMIT = 64 };

/* The values of the field `moves`. */
typedef enum { GAIT_AUTO, GAIT_WALK, GAIT_FLY, GAIT_SWIM } Gait;

/* How a body gets about. */
typedef struct {
    int64_t jump, drop, leap;
    double range;
    Gait moves;
} Mobility;

extern const char *const GAIT_NAMES[];

/* The fields of a struct whose first member is a Mobility. */
// clang-format off
#define MOBILITY_FIELDS                                                                            \
    {FIELD(Mobility, moves, FIELD_ENUM), .values = GAIT_NAMES,                                     \
     .doc = "`walk` is with gravity. `fly` is in any direction, as in a game seen from above, and "\
            "`swim` the same within liquid. `auto` is `walk` where gravity pulls, or else `fly`."},\
    {FIELD(Mobility, jump, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(0, PATH_BODY_LIMIT),     \
     .unit = "tiles", .doc = "The highest step that a walker climbs."},                            \
    {FIELD(Mobility, drop, FIELD_INTEGER), .initial = INTEGER(8), BETWEEN(0, PATH_BODY_LIMIT),     \
     .unit = "tiles", .doc = "The furthest that a walker lets itself fall."},                      \
    {FIELD(Mobility, leap, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(0, PATH_BODY_LIMIT),     \
     .unit = "tiles", .doc = "The widest hole that a walker jumps over."},                         \
    {FIELD(Mobility, range, FIELD_NUMBER), BETWEEN(0, 10000), .unit = "tiles",                     \
     .doc = "How far from its start a path may go. 0 is the whole of a bounded map, and 200 "      \
            "tiles in any other world."}
// clang-format on

typedef struct {
    Vec2 from, to; /* of the body's lower-left corner */
    Vec2 size;     /* zero for a point */
    Mobility mobility;
    Entity mover, target; /* neither is an obstacle; either may be 0 */
    bool approximate;     /* where the body does not fit at `to`, a place beside it will do */
} PathQuery;

typedef ARRAY(Vec2) Waypoints;

/* Working space. A zeroed struct is ready to use. */
typedef struct {
    Pathfinder finder;
    IntMap surveyed, blocked; /* the blocks whose solid entities are known, and those ones' cells */
    Entities solids;
    Waypoints corners;
} Navigator;

/* `mover` may be 0. */
Moves mobility_moves(const World *world, const Mobility *mobility, Entity mover);

/* Replaces `path` with the places of the body's corner, from the start to the goal. A walker's has
 * every cell on the way, as steering needs. False if there is no path. */
bool path_find(Navigator *navigator, const World *world, SpatialQuery *spatial_query,
               const PathQuery *query, Waypoints *path);

void navigator_free(Navigator *navigator);
