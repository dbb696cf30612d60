/* Allocation, growable arrays and arenas. Running out of memory ends the process, so no caller
 * checks for it; what content can ask for is capped well before that. */
#pragma once

#include "platform/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Ends the program if a block that was allocated elsewhere is NULL. */
NEVER_NULL void *memory_checked(void *block);

NEVER_NULL void *memory_zeroed(size_t count, size_t size);
NEVER_NULL void *memory_resize(void *block, size_t count, size_t size);
NEVER_NULL char *memory_string(const char *text);

/* A growable array. A zeroed array is empty. */
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

NEVER_NULL void *array_grow(void *items, size_t *capacity, size_t needed, size_t size);

#define array_reserve(array, needed)                                                               \
    ((needed) > (array)->capacity || !(array)->items                                               \
         ? (void)((array)->items = array_grow((array)->items, &(array)->capacity, (needed),        \
                                              sizeof *(array)->items))                             \
         : (void)0)

/* New items are left unset. */
#define array_resize(array, size) (array_reserve(array, size), (void)((array)->count = (size)))

#define array_push(array, ...)                                                                     \
    (array_reserve(array, (array)->count + 1),                                                     \
     (void)((array)->items[(array)->count++] = (__VA_ARGS__)))

/* Visits a pointer to each item. The array must not grow meanwhile. */
#define array_each(item, array)                                                                    \
    for (TYPE_OF(*(array)->items) *item = (array)->items,                                          \
                                  *item##_end = item ? item + (array)->count : item;               \
         item != item##_end; item++)

/* `compare` must never call two different items equal, or their order would be the C library's. */
#define array_sort(array, compare)                                                                 \
    ((array)->count > 1 ? qsort((array)->items, (array)->count, sizeof *(array)->items, compare)   \
                        : (void)0)

#define array_free(array) (free((array)->items), (void)memset((array), 0, sizeof *(array)))

/* -1, 0 or 1, for comparison functions. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Many allocations that are freed together. A zeroed Arena is empty. */
typedef struct ArenaBlock ArenaBlock;
typedef struct {
    ArenaBlock *block;
    size_t used;
} Arena;

/* The memory is zeroed. */
NEVER_NULL void *arena_alloc(Arena *arena, size_t count, size_t size);
NEVER_NULL void *arena_copy(Arena *arena, const void *data, size_t size);
NEVER_NULL char *arena_string(Arena *arena, const char *text, size_t length);
NEVER_NULL char *arena_format(Arena *arena, const char *format, ...) PRINTF(2, 3);

/* Frees what was allocated since `mark` was copied from the arena. */
void arena_rewind(Arena *arena, Arena mark);
void arena_free(Arena *arena);
