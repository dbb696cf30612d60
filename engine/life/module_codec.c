/* Wildlife on the shelf: each ecosystem is a part, and the part "life" says which are tended. */
#include "life/module.h"

#include "terrain/model/regions.h"

static PartName name_of(int32_t index) {
    return part_name("life", (uint32_t)index);
}

void wildlife_shelve(Wildlife *wildlife, Tended *tended) {
    if (!tended->awake || !tended->unshelved)
        return;
    Bytes bytes = {0};
    ecosystem_encode(tended->ecosystem, &bytes);
    shelf_put(wildlife->shelf, name_of(tended->index).text, &bytes);
    array_free(&bytes);
    tended->unshelved = false;
}

void wildlife_unshelve(const Wildlife *wildlife, int32_t index, Bytes *bytes) {
    shelf_get(wildlife->shelf, name_of(index).text, bytes);
}

void wildlife_flush(Wildlife *wildlife) {
    if (!wildlife->tended.count && !wildlife->edited.count && !wildlife->listed.count)
        return;
    Bytes bytes = {0};
    bytes_put_unsigned(&bytes, wildlife->edited.count);
    array_each (index, &wildlife->edited)
        bytes_put_unsigned(&bytes, *index);
    array_each (each, &wildlife->tended) {
        Tended *tended = *each;
        wildlife_shelve(wildlife, tended);
        bytes_put_signed(&bytes, tended->index);
        bytes_put_unsigned(&bytes, tended->awake);
        if (!tended->awake) {
            bytes_put_unsigned(&bytes, (uint64_t)tended->step);
            bytes_put_unsigned(&bytes, tended->due);
            bytes_put_double(&bytes, tended->biosphere.step_seconds);
        }
    }
    if (bytes.count != wildlife->listed.count ||
        memcmp(bytes.items, wildlife->listed.items, bytes.count) != 0)
        shelf_put(wildlife->shelf, "life", &bytes);
    array_free(&wildlife->listed);
    wildlife->listed = bytes;
}

void wildlife_resettle(World *world) {
    Biosphere biosphere;
    wildlife_biosphere(world, &biosphere);
    PartNumbers indices = shelf_numbers(&world->shelf, "life");
    Bytes bytes = {0};
    array_each (index, &indices) {
        wildlife_unshelve(world->wildlife, (int32_t)*index, &bytes);
        Ecosystem *ecosystem = ecosystem_decode(biosphere, bytes.items, bytes.count);
        if (!ecosystem)
            continue;
        ecosystem->height = (int32_t)world->map.height;
        for (size_t chunk = 0; chunk < ecosystem->profiles.count; chunk++)
            ecosystem_resurvey(ecosystem, chunk, &world->map);
        wildlife_shelve(world->wildlife, &(Tended){.index = (int32_t)*index,
                                                   .awake = true,
                                                   .ecosystem = ecosystem,
                                                   .unshelved = true});
        ecosystem_free(ecosystem);
        stream_trim(world->map.stream, NULL, NULL);
    }
    array_free(&bytes);
    array_free(&indices);
}

static bool restore_tended(World *world, Reader *reader) {
    const Wildlife *wildlife = world->wildlife;
    int64_t index = reader_signed(reader);
    if (index != (int32_t)index ||
        (wildlife->tended.count &&
         index <= wildlife->tended.items[wildlife->tended.count - 1]->index))
        return false;

    /* A salvaged save may have lost it. It is then founded again. */
    bool awake = reader_unsigned(reader);
    if (awake && !shelf_has(wildlife->shelf, name_of((int32_t)index).text))
        return true;
    Tended *tended = memory_zeroed(1, sizeof *tended);
    *tended = (Tended){.index = (int32_t)index, .awake = true};
    wildlife_biosphere(world, &tended->biosphere);
    array_push(&world->wildlife->tended, tended);
    if (awake) {
        Bytes bytes = {0};
        wildlife_unshelve(world->wildlife, tended->index, &bytes);
        tended->ecosystem = ecosystem_decode(tended->biosphere, bytes.items, bytes.count);
        array_free(&bytes);
        if (!tended->ecosystem)
            return false;
        wildlife_mark_near(world, tended->ecosystem);
        bodies_list(tended);
        tended->unshelved = tended->ecosystem->strays.count > 0;
        array_each (herd, &tended->ecosystem->herds)
            array_each (member, &herd->members)
                tended->unsettled |=
                    !(*member)->body && ecosystem_is_near(tended->ecosystem, (*member)->at.x);
        return true;
    }
    tended->step = reader_below(reader, INT32_MAX);
    tended->due = reader_unsigned(reader);
    tended->biosphere.step_seconds = clamp(reader_double(reader), 0, 1e6);
    if (reader->failed || !world->land.generator.terrain ||
        index < border_after(world->seed, -ENDLESS_REACH) ||
        index > border_after(world->seed, ENDLESS_REACH - 1))
        return false;
    tended->awake = false;
    wildlife_start(world, tended);
    return true;
}

bool wildlife_restore(World *world) {
    Wildlife *wildlife = world->wildlife;
    if (!shelf_get(wildlife->shelf, "life", &wildlife->listed))
        return true;
    Reader reader = {wildlife->listed.items, wildlife->listed.count, false};
    for (uint32_t left = reader_count(&reader); left > 0; left--)
        array_push(&wildlife->edited, reader_below(&reader, ENDLESS_CHUNKS));
    while (reader.left && !reader.failed)
        reader.failed |= !restore_tended(world, &reader);
    return !reader.failed;
}
