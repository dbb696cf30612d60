#include "ecs/component.h"

#include "content/fields.h"

const Field COMPONENT_NAME = {.type = FIELD_REFERENCE, .kind = "component"};

const Component *component_named(const Registry *registry, const char *name) {
    const Field *field = schema_field(&registry->catalog.components, name);
    return field ? component_of_field(field) : NULL;
}

const void *assemblage_row(const Assemblage *assemblage, const Component *component) {
    for (size_t i = 0; assemblage && i < assemblage->count; i++)
        if (assemblage->ids[i] == component->id)
            return assemblage->rows[i];
    return NULL;
}

void component_release(const Component *component, void *data) {
    for (size_t i = 0; i < component->schema.count; i++) {
        const Field *field = &component->schema.fields[i];
        if (field_is_shared(field))
            shared_value_release(*(SharedValue **)((char *)data + field->offset));
    }
}

/* Words that mean something else wherever a component may be named. */
static bool is_reserved(const Registry *registry, const char *name) {
    return schema_field(&registry_kind(registry, "assemblage")->schema, name) ||
           strcmp(name, "tile") == 0 || strcmp(name, "edge") == 0;
}

static void build_component(Registry *registry, Definition *definition, Validator *validator) {
    Component *component = definition->reference.data;
    const Definition *ancestor = definition;
    while (!ancestor->native && ancestor->parent)
        ancestor = ancestor->parent;
    if (ancestor->native)
        component->schema = ((const ComponentSpec *)ancestor->native)->schema;
    component->never_dormant =
        definition->native && ((const ComponentSpec *)definition->native)->never_dormant;
    component->schema.size = (component->schema.size + 7) & ~(size_t)7;

    if (is_reserved(registry, definition->short_name))
        validator_fail(validator,
                       "this word has another meaning in definitions; choose another name");
    fields_check_name(validator, definition->short_name);
    if (!definition->native)
        fields_declare(registry, validator, shared_value_get(component->fields), false,
                       &component->schema);

    component->size = component->schema.size;
    component->defaults = arena_alloc(&registry->arena, 1, component->size);
    schema_store_defaults(&component->schema, component->defaults, &registry->arena);
    for (size_t i = 0; i < component->schema.count; i++)
        component->has_shared_values |= field_is_shared(&component->schema.fields[i]);
}

static int compare_fields(const void *a, const void *b) {
    return strcmp(((const Field *)a)->name, ((const Field *)b)->name);
}

static void number_components(Registry *registry, Kind *kind, Report *report) {
    size_t count = kind->enabled.count;
    Field *fields = arena_alloc(&registry->arena, count, sizeof *fields);
    for (size_t i = 0; i < count; i++) {
        const Component *component = kind->enabled.items[i]->reference.data;
        fields[i] = (Field){.name = common_name(&component->common),
                            .type = FIELD_RECORD,
                            .schema = &component->schema,
                            .doc = shared_value_text(component->common.doc)};
    }
    qsort(fields, count, sizeof *fields, compare_fields);
    for (size_t id = 0; id < count; id++)
        ((Component *)component_of_field(&fields[id]))->id = (ComponentId)id;
    registry->catalog.components = (Schema){.fields = fields, .count = count, .sorted = true};

    if (count > COMPONENT_LIMIT)
        report_add(report, "the packs define %zu components; the limit is %d", count,
                   COMPONENT_LIMIT);
    array_each (each, &kind->all)
        if ((*each)->native && (*each)->layers.count > 1) {
            Validator validator = registry_validator(registry, &registry->arena, report,
                                                     (*each)->layers.items[1].origin);
            validator_fail(&validator,
                           "the engine's components cannot be patched; declare another");
        }
}

static const Field COMPONENT_FIELDS[] = {
    {FIELD(Component, fields, FIELD_TABLE),
     .doc = "The component's fields, by name. Each is a default value alone, or a table with type, "
            "default, min, max, values, unit, doc and renamed_from."},
    {FIELD(Component, on_add, FIELD_FUNCTION),
     .doc = "`fun(e: Entity)` Called after an entity has gained the component."},
    {FIELD(Component, on_remove, FIELD_FUNCTION),
     .doc = "`fun(e: Entity)` Called before an entity loses the component, or is destroyed."},
};

static const KindSpec COMPONENT = {
    .name = "component",
    .doc = "Named fields that any entity can carry.",
    .schema = {SCHEMA(Component, COMPONENT_FIELDS)},
    .build = build_component,
    .finish = number_components,
};

static void add_row(Assemblage *assemblage, const Component *component, Value values,
                    Arena *arena) {
    size_t at = assemblage->count++;
    for (; at > 0 && assemblage->ids[at - 1] > component->id; at--) {
        assemblage->ids[at] = assemblage->ids[at - 1];
        assemblage->rows[at] = assemblage->rows[at - 1];
    }
    assemblage->ids[at] = component->id;
    assemblage->rows[at] = arena_copy(arena, component->defaults, component->size);
    schema_store(&component->schema, values, assemblage->rows[at], arena);
}

static void build_assemblage(Registry *registry, Definition *definition, Validator *validator) {
    Assemblage *assemblage = definition->reference.data;
    Arena *arena = &registry->arena;
    assemblage->ids = arena_alloc(arena, definition->merged.count + 1, sizeof(ComponentId));
    assemblage->rows = arena_alloc(arena, definition->merged.count + 1, sizeof(void *));
    value_each (entry, definition->merged) {
        const Component *component = component_named(registry, entry->key.string);
        if (!component || entry->value.type == VALUE_NIL)
            continue;
        size_t mark = validator_enter(validator, entry->key);
        fields_check_saveable(validator, entry->value);
        validator_leave(validator, mark);
        add_row(assemblage, component, entry->value, arena);
    }
    const Component *position = component_named(registry, "position");
    if (position && value_get(definition->resolved, "position").type == VALUE_NIL)
        add_row(assemblage, position, value_nil(), arena);
}

static const Field ASSEMBLAGE_FIELDS[] = {
    {FIELD(Assemblage, category, FIELD_STRING),
     .doc = "The category that the assemblage is listed under."},
};

static const KindSpec ASSEMBLAGE = {
    .name = "assemblage",
    .doc = "A template for entities. Any other key is a component.",
    .schema = {SCHEMA(Assemblage, ASSEMBLAGE_FIELDS), .with_components = true},
    .build = build_assemblage,
};

static const Field POSITION_FIELDS[] = {
    {FIELD(Position, x, FIELD_NUMBER), .unit = "tiles",
     .doc = "The horizontal coordinate, which increases to the right."},
    {FIELD(Position, y, FIELD_NUMBER), .unit = "tiles",
     .doc = "The vertical coordinate, which increases upward."},
};

static const ComponentSpec POSITION = {
    "position", "The lower-left corner of an entity. Every spawned entity has a position.",
    .schema = {SCHEMA(Position, POSITION_FIELDS)}};

void component_define(Registry *registry, const ComponentSpec *spec) {
    registry_define_native(registry, "component", spec->name, spec->doc, spec);
}

void components_register(Registry *registry) {
    registry_add_kind(registry, &COMPONENT);
    registry_add_kind(registry, &ASSEMBLAGE);
    component_define(registry, &POSITION);
}
