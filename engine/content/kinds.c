#include "content/kinds.h"

#include "content/fields.h"
#include "schema/suggest.h"

typedef struct {
    Common common;
    SharedValue *fields;
    Value translated;
} DeclaredKind;

static const Field NAME = {.type = FIELD_STRING};

static const Field COMMON_FIELDS[] = {
    {FIELD(Common, doc, FIELD_STRING), .optional = true,
     .doc = "A one-line description of the definition."},
    {FIELD(Common, extends, FIELD_STRING), .optional = true,
     .doc = "The definition of the same kind from which this one inherits its values."},
    {FIELD(Common, renamed_from, FIELD_LIST), .element = &NAME, .optional = true,
     .doc = "Earlier names of this definition, so that older saves still find it."},
    {FIELD(Common, enabled, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "False removes the definition from the game, along with those that extend it, unless "
            "they set `enabled = true`."},
};

void kind_start_schema(Kind *kind, Arena *arena) {
    const Schema *own = &kind->spec.schema;
    size_t common = kind->spec.folder ? 0 : COUNT(COMMON_FIELDS);
    Field *fields = arena_alloc(arena, own->count + common, sizeof *fields);
    for (size_t i = 0; i < own->count + common; i++)
        fields[i] = i < own->count ? own->fields[i] : COMMON_FIELDS[i - own->count];
    kind->schema = *own;
    kind->schema.fields = fields;
    kind->schema.count += common;
    if (kind->schema.size < sizeof(Common))
        kind->schema.size = sizeof(Common);
}

/* Sets `translated` on the kind's fields that are listed. "name" is no field, and needs nothing. */
static void mark_translated(Kind *kind, Value names, Validator *validator) {
    value_each (name, names) {
        Field *field = (Field *)schema_field(&kind->schema, name->value.string);
        if (field) {
            field->translated = true;
        } else if (strcmp(name->value.string, "name") != 0) {
            Suggestion suggestion = suggest_for(name->value.string);
            suggest_offer(&suggestion, "name");
            for (size_t i = 0; i < kind->schema.count; i++)
                suggest_offer(&suggestion, kind->schema.fields[i].name);
            validator_fail_at(validator, "translated", "this kind has no field \"%s\"%s",
                              name->value.string, suggest_text(&suggestion));
        }
    }
}

static void build_kind(Registry *registry, Definition *definition, Validator *validator) {
    const DeclaredKind *declared = definition->reference.data;
    Kind *kind = definition->declared_kind;
    kind->spec.doc = shared_value_text(declared->common.doc);
    if (kind == definition->kind && shared_value_get(declared->fields).count)
        validator_fail(validator, "this kind cannot take more fields");
    else
        fields_declare(registry, validator, shared_value_get(declared->fields), true,
                       &kind->schema);
    mark_translated(kind, declared->translated, validator);
}

static const Field FIELDS[] = {
    {FIELD(DeclaredKind, fields, FIELD_TABLE),
     .doc = "The fields that definitions of this kind have, declared like a component's fields."},
    {FIELD(DeclaredKind, translated, FIELD_LIST), .element = &NAME,
     .doc =
         "What players read of its definitions, for translators: `\"name\"`, `\"doc\"` or fields."},
};

static const KindSpec KIND = {
    .name = "kind",
    .doc = "A new kind of definition. Declare it in scripts/kinds.lua, which runs first.",
    .schema = {SCHEMA(DeclaredKind, FIELDS)},
    .build = build_kind,
};

void kinds_register(Registry *registry) {
    registry_add_kind(registry, &KIND);
}
