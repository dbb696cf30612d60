/* The input is the number of a sample, the name of a part, and the bytes that take that part's
 * place in the sample's snapshot. So it starts where a save's checksums have been passed. */
#include "harness.h"

#include <stdio.h>

enum { TICKS_BEFORE = 25, TICKS_AFTER = 6 };

static Snapshot samples[SAMPLE_COUNT];

/* As if a mod had been removed since. */
static void fill_attic(World *world) {
    Entity entity = ecs_spawn(&world->ecs, NULL);
    attic_add(world, entity, "position");
    attic_keep_entity(world, entity, "gone");
    attic_add(world, ROOT_ENTITY, "gone");
    attic_store(world, ROOT_ENTITY, "gone", "count", value_integer(3));
    attic_store(world, ROOT_ENTITY, "sample", "tile", value_string("gone"));
    attic_keep(&world->attic, (Kept){KEPT_TIMER, .name = "gone", .due = 28});
}

static const Snapshot *sample(size_t which) {
    if (!samples[which].count) {
        start_sample(which);
        for (int tick = 0; tick < TICKS_BEFORE; tick++)
            session_tick(&session);
        const char *failure = script_failure(session.packs->script);
        promise(!failure, failure);
        fill_attic(session.world);
        samples[which] = snapshot_take(session.world);
    }
    return &samples[which];
}

static Snapshot with_part(const Snapshot *original, const char *name, const Bytes *bytes) {
    Snapshot snapshot = {.shelf = shelf_copy(&original->shelf)};
    bool found = false;
    array_each (part, original) {
        SnapshotPart copy = *part;
        bool replaced = strcmp(part->name, name) == 0;
        const Bytes *from = replaced ? bytes : &part->bytes;

        /* With no room to spare, so that the sanitizer sees a read past the end. */
        copy.bytes = (Bytes){memory_zeroed(from->count, 1), 0, from->count};
        bytes_append(&copy.bytes, from->items, from->count);
        array_push(&snapshot, copy);
        found |= replaced;
    }
    if (!found)
        shelf_put(&snapshot.shelf, name, bytes);
    return snapshot;
}

static bool run(const uint8_t *data, size_t size) {
    Reader reader = {data, size, false};
    size_t which = reader_below(&reader, SAMPLE_COUNT);
    char name[PART_NAME_SIZE];
    snprintf(name, sizeof name, "%s", reader_text(&reader, NULL));
    if (reader.failed)
        return false;
    Snapshot snapshot =
        with_part(sample(which), name, &(Bytes){(uint8_t *)reader.next, reader.left, 0});
    script_clear_failure(session.packs->script);
    bool accepted = session_restore(&session, &snapshot, &refusal);
    snapshot_free(&snapshot);
    if (accepted)
        exercise(TICKS_AFTER);
    return accepted;
}

static void add_seed(Inputs *seeds, size_t which, const char *name, const Bytes *part) {
    Bytes seed = {0};
    bytes_put_unsigned(&seed, which);
    bytes_put_name(&seed, name);
    bytes_append(&seed, part->items, part->count);
    array_push(seeds, seed);
}

static void sow(Inputs *seeds) {
    Bytes bytes = {0};
    NameMap families = {0};
    Arena arena = {0};
    for (size_t which = 0; which < SAMPLE_COUNT; which++) {
        array_each (part, sample(which))
            add_seed(seeds, which, part->name, &part->bytes);
        array_each (part, &sample(which)->shelf.parts) {
            shelved_read(part, &bytes);
            add_seed(seeds, which, part->name, &bytes);
            names_put(&families, arena_string(&arena, part->name, strcspn(part->name, "/")), part);
        }
    }
    promise(names_get(&families, "chunk") && names_get(&families, "dormant") &&
                names_get(&families, "life"),
            "the samples have every kind of shelved part");
    arena_free(&arena);
    names_free(&families);
    array_free(&bytes);
}

const Harness SAVE_HARNESS = {"save", false, run, sow};
