/* Collision rules: the kind "collision", and the processor "physics", which moves everything and
 * then calls the rules that match each contact. */
#pragma once

#include "content/order.h"
#include "sim/world.h"

typedef enum { PHASE_ENTER, PHASE_STAY, PHASE_EXIT } Phase;

typedef struct {
    Ordered ordered;
    Value who, touches;
    const Callback *on_enter, *on_stay, *on_exit;

    ContactType type;
    Value others; /* for an entity: the components in `touches` */
} CollisionRule;

typedef struct Collisions Collisions;

void collisions_register(Registry *registry);
Collisions *collisions_new(const Registry *registry);
void collisions_free(Collisions *collisions);
void collisions_step(World *world);

/* Sorts `world->touches` into the order that `collisions_step` expects. */
void touches_sort(World *world);

/* Runs on_exit for all that these entities touch, as they are about to leave. */
void collisions_end_touches(World *world, const Entities *entities);
