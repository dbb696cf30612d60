/* Every definition of a run, by kind and name. The engine's folders add their kinds, packs add
 * definitions and patches in any order, and `registry_resolve` then turns them into C structs.
 * After that only its placeholders (see placeholders.h) change, between worlds, and any number of
 * worlds may share it. */
#pragma once

#include "base/string_map.h"
#include "schema/merge.h"

typedef struct Registry Registry;
typedef struct Definition Definition;
typedef struct Kind Kind;

typedef struct {
    const char *name;
    const char *doc;
    Schema schema; /* of the struct at each definition's `data` */

    /* Its definitions are a pack's files, named "pack:path". Scripts cannot write them. */
    const char *folder;

    /* Its definitions are rules or options, whose names scripts do not pass around. */
    bool is_rule;

    /* The full name of a disabled definition, from which those that extend no other inherit all but
     * `enabled` and `doc`. It need not exist. */
    const char *base;

    /* Checks what a schema cannot, and fills the rest of the struct. Kinds are built in the order
     * that they were added, so this may read the structs of earlier ones. */
    void (*build)(Registry *registry, Definition *definition, Validator *validator);
    void (*finish)(Registry *registry, Kind *kind, Report *report); /* after the last build */
    void (*release)(void *data);

    /* For a kind that has placeholders: the most definitions that it may have, placeholders
     * included; and an optional function that gives the fields of a definition's placeholder. */
    size_t placeholder_limit;
    void (*describe_placeholder)(const void *data, TableBuilder *fields);
} KindSpec;

/* A definition's own table, or a patch of it. */
typedef struct {
    Value body;
    const Origin *origin;
} Layer;

struct Definition {
    Reference reference; /* first, so that its pointer casts to this struct */
    Kind *kind;
    const Origin *origin;

    /* See names.h. The reference has the canonical name. A placeholder has only that. */
    const char *owner, *short_name;
    const char *full_name; /* NULL unless the short name is contested */
    Definition *namesake;  /* the next of this kind and short name, which is another pack's */

    Kind *declared_kind; /* for a definition of the kind "kind" */
    const void *native;  /* what the engine defined it with; NULL for a pack's */
    ARRAY(Layer) layers;
    Definition *parent;
    const Origin *disabled_by; /* NULL if it is enabled */
    Value merged;              /* the layers over the parent's */
    Value resolved;            /* the same with defaults filled in */
    bool broken;               /* its mistakes have been reported */
    enum { UNLINKED, LINKING, LINKED, MERGED } progress;
};

typedef ARRAY(Definition *) Definitions;

/* How likely a plain string is to name a definition of some kind. Text has no kind, so where a name
 * is defined in several, it is taken for that of the highest rank. */
typedef enum {
    TEXT_RANK_RULE,   /* never: see `is_rule` */
    TEXT_RANK_PART,   /* sounds, components and the like, whose names are often borrowed */
    TEXT_RANK_THING,  /* tiles, assemblages, and the kinds that packs declare */
    TEXT_RANK_COUNTED /* kinds whose names are the keys of another kind's field, as items are */
} TextRank;

struct Kind {
    KindSpec spec;
    TextRank text_rank; /* set by `names_assign` */
    Schema schema;      /* the spec's fields, those of every kind, and those that packs added */
    Definitions all;
    Definitions enabled;    /* in load order; a reference's id is its index here */
    Definitions ordered;    /* the enabled, for kinds that have `before` and `after` */
    StringMap by_name;      /* by short name: the first of its namesakes */
    StringMap by_old_name;  /* by short and by full name */
    StringMap placeholders; /* these are the last of the enabled */
};

typedef struct {
    Kind *kind;
    const char *name;
    Layer layer;
} Patch;

struct Registry {
    Catalog catalog; /* first, so that its pointer casts to this struct */
    Arena arena;
    ARRAY(Kind *) kinds;
    StringMap kinds_by_name;
    ARRAY(Patch) patches;
    ARRAY(struct NameScope *) scopes; /* one for each pack */
    StringMap scopes_by_pack;
    bool names_assigned, has_contests, has_translations;
    Value first_release;   /* by pack, kind and name: true for what the first release defined */
    const char *game_pack; /* where a world's name is looked for next, after its writer's pack */
    bool blank_worlds;     /* the world files were not read, so each is empty */
    Value packs;           /* a list of { name, version, hash, path }, in load order */
    struct Locale *locale; /* the packs' translations, for what is drawn: see locale/locale.h */
    struct Memo *memo;     /* NULL unless many worlds will start alike, as in a run of scenarios */
    size_t threads;        /* the most that a world may use; no result depends on it */
    const struct WorldModule *const *world_modules; /* those that every world has; ends with NULL */
};

/* The struct of every kind starts with this. */
typedef struct {
    const Definition *definition;
    SharedValue *doc;
    SharedValue *extends;
    Value renamed_from;
    bool enabled;
} Common;

Registry *registry_new(void);
void registry_free(Registry *registry);

void registry_add_kind(Registry *registry, const KindSpec *spec);
Kind *registry_kind(const Registry *registry, const char *name);

/* Defines something on the engine's behalf. */
Definition *registry_define_native(Registry *registry, const char *kind, const char *name,
                                   const char *doc, const void *native);

/* The name, body and origin must be in the registry's arena. Defining a "kind" adds that kind. */
Definition *registry_define(Registry *registry, Kind *kind, const char *name, Layer layer,
                            Report *report);
void registry_patch(Registry *registry, Kind *kind, const char *name, Layer layer);

/* Applies patches and inheritance, checks everything and builds the structs. It goes on past a
 * mistake to report all that it can; if there is any, the registry is only good for freeing. */
void registry_resolve(Registry *registry, Report *report);

/* Resolves a definition that has no parent, after all the others. What is wrong in it is left
 * out. */
void definition_build_alone(Registry *registry, Definition *definition);

/* What a definition's `merged` would be if no pack had patched another's definitions. */
Value definition_unpatched(const Registry *registry, const Definition *definition, Arena *arena);

/* An enabled definition, by its name or a former one, or else a placeholder. `pack` wrote the name;
 * with NULL, the name is canonical. */
const Definition *registry_find(const Registry *registry, const char *kind, const char *name,
                                const char *pack, Error *why);

/* Whether what a name means depends on the pack that wrote it. */
bool registry_is_contested(const Registry *registry, const char *kind, const char *name);

/* The kind that a name means to a pack. It can be asked while the packs are still loading. */
Kind *registry_find_kind(const Registry *registry, const char *name, const char *pack, Error *why);

/* The struct of an enabled definition, or NULL. */
void *registry_data(const Registry *registry, const char *kind, const char *name);

Validator registry_validator(const Registry *registry, Arena *arena, Report *report,
                             const Origin *origin);

static inline const Definition *definition_of(const Reference *reference) {
    return (const Definition *)reference;
}

/* The name of the definition that a kind's struct belongs to. */
static inline const char *common_name(const Common *common) {
    return common->definition->reference.name;
}

/* Makes the validator report errors at the file and line that last set the definition's `key`. */
void definition_blame(const Definition *definition, const char *key, Validator *validator);
