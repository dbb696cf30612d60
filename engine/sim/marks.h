/* Where an entity's values came from, which matters only when the definitions change under a
 * running world. Marks are saved, but have no bearing on play, and so are not hashed. */
#pragma once

#include "base/bytes.h"
#include "ecs/ecs.h"

/* A field that holds its assemblage's value, but did not get it from there. */
typedef struct {
    const Component *component;
    const Field *field;
} Pin;

typedef struct {
    Entity entity;
    uint64_t placement; /* stands for its entry in the world's plan; 0 if it has none */
    ARRAY(Pin) pins;
} Mark;

typedef ARRAY(Mark) Marks; /* by slot */

void marks_free(Marks *marks);

/* NULL for an entity that has none. */
const Mark *mark_find(const Marks *marks, Entity entity);
Mark *mark_make(Marks *marks, Entity entity);

bool mark_is_pinned(const Mark *mark, const Field *field);

/* Call on a new entity, with the checked record that it was spawned with. */
void marks_pin_overrides(Marks *marks, const Ecs *ecs, Entity entity, Value overrides);

void marks_encode(const Marks *marks, const Ecs *ecs, Bytes *bytes);
void marks_decode(Marks *marks, const Ecs *ecs, Reader *reader);
