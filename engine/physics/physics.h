/* The physics step. Everything moves along y and collisions are resolved; then everything moves
 * along x, following any slopes, and collisions are resolved again. The step returns a list of
 * contacts. It runs no script, and keeps no state between steps other than the components. */
#pragma once

#include "base/thread_pool.h"
#include "physics/components.h"
#include "tiles/tilemap.h"

/* Which contacts to report for the entities of one table. A pair is reported when one side's `who`
 * shares a bit with the other's `touches`. */
typedef struct {
    uint32_t who, touches;
    bool tiles, edges;
} ContactFilter;

enum { INTEREST_BITS = 31 };

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_BOTTOM, SIDE_TOP } Side;
typedef enum { CONTACT_ENTITY, CONTACT_TILE, CONTACT_EDGE } ContactType;

typedef struct {
    ContactType type;
    Entity first;
    uint64_t second;  /* an Entity, a packed cell or a Side */
    Vec2 normal;      /* toward `first` */
    Vec2 velocity[2]; /* of each side, before any collision stopped it */
    double time;      /* when in the step the contact began, from 0 to 1 */
    bool parting;     /* they overlapped at the start of the step, and have moved apart */
} Contact;

typedef ARRAY(Contact) Contacts;

typedef struct Physics Physics;

Physics *physics_new(Ecs *ecs, const TileMap *map);
void physics_free(Physics *physics);

/* `interests` is indexed by Table.index. The returned list is valid until the next step, and may
 * name the same pair twice. A large step is split over the pool's threads, with the same result.
 * `gravity` only decides which bodies ride on platforms: it has already been added to the
 * velocities. */
const Contacts *physics_step(Physics *physics, const ContactFilter *interests, double dt,
                             double gravity, ThreadPool *pool);
