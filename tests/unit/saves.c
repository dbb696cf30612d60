/* Snapshots and save files, whole and damaged. */
#include "base/file.h"
#include "sim/entities.h"
#include "sim/timers.h"
#include "sim/world_file.h"
#include "store/save.h"
#include "support.h"
#include "terrain/module.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

static void run(World *world, int ticks) {
    Input input = {.players[0].aim = vec2(1, 2)};
    actions_put(&input.players[0].held, reference_to("action", "jump"), true);
    for (int i = 0; i < ticks; i++)
        world_tick(world, &input);
}

static void start_room(World *world, Arena *arena) {
    Report report = {0};
    Validator validator = registry_validator(registry, arena, &report, NULL);
    Value legend = TABLE(arena, {"#", TABLE(arena, {"tile", STRING("rock")})},
                         {"-", TABLE(arena, {"tile", STRING("ledge")})},
                         {"m", TABLE(arena, {"spawn", STRING("memo")})});
    Value world_file =
        world_file_check(registry, &validator,
                         TABLE(arena, {"legend", legend}, {"back", STRING("##")},
                               {"map", STRING("......\n......\n.--.m.\n......\n###..#")}));
    assert_int_equal(report.total, 0);
    world_start(world, NULL, world_file, NULL);
}

/* It has some of everything that a snapshot holds. */
static World *busy_world(int seed) {
    Random random = random_seeded((uint64_t)seed);
    Arena arena = {0};
    World *world = world_new(registry, NO_SCRIPTS);
    start_room(world, &arena);
    Entity last = ROOT_ENTITY;
    for (int i = 0; i < 5; i++) {
        Value items = TABLE(&arena, {"gold", value_integer(i)}, {"from", value_entity(last)});
        Value bag = TABLE(&arena, {"owner", value_entity(last)}, {"items", items},
                          {"label", STRING("núvol")}, {"tint", STRING("#12345678")},
                          {"lining", value_reference(reference_to("tile", "rock"))});
        Value velocity = TABLE(&arena, {"x", value_number(random_between(&random, -9, 9))});
        Value solid = i % 2 ? value_table(NULL, 0) : value_nil();
        last = world_create(world, reference_to("assemblage", "crate")->data, vec2(i, 1 + i % 3),
                            TABLE(&arena, {"bag", bag}, {"velocity", velocity}, {"solid", solid}));
        timers_start(world, random_unit(&random), reference_to("event", "ring"), items);
        run(world, roll(&random, 1, 8));
        if (i == 3)
            world_destroy(world, last);
    }
    world_destroy(world, world_create(world, NULL, vec2(0, 0), value_nil()));
    arena_free(&arena);
    return world;
}

static World *restore(const Snapshot *snapshot) {
    Error error = {0};
    World *world =
        snapshot_restore(snapshot, registry, (RestoreOptions){.host = NO_SCRIPTS}, &error);
    assert_true(world || error.text[0]);
    return world;
}

TEST(a_restored_world_has_the_same_future) {
    for (int seed = 0; seed < 50; seed++) {
        World *world = busy_world(seed);
        Snapshot snapshot = snapshot_take(world);
        World *copy = restore(&snapshot);
        snapshot_free(&snapshot);
        expect(copy, "seed %d", seed);
        for (int tick = 0; tick < 30; tick++) {
            expect(world_hash(world) == world_hash(copy), "seed %d, tick %d", seed, tick);
            World *both[] = {world, copy};
            for (int i = 0; i < 2; i++) {
                both[i]->load.asked = tick == 20;
                world_create(both[i], reference_to("assemblage", "marker")->data, vec2(0, 0),
                             value_nil());
                run(both[i], 1);
            }
        }
        world_free(world);
        world_free(copy);
    }
}

static Snapshot busy_snapshot(void) {
    World *world = busy_world(1);
    assert_true(world->timers.count && world->touches.count && world->ecs.free_slots.count);
    Snapshot snapshot = snapshot_take(world);
    world_free(world);
    return snapshot;
}

TEST(a_snapshot_cut_short_anywhere_is_refused) {
    Snapshot snapshot = busy_snapshot();
    array_each (part, &snapshot) {
        Bytes whole = part->bytes;
        for (size_t length = 0; length < whole.count; length++) {
            part->bytes = (Bytes){memcpy(memory_zeroed(length, 1), whole.items, length), length, 0};
            expect(!restore(&snapshot), "%s at %zu", part->name, length);
            free(part->bytes.items);
        }
        part->bytes = whole;
    }
    snapshot.count--;
    assert_null(restore(&snapshot));
    snapshot.count++;
    snapshot_free(&snapshot);
}

/* It plays, restarts, and can itself be saved and restored. */
static void expect_sound(World *world, size_t bit) {
    run(world, 2);
    Snapshot snapshot = snapshot_take(world);
    World *copy = restore(&snapshot);
    expect(copy && world_hash(copy) == world_hash(world), "bit %zu", bit);
    world->load.asked = true;
    run(world, 1);
    world_free(copy);
    snapshot_free(&snapshot);
}

TEST(a_snapshot_with_a_bit_flipped_is_refused_or_gives_a_sound_world) {
    Snapshot snapshot = busy_snapshot();
    size_t restored = 0;
    array_each (part, &snapshot)
        for (size_t bit = 0; bit < part->bytes.count * 8; bit += 3) {
            part->bytes.items[bit / 8] ^= (uint8_t)(1 << bit % 8);
            World *world = restore(&snapshot);
            part->bytes.items[bit / 8] ^= (uint8_t)(1 << bit % 8);
            if (world)
                expect_sound(world, bit);
            restored += world != NULL;
            world_free(world);
        }
    assert_true(restored > 0);
    snapshot_free(&snapshot);
}

TEST(a_snapshot_that_would_hand_out_a_retired_slot_is_refused) {
    World *world = busy_world(1);
    world->ecs.slots.items[world->ecs.free_slots.items[0]].generation = 1U << GENERATION_BITS;
    Snapshot snapshot = snapshot_take(world);
    assert_null(restore(&snapshot));
    snapshot_free(&snapshot);
    world_free(world);
}

/* Each mention would be decoded, so a few bytes could ask for any amount of memory. */
TEST(a_snapshot_that_tends_an_ecosystem_twice_is_refused) {
    World *world = busy_world(1);
    ecs_add(&world->ecs, ROOT_ENTITY, component_named(registry, "ecology"));
    run(world, 1);
    Snapshot snapshot = snapshot_take(world);
    Bytes list = {0};
    assert_true(blob_store_get(&snapshot.blobs, "life", &list));
    World *copy = restore(&snapshot);
    assert_non_null(copy);
    bytes_put_signed(&list, 0);
    bytes_put_unsigned(&list, true);
    blob_store_put(&snapshot.blobs, "life", &list);
    assert_null(restore(&snapshot));
    array_free(&list);
    snapshot_free(&snapshot);
    world_free(copy);
    world_free(world);
}

TEST(a_bounded_map_is_restored_with_all_of_it_active) {
    World *world = busy_world(1);
    array_push(&world->map.active, 7);
    array_push(&land_of(world)->flow.awake, cell_pack(0, 0));
    Snapshot snapshot = snapshot_take(world);
    World *copy = restore(&snapshot);
    assert_true(tilemap_is_active(&copy->map, 0));
    snapshot_free(&snapshot);
    world_free(copy);
    world_free(world);
}

TEST(a_snapshot_whose_map_has_columns_and_no_rows_is_refused) {
    World *world = busy_world(1);
    tilemap_reset(&world->map, 0, 0, 6, 0);
    Snapshot snapshot = snapshot_take(world);
    assert_null(restore(&snapshot));
    snapshot_free(&snapshot);
    world_free(world);
}

TEST(a_field_that_is_not_a_number_is_restored_as_its_default) {
    World *world = busy_world(1);
    Entity entity = world_create(world, NULL, vec2(NAN, 3), value_nil());
    Snapshot snapshot = snapshot_take(world);
    World *copy = restore(&snapshot);
    const Position *position = ecs_get(&copy->ecs, entity, copy->ids.position);
    assert_true(position->x == 0 && position->y == 3);
    snapshot_free(&snapshot);
    world_free(copy);
    world_free(world);
}

/* A save file in the working folder, and what is in it. */
typedef struct {
    char path[32];
    Bytes bytes;
    uint64_t hash;
} Sample;

static Sample sample_new(void) {
    Sample sample = {.path = "sample-XXXXXX"};
    close(mkstemp(sample.path));
    Error error;
    World *world = busy_world(1);
    Snapshot snapshot = snapshot_take(world);
    Save *save = save_open(sample.path, &error);
    assert_true(save && save_write(save, &snapshot, &error));
    save_close(save);
    assert_true(file_read(sample.path, &sample.bytes, &error));
    sample.hash = world_hash(world);
    snapshot_free(&snapshot);
    world_free(world);
    return sample;
}

static void sample_free(Sample *sample) {
    unlink(sample->path);
    array_free(&sample->bytes);
}

/* Opens the first `length` bytes as a save. They give the world that was saved or an error, never
 * another world or none, and the file is left as it was. */
static bool opens(const Sample *sample, size_t length, size_t place) {
    unlink(sample->path);
    FILE *file = fopen(sample->path, "wb");
    assert_int_equal(fwrite(sample->bytes.items, 1, length, file), length);
    fclose(file);
    Error error = {0};
    Snapshot snapshot = {0};
    Save *save = save_open(sample->path, &error);
    bool read = save && save_read(save, &snapshot, &error);
    expect(read ? snapshot.count > 0 : error.text[0] != 0, "at %zu", place);
    World *world = read ? restore(&snapshot) : NULL;
    bool opened = world != NULL;
    expect(!opened || world_hash(world) == sample->hash, "at %zu", place);
    save_close(save);
    Bytes after = {0};
    assert_true(file_read(sample->path, &after, &error));
    expect(after.count == length && memcmp(after.items, sample->bytes.items, length) == 0, "at %zu",
           place);
    array_free(&after);
    world_free(world);
    snapshot_free(&snapshot);
    return opened;
}

TEST(a_save_cut_short_is_refused_and_left_as_it_was) {
    Sample sample = sample_new();
    assert_true(opens(&sample, sample.bytes.count, 0));
    for (size_t length = 1; length < sample.bytes.count; length += length < 120 ? 1 : 97)
        expect(!opens(&sample, length, length) || length > sample.bytes.count * 2 / 3, "at %zu",
               length);
    sample_free(&sample);
}

TEST(a_save_with_a_bit_flipped_never_gives_another_world) {
    Sample sample = sample_new();
    size_t refused = 0;
    for (size_t at = 0; at < sample.bytes.count; at++) {
        uint8_t *byte = &sample.bytes.items[at];
        if (at >= 120 && *byte == 0) /* most of a page is unused */
            continue;
        *byte ^= (uint8_t)(1 << at % 8);
        refused += !opens(&sample, sample.bytes.count, at);
        *byte ^= (uint8_t)(1 << at % 8);
    }
    assert_true(refused > 0);
    sample_free(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_world_has_the_same_future),
        cmocka_unit_test(a_snapshot_cut_short_anywhere_is_refused),
        cmocka_unit_test(a_snapshot_with_a_bit_flipped_is_refused_or_gives_a_sound_world),
        cmocka_unit_test(a_snapshot_that_would_hand_out_a_retired_slot_is_refused),
        cmocka_unit_test(a_snapshot_that_tends_an_ecosystem_twice_is_refused),
        cmocka_unit_test(a_bounded_map_is_restored_with_all_of_it_active),
        cmocka_unit_test(a_snapshot_whose_map_has_columns_and_no_rows_is_refused),
        cmocka_unit_test(a_field_that_is_not_a_number_is_restored_as_its_default),
        cmocka_unit_test(a_save_cut_short_is_refused_and_left_as_it_was),
        cmocka_unit_test(a_save_with_a_bit_flipped_never_gives_another_world),
    };
    return cmocka_run_group_tests(tests, registry_set_up, registry_tear_down);
}
