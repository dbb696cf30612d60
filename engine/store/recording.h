/* A recording: how a world began, and then all that reached it, with the state's hash after each
 * tick. The file is a line that says what it is, and one zstd stream. That is flushed every second,
 * so a crash loses no more than the last. */
#pragma once

#include "snapshot/snapshot.h"

enum { RECORDING_FORMAT = SNAPSHOT_FORMAT };

typedef struct Recorder Recorder;

/* `header` is the caller's own. It writes over a recording, but over nothing else. */
Recorder *recorder_open(const char *path, Value header, World *world, Error *error);

/* A console line, once it has run; and a tick's input, once the tick has. */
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
    uint32_t hash; /* the low half of the state's, after the tick */
} RecordedStep;

/* Free it whether or not this succeeds. */
bool recording_open(Recording *recording, const char *path, Error *error);
void recording_free(Recording *recording);

/* For a tick, this also fills `input`, which must hold no commands. */
RecordedStep recording_next(Recording *recording, const Registry *registry, Input *input);
