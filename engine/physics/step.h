/* What the stages of a physics step share. Only this folder includes it. */
#pragma once

#include "physics/broadphase.h"
#include "physics/mask.h"
#include "physics/physics.h"
#include "physics/slope.h"

/* The bit of a proxy that bodies want and solids offer. */
#define PROXY_SOLID (1U << INTEREST_BITS)
#define NO_COLLIDER UINT32_MAX

/* A table that takes part, with its columns looked up. Any but `position` may be NULL. */
typedef struct {
    const Table *table;
    Interest interest;
    Position *position;
    const Size *size;
    Velocity *velocity;
    const Gravity *gravity;
    Body *body;
    const Solid *solid;
    bool masked;
    bool drifts; /* nothing stops or notices it, so it has no colliders */
} Group;

/* Some rows of a group, which one thread takes at a time. */
typedef struct {
    const Group *group;
    uint32_t row, count;
    uint32_t collider; /* the first */
    bool any_buried, any_sloped;
} Span;

/* An entity's box through the step. Its proxy in the broad phase has the same index. */
typedef struct {
    Vec2 start, size;
    Vec2 wanted, end; /* where it would go if nothing were in the way, and where it gets to */
    const Group *group;
    uint32_t row;
    bool is_body;
    bool buried;     /* it starts inside a tile, or outside the map */
    uint8_t walled;  /* a bit for each Side on which tiles or the map's edge stopped it */
    uint8_t stopped; /* the same, for solid entities; and CRUSHED */
} Collider;

/* A bit beyond those of the sides. */
enum { CRUSHED = 1 << 4 };

/* Two colliders in line along an axis, at least one of which stops the other. */
typedef struct {
    uint32_t low, high;
    uint32_t pair;
    bool stops_low, stops_high;
    bool head_on;
    double place; /* to sort by */
} Link;

/* Working values for a collider, set only while it is part of a link. */
typedef struct {
    double from, allowed; /* where it sets out from, and how far the tiles let it go */
    double goal;          /* `allowed`, until it is known to get no further than it has */
    double unpushed;      /* where it was before the latest round of pushes */
    double clear_at[2]; /* where it would be clear of the solids that it is in: back, and forward */
    double pushed_to[2]; /* backward and forward, if nothing were in the way */
    bool pushed[2];
    double carried;
    uint32_t floor;  /* the collider that it stands on */
    double foothold; /* how much of it */
} Slide;

/* A body whose move along x may change its height. */
typedef struct {
    bool active, clings, level;
    double rest;         /* its height after the move along y */
    double base;         /* the same, or higher if one that it stands on lifted it */
    double highest;      /* that the solids over it let it go */
    double ceiling;      /* the same where it ends, counting only solids that cannot give way */
    size_t first, count; /* of its waypoints; it has none if it came by no slope after all */
} SlopeStep;

/* A body that begins the step inside something, and is not moved out. */
typedef struct {
    bool active;
    bool pinned[2]; /* by Axis: it is crushed that way, and cannot walk, be carried or be pushed */
    Vec2 escape;    /* the move that it makes instead, out of the crusher if there is room */
} Trap;

struct Physics {
    Ecs *ecs;
    const TileMap *map;
    PhysicsIds ids;
    const Component *mask;    /* NULL if nothing defines it */
    Body bodies[2 * CRUSHED]; /* for each value of `stopped`: a copy is quicker than unpacking */
    double dt, gravity;
    double margin; /* around the path of a body, in its proxy */
    bool has_platforms;
    bool displaced; /* something was carried or pushed */

    ThreadPool *pool; /* NULL if this step is too small to share */

    ARRAY(Group) groups;
    ARRAY(Span) spans;
    ARRAY(Collider) colliders;
    Broadphase broadphase;
    ARRAY(Link) links;
    ARRAY(Slide) slides;
    ARRAY(uint8_t) stops;    /* for each pair: 0, or 1 plus the Side of `a` on which they met */
    ARRAY(SlopeStep) climbs; /* by collider, as far as the last climber */
    ARRAY(Trap) traps;       /* the same, as far as the last that is active */
    SlopePoints waypoints;
    Indices wedged; /* bodies that could not be lowered clear of a solid, and must go level */
    Indices climbers, stuck, found;
    Contacts contacts;
    ARRAY(Contacts) shares; /* of those, as each task found them */
};

static inline Side side_of(Axis axis, bool forward) {
    return (Side)(axis * 2 + forward);
}

static inline bool has_side(uint8_t sides, Side side) {
    return sides >> side & 1;
}

static inline Vec2 collider_velocity(const Collider *collider) {
    const Velocity *all = collider->group->velocity;
    return all ? vec2(all[collider->row].x, all[collider->row].y) : vec2(0, 0);
}

/* How solid `obstacle` is to `mover`. */
static inline Solidity collider_solidity(const Collider *obstacle, const Collider *mover) {
    if (!mover->is_body || !obstacle->group->solid)
        return SOLIDITY_NONE;
    const Solid *solid = &obstacle->group->solid[obstacle->row];
    if (solid->stops && !table_has(mover->group->table, ((Component *)solid->stops->data)->id))
        return SOLIDITY_NONE;
    return solid->one_way ? SOLIDITY_ONE_WAY : SOLIDITY_FULL;
}

/* In a large world the colliders of one pair are far in memory from those of the next. */
HOT void fetch_pair_ahead(const Physics *physics, size_t index) {
    if (index + 8 >= physics->broadphase.pairs.count)
        return;
    Pair pair = physics->broadphase.pairs.items[index + 8];
    for (uint32_t i = 0, each = pair.a; i < 2; i++, each = pair.b) {
        PREFETCH(&physics->colliders.items[each].start);
        PREFETCH(&physics->colliders.items[each].stopped);
        PREFETCH(&physics->slides.items[each]);
    }
}

/* Whether a body would be stuck in an obstacle's starting place, if it had that box. */
static inline bool collider_is_inside(const Collider *body, Box box, const Collider *obstacle) {
    return box_overlaps(box, box_at(obstacle->start, obstacle->size), TOLERANCE) &&
           collider_solidity(obstacle, body) == SOLIDITY_FULL;
}

/* The corner of a collider as an axis begins: y goes first. */
static inline Vec2 collider_corner(const Collider *collider, Axis axis) {
    return axis == AXIS_Y ? collider->start : vec2(collider->start.x, collider->end.y);
}

/* NULL for most. */
static inline const SlopeStep *slope_step_of(const Physics *physics, uint32_t index) {
    bool active = index < physics->climbs.count && physics->climbs.items[index].active;
    return active ? &physics->climbs.items[index] : NULL;
}

static inline bool is_pinned(const Physics *physics, uint32_t index, Axis axis) {
    return index < physics->traps.count && physics->traps.items[index].pinned[axis];
}

/* Whether the last step left it crushed between two things, and no tile has buried it since. */
bool was_crushed(const Collider *collider);

Sweep slope_step_across(const Physics *physics, uint32_t index, double target);

/* How far toward `target` the tiles would let a body go. */
static inline Sweep collider_reach(const Physics *physics, uint32_t index, Axis axis,
                                   double target) {
    const Collider *body = &physics->colliders.items[index];
    return slope_step_of(physics, index)
               ? slope_step_across(physics, index, target)
               : sweep_tiles(physics->map, collider_corner(body, axis), body->size, axis, target);
}

/* Takes it there. */
static inline void collider_sweep(Physics *physics, uint32_t index, Axis axis, double target) {
    Collider *collider = &physics->colliders.items[index];
    Sweep sweep = collider_reach(physics, index, axis, target);
    Side side = side_of(axis, target > collider->start.on[axis]);
    unsigned others = collider->walled & ~(3U << side_of(axis, false));
    collider->end.on[axis] = sweep.reached;
    collider->walled = (uint8_t)(others | (unsigned)sweep.blocked << side);
}

/* What it touches others with. */
static inline Mask collider_mask(const Physics *physics, const Collider *collider) {
    Mask mask = {0};
    if (collider->group->masked) {
        const MaskSpec *spec = physics->mask->common.definition->native;
        mask = spec->read(physics->ecs, collider->group->table, collider->row);
    }
    return mask.alpha ? mask : (Mask){.box = box_at(vec2(0, 0), collider->size)};
}

static inline int compare_links(const void *first, const void *second) {
    const Link *a = first, *b = second;
    return a->place != b->place ? COMPARE(a->place, b->place) : COMPARE(a->pair, b->pair);
}

/* The pool for work that reads tiles. To read an endless map may be to change it. */
static inline ThreadPool *tile_pool(const Physics *physics) {
    return physics->map->stream ? NULL : physics->pool;
}

/* Moves the starts of solid bodies so that none overlap. It leaves the broad phase with no pairs.
 */
void separate_crowds(Physics *physics);

/* Moves the start of each body that is inside something to the nearest free place. Needs the pairs,
 * and says whether any moved or was pinned. */
bool depenetrate_bodies(Physics *physics);

/* Leaves a body inside whatever it is in, and pins it if it `was_crushed`. */
void trap_body(Physics *physics, uint32_t index);

/* After the solver: marks the trapped bodies as crushed, and as stopped where they are pinned. */
void report_trapped(Physics *physics);

/* Given each collider's `end` as the tiles alone would have it, lets them stop, push and carry
 * each other. */
void solve_motion(Physics *physics);

/* Before and after the move along x. There are climbers only from the first on. */
void slope_steps_lift(Physics *physics);
void slope_steps_lower(Physics *physics);

/* Whether two that are not in line when lifted would be so on the ground, where they meet. */
bool slope_steps_meet(const Physics *physics, uint32_t left, uint32_t right);

void find_contacts(Physics *physics);
