/* The entities of structures' pieces, which appear once. The blob "placed/INDEX" has a `Spawned`
 * for each piece of a chunk whose entities have appeared. The blob "outdated" lists the entities
 * whose piece was regenerated away, until each has woken and been destroyed. */
#include "sim/entities.h"
#include "sim/world_file.h"
#include "terrain/module.h"

static const char OUTDATED[] = "outdated";

typedef struct {
    uint64_t place, shape; /* hashes of the piece's note, and of its world file */
    Reader entities;
} Spawned;

static Spawned spawned_read(Reader *reader) {
    Spawned spawned = {.place = reader_unsigned(reader)};
    spawned.shape = reader_unsigned(reader);
    spawned.entities = reader_block(reader);
    return spawned;
}

static void spawned_write(Spawned spawned, Bytes *bytes) {
    Bytes entities = {0};
    while (reader_has_more(&spawned.entities))
        bytes_put_unsigned(&entities, reader_unsigned(&spawned.entities));
    bytes_put_unsigned(bytes, spawned.place);
    bytes_put_unsigned(bytes, spawned.shape);
    bytes_put_block(bytes, &entities);
    array_free(&entities);
}

static uint64_t place_of(int32_t x, int32_t y, bool mirrored) {
    return hash_mix(cell_pack(x, y), mirrored);
}

static bool has_spawned(const Bytes *all, uint64_t place) {
    for (Reader reader = reader_over(all); reader_has_more(&reader);)
        if (spawned_read(&reader).place == place)
            return true;
    return false;
}

/* The world file that today's packs put at a place in a chunk, or NULL. */
static const Definition *file_at(const World *world, uint32_t index, uint64_t place) {
    Evaluator evaluator = land_of(world)->evaluator;
    int32_t left = endless_chunk_left(index);
    Sites sites = sites_find(&land_of(world)->generator, &evaluator, left, left + CHUNK_WIDTH);
    const Definition *file = NULL;
    array_each (site, &sites)
        array_each (placed, &site->pieces)
            if (place_of(placed->x, placed->y, placed->mirrored) == place)
                file = definition_of(placed->piece->world);
    sites_free(&sites);
    return file;
}

/* A piece whose file has been renamed is found by its place. One whose mod is missing waits. */
static void spawn_piece(World *world, uint32_t index, Note note, Bytes *all, Entities *made) {
    uint64_t place = place_of(note.numbers[0], note.numbers[1], note.numbers[2]);
    if (has_spawned(all, place))
        return;
    const Definition *file = registry_find(world->registry, "world", note.name, NULL, NULL);
    file = file ? file : file_at(world, index, place);
    if (!file)
        return;
    size_t first = made->count;
    world_place_copy(world, file->resolved, vec2(note.numbers[0], note.numbers[1]),
                     note.numbers[2] != 0, made);
    Bytes entities = {0};
    for (size_t i = first; i < made->count; i++)
        bytes_put_unsigned(&entities, made->items[i]);
    spawned_write((Spawned){place, land_shape_of(world->registry, file), reader_over(&entities)},
                  all);
    array_free(&entities);
}

static void destroy_outdated(World *world) {
    Bytes listed = {0}, dormant = {0};
    if (!blob_store_get(&world->blobs, OUTDATED, &listed))
        return;
    for (Reader reader = reader_over(&listed); reader_has_more(&reader);) {
        Entity entity = reader_unsigned(&reader);
        if (ecs_is_suspended(&world->ecs, entity))
            bytes_put_unsigned(&dormant, entity);
        else
            world_destroy(world, entity);
    }
    if (dormant.count)
        blob_store_put(&world->blobs, OUTDATED, &dormant);
    else
        blob_store_remove(&world->blobs, OUTDATED);
    array_free(&listed);
    array_free(&dormant);
}

void land_populate(World *world, uint32_t index) {
    if (int_map_get(&land_of(world)->populated, index))
        return;
    int_map_put(&land_of(world)->populated, index, 1);
    destroy_outdated(world);
    PartName name = part_name("placed", index);
    Bytes all = {0};
    Entities made = {0};
    blob_store_get(&world->blobs, name.text, &all);
    size_t known = all.count;
    Reader notes = record_notes(reader_over(&stream_chunk(world->map.stream, index)->columns));
    for (Note note; note_read(&notes, &note);)
        if (note.type == NOTE_PIECE)
            spawn_piece(world, index, note, &all, &made);
    if (all.count > known)
        blob_store_put(&world->blobs, name.text, &all);
    ComponentId doorway = component_named(world->registry, "doorway")->id;
    array_each (entity, &made)
        if (ecs_get(&world->ecs, *entity, doorway))
            ecs_destroy(&world->ecs, *entity);
    array_each (entity, &made)
        if (ecs_slot(&world->ecs, *entity))
            world_run_on_add(world, *entity);
    array_free(&made);
    array_free(&all);
}

void land_forget_changed_pieces(World *world) {
    PartNumbers chunks = blob_store_numbers(&world->blobs, "placed");
    Bytes outdated = {0}, all = {0}, same = {0};
    blob_store_get(&world->blobs, OUTDATED, &outdated);
    array_each (index, &chunks) {
        PartName name = part_name("placed", *index);
        blob_store_get(&world->blobs, name.text, &all);
        same.count = 0;
        for (Reader reader = reader_over(&all); reader_has_more(&reader);) {
            Spawned spawned = spawned_read(&reader);
            const Definition *file = file_at(world, *index, spawned.place);
            if (file && land_shape_of(world->registry, file) == spawned.shape)
                spawned_write(spawned, &same);
            else
                while (reader_has_more(&spawned.entities))
                    bytes_put_unsigned(&outdated, reader_unsigned(&spawned.entities));
        }
        blob_store_put(&world->blobs, name.text, &same);
    }
    if (outdated.count)
        blob_store_put(&world->blobs, OUTDATED, &outdated);
    array_free(&outdated);
    array_free(&all);
    array_free(&same);
    array_free(&chunks);
}
