/* Which definition a name means, when packs may each define the same one.
 *
 * A definition has a short name, as its pack wrote it ("ruby"), and a full name ("gems:ruby"). A
 * short name is *contested* if two packs define it in one kind. What it means then depends on the
 * pack that wrote it: that pack's own definition, or else the one that it can see.
 *
 * The engine, worlds and saves use one *canonical* name for each definition. That is the short
 * name, unless it is contested. Then the engine's definition keeps it, or else the game's, and the
 * others take their full names. So where nothing is contested, nothing needs translating. Otherwise
 * a pack whose names differ from the canonical ones has them translated as they cross its boundary:
 * by type where there is a schema, and by its TextMaps where a name may be any string. */
#pragma once

#include "content/registry.h"

/* The owner of what the engine defines in C. */
#define ENGINE_OWNER "engine"

/* A string in a pack's source that looks like a full name, or like "pack:". */
typedef struct {
    const char *text;
    bool in_code; /* and not in a world file */
} QuotedName;

/* How names look from within one pack. */
typedef struct NameScope {
    const char *pack;
    StringMap visible; /* the packs that it depends on, and itself */
    ARRAY(QuotedName) quoted;
    StringMap noise_labels;  /* those in its formulas: see noise_labels.h */
    bool translates;         /* some of its names are not the canonical ones */
    bool has_boundary;       /* and its code may pass such a name as text */
    TextMap outward, inward; /* from its names to canonical ones, and back */
} NameScope;

/* Call before the pack defines anything. The name is borrowed. */
NameScope *names_add_scope(Registry *registry, const char *pack);
void names_free(Registry *registry);

/* NULL for no pack. */
const NameScope *names_scope(const Registry *registry, const char *pack);

/* Gives every definition its canonical name, and every scope its maps. Call it when all packs have
 * defined everything. A second call does nothing. */
void names_assign(Registry *registry, Report *report);

typedef struct {
    Definition *found;       /* NULL if there is none, or if the name is ambiguous */
    Definition *one, *other; /* two of the things that an ambiguous name could mean */
} NameMatch;

/* Looks up a short, full or former name, as written at `origin`. With no origin or no pack, a short
 * name is taken to be canonical. */
NameMatch names_match(const Registry *registry, const Kind *kind, const char *name,
                      const Origin *origin);

/* The name that a pack knows a definition by: the short one wherever that means it. */
const char *names_spell(const Registry *registry, const Definition *definition,
                        const NameScope *scope);

/* Whether a pack can rely on another's definitions being there. */
bool names_can_see(const Registry *registry, const NameScope *scope, const char *owner);

/* Whether the first release had this definition, under the same owner. */
bool names_in_first_release(const Registry *registry, const Definition *definition);

/* Whether text that names definitions of this kind is translated as a table's key too. The names of
 * the other kinds are too often those of fields as well. */
static inline bool names_translate_keys(const Kind *kind) {
    return kind->text_rank >= TEXT_RANK_THING;
}
