/* Reads what snapshot.c writes. The bytes may be damaged, so every number is checked before it is
 * used, and every value passes through its field as it would coming from a script. */
#include "schema/codec.h"
#include "sim/collision.h"
#include "sim/events.h"
#include "sim/plan.h"
#include "sim/snapshot.h"
#include "sim/wildlife.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

typedef struct {
    Entity entity;
    const char *assemblage;
} Orphan;

typedef struct {
    World *world;
    Missing missing;
    Reader reader;
    Arena arena;
    Report lost;           /* what the packs no longer define, and is not kept */
    ARRAY(Orphan) orphans; /* whose assemblage is gone */
} Restore;

static const Reference *find(Restore *restore, const char *kind, const char *name) {
    const Definition *found = registry_find(restore->world->registry, kind, name, NULL, NULL);
    if (!found && *name)
        report_add(&restore->lost, "%s \"%s\"", kind, name);
    return (const Reference *)found;
}

static const Reference *read_reference(Restore *restore, const char *kind) {
    return find(restore, kind, reader_text(&restore->reader, NULL));
}

/* For what the attic can hold. */
static const Reference *find_or_keep(Restore *restore, const char *kind, const char *name) {
    return restore->missing == MISSING_KEEP
               ? (const Reference *)registry_find(restore->world->registry, kind, name, NULL, NULL)
               : find(restore, kind, name);
}

static void keep(Restore *restore, Kept kept) {
    if (restore->missing == MISSING_KEEP)
        attic_keep(&restore->world->attic, kept);
}

static void read_source(Restore *restore) {
    World *world = restore->world;
    world->source.file = read_reference(restore, "world");
    Value table = value_decode(&restore->reader, &restore->arena);
    if (!world->source.file) {
        Checker checker = registry_checker(world->registry, &restore->arena, &restore->lost, NULL);
        size_t problems = restore->lost.total;
        Value empty = value_table(NULL, 0);
        Value plan =
            plan_check(world->registry, &checker, table.type == VALUE_TABLE ? table : empty);
        if (restore->lost.total > problems)
            plan = plan_check(world->registry, &checker, empty);
        world->source.table = held_new(plan);
    }
    world->load.asked = reader_below(&restore->reader, 2);
    world->load.file = read_reference(restore, "world");
    Value keep = value_decode(&restore->reader, &restore->arena);
    world->load.keep = keep.type == VALUE_TABLE ? held_new(keep) : NULL;
}

static void read_settings(Restore *restore) {
    World *world = restore->world;
    Reader *reader = &restore->reader;
    world->tick = reader_unsigned(reader);
    world->seed = reader_signed(reader);
    world->random.state = reader_unsigned(reader);
    world->gravity = clamp(reader_double(reader), -1e6, 1e6);
    world->paused = reader_below(reader, 2);
    world->held = actions_decode(world->registry, reader);
    world->pressed = actions_decode(world->registry, reader);
    world->released = actions_decode(world->registry, reader);
    world->aim.x = clamp(reader_double(reader), -DBL_MAX, DBL_MAX);
    world->aim.y = clamp(reader_double(reader), -DBL_MAX, DBL_MAX);
    read_source(restore);
    int64_t left = reader_signed(reader), bottom = reader_signed(reader);
    uint32_t width = reader_below(reader, UINT32_MAX), height = reader_below(reader, UINT32_MAX);
    Error error;
    if ((height || !width) && tilemap_fits(left, bottom, width, height, &error))
        tilemap_reset(&world->map, (int32_t)left, (int32_t)bottom, width, height);
    else
        reader->failed = true;
}

static void read_timers(Restore *restore) {
    Reader *reader = &restore->reader;
    restore->world->timers_started = reader_unsigned(reader);
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        Timer timer = {.due = reader_unsigned(reader)};
        timer.serial = reader_unsigned(reader);
        const char *event = reader_text(reader, NULL);
        timer.event = find_or_keep(restore, "event", event);
        Value data = value_decode(reader, &restore->arena);
        if (timer.event) {
            timer.data = held_new(data);
            timers_add(restore->world, timer);
        } else {
            keep(restore,
                 (Kept){KEPT_TIMER, .name = event, .value = data, timer.due, timer.serial});
        }
    }
}

static void read_slots(Ecs *ecs, Reader *reader) {
    uint32_t count = reader_count(reader);
    reader->failed |= count > ENTITY_LIMIT;
    for (uint32_t i = 0; i < count && !reader->failed; i++) {
        Slot slot = {.generation = reader_below(reader, (1U << GENERATION_BITS) + 1)};
        reader->failed |= slot.generation == 0;
        array_push(&ecs->slots, slot);
    }
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--)
        array_push(&ecs->free_slots, reader_below(reader, ecs->slots.count));
    for (size_t i = 0; i < ecs->free_slots.count && !reader->failed; i++)
        ecs->slots.items[ecs->free_slots.items[i]].row = VACANT;
}

static void read_rows(Restore *restore, Table *table) {
    Ecs *ecs = &restore->world->ecs;
    Reader *reader = &restore->reader;
    const char *name = "";
    const Reference *assemblage = NULL;
    for (uint32_t left = reader_count(reader); left > 0; left--) {
        uint32_t code = reader_below(reader, ecs->slots.count * 2), slot = code >> 1;
        if (code & 1) {
            name = reader_text(reader, NULL);
            assemblage = find_or_keep(restore, "assemblage", name);
        }
        if (reader->failed || ecs->slots.items[slot].table) {
            reader->failed = true;
            return;
        }
        Row row = {slot, assemblage ? assemblage->id + 1 : 0};
        uint32_t index = table_append(table, row);
        ecs->slots.items[slot].table = table;
        ecs->slots.items[slot].row = index;
        ecs->populations[row.assemblage].alive++;
        for (size_t i = 0; i < table->column_count; i++)
            component_copy(column_at(&table->columns[i], index),
                           table->columns[i].component->defaults, table->columns[i].size);
        if (*name && !assemblage)
            array_push(&restore->orphans, (Orphan){ecs_entity_in(ecs, slot), name});
    }
}

static Value fit(const Registry *registry, const Field *field, Value value, Arena *arena) {
    if (field->type == FIELD_REFERENCE)
        return value_reference(
            value.type == VALUE_STRING
                ? (const Reference *)registry_find(registry, field->kind, value.string, NULL, NULL)
                : NULL);
    if (field->type <= FIELD_INTEGER &&
        (value.type == VALUE_NUMBER || value.type == VALUE_INTEGER)) {
        double number = value.type == VALUE_NUMBER ? value.number : (double)value.integer;
        if (field->has_min && !(number >= field->min))
            value = value_number(field->min);
        if (field->has_max && !(number <= field->max))
            value = value_number(field->max);
        if (field->type == FIELD_NUMBER && value.type == VALUE_NUMBER && !isnan(value.number))
            return value; /* even an infinite one: a position can overflow */
    }
    Report ignored = {0};
    Checker checker = registry_checker(registry, arena, &ignored, NULL);
    value = value.type == VALUE_NIL ? value : check_scalar(&checker, field, value);
    report_free(&ignored);
    return value;
}

bool snapshot_store(const Registry *registry, const Field *field, Value value, void *data) {
    Arena arena = {0};
    Value fitted = fit(registry, field, value, &arena);
    field_store(field, fitted, data, NULL);
    arena_free(&arena);
    return fitted.type != VALUE_NIL || value.type != VALUE_STRING ||
           (field->type != FIELD_REFERENCE && field->type != FIELD_ENUM);
}

/* Of the table's rows from `first` on. */
static void read_column(Restore *restore, const Table *table, uint32_t first, const char *name) {
    const World *world = restore->world;
    Reader *reader = &restore->reader;
    const Component *component = registry_data(world->registry, "component", name);
    for (uint32_t row = first; !component && row < table->count; row++)
        keep(restore, (Kept){KEPT_COMPONENT, ecs_entity_at(&world->ecs, table, row), .name = name});
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        const char *field_name = reader_text(reader, NULL);
        const Field *field =
            component ? schema_field_renamed(&component->schema, field_name) : NULL;
        for (uint32_t row = first; row < table->count && !reader->failed; row++) {
            Value value = value_decode(reader, &restore->arena);
            if (field && snapshot_store(world->registry, field, value,
                                        column_at(table->by_component[component->id], row)))
                continue;
            if (field && field->type == FIELD_REFERENCE)
                find_or_keep(restore, field->kind, value.string);
            keep(restore,
                 (Kept){field ? KEPT_NAME : KEPT_FIELD, ecs_entity_at(&world->ecs, table, row),
                        name, field_name, .value = value});
        }
    }
}

static void read_table(Restore *restore) {
    const Registry *registry = restore->world->registry;
    ARRAY(const char *) written = {0};
    bool present[COMPONENT_LIMIT] = {0};
    for (uint32_t left = reader_count(&restore->reader); left > 0; left--) {
        const char *name = reader_text(&restore->reader, NULL);
        const Reference *component = find_or_keep(restore, "component", name);
        array_push(&written, name);
        if (component)
            present[((const Component *)component->data)->id] = true;
    }
    ComponentId ids[COMPONENT_LIMIT];
    size_t count = 0;
    for (size_t id = 0; id < component_count(registry); id++)
        if (present[id])
            ids[count++] = (ComponentId)id;
    Table *table = ecs_table(&restore->world->ecs, ids, count);
    uint32_t first = table->count;
    read_rows(restore, table);
    array_each (name, &written)
        read_column(restore, table, first, *name);
    array_free(&written);
}

static void read_touches(Restore *restore) {
    World *world = restore->world;
    Reader *reader = &restore->reader;
    const Definitions *rules = &registry_kind(world->registry, "collision")->ordered;
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        const Definition *rule =
            registry_find(world->registry, "collision", reader_text(reader, NULL), NULL, NULL);
        Touch touch = {.type = reader_below(reader, CONTACT_EDGE + 1)};
        touch.who = reader_unsigned(reader);
        touch.other = reader_unsigned(reader);
        while (rule && rules->items[touch.rule] != rule)
            touch.rule++;
        if (rule)
            array_push(&world->touches, touch);
    }
    touches_sort(world);
}

static bool is_retired(const Slot *slot) {
    return slot->generation >= 1U << GENERATION_BITS;
}

/* The root must be there, and no slot may be handed out twice, or once it is retired. */
static bool slots_are_sound(const Ecs *ecs) {
    bool sound = ecs_slot(ecs, ROOT_ENTITY) != NULL;
    bool *seen = memory_zeroed(ecs->slots.count, sizeof *seen);
    array_each (slot, &ecs->free_slots) {
        const Slot *vacant = &ecs->slots.items[*slot];
        sound = sound && !seen[*slot] && !vacant->table && !is_retired(vacant);
        seen[*slot] = true;
    }
    array_each (slot, &ecs->slots)
        sound = sound && !(slot->table && is_retired(slot));
    free(seen);
    return sound;
}

static Reader reader_of(const Snapshot *snapshot, const char *name) {
    array_each (part, snapshot)
        if (strcmp(part->name, name) == 0)
            return (Reader){part->bytes.items, part->bytes.count, false};
    return (Reader){.failed = true};
}

static bool open_part(Restore *restore, const Snapshot *snapshot, const char *name) {
    restore->reader = reader_of(snapshot, name);
    return !restore->reader.failed;
}

static bool read_whole(const Reader *reader) {
    return !reader->failed && reader->left == 0;
}

static const Reference *find_for_land(void *restore, const char *kind, const char *name) {
    return find(restore, kind, name);
}

/* Those of a bounded map. An endless one's are on the shelf. */
static bool read_chunks(Restore *restore, const Snapshot *snapshot) {
    TileMap *map = &restore->world->map;
    array_each (chunk, &map->chunks) {
        open_part(restore, snapshot, part_name("chunk", chunk->index).text);
        chunk_decode(map->height, chunk, &restore->reader, (Finder){find_for_land, restore});
        if (!read_whole(&restore->reader))
            return false;
    }
    return true;
}

Value snapshot_roll(const Snapshot *snapshot, Arena *arena) {
    Reader reader = reader_of(snapshot, "names");
    reader_text(&reader, NULL);
    return value_decode(&reader, arena);
}

/* Another game's save would otherwise open, with all that is in it in the attic. */
static bool read_names(Restore *restore, const Snapshot *snapshot) {
    open_part(restore, snapshot, "names");
    read_reference(restore, "game");
    value_decode(&restore->reader, &restore->arena);
    return read_whole(&restore->reader);
}

static bool read_attic(Restore *restore, const Snapshot *snapshot) {
    open_part(restore, snapshot, "attic");
    attic_decode(&restore->world->attic, &restore->reader);
    return read_whole(&restore->reader);
}

static bool read_all(Restore *restore, const Snapshot *snapshot) {
    World *world = restore->world;
    Reader *reader = &restore->reader;
    if (!read_names(restore, snapshot) || !read_attic(restore, snapshot) ||
        !open_part(restore, snapshot, "state"))
        return false;
    read_settings(restore);
    read_timers(restore);
    read_slots(&world->ecs, reader);
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--)
        read_table(restore);
    read_touches(restore);
    bool sound = read_whole(reader) && slots_are_sound(&world->ecs);
    if (sound && open_part(restore, snapshot, "marks")) {
        marks_decode(&world->marks, &world->ecs, reader);
        sound = read_whole(reader);
    }
    if (sound && open_part(restore, snapshot, "land")) {
        land_decode(world, reader, (Finder){find_for_land, restore});
        sound = read_whole(reader);
    }
    world->shelf = shelf_copy(&snapshot->shelf);
    return sound && read_chunks(restore, snapshot) && wildlife_restore(world);
}

World *snapshot_restore(const Snapshot *snapshot, const Registry *registry, ScriptHost host,
                        Missing missing, Error *error) {
    Restore restore = {.world = world_new(registry, host), .missing = missing};
    bool restored = read_all(&restore, snapshot) || error_set(error, "its contents are damaged");
    if (restored && missing != MISSING_DROP && restore.lost.total)
        restored = error_set(error,
                             "it uses %s, which no loaded pack defines; load the packs that it was "
                             "made with",
                             restore.lost.lines.items[0]);
    array_each (orphan, &restore.orphans) {
        if (!restored || orphan->entity == ROOT_ENTITY)
            continue;
        if (missing == MISSING_KEEP)
            attic_keep_entity(restore.world, orphan->entity, orphan->assemblage);
        else
            ecs_destroy(&restore.world->ecs, orphan->entity);
    }
    array_free(&restore.orphans);
    report_free(&restore.lost);
    arena_free(&restore.arena);
    if (!restored) {
        world_free(restore.world);
        return NULL;
    }
    attic_return(restore.world);
    plan_lay_decor(restore.world);
    return restore.world;
}
