#include "base/memory.h"

#include "base/fatal.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>

enum { BLOCK_SIZE = 32 * 1024 };

struct ArenaBlock {
    ArenaBlock *previous;
    size_t size;
    alignas(max_align_t) char bytes[];
};

void *memory_checked(void *block) {
    if (!block)
        fatal_exit("loam: out of memory\n");
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return memory_checked(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t count, size_t size) {
    bool overflows = size && count > SIZE_MAX / size;
    return memory_checked(overflows ? NULL : realloc(block, count && size ? count * size : 1));
}

char *memory_string(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(memory_resize(NULL, size, 1), text, size);
}

void *array_grow(void *items, size_t *capacity, size_t needed, size_t size) {
    size_t doubled = *capacity ? *capacity * 2 : 8;
    *capacity = needed > doubled ? needed : doubled;
    return memory_resize(items, *capacity, size);
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes = (count * size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!arena->block || bytes > arena->block->size - arena->used) {
        size_t room = bytes > BLOCK_SIZE ? bytes : BLOCK_SIZE;
        ArenaBlock *block = memory_resize(NULL, 1, sizeof *block + room);
        block->previous = arena->block;
        block->size = room;
        *arena = (Arena){block, 0};
    }
    void *start = arena->block->bytes + arena->used;
    arena->used += bytes;
    return memset(start, 0, bytes);
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
    void *copy = arena_alloc(arena, 1, size);
    return size ? memcpy(copy, data, size) : copy;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    return memcpy(arena_alloc(arena, 1, length + 1), text, length);
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_alloc(arena, 1, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_rewind(Arena *arena, Arena mark) {
    while (arena->block != mark.block) {
        ArenaBlock *previous = arena->block->previous;
        free(arena->block);
        arena->block = previous;
    }
    arena->used = mark.used;
}

void arena_free(Arena *arena) {
    arena_rewind(arena, (Arena){0});
}
