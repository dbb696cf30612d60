#include "content/name_translation.h"

/* What one short name, written in a pack, should be as canonical text. */
typedef struct {
    const char *short_name;
    const char *target;
    TextRank rank; /* the highest of the kinds that need it */
} Translation;

typedef ARRAY(Translation) Translations;

/* If the name means things of several packs, in one kind or in several, it is left to whoever looks
 * it up: "PACK:name", with this pack's own name, means what the short name means here. */
static void note_meaning(Registry *registry, const NameScope *scope, const Kind *kind,
                         const char *short_name, Translations *all) {
    NameMatch match = names_match(registry, kind, short_name, &(Origin){.pack = scope->pack});
    const Definition *meant = match.found ? match.found : match.one;
    if (!names_can_see(registry, scope, meant->owner) ||
        (match.found && meant->reference.name == meant->short_name))
        return;
    const char *here = arena_format(&registry->arena, "%s:%s", scope->pack, short_name);
    const char *target = match.found ? meant->full_name : here;
    array_each (earlier, all)
        if (strcmp(earlier->short_name, short_name) == 0) {
            earlier->target = strcmp(earlier->target, target) == 0 ? target : here;
            earlier->rank = kind->text_rank > earlier->rank ? kind->text_rank : earlier->rank;
            return;
        }
    array_push(all, (Translation){short_name, target, kind->text_rank});
}

/* Whether the pack more likely means something else by the name, which needs no translating: the
 * game's item "torch", say, and not its own animation of one. */
static bool is_outranked(const Registry *registry, const NameScope *scope,
                         Translation translation) {
    array_each (kind, &registry->kinds)
        if ((*kind)->text_rank > translation.rank) {
            const Definition *meant =
                names_match(registry, *kind, translation.short_name, &(Origin){.pack = scope->pack})
                    .found;
            if (meant && names_can_see(registry, scope, meant->owner))
                return true;
        }
    return false;
}

static void add_contested(Registry *registry, NameScope *scope) {
    Translations all = {0};
    array_each (kind, &registry->kinds)
        array_each (each, &(*kind)->all) {
            const Definition *definition = *each;
            if (!definition->full_name)
                continue;
            bool differs =
                strcmp(names_spell(registry, definition, scope), definition->reference.name) != 0;
            scope->translates |= differs;
            if ((*kind)->spec.is_rule)
                continue;
            note_meaning(registry, scope, *kind, definition->short_name, &all);

            /* It has the short name as its canonical one, but this pack means something else by
             * that. */
            if (differs && definition->reference.name == definition->short_name) {
                text_map_add(&scope->outward, definition->full_name, definition->short_name, true);
                if (names_translate_keys(*kind))
                    text_map_add(&scope->inward, definition->short_name, definition->full_name,
                                 true);
            }
        }
    array_each (each, &all) {
        if (!is_outranked(registry, scope, *each))
            text_map_add(&scope->outward, each->short_name, each->target,
                         each->rank >= TEXT_RANK_THING);
        text_map_add(&scope->inward, each->target, each->short_name, true);
    }
    array_free(&all);
}

/* As the name of a file is, such as the world "platformer:meadow". */
static bool is_a_name_itself(const Registry *registry, const char *name) {
    array_each (kind, &registry->kinds)
        if (string_map_get(&(*kind)->by_name, name))
            return true;
    return false;
}

/* A full name that the pack quotes must reach a library as the canonical name, though that is
 * short. A quoted "other:" may be the start of any of another pack's. */
static void add_quoted(Registry *registry, NameScope *scope, const char *quoted) {
    const char *colon = strchr(quoted, ':');
    const char *owner = arena_string(&registry->arena, quoted, (size_t)(colon - quoted));
    bool is_prefix = !colon[1];
    if (is_prefix && (strcmp(owner, scope->pack) == 0 || !names_scope(registry, owner)))
        return;
    array_each (kind, &registry->kinds) {
        if ((*kind)->spec.folder || (*kind)->spec.is_rule ||
            (!is_prefix && !string_map_get(&(*kind)->by_name, colon + 1)))
            continue;
        array_each (each, &(*kind)->all) {
            const Definition *definition = *each;
            if (definition->reference.name != definition->short_name ||
                strcmp(definition->owner, owner) != 0 ||
                (!is_prefix && strcmp(definition->short_name, colon + 1) != 0))
                continue;
            const char *full_name =
                arena_format(&registry->arena, "%s:%s", owner, definition->short_name);
            if (!is_a_name_itself(registry, full_name))
                text_map_add(&scope->outward, full_name, definition->short_name, true);
        }
    }
}

void translation_build(Registry *registry, NameScope *scope) {
    if (registry->has_contests)
        add_contested(registry, scope);
    array_each (quoted, &scope->quoted)
        if (quoted->in_code)
            add_quoted(registry, scope, quoted->text);
    scope->has_boundary = scope->outward.values.count || scope->inward.values.count;
    scope->translates |= scope->has_boundary;

    /* A world file's text is translated once, as it is validated. */
    array_each (quoted, &scope->quoted)
        if (!quoted->in_code)
            add_quoted(registry, scope, quoted->text);
    registry->has_translations |= scope->translates;
}

const NameScope *translation_scope(const Registry *registry, const char *pack) {
    const NameScope *scope = registry->has_translations ? names_scope(registry, pack) : NULL;
    return scope && scope->translates ? scope : NULL;
}

const char *translation_undo(const Registry *registry, const char *text) {
    if (!registry->has_contests || !strchr(text, ':'))
        return text;
    array_each (scope, &registry->scopes) {
        const char *short_name = string_map_get(&(*scope)->inward.values, text);
        if (short_name)
            return short_name;
    }
    return text;
}

static Value spell_canonical(const Registry *registry, const NameScope *scope, const char *kind,
                             Value name) {
    const Definition *found =
        name.type == VALUE_STRING ? registry_find(registry, kind, name.string, NULL, NULL) : NULL;
    return found && found->full_name ? value_string(names_spell(registry, found, scope)) : name;
}

Value translate_inward(const Registry *registry, const NameScope *scope, const Field *field,
                       Value value, Arena *arena) {
    if (!scope)
        return value;
    if (value.type == VALUE_REFERENCE)
        return value_string(names_spell(registry, definition_of(value.reference), scope));
    if (field && field->may_hold_names)
        return text_map_apply(&scope->inward, value, arena);
    if (field && field->type == FIELD_REFERENCE)
        return spell_canonical(registry, scope, field->kind, value);
    if (value.type != VALUE_TABLE || (field && !field->element && !field->schema))
        return value;
    TableBuilder entries = {0};
    value_each (each, value) {
        Entry entry = *each;
        const Field *inner = field ? field->element : NULL;
        if (field && field->schema)
            inner = schema_field(field->schema, value_text(entry.key));
        if (field && field->schema && !inner) {
            inner = schema_field(&registry->catalog.components, value_text(entry.key));
            entry.key = spell_canonical(registry, scope, "component", entry.key);
        } else if (field && field->type == FIELD_MAP && field->kind) {
            entry.key = spell_canonical(registry, scope, field->kind, entry.key);
        }
        entry.value = translate_inward(registry, scope, inner, entry.value, arena);
        array_push(&entries, entry);
    }
    return table_of_translated(&entries, arena);
}

static void add_pair(void *table, const char *from, void *to) {
    builder_set(table, from, value_string(to));
}

static Value describe_map(const TextMap *map, Arena *arena) {
    TableBuilder table = {0};
    string_map_visit(&map->values, add_pair, &table);
    return builder_finish(&table, arena);
}

Value translation_describe(const Registry *registry, Arena *arena) {
    TableBuilder all = {0};
    array_each (scope, &registry->scopes) {
        TableBuilder maps = {0};
        if (!(*scope)->has_boundary)
            continue;
        builder_set(&maps, "outward", describe_map(&(*scope)->outward, arena));
        builder_set(&maps, "inward", describe_map(&(*scope)->inward, arena));
        builder_set(&all, (*scope)->pack, builder_finish(&maps, arena));
    }
    return builder_finish(&all, arena);
}
