#include "tiles/stream.h"

/* The most chunks in memory. This bounds what a script can make the map hold by reading far and
 * wide. */
enum { LOADED_LIMIT = 256 };

typedef struct {
    Job job; /* first, so that its pointer casts to this struct */
    ChunkSource source;
    Chunk chunk;
    bool pending; /* its job has yet to be waited for */
} Loaded;

typedef struct StreamInternal {
    const Registry *registry;
    uint32_t height;
    ChunkSource source;
    BlobStore *blobs;
    ThreadPool *pool;
    ARRAY(Loaded *) loaded; /* in the order that they were loaded */
} Rest;

Stream *stream_new(const Registry *registry, uint32_t height, ChunkSource source, BlobStore *blobs,
                   ThreadPool *pool) {
    Stream *stream = memory_zeroed(1, sizeof *stream);
    stream->rest = memory_zeroed(1, sizeof(Rest));
    *stream->rest = (Rest){registry, height, source, blobs, .pool = pool};
    return stream;
}

static void discard(Rest *rest, Loaded *loaded) {
    if (loaded->pending)
        thread_pool_wait(rest->pool, &loaded->job, true);
    chunk_free(&loaded->chunk);
    free(loaded);
}

void stream_free(Stream *stream) {
    if (!stream)
        return;
    Rest *rest = stream->rest;
    array_each (loaded, &rest->loaded)
        discard(rest, *loaded);

    array_free(&rest->loaded);
    free(rest);
    free(stream);
}

static Loaded **find_loaded(const Rest *rest, uint32_t index) {
    array_each (loaded, &rest->loaded)
        if ((*loaded)->chunk.index == index)
            return loaded;
    return NULL;
}

static void store_if_changed(Rest *rest, Chunk *chunk) {
    if (!chunk->changed)
        return;
    Bytes bytes = {0};
    endless_chunk_encode(rest->registry, rest->height, chunk, &bytes);
    blob_store_put(rest->blobs, part_name("chunk", chunk->index).text, &bytes);
    chunk->changed = false;
    array_free(&bytes);
}

void stream_flush(Stream *stream) {
    array_each (loaded, &stream->rest->loaded)
        store_if_changed(stream->rest, &(*loaded)->chunk);
}

static void unload(Stream *stream, size_t at) {
    Rest *rest = stream->rest;
    Loaded *loaded = rest->loaded.items[at];
    store_if_changed(rest, &loaded->chunk);
    Chunk **recent = &stream->recent[loaded->chunk.index % STREAM_RECENT];
    *recent = *recent == &loaded->chunk ? NULL : *recent;
    discard(rest, loaded);
    memmove(rest->loaded.items + at, rest->loaded.items + at + 1,
            (--rest->loaded.count - at) * sizeof(Loaded *));
}

void stream_trim(Stream *stream, bool (*keep)(const void *context, uint32_t index),
                 const void *context) {
    for (size_t at = stream->rest->loaded.count; at-- > 0;)
        if (!keep || !keep(context, stream->rest->loaded.items[at]->chunk.index))
            unload(stream, at);
}

static void generate(Job *job) {
    Loaded *loaded = (Loaded *)job;
    loaded->source.fill(loaded->source.context, &loaded->chunk);
}

static void restore(Job *job) {
    Loaded *loaded = (Loaded *)job;
    loaded->source.restore(loaded->source.context, &loaded->chunk);
}

/* Adds a chunk, whose job is yet to be run. At the limit the oldest chunk is evicted, but never one
 * in `recent`, which a caller may still be reading. */
static Loaded *add_loaded(Stream *stream, uint32_t index) {
    Rest *rest = stream->rest;
    for (size_t at = 0; at < rest->loaded.count && rest->loaded.count >= LOADED_LIMIT; at++) {
        const Chunk *old = &rest->loaded.items[at]->chunk;
        if (stream->recent[old->index % STREAM_RECENT] != old)
            unload(stream, at);
    }
    Loaded *loaded = memory_zeroed(1, sizeof *loaded);
    *loaded = (Loaded){{.run = generate}, rest->source, chunk_new(index, rest->height), false};
    array_push(&rest->loaded, loaded);
    Bytes bytes = {0};
    if (blob_store_get(rest->blobs, part_name("chunk", index).text, &bytes)) {
        endless_chunk_decode(registry_finder(rest->registry), rest->height, &loaded->chunk, &bytes);
        loaded->job.run = restore;
    }
    array_free(&bytes);
    return loaded;
}

void stream_prefetch(Stream *stream, uint32_t index) {
    if (find_loaded(stream->rest, index))
        return;
    Loaded *loaded = add_loaded(stream, index);
    loaded->pending = true;
    thread_pool_start(stream->rest->pool, &loaded->job);
}

Chunk *stream_fetch(Stream *stream, uint32_t index) {
    Loaded **found = find_loaded(stream->rest, index);
    Loaded *loaded = found ? *found : add_loaded(stream, index);
    if (!found)
        loaded->job.run(&loaded->job);
    else if (loaded->pending)
        thread_pool_wait(stream->rest->pool, &loaded->job, false);
    loaded->pending = false;
    return stream->recent[index % STREAM_RECENT] = &loaded->chunk;
}

bool stream_keep(Stream *stream, uint32_t index) {
    if (blob_store_has(stream->rest->blobs, part_name("chunk", index).text) ||
        stream_chunk(stream, index)->changed)
        return false;
    return stream_chunk(stream, index)->changed = true;
}

size_t stream_loaded(const Stream *stream) {
    return stream->rest->loaded.count;
}
