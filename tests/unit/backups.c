/* Which backups are made and kept, and what a restore does with the files that it finds. */
#include "store/backups.h"
#include "playing.h"

#include <sqlite3.h>
#include <stdio.h>
#include <unistd.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, WEEK = 7 * DAY };

static Session *saved_game(void) {
    Session *session = playing_load(SOURCES "/tests/formats/worlds/endless-1.lua", NULL);
    playing_start(session, 1);
    playing_save(session);
    return session;
}

static void make(BackupKind kind) {
    Error error;
    Save *save = save_open(SAVE, &error);
    expect(save && backup_make(save, kind, &error), "%s", error.text);
    save_close(save);
}

/* Renames each backup as if it had been made that much earlier. */
static void let_pass(time_t seconds) {
    Backups backups = backups_list(SAVE);
    array_each (backup, &backups) {
        char when[64];
        time_t earlier = backup->time - seconds;
        strftime(when, sizeof when, "%Y-%m-%d_%H%M%S", gmtime(&earlier));
        const char *path =
            arena_format(&backups.arena, BACKUPS "/%s%s", when, strchr(backup->path, 'Z'));
        assert_int_equal(rename(backup->path, path), 0);
    }
    backups_free(&backups);
}

/* Their numbers, the newest first. */
static void expect_kept(BackupKind kind, const char *wanted) {
    Backups backups = backups_list(SAVE);
    const char *kept = "";
    array_each (backup, &backups)
        if (backup->kind == kind)
            kept = arena_format(&backups.arena, "%s%s%u", kept, *kept ? " " : "", backup->serial);
    assert_string_equal(kept, wanted);
    backups_free(&backups);
}

static void plant(time_t age, unsigned serial) {
    char when[64], path[128];
    time_t made = time(NULL) - age;
    strftime(when, sizeof when, "%Y-%m-%d_%H%M%SZ", gmtime(&made));
    snprintf(path, sizeof path, BACKUPS "/%s.%u.routine.save", when, serial);
    write_bytes(path, "x", 1);
}

TEST(the_newest_is_kept_with_the_oldest_of_the_hour_day_and_week_and_one_older) {
    static const int AGES[] = {5 * WEEK,  2 * WEEK, 6 * DAY,     2 * DAY,
                               20 * HOUR, 2 * HOUR, 40 * MINUTE, 10 * MINUTE};
    playing_free(saved_game());
    for (unsigned i = 0; i < COUNT(AGES); i++)
        plant(AGES[i], i + 1);
    make(BACKUP_ROUTINE);
    expect_kept(BACKUP_ROUTINE, "9 7 5 3 2");
}

TEST(however_a_save_is_played_it_has_at_most_eleven_and_one_from_days_ago) {
    static const int GAPS[] = {10 * MINUTE, 10 * MINUTE, 10 * MINUTE, 3 * HOUR, DAY};
    playing_free(saved_game());
    Random random = random_seeded(1);
    size_t most = 0;
    for (int i = 0, passed = 0; i < 200; i++) {
        make(i % 2 ? (BackupKind)roll(&random, 0, BACKUP_BEFORE_RESTORE) : BACKUP_ROUTINE);
        Backups backups = backups_list(SAVE);
        bool old = false;
        array_each (backup, &backups)
            old |= backup->kind == BACKUP_ROUTINE && time(NULL) - backup->time >= DAY;
        expect(backups.items[0].serial == (unsigned)i + 1 && (old || passed < DAY), "backup %d", i);
        most = backups.count > most ? backups.count : most;
        backups_free(&backups);
        int gap = GAPS[roll(&random, 0, COUNT(GAPS) - 1)];
        let_pass(gap);
        passed += gap;
    }
    assert_int_equal(most, 11);
}

TEST(each_other_kind_keeps_its_newest_few_at_any_age) {
    playing_free(saved_game());
    for (BackupKind kind = BACKUP_BEFORE_PACKS; kind <= BACKUP_BEFORE_RESTORE; kind++)
        for (int i = 0; i < 4; i++) {
            make(kind);
            let_pass(WEEK);
        }
    make(BACKUP_ROUTINE);
    expect_kept(BACKUP_BEFORE_PACKS, "4 3 2");
    expect_kept(BACKUP_BEFORE_UPGRADE, "8");
    expect_kept(BACKUP_BEFORE_RESTORE, "12 11");
}

TEST(the_newest_is_kept_though_the_clock_was_set_back) {
    playing_free(saved_game());
    make(BACKUP_ROUTINE);
    make(BACKUP_ROUTINE);
    let_pass(-WEEK);
    make(BACKUP_ROUTINE);
    expect_kept(BACKUP_ROUTINE, "3 1");
}

TEST(damaged_files_and_strangers_in_the_folder_are_never_removed) {
    static const char *const PATHS[] = {BACKUPS "/2020-01-01_000000Z.1.damaged.save",
                                        BACKUPS "/2020-01-02_000000Z.2.damaged.save",
                                        BACKUPS "/my copy.save"};
    playing_free(saved_game());
    for (size_t i = 0; i < COUNT(PATHS); i++)
        write_bytes(PATHS[i], "x", 1);
    for (int i = 0; i < 3; i++)
        make(BACKUP_ROUTINE);
    expect_kept(BACKUP_ROUTINE, "5 3");
    for (size_t i = 0; i < COUNT(PATHS); i++)
        assert_int_equal(access(PATHS[i], F_OK), 0);
}

TEST(an_older_format_is_backed_up_though_its_packs_are_the_same) {
    Error error;
    Session *session = saved_game();
    Snapshot older = session_snapshot(session);
    older.format--;
    Save *save = save_open(SAVE, &error);
    expect(save && save_write(save, &older, &error), "%s", error.text);
    save_close(save);
    snapshot_free(&older);
    playing_close(session);
    expect_kept(BACKUP_BEFORE_UPGRADE, "1");
    playing_free(session);
}

/* As a crash in the middle of a write leaves it. */
static Bytes hot_journal(void) {
    sqlite3 *database;
    assert_int_equal(sqlite3_open(SAVE, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, "BEGIN; UPDATE seal SET seal = 0", NULL, NULL, NULL),
                     SQLITE_OK);
    assert_int_equal(sqlite3_db_cacheflush(database), SQLITE_OK);
    Bytes journal = read_bytes(SAVE "-journal");
    sqlite3_close(database);
    assert_true(journal.count && journal.items[0]);
    return journal;
}

TEST(the_journal_of_a_deleted_save_is_not_applied_to_its_restored_backup) {
    Error kept, error;
    Session *session = saved_game();
    make(BACKUP_ROUTINE);
    uint64_t hash = world_hash(session->world);
    playing_tick(session, 1);
    playing_save(session);
    Bytes journal = hot_journal();
    write_bytes(SAVE "-journal", journal.items, journal.count);
    remove_tree(SAVE);
    Backups backups = backups_list(SAVE);
    expect(backup_restore(SAVE, backups.items[0].path, &kept, &error) &&
               playing_open(session, SAVE, &error),
           "%s", error.text);
    assert_int_equal(world_hash(session->world), hash);
    backups_free(&backups);
    array_free(&journal);
    playing_free(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(the_newest_is_kept_with_the_oldest_of_the_hour_day_and_week_and_one_older),
        IN_FOLDER(however_a_save_is_played_it_has_at_most_eleven_and_one_from_days_ago),
        IN_FOLDER(each_other_kind_keeps_its_newest_few_at_any_age),
        IN_FOLDER(the_newest_is_kept_though_the_clock_was_set_back),
        IN_FOLDER(damaged_files_and_strangers_in_the_folder_are_never_removed),
        IN_FOLDER(an_older_format_is_backed_up_though_its_packs_are_the_same),
        IN_FOLDER(the_journal_of_a_deleted_save_is_not_applied_to_its_restored_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
