/* One step of movement: everything goes along y and is resolved, then along x, over any slopes, and
 * is resolved. What touched comes out as a list; no script runs in here, and nothing but the
 * components is kept from step to step. */
#pragma once

#include "base/thread_pool.h"
#include "physics/components.h"
#include "tiles/tilemap.h"

/* Which contacts the entities of a table need. A pair is reported when one side's `who` shares a
 * bit with the other's `touches`. */
typedef struct {
    uint32_t who, touches;
    bool tiles, edges;
} Interest;

enum { INTEREST_BITS = 31 };

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_BOTTOM, SIDE_TOP } Side;
typedef enum { CONTACT_ENTITY, CONTACT_TILE, CONTACT_EDGE } ContactType;

typedef struct {
    ContactType type;
    Entity first;
    uint64_t second;  /* an Entity, a packed cell or a Side */
    Vec2 normal;      /* toward `first` */
    Vec2 velocity[2]; /* of each, before it was stopped */
    double time;      /* when in the step it began, from 0 to 1 */
    bool parting;     /* they overlapped only at the start, on their way apart */
} Contact;

typedef ARRAY(Contact) Contacts;

typedef struct Physics Physics;

Physics *physics_new(Ecs *ecs, const TileMap *map);
void physics_free(Physics *physics);

/* `interests` is indexed by Table.index. The list lasts until the next step, and may name the same
 * two things twice. A large step is shared out over the pool, with the same result. `gravity` only
 * decides which bodies ride on platforms: it has already been added to the velocities. */
const Contacts *physics_step(Physics *physics, const Interest *interests, double dt, double gravity,
                             ThreadPool *pool);
