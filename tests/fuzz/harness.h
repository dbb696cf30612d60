/* A harness gives one of our parsers any bytes at all, and then uses what it made of them. The same
 * harnesses are driven by libFuzzer (libfuzzer.c) and by an ordinary test (replay.c). */
#pragma once

#include "base/file.h"
#include "runtime/session.h"

typedef ARRAY(Bytes) Inputs;

typedef struct {
    const char *name;
    bool is_text;

    /* Whether the input was accepted. A broken promise ends the program. */
    bool (*run)(const uint8_t *data, size_t size);

    /* Adds sound inputs to start from. */
    void (*sow)(Inputs *seeds);
} Harness;

extern const Harness FORMULA_HARNESS, WORLD_HARNESS, SAVE_HARNESS, RECORDING_HARNESS, TILED_HARNESS,
    ZIP_HARNESS, LDTK_HARNESS, ASEPRITE_HARNESS, SHEET_HARNESS, BMFONT_HARNESS, CATALOGUE_HARNESS;

/* Loads the pack, and moves to a scratch folder, until the program ends. `name` may be NULL. */
const Harness *harness_open(const char *name);

/* What the harnesses share. */

extern Session session;
extern Mixer *mixer;
extern const PackRequest REQUEST;

/* Stands in for the coverage of Lua, which the compiler cannot see. */
extern uint8_t lua_coverage[1 << 14];

/* What happened, for a test that fails. */
extern Error refusal;

void promise(bool kept, const char *what);

void write_file(const char *path, const void *data, size_t size);
Bytes read_file(const char *path);

/* Adds the files of a folder within tests/fuzz. */
void inputs_read(Inputs *inputs, const char *folder);
void inputs_free(Inputs *inputs);

/* The pack's worlds. */
enum { SAMPLE_COUNT = 3 };
void start_sample(size_t which);

/* Plays and draws the session's world, and sees that what it has become can be saved and opened. */
void exercise(int ticks);
