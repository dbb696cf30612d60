#include "content/noise_labels.h"

#include "base/hash.h"
#include "content/names.h"

#include <stdio.h>

#define SPACES " \t\r\n"

enum { LABEL_SIZE = 128 };

/* Copies the next label in the text, and gives what follows it. Returns NULL if there is none. */
static const char *next_label(const char *text, char label[LABEL_SIZE]) {
    while ((text = strstr(text, "noise"))) {
        text += strlen("noise");
        text += strspn(text, SPACES);
        if (*text != '(')
            continue;
        text += 1 + strspn(text + 1, SPACES);
        const char *end = *text == '\'' || *text == '"' ? strchr(text + 1, *text) : NULL;
        if (end) {
            snprintf(label, LABEL_SIZE, "%.*s", (int)(end - text - 1), text + 1);
            return end;
        }
    }
    return NULL;
}

static void collect_from_value(Registry *registry, NameScope *scope, Value value) {
    char label[LABEL_SIZE];
    if (value.type == VALUE_STRING)
        for (const char *text = value.string; (text = next_label(text, label));)
            string_map_put(&scope->noise_labels, arena_format(&registry->arena, "%s", label),
                           scope);
    else if (value.type == VALUE_TABLE || value.type == VALUE_APPEND)
        value_each (entry, value)
            collect_from_value(registry, scope, entry->value);
}

void noise_labels_collect(Registry *registry) {
    array_each (kind, &registry->kinds)
        array_each (definition, &(*kind)->all)
            array_each (layer, &(*definition)->layers) {
                const char *pack = (*kind)->spec.folder ? NULL : layer->origin->pack;
                NameScope *scope = pack ? string_map_get(&registry->scopes_by_pack, pack) : NULL;
                if (scope)
                    collect_from_value(registry, scope, layer->body);
            }
}

/* The first pack to load that has the label, of those that `viewer` can see, or of all if NULL. */
static const NameScope *first_user(const Registry *registry, const char *label,
                                   const NameScope *viewer) {
    array_each (scope, &registry->scopes)
        if (string_map_get(&(*scope)->noise_labels, label) &&
            (!viewer || names_can_see(registry, viewer, (*scope)->pack)))
            return *scope;
    return NULL;
}

uint64_t noise_labels_hash(const Registry *registry, const char *label, const char *pack) {
    const NameScope *owner = first_user(registry, label, names_scope(registry, pack));
    const NameScope *game = names_scope(registry, registry->game_pack);
    if (!owner || owner == first_user(registry, label, NULL) ||
        (game && names_can_see(registry, game, owner->pack)))
        return hash_name(label);
    char full_label[512];
    snprintf(full_label, sizeof full_label, "%s:%s", owner->pack, label);
    return hash_name(full_label);
}

uint64_t noise_labels_displaced(const Registry *registry, Value value, const Origin *origin) {
    uint64_t sum = 0;
    char label[LABEL_SIZE];
    if (value.type == VALUE_STRING && origin)
        for (const char *text = value.string; (text = next_label(text, label));)
            sum += noise_labels_hash(registry, label, origin->pack) - hash_name(label);
    else if (value.type == VALUE_TABLE)
        value_each (entry, value)
            sum += noise_labels_displaced(registry, entry->value, entry->origin);
    return sum;
}
