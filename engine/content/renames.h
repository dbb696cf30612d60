/* A save holds the canonical names of the packs that it was written under, and who owned each.
 * Under other packs, a name may have become contested, or ceased to be, or belong to someone else.
 * Renames say what each is called now. See names.h. */
#pragma once

#include "content/registry.h"

/* A zeroed one renames nothing. */
typedef struct Renames {
    StringMap typed; /* by kind and name */
    TextMap text;

    /* As `renames_owners` takes them: the owners of the save's names that no loaded pack defines.
     */
    Value missing_owners;
    Arena arena;
} Renames;

/* For a save to hold: by kind and canonical name, the pack that owns each definition. A name that a
 * definition had earlier has { formerly = PACK }. */
Value renames_owners(const Registry *registry, Value missing_owners, Arena *arena);

/* What a save says of its names. */
typedef struct {
    Value owners;      /* nil in a save of format 1 */
    Value known_names; /* see placeholders.h */
    const char *game_pack;
} SavedNames;

/* The result borrows from the registry and from the save. */
Renames renames_find(const Registry *registry, SavedNames saved);
void renames_free(Renames *renames);

/* These take NULL for no renames. `kind` is today's name for the kind. */
static inline bool renames_any(const Renames *renames) {
    return renames && renames->typed.count;
}

const char *renames_apply(const Renames *renames, const char *kind, const char *name);

/* Renames the keys of a table, the items of a list, or both levels of a table of names by kind. */
Value renames_apply_to_keys(const Renames *renames, const char *kind, Value table, Arena *arena);
Value renames_apply_to_list(const Renames *renames, const char *kind, Value list, Arena *arena);
Value renames_apply_by_kind(const Renames *renames, Value kinds, Arena *arena);
