#include "tools/translate/definition_texts.h"

#include "content/name_translation.h"

typedef struct {
    const Registry *registry;
    const char *pack;
    const Definition *definition;
    TableBuilder found;
    Arena *arena;
} Search;

static bool is_from_pack(const Search *search, const Origin *origin) {
    return origin && origin->file && strcmp(origin->pack, search->pack) == 0;
}

static void add(Search *search, const char *text, const char *context, const char *what,
                const Origin *origin) {
    const Definition *definition = search->definition;
    TableBuilder entry = {0};
    builder_set(&entry, "text", value_string(text));
    if (context)
        builder_set(&entry, "context", value_string(context));
    builder_set(&entry, "file", value_string(origin->file));
    builder_set(&entry, "line", value_integer(origin->line));
    builder_set(
        &entry, "note",
        value_string(arena_format(search->arena, "%s \"%s\": %s", definition->kind->spec.name,
                                  definition->reference.name, what)));
    builder_append(&search->found, builder_finish(&entry, search->arena));
}

/* The field of a table's entry; NULL within plain data. */
static const Field *inner_field(const Search *search, const Field *field, Value key) {
    if (!field || !field->schema || key.type != VALUE_STRING)
        return field ? field->element : NULL;
    Validator validator = registry_validator(search->registry, search->arena, NULL, NULL);
    return validator_field(&validator, field->schema, key.string);
}

/* `marked` is the name of the translated field that the value is inside, or NULL. */
static void visit(Search *search, const Field *field, Value value, const char *marked,
                  const Origin *origin) {
    marked = field && field->translated ? (field->name ? field->name : "text") : marked;
    bool is_text = value.type == VALUE_STRING && (!field || field->type != FIELD_ENUM);
    if (is_text && marked && value.count && is_from_pack(search, origin))
        add(search, translation_undo(search->registry, value.string), NULL, marked, origin);
    if (value.type == VALUE_TABLE && (field || marked))
        value_each (entry, value)
            visit(search, inner_field(search, field, entry->key), entry->value, marked,
                  entry->origin ? entry->origin : origin);
}

static bool translates_names(const Registry *registry, const Kind *kind) {
    const Definition *declared = registry_find(registry, "kind", kind->spec.name, NULL, NULL);
    Value names = declared ? value_get(declared->resolved, "translated") : value_nil();
    value_each (name, names)
        if (strcmp(name->value.string, "name") == 0)
            return true;
    return false;
}

/* The text and the context are those that `tr.name` looks up. */
static void add_name(Search *search) {
    const Definition *definition = search->definition;
    const char *kind = definition->kind->spec.name, *colon = strchr(kind, ':');
    char *words = arena_format(search->arena, "%s", definition->short_name);
    for (char *underscore; (underscore = strchr(words, '_'));)
        *underscore = ' ';
    add(search, words, colon ? colon + 1 : kind, "name", definition->origin);
}

Value definition_texts(const Registry *registry, const char *pack, Arena *arena) {
    Search search = {registry, pack, .arena = arena};
    array_each (kind, &registry->kinds) {
        Field record = {.type = FIELD_RECORD, .schema = &(*kind)->schema};
        bool with_names = translates_names(registry, *kind);
        array_each (definition, &(*kind)->enabled) {
            search.definition = *definition;
            if (with_names && is_from_pack(&search, (*definition)->origin))
                add_name(&search);
            visit(&search, &record, (*definition)->resolved, NULL, (*definition)->origin);
        }
    }
    return builder_finish(&search.found, arena);
}
