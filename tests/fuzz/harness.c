#include "harness.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

Session session;
Mixer *mixer;
Error refusal;
const PackRequest REQUEST = {.game = FUZZ_FOLDER "/pack", .threads = 1};
__attribute__((section("__libfuzzer_extra_counters"))) uint8_t lua_coverage[1 << 14];

static char scratch[PATH_MAX];

void promise(bool kept, const char *what) {
    if (kept)
        return;
    fprintf(stderr, "It is not true that %s.\n%s\n", what, refusal.text);
    abort();
}

void write_file(const char *path, const void *data, size_t size) {
    remove(path); /* writing over a file makes some file systems wait for the disk */
    FILE *file = fopen(path, "wb");
    promise(file && fwrite(size ? data : "", 1, size, file) == size && fclose(file) == 0,
            "the scratch folder can be written to");
}

Bytes read_file(const char *path) {
    Bytes bytes = {0};
    promise(file_read(path, &bytes, &refusal), "an input can be read");
    return bytes;
}

void inputs_read(Inputs *inputs, const char *folder) {
    glob_t found = {0};
    promise(chdir(FUZZ_FOLDER) == 0, "the sources are there");
    if (chdir(folder) == 0)
        glob("*", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        array_push(inputs, read_file(found.gl_pathv[i]));
    globfree(&found);
    promise(chdir(scratch) == 0, "the scratch folder is there");
}

void inputs_free(Inputs *inputs) {
    array_each (input, inputs)
        array_free(input);
    array_free(inputs);
}

void start_sample(size_t which) {
    static const char *const WORLDS[SAMPLE_COUNT] = {"room", "hills", "wilds"};
    const Definition *file =
        registry_find(session.packs->registry, "world", WORLDS[which], "fuzz", &refusal);
    promise(file, "the sample is there");
    script_clear_failure(session.packs->script);
    session_start(&session, &file->reference, value_nil(), NULL);
}

void exercise(int ticks) {
    for (int tick = 0; tick < ticks; tick++)
        session_tick(&session);
    session_frame(&session, (Screen){64, 48, 1, 1}, 0.5, true);
    session.view.particles.count = 0;
    Snapshot snapshot = session_snapshot(&session);
    promise(session_restore(&session, &snapshot, &refusal), "what was saved can be opened");
    snapshot_free(&snapshot);
}

static void harness_close(void) {
    session_free(&session);
    packs_free(session.packs);
    mixer_close(mixer);
    os_folder_remove(scratch);
}

static void enter_scratch(void) {
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/loam-fuzz-XXXXXX", folder && *folder ? folder : "/tmp");
    promise(mkdtemp(path) && realpath(path, scratch) && chdir(scratch) == 0,
            "a scratch folder can be made");
    setenv("XDG_DATA_HOME", scratch, true);
    promise(symlink(FUZZ_FOLDER "/beside", "beside") == 0, "a link can be made");
}

const Harness *harness_open(const char *name) {
    const Harness *all[] = {&FORMULA_HARNESS,   &WORLD_HARNESS,    &SAVE_HARNESS,
                            &RECORDING_HARNESS, &TILED_HARNESS,    &ZIP_HARNESS,
                            &LDTK_HARNESS,      &ASEPRITE_HARNESS, &SHEET_HARNESS,
                            &BMFONT_HARNESS,    &CATALOGUE_HARNESS},
                  *harness = NULL;
    for (size_t i = 0; name && i < COUNT(all); i++)
        harness = strcmp(all[i]->name, name) == 0 ? all[i] : harness;
    promise(harness, "the first argument names a harness");
    enter_scratch();
    Report report = {0};
    mixer = mixer_open(true);
    Packs *packs = packs_load(REQUEST, mixer, &report);
    report_print(&report);
    promise(packs, "the pack loads");
    session_init(&session, packs);
    atexit(harness_close);
    return harness;
}
