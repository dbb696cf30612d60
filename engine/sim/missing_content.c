#include "sim/missing_content.h"

#include "schema/value_codec.h"
#include "sim/entity_changes.h"

#define LISTS(missing)                                                                             \
    { &(missing)->timers, &(missing)->entities, &(missing)->tombstones, &(missing)->cells }

void missing_content_free(MissingContent *missing) {
    Bytes *lists[] = LISTS(missing);
    for (size_t i = 0; i < COUNT(lists); i++)
        array_free(lists[i]);
}

void missing_content_encode(const MissingContent *missing, Bytes *bytes) {
    const Bytes *lists[] = LISTS(missing);
    for (size_t i = 0; i < COUNT(lists); i++)
        bytes_put_block(bytes, lists[i]);
}

void missing_content_decode(MissingContent *missing, Reader *reader) {
    Bytes *lists[] = LISTS(missing);
    for (size_t i = 0; i < COUNT(lists); i++) {
        Reader list = reader_block(reader);
        bytes_append(lists[i], list.next, list.left);
    }
}

void missing_content_leave_world(World *world) {
    missing_content_free(&world->missing);
    Arena arena = {0};
    Changes changes = {0};
    Bytes lasting = {0};
    changes_set_aside(world, ROOT_ENTITY, &arena, &changes);
    array_each (change, &changes)
        if (change->remainder ? world_root(world, change->component) != NULL
                              : change->lasting && change->source != REMOVED_BY_PLAY)
            change_encode(change, &lasting);
    provenance_set_aside(&world->provenances, ROOT_ENTITY, reader_over(&lasting));
    array_free(&lasting);
    array_free(&changes);
    arena_free(&arena);
}

void saved_timer_encode(SavedTimer timer, Bytes *bytes) {
    bytes_put_unsigned(bytes, timer.due);
    bytes_put_unsigned(bytes, timer.serial);
    bytes_put_name(bytes, timer.event);
    value_encode(bytes, timer.data);
}

SavedTimer saved_timer_read(Reader *reader, Arena *arena) {
    SavedTimer timer = {.due = reader_unsigned(reader)};
    timer.serial = reader_unsigned(reader);
    timer.event = reader_text(reader, NULL);
    timer.data = value_decode(reader, arena);
    return timer;
}

void missing_entity_encode(MissingEntity missing, Bytes *bytes) {
    bytes_put_unsigned(bytes, missing.entity);
    bytes_put_name(bytes, missing.assemblage);
    bytes_put_unsigned(bytes, missing.placement);
    bytes_put_text(bytes, (const char *)missing.changes.next, missing.changes.left);
}

MissingEntity missing_entity_read(Reader *reader) {
    MissingEntity missing = {.entity = reader_unsigned(reader)};
    missing.assemblage = reader_text(reader, NULL);
    missing.placement = reader_unsigned(reader);
    missing.changes = reader_block(reader);
    return missing;
}

void missing_cell_encode(MissingCell cell, Bytes *bytes) {
    bytes_put_unsigned(bytes, cell.layer);
    bytes_put_signed(bytes, cell.x);
    bytes_put_signed(bytes, cell.y);
    bytes_put_name(bytes, cell.tile);
}

MissingCell missing_cell_read(Reader *reader) {
    MissingCell cell = {.layer = reader_below(reader, LAYER_COUNT)};
    cell.x = cell_floor((double)reader_signed(reader));
    cell.y = cell_floor((double)reader_signed(reader));
    cell.tile = reader_text(reader, NULL);
    return cell;
}
