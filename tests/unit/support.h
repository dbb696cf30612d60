/* What the unit tests share: cmocka, a small set of definitions, and worlds that run no scripts. */
#pragma once

#include "sim/world.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* A test's seed is in its message, so that a failure can be run again alone. */
#define expect(condition, ...)                                                                     \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            print_error(__VA_ARGS__);                                                              \
            fail_msg("; not so: %s", #condition);                                                  \
            abort(); /* cmocka has jumped away, but doesn't tell the analyser so */                \
        }                                                                                          \
    } while (0)

typedef struct {
    const char *name;
    Value value;
} Named;

Value table_of(Arena *arena, const Named *entries, size_t count);

#define TABLE(arena, ...) table_of(arena, (Named[]){__VA_ARGS__}, COUNT(((Named[]){__VA_ARGS__})))

/* From `low` to `high`, both included. */
int roll(Random *random, int low, int high);

/* Waits for other threads to bring a count this far. Ends the program if they never do. */
void await_count(const atomic_int *count, int wanted);

/* The engine's definitions, with:
 *   tiles "rock" (solid) and "ledge" (one way);
 *   components "tag" (no fields), "counter" (n), "note" (text, n) and "bag" (one of each type);
 *   assemblages "crate" (a falling body with a bag), "memo" (note, counter) and "marker" (tag);
 *   the event "ring", the action "jump", and collisions between bags, tiles and edges. */
extern Registry *registry;

/* The set-up and tear-down of a group of tests that need that registry. */
int registry_set_up(void **state);
int registry_tear_down(void **state);

/* Set-ups with more definitions: any, or a slope for each two heights from 0 to 2 half tiles. */
int registry_set_up_with(void (*more)(Report *report));
int registry_set_up_with_slopes(void **state);
TileId slope_tile(int left, int right);

const Reference *reference_to(const char *kind, const char *name);
