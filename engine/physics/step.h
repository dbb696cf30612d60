/* The internal state that the stages of a physics step share. Only this folder includes it. */
#pragma once

#include "physics/broadphase.h"
#include "physics/mask.h"
#include "physics/physics.h"
#include "physics/slope.h"

/* The proxy filter bit that bodies want and solids offer. */
#define PROXY_SOLID (1U << INTEREST_BITS)
#define NO_COLLIDER UINT32_MAX

/* An archetype table that takes part in the step, with its columns looked up. Any column but
 * `position` may be NULL. */
typedef struct {
    const Table *table;
    ContactFilter interest;
    Position *position;
    const Size *size;
    Velocity *velocity;
    const Gravity *gravity;
    Body *body;
    const Solid *solid;
    bool masked;
    bool moves_freely; /* nothing collides with these entities, so they move with no colliders */
} Group;

/* A range of a group's rows: the unit of work for one thread. */
typedef struct {
    const Group *group;
    uint32_t row, count;
    uint32_t collider; /* the index of the first row's collider */
    bool any_buried, any_sloped;
} Span;

/* An entity's box through the step. Its proxy in the broad phase has the same index. */
typedef struct {
    Vec2 start, size;
    Vec2 wanted, end; /* where it would end with nothing in the way, and where it does end */
    const Group *group;
    uint32_t row;
    bool is_body;
    bool buried;     /* it starts inside a tile, or outside the map */
    uint8_t walled;  /* a bit for each Side on which tiles or the map's edge stopped it */
    uint8_t stopped; /* the same, for solid entities; and CRUSHED */
} Collider;

/* A flag for Collider.stopped, above the four Side bits. */
enum { CRUSHED = 1 << 4 };

/* Two colliders that face each other along an axis, at least one of which stops the other. `low`
 * has the lower coordinate. */
typedef struct {
    uint32_t low, high;
    uint32_t pair;
    bool stops_low, stops_high;
    bool head_on;
    double place; /* the sort key: the position of `low` */
} Link;

/* The solver's working values for a collider, valid only while the collider is part of a link. */
typedef struct {
    double from, allowed; /* where it starts, and how far the tiles let it go */
    double goal;          /* `allowed`, reduced once it is known that it cannot get that far */
    double unpushed;      /* where it was before the latest round of pushes */
    double clear_at[2]; /* where it would be clear of the solids that it is in: back, and forward */
    double pushed_to[2]; /* backward and forward, if nothing were in the way */
    bool pushed[2];
    double carried;  /* how far a sinking platform carries it along y */
    uint32_t floor;  /* the collider that it stands on */
    double foothold; /* the width of its overlap with `floor` */
} SolverState;

/* The state of a body whose move along x may change its height, because of slopes. */
typedef struct {
    bool active, snaps_to_ground, level;
    double rest;         /* its height after the move along y */
    double base;         /* `rest`, or higher if a body that it stands on lifted it */
    double highest;      /* the greatest height that the solids above it allow */
    double ceiling;      /* the same at its end, counting only solids that are not bodies */
    size_t first, count; /* its range of `slope_points`; empty if it met no slope after all */
} SlopeStep;

/* The state of a body that begins the step inside something, and is not moved out. */
typedef struct {
    bool active;
    bool pinned[2]; /* by Axis: crushed along it, so it cannot walk, be carried or be pushed */
    Vec2 escape;    /* its move on a pinned axis: out of the crusher, if there is room */
} CrushState;

struct Physics {
    Ecs *ecs;
    const TileMap *map;
    PhysicsIds ids;
    const Component *mask;    /* NULL if no "mask" component is defined */
    Body bodies[2 * CRUSHED]; /* lookup by `stopped` bits: a copy is quicker than unpacking */
    double dt, gravity;
    double margin; /* added around a body's path to make its proxy */
    bool has_platforms;
    bool displaced; /* something was carried or pushed */

    ThreadPool *pool; /* NULL if this step is too small for threads */

    ARRAY(Group) groups;
    ARRAY(Span) spans;
    ARRAY(Collider) colliders;
    Broadphase broadphase;
    ARRAY(Link) links;
    ARRAY(SolverState) slides;
    ARRAY(uint8_t) stops; /* for each pair: 0, or 1 plus the Side of `a` on which they met */
    ARRAY(SlopeStep) slope_steps; /* by collider, up to the last one in `slope_bodies` */
    ARRAY(CrushState) traps;      /* by collider, up to the last active trap */
    SlopePoints slope_points;
    Indices wedged; /* bodies that could not be lowered clear of a solid, and must go level */
    Indices slope_bodies, stuck, found;
    Contacts contacts;
    ARRAY(Contacts) shares; /* the contacts that each task found, before they are joined */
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

/* Prefetches a later pair's colliders: in a large world, those of consecutive pairs are far apart
 * in memory. */
HOT void prefetch_pair(const Physics *physics, size_t index) {
    if (index + 8 >= physics->broadphase.pairs.count)
        return;
    Pair pair = physics->broadphase.pairs.items[index + 8];
    for (uint32_t i = 0, each = pair.a; i < 2; i++, each = pair.b) {
        PREFETCH(&physics->colliders.items[each].start);
        PREFETCH(&physics->colliders.items[each].stopped);
        PREFETCH(&physics->slides.items[each]);
    }
}

/* Whether `body`, placed at `box`, would be stuck inside `obstacle` at its starting position. */
static inline bool collider_is_inside(const Collider *body, Box box, const Collider *obstacle) {
    return box_overlaps(box, box_at(obstacle->start, obstacle->size), TOLERANCE) &&
           collider_solidity(obstacle, body) == SOLIDITY_FULL;
}

/* A collider's lower-left corner before its move along `axis`. The move along y comes first. */
static inline Vec2 collider_corner(const Collider *collider, Axis axis) {
    return axis == AXIS_Y ? collider->start : vec2(collider->start.x, collider->end.y);
}

/* NULL unless the collider's height may change along x in this step, which is rare. */
static inline const SlopeStep *slope_step_of(const Physics *physics, uint32_t index) {
    bool active = index < physics->slope_steps.count && physics->slope_steps.items[index].active;
    return active ? &physics->slope_steps.items[index] : NULL;
}

static inline bool is_pinned(const Physics *physics, uint32_t index, Axis axis) {
    return index < physics->traps.count && physics->traps.items[index].pinned[axis];
}

/* Whether the last step left the body crushed between two things, and it is not now inside a
 * tile. */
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

/* Sets the collider's `end` and `walled` by sweeping it toward `target` through the tiles. */
static inline void collider_sweep(Physics *physics, uint32_t index, Axis axis, double target) {
    Collider *collider = &physics->colliders.items[index];
    Sweep sweep = collider_reach(physics, index, axis, target);
    Side side = side_of(axis, target > collider->start.on[axis]);
    unsigned others = collider->walled & ~(3U << side_of(axis, false));
    collider->end.on[axis] = sweep.reached;
    collider->walled = (uint8_t)(others | (unsigned)sweep.blocked << side);
}

/* The shape that the collider's contacts are tested with: its pixel mask, or else its box. */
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

/* The pool for work that reads tiles. NULL for an endless map, where a read may load a chunk. */
static inline ThreadPool *tile_pool(const Physics *physics) {
    return physics->map->stream ? NULL : physics->pool;
}

/* Moves the starting positions of solid bodies so that none overlap. Afterwards the broad phase's
 * pairs must be found again. */
void separate_crowds(Physics *physics);

/* Moves the start of each body that is inside something to the nearest free place. Needs the broad
 * phase's pairs. Returns whether any body was moved or pinned. */
bool depenetrate_bodies(Physics *physics);

/* Leaves a body inside whatever it is in, and pins it if it `was_crushed`. */
void trap_body(Physics *physics, uint32_t index);

/* After the solver: marks the trapped bodies as crushed, and as stopped where they are pinned. */
void report_trapped(Physics *physics);

/* Resolves how colliders stop, push and carry each other. On entry each collider's `end` is where
 * the tiles alone would let it go. */
void solve_motion(Physics *physics);

/* Called before and after the move along x. `slope_bodies` is empty until the first is called. */
void slope_steps_lift(Physics *physics);
void slope_steps_lower(Physics *physics);

/* Whether two colliders that miss each other at their lifted heights would collide when following
 * the ground. */
bool slope_steps_meet(const Physics *physics, uint32_t left, uint32_t right);

void find_contacts(Physics *physics);
