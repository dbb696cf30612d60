#include "tools/check/dump.h"

#include "runtime/json.h"

/* Maps the path of each value that is not a default to the pack that set it. */
static void dump_authors(cJSON *authors, Value table, Validator *walk) {
    value_each (entry, table) {
        size_t mark = validator_enter(walk, entry->key);
        if (entry->value.type == VALUE_TABLE && entry->value.count)
            dump_authors(authors, entry->value, walk);
        else if (entry->origin)
            cJSON_AddStringToObject(authors, walk->path, entry->origin->pack);
        validator_leave(walk, mark);
    }
}

static cJSON *dump_definition(const Definition *definition) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "pack", definition->origin->pack);
    if (definition->origin->file) {
        cJSON_AddStringToObject(json, "file", definition->origin->file);
        cJSON_AddNumberToObject(json, "line", definition->origin->line);
    }
    if (strcmp(definition->kind->spec.folder ? definition->kind->spec.folder : "", "assets") != 0) {
        cJSON_AddItemToObject(json, "values", value_to_json(definition->resolved));
        dump_authors(cJSON_AddObjectToObject(json, "set_by"), definition->merged, &(Validator){0});
    }
    return json;
}

cJSON *dump_packs(const Packs *packs) {
    cJSON *json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "packs");
    value_each (pack, packs->loaded) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "name", value_get(pack->value, "name").string);
        cJSON_AddStringToObject(entry, "version", value_get(pack->value, "version").string);
        cJSON_AddItemToArray(list, entry);
    }
    cJSON *kinds = cJSON_AddObjectToObject(json, "definitions");
    array_each (kind, &packs->registry->kinds) {
        cJSON *all = cJSON_AddObjectToObject(kinds, (*kind)->spec.name);
        array_each (definition, &(*kind)->enabled)
            cJSON_AddItemToObject(all, (*definition)->reference.name, dump_definition(*definition));
    }
    return json;
}
