/* The archetype tables against a plain array with a record for every entity there has ever been. */
#include "support.h"

#include <stdio.h>

enum { TAG, COUNTER, NOTE, POSITION, PARTS, OPERATIONS = 400 };

static const char *const PART_NAMES[] = {"tag", "counter", "note", "position"};

typedef struct {
    Entity entity;
    bool alive, has[PARTS];
    const Assemblage *assemblage;
    int64_t n[PARTS]; /* of a counter or a note, whose text follows from it */
} Record;

typedef struct {
    Ecs ecs;
    Random random;
    int seed;
    const Component *parts[PARTS];
    ARRAY(Record) records;
    Query query; /* counter, without tag */
} Model;

static const char *text_for(int64_t n, char text[static 32]) {
    snprintf(text, 32, n ? "note %d" : "blank", (int)n);
    return text;
}

static void spawn(Model *model) {
    int kind = roll(&model->random, 0, 2);
    Record record = {.alive = true, .has = {kind == 1, kind == 2, kind == 2, kind != 0}};
    if (kind)
        record.assemblage = reference_to("assemblage", kind == 1 ? "marker" : "memo")->data;
    record.entity = ecs_spawn(&model->ecs, record.assemblage);
    array_each (earlier, &model->records)
        expect(earlier->entity != record.entity, "seed %d: a handle was reused", model->seed);
    array_push(&model->records, record);
}

static void add(Model *model, Record *record, int part) {
    const Component *component = model->parts[part];
    void *data = ecs_add(&model->ecs, record->entity, component);
    record->has[part] = true;
    if ((part != COUNTER && part != NOTE) || roll(&model->random, 0, 1))
        return;
    char text[32];
    int64_t n = record->n[part] = roll(&model->random, 1, 1000000);
    field_store(schema_field(&component->schema, "n"), value_integer(n), data, NULL);
    if (part == NOTE)
        field_store(schema_field(&component->schema, "text"), value_string(text_for(n, text)), data,
                    NULL);
}

static void operate(Model *model) {
    int choice = roll(&model->random, 0, 99), part = roll(&model->random, 0, PARTS - 1);
    size_t count = model->records.count;
    Record *record = count ? &model->records.items[random_up_to(&model->random, count - 1)] : NULL;
    if (!record || choice < 25) {
        spawn(model);
    } else if (!record->alive) {
        return;
    } else if (choice < 55) {
        add(model, record, part);
    } else if (choice < 80) {
        ecs_remove(&model->ecs, record->entity, model->parts[part]);
        record->has[part] = false;
        record->n[part] = 0;
    } else if (choice < 99) {
        ecs_destroy(&model->ecs, record->entity);
        record->alive = false;
    } else {
        ecs_clear(&model->ecs, &(Entities){.items = (Entity[]){record->entity}, .count = 1});
        array_each (other, &model->records)
            other->alive = other == record;
    }
}

static void check_record(const Model *model, const Record *record) {
    const Ecs *ecs = &model->ecs;
    expect((ecs_slot(ecs, record->entity) != NULL) == record->alive, "seed %d", model->seed);
    if (record->alive)
        expect(ecs_assemblage(ecs, record->entity) == record->assemblage, "seed %d", model->seed);
    for (int part = 0; part < PARTS; part++) {
        const void *data = ecs_get(ecs, record->entity, model->parts[part]->id);
        const Schema *schema = &model->parts[part]->schema;
        expect((data != NULL) == (record->alive && record->has[part]), "seed %d", model->seed);
        if (data && (part == COUNTER || part == NOTE))
            assert_int_equal(field_load(schema_field(schema, "n"), data, NULL).integer,
                             record->n[part]);
        char text[32];
        if (data && part == NOTE)
            assert_string_equal(field_load(schema_field(schema, "text"), data, NULL).string,
                                text_for(record->n[part], text));
    }
}

static void check_lists(Model *model) {
    const Reference *memo = reference_to("assemblage", "memo");
    Entities listed = {0};
    query_list(&model->query, &model->ecs, &listed);
    size_t memos = 0, matches = 0;
    array_each (record, &model->records) {
        size_t times = 0;
        array_each (entity, &listed)
            times += *entity == record->entity;
        expect(times == (record->alive && record->has[COUNTER] && !record->has[TAG]), "seed %d",
               model->seed);
        matches += times;
        memos += record->alive && record->assemblage == memo->data;
    }
    assert_int_equal(listed.count, matches);
    assert_int_equal(model->ecs.assemblage_counts[memo->id + 1].alive, memos);
    array_free(&listed);
}

static Value list_of(Arena *arena, const char *component) {
    TableBuilder list = {0};
    builder_append(&list, value_reference(reference_to("component", component)));
    return builder_finish(&list, arena);
}

TEST(tables_and_queries_agree_with_a_plain_array) {
    Arena arena = {0};
    Filter filter = {list_of(&arena, "counter"), list_of(&arena, "tag")};
    for (int seed = 0; seed < 40; seed++) {
        Model model = {.random = random_seeded((uint64_t)seed), .seed = seed};
        model.query.filter = filter;
        for (int part = 0; part < PARTS; part++)
            model.parts[part] = component_named(registry, PART_NAMES[part]);
        ecs_init(&model.ecs, registry);
        for (int i = 0; i < OPERATIONS; i++) {
            operate(&model);
            array_each (record, &model.records)
                check_record(&model, record);
            check_lists(&model);
        }
        query_free(&model.query);
        array_free(&model.records);
        ecs_free(&model.ecs);
    }
    arena_free(&arena);
}

TEST(a_slot_that_has_used_up_its_generations_is_retired) {
    Ecs ecs;
    ecs_init(&ecs, registry);
    uint32_t slot = entity_slot(ecs_spawn(&ecs, NULL));
    ecs.slots.items[slot].generation = (1U << GENERATION_BITS) - 1;
    ecs_destroy(&ecs, ecs_entity_in(&ecs, slot));
    Entity next = ecs_spawn(&ecs, NULL);
    assert_int_not_equal(entity_slot(next), slot);
    ecs_clear(&ecs, &(Entities){.items = (Entity[]){next}, .count = 1});
    assert_int_not_equal(entity_slot(ecs_spawn(&ecs, NULL)), slot);
    ecs_free(&ecs);
}

/* Makes three entities in three tables, beginning with the one numbered `first`. */
TEST(only_a_suspended_entity_can_be_resumed) {
    Ecs ecs;
    ecs_init(&ecs, registry);
    Entity asleep = ecs_spawn(&ecs, NULL), dead = ecs_spawn(&ecs, NULL);
    ecs_suspend(&ecs, asleep);
    ecs_destroy(&ecs, dead);
    assert_false(ecs_resume(&ecs, dead, NULL));
    assert_false(ecs_resume(&ecs, ecs_entity_in(&ecs, entity_slot(dead)), NULL));
    assert_true(ecs_resume(&ecs, asleep, NULL));
    assert_false(ecs_resume(&ecs, asleep, NULL));
    ecs_suspend(&ecs, asleep);
    ecs_clear(&ecs, &(Entities){.items = (Entity[]){dead}, .count = 1});
    assert_false(ecs_resume(&ecs, asleep, NULL));
    assert_false(ecs_resume(&ecs, ecs_entity_in(&ecs, entity_slot(asleep)), NULL));
    ecs_free(&ecs);
}

static void make_tables(Ecs *ecs, int first) {
    ecs_init(ecs, registry);
    for (int i = 0; i < 3; i++)
        ecs_add(ecs, ecs_spawn(ecs, NULL), component_named(registry, PART_NAMES[(first + i) % 3]));
}

TEST(tables_are_visited_in_one_order_whenever_they_were_made) {
    Ecs one, other;
    make_tables(&one, 0);
    make_tables(&other, 1);
    assert_int_equal(one.tables.count, other.tables.count);
    for (size_t i = 0; i < one.tables.count; i++)
        for (ComponentId id = 0; id < (ComponentId)component_count(registry); id++)
            assert_int_equal(table_has(one.tables.items[i], id),
                             table_has(other.tables.items[i], id));
    ecs_free(&one);
    ecs_free(&other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_and_queries_agree_with_a_plain_array),
        cmocka_unit_test(a_slot_that_has_used_up_its_generations_is_retired),
        cmocka_unit_test(only_a_suspended_entity_can_be_resumed),
        cmocka_unit_test(tables_are_visited_in_one_order_whenever_they_were_made),
    };
    return cmocka_run_group_tests(tests, registry_set_up, registry_tear_down);
}
