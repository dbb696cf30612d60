/* Saves and loads the life module. Each ecosystem is a blob, "life/N", and the blob "life" lists
 * the ecosystems that are loaded. */
#include "life/module.h"

#include "terrain/model/regions.h"

/* How the blob "life" lists a loaded ecosystem. Older saves have no year for one that is asleep. */
enum { ASLEEP_WITHOUT_YEAR, AWAKE, ASLEEP };

static PartName name_of(int32_t index) {
    return part_name("life", (uint32_t)index);
}

void wildlife_store(Wildlife *wildlife, LoadedEcosystem *loaded) {
    if (!loaded->awake || !loaded->dirty)
        return;
    Bytes bytes = {0};
    ecosystem_encode(loaded->ecosystem, &bytes);
    blob_store_put(wildlife->blobs, name_of(loaded->index).text, &bytes);
    array_free(&bytes);
    loaded->dirty = false;
}

void wildlife_fetch(const Wildlife *wildlife, int32_t index, Bytes *bytes) {
    blob_store_get(wildlife->blobs, name_of(index).text, bytes);
}

void wildlife_flush(World *world) {
    Wildlife *wildlife = wildlife_of(world);
    if (!wildlife->loaded.count && !wildlife->edited.count && !wildlife->listed.count)
        return;
    Bytes bytes = {0};
    bytes_put_unsigned(&bytes, wildlife->edited.count);
    array_each (index, &wildlife->edited)
        bytes_put_unsigned(&bytes, *index);
    array_each (each, &wildlife->loaded) {
        LoadedEcosystem *loaded = *each;
        wildlife_store(wildlife, loaded);
        bytes_put_signed(&bytes, loaded->index);
        bytes_put_unsigned(&bytes, loaded->awake ? AWAKE : ASLEEP);
        if (!loaded->awake) {
            bytes_put_unsigned(&bytes, (uint64_t)loaded->step);
            bytes_put_unsigned(&bytes, loaded->due);
            bytes_put_double(&bytes, loaded->config.step_seconds);
            bytes_put_double(&bytes, loaded->config.year.length);
            bytes_put_double(&bytes, loaded->config.year.offset);
        }
    }
    if (bytes.count != wildlife->listed.count ||
        memcmp(bytes.items, wildlife->listed.items, bytes.count) != 0)
        blob_store_put(wildlife->blobs, "life", &bytes);
    array_free(&wildlife->listed);
    wildlife->listed = bytes;
}

void wildlife_merge(World *world, const ModuleMerge *merge) {
    bool reshaped = land_is_reshaped(world, merge);
    if (!reshaped && !renames_any(merge->renames))
        return;
    EcosystemConfig config;
    wildlife_config(world, &config);
    config.renames = merge->renames;
    PartNumbers indices = blob_store_numbers(&world->blobs, "life");
    Bytes bytes = {0};
    array_each (index, &indices) {
        wildlife_fetch(wildlife_of(world), (int32_t)*index, &bytes);
        Ecosystem *ecosystem = ecosystem_decode(config, bytes.items, bytes.count);
        if (!ecosystem)
            continue;
        if (renames_any(merge->renames))
            kept_components_rename(ecosystem, merge->renames);
        ecosystem->height = reshaped ? (int32_t)world->map.height : ecosystem->height;
        for (size_t chunk = 0; reshaped && chunk < ecosystem->profiles.count; chunk++)
            ecosystem_rebuild_profile(ecosystem, chunk, &world->map);
        wildlife_store(wildlife_of(world), &(LoadedEcosystem){.index = (int32_t)*index,
                                                              .awake = true,
                                                              .ecosystem = ecosystem,
                                                              .dirty = true});
        ecosystem_free(ecosystem);
        if (reshaped)
            stream_trim(world->map.stream, NULL, NULL);
    }
    array_free(&bytes);
    array_free(&indices);
}

static bool restore_loaded(World *world, Reader *reader) {
    const Wildlife *wildlife = wildlife_of(world);
    int64_t index = reader_signed(reader);
    if (index != (int32_t)index ||
        (wildlife->loaded.count &&
         index <= wildlife->loaded.items[wildlife->loaded.count - 1]->index))
        return false;

    /* A salvaged save may have lost the ecosystem, which is then founded again. */
    uint32_t state = reader_below(reader, ASLEEP + 1);
    bool awake = state == AWAKE;
    if (awake && !blob_store_has(wildlife->blobs, name_of((int32_t)index).text))
        return true;
    LoadedEcosystem *loaded = memory_zeroed(1, sizeof *loaded);
    *loaded = (LoadedEcosystem){.index = (int32_t)index, .awake = true};
    wildlife_config(world, &loaded->config);
    array_push(&wildlife_of(world)->loaded, loaded);
    if (awake) {
        Bytes bytes = {0};
        wildlife_fetch(wildlife_of(world), loaded->index, &bytes);
        loaded->ecosystem = ecosystem_decode(loaded->config, bytes.items, bytes.count);
        array_free(&bytes);
        if (!loaded->ecosystem)
            return false;
        wildlife_mark_near(world, loaded->ecosystem);
        organism_entities_list(loaded);
        loaded->dirty = loaded->ecosystem->missing_species.count > 0;
        array_each (population, &loaded->ecosystem->populations)
            array_each (member, &population->members)
                loaded->needs_entity_update |=
                    !(*member)->body && ecosystem_is_near(loaded->ecosystem, (*member)->at.x);
        return true;
    }
    loaded->step = reader_below(reader, INT32_MAX);
    loaded->due = reader_unsigned(reader);
    loaded->config.step_seconds = clamp(reader_double(reader), 0, 1e6);
    if (state == ASLEEP) {
        loaded->config.year.length = clamp(reader_double(reader), 1, 1e6);
        loaded->config.year.offset = clamp(reader_double(reader), -1e7, 1e7);
    }
    if (reader->failed || !land_terrain(world) || index < region_at(world->seed, -ENDLESS_REACH) ||
        index > region_at(world->seed, ENDLESS_REACH - 1))
        return false;
    loaded->awake = false;
    wildlife_start_catch_up(world, loaded);
    return true;
}

bool wildlife_resume(World *world) {
    Wildlife *wildlife = wildlife_of(world);
    if (!blob_store_get(wildlife->blobs, "life", &wildlife->listed))
        return true;
    Reader reader = {wildlife->listed.items, wildlife->listed.count, false};
    for (uint32_t left = reader_count(&reader); left > 0; left--)
        array_push(&wildlife->edited, reader_below(&reader, ENDLESS_CHUNKS));
    while (reader.left && !reader.failed)
        reader.failed |= !restore_loaded(world, &reader);
    return !reader.failed;
}
