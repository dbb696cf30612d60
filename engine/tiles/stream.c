#include "tiles/stream.h"

/* The most in memory. It bounds what a script can make the map hold by reading far and wide. */
enum { LOADED_LIMIT = 256 };

typedef struct {
    Job job; /* first, so that it leads back here */
    ChunkSource source;
    Chunk chunk;
    bool pending; /* its job has yet to be waited for */
} Loaded;

typedef struct StreamRest {
    const Registry *registry;
    uint32_t height;
    ChunkSource source;
    Shelf *shelf;
    Pool *pool;
    ARRAY(Loaded *) loaded; /* the last was fetched last */
} Rest;

Stream *stream_new(const Registry *registry, uint32_t height, ChunkSource source, Shelf *shelf,
                   size_t threads) {
    Stream *stream = memory_zeroed(1, sizeof *stream);
    stream->rest = memory_zeroed(1, sizeof(Rest));
    *stream->rest = (Rest){registry, height, source, shelf, .pool = pool_new(threads)};
    return stream;
}

static void discard(Rest *rest, Loaded *loaded) {
    if (loaded->pending)
        pool_wait(rest->pool, &loaded->job, true);
    chunk_free(&loaded->chunk);
    free(loaded);
}

void stream_free(Stream *stream) {
    if (!stream)
        return;
    Rest *rest = stream->rest;
    array_each (loaded, &rest->loaded)
        discard(rest, *loaded);
    pool_free(rest->pool);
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

static void shelve(Rest *rest, Chunk *chunk) {
    if (!chunk->changed)
        return;
    Bytes bytes = {0};
    chunk_encode(rest->registry, rest->height, chunk, &bytes);
    shelf_put(rest->shelf, part_name("chunk", chunk->index).text, &bytes);
    chunk->changed = false;
    array_free(&bytes);
}

void stream_flush(Stream *stream) {
    array_each (loaded, &stream->rest->loaded)
        shelve(stream->rest, &(*loaded)->chunk);
}

static void let_go(Stream *stream, size_t at) {
    Rest *rest = stream->rest;
    Loaded *loaded = rest->loaded.items[at];
    shelve(rest, &loaded->chunk);
    Chunk **recent = &stream->recent[loaded->chunk.index % STREAM_RECENT];
    *recent = *recent == &loaded->chunk ? NULL : *recent;
    discard(rest, loaded);
    memmove(rest->loaded.items + at, rest->loaded.items + at + 1,
            (--rest->loaded.count - at) * sizeof(Loaded *));
}

void stream_trim(Stream *stream, bool (*keep)(const void *context, uint32_t index),
                 const void *context) {
    for (size_t at = stream->rest->loaded.count; at-- > 0;)
        if (!keep(context, stream->rest->loaded.items[at]->chunk.index))
            let_go(stream, at);
}

static void generate(Job *job) {
    Loaded *loaded = (Loaded *)job;
    loaded->source.fill(loaded->source.context, loaded->source.seed, &loaded->chunk);
}

/* The oldest makes way, but never one of the recent, which a caller may still be reading. */
static Loaded *add_loaded(Stream *stream, Chunk chunk) {
    Rest *rest = stream->rest;
    for (size_t at = 0; at < rest->loaded.count && rest->loaded.count >= LOADED_LIMIT; at++) {
        const Chunk *old = &rest->loaded.items[at]->chunk;
        if (stream->recent[old->index % STREAM_RECENT] != old)
            let_go(stream, at);
    }
    Loaded *loaded = memory_zeroed(1, sizeof *loaded);
    *loaded = (Loaded){{.run = generate}, rest->source, chunk, false};
    array_push(&rest->loaded, loaded);
    return loaded;
}

void stream_foresee(Stream *stream, uint32_t index) {
    Rest *rest = stream->rest;
    if (find_loaded(rest, index) || shelf_has(rest->shelf, part_name("chunk", index).text))
        return;
    Loaded *loaded = add_loaded(stream, chunk_new(index, rest->height));
    loaded->pending = true;
    pool_start(rest->pool, &loaded->job);
}

static const Reference *find_known(void *registry, const char *kind, const char *name) {
    return (const Reference *)registry_find(registry, kind, name, NULL, NULL);
}

Chunk *stream_fetch(Stream *stream, uint32_t index) {
    Rest *rest = stream->rest;
    Loaded **found = find_loaded(rest, index);
    Loaded *loaded = found ? *found : add_loaded(stream, chunk_new(index, rest->height));
    Bytes bytes = {0};
    if (!found && shelf_get(rest->shelf, part_name("chunk", index).text, &bytes)) {
        chunk_decode(rest->height, &loaded->chunk, &(Reader){bytes.items, bytes.count, false},
                     (Finder){find_known, (void *)rest->registry});
        array_free(&bytes);
    } else if (!found) {
        generate(&loaded->job);
    } else if (loaded->pending) {
        pool_wait(rest->pool, &loaded->job, false);
        loaded->pending = false;
    }
    return stream->recent[index % STREAM_RECENT] = &loaded->chunk;
}

size_t stream_loaded(const Stream *stream) {
    return stream->rest->loaded.count;
}
