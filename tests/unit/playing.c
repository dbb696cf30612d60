#include "playing.h"

#include "base/file.h"
#include "store/autosave.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[PATH_MAX];
static Mixer *mixer;

int folder_set_up(__attribute__((unused)) void **state) {
    const char *temporary = getenv("TMPDIR");
    char pattern[PATH_MAX];
    if (!temporary) /* in memory if it can be, as these tests flush thousands of files */
        temporary = access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp";
    snprintf(pattern, sizeof pattern, "%s/loam-test-XXXXXX", temporary);
    mixer = mixer_open(true);
    return !mkdtemp(pattern) || !realpath(pattern, folder) || chdir(folder) != 0;
}

int folder_tear_down(__attribute__((unused)) void **state) {
    mixer_close(mixer);
    int failed = chdir("..");
    remove_tree(folder);
    return failed;
}

static int remove_one(const char *path, __attribute__((unused)) const struct stat *file,
                      __attribute__((unused)) int type, __attribute__((unused)) struct FTW *walk) {
    return remove(path);
}

void remove_tree(const char *path) {
    nftw(path, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

Bytes read_bytes(const char *path) {
    Bytes bytes = {0};
    file_read(path, &bytes, &(Error){0});
    return bytes;
}

void write_bytes(const char *path, const void *data, size_t size) {
    Arena arena = {0};
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(arena_format(&arena, "%.*s", (int)(slash - path), path), 0777);
    arena_free(&arena);
    FILE *file = fopen(path, "wb");
    expect(file, "%s", path);
    size_t written = fwrite(data, 1, size, file);
    expect(fclose(file) == 0 && written == size, "%s", path);
}

bool file_holds(const char *path, const Bytes *bytes) {
    Bytes held = read_bytes(path);
    bool same = held.count && held.count == bytes->count &&
                memcmp(held.items, bytes->items, held.count) == 0;
    array_free(&held);
    return same;
}

Session *playing_load(const char *target, const char *const *mods) {
    PackRequest request = {.target = target, .threads = 1};
    for (; mods && *mods; mods++)
        array_push(&request.mods, *mods);
    Report report = {0};
    Packs *packs = packs_load(request, mixer, &report);
    report_print(&report);
    report_free(&report);
    array_free(&request.mods);
    expect(packs, "%s", target);
    Session *session = memory_zeroed(1, sizeof *session);
    session_init(session, packs);
    session->headless = true;
    return session;
}

void playing_free(Session *session) {
    Packs *packs = session->packs;
    session_free(session);
    packs_free(packs);
    free(session);
}

void playing_start(Session *session, int64_t seed) {
    session_start(session, session->packs->world, session->packs->world_file, &seed);
}

bool playing_open(Session *session, const char *path, Error *error) {
    Snapshot snapshot = {0};
    bool opened =
        save_read_file(path, &snapshot, error) && session_restore(session, &snapshot, error);
    snapshot_free(&snapshot);
    return opened;
}

static void expect_no_failure(const Session *session) {
    const char *failure = script_failure(session->packs->script);
    expect(!failure, "%s", failure);
}

void playing_run(Session *session, const char *line) {
    Error error;
    expect(session_execute(session, line, &error), "%s: %s", line, error.text);
    expect_no_failure(session);
}

void playing_tick(Session *session, int ticks) {
    for (int i = 0; i < ticks; i++) {
        session_tick(session);
        session->world->cues.count = 0;
        expect_no_failure(session);
    }
}

static Save *open_save(void) {
    Error error;
    Save *save = save_open(SAVE, &error);
    expect(save && save_read(save, NULL, &error), "%s", error.text);
    return save;
}

void playing_close(const Session *session) {
    Error error;
    Autosave autosave = {0};
    Save *save = open_save();
    autosave_begin(&autosave, save, session_snapshot(session), true);
    expect(autosave_finish(&autosave, &error), "%s", error.text);
    expect(!*autosave.warning.text, "%s", autosave.warning.text);
    autosave_free(&autosave);
    save_close(save);
}

void playing_save(const Session *session) {
    Error error;
    Save *save = open_save();
    expect(session_save(session, save, &error), "%s", error.text);
    save_close(save);
}
