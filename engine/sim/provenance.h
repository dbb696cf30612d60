/* Records where an entity's values came from, which a merge needs when the packs change. Provenance
 * is saved, but does not affect play. */
#pragma once

#include "base/bytes.h"
#include "ecs/ecs.h"

/* A field that was set explicitly, to a value that happens to equal its assemblage's. */
typedef struct {
    const Component *component;
    const Field *field;
} OverriddenField;

typedef struct {
    Entity entity;
    uint64_t placement; /* the key of its entry in the world file; 0 if it has none */
    ARRAY(OverriddenField) overridden;
    SharedValue
        *set_aside; /* the encoded changes that the loaded packs have no place for, or NULL */
} Provenance;

typedef ARRAY(Provenance) Provenances; /* by slot */

void provenances_free(Provenances *all);

/* NULL for an entity that has none. */
const Provenance *provenance_find(const Provenances *all, Entity entity);
Provenance *provenance_make(Provenances *all, Entity entity);
void provenance_forget(Provenances *all, Entity entity);
void provenance_set_aside(Provenances *all, Entity entity, Reader changes);

/* Call on a new entity, with the checked record that it was spawned with. */
void provenance_note_overrides(Provenances *all, const Ecs *ecs, Entity entity, Value overrides);

/* Forgets the overrides of the components that are not in the table. */
void provenance_keep_overrides(Provenances *all, Entity entity, const Table *kept);

/* A provenance as a snapshot holds it, pointing into the snapshot's bytes. It is zeroed for an
 * entity with none. */
typedef struct {
    uint64_t placement;
    uint32_t override_count;
    Reader overridden; /* a component's name and a field's, for each */
    Reader set_aside;
} SavedProvenance;

/* `provenance` may be NULL. */
void provenance_encode(const Provenance *provenance, Bytes *bytes);
SavedProvenance provenance_read(Reader *reader);
bool provenance_overrides(const SavedProvenance *saved, const char *component, const char *field);

/* Restores an entity's provenance. The packs must be those that it was saved with. */
void provenance_restore(Provenances *all, const Ecs *ecs, Entity entity, SavedProvenance saved);

/* Writes each living entity that has a provenance, followed by that provenance; and then a zero. */
void provenances_encode(const Provenances *all, const Ecs *ecs, Bytes *bytes);
