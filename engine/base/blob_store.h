/* A key-value store that keeps the far-away parts of a world out of memory, in a scratch file. Each
 * part is a named blob of bytes. Everything in a world's blob store is included in its snapshots
 * and its hash. Blobs are immutable, so a copy of a store shares them and costs next to nothing. A
 * zeroed BlobStore is empty. */
#pragma once

#include "base/bytes.h"

enum { PART_NAME_SIZE = 32 };

typedef struct {
    char name[PART_NAME_SIZE];
    uint64_t hash; /* hash_bytes(0, ...) of its contents */
    struct Blob *blob;
} BlobEntry;

typedef struct {
    ARRAY(BlobEntry) parts; /* sorted by name */
    struct Scratch *scratch;
} BlobStore;

typedef struct {
    char text[PART_NAME_SIZE];
} PartName;

/* Such as "chunk/12". */
PartName part_name(const char *family, uint32_t number);

typedef ARRAY(uint32_t) PartNumbers;

/* The numbers of the stored parts of one family, such as "chunk", in ascending order. */
PartNumbers blob_store_numbers(const BlobStore *blobs, const char *family);

BlobStore blob_store_copy(const BlobStore *blobs);
void blob_store_free(BlobStore *blobs);

/* Copies the bytes. If the disk has no room for them, they stay in memory. */
void blob_store_put(BlobStore *blobs, const char *name, const Bytes *bytes);
void blob_store_remove(BlobStore *blobs, const char *name);
bool blob_store_has(const BlobStore *blobs, const char *name);

/* Replaces what `bytes` holds. False, and no bytes, if there is no such part. If the scratch file
 * cannot be read the program ends, since to go on would be to save a world with a hole in it. */
bool blob_store_get(const BlobStore *blobs, const char *name, Bytes *bytes);

/* Moves the parts whose names start with `prefix` to another store, where they start with
 * `new_prefix` instead. No part there may start with that yet. */
void blob_store_move(BlobStore *to, const char *new_prefix, BlobStore *from, const char *prefix);

/* Leaves out the parts whose names start with `except`, unless that is NULL. */
uint64_t blob_store_hash(const BlobStore *blobs, const char *except);

/* Stores a part still compressed, as a save holds it. `unpack` is called only when the part is
 * read. */
typedef bool Unpack(const Bytes *packed, Bytes *bytes);
void blob_store_put_packed(BlobStore *blobs, const char *name, uint64_t hash, const Bytes *packed,
                           Unpack *unpack);

/* Reads a part. This is the only function that another thread may call, and only on a copy of the
 * store that nothing changes meanwhile. False if the scratch file does not give back what was
 * stored. */
bool blob_entry_read(const BlobEntry *part, Bytes *bytes);
