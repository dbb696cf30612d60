/* Input recordings, for replays. A recording holds a snapshot of the world at the start, and then
 * all its input, with the state's hash after each tick. The file is a line that says what it is,
 * and one zstd stream. The stream is flushed every second, so a crash loses at most the last
 * second. */
#pragma once

#include "snapshot/snapshot.h"

/* A recording starts with a snapshot, so this must rise whenever SNAPSHOT_FORMAT does. */
enum { RECORDING_FORMAT = 3 };

typedef struct Recorder Recorder;

/* `header` is any value that the caller wants stored. This overwrites an existing recording, but no
 * other file. */
Recorder *recorder_open(const char *path, Value header, World *world, Error *error);

/* Call these after a console line has run, and after a tick has run. */
void recorder_line(Recorder *recorder, const char *line);
void recorder_tick(Recorder *recorder, World *world, const Input *input);

/* False if any of it could not be written. */
bool recorder_close(Recorder *recorder, Error *error);

typedef struct {
    Value header;
    Snapshot start;
    bool whole; /* false if its writer never got to the end */
    Bytes bytes;
    Reader reader;
    Arena arena;
} Recording;

typedef struct {
    enum { STEP_END, STEP_LINE, STEP_TICK } type;
    const char *line;
    uint32_t hash; /* the low 32 bits of the world's hash after the tick */
} RecordedStep;

/* Call `recording_free` whether or not this succeeds. */
bool recording_open(Recording *recording, const char *path, Error *error);
void recording_free(Recording *recording);

/* For a tick, this also fills `input`, which must hold no commands. */
RecordedStep recording_next(Recording *recording, const Registry *registry, Input *input);
