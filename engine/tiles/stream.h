/* Loads, generates and unloads the chunks of an endless map. The map's state is only its "kept"
 * chunks: those that have been changed or visited. Which chunks are in memory, and when they were
 * generated, does not affect it. A kept chunk is in the blob store, as "chunk/INDEX". */
#pragma once

#include "base/blob_store.h"
#include "base/thread_pool.h"
#include "tiles/chunk.h"

/* The generator of an endless map. Its functions may be called on any thread. */
typedef struct {
    void (*fill)(const void *context, Chunk *chunk);    /* an empty chunk, from its index alone */
    void (*restore)(const void *context, Chunk *chunk); /* a stored chunk's ores and `seas` */
    const void *context;
} ChunkSource;

enum { STREAM_RECENT = 64 };

typedef struct {
    Chunk *recent[STREAM_RECENT]; /* by the low bits of their indices */
    struct StreamInternal *rest;
} Stream;

/* Chunks are generated in the background on the pool, which must outlive the stream. */
Stream *stream_new(const Registry *registry, uint32_t height, ChunkSource source, BlobStore *blobs,
                   ThreadPool *pool);
void stream_free(Stream *stream);

Chunk *stream_fetch(Stream *stream, uint32_t index);

/* Gets a chunk, loading it at once if need be. It stays in memory until many others have been
 * fetched. */
static inline Chunk *stream_chunk(Stream *stream, uint32_t index) {
    Chunk *chunk = stream->recent[index % STREAM_RECENT];
    return chunk && chunk->index == index ? chunk : stream_fetch(stream, index);
}

/* Starts to load a chunk in the background, if it is not in memory. */
void stream_prefetch(Stream *stream, uint32_t index);

/* Makes a chunk part of the state as it is now, so that it is never generated again. False if it
 * already was. */
bool stream_keep(Stream *stream, uint32_t index);

/* Unloads the chunks for which `keep` returns false, or all chunks if `keep` is NULL. */
void stream_trim(Stream *stream, bool (*keep)(const void *context, uint32_t index),
                 const void *context);

size_t stream_loaded(const Stream *stream);

/* Brings the blob store up to date with the chunks in memory, so that it holds the whole state. */
void stream_flush(Stream *stream);
