#include "content/renames.h"

#include "content/names.h"

#include <stdio.h>

/* Whether a key of `by_old_name` is a short name that means nothing else today. */
static bool is_free_former_name(const Kind *kind, const char *name) {
    return !strchr(name, ':') && !string_map_get(&kind->by_name, name);
}

typedef struct {
    const char *name;
    const Definition *definition;
} FormerName;

typedef ARRAY(FormerName) FormerNames;

static void collect_former_name(void *list, const char *name, void *definition) {
    FormerName former = {name, definition};
    if (is_free_former_name(former.definition->kind, name))
        array_push((FormerNames *)list, former);
}

static FormerNames former_names(const Kind *kind) {
    FormerNames names = {0};
    string_map_visit(&kind->by_old_name, collect_former_name, &names);
    return names;
}

/* Stored text may still hold a former name, which another pack may take later. */
static void add_former_owners(const Kind *kind, TableBuilder *owners, Arena *arena) {
    FormerNames names = former_names(kind);
    array_each (each, &names) {
        TableBuilder owner = {0};
        builder_set(&owner, "formerly", value_string(each->definition->owner));
        builder_set(owners, each->name, builder_finish(&owner, arena));
    }
    array_free(&names);
}

Value renames_owners(const Registry *registry, Value missing_owners, Arena *arena) {
    TableBuilder kinds = {0};
    value_each (kind, value_if_table(missing_owners))
        if (!registry_kind(registry, kind->key.string))
            array_push(&kinds, *kind);
    array_each (each, &registry->kinds) {
        const Kind *kind = *each;
        if (kind->spec.folder)
            continue;
        TableBuilder names = {0};
        value_each (name, value_if_table(value_get(missing_owners, kind->spec.name)))
            array_push(&names, *name);
        array_each (definition, &kind->all)
            if (!(*definition)->native)
                builder_set(&names, (*definition)->reference.name,
                            value_string((*definition)->owner));
        add_former_owners(kind, &names, arena);
        builder_set(&kinds, kind->spec.name, table_of_translated(&names, arena));
    }
    return builder_finish(&kinds, arena);
}

const char *renames_apply(const Renames *renames, const char *kind, const char *name) {
    if (!renames_any(renames))
        return name;
    char key[1024];
    snprintf(key, sizeof key, "%s\n%s", kind, name);
    const char *renamed = string_map_get(&renames->typed, key);
    return renamed ? renamed : name;
}

Value renames_apply_to_keys(const Renames *renames, const char *kind, Value table, Arena *arena) {
    if (!renames_any(renames) || table.type != VALUE_TABLE)
        return table;
    TableBuilder entries = {0};
    value_each (each, table) {
        Entry entry = *each;
        if (entry.key.type == VALUE_STRING)
            entry.key = value_string(renames_apply(renames, kind, entry.key.string));
        array_push(&entries, entry);
    }
    return table_of_translated(&entries, arena);
}

Value renames_apply_to_list(const Renames *renames, const char *kind, Value list, Arena *arena) {
    if (!renames_any(renames) || list.type != VALUE_TABLE)
        return list;
    TableBuilder items = {0};
    value_each (item, list)
        builder_append(&items, value_string(renames_apply(renames, kind, value_text(item->value))));
    return builder_finish(&items, arena);
}

Value renames_apply_by_kind(const Renames *renames, Value kinds, Arena *arena) {
    if (!renames_any(renames))
        return kinds;
    TableBuilder renamed = {0};
    value_each (kind, value_if_table(renames_apply_to_keys(renames, "kind", kinds, arena)))
        array_push(&renamed, (Entry){.key = kind->key,
                                     .value = renames_apply_to_keys(renames, value_text(kind->key),
                                                                    kind->value, arena)});
    return builder_finish(&renamed, arena);
}

/* One name in a save. */
typedef struct {
    const char *kind_name; /* today's */
    const Kind *kind;
    const char *name, *owner, *short_name;
} SavedName;

typedef struct {
    const char *from, *to;
    TextRank rank;
} TextRename;

typedef struct {
    const Registry *registry;
    SavedNames saved;
    Renames *renames;
    ARRAY(SavedName) missing;
    StringMap taken; /* the full names of those missing whose short names now mean something else */
    ARRAY(TextRename) text;
} Search;

/* Renames it only where the name is known to be of this kind, and not in plain text. */
static void add_typed_rename(Search *search, const char *kind_name, const char *from,
                             const char *to) {
    Renames *renames = search->renames;
    if (strcmp(from, to) != 0)
        string_map_put(&renames->typed, arena_format(&renames->arena, "%s\n%s", kind_name, from),
                       (void *)to);
}

/* `kind` is NULL if no loaded pack declares it. */
static void add_rename(Search *search, const char *kind_name, const Kind *kind, const char *from,
                       const char *to) {
    if (strcmp(from, to) == 0)
        return;
    add_typed_rename(search, kind_name, from, to);
    array_push(&search->text, (TextRename){from, to, kind ? kind->text_rank : TEXT_RANK_THING});
}

/* Whether stored text more likely names something else, which still goes by that name. */
static bool is_outranked(const Search *search, TextRename rename) {
    array_each (kind, &search->registry->kinds) {
        const Definition *other = names_match(search->registry, *kind, rename.from, NULL).found;
        if ((*kind)->text_rank > rename.rank && other &&
            strcmp(other->reference.name, rename.from) == 0 &&
            renames_apply(search->renames, (*kind)->spec.name, rename.from) == rename.from)
            return true;
    }
    return false;
}

static void add_text_renames(Search *search) {
    for (TextRank rank = TEXT_RANK_COUNTED; rank > TEXT_RANK_RULE; rank--)
        array_each (each, &search->text)
            if (each->rank == rank && !is_outranked(search, *each))
                text_map_add(&search->renames->text, each->from, each->to, rank >= TEXT_RANK_THING);
    array_free(&search->text);
}

static const char *full_name(Search *search, const char *owner, const char *short_name) {
    return arena_format(&search->renames->arena, "%s:%s", owner, short_name);
}

static Definition *owned_by(const Kind *kind, const char *short_name, const char *owner) {
    Definition *definition = string_map_get(&kind->by_name, short_name);
    while (definition && strcmp(definition->owner, owner) != 0)
        definition = definition->namesake;
    return definition;
}

/* `others` are the save's names of that kind. */
static const Definition *find_successor(Search *search, SavedName saved, Value others) {
    const Kind *kind = saved.kind;
    const Definition *found = owned_by(kind, saved.short_name, saved.owner);
    if (!found)
        found =
            string_map_get(&kind->by_old_name, full_name(search, saved.owner, saved.short_name));
    if (found || saved.name != saved.short_name || !names_scope(search->registry, saved.owner))
        return found;

    /* Its pack is loaded, but has handed the name on to one that did not have it before. */
    found = names_match(search->registry, kind, saved.name, &(Origin){.pack = saved.owner}).found;
    return found && value_get(others, full_name(search, found->owner, found->short_name)).type ==
                        VALUE_NIL
               ? found
               : NULL;
}

static void follow_kind(Search *search, const char *kind_name, Value names) {
    const Registry *registry = search->registry;
    const Kind *kind = registry_kind(registry, kind_name);
    value_each (entry, value_if_table(names)) {
        bool is_former = entry->value.type == VALUE_TABLE;
        Value owner = is_former ? value_get(entry->value, "formerly") : entry->value;
        SavedName saved = {kind_name, kind, value_text(entry->key), value_text(owner), NULL};
        size_t length = strlen(saved.owner);
        bool is_full = strncmp(saved.name, saved.owner, length) == 0 && saved.name[length] == ':';

        /* A game is known by its `game` definition, so its pack may have been renamed. */
        if (registry->game_pack && strcmp(saved.owner, search->saved.game_pack) == 0)
            saved.owner = registry->game_pack;
        saved.short_name = is_full && !(kind && owned_by(kind, saved.name, saved.owner))
                               ? saved.name + length + 1
                               : saved.name;
        const Definition *successor = kind ? find_successor(search, saved, names) : NULL;
        if (successor) {
            /* Text that equals a former name may be no name at all. So it stays as it is, for as
             * long as that name finds the definition. */
            if (names_match(registry, kind, saved.name, NULL).found != successor ||
                strcmp(saved.short_name, successor->short_name) == 0)
                add_rename(search, kind_name, kind, saved.name, successor->reference.name);
            else if (!is_former)
                add_typed_rename(search, kind_name, saved.name, successor->reference.name);
            continue;
        }
        array_push(&search->missing, saved);
        if (kind && (string_map_get(&kind->by_name, saved.short_name) ||
                     string_map_get(&kind->by_old_name, saved.short_name)))
            string_map_put(&search->taken, full_name(search, saved.owner, saved.short_name),
                           search);
    }
}

/* From `first` on, what is missing keeps its name, unless that is taken. */
static void rename_missing(Search *search, size_t first) {
    for (SavedName *each = search->missing.items + first;
         each < search->missing.items + search->missing.count; each++) {
        const char *full = full_name(search, each->owner, each->short_name);
        if (!string_map_get(&search->taken, full))
            continue;
        add_rename(search, each->kind_name, each->kind, each->name, full);
        each->name = full;
    }
}

static Value list_missing(const Search *search, Arena *arena) {
    TableBuilder kinds = {0}, names = {0};
    array_each (each, &search->missing) {
        builder_set(&names, each->name, value_string(each->owner));
        if (each + 1 == each_end || each[1].kind_name != each->kind_name)
            builder_set(&kinds, each->kind_name, table_of_translated(&names, arena));
    }
    return table_of_translated(&kinds, arena);
}

static void follow_owners(Search *search) {
    follow_kind(search, "kind", value_get(search->saved.owners, "kind"));
    size_t kinds = search->missing.count;
    if (kinds)
        rename_missing(search, 0);
    value_each (kind, search->saved.owners)
        if (strcmp(value_text(kind->key), "kind") != 0)
            follow_kind(search, renames_apply(search->renames, "kind", value_text(kind->key)),
                        kind->value);
    if (search->missing.count > kinds)
        rename_missing(search, kinds);
    search->renames->missing_owners = list_missing(search, &search->renames->arena);
}

/* How much a save that records no owners shows of a pack: how many of its uncontested names the
 * save knew, or -1 if there are some that it would have known and it knew none. */
static long evidence_for(const Search *search, const char *pack) {
    long known = 0, all = 0;
    array_each (declaration, &search->registry->kinds.items[0]->all) {
        const Kind *kind = (*declaration)->declared_kind;
        Value saved = value_get(search->saved.known_names, (*declaration)->short_name);
        array_each (each, &kind->all) {
            const Definition *first = string_map_get(&kind->by_name, (*each)->short_name);
            if (!kind->spec.placeholder_limit || first->namesake ||
                strcmp((*each)->owner, pack) != 0)
                continue;
            all++;
            known += value_get(saved, (*each)->short_name).type != VALUE_NIL;
        }
    }
    return all && !known ? -1 : known;
}

/* No name could be contested when a save of format 1 was written. If the engine or the game did not
 * have it then, it was a mod's. */
static void guess_owner(Search *search, const Definition *namesakes) {
    const Definition *best = NULL;
    long most = -1;
    for (const Definition *each = namesakes; each; each = each->namesake) {
        if (names_in_first_release(search->registry, each))
            return;
        long evidence =
            each->reference.name == each->short_name ? -1 : evidence_for(search, each->owner);
        if (evidence > most) {
            best = each;
            most = evidence;
        }
    }
    if (best)
        add_rename(search, best->kind->spec.name, best->kind, best->short_name,
                   best->reference.name);
}

static void guess_renames(Search *search, const Kind *kind) {
    array_each (each, &kind->all)
        if ((*each)->full_name && string_map_get(&kind->by_name, (*each)->short_name) == *each)
            guess_owner(search, *each);
    FormerNames names = former_names(kind);
    Value known = value_get(search->saved.known_names, kind->spec.name);
    array_each (each, &names)
        if (value_get(known, each->name).type != VALUE_NIL)
            add_typed_rename(search, kind->spec.name, each->name, each->definition->reference.name);
    array_free(&names);
}

Renames renames_find(const Registry *registry, SavedNames saved) {
    Renames renames = {0};
    Search search = {registry, saved, .renames = &renames};
    if (saved.owners.type == VALUE_TABLE)
        follow_owners(&search);
    else
        array_each (kind, &registry->kinds)
            guess_renames(&search, *kind);
    add_text_renames(&search);
    array_free(&search.missing);
    string_map_free(&search.taken);
    return renames;
}

void renames_free(Renames *renames) {
    string_map_free(&renames->typed);
    text_map_free(&renames->text);
    arena_free(&renames->arena);
}
