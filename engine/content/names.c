#include "content/names.h"

#include "content/name_translation.h"

#include <stdio.h>

NameScope *names_add_scope(Registry *registry, const char *pack) {
    NameScope *scope = arena_alloc(&registry->arena, 1, sizeof *scope);
    scope->pack = pack;
    array_push(&registry->scopes, scope);
    string_map_put(&registry->scopes_by_pack, pack, scope);
    return scope;
}

void names_free(Registry *registry) {
    array_each (scope, &registry->scopes) {
        string_map_free(&(*scope)->visible);
        string_map_free(&(*scope)->noise_labels);
        array_free(&(*scope)->quoted);
        text_map_free(&(*scope)->outward);
        text_map_free(&(*scope)->inward);
    }
    array_free(&registry->scopes);
    string_map_free(&registry->scopes_by_pack);
}

const NameScope *names_scope(const Registry *registry, const char *pack) {
    return pack ? string_map_get(&registry->scopes_by_pack, pack) : NULL;
}

static bool is_game(const Registry *registry, const char *pack) {
    return registry->game_pack && strcmp(pack, registry->game_pack) == 0;
}

/* Who keeps a contested short name as its canonical one: the highest, if that is above a mod. */
typedef enum { OWNER_MOD, OWNER_GAME, OWNER_CORE, OWNER_ENGINE } Seniority;

static Seniority seniority_of(const Registry *registry, const Definition *definition) {
    return definition->native                       ? OWNER_ENGINE
           : strcmp(definition->owner, "core") == 0 ? OWNER_CORE
           : is_game(registry, definition->owner)   ? OWNER_GAME
                                                    : OWNER_MOD;
}

bool names_can_see(const Registry *registry, const NameScope *scope, const char *owner) {
    return string_map_get(&scope->visible, owner) || is_game(registry, owner) ||
           strcmp(owner, "core") == 0 || strcmp(owner, ENGINE_OWNER) == 0;
}

bool names_in_first_release(const Registry *registry, const Definition *definition) {
    Value kinds = value_get(registry->first_release, definition->owner);
    return value_get(value_get(kinds, definition->kind->spec.name), definition->short_name).type !=
           VALUE_NIL;
}

/* How strong a definition's claim to its short name is, within one pack. The strongest wins, and a
 * tie is ambiguous. */
typedef enum {
    CLAIM_UNSEEN,
    CLAIM_ENGINE,
    CLAIM_CORE,
    CLAIM_GAMES_LATER_NAME, /* a dependency may have had it first */
    CLAIM_DEPENDENCY,
    CLAIM_OLD_FILES_MOD,
    CLAIM_OLD_FILES_RELEASE,
    CLAIM_OWN,
} Claim;

/* When a world file of format 1 was written, no name was contested. So one that is contested now
 * was a mod's, unless the game or the engine had it then. Such a file outside any pack has the
 * game's scope, but may have been written for any mod. */
static Claim claim_of(const Registry *registry, const Definition *definition,
                      const NameScope *scope, bool prefers_mods) {
    Seniority seniority = seniority_of(registry, definition);
    bool visible = names_can_see(registry, scope, definition->owner),
         loose = prefers_mods && is_game(registry, scope->pack);
    if (!definition->native && !loose && strcmp(definition->owner, scope->pack) == 0)
        return CLAIM_OWN;
    if (prefers_mods && names_in_first_release(registry, definition))
        return CLAIM_OLD_FILES_RELEASE;
    if (prefers_mods && seniority == OWNER_MOD && (visible || loose))
        return CLAIM_OLD_FILES_MOD;
    if (seniority == OWNER_GAME && !names_in_first_release(registry, definition))
        return CLAIM_GAMES_LATER_NAME;
    return seniority == OWNER_ENGINE ? CLAIM_ENGINE
           : seniority == OWNER_CORE ? CLAIM_CORE
           : visible                 ? CLAIM_DEPENDENCY
                                     : CLAIM_UNSEEN;
}

static NameMatch choose(const Registry *registry, Definition *namesakes, const NameScope *scope,
                        bool prefers_mods) {
    NameMatch match = {0};
    int strongest = -1;
    for (Definition *each = namesakes; each; each = each->namesake) {
        int claim = scope ? (int)claim_of(registry, each, scope, prefers_mods)
                    : strcmp(each->reference.name, each->short_name) == 0
                        ? 1 + (int)seniority_of(registry, each)
                        : 0;
        if (claim > strongest)
            match = (NameMatch){.found = each, .one = each};
        else if (claim == strongest && match.found)
            match = (NameMatch){.one = match.one, .other = each};
        strongest = claim > strongest ? claim : strongest;
    }
    return match;
}

/* A pack's outward map may give "pack:name" for a short name that it does not own in this kind,
 * since text has no kind. That means the pack's definition that had the name earlier, or else the
 * one of that name that the pack can see. */
static NameMatch match_full_name(const Registry *registry, const Kind *kind, const char *name) {
    const char *colon = strchr(name, ':');
    Definition *namesakes = colon ? string_map_get(&kind->by_name, colon + 1) : NULL;
    if (!namesakes)
        return (NameMatch){0};
    char pack[256];
    snprintf(pack, sizeof pack, "%.*s", (int)(colon - name), name);
    Definition *owned = NULL; /* the last, in case a pack has the engine's own name */
    for (Definition *each = namesakes; each; each = each->namesake)
        owned = strcmp(each->owner, pack) == 0 ? each : owned;
    owned = owned ? owned : string_map_get(&kind->by_old_name, name);
    if (owned)
        return (NameMatch){.found = owned};
    const NameScope *scope = names_scope(registry, pack);
    const char *translated = scope ? string_map_get(&scope->outward.values, colon + 1) : NULL;
    if (!translated || strcmp(translated, name) != 0)
        return (NameMatch){0};
    NameMatch match = choose(registry, namesakes, scope, false);
    return names_can_see(registry, scope, match.one->owner) ? match : (NameMatch){0};
}

NameMatch names_match(const Registry *registry, const Kind *kind, const char *name,
                      const Origin *origin) {
    Definition *namesakes = string_map_get(&kind->by_name, name);
    if (namesakes && !namesakes->namesake)
        return (NameMatch){.found = namesakes};
    if (namesakes)
        return choose(registry, namesakes, names_scope(registry, origin ? origin->pack : NULL),
                      origin && origin->prefers_mods);
    NameMatch match = match_full_name(registry, kind, name);
    return match.found || match.one
               ? match
               : (NameMatch){.found = string_map_get(&kind->by_old_name, name)};
}

const char *names_spell(const Registry *registry, const Definition *definition,
                        const NameScope *scope) {
    if (!scope || !definition->full_name)
        return definition->reference.name;
    Definition *namesakes = string_map_get(&definition->kind->by_name, definition->short_name);
    bool is_meant = names_can_see(registry, scope, definition->owner) &&
                    choose(registry, namesakes, scope, false).found == definition;
    return is_meant ? definition->short_name : definition->full_name;
}

static const char *full_name_of(Registry *registry, const Definition *definition) {
    return arena_format(&registry->arena, "%s:%s", definition->owner, definition->short_name);
}

static void use_full_name(Registry *registry, Definition *definition, Report *report) {
    definition->reference.name = definition->full_name = full_name_of(registry, definition);
    const Definition *other = string_map_get(&definition->kind->by_name, definition->full_name);
    Validator validator =
        registry_validator(registry, &registry->arena, report, definition->origin);
    if (other)
        validator_fail(&validator,
                       "its full name, \"%s\", is the name of another, at %s:%d; rename one",
                       definition->full_name, other->origin->file, other->origin->line);
}

/* Adds the full names of those that lose their short ones to `displaced`. */
static void settle_contest(Registry *registry, Definition *namesakes, StringMap *displaced,
                           Report *report) {
    Seniority highest = OWNER_GAME;
    for (Definition *each = namesakes; each; each = each->namesake)
        highest = seniority_of(registry, each) > highest ? seniority_of(registry, each) : highest;
    for (Definition *each = namesakes; each; each = each->namesake) {
        each->full_name = full_name_of(registry, each);
        if (seniority_of(registry, each) == highest)
            continue;
        use_full_name(registry, each, report);
        const Definition *other = string_map_get(displaced, each->full_name);
        if (each->kind->text_rank > (other ? other->kind->text_rank : TEXT_RANK_RULE))
            string_map_put(displaced, each->full_name, each);
    }
    registry->has_contests = true;
}

/* `layer` is a kind's definition, or a patch of it. */
static void rank_counted_kinds(Registry *registry, Layer layer) {
    value_each (field, value_if_table(value_get(layer.body, "fields"))) {
        Value per = value_get(value_if_table(field->value), "per");
        Kind *kind = per.type == VALUE_STRING
                         ? registry_find_kind(registry, per.string, layer.origin->pack, NULL)
                         : NULL;
        if (kind && kind->text_rank == TEXT_RANK_THING)
            kind->text_rank = TEXT_RANK_COUNTED;
    }
}

static void rank_kinds(Registry *registry) {
    static const char *const THINGS[] = {"tile", "assemblage", "species", "liquid", "biome", NULL};
    const Kind *kinds = registry->kinds.items[0];
    array_each (each, &kinds->all) {
        Kind *kind = (*each)->declared_kind;
        bool is_thing = !(*each)->native;
        for (const char *const *name = THINGS; *name; name++)
            is_thing |= strcmp(*name, (*each)->short_name) == 0;
        kind->text_rank = kind->spec.is_rule || kind->spec.folder ? TEXT_RANK_RULE
                          : is_thing                              ? TEXT_RANK_THING
                                                                  : TEXT_RANK_PART;
    }
    array_each (each, &kinds->all)
        array_each (layer, &(*each)->layers)
            rank_counted_kinds(registry, *layer);
    array_each (patch, &registry->patches)
        if (patch->kind == kinds)
            rank_counted_kinds(registry, patch->layer);
}

/* Text has no kind, so a pack's other definitions of a displaced name must go by the full name too,
 * unless text would be taken for them and not for it. */
static bool follows_displaced(Registry *registry, const StringMap *displaced,
                              const Definition *definition) {
    TextRank rank = definition->kind->text_rank;
    if (!displaced->count || rank == TEXT_RANK_RULE || definition->native ||
        definition->reference.name != definition->short_name)
        return false;
    const Definition *other = string_map_get(displaced, full_name_of(registry, definition));
    return other && rank <= other->kind->text_rank;
}

void names_assign(Registry *registry, Report *report) {
    if (registry->names_assigned)
        return;
    registry->names_assigned = true;
    rank_kinds(registry);
    StringMap displaced = {0};
    array_each (kind, &registry->kinds)
        array_each (each, &(*kind)->all)
            if ((*each)->namesake && !(*each)->full_name)
                settle_contest(registry, *each, &displaced, report);

    array_each (kind, &registry->kinds)
        array_each (each, &(*kind)->all)
            if (follows_displaced(registry, &displaced, *each))
                use_full_name(registry, *each, report);
    string_map_free(&displaced);

    string_map_free(&registry->kinds_by_name);
    array_each (each, &registry->kinds.items[0]->all) {
        (*each)->declared_kind->spec.name = (*each)->reference.name;
        string_map_put(&registry->kinds_by_name, (*each)->reference.name, (*each)->declared_kind);
    }
    array_each (scope, &registry->scopes)
        translation_build(registry, *scope);
}
