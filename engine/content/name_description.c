#include "content/name_description.h"

Value names_describe(const Registry *registry, const char *kind_name, const char *name,
                     const Origin *origin, Arena *arena) {
    const Kind *kind = registry_kind(registry, kind_name);
    NameMatch match =
        kind && !kind->spec.folder ? names_match(registry, kind, name, origin) : (NameMatch){0};
    const Definition *found = match.found;
    TableBuilder table = {0};
    if (found) {
        const NameScope *scope = names_scope(registry, origin->pack);
        builder_set(&table, "owner", value_string(found->owner));
        builder_set(&table, "short_name", value_string(found->short_name));
        builder_set(&table, "canonical", value_string(found->reference.name));
        builder_set(&table, "spelled", value_string(names_spell(registry, found, scope)));
        builder_set(&table, "contested", value_boolean(found->full_name != NULL));
    } else if (match.other) {
        TableBuilder owners = {0};
        builder_append(&owners, value_string(match.one->owner));
        builder_append(&owners, value_string(match.other->owner));
        builder_set(&table, "rivals", builder_finish(&owners, arena));
    } else {
        return value_nil();
    }
    return builder_finish(&table, arena);
}
