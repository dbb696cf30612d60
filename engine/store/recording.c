#include "store/recording.h"

#include "base/file.h"
#include "schema/value_codec.h"

#include <errno.h>
#include <stdio.h>
#include <zstd.h>

#define MAGIC "Loam recording\n"

/* The trailer follows the compressed stream, so that damage to the stream is not taken for a
 * recording cut short. */
#define TRAILER "End\n"

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    TRAILER_SIZE = sizeof TRAILER - 1,
    BUFFER_SIZE = 1 << 16,
    SIZE_LIMIT_MB = 1024
};

struct Recorder {
    FILE *file;
    char *path;
    ZSTD_CCtx *compressor;
    Bytes waiting;
    int ticks_waiting;
    int fault; /* the errno of the first write that failed */
};

/* An empty file passes too. */
static bool has_magic(FILE *file) {
    char start[MAGIC_SIZE];
    size_t size = fread(start, 1, sizeof start, file);
    return memcmp(start, MAGIC, size) == 0;
}

static bool may_replace(const char *path) {
    if (os_file_info(path).type != OS_REGULAR_FILE)
        return true;
    FILE *file = fopen(path, "rb");
    bool recording = file && has_magic(file);
    if (file)
        fclose(file);
    return recording;
}

static void write_out(Recorder *recorder, ZSTD_EndDirective how) {
    ZSTD_inBuffer from = {recorder->waiting.items, recorder->waiting.count, 0};
    uint8_t buffer[BUFFER_SIZE];
    for (size_t left = 1; left && !ZSTD_isError(left);) {
        ZSTD_outBuffer to = {buffer, sizeof buffer, 0};
        left = ZSTD_compressStream2(recorder->compressor, &to, &from, how);
        if (!recorder->fault &&
            (fwrite(buffer, 1, to.pos, recorder->file) < to.pos || fflush(recorder->file) != 0))
            recorder->fault = errno;
    }
    recorder->waiting.count = 0;
    recorder->ticks_waiting = 0;
}

static void put_part(Bytes *bytes, const char *name, const Bytes *part) {
    bytes_put_name(bytes, name);
    bytes_put_text(bytes, (const char *)part->items, part->count);
}

/* The blob store is compressed as it is read, since it may be far larger than the rest. */
static void put_snapshot(Recorder *recorder, World *world) {
    Bytes *bytes = &recorder->waiting, blob = {0};
    Snapshot snapshot = snapshot_take(world);
    bytes_put_unsigned(bytes, snapshot.count);
    array_each (part, &snapshot)
        put_part(bytes, part->name, &part->bytes);
    bytes_put_unsigned(bytes, snapshot.blobs.parts.count);
    array_each (part, &snapshot.blobs.parts) {
        blob_store_get(&snapshot.blobs, part->name, &blob);
        put_part(bytes, part->name, &blob);
        if (bytes->count > BUFFER_SIZE)
            write_out(recorder, ZSTD_e_flush);
    }
    array_free(&blob);
    snapshot_free(&snapshot);
}

Recorder *recorder_open(const char *path, Value header, World *world, Error *error) {
    if (!may_replace(path)) {
        error_set(error, "%s: this file is not a recording, and would be lost; name another", path);
        return NULL;
    }
    FILE *file = fopen(path, "wb");
    if (!file) {
        error_set(error, "%s: cannot write the recording: %s", path, strerror(errno));
        return NULL;
    }
    Recorder *recorder = memory_zeroed(1, sizeof *recorder);
    *recorder = (Recorder){file, memory_string(path), .compressor = ZSTD_createCCtx()};
    ZSTD_CCtx_setParameter(recorder->compressor, ZSTD_c_checksumFlag, 1);
    fputs(MAGIC, file);
    Bytes *bytes = &recorder->waiting;
    bytes_put_unsigned(bytes, RECORDING_FORMAT);
    value_encode(bytes, header);
    put_snapshot(recorder, world);
    write_out(recorder, ZSTD_e_flush);
    return recorder;
}

void recorder_line(Recorder *recorder, const char *line) {
    bytes_put_unsigned(&recorder->waiting, STEP_LINE);
    bytes_put_name(&recorder->waiting, line);
}

void recorder_tick(Recorder *recorder, World *world, const Input *input) {
    Bytes *bytes = &recorder->waiting;
    bytes_put_unsigned(bytes, STEP_TICK);
    input_encode_buttons(world->registry, &input->players[0], bytes);
    input_encode_extras(world->registry, input->players, bytes);
    bytes_put_unsigned(bytes, input->commands.count);
    array_each (command, &input->commands) {
        bytes_put_unsigned(bytes, (uint64_t)command->player);
        value_encode(bytes, shared_value_get(command->call));
    }
    bytes_put_unsigned(bytes, (uint32_t)world_hash(world));
    if (++recorder->ticks_waiting == TICKS_PER_SECOND)
        write_out(recorder, ZSTD_e_flush);
}

bool recorder_close(Recorder *recorder, Error *error) {
    write_out(recorder, ZSTD_e_end);
    fputs(TRAILER, recorder->file);
    if (fclose(recorder->file) != 0 && !recorder->fault)
        recorder->fault = errno;
    bool written = !recorder->fault || error_set(error, "%s: cannot write the recording: %s",
                                                 recorder->path, strerror(recorder->fault));
    ZSTD_freeCCtx(recorder->compressor);
    array_free(&recorder->waiting);
    free(recorder->path);
    free(recorder);
    return written;
}

static bool unpack(Recording *recording, const Bytes *file) {
    ZSTD_DCtx *decompressor = ZSTD_createDCtx();
    uint8_t buffer[BUFFER_SIZE];
    size_t wanted = 1;
    bool sound = true,
         finished = file->count >= MAGIC_SIZE + TRAILER_SIZE &&
                    memcmp(file->items + file->count - TRAILER_SIZE, TRAILER, TRAILER_SIZE) == 0;
    ZSTD_inBuffer from = {file->items, file->count - (finished ? TRAILER_SIZE : 0), MAGIC_SIZE};
    for (bool full = false; sound && (from.pos < from.size || full);) {
        ZSTD_outBuffer to = {buffer, sizeof buffer, 0};
        wanted = ZSTD_decompressStream(decompressor, &to, &from);
        bytes_append(&recording->bytes, buffer, to.pos);
        full = to.pos == to.size && wanted;
        sound = !ZSTD_isError(wanted) && recording->bytes.count >> 20 < SIZE_LIMIT_MB;
    }
    ZSTD_freeDCtx(decompressor);
    recording->whole = wanted == 0;
    return sound && (recording->whole || !finished);
}

static SnapshotPart read_part(Reader *reader) {
    SnapshotPart part = {0};
    snprintf(part.name, sizeof part.name, "%s", reader_text(reader, NULL));
    size_t size = 0;
    const char *data = reader_text(reader, &size);
    bytes_append(&part.bytes, data, size);
    return part;
}

static bool read_start(Recording *recording, const char *path, Error *error) {
    Reader *reader = &recording->reader;
    *reader = (Reader){recording->bytes.items, recording->bytes.count, false};
    uint64_t format = reader_unsigned(reader);
    if (format != RECORDING_FORMAT && !reader->failed)
        return error_set(error,
                         "%s: this recording has format %llu, from %s Loam; this one reads only "
                         "format %d",
                         path, (unsigned long long)format,
                         format > RECORDING_FORMAT ? "a newer" : "an older", RECORDING_FORMAT);
    recording->start.format = SNAPSHOT_FORMAT;
    recording->header = value_decode(reader, &recording->arena);
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--)
        array_push(&recording->start, read_part(reader));
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        SnapshotPart part = read_part(reader);
        blob_store_put(&recording->start.blobs, part.name, &part.bytes);
        array_free(&part.bytes);
    }
    return !reader->failed || error_set(error, "%s: this recording is damaged", path);
}

bool recording_open(Recording *recording, const char *path, Error *error) {
    *recording = (Recording){0};
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(error, "%s: cannot read the recording: %s", path, strerror(errno));
    bool known = has_magic(file) && ftell(file) == MAGIC_SIZE;
    fclose(file);
    Bytes packed = {0};
    bool sound = known && file_read(path, &packed, error) && packed.count >= MAGIC_SIZE &&
                 unpack(recording, &packed);
    array_free(&packed);
    if (!known)
        return error_set(
            error, "%s: this is not a Loam recording; make one with loam play --record", path);
    if (!sound)
        return error_set(error, "%s: this recording is damaged, or unpacks to over %d MB", path,
                         SIZE_LIMIT_MB);
    return read_start(recording, path, error);
}

void recording_free(Recording *recording) {
    snapshot_free(&recording->start);
    array_free(&recording->bytes);
    arena_free(&recording->arena);
}

static void read_input(Reader *reader, const Registry *registry, Input *input) {
    input_decode_buttons(registry, NULL, reader, &input->players[0]);
    input_decode_extras(registry, NULL, reader, input->players);
    Arena arena = {0};
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        int player = (int)reader_below(reader, PLAYER_LIMIT);
        Value call = value_decode(reader, &arena);
        if (call.type == VALUE_TABLE && call.count && call.entries[0].value.type == VALUE_STRING)
            input_send(input, player, call);
        else
            reader->failed = true;
    }
    arena_free(&arena);
}

RecordedStep recording_next(Recording *recording, const Registry *registry, Input *input) {
    Reader *reader = &recording->reader;
    if (reader->left == 0 || reader->failed)
        return (RecordedStep){0};
    RecordedStep step = {.type = reader_below(reader, STEP_TICK + 1)};
    if (step.type == STEP_LINE) {
        step.line = reader_text(reader, NULL);
    } else {
        read_input(reader, registry, input);
        step.hash = (uint32_t)reader_unsigned(reader);
    }
    reader->failed |= step.type == STEP_END;
    recording->whole &= !reader->failed;
    return reader->failed ? (RecordedStep){0} : step;
}
