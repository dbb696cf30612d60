/* The schemas and the bindings as plain data, from which the reference and the stubs are written.
 */
#include "behaviours/tween.h"
#include "content/name_translation.h"
#include "rooms/module.h"
#include "script/bind/draw.h"
#include "script/internal.h"

/* Whose names the description uses. `scope` is NULL for the canonical ones. */
typedef struct {
    const Registry *registry;
    const NameScope *scope;
} Viewpoint;

static void set_text(TableBuilder *table, const char *key, const char *text) {
    if (text && *text)
        builder_set(table, key, value_string(text));
}

static Value describe_fields(Viewpoint viewpoint, const Schema *schema, Arena *arena);

static Value describe_field(Viewpoint viewpoint, const Field *field, Arena *arena) {
    TableBuilder table = {0}, values = {0};
    set_text(&table, "name", field->name);
    set_text(&table, "type", field->type == FIELD_REFERENCE ? "reference" : field_type_name(field));
    set_text(&table, "kind", field->kind);
    set_text(&table, "doc", field->doc);
    set_text(&table, "unit", field->unit);
    set_text(&table, "excludes", field->excludes);
    builder_set(&table, "required", value_boolean(field->required));
    builder_set(&table, "output", value_boolean(field->output));
    builder_set(&table, "read_only", value_boolean(field->read_only));
    if (!field->optional && !field->required)
        builder_set(&table, "default",
                    translate_inward(viewpoint.registry, viewpoint.scope, field,
                                     field_default(field), arena));
    if (field->has_min)
        builder_set(&table, "min", value_number(field->min));
    if (field->has_max)
        builder_set(&table, "max", value_number(field->max));
    for (size_t i = 0; field->type == FIELD_ENUM && field->values[i]; i++)
        builder_append(&values, value_string(field->values[i]));
    builder_set(&table, "values", builder_finish(&values, arena));
    if (field->element)
        builder_set(&table, "element", describe_field(viewpoint, field->element, arena));
    if (field->schema) {
        builder_set(&table, "fields", describe_fields(viewpoint, field->schema, arena));
        builder_set(&table, "with_components", value_boolean(field->schema->with_components));
    }
    return builder_finish(&table, arena);
}

static Value describe_fields(Viewpoint viewpoint, const Schema *schema, Arena *arena) {
    TableBuilder fields = {0};
    for (size_t i = 0; i < schema->count; i++)
        if (!schema->fields[i].internal)
            builder_append(&fields, describe_field(viewpoint, &schema->fields[i], arena));
    return builder_finish(&fields, arena);
}

/* `schema` may be NULL. */
static Value describe_definition(Viewpoint viewpoint, const Definition *definition,
                                 const Schema *schema, Arena *arena) {
    TableBuilder table = {0};
    set_text(&table, "name", names_spell(viewpoint.registry, definition, viewpoint.scope));
    set_text(&table, "canonical", definition->reference.name);
    set_text(&table, "pack", definition->origin->pack);
    set_text(&table, "doc", shared_value_text(((const Common *)definition->reference.data)->doc));
    if (schema) {
        builder_set(&table, "fields", describe_fields(viewpoint, schema, arena));
        builder_set(&table, "with_components", value_boolean(schema->with_components));
    }
    return builder_finish(&table, arena);
}

static void describe_functions(const LuaFunction *function, TableBuilder *functions, Arena *arena) {
    for (; function->name; function++) {
        TableBuilder entry = {0};
        set_text(&entry, "name", function->name);
        builder_set(&entry, "parameters", value_string(function->parameters));
        set_text(&entry, "returns", function->returns);
        set_text(&entry, "doc", function->doc);
        builder_append(functions, builder_finish(&entry, arena));
    }
}

static Value describe_module(const LuaModule *module, Arena *arena) {
    TableBuilder table = {0}, functions = {0};
    for (const LuaModule *const *part = MODULES; *part; part++)
        if (strcmp((*part)->name, module->name) == 0)
            describe_functions((*part)->functions, &functions, arena);
    set_text(&table, "name", module->name);
    set_text(&table, "doc", module->doc);
    builder_set(&table, "functions", builder_finish(&functions, arena));
    return builder_finish(&table, arena);
}

Value describe_engine(const Registry *registry, const char *pack, Arena *arena) {
    Viewpoint viewpoint = {registry, translation_scope(registry, pack)};
    TableBuilder kinds = {0}, components = {0}, processors = {0}, modules = {0}, styles = {0};
    array_each (kind, &registry_kind(registry, "kind")->enabled)
        builder_append(
            &kinds,
            describe_definition(viewpoint, *kind,
                                &registry_kind(registry, (*kind)->reference.name)->schema, arena));
    for (size_t id = 0; id < component_count(registry); id++) {
        const Component *component = component_at(registry, id);
        builder_append(&components, describe_definition(viewpoint, component->common.definition,
                                                        &component->schema, arena));
    }
    array_each (processor, &registry_kind(registry, "processor")->ordered)
        builder_append(&processors, describe_definition(viewpoint, *processor, NULL, arena));
    for (const LuaModule *const *module = MODULES; *module; module++)
        if ((*module)->doc)
            builder_append(&modules, describe_module(*module, arena));
    builder_set(&styles, "TextStyle", describe_fields(viewpoint, &TEXT_STYLE, arena));
    builder_set(&styles, "ShapeStyle", describe_fields(viewpoint, &SHAPE_STYLE, arena));
    builder_set(&styles, "FigureStyle", describe_fields(viewpoint, &FIGURE_STYLE, arena));
    builder_set(&styles, "ImageStyle", describe_fields(viewpoint, &IMAGE_STYLE, arena));
    builder_set(&styles, "LoadOptions", describe_fields(viewpoint, &LOAD_OPTIONS, arena));
    builder_set(&styles, "NearestOptions", describe_fields(viewpoint, &NEAREST_OPTIONS, arena));
    builder_set(&styles, "PathOptions", describe_fields(viewpoint, &PATH_OPTIONS, arena));
    builder_set(&styles, "TweenOptions", describe_fields(viewpoint, &TWEEN_OPTIONS, arena));

    TableBuilder all = {0};
    builder_set(&all, "kinds", builder_finish(&kinds, arena));
    builder_set(&all, "components", builder_finish(&components, arena));
    builder_set(&all, "processors", builder_finish(&processors, arena));
    builder_set(&all, "modules", builder_finish(&modules, arena));
    builder_set(&all, "styles", builder_finish(&styles, arena));
    return builder_finish(&all, arena);
}
