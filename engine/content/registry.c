#include "content/registry.h"

#include "content/assets.h"
#include "content/kinds.h"
#include "content/locale/locale.h"
#include "content/name_translation.h"
#include "content/noise_labels.h"
#include "content/renames.h"
#include "schema/suggest.h"

#include <stdio.h>

static const Origin ENGINE = {.pack = ENGINE_OWNER};

/* Files are named "pack:path". A bare path is looked up in the pack that wrote it. */
static Definition *find_in_pack(const Kind *kind, const char *pack, const char *path) {
    char name[512];
    snprintf(name, sizeof name, "%s:%s", pack ? pack : "", path);
    return string_map_get(&kind->by_name, name);
}

static NameMatch match_any(const Registry *registry, const Kind *kind, const char *name,
                           const Origin *origin) {
    if (!kind->spec.folder)
        return names_match(registry, kind, name, origin);
    if (strchr(name, ':'))
        return (NameMatch){.found = string_map_get(&kind->by_name, name)};
    Definition *own = find_in_pack(kind, origin ? origin->pack : NULL, name);
    bool shared = strcmp(kind->spec.folder, "assets") != 0;
    return (NameMatch){.found =
                           own || !shared ? own : find_in_pack(kind, registry->game_pack, name)};
}

static void explain_ambiguity(const Kind *kind, NameMatch match, Error *why) {
    const char *name = match.one->short_name;
    error_set(why, "%s \"%s\" could mean \"%s:%s\" or \"%s:%s\"; write the full name",
              kind->spec.name, name, match.one->owner, name, match.other->owner, name);
}

static void explain_missing_file(const Kind *kind, const char *name, const char *pack, Error *why) {
    const char *colon = strchr(name, ':'), *path = colon ? colon + 1 : name;
    Suggestion suggestion = suggest_for(path);
    const Definition *best = NULL;
    array_each (file, &kind->all) {
        const char *other = strchr((*file)->reference.name, ':') + 1;
        suggest_offer(&suggestion, other);
        if (suggestion.best == other)
            best = *file;
    }
    const char *owner = colon ? name : pack ? pack : "?";
    error_set(why, "there is no %s \"%s\" in the %s of pack \"%.*s\"", kind->spec.name, path,
              kind->spec.folder, (int)strcspn(owner, ":"), owner);
    if (best)
        error_set(why, "%s; did you mean \"%s\"?", why->text,
                  pack && strcmp(best->origin->pack, pack) == 0 ? suggestion.best
                                                                : best->reference.name);
    else if (strcmp(kind->spec.folder, "assets") == 0 && !asset_kind(path))
        asset_explain_formats(kind->spec.name, why);
}

/* Returns false unless the name is a full one, whose pack is not loaded. */
static bool explain_missing_pack(const Registry *registry, const Kind *kind, const char *name,
                                 Error *why) {
    char pack[256];
    size_t length = strcspn(name, ":");
    snprintf(pack, sizeof pack, "%.*s", (int)length, name);
    if (!length || !name[length] || names_scope(registry, pack) || strcmp(pack, ENGINE_OWNER) == 0)
        return false;
    Suggestion suggestion = suggest_for(pack);
    array_each (scope, &registry->scopes)
        suggest_offer(&suggestion, (*scope)->pack);
    error_set(why, "%s \"%s\" needs the mod \"%s\", which is missing or not switched on%s",
              kind->spec.name, name, pack, suggestion.best ? suggest_text(&suggestion) : "");
    return true;
}

static const Definition *find(const Registry *registry, const char *kind_name, const char *name,
                              const Origin *origin, bool weak, Error *why) {
    const Kind *kind = registry_kind(registry, kind_name);
    if (!kind) { /* a loot table's `items`, in a game that has none */
        if (why)
            error_set(why, "no pack declares the kind \"%s\"", kind_name);
        return NULL;
    }
    if (origin && origin->renames)
        name = renames_apply(origin->renames, kind_name, name);
    NameMatch match = match_any(registry, kind, name, origin);
    const Definition *definition = match.found;
    if (definition && (weak || !definition->disabled_by))
        return definition;
    const Definition *placeholder = string_map_get(&kind->placeholders, name);
    if (placeholder || !why)
        return placeholder;
    if (definition) {
        error_set(why, "%s \"%s\" is disabled, at %s:%d", kind_name, name,
                  definition->disabled_by->file, definition->disabled_by->line);
    } else if (match.other) {
        explain_ambiguity(kind, match, why);
    } else if (explain_missing_pack(registry, kind, name, why)) {
        return NULL;
    } else if (kind->spec.folder) {
        explain_missing_file(kind, name, origin ? origin->pack : NULL, why);
    } else {
        Suggestion suggestion = suggest_for(name);
        const NameScope *scope = names_scope(registry, origin ? origin->pack : NULL);
        array_each (other, &kind->all)
            suggest_offer(&suggestion, names_spell(registry, *other, scope));
        error_set(why, "unknown %s \"%s\"%s", kind_name, name, suggest_text(&suggestion));
        array_each (other, &registry->kinds)
            if (*other != registry->kinds.items[0] && string_map_get(&(*other)->by_name, name)) {
                error_set(why, "%s (the %s of that name is no %s)", why->text, (*other)->spec.name,
                          kind_name);
                break;
            }
    }
    return NULL;
}

static const Reference *find_for_field(const Catalog *catalog, const Field *field, const char *name,
                                       const Origin *origin, Error *why) {
    return (const Reference *)find((const Registry *)catalog, field->kind, name, origin,
                                   field->weak, why);
}

bool registry_is_contested(const Registry *registry, const char *kind, const char *name) {
    const Kind *found = registry->has_contests ? registry_kind(registry, kind) : NULL;
    const Definition *first = found ? string_map_get(&found->by_name, name) : NULL;
    return first && first->full_name;
}

static bool is_contested(const Catalog *catalog, const char *kind, const char *name) {
    return registry_is_contested((const Registry *)catalog, kind, name);
}

static const char *untranslate(const Catalog *catalog, const char *text) {
    return translation_undo((const Registry *)catalog, text);
}

static uint64_t hash_noise_label(const Catalog *catalog, const char *label, const Origin *origin) {
    return noise_labels_hash((const Registry *)catalog, label, origin ? origin->pack : NULL);
}

static const TextMap *text_map_for(const Catalog *catalog, const Origin *origin) {
    if (origin && origin->renames)
        return &origin->renames->text;
    const NameScope *scope = names_scope((const Registry *)catalog, origin ? origin->pack : NULL);
    return scope ? &scope->outward : NULL;
}

const Definition *registry_find(const Registry *registry, const char *kind, const char *name,
                                const char *pack, Error *why) {
    return find(registry, kind, name, &(Origin){.pack = pack}, false, why);
}

Kind *registry_find_kind(const Registry *registry, const char *name, const char *pack, Error *why) {
    const Kind *kinds = registry->kinds.items[0];
    NameMatch match = names_match(registry, kinds, name, &(Origin){.pack = pack});
    if (match.other && why)
        explain_ambiguity(kinds, match, why);
    return match.found ? match.found->declared_kind : NULL;
}

void *registry_data(const Registry *registry, const char *kind, const char *name) {
    const Definition *definition = registry_find(registry, kind, name, NULL, NULL);
    return definition ? definition->reference.data : NULL;
}

Registry *registry_new(void) {
    Registry *registry = memory_zeroed(1, sizeof *registry);
    registry->catalog.find = find_for_field;
    registry->catalog.text_map = text_map_for;
    registry->catalog.untranslate = untranslate;
    registry->catalog.is_contested = is_contested;
    registry->catalog.hash_noise_label = hash_noise_label;
    registry->locale = arena_alloc(&registry->arena, 1, sizeof *registry->locale);
    kinds_register(registry);
    return registry;
}

void registry_free(Registry *registry) {
    if (!registry)
        return;
    locale_free(registry->locale);
    array_each (each, &registry->kinds) {
        Kind *kind = *each;
        array_each (definition, &kind->all) {
            if (kind->spec.release && (*definition)->reference.data)
                kind->spec.release((*definition)->reference.data);
            array_free(&(*definition)->layers);
        }
        array_free(&kind->all);
        array_free(&kind->enabled);
        array_free(&kind->ordered);
        string_map_free(&kind->by_name);
        string_map_free(&kind->by_old_name);
        string_map_free(&kind->placeholders);
    }
    array_free(&registry->kinds);
    array_free(&registry->patches);
    names_free(registry);
    string_map_free(&registry->kinds_by_name);
    arena_free(&registry->arena);
    free(registry);
}

Kind *registry_kind(const Registry *registry, const char *name) {
    return string_map_get(&registry->kinds_by_name, name);
}

static Kind *add_kind(Registry *registry, const KindSpec *spec) {
    Kind *kind = arena_alloc(&registry->arena, 1, sizeof *kind);
    kind->spec = *spec;
    kind_start_schema(kind, &registry->arena);
    array_push(&registry->kinds, kind);
    if (!registry_kind(registry, spec->name))
        string_map_put(&registry->kinds_by_name, spec->name, kind);
    return kind;
}

static Definition *add_definition(Registry *registry, Kind *kind, const char *name, Layer layer) {
    Definition *definition = arena_alloc(&registry->arena, 1, sizeof *definition);
    *definition = (Definition){.reference.name = name,
                               .kind = kind,
                               .origin = layer.origin,
                               .owner = layer.origin->pack,
                               .short_name = name};
    array_push(&definition->layers, layer);
    array_push(&kind->all, definition);
    Definition *last = string_map_get(&kind->by_name, name);
    while (last && last->namesake)
        last = last->namesake;
    if (last)
        last->namesake = definition;
    else
        string_map_put(&kind->by_name, name, definition);
    return definition;
}

void registry_add_kind(Registry *registry, const KindSpec *spec) {
    Kind *kind = add_kind(registry, spec);
    registry_define_native(registry, "kind", spec->name, spec->doc, spec)->declared_kind = kind;
}

Definition *registry_define_native(Registry *registry, const char *kind, const char *name,
                                   const char *doc, const void *native) {
    TableBuilder body = {0};
    builder_set(&body, "doc", value_string(doc));
    Layer layer = {builder_finish(&body, &registry->arena), &ENGINE};
    Definition *definition = add_definition(registry, registry_kind(registry, kind), name, layer);
    definition->native = native;
    return definition;
}

Definition *registry_define(Registry *registry, Kind *kind, const char *name, Layer layer,
                            Report *report) {
    Validator validator = registry_validator(registry, &registry->arena, report, layer.origin);
    const Definition *earlier = string_map_get(&kind->by_name, name);
    while (earlier && (earlier->native || strcmp(earlier->owner, layer.origin->pack) != 0))
        earlier = earlier->namesake;
    if (earlier) {
        validator_fail(&validator,
                       "already defined at %s:%d; choose another name, or change that one with "
                       "patch.%s \"%s\" { ... }",
                       earlier->origin->file, earlier->origin->line, kind->spec.name, name);
        return NULL;
    }
    Definition *definition = add_definition(registry, kind, name, layer);
    if (kind == registry->kinds.items[0])
        definition->declared_kind =
            add_kind(registry, &(KindSpec){.name = name, .placeholder_limit = UINT32_MAX});
    return definition;
}

void registry_patch(Registry *registry, Kind *kind, const char *name, Layer layer) {
    array_push(&registry->patches, (Patch){kind, name, layer});
}

Validator registry_validator(const Registry *registry, Arena *arena, Report *report,
                             const Origin *origin) {
    return (Validator){
        .arena = arena, .catalog = &registry->catalog, .report = report, .origin = origin};
}

void definition_blame(const Definition *definition, const char *key, Validator *validator) {
    const Entry *entry = value_find(definition->merged, value_string(key));
    validator->origin = entry && entry->origin ? entry->origin : definition->origin;
}
