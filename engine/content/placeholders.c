#include "content/placeholders.h"

static const Origin MISSING_PACK = {.pack = "a missing pack"};

Value placeholders_known_names(const Registry *registry, Arena *arena) {
    TableBuilder kinds = {0};
    array_each (each, &registry->kinds) {
        const Kind *kind = *each;
        if (!kind->spec.placeholder_limit)
            continue;
        TableBuilder names = {0};
        array_each (definition, &kind->enabled) {
            const Reference *reference = &(*definition)->reference;
            TableBuilder fields = {0};
            if (kind->spec.describe_placeholder)
                kind->spec.describe_placeholder(reference->data, &fields);
            builder_set(&names, reference->name, builder_finish(&fields, arena));
        }
        builder_set(&kinds, kind->spec.name, builder_finish(&names, arena));
    }
    return builder_finish(&kinds, arena);
}

static void add_placeholder(Registry *registry, Kind *kind, const Entry *entry) {
    Arena *arena = &registry->arena;
    Definition *definition = arena_alloc(arena, 1, sizeof *definition);
    *definition = (Definition){.reference = {.name = value_copy(arena, entry->key).string,
                                             .id = (uint32_t)kind->enabled.count},
                               .kind = kind,
                               .origin = &MISSING_PACK};
    array_push(&definition->layers, (Layer){value_copy(arena, entry->value), &MISSING_PACK});
    definition_build_alone(registry, definition);
    array_free(&definition->layers);
    array_push(&kind->enabled, definition);
    string_map_put(&kind->placeholders, definition->reference.name, definition);
}

bool placeholders_define(Registry *registry, Value known_names, Error *error) {
    array_each (each, &registry->kinds) {
        Kind *kind = *each;
        kind->enabled.count -= kind->placeholders.count;
        string_map_free(&kind->placeholders);
        Value names = value_get(known_names, kind->spec.name);
        if (!kind->spec.placeholder_limit || names.type != VALUE_TABLE)
            continue;
        value_each (entry, names) {
            if (entry->key.type != VALUE_STRING || entry->value.type != VALUE_TABLE ||
                registry_find(registry, kind->spec.name, entry->key.string, NULL, NULL))
                continue;
            if (kind->enabled.count >= kind->spec.placeholder_limit)
                return error_set(error,
                                 "it has %s \"%s\", which no loaded pack defines, and for which "
                                 "there is no room beside theirs; the limit is %zu",
                                 kind->spec.name, entry->key.string, kind->spec.placeholder_limit);
            add_placeholder(registry, kind, entry);
        }
    }
    return true;
}
