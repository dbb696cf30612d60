/* What a save holds that the loaded packs have no place for: entities, components, fields and
 * timers of a mod that is missing. They wait here by name, are saved again, and go back into the
 * world when it returns. They have no bearing on play meanwhile, and so are not hashed. */
#pragma once

#include "base/bytes.h"
#include "ecs/ecs.h"

typedef struct World World;

/* In the order in which they go back. They are written to saves by number. */
typedef enum {
    KEPT_TIMER,     /* whose event is missing */
    KEPT_ENTITY,    /* whose assemblage is; its slot is kept for it, and its components are below */
    KEPT_COMPONENT, /* its fields are below */
    KEPT_FIELD,
    KEPT_NAME, /* a field's value that names nothing; it goes back unless play has set another */
    KEPT_TYPES
} KeptType;

typedef struct {
    KeptType type;
    Entity entity;
    const char *name; /* of the event, the assemblage or the component */
    const char *field;
    Value value;
    uint64_t due, serial; /* of a timer */
} Kept;

/* All zeroes is an empty one. */
typedef struct {
    Bytes kept[KEPT_TYPES];
} Attic;

void attic_free(Attic *attic);
void attic_keep(Attic *attic, Kept kept);

/* Takes a living entity out of the world. */
void attic_keep_entity(World *world, Entity entity, const char *assemblage);

/* These give a living entity a component, and one of its components a field's value, or else keep
 * that for later. */
void attic_add(World *world, Entity entity, const char *component);
void attic_store(World *world, Entity entity, const char *component, const char *field,
                 Value value);

/* Puts back all that has a place again, and forgets what belonged to entities that have died. */
void attic_return(World *world);

void attic_encode(const Attic *attic, Bytes *bytes);
void attic_decode(Attic *attic, Reader *reader);
