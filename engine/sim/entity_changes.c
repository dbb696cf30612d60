#include "sim/entity_changes.h"

#include "schema/value_codec.h"

enum { REMAINDER = 1, DEPARTED = 2, LASTING = 4, ALL_FLAGS = 7 };

void change_encode(const Change *change, Bytes *bytes) {
    bytes_put_name(bytes, change->component);
    bytes_put_unsigned(bytes, change->source);
    bytes_put_unsigned(bytes, (change->remainder ? REMAINDER : 0U) |
                                  (change->departed ? DEPARTED : 0U) |
                                  (change->lasting ? LASTING : 0U));
    value_encode(bytes, change->fields);
    value_encode(bytes, change->substitutes);
}

void changes_decode(Reader reader, Arena *arena, Changes *changes) {
    changes->count = 0;
    while (reader_has_more(&reader)) {
        Change change = {.component = reader_text(&reader, NULL)};
        change.source = reader_below(&reader, CHANGE_SOURCES);
        uint32_t flags = reader_below(&reader, ALL_FLAGS + 1);
        change.remainder = flags & REMAINDER;
        change.departed = flags & DEPARTED;
        change.lasting = flags & LASTING;
        change.fields = value_if_table(value_decode(&reader, arena));
        change.substitutes = value_if_table(value_decode(&reader, arena));
        if (!reader.failed)
            array_push(changes, change);
    }
}

void changes_set_aside(const World *world, Entity entity, Arena *arena, Changes *changes) {
    const Provenance *provenance = provenance_find(&world->provenances, entity);
    Value text = shared_value_get(provenance ? provenance->set_aside : NULL);
    changes_decode((Reader){arena_copy(arena, text.string, text.count), text.count, false}, arena,
                   changes);
}
