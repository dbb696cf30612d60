/* Saves of endless worlds: killed while they are written, short of room, damaged, and large. */
#include "store/autosave.h"
#include "base/file.h"
#include "runtime/packs.h"
#include "sim/entities.h"
#include "sim/world_file.h"
#include "support.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATH "autosave-test.save"
#define JOURNAL PATH "-journal"

static Mixer *mixer;
static Packs *packs;

static int load(const char *target) {
    Report report = {0};
    mixer = mixer_open(true);
    packs = packs_load((PackRequest){.target = target, .threads = 1}, mixer, &report);
    report_print(&report);
    report_free(&report);
    registry = packs ? packs->registry : NULL;
    unlink(PATH);
    unlink(JOURNAL);
    return !packs;
}

static int load_sample(__attribute__((unused)) void **state) {
    return load(FORMATS "/worlds/endless-1.lua");
}

static int load_survival(__attribute__((unused)) void **state) {
    return load("survival");
}

static int unload(__attribute__((unused)) void **state) {
    packs_free(packs);
    mixer_close(mixer);
    unlink(PATH);
    unlink(JOURNAL);
    return 0;
}

static World *new_world(void) {
    World *world = world_new(registry, NO_SCRIPTS);
    world_start(world, packs->world ? packs->world : game_of(registry)->world, value_nil(),
                &(int64_t){1});
    return world;
}

/* The rover leaps among 40 places, and changes each. So parts are added, replaced and removed. */
static void advance(World *world) {
    Random random = random_seeded(world->tick);
    int32_t x = 300 * roll(&random, 0, 39);
    Entity rover = ecs_entity_in(&world->ecs, 1);
    ((Position *)ecs_get(&world->ecs, rover, world->ids.position))->x = x;
    for (int i = 0; i < 60; i++)
        tilemap_set(&world->map, LAYER_BACK, x + roll(&random, -150, 150), roll(&random, 0, 79),
                    (TileId)roll(&random, 0, 3));
    if (world->tick < 200)
        world_create(world, reference_to("assemblage", "chest")->data, vec2(x, 60), value_nil());
    world_tick(world, &(Input){0});
}

static bool write_world(Save *save, World *world, Error *error) {
    Snapshot snapshot = snapshot_take(world);
    bool written = save_write(save, &snapshot, error);
    snapshot_free(&snapshot);
    return written;
}

static World *read_world(Save *save, Error *error) {
    Snapshot snapshot = {0};
    World *world =
        save && save_read(save, &snapshot, error)
            ? snapshot_restore(&snapshot, registry, (RestoreOptions){.host = NO_SCRIPTS}, error)
            : NULL;
    snapshot_free(&snapshot);
    return world;
}

static World *open_world(Error *error) {
    Save *save = save_open(PATH, error);
    World *world = read_world(save, error);
    save_close(save);
    return world;
}

static World *saved_world(int ticks) {
    Error error;
    World *world = new_world();
    for (int i = 0; i < ticks; i++)
        advance(world);
    Save *save = save_open(PATH, &error);
    expect(save && write_world(save, world, &error), "%s", error.text);
    save_close(save);
    return world;
}

static Bytes read_file(const char *path) {
    Bytes bytes = {0};
    file_read(path, &bytes, &(Error){0});
    return bytes;
}

/* Plays on under each autosave, and tells the tick of the last that is safe as the next begins. */
static _Noreturn void autosave_for_ever(int telling) {
    Error error;
    Autosave autosave = {.backed_up = time(NULL)};
    Save *save = save_open(PATH, &error);
    World *world = read_world(save, &error);
    for (uint64_t safe = world ? world->tick : 0; world; safe = world->tick) {
        advance(world);
        if (!autosave_finish(&autosave, &error) || write(telling, &safe, sizeof safe) < 0)
            break;
        autosave_begin(&autosave, save, snapshot_take(world), false);
    }
    _exit(EXIT_FAILURE);
}

/* Gives the last tick that it had said was safe. */
static uint64_t kill_one(Random *random) {
    int ends[2], status;
    uint64_t safe = 0;
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        autosave_for_ever(ends[1]);
    close(ends[1]);
    for (int left = roll(random, 1, 2); left > 0; left--)
        assert_int_equal(read(ends[0], &safe, sizeof safe), sizeof safe);
    usleep((useconds_t)roll(random, 0, 500 << roll(random, 0, 4)));
    kill(child, SIGKILL);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    while (read(ends[0], &safe, sizeof safe) > 0)
        continue;
    close(ends[0]);
    return safe;
}

/* SQLite marks its journal just before it starts to change the file itself. */
static bool is_half_written(void) {
    Bytes journal = read_file(JOURNAL);
    bool marked = journal.count && journal.items[0];
    array_free(&journal);
    return marked;
}

TEST(a_kill_at_any_moment_leaves_a_state_that_was_played) {
    Random random = random_seeded(1);
    World *unbroken = saved_world(1);
    int kills = 0, half_written = 0;
    for (; kills < 300 || (half_written == 0 && kills < 3000); kills++) {
        Error error;
        uint64_t safe = kill_one(&random);
        half_written += is_half_written();
        World *world = open_world(&error);
        expect(world, "kill %d: %s", kills, error.text);
        while (unbroken->tick < world->tick)
            advance(unbroken);
        expect(world->tick >= safe && world_hash(world) == world_hash(unbroken), "kill %d", kills);
        world_free(world);
    }
    print_message("%d of %d kills came in the middle of a commit\n", half_written, kills);
    assert_true(half_written > 0);
    world_free(unbroken);
}

static void limit_files(rlim_t size) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

/* The limit holds for the scratch file and the journal too. */
TEST(wherever_room_runs_out_the_last_save_stands_and_the_next_try_can_work) {
    signal(SIGXFSZ, SIG_IGN);
    int failures = 0;
    for (rlim_t room = 0; room < 40000; room += 1500) {
        Error error;
        unlink(PATH);
        world_free(saved_world(5));
        Save *save = save_open(PATH, &error);
        World *world = read_world(save, &error);
        expect(world, "%s", error.text);
        uint64_t hash = world_hash(world);
        limit_files(room);
        for (int i = 0; i < 20; i++)
            advance(world);
        bool written = write_world(save, world, &error);
        limit_files(RLIM_INFINITY);
        expect(written || strstr(error.text, "the disk is full"), "%s", error.text);
        failures += !written;
        if (written || failures % 2) {
            expect(write_world(save, world, &error), "room %d: %s", (int)room, error.text);
            hash = world_hash(world);
        }
        save_close(save);
        world_free(world);
        world = open_world(&error);
        expect(world && world_hash(world) == hash, "room %d", (int)room);
        world_free(world);
    }
    assert_true(failures > 10);
}

TEST(a_flipped_bit_is_refused_at_once_or_does_no_harm_later) {
    World *saved = saved_world(4);
    uint64_t hash = world_hash(saved);
    Bytes bytes = read_file(PATH), part = {0};
    size_t refused = 0;
    for (size_t at = 0; at < bytes.count; at += 7) {
        Error error;
        bytes.items[at] ^= (uint8_t)(1 << at % 8);
        FILE *file = fopen(PATH, "r+b");
        expect(file && fwrite(bytes.items, 1, bytes.count, file) == bytes.count, "at %zu", at);
        fclose(file);
        World *world = open_world(&error);
        refused += !world;
        expect(world ? world_hash(world) == hash : strstr(error.text, PATH) != NULL, "at %zu", at);
        for (size_t i = 0; world && i < world->blobs.parts.count; i++)
            expect(blob_entry_read(&world->blobs.parts.items[i], &part), "at %zu", at);
        Bytes after = read_file(PATH);
        expect(after.count == bytes.count && !memcmp(after.items, bytes.items, bytes.count),
               "at %zu", at);
        bytes.items[at] ^= (uint8_t)(1 << at % 8);
        array_free(&after);
        world_free(world);
    }
    assert_true(refused > 100);
    array_free(&bytes);
    array_free(&part);
    world_free(saved);
}

TEST(changed_chunks_are_small_and_are_neither_loaded_nor_written_again) {
    enum { CHUNKS = 200, PAGE = 1024 };
    Error error;
    World *world = new_world();
    Random random = random_seeded(1);
    for (int32_t x = 0; x < CHUNKS * CHUNK_WIDTH; x++)
        tilemap_set(&world->map, LAYER_FRONT, x, roll(&random, 0, 100), 1);
    Save *save = save_open(PATH, &error);
    assert_true(write_world(save, world, &error));
    save_close(save);
    world_free(world);
    Bytes before = read_file(PATH);
    assert_in_range(before.count / CHUNKS, 1, 6000);

    save = save_open(PATH, &error);
    world = read_world(save, &error);
    expect(world, "%s", error.text);
    assert_int_equal(stream_loaded(world->map.stream), 0);
    tilemap_set(&world->map, LAYER_FRONT, 5000, 299, 1);
    assert_true(write_world(save, world, &error));

    /* It holds the old contents of each page that was written. */
    struct stat journal;
    assert_int_equal(stat(JOURNAL, &journal), 0);
    assert_in_range(journal.st_size, 1, 32 * PAGE);
    save_close(save);
    array_free(&before);
    world_free(world);
}

#define WITH(test, loader) cmocka_unit_test_setup_teardown(test, loader, unload)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH(a_kill_at_any_moment_leaves_a_state_that_was_played, load_sample),
        WITH(wherever_room_runs_out_the_last_save_stands_and_the_next_try_can_work, load_sample),
        WITH(a_flipped_bit_is_refused_at_once_or_does_no_harm_later, load_sample),
        WITH(changed_chunks_are_small_and_are_neither_loaded_nor_written_again, load_survival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
