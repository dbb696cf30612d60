/* Writes and reads numbers and strings as bytes that mean the same on every machine. */
#pragma once

#include "base/memory.h"

typedef ARRAY(uint8_t) Bytes;

void bytes_append(Bytes *bytes, const void *data, size_t size);
void bytes_put_unsigned(Bytes *bytes, uint64_t number); /* seven bits to a byte, lowest first */
void bytes_put_signed(Bytes *bytes, int64_t number);
void bytes_put_double(Bytes *bytes, double number);
void bytes_put_text(Bytes *bytes, const char *text, size_t length);
void bytes_put_name(Bytes *bytes, const char *name);

/* Reading past the end sets `failed` and gives zeroes, so a decoder checks once, when it is done.
 */
typedef struct {
    const uint8_t *next;
    size_t left;
    bool failed;
} Reader;

uint64_t reader_unsigned(Reader *reader);
int64_t reader_signed(Reader *reader);
double reader_double(Reader *reader);

/* Reads an unsigned number, and sets `failed` unless it is under `limit`. */
uint32_t reader_below(Reader *reader, uint64_t limit);

/* Reads the length of a list whose items take a byte or more, so it is never more than the bytes
 * left. */
uint32_t reader_count(Reader *reader);

/* Reads a zero-terminated string. The result points into the reader's bytes. `length` may be
 * NULL. */
const char *reader_text(Reader *reader, size_t *length);

static inline Reader reader_over(const Bytes *bytes) {
    return (Reader){bytes->items, bytes->count, false};
}

/* A block is a run of bytes with its length in front, so that a reader can skip it. */
static inline void bytes_put_block(Bytes *bytes, const Bytes *block) {
    bytes_put_text(bytes, (const char *)block->items, block->count);
}

static inline Reader reader_block(Reader *reader) {
    Reader block = {0};
    block.next = (const uint8_t *)reader_text(reader, &block.left);
    return block;
}

static inline bool reader_is_done(const Reader *reader) {
    return !reader->failed && reader->left == 0;
}

static inline bool reader_has_more(const Reader *reader) {
    return !reader->failed && reader->left > 0;
}
