/* A child is killed at each change that it makes to a file in turn: while it backs a save up,
 * restores it, salvages it, or first writes it after an upgrade or a migration. */
#include "playing.h"
#include "runtime/save_recovery.h"
#include "store/autosave.h"
#include "world_dump.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define WORLD SOURCES "/tests/formats/worlds/endless-1.lua"

enum { LEAST_KILLS = 60 };

static const char *const TALLY[] = {SOURCES "/tests/unit/mods/tally", NULL};

static Session *session;
static Bytes first_save, first_backup; /* what each child starts from */
static uint64_t wanted_hash;

static int changes;
static volatile sig_atomic_t changes_left;

static void count_change(__attribute__((unused)) int number) {
    char events[4096];
    if (read(changes, events, sizeof events) > 0 && --changes_left == 0)
        kill(getpid(), SIGKILL);
}

/* The kernel signals each change as it is made, so no clock is needed. */
static bool die_at_change(int number) {
    enum { ANY = IN_MODIFY | IN_CREATE | IN_DELETE | IN_MOVED_TO };
    changes_left = number;
    changes = inotify_init1(IN_NONBLOCK);
    struct sigaction action = {.sa_handler = count_change, .sa_flags = SA_RESTART};
    return sigaction(SIGIO, &action, NULL) == 0 && inotify_add_watch(changes, ".", ANY) >= 0 &&
           inotify_add_watch(changes, BACKUPS, ANY) >= 0 &&
           fcntl(changes, F_SETOWN, getpid()) == 0 &&
           fcntl(changes, F_SETFL, O_NONBLOCK | O_ASYNC) == 0;
}

/* False if the work was done before that many changes. */
static bool kill_at_change(int number, bool (*work)(void)) {
    remove_tree(BACKUPS);
    remove_tree(SAVE "-journal");
    remove_tree("." SAVE ".new");
    mkdir(BACKUPS, 0777);
    write_bytes(SAVE, first_save.items, first_save.count);
    if (first_backup.count)
        write_bytes(BACKUPS "/2020-01-01_000000Z.1.routine.save", first_backup.items,
                    first_backup.count);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        _exit(die_at_change(number) && work() ? EXIT_SUCCESS : EXIT_FAILURE);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    expect(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == EXIT_SUCCESS,
           "at change %d", number);
    return WIFSIGNALED(status);
}

/* How many of the files among the backups have this in their names, and hold these bytes. */
static int count_files(const char *text, const Bytes *bytes) {
    Arena arena = {0};
    int count = 0;
    DIR *files = opendir(BACKUPS);
    expect(files, BACKUPS);
    for (const struct dirent *file; (file = readdir(files));)
        count += strstr(file->d_name, text) &&
                 (!bytes || file_holds(arena_format(&arena, BACKUPS "/%s", file->d_name), bytes));
    closedir(files);
    arena_free(&arena);
    return count;
}

static void expect_whole_backups(void) {
    Error error;
    Backups backups = backups_list(SAVE);
    assert_true(backups.count > 0 || !first_backup.count);
    array_each (backup, &backups)
        expect(save_read_file(backup->path, NULL, &error), "%s", error.text);
    backups_free(&backups);
}

static void expect_wanted_world(void) {
    Error error;
    expect(playing_open(session, SAVE, &error), "%s", error.text);
    assert_int_equal(world_hash(session->world), wanted_hash);
}

/* `in_window` is asked first, and `check` then goes on as the next run of the game would. */
static void kill_everywhere(bool (*work)(void), bool (*in_window)(void), void (*check)(void)) {
    int kills = 0, inside = 0;
    for (int number = 1, finished = 0; kills < LEAST_KILLS || !finished;) {
        bool killed = kill_at_change(number, work);
        expect(killed || number > 1, "no change was signalled");
        kills += killed;
        finished += !killed;
        inside += killed && in_window();
        expect_whole_backups();
        check();
        number = killed ? number + 1 : 1;
    }
    print_message("%d of %d kills came inside the window\n", inside, kills);
    assert_true(inside > 0);

    array_free(&first_save);
    array_free(&first_backup);
    playing_free(session);
}

static bool close_game(void) {
    Error error;
    Autosave autosave = {.pool = thread_pool_new(0)}; /* another thread would outrun the signals */
    Save *save = save_open(SAVE, &error);
    if (!save || !save_read(save, NULL, &error))
        return false;
    autosave_begin(&autosave, save, session_snapshot(session), true);
    return autosave_finish(&autosave, &error) && !*autosave.warning.text;
}

static bool has_draft(void) {
    return count_files(".draft", NULL) > 0;
}

/* SQLite marks its journal just before it starts to change the file itself. */
static bool is_half_written(void) {
    Bytes journal = read_bytes(SAVE "-journal");
    bool marked = journal.count && journal.items[0];
    array_free(&journal);
    return marked;
}

/* What a kill left behind does not stop the next backup, or outlast it. */
static void check_next_run(void) {
    expect_wanted_world();
    playing_close(session);
    assert_int_equal(count_files(".draft", NULL) + count_files(".new", NULL), 0);
}

/* The save has dormant chests, and is newer than its backup. */
static void roam(void) {
    session = playing_load(WORLD, NULL);
    playing_start(session, 1);
    playing_run(session, "for x = 1, 3 do world.spawn('chest', x * 1000, 60) end");
    playing_tick(session, 2);
    playing_save(session);
    first_backup = read_bytes(SAVE);
    playing_tick(session, 2);
    playing_save(session);
    first_save = read_bytes(SAVE);
    wanted_hash = world_hash(session->world);
}

TEST(a_kill_during_a_backup_leaves_the_save_and_every_backup_whole) {
    roam();
    kill_everywhere(close_game, has_draft, check_next_run);
}

static void damage(const char *part) {
    uint8_t *name = memmem(first_save.items, first_save.count, part, strlen(part));
    expect(name, "%s", part);
    name[strlen(part) + 20] ^= 1;
}

static bool restore(void) {
    Error kept, error;
    return recovery_restore(SAVE, 1, &kept, &error);
}

static bool salvage(void) {
    Error kept, error;
    return recovery_salvage(SAVE, &kept, &error);
}

static bool is_copied_but_not_replaced(void) {
    return file_holds(SAVE, &first_save) && count_files("Z.2.", NULL) > 0;
}

static void check_recovery(bool (*again)(void)) {
    if (file_holds(SAVE, &first_save))
        assert_true(again());
    check_next_run();
    assert_true(count_files("Z.", &first_save) > 0);
}

static void check_restore(void) {
    check_recovery(restore);
}

static void check_salvage(void) {
    check_recovery(salvage);
}

TEST(a_kill_during_a_restore_leaves_the_old_file_or_the_backup_and_keeps_both) {
    Error error;
    roam();
    write_bytes(SAVE, first_backup.items, first_backup.count);
    expect(playing_open(session, SAVE, &error), "%s", error.text);
    wanted_hash = world_hash(session->world);
    kill_everywhere(restore, is_copied_but_not_replaced, check_restore);
}

TEST(a_kill_during_a_salvage_leaves_the_damaged_file_or_the_whole_one_and_keeps_both) {
    roam();
    damage("baseline");
    kill_everywhere(salvage, is_copied_but_not_replaced, check_salvage);
}

static const char *kind_of_backup;

/* The child writes the world as it was first opened. Whether or not that got through, the next
 * opening must give the same. */
static void check_migration(void) {
    for (int opening = 0; opening < 2; opening++) {
        Error error;
        expect(playing_open(session, SAVE, &error), "%s", error.text);
        WorldDump dump = world_dump(session->world);
        int dormant = 0;
        array_each (e, &dump.entities) {
            expect_same_value(e->assemblage, value_integer(1),
                              value_get(value_get(e->components, "tally"), "runs"));
            dormant += e->dormant;
        }
        assert_true(dormant >= 3);
        world_dump_free(&dump);
        if (opening == 0)
            check_next_run();
    }
    assert_true(count_files(kind_of_backup, NULL) > 0);
}

static void kill_first_write(const char *kind) {
    Error error;
    session = playing_load(WORLD, TALLY);
    write_bytes(SAVE, first_save.items, first_save.count);
    expect(playing_open(session, SAVE, &error), "%s", error.text);
    wanted_hash = world_hash(session->world);
    kind_of_backup = kind;
    kill_everywhere(close_game, is_half_written, check_migration);
}

TEST(a_migration_runs_once_wherever_the_first_write_is_killed) {
    roam();
    playing_free(session);
    kill_first_write(".before-packs.");
}

TEST(an_upgrade_and_its_migration_happen_once_wherever_the_first_write_is_killed) {
    first_save = read_bytes(SOURCES "/tests/formats/endless-1.save");
    kill_first_write(".before-upgrade.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_kill_during_a_backup_leaves_the_save_and_every_backup_whole),
        IN_FOLDER(a_kill_during_a_restore_leaves_the_old_file_or_the_backup_and_keeps_both),
        IN_FOLDER(a_kill_during_a_salvage_leaves_the_damaged_file_or_the_whole_one_and_keeps_both),
        IN_FOLDER(a_migration_runs_once_wherever_the_first_write_is_killed),
        IN_FOLDER(an_upgrade_and_its_migration_happen_once_wherever_the_first_write_is_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
