/* The input is the number of a sample, the name of a part, and the bytes that take that part's
 * place in the sample's snapshot. So it starts where a save's checksums have been passed. */
#include "harness.h"

#include <limits.h>
#include <stdio.h>

enum { TICKS_BEFORE = 25, TICKS_AFTER = 6 };

/* Each of the pack's worlds is there in each of these forms. */
typedef enum {
    MOD_MISSING, /* it is restored as it is, and has the mod's things set aside */
    MOD_LOADED,  /* it is merged, as the mod has gone since */
    FORMAT_1,    /* it is upgraded and merged */
    FORMS
} Form;

static Snapshot samples[FORMS * SAMPLE_COUNT];

static void play_with_mod(size_t world, Snapshot *snapshot) {
    const char *mod = FUZZ_FOLDER "/mod";
    PackRequest request = REQUEST;
    request.mods = (Words){&mod, 1, 1};
    Report report = {0};
    Packs *plain = session.packs, *modded = packs_load(request, mixer, &report);
    promise(report_finish(&report, &refusal), "the mod loads");
    session_change_packs(&session, modded);
    start_sample(world);
    for (int tick = 0; tick < TICKS_BEFORE; tick++)
        session_tick(&session);
    promise(!script_failure(modded->script), script_failure(modded->script));
    *snapshot = session_snapshot(&session);
    session_change_packs(&session, plain);
    packs_free(modded);
}

static const Snapshot *sample(size_t which) {
    Snapshot *snapshot = &samples[which];
    size_t world = which % SAMPLE_COUNT;
    if (snapshot->count)
        return snapshot;
    if (which / SAMPLE_COUNT == MOD_LOADED) {
        play_with_mod(world, snapshot);
    } else if (which / SAMPLE_COUNT == MOD_MISSING) {
        promise(
            session_restore(&session, sample((size_t)MOD_LOADED * SAMPLE_COUNT + world), &refusal),
            "a sample opens without its mod");
        *snapshot = session_snapshot(&session);
    } else {
        char path[PATH_MAX];
        snprintf(path, sizeof path, FUZZ_FOLDER "/seeds/save/format-1-%zu.save", world);
        Bytes file = read_file(path);
        write_file("old.save", file.items, file.count);
        array_free(&file);
        promise(save_read_file("old.save", snapshot, &refusal), "an old sample can be read");
    }
    return snapshot;
}

static Snapshot with_part(const Snapshot *original, const char *name, const Bytes *bytes) {
    Snapshot snapshot = {.blobs = blob_store_copy(&original->blobs), .format = original->format};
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
        blob_store_put(&snapshot.blobs, name, bytes);
    return snapshot;
}

static bool run(const uint8_t *data, size_t size) {
    Reader reader = {data, size, false};
    size_t which = reader_below(&reader, COUNT(samples));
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
    StringMap families = {0};
    Arena arena = {0};
    for (size_t which = 0; which < COUNT(samples); which++) {
        array_each (part, sample(which))
            add_seed(seeds, which, part->name, &part->bytes);
        array_each (part, &sample(which)->blobs.parts) {
            blob_entry_read(part, &bytes);
            add_seed(seeds, which, part->name, &bytes);
            string_map_put(&families, arena_string(&arena, part->name, strcspn(part->name, "/")),
                           part);
        }
    }
    promise(string_map_get(&families, "chunk") && string_map_get(&families, "dormant") &&
                string_map_get(&families, "life"),
            "the samples have every kind of shelved part");
    arena_free(&arena);
    string_map_free(&families);
    array_free(&bytes);
}

const Harness SAVE_HARNESS = {"save", false, run, sow};
