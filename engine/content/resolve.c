/* Resolves each definition by merging its layers: the parent first, then the definition's own
 * table, then each patch in load order. Every layer is validated once, so a mistake is reported
 * where it was written and not again in each definition that inherits it. */
#include "content/names.h"
#include "content/noise_labels.h"
#include "content/registry.h"

enum { ANCESTRY_LIMIT = 100 };

static void add_old_name(Validator *validator, Definition *definition, Value name) {
    if (name.type != VALUE_STRING)
        return;
    StringMap *old_names = &definition->kind->by_old_name;
    const char *full_name = arena_format(validator->arena, "%s:%s", definition->owner, name.string);
    const Definition *other = string_map_get(old_names, full_name);
    if (!string_map_get(old_names, name.string))
        string_map_put(old_names, name.string, definition);
    if (!other)
        string_map_put(old_names, full_name, definition);
    else if (other != definition)
        validator_fail_at(
            validator, "renamed_from",
            "\"%s\" was renamed to \"%s\" already; a save can follow only one of them", name.string,
            other->reference.name);
}

/* Reads `renamed_from` from the raw layers, since old names must be known before anything is
 * merged. */
static void index_old_names(Registry *registry, Report *report) {
    array_each (kind, &registry->kinds)
        array_each (definition, &(*kind)->all)
            array_each (layer, &(*definition)->layers) {
                Value names = value_get(layer->body, "renamed_from");
                Validator validator =
                    registry_validator(registry, &registry->arena, report, layer->origin);
                add_old_name(&validator, *definition, names);
                if (names.type == VALUE_TABLE || names.type == VALUE_APPEND)
                    value_each (name, names)
                        add_old_name(&validator, *definition, name->value);
            }
}

static void attach_patches(Registry *registry, Report *report) {
    array_each (patch, &registry->patches) {
        Field target = {.type = FIELD_REFERENCE, .kind = patch->kind->spec.name, .weak = true};
        Validator validator =
            registry_validator(registry, &registry->arena, report, patch->layer.origin);
        Value found = check_scalar(&validator, &target, value_string(patch->name));
        if (found.type == VALUE_REFERENCE)
            array_push(&((Definition *)found.reference)->layers, patch->layer);
    }
}

/* The last layer that sets `key`, or NULL. */
static const Layer *last_setting(const Definition *definition, const char *key) {
    for (size_t i = definition->layers.count; i-- > 0;)
        if (value_get(definition->layers.items[i].body, key).type != VALUE_NIL)
            return &definition->layers.items[i];
    return NULL;
}

static Definition *find_parent(Validator *validator, Definition *definition) {
    const Layer *layer = last_setting(definition, "extends");
    Value name = layer ? value_get(layer->body, "extends") : value_nil();
    if (name.type != VALUE_STRING)
        return NULL;
    Field parent = {.type = FIELD_REFERENCE, .kind = definition->kind->spec.name, .weak = true};
    validator->origin = layer->origin;
    size_t mark = validator_enter(validator, value_string("extends"));
    Value found = check_scalar(validator, &parent, name);
    validator_leave(validator, mark);
    definition->broken = found.type == VALUE_NIL;
    return definition->broken ? NULL : (Definition *)found.reference;
}

static void report_cycle(Validator *validator, const Definition *start) {
    Error chain;
    error_set(&chain, "%s", start->reference.name);
    const Definition *link = start;
    do {
        link = link->parent;
        error_set(&chain, "%s extends %s", chain.text, link->reference.name);
    } while (link != start);
    validator_fail_at(validator, "extends", "a cycle: %s; remove one of these", chain.text);
}

static size_t count_ancestors(const Definition *definition) {
    size_t count = 0;
    for (; definition->parent; definition = definition->parent)
        count++;
    return count;
}

/* Finds the definition's parent, and whether the definition is enabled. Both must be known before
 * references are resolved. */
static void link_definition(Validator *validator, Definition *definition, int depth) {
    if (definition->progress != UNLINKED)
        return;
    definition->progress = LINKING;
    Definition *parent = definition->parent = find_parent(validator, definition);
    if (parent) {
        if (depth < ANCESTRY_LIMIT)
            link_definition(validator, parent, depth + 1);
        validator->origin = definition->origin;
        bool cycle = parent->progress == LINKING;
        bool deep =
            !cycle && (depth >= ANCESTRY_LIMIT || count_ancestors(parent) >= ANCESTRY_LIMIT);
        if (cycle)
            report_cycle(validator, definition);
        if (deep)
            validator_fail_at(validator, "extends", "more than %d ancestors", ANCESTRY_LIMIT);
        if (cycle || deep)
            definition->parent = NULL;
        definition->broken = cycle || deep;
        definition->disabled_by = parent->disabled_by;
    }
    const Layer *layer = last_setting(definition, "enabled");
    if (layer)
        definition->disabled_by =
            value_is_false(value_get(layer->body, "enabled")) ? layer->origin : NULL;
    definition->progress = LINKED;
}

static Value inherited_values(Validator *validator, const Definition *parent) {
    TableBuilder entries = {0};
    value_each (entry, parent->merged)
        if (strcmp(entry->key.string, "renamed_from") != 0)
            array_push(&entries, *entry);
    return builder_finish(&entries, validator->arena);
}

/* See `KindSpec.base`. NULL if the definition has none. */
static Definition *find_base(const Validator *validator, const Definition *definition) {
    const Kind *kind = definition->kind;
    Definition *base =
        kind->spec.base && !definition->parent
            ? names_match((const Registry *)validator->catalog, kind, kind->spec.base, NULL).found
            : NULL;
    return base == definition ? NULL : base;
}

static Value base_values(Validator *validator, const Definition *base) {
    TableBuilder entries = {0};
    value_each (entry, base->merged)
        if (strcmp(entry->key.string, "enabled") != 0 && strcmp(entry->key.string, "doc") != 0)
            array_push(&entries, *entry);
    return builder_finish(&entries, validator->arena);
}

static void merge_layers(Validator *validator, Definition *definition) {
    if (definition->progress == MERGED)
        return;
    definition->progress = MERGED;
    Definition *base = find_base(validator, definition);
    if (base) {
        link_definition(validator, base, 0);
        merge_layers(validator, base);
        definition->merged = base_values(validator, base);
    }
    if (definition->parent) {
        merge_layers(validator, definition->parent);
        definition->merged = inherited_values(validator, definition->parent);
        definition->broken |= definition->parent->broken;
    }
    size_t problems = validator->report->total;
    array_each (layer, &definition->layers) {
        validator->origin = layer->origin;
        definition->merged =
            merge_record(validator, &definition->kind->schema, definition->merged, layer->body);
    }
    definition->broken |= validator->report->total > problems;
}

Value definition_unpatched(const Registry *registry, const Definition *definition, Arena *arena) {
    Report ignored = {0};
    Validator validator = registry_validator(registry, arena, &ignored, NULL);
    Value merged = definition->parent ? definition_unpatched(registry, definition->parent, arena)
                                      : value_nil();
    array_each (layer, &definition->layers) {
        validator.origin = layer->origin;
        if (strcmp(layer->origin->pack, definition->origin->pack) == 0)
            merged = merge_record(&validator, &definition->kind->schema, merged, layer->body);
    }
    report_free(&ignored);
    return merged;
}

static void build(Registry *registry, Definition *definition, Report *report) {
    Kind *kind = definition->kind;
    Validator validator =
        registry_validator(registry, &registry->arena, report, definition->origin);

    /* After a misspelt field, reporting that the field is missing would only repeat the mistake. */
    Report repeated = {0};
    if (definition->broken)
        validator.report = &repeated;
    size_t problems = report->total;
    definition->resolved = complete_record(&validator, &kind->schema, definition->merged);
    definition->broken |= report->total > problems;
    report_free(&repeated);
    validator.report = report;

    Common *common = arena_alloc(&registry->arena, 1, kind->schema.size);
    definition->reference.data = common;
    common->definition = definition;
    schema_store_defaults(&kind->schema, common, &registry->arena);
    schema_store(&kind->schema, definition->resolved, common, &registry->arena);
    if (kind->spec.build)
        kind->spec.build(registry, definition, &validator);
}

void definition_build_alone(Registry *registry, Definition *definition) {
    Report ignored = {0};
    Validator validator = registry_validator(registry, &registry->arena, &ignored, NULL);
    merge_layers(&validator, definition);
    build(registry, definition, &ignored);
    report_free(&ignored);
}

void registry_resolve(Registry *registry, Report *report) {
    names_assign(registry, report);
    Report ignored = {0};
    index_old_names(registry, &ignored);
    report_free(&ignored);
    attach_patches(registry, report);
    index_old_names(registry, report); /* again, as patches may add old names */
    noise_labels_collect(registry);
    Validator validator = registry_validator(registry, &registry->arena, report, NULL);
    array_each (kind, &registry->kinds)
        array_each (each, &(*kind)->all) {
            link_definition(&validator, *each, 0);
            if ((*each)->disabled_by)
                continue;
            (*each)->reference.id = (uint32_t)(*kind)->enabled.count;
            array_push(&(*kind)->enabled, *each);
        }
    array_each (kind, &registry->kinds) {
        array_each (definition, &(*kind)->all) {
            merge_layers(&validator, *definition);
            if (!(*definition)->disabled_by)
                build(registry, *definition, report);
        }
        if ((*kind)->spec.finish)
            (*kind)->spec.finish(registry, *kind, report);
    }
}
