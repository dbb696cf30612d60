/* The input is a recording: either the file, or what its compressed stream holds. */
#include "harness.h"

#include <zstd.h>

#define MAGIC "Loam recording\n"
#define PATH "input.rec"

enum { MAGIC_SIZE = sizeof MAGIC - 1, STEP_LIMIT = 12 };

static void write_packed(const uint8_t *data, size_t size) {
    Bytes file = {0};
    bytes_append(&file, MAGIC, MAGIC_SIZE);
    array_reserve(&file, MAGIC_SIZE + ZSTD_compressBound(size));
    file.count += ZSTD_compress(file.items + MAGIC_SIZE, ZSTD_compressBound(size), data, size, 1);
    write_file(PATH, file.items, file.count);
    array_free(&file);
}

static void play(Recording *recording) {
    for (int steps = 0; steps < STEP_LIMIT; steps++) {
        RecordedStep step = recording_next(recording, session.packs->registry, &session.input);
        if (step.type == STEP_LINE)
            session_execute(&session, step.line, &(Error){0});
        else if (step.type == STEP_TICK)
            session_tick(&session);
        input_consume(&session.input);
    }
    exercise(0);
    session.input = (Input){0};
}

static bool run(const uint8_t *data, size_t size) {
    if (size >= MAGIC_SIZE && memcmp(data, MAGIC, MAGIC_SIZE) == 0)
        write_file(PATH, data, size);
    else
        write_packed(data, size);
    script_clear_failure(session.packs->script);
    Recording recording;
    bool accepted = recording_open(&recording, PATH, &refusal) &&
                    session_restore(&session, &recording.start, &refusal);
    if (accepted)
        play(&recording);
    accepted = accepted && recording.whole;
    recording_free(&recording);
    return accepted;
}

static void record(size_t which) {
    Entry call[] = {{INTEGER(1), STRING("put"), NULL}, {INTEGER(2), NUMBER(2.5), NULL}};
    Input *input = &session.input;
    start_sample(which);
    session.recorder = recorder_open(PATH, value_table(NULL, 0), session.world, &refusal);
    promise(session.recorder && session_execute(&session, "put 3", &refusal), "it records");
    for (int tick = 0; tick < 3; tick++) {
        const Reference *right = action_named(session.packs->registry, "right");
        actions_put(&input->players[0].held, right, tick == 1);
        input->players[1].joined = tick == 1;
        input->players[1].tilts.of[right->id] = FULL_TILT / 3;
        input_send(input, tick % 2, value_table(call, COUNT(call)));
        session_tick(&session);
    }
    promise(recorder_close(session.recorder, &refusal), "it is written");
    session.recorder = NULL;
}

/* The last sample's ecosystems are slow to found, and the harness for saves has them. */
static void sow(Inputs *seeds) {
    for (size_t which = 0; which < SAMPLE_COUNT - 1; which++) {
        record(which);
        array_push(seeds, read_file(PATH));
        Recording recording;
        promise(recording_open(&recording, PATH, &refusal), "it is read");
        array_push(seeds, recording.bytes);
        recording.bytes = (Bytes){0};
        recording_free(&recording);
    }
}

const Harness RECORDING_HARNESS = {"recording", false, run, sow};
