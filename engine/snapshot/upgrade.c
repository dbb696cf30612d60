#include "snapshot/upgrade.h"

#include "base/int_map.h"
#include "schema/value_codec.h"
#include "sim/entity_changes.h"

/* In format 1, the missing content (the part "attic") is one list of each of these, in this
 * order. */
enum { OLD_TIMERS, OLD_ENTITIES, OLD_COMPONENTS, OLD_FIELDS, OLD_NAMES, OLD_LISTS };

typedef struct {
    int list;
    size_t order;
    Entity entity;
    const char *name, *field; /* of the event, the assemblage or the component; and of a field */
    Value value;
    uint64_t due, serial;
} OldRecord;

typedef struct {
    Entity entity;
    Bytes changes;
} SetAside;

typedef struct {
    MissingContent missing;
    ARRAY(SetAside) set_aside; /* of living and dormant entities */
    IntMap numbers;            /* from an entity to 1 + its index in `set_aside`; 0 once written */
    Arena arena;
} Upgrade;

static int compare_records(const void *a, const void *b) {
    const OldRecord *one = a, *other = b;
    if (one->entity != other->entity)
        return COMPARE(one->entity, other->entity);
    if ((one->list == OLD_ENTITIES) != (other->list == OLD_ENTITIES))
        return one->list == OLD_ENTITIES ? -1 : 1;
    int order = strcmp(one->name, other->name);
    order = order ? order : strcmp(one->field, other->field);
    return order ? order : COMPARE(one->order, other->order);
}

/* Encodes the records from `at` on that are about one component of one entity, and returns the next
 * record. Format 1 does not say whether the game carries a root component between worlds, so this
 * assumes that it does. */
static const OldRecord *encode_change(Upgrade *upgrade, const OldRecord *at, const OldRecord *end,
                                      Bytes *bytes) {
    Change change = {at->name, ADDED_BY_PLAY, .remainder = true, .lasting = true};
    TableBuilder fields = {0};
    for (Entity entity = at->entity;
         at < end && at->entity == entity && strcmp(at->name, change.component) == 0; at++) {
        if (at->list == OLD_COMPONENTS)
            change.remainder = false;
        else if (fields.count && strcmp(fields.items[fields.count - 1].key.string, at->field) == 0)
            fields.items[fields.count - 1].value = at->value;
        else
            builder_set(&fields, at->field, at->value);
    }
    change.source = change.remainder ? FROM_TEMPLATE : ADDED_BY_PLAY;
    change.fields = builder_finish(&fields, &upgrade->arena);
    change_encode(&change, bytes);
    return at;
}

/* The same for one entity. */
static const OldRecord *upgrade_entity(Upgrade *upgrade, const OldRecord *at,
                                       const OldRecord *end) {
    SetAside entity = {.entity = at->entity};
    const char *assemblage = at->list == OLD_ENTITIES ? (at++)->name : NULL;
    while (at < end && at->entity == entity.entity)
        at = encode_change(upgrade, at, end, &entity.changes);
    if (assemblage) {
        missing_entity_encode(
            (MissingEntity){entity.entity, assemblage, 0, reader_over(&entity.changes)},
            &upgrade->missing.entities);
        array_free(&entity.changes);
    } else {
        array_push(&upgrade->set_aside, entity);
        int_map_put(&upgrade->numbers, entity.entity, (uint32_t)upgrade->set_aside.count);
    }
    return at;
}

static bool upgrade_missing_content(Upgrade *upgrade, Reader reader) {
    ARRAY(OldRecord) records = {0};
    for (int list = 0; list < OLD_LISTS; list++)
        for (Reader items = reader_block(&reader); reader_has_more(&items);) {
            OldRecord record = {list, records.count, .entity = reader_unsigned(&items)};
            record.name = reader_text(&items, NULL);
            record.field = reader_text(&items, NULL);
            record.value = value_decode(&items, &upgrade->arena);
            record.due = reader_unsigned(&items);
            record.serial = reader_unsigned(&items);
            reader.failed |= items.failed;
            if (list == OLD_TIMERS)
                saved_timer_encode(
                    (SavedTimer){record.due, record.serial, record.name, record.value},
                    &upgrade->missing.timers);
            else
                array_push(&records, record);
        }
    array_sort(&records, compare_records);
    for (size_t at = 0; at < records.count;)
        at = (size_t)(upgrade_entity(upgrade, records.items + at, records.items + records.count) -
                      records.items);
    array_free(&records);
    return reader_is_done(&reader);
}

/* Writes the last member of a provenance, its set-aside changes, which format 1 lacked. */
static void put_set_aside(Upgrade *upgrade, Entity entity, Bytes *bytes) {
    uint32_t number = int_map_get(&upgrade->numbers, entity);
    bool found = number && number <= upgrade->set_aside.count;
    bytes_put_block(bytes, found ? &upgrade->set_aside.items[number - 1].changes : &(Bytes){0});
    if (number)
        int_map_put(&upgrade->numbers, entity, 0);
}

static void put_bare_provenance(Upgrade *upgrade, Entity entity, Bytes *bytes) {
    bytes_put_unsigned(bytes, 0); /* its placement */
    bytes_put_unsigned(bytes, 0); /* its overrides */
    put_set_aside(upgrade, entity, bytes);
}

static void upgrade_dormant(Upgrade *upgrade, BlobStore *blobs) {
    PartNumbers chunks = blob_store_numbers(blobs, "dormant");
    Bytes old = {0}, new = {0};
    array_each (chunk, &chunks) {
        PartName name = part_name("dormant", *chunk);
        Arena arena = {0};
        blob_store_get(blobs, name.text, &old);
        new.count = 0;
        for (Reader reader = reader_over(&old); reader_has_more(&reader);) {
            const uint8_t *start = reader.next;
            Entity entity = reader_unsigned(&reader);
            reader_text(&reader, NULL);
            value_decode(&reader, &arena);
            if (reader.failed)
                break;
            bytes_append(&new, start, (size_t)(reader.next - start));
            put_bare_provenance(upgrade, entity, &new);
        }
        blob_store_put(blobs, name.text, &new);
        arena_free(&arena);
    }
    array_free(&old);
    array_free(&new);
    array_free(&chunks);
}

static bool upgrade_provenances(Upgrade *upgrade, Reader reader, Bytes *bytes) {
    for (;;) {
        const uint8_t *start = reader.next;
        Entity entity = reader_unsigned(&reader);
        if (!entity)
            break;
        reader_unsigned(&reader);
        for (size_t names = 2 * (size_t)reader_count(&reader); names > 0; names--)
            reader_text(&reader, NULL);
        if (reader.failed)
            return false;
        bytes_append(bytes, start, (size_t)(reader.next - start));
        put_set_aside(upgrade, entity, bytes);
    }
    array_each (rest, &upgrade->set_aside) {
        if (!rest->entity || !int_map_get(&upgrade->numbers, rest->entity))
            continue;
        bytes_put_unsigned(bytes, rest->entity);
        put_bare_provenance(upgrade, rest->entity, bytes);
    }
    bytes_put_unsigned(bytes, 0);
    return true;
}

/* A salvaged save may lack the parts "attic" (missing content) and "marks" (provenance). */
bool upgrade_snapshot(const Snapshot *old, Snapshot *upgraded) {
    *upgraded = (Snapshot){.blobs = blob_store_copy(&old->blobs), .format = SNAPSHOT_FORMAT};
    Upgrade upgrade = {0};
    Reader old_missing = snapshot_part(old, "attic");
    SnapshotPart missing_part = {.name = "attic"}, provenance_part = {.name = "marks"};
    bool sound = old_missing.failed || upgrade_missing_content(&upgrade, old_missing);
    upgrade_dormant(&upgrade, &upgraded->blobs);
    sound &= upgrade_provenances(&upgrade, snapshot_part(old, "marks"), &provenance_part.bytes);
    missing_content_encode(&upgrade.missing, &missing_part.bytes);
    array_push(upgraded, missing_part);
    array_push(upgraded, provenance_part);
    snapshot_put_value(upgraded, "packs", value_table(NULL, 0));
    array_each (part, old) {
        SnapshotPart copy = *part;
        copy.bytes = (Bytes){0};
        if (!snapshot_part(upgraded, part->name).failed || strcmp(part->name, "baseline") == 0)
            continue;
        bytes_append(&copy.bytes, part->bytes.items, part->bytes.count);
        array_push(upgraded, copy);
    }
    array_each (entity, &upgrade.set_aside)
        array_free(&entity->changes);
    array_free(&upgrade.set_aside);
    int_map_free(&upgrade.numbers);
    missing_content_free(&upgrade.missing);
    arena_free(&upgrade.arena);
    return sound;
}
