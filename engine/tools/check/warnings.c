#include "tools/check/warnings.h"

#include "base/file.h"
#include "content/names.h"
#include "rooms/module.h"

typedef struct {
    const Packs *packs;
    Validator validator;
    StringMap loaded; /* the entries of `packs->loaded` */
    StringMap warned; /* "user:used", for each pair of packs that has been warned of */
} Search;

/* Whether `pack` is sure to load with `other`, and after it. */
static bool loads_after(const Search *search, const char *pack, const char *other) {
    const Entry *entry = string_map_get(&search->loaded, pack);
    return !string_map_get(&search->loaded, other) ||
           (entry && value_get(value_get(entry->value, "reach"), other).boolean);
}

static void note_use(Search *search, const Origin *user, const Definition *used) {
    if (!user || !user->file || !used || loads_after(search, user->pack, used->origin->pack))
        return;
    char *pair = arena_format(search->validator.arena, "%s:%s", user->pack, used->origin->pack);
    if (string_map_get(&search->warned, pair))
        return;
    string_map_put(&search->warned, pair, pair);
    search->validator.origin = user;
    validator_fail(
        &search->validator,
        "warning: %s \"%s\" is from the pack \"%s\", which \"%s\" does not depend on; add "
        "it to depends or optional in pack.lua",
        used->kind->spec.name, used->reference.name, used->origin->pack, user->pack);
}

/* `field` describes the value, and is NULL where that is plain data. */
static void find_uses(Search *search, const Field *field, Value value, const Origin *origin) {
    if (value.type == VALUE_REFERENCE)
        note_use(search, origin, definition_of(value.reference));
    if (value.type != VALUE_TABLE || !field)
        return;
    value_each (entry, value) {
        const Origin *writer = entry->origin ? entry->origin : origin;
        const Field *inner = field->element;
        size_t mark = validator_enter(&search->validator, entry->key);
        if (field->type == FIELD_RECORD) {
            const char *key = entry->key.string;
            inner = validator_field(&search->validator, field->schema, key);
            if (!schema_field(field->schema, key))
                note_use(search, writer,
                         registry_find(search->packs->registry, "component", key, NULL, NULL));
        }
        find_uses(search, inner, entry->value, writer);
        validator_leave(&search->validator, mark);
    }
}

static bool has_names(Value value) {
    return value.type == VALUE_TABLE && (value.count == 0 || !value_is_list(value));
}

/* `append`, `remove` and `wrap` build on the earlier value, so they never conflict. */
static void find_clashes(Search *search, Value early, Value late, const Origin *first) {
    if (!has_names(early) || !has_names(late)) {
        if (late.type < VALUE_APPEND)
            validator_fail(
                &search->validator,
                "warning: the pack \"%s\" patches this too, at %s:%d, and loses only because "
                "it loads first; to settle it, list it in optional in pack.lua",
                first->pack, first->file, first->line);
        return;
    }
    value_each (entry, late) {
        const Entry *earlier = value_find(early, entry->key);
        size_t mark = validator_enter(&search->validator, entry->key);
        if (earlier)
            find_clashes(search, earlier->value, entry->value, first);
        validator_leave(&search->validator, mark);
    }
}

/* `core` is not warned, as only the other pack's maker could do anything about it. Nor is a pack
 * warned of the animations that its images define, whose names it did not choose. */
static void find_hidden(Search *search, const Definition *definition) {
    const char *file = definition->origin->file;
    if (strcmp(definition->owner, "core") == 0 || (file && !path_has_extension(file, ".lua")))
        return;
    const Registry *registry = search->packs->registry;
    const NameScope *scope = definition->native ? NULL : names_scope(registry, definition->owner);
    const Kind *kind = definition->kind;
    search->validator.origin = definition->origin;
    for (const Definition *other = string_map_get(&kind->by_name, definition->short_name);
         scope && other; other = other->namesake) {
        if (other == definition || !names_can_see(registry, scope, other->owner))
            continue;
        if (other->native)
            validator_fail(&search->validator,
                           "warning: in this pack it hides the engine's, which is \"%s\"",
                           other->full_name);
        else
            validator_fail(&search->validator,
                           "warning: in this pack it hides \"%s\", from %s:%d; to change that one, "
                           "write patch.%s \"%s\" { ... }",
                           other->full_name, other->origin->file, other->origin->line,
                           kind->spec.name, other->short_name);
    }
}

static void search_definition(Search *search, const Definition *definition) {
    const Layer *layers = definition->layers.items;
    const Kind *kind = definition->kind;
    find_hidden(search, definition);
    note_use(search, definition->origin,
             registry_find(search->packs->registry, "kind", kind->spec.name, NULL, NULL));
    for (size_t i = 0; i < definition->layers.count; i++) {
        note_use(search, layers[i].origin, definition);
        if (value_get(layers[i].body, "extends").type == VALUE_STRING)
            note_use(search, layers[i].origin, definition->parent);
        search->validator.origin = layers[i].origin;
        for (size_t j = 1; j < i; j++)
            if (!loads_after(search, layers[i].origin->pack, layers[j].origin->pack))
                find_clashes(search, layers[j].body, layers[i].body, layers[j].origin);
    }
    find_uses(search, &(Field){.type = FIELD_RECORD, .schema = &kind->schema}, definition->merged,
              NULL);
}

/* An assemblage that others extend is exempt, since they may add the velocity. */
static void find_motionless(Search *search) {
    static const char *const MOVERS[] = {"walker", "controller", "gravity", "route"};
    const Definitions *all = &registry_kind(search->packs->registry, "assemblage")->enabled;
    StringMap parents = {0};
    array_each (child, all)
        if ((*child)->parent)
            string_map_put(&parents, (*child)->parent->reference.name, *child);
    array_each (each, all) {
        const Definition *assemblage = *each;
        if (value_get(assemblage->resolved, "velocity").type == VALUE_TABLE ||
            string_map_get(&parents, assemblage->reference.name))
            continue;
        for (size_t i = 0; i < COUNT(MOVERS); i++) {
            if (value_get(assemblage->resolved, MOVERS[i]).type != VALUE_TABLE)
                continue;
            search->validator.origin = assemblage->origin;
            validator_fail_at(&search->validator, MOVERS[i],
                              "warning: it moves only what has a velocity; add velocity = {}");
            break;
        }
    }
    string_map_free(&parents);
}

void warnings_find(const Packs *packs, Report *warnings) {
    Arena arena = {0};
    Search search = {packs,
                     .validator = registry_validator(packs->registry, &arena, warnings, NULL)};
    value_each (entry, packs->loaded)
        string_map_put(&search.loaded, value_get(entry->value, "name").string, (void *)entry);
    value_each (warning, packs->layout_warnings)
        report_add(warnings, "%s", warning->value.string);
    array_each (kind, &packs->registry->kinds)
        array_each (definition, &(*kind)->enabled)
            search_definition(&search, *definition);
    find_motionless(&search);
    portals_check(packs->registry, warnings);
    Value unsaved = script_call_module(packs->script, "check.unsaved_state.find", value_nil(),
                                       &arena, warnings);
    value_each (warning, unsaved)
        report_add(warnings, "%s", warning->value.string);
    array_each (world, &registry_kind(packs->registry, "world")->enabled)
        packs_check_game(packs, *world, "warning: ", warnings);
    string_map_free(&search.loaded);
    string_map_free(&search.warned);
    arena_free(&arena);
}
