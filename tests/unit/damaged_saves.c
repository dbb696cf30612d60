/* Flipped bits in real saves, and the two ways out: a backup, and salvage.
 * `test_damaged_saves TIMES` flips that many times as many. */
#include "playing.h"
#include "runtime/save_recovery.h"
#include "world_dump.h"

#include <stdio.h>

enum { PAGE = 1024 };

static const char *const TALLY[] = {SOURCES "/tests/unit/mods/tally", NULL};

static int times = 1;

typedef struct {
    Session *session;
    const char *hero;   /* the assemblage of which there is always one */
    const char *travel; /* a line that brings shelved parts into play, or NULL */
    bool bounded, backup_is_current;

    Bytes whole, backup; /* the save, and its newest backup if it has any */
    WorldDump dump;
    uint64_t hash;
    int opened, restored, repaired, salvaged, hopeless;
} Trial;

static int flipped_at; /* in bits, for the message of a failure */

static void expect_opening(const Trial *trial) {
    Error error;
    expect(playing_open(trial->session, SAVE, &error), "%s", error.text);
}

static Value tally_of(const WorldDump *dump) {
    return value_get(world_dump_find(dump, ROOT_ENTITY)->components, "tally");
}

/* Whatever salvage has lost, it must not make things up. */
static void check_salvaged_world(const Trial *trial) {
    WorldDump dump = world_dump(trial->session->world);
    int heroes = 0;
    array_each (e, &dump.entities)
        heroes += strcmp(e->assemblage, trial->hero) == 0;
    assert_int_equal(heroes, 1);
    expect_same_value("tally", tally_of(&trial->dump), tally_of(&dump));
    if (trial->bounded) {
        expect_same_value("world", trial->dump.rest, dump.rest);
        assert_int_equal(dump.entities.count, trial->dump.entities.count);
    }
    world_dump_free(&dump);
}

static void play_on(const Trial *trial) {
    playing_tick(trial->session, 2);
    if (trial->travel)
        playing_run(trial->session, trial->travel);
    playing_tick(trial->session, 2);
    playing_save(trial->session);
}

static void expect_kept(const Error *kept, const Bytes *damaged) {
    expect(strstr(kept->text, ".damaged.") && file_holds(kept->text, damaged), "%s", kept->text);
    remove_tree(kept->text);
}

static void try_backup(Trial *trial, const Recovery *recovery, const Bytes *damaged) {
    Error kept, error;
    expect(recovery->backup, "no backup is offered");
    expect(recovery_restore(SAVE, recovery->backup->serial, &kept, &error), "%s", error.text);
    assert_true(file_holds(SAVE, &trial->backup));
    expect_kept(&kept, damaged);
    trial->restored++;
}

static void try_salvage(Trial *trial, const Recovery *recovery, const Bytes *damaged) {
    Error kept, error;
    write_bytes(SAVE, damaged->items, damaged->count);
    if (!recovery->salvageable) {
        assert_false(recovery_salvage(SAVE, &kept, &error));
        assert_true(file_holds(SAVE, damaged));
        trial->hopeless++;
        return;
    }
    expect(salvage_write(SAVE, &recovery->salvage, &kept, &error), "%s", error.text);
    expect_kept(&kept, damaged);
    expect_opening(trial);
    if (!recovery->salvage.losses.total) {
        assert_int_equal(world_hash(trial->session->world), trial->hash);
        trial->repaired++;
        return;
    }
    check_salvaged_world(trial);
    play_on(trial);
    trial->salvaged++;
}

static void flip(Trial *trial, int bit) {
    Error error;
    Bytes damaged = {0};
    bytes_append(&damaged, trial->whole.items, trial->whole.count);
    damaged.items[bit / 8] ^= (uint8_t)(1 << bit % 8);
    flipped_at = bit;
    write_bytes(SAVE, damaged.items, damaged.count);
    if (playing_open(trial->session, SAVE, &error)) {
        assert_int_equal(world_hash(trial->session->world), trial->hash);
        playing_tick(trial->session, 1);
        playing_save(trial->session);
        expect(save_read_file(SAVE, NULL, &error), "%s", error.text);
        trial->opened++;
    } else {
        Recovery recovery = recovery_find(SAVE);
        assert_true(file_holds(SAVE, &damaged));
        if (trial->backup.count)
            try_backup(trial, &recovery, &damaged);
        try_salvage(trial, &recovery, &damaged);
        recovery_free(&recovery);
    }
    array_free(&damaged);
}

/* Most bytes are the insides of a few large parts. So besides bits anywhere, it flips some in the
 * heads of pages, and in each part's name and the columns that follow that. */
static void flip_bits(Trial *trial, int anywhere) {
    static const char *const NAMES[] = {"state", "names",   "land", "packs",  "baseline", "attic",
                                        "marks", "screens", "life", "chunk/", "dormant/"};
    Random random = random_seeded(1);
    const uint8_t *bytes = trial->whole.items;
    int size = (int)trial->whole.count;
    for (int i = 0; i < anywhere * times; i++) {
        int head = roll(&random, 0, size / PAGE - 1) * PAGE + roll(&random, 0, 15);
        flip(trial, 8 * (i % 3 ? roll(&random, 0, size - 1) : head) + i % 8);
    }
    for (size_t i = 0; i < COUNT(NAMES) * (size_t)times; i++) {
        const char *name = NAMES[i % COUNT(NAMES)];
        int length = (int)strlen(name), found = 0;
        for (int at = 0; at + 48 < size && found < 3; at++) {
            if (memcmp(bytes + at, name, (size_t)length) != 0)
                continue;
            flip(trial, 8 * at + roll(&random, 0, 8 * length - 1));
            flip(trial, 8 * (at + length) + roll(&random, 0, 8 * 32));
            found++;
        }
    }
}

static void run_trial(Trial trial, int anywhere) {
    Backups backups = backups_list(SAVE);
    if (backups.count)
        trial.backup = read_bytes(backups.items[0].path);
    backups_free(&backups);
    trial.whole = read_bytes(SAVE);
    expect_opening(&trial);
    trial.hash = world_hash(trial.session->world);
    trial.dump = world_dump(trial.session->world);
    flip_bits(&trial, anywhere);
    flipped_at = 0;
    print_message("%d opened; of the refused, %d repaired, %d salvaged, %d not; %d restored\n",
                  trial.opened, trial.repaired, trial.salvaged, trial.hopeless, trial.restored);
    assert_true(trial.repaired > 0 && trial.repaired + trial.salvaged > trial.hopeless);
    assert_true(trial.salvaged > 0 || trial.backup_is_current);
    world_dump_free(&trial.dump);
    array_free(&trial.whole);
    array_free(&trial.backup);
    playing_free(trial.session);
}

static Session *played(const char *game, const char *line) {
    Session *session = playing_load(game, NULL);
    playing_start(session, 1);
    playing_tick(session, 10);
    playing_run(session, line);
    playing_tick(session, 10);
    playing_close(session);
    return session;
}

/* Its backup is from before a migration, and from another place. */
static Session *played_since(Session *before, const char *game, const char *line) {
    Error error;
    playing_free(before);
    Session *session = playing_load(game, TALLY);
    expect(playing_open(session, SAVE, &error), "%s", error.text);
    playing_run(session, line);
    playing_tick(session, 10);
    playing_save(session);
    return session;
}

TEST(a_bounded_world_survives_a_flipped_bit) {
    run_trial((Trial){played("platformer", "level 3-cannon-canyon"), "player", .bounded = true,
                      .backup_is_current = true},
              60);
}

TEST(a_bounded_world_survives_one_though_its_backup_is_of_another_level) {
    Session *session = played_since(played("platformer", "level 3-cannon-canyon"), "platformer",
                                    "level 2-lock-and-burrow");
    run_trial((Trial){session, "player", .bounded = true}, 60);
}

TEST(an_endless_world_that_is_newer_than_its_backup_survives_a_flipped_bit) {
    Session *session = played("survival", "world.set_tile(5, 100, 'iron')");
    playing_run(session, "teleport 700");
    playing_tick(session, 10);
    playing_close(session);
    run_trial((Trial){played_since(session, "survival", "teleport 0"), "player",
                      .travel = "teleport 700"},
              40);
}

static Session *from_sample(const char *sample, const char *target) {
    Bytes bytes = read_bytes(sample);
    write_bytes(SAVE, bytes.items, bytes.count);
    array_free(&bytes);
    return playing_load(target, NULL);
}

TEST(a_small_save_of_format_1_with_no_backup_is_salvaged_or_left_alone) {
    Session *session = from_sample(SOURCES "/tests/formats/endless-1.save",
                                   SOURCES "/tests/formats/worlds/endless-1.lua");
    run_trial((Trial){session, "rover", .travel = "world.find('rover')[1].position.x = 5000"}, 100);
}

TEST(a_bounded_save_of_format_1_with_no_backup_is_salvaged_or_left_alone) {
    Session *session = from_sample(SOURCES "/tests/formats/tumble-1.save", "platformer");
    run_trial((Trial){session, .hero = "player"}, 60);
}

TEST(a_save_of_format_1_with_life_and_no_backup_is_salvaged_or_left_alone) {
    Session *session = from_sample(SOURCES "/tests/formats/wildmark-1.save", "survival");
    run_trial((Trial){session, "player", .travel = "teleport 0"}, 20);
}

static int tell_bit(void **state) {
    if (flipped_at)
        print_error("That was bit %d of byte %d\n", flipped_at % 8, flipped_at / 8);
    return folder_tear_down(state);
}

#define FLIPPING(test) cmocka_unit_test_setup_teardown(test, folder_set_up, tell_bit)

int main(int count, char **words) {
    times = count == 2 ? (int)strtol(words[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        FLIPPING(a_bounded_world_survives_a_flipped_bit),
        FLIPPING(a_bounded_world_survives_one_though_its_backup_is_of_another_level),
        FLIPPING(an_endless_world_that_is_newer_than_its_backup_survives_a_flipped_bit),
        FLIPPING(a_small_save_of_format_1_with_no_backup_is_salvaged_or_left_alone),
        FLIPPING(a_bounded_save_of_format_1_with_no_backup_is_salvaged_or_left_alone),
        FLIPPING(a_save_of_format_1_with_life_and_no_backup_is_salvaged_or_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
