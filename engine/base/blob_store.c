#include "base/blob_store.h"

#include "base/fatal.h"
#include "base/hash.h"
#include "platform/file.h"

#include <stdio.h>

/* The scratch file is allocated in blocks whose sizes are powers of two, with a free list for each
 * size, so that any free block of the right size will do for the next part. */
enum { MIN_SIZE_CLASS = 8, SIZE_CLASSES = 64 };

typedef struct Scratch {
    size_t references;
    OsScratchFile *file; /* NULL if none could be made */
    uint64_t end;
    ARRAY(uint64_t) free_offsets[SIZE_CLASSES];
} Scratch;

typedef struct Blob {
    size_t references;
    Scratch *scratch;
    uint64_t offset;
    size_t size;
    uint8_t *in_memory; /* its bytes, if the file would not take them */
    Unpack *unpack;     /* NULL unless they are packed */
} Blob;

static Scratch *scratch_new(void) {
    Scratch *scratch = memory_zeroed(1, sizeof *scratch);
    scratch->references = 1;
    scratch->file = os_scratch_open();
    return scratch;
}

static void scratch_release(Scratch *scratch) {
    if (!scratch || --scratch->references)
        return;
    os_scratch_close(scratch->file);
    for (size_t i = 0; i < SIZE_CLASSES; i++)
        array_free(&scratch->free_offsets[i]);
    free(scratch);
}

static int size_class_of(size_t size) {
    int size_class = MIN_SIZE_CLASS;
    while ((size_t)1 << size_class < size)
        size_class++;
    return size_class;
}

static Blob *blob_new(Scratch *scratch, const Bytes *bytes, Unpack *unpack) {
    int size_class = size_class_of(bytes->count);
    if (scratch->free_offsets[size_class].count == 0) {
        array_push(&scratch->free_offsets[size_class], scratch->end);
        scratch->end += (uint64_t)1 << size_class;
    }
    uint64_t offset =
        scratch->free_offsets[size_class].items[--scratch->free_offsets[size_class].count];
    Blob *blob = memory_zeroed(1, sizeof *blob);
    *blob = (Blob){1, scratch, offset, bytes->count, .unpack = unpack};
    scratch->references++;
    if (blob->size && !os_scratch_write(scratch->file, offset, bytes->items, blob->size))
        blob->in_memory = memcpy(memory_zeroed(blob->size, 1), bytes->items, blob->size);
    return blob;
}

static void blob_release(Blob *blob) {
    if (--blob->references)
        return;
    array_push(&blob->scratch->free_offsets[size_class_of(blob->size)], blob->offset);
    scratch_release(blob->scratch);
    free(blob->in_memory);
    free(blob);
}

static bool blob_read(const Blob *blob, Bytes *bytes) {
    array_resize(bytes, blob->size);
    if (blob->in_memory)
        memcpy(bytes->items, blob->in_memory, blob->size);
    return blob->in_memory || blob->size == 0 ||
           os_scratch_read(blob->scratch->file, blob->offset, bytes->items, blob->size);
}

PartName part_name(const char *family, uint32_t number) {
    PartName name;
    snprintf(name.text, sizeof name.text, "%s/%u", family, number);
    return name;
}

static int compare_numbers(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

PartNumbers blob_store_numbers(const BlobStore *blobs, const char *family) {
    PartNumbers numbers = {0};
    array_each (part, &blobs->parts) {
        const char *slash = strchr(part->name, '/');
        uint32_t number = slash ? (uint32_t)strtoul(slash + 1, NULL, 10) : 0;
        if (strcmp(part_name(family, number).text, part->name) == 0)
            array_push(&numbers, number);
    }
    array_sort(&numbers, compare_numbers);
    return numbers;
}

BlobStore blob_store_copy(const BlobStore *blobs) {
    BlobStore copy = {.scratch = blobs->scratch};
    if (copy.scratch)
        copy.scratch->references++;
    array_each (part, &blobs->parts) {
        part->blob->references++;
        array_push(&copy.parts, *part);
    }
    return copy;
}

void blob_store_free(BlobStore *blobs) {
    array_each (part, &blobs->parts)
        blob_release(part->blob);
    array_free(&blobs->parts);
    scratch_release(blobs->scratch);
    blobs->scratch = NULL;
}

/* The index at which the named part is, or would be inserted. */
static size_t lower_bound(const BlobStore *blobs, const char *name) {
    size_t low = 0, high = blobs->parts.count;
    while (low < high)
        if (strcmp(blobs->parts.items[(low + high) / 2].name, name) < 0)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    return low;
}

static BlobEntry *find(const BlobStore *blobs, const char *name) {
    size_t at = lower_bound(blobs, name);
    return at < blobs->parts.count && strcmp(blobs->parts.items[at].name, name) == 0
               ? &blobs->parts.items[at]
               : NULL;
}

void blob_store_put_packed(BlobStore *blobs, const char *name, uint64_t hash, const Bytes *packed,
                           Unpack *unpack) {
    BlobEntry *old = find(blobs, name);
    if (old && old->hash == hash)
        return;
    blobs->scratch = blobs->scratch ? blobs->scratch : scratch_new();
    BlobEntry part = {.hash = hash, .blob = blob_new(blobs->scratch, packed, unpack)};
    snprintf(part.name, sizeof part.name, "%s", name);
    if (old) {
        blob_release(old->blob);
        *old = part;
        return;
    }
    size_t at = lower_bound(blobs, name);
    array_push(&blobs->parts, part);
    memmove(blobs->parts.items + at + 1, blobs->parts.items + at,
            (blobs->parts.count - 1 - at) * sizeof part);
    blobs->parts.items[at] = part;
}

void blob_store_put(BlobStore *blobs, const char *name, const Bytes *bytes) {
    blob_store_put_packed(blobs, name, hash_bytes(0, bytes->items, bytes->count), bytes, NULL);
}

void blob_store_remove(BlobStore *blobs, const char *name) {
    BlobEntry *part = find(blobs, name);
    if (!part)
        return;
    blob_release(part->blob);
    size_t at = (size_t)(part - blobs->parts.items);
    memmove(part, part + 1, (--blobs->parts.count - at) * sizeof *part);
}

bool blob_store_has(const BlobStore *blobs, const char *name) {
    return find(blobs, name) != NULL;
}

bool blob_entry_read(const BlobEntry *part, Bytes *bytes) {
    const Blob *blob = part->blob;
    Bytes packed = {0};
    bool read = blob->unpack ? blob_read(blob, &packed) && blob->unpack(&packed, bytes)
                             : blob_read(blob, bytes);
    array_free(&packed);
    return read && hash_bytes(0, bytes->items, bytes->count) == part->hash;
}

bool blob_store_get(const BlobStore *blobs, const char *name, Bytes *bytes) {
    const BlobEntry *part = find(blobs, name);
    bytes->count = 0;
    if (!part || blob_entry_read(part, bytes))
        return part != NULL;
    fprintf(stderr, "loam: cannot read the part \"%s\" of the world back", name);
    fatal_exit(" from its scratch file; the last save is as it was\n");
}

static bool starts_with(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0;
}

void blob_store_move(BlobStore *to, const char *new_prefix, BlobStore *from, const char *prefix) {
    size_t first = lower_bound(from, prefix), end = first;
    while (end < from->parts.count && starts_with(from->parts.items[end].name, prefix))
        end++;
    if (first == end)
        return;
    if (!to->scratch) {
        to->scratch = from->scratch;
        to->scratch->references++;
    }
    size_t at = lower_bound(to, new_prefix), after = to->parts.count - at, count = end - first;
    for (size_t i = 0; i < count; i++)
        array_push(&to->parts, (BlobEntry){0});
    memmove(to->parts.items + at + count, to->parts.items + at, after * sizeof(BlobEntry));
    for (size_t i = 0; i < count; i++) {
        const BlobEntry *old = &from->parts.items[first + i];
        BlobEntry *part = &to->parts.items[at + i];
        *part = *old;
        snprintf(part->name, sizeof part->name, "%s%s", new_prefix, old->name + strlen(prefix));
    }
    memmove(from->parts.items + first, from->parts.items + end,
            (from->parts.count - end) * sizeof(BlobEntry));
    from->parts.count -= count;
}

uint64_t blob_store_hash(const BlobStore *blobs, const char *except) {
    uint64_t hash = 0;
    array_each (part, &blobs->parts)
        if (!except || !starts_with(part->name, except))
            hash = hash_mix(hash_mix(hash, hash_name(part->name)), part->hash);
    return hash;
}
