/* Values to bytes and back. */
#include "schema/value_codec.h"
#include "support.h"

#include <math.h>

static Value random_string(Random *random, Arena *arena) {
    uint32_t length = (uint32_t)roll(random, 0, roll(random, 0, 9) ? 3 : 300);
    char *text = arena_alloc(arena, 1, length + 1);
    for (uint32_t i = 0; i < length; i++)
        text[i] = (char)(roll(random, 0, 3) ? random_bits(random) : 0);
    return (Value){.type = VALUE_STRING, .count = length, .string = text};
}

static int64_t random_integer(Random *random) {
    static const int64_t EDGES[] = {0, -1, 63, 64, -64, -65, INT64_MAX, INT64_MIN};
    int64_t bits = (int64_t)random_bits(random);
    return roll(random, 0, 1) ? EDGES[(uint64_t)bits % COUNT(EDGES)] : bits >> roll(random, 0, 63);
}

static double random_number(Random *random) {
    static const double EDGES[] = {0.0, -0.0, 1, 0.1, 5e-324, INFINITY, -INFINITY};
    double unit = random_between(random, -1, 1);
    return roll(random, 0, 1) ? EDGES[random_up_to(random, COUNT(EDGES) - 1)]
                              : ldexp(unit, roll(random, -1070, 1020));
}

static Value random_value(Random *random, Arena *arena, int depth) {
    switch (roll(random, depth == 0 ? 5 : 0, depth < 4 ? 7 : 4)) {
    case 0:
        return value_boolean(roll(random, 0, 1));
    case 1:
        return value_integer(random_integer(random));
    case 2:
        return value_number(random_number(random));
    case 3:
        return random_string(random, arena);
    case 4:
        return value_entity(random_bits(random) >> (64 - SLOT_BITS - GENERATION_BITS));
    default:
        break;
    }
    TableBuilder table = {0};
    for (int left = roll(random, 0, 5); left > 0; left--) {
        Entry entry = {.key = roll(random, 0, 1) ? value_integer(random_integer(random))
                                                 : random_string(random, arena)};
        entry.value = random_value(random, arena, depth + 1);
        bool fresh = true;
        array_each (other, &table)
            fresh = fresh && value_compare_keys(other->key, entry.key) != 0;
        if (fresh)
            array_push(&table, entry);
    }
    return builder_finish(&table, arena);
}

/* Stricter than value_equal: 1 is not 1.0, and 0.0 is not -0.0. */
static bool identical(Value a, Value b) {
    if (a.type != b.type || !value_equal(a, b))
        return false;
    for (uint32_t i = 0; a.type == VALUE_TABLE && i < a.count; i++)
        if (!identical(a.entries[i].value, b.entries[i].value))
            return false;
    return a.type != VALUE_NUMBER || signbit(a.number) == signbit(b.number);
}

static bool decodes(const Bytes *bytes, size_t length, Arena *arena, Value *value) {
    Reader reader = {bytes->items, length, false};
    *value = value_decode(&reader, arena);
    return !reader.failed && reader.left == 0;
}

TEST(any_value_comes_back_exactly_and_no_part_of_one_does) {
    for (int seed = 0; seed < 500; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Arena arena = {0};
        Bytes bytes = {0};
        Value value = random_value(&random, &arena, 0), back;
        value_encode(&bytes, value);
        expect(decodes(&bytes, bytes.count, &arena, &back) && identical(value, back), "seed %d",
               seed);
        for (int cut = 0; cut < 20; cut++)
            expect(!decodes(&bytes, random_up_to(&random, bytes.count - 1), &arena, &back),
                   "seed %d", seed);
        array_free(&bytes);
        arena_free(&arena);
    }
}

TEST(a_held_value_outlives_what_it_was_copied_from) {
    for (int seed = 0; seed < 500; seed++) {
        Random random = random_seeded((uint64_t)seed), again = random;
        Arena arena = {0};
        SharedValue *held = shared_value_new(random_value(&random, &arena, 0));
        arena_free(&arena);
        Value value = random_value(&again, &arena, 0);
        expect(identical(held->value, value), "seed %d", seed);
        expect(held->hash == shared_value_in_arena(&arena, value)->hash, "seed %d", seed);
        shared_value_release(held);
        arena_free(&arena);
    }
}

static bool nest_decodes(int depth) {
    Bytes bytes = {0};
    Arena arena = {0};
    for (int i = 0; i < depth; i++) {
        bytes_put_unsigned(&bytes, VALUE_TABLE);
        bytes_put_unsigned(&bytes, 1);
        value_encode(&bytes, value_integer(1));
    }
    Value value = value_boolean(true);
    value_encode(&bytes, value);
    bool decoded = decodes(&bytes, bytes.count, &arena, &value);
    array_free(&bytes);
    arena_free(&arena);
    return decoded;
}

TEST(nesting_deeper_than_a_script_could_make_is_refused) {
    assert_true(nest_decodes(VALUE_DEPTH_LIMIT));
    assert_false(nest_decodes(200000));
}

/* A script's handle keeps a component's id in the bits above the entity's. */
TEST(an_entity_wider_than_a_handle_is_refused) {
    Bytes bytes = {0};
    Value value = value_entity((uint64_t)1 << (SLOT_BITS + GENERATION_BITS));
    value_encode(&bytes, value);
    assert_false(decodes(&bytes, bytes.count, NULL, &value));
    array_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_value_comes_back_exactly_and_no_part_of_one_does),
        cmocka_unit_test(a_held_value_outlives_what_it_was_copied_from),
        cmocka_unit_test(nesting_deeper_than_a_script_could_make_is_refused),
        cmocka_unit_test(an_entity_wider_than_a_handle_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
