#include "tiles/stream.h"

#include "base/hash.h"

#include <stdio.h>
#include <unistd.h>

/* The most in memory. It bounds what a script can make the map hold by reading far and wide. */
enum { LOADED_LIMIT = 256 };

typedef struct {
    Job job; /* first, so that it leads back here */
    ChunkSource source;
    Chunk chunk;
    bool pending; /* its job has yet to be waited for */
} Loaded;

/* A chunk that has been changed, and where it was last shelved. */
typedef struct {
    uint32_t index;
    size_t offset, size, room;
    uint64_t hash;
} Changed;

typedef struct StreamRest {
    const Registry *registry;
    uint32_t height;
    ChunkSource source;
    Pool *pool;
    ARRAY(Loaded *) loaded; /* the last was fetched last */
    ARRAY(Changed) changed; /* by index */
    FILE *shelf;
    size_t shelf_size;
} Rest;

Stream *stream_new(const Registry *registry, uint32_t height, ChunkSource source, size_t threads) {
    Stream *stream = memory_zeroed(1, sizeof *stream);
    stream->rest = memory_zeroed(1, sizeof(Rest));
    *stream->rest = (Rest){registry, height, source, .pool = pool_new(threads)};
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
    array_free(&rest->changed);
    if (rest->shelf)
        fclose(rest->shelf);
    free(rest);
    free(stream);
}

/* Where it is among the changed, or would be. */
static size_t place_of(const Rest *rest, uint32_t index) {
    size_t low = 0, high = rest->changed.count;
    while (low < high)
        if (rest->changed.items[(low + high) / 2].index < index)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    return low;
}

static Changed *find_changed(const Rest *rest, uint32_t index) {
    size_t at = place_of(rest, index);
    return at < rest->changed.count && rest->changed.items[at].index == index
               ? &rest->changed.items[at]
               : NULL;
}

static Loaded **find_loaded(const Rest *rest, uint32_t index) {
    array_each (loaded, &rest->loaded)
        if ((*loaded)->chunk.index == index)
            return loaded;
    return NULL;
}

void stream_note_change(Stream *stream, Chunk *chunk) {
    Rest *rest = stream->rest;
    chunk->changed = true;
    if (find_changed(rest, chunk->index))
        return;
    size_t at = place_of(rest, chunk->index);
    array_push(&rest->changed, (Changed){0});
    memmove(rest->changed.items + at + 1, rest->changed.items + at,
            (rest->changed.count - 1 - at) * sizeof(Changed));
    rest->changed.items[at] = (Changed){.index = chunk->index};
}

/* False if there is no room on the disk, and it must stay in memory. */
static bool shelve(Rest *rest, const Chunk *chunk) {
    Changed *changed = find_changed(rest, chunk->index);
    Bytes bytes = {0};
    chunk_encode(rest->registry, rest->height, chunk, &bytes);
    rest->shelf = rest->shelf ? rest->shelf : tmpfile();
    if (bytes.count > changed->room) {
        changed->offset = rest->shelf_size;
        changed->room = bytes.count + bytes.count / 4;
        rest->shelf_size += changed->room;
    }
    changed->size = bytes.count;
    changed->hash = hash_bytes(0, bytes.items, bytes.count);
    bool written = rest->shelf && pwrite(fileno(rest->shelf), bytes.items, bytes.count,
                                         (off_t)changed->offset) == (ssize_t)bytes.count;
    array_free(&bytes);
    return written;
}

/* To go on would be to save a world with a hole in it. */
static void unshelve(const Rest *rest, const Changed *changed, Bytes *bytes) {
    array_resize(bytes, changed->size);
    if (pread(fileno(rest->shelf), bytes->items, changed->size, (off_t)changed->offset) ==
        (ssize_t)changed->size)
        return;
    perror("loam: cannot read back a part of the world from its scratch file; the last save is as "
           "it was");
    _exit(EXIT_FAILURE);
}

static bool let_go(Stream *stream, size_t at) {
    Rest *rest = stream->rest;
    Loaded *loaded = rest->loaded.items[at];
    if (loaded->chunk.changed && !shelve(rest, &loaded->chunk))
        return false;
    Chunk **recent = &stream->recent[loaded->chunk.index % STREAM_RECENT];
    *recent = *recent == &loaded->chunk ? NULL : *recent;
    discard(rest, loaded);
    memmove(rest->loaded.items + at, rest->loaded.items + at + 1,
            (--rest->loaded.count - at) * sizeof(Loaded *));
    return true;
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
    if (find_loaded(rest, index) || find_changed(rest, index))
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
    const Changed *changed = found ? NULL : find_changed(rest, index);
    if (changed) {
        Bytes bytes = {0};
        unshelve(rest, changed, &bytes);
        chunk_decode(rest->height, &loaded->chunk, &(Reader){bytes.items, bytes.count, false},
                     (Finder){find_known, (void *)rest->registry});
        loaded->chunk.changed = true;
        array_free(&bytes);
    } else if (!found) {
        generate(&loaded->job);
    } else if (loaded->pending) {
        pool_wait(rest->pool, &loaded->job, false);
        loaded->pending = false;
    }
    return stream->recent[index % STREAM_RECENT] = &loaded->chunk;
}

void stream_put(Stream *stream, Chunk chunk) {
    Loaded **old = find_loaded(stream->rest, chunk.index);
    if (old)
        let_go(stream, (size_t)(old - stream->rest->loaded.items));
    stream_note_change(stream, &add_loaded(stream, chunk)->chunk);
    let_go(stream, stream->rest->loaded.count - 1);
}

size_t stream_loaded(const Stream *stream) {
    return stream->rest->loaded.count;
}

size_t stream_changed_count(const Stream *stream) {
    return stream->rest->changed.count;
}

uint32_t stream_encode(Stream *stream, size_t number, Bytes *bytes) {
    Rest *rest = stream->rest;
    const Changed *changed = &rest->changed.items[number];
    Loaded **loaded = find_loaded(rest, changed->index);
    if (loaded)
        chunk_encode(rest->registry, rest->height, &(*loaded)->chunk, bytes);
    else
        unshelve(rest, changed, bytes);
    return changed->index;
}

uint64_t stream_hash(Stream *stream) {
    Rest *rest = stream->rest;
    array_each (loaded, &rest->loaded)
        if ((*loaded)->chunk.changed)
            find_changed(rest, (*loaded)->chunk.index)->hash =
                chunk_hash(rest->registry, rest->height, &(*loaded)->chunk);
    uint64_t hash = 0;
    array_each (changed, &rest->changed)
        hash = hash_mix(hash_mix(hash, changed->index), changed->hash);
    return hash;
}
