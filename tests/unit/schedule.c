/* Which processors share a stage, and that sharing one out changes nothing that can be seen. */
#include "sim/schedule.h"
#include "runtime/modules.h"
#include "sim/processor.h"
#include "snapshot/snapshot.h"
#include "support.h"

#include <dirent.h>
#include <pthread.h>

enum { LARGE = 60000, SMALL = 3000 };

static Report report;
static pthread_t main_thread;
static Bytes diary; /* all that the host and `then` were told, in order */
static atomic_int others_begun;

static void note(const void *data, size_t size) {
    assert_true(pthread_equal(pthread_self(), main_thread));
    bytes_append(&diary, data, size);
}

static void note_failure(void *context, const char *message) {
    (void)context;
    note(message, strlen(message) + 1);
}

static void note_lap(void *context, size_t done) {
    (void)context;
    note(&done, sizeof done);
}

static void pick_rows(const World *world, const Rows *rows) {
    double *a = rows->columns[0];
    for (uint32_t row = 0; row < rows->count; row++)
        if ((int64_t)++a[row] % 7 == 0)
            rows_list(world, rows, row);
}

/* It moves rows, and kills some that were listed after it. */
static void cull(World *world, Entity entity) {
    note(&entity, sizeof entity);
    if (entity % 50 == 0 && ecs_slot(&world->ecs, entity + 7))
        ecs_destroy(&world->ecs, entity + 7);
}

static void wait_rows(const World *world, const Rows *rows) {
    (void)world, (void)rows;
    await_count(&others_begun, 1);
}

static void begin_rows(const World *world, const Rows *rows) {
    (void)world, (void)rows;
    others_begun++;
}

static const ProcessorSpec PICK = {
    "pick",          "",          .components = {"a"}, .required = 1, .rows = pick_rows,
    .writes = {"a"}, .then = cull};
static const ProcessorSpec WAIT = {
    "wait", "", .components = {"rare"}, .required = 1, .rows = wait_rows, .writes = {"rare"}};
static const ProcessorSpec BEGIN = {
    "begin", "", .components = {"a"}, .required = 1, .rows = begin_rows, .writes = {"a"}};
static const ProcessorSpec AFTER_THEN = {
    "after_then", "", .components = {"b"}, .required = 1, .rows = begin_rows, .writes = {"b"}};
static const ProcessorSpec UNDECLARED = {"undeclared", "", .components = {"rare"}, .required = 1,
                                         .rows = begin_rows};

static void define(const char *kind, const char *name, Value body) {
    static const Origin HERE = {.file = "schedule.c", .pack = "tests"};
    registry_define(registry, registry_kind(registry, kind), name, (Layer){body, &HERE}, &report);
}

/* Its query is a, b and c, and `with` too. Either of the last two may be NULL. */
static void define_set_among(const char *name, const char *field, const char *formula,
                             const char *with, const char *without) {
    Arena *arena = &registry->arena;
    const char *names[] = {"a", "b", "c", with};
    TableBuilder query = {0};
    for (size_t i = 0; i < COUNT(names) && names[i]; i++)
        builder_append(&query, value_string(names[i]));
    define("processor", name,
           TABLE(arena, {"query", builder_finish(&query, arena)},
                 {"without", without ? value_string(without) : value_table(NULL, 0)},
                 {"set", TABLE(arena, {field, value_string(formula)})}));
}

static void define_set(const char *name, const char *field, const char *formula) {
    define_set_among(name, field, formula, NULL, NULL);
}

static int set_up(__attribute__((unused)) void **state) {
    registry = registry_new();
    modules_register(registry);
    Arena *arena = &registry->arena;
    Value empty = value_table(NULL, 0);
    static const char *const NAMES[] = {"a", "b", "c", "rare"};
    for (size_t i = 0; i < COUNT(NAMES); i++)
        define("component", NAMES[i], TABLE(arena, {"fields", TABLE(arena, {"n", NUMBER(1)})}));
    define("assemblage", "common", TABLE(arena, {"a", empty}, {"b", empty}, {"c", empty}));
    define("assemblage", "odd",
           TABLE(arena, {"a", empty}, {"b", empty}, {"c", empty}, {"rare", empty}));
    main_thread = pthread_self();
    return 0;
}

static int tear_down(void **state) {
    array_free(&diary);
    report_free(&report);
    return registry_tear_down(state);
}

static void resolve(void) {
    registry_resolve(registry, &report);
    report_print(&report);
    assert_int_equal(report.total, 0);
}

static double *number(const World *world, Entity entity, const char *component) {
    return ecs_get(&world->ecs, entity, component_named(registry, component)->id);
}

/* Each entity's a.n starts as its slot. One in a hundred is odd. */
static World *new_world(size_t threads, int count) {
    ScriptHost host = NO_SCRIPTS;
    host.fail = note_failure;
    registry->threads = threads;
    World *world = world_new(registry, host);
    ecs_spawn(&world->ecs, NULL);
    for (int i = 1; i <= count; i++) {
        const Assemblage *kind = reference_to("assemblage", i % 100 ? "common" : "odd")->data;
        *number(world, ecs_spawn(&world->ecs, kind), "a") = i;
    }
    return world;
}

static size_t stage_of(const char *name) {
    const Definitions *all = &registry_kind(registry, "processor")->ordered;
    size_t place = 0;
    while (&all->items[place]->reference != reference_to("processor", name))
        place++;
    Schedule *schedule = schedule_new(registry);
    size_t end = schedule_stage_end(schedule, place);
    schedule_free(schedule);
    return end;
}

static int count_threads(void) {
    int count = 0;
    DIR *tasks = opendir("/proc/self/task");
    expect(tasks, "no list of threads");
    while (readdir(tasks))
        count++;
    closedir(tasks);
    return count;
}

/* This comes first, as a thread that has ended can stay listed for a while. */
TEST(only_a_large_world_starts_threads) {
    define_set("wave", "b.n", "sin(a.n) + cos(b.n) * exp(c.n)");
    resolve();
    int before = count_threads();
    for (int large = 0; large <= 1; large++) {
        World *world = new_world(THREAD_LIMIT, large ? LARGE : SMALL);
        world_tick(world, &(Input){0});
        assert_int_equal(count_threads() > before, large);
        world_free(world);
    }
}

TEST(neighbours_share_a_stage_unless_one_writes_what_another_touches) {
    define_set("reader", "b.n", "a.n");
    define_set("fellow_reader", "c.n", "a.n");
    define_set("overwriter", "a.n", "1");
    define_set("second_writer", "a.n", "2");
    define_set("bystander", "b.n", "3");
    define_set("late_reader", "c.n", "a.n");
    define_set_among("odd_only", "c.n", "4", "rare", NULL);
    define_set_among("common_only", "c.n", "5", NULL, "rare");
    resolve();
    assert_true(stage_of("reader") == stage_of("fellow_reader"));
    assert_true(stage_of("fellow_reader") < stage_of("overwriter"));
    assert_true(stage_of("overwriter") < stage_of("second_writer"));
    assert_true(stage_of("second_writer") == stage_of("bystander"));
    assert_true(stage_of("bystander") < stage_of("late_reader"));
    assert_true(stage_of("late_reader") < stage_of("odd_only"));
    assert_true(stage_of("odd_only") == stage_of("common_only"));
}

TEST(what_may_do_anything_ends_a_stage) {
    processor_define(registry, &WAIT);
    processor_define(registry, &PICK);
    processor_define(registry, &AFTER_THEN);
    processor_define(registry, &UNDECLARED);
    resolve();
    assert_true(stage_of("wait") == stage_of("pick"));
    assert_true(stage_of("pick") < stage_of("after_then"));
    assert_true(stage_of("after_then") < stage_of("undeclared"));
    assert_true(stage_of("walker") < stage_of("facing"));
    assert_true(stage_of("facing") == stage_of("lifetime"));
    assert_true(stage_of("lifetime") < stage_of("spawner"));
}

/* The first can end only once the second has begun. */
TEST(the_processors_of_a_stage_run_at_the_same_time) {
    processor_define(registry, &WAIT);
    processor_define(registry, &BEGIN);
    resolve();
    World *world = new_world(2, LARGE);
    world_tick(world, &(Input){0});
    assert_true(others_begun > 2); /* more pieces than tables */
    world_free(world);
}

TEST(those_that_conflict_keep_their_order_on_every_row) {
    define_set("double", "a.n", "a.n * 2");
    define_set("copy", "b.n", "a.n + b.n");
    define_set("raise", "a.n", "a.n + 3");
    define_set("count", "c.n", "c.n + 1");
    resolve();
    World *world = new_world(THREAD_LIMIT, LARGE);
    world_tick(world, &(Input){0});
    world->paused = true;
    world_tick(world, &(Input){0});
    for (uint32_t slot = 1; slot <= LARGE; slot++) {
        Entity entity = ecs_entity_in(&world->ecs, slot);
        expect(*number(world, entity, "a") == 2 * slot + 3 &&
                   *number(world, entity, "b") == 2 * slot + 1 && *number(world, entity, "c") == 2,
               "slot %u", slot);
    }
    world_free(world);
}

TEST(both_halves_of_a_pair_are_set_on_every_row_but_for_one_that_is_not_finite) {
    Arena *arena = &registry->arena;
    Value set = TABLE(arena, {"position.y", STRING("position.x + 1")},
                      {"position.x", STRING("1 / position.y")});
    define("processor", "turn", TABLE(arena, {"query", STRING("position")}, {"set", set}));
    resolve();
    World *world = new_world(2, LARGE);
    for (uint32_t slot = 1; slot <= LARGE; slot++)
        *(Position *)number(world, ecs_entity_in(&world->ecs, slot), "position") =
            (Position){slot, slot % 5003};
    world_tick(world, &(Input){0});
    for (uint32_t slot = 1; slot <= LARGE; slot++) {
        const double *at = number(world, ecs_entity_in(&world->ecs, slot), "position");
        expect(at[0] == (slot % 5003 ? 1.0 / (slot % 5003) : slot) && at[1] == slot + 1, "slot %u",
               slot);
    }
    const char *told = (const char *)diary.items;
    expect(told && strstr(told, "position.x") && diary.count == strlen(told) + 1, "one error");
    world_free(world);
}

static Bytes play(size_t threads, bool profiled) {
    World *world = new_world(threads, LARGE);
    world->profile_hook = profiled ? note_lap : NULL;
    for (world->seed = 0; world->seed < 2; world->seed++)
        world_tick(world, &(Input){0});
    uint64_t hash = world_hash(world);
    note(&hash, sizeof hash);
    world_free(world);
    Bytes told = diary;
    diary = (Bytes){0};
    return told;
}

TEST(lists_errors_and_laps_come_in_the_same_order_on_any_threads) {
    processor_define(registry, &PICK);
    define_set("fails_late", "b.n", "noise('n', 0.3) / (a.n - 59002) / (a.n - 50002)");
    define_set("fails_early", "c.n", "1 / (a.n - 12)");
    resolve();
    for (int profiled = 0; profiled <= 1; profiled++) {
        Bytes serial = play(1, profiled);
        const char *late = memmem(serial.items, serial.count, "b.n", 3);
        const char *early = memmem(serial.items, serial.count, "c.n", 3);
        assert_true(late && early && late < early && serial.count > LARGE);
        for (size_t threads = 2; threads <= THREAD_LIMIT; threads *= 4) {
            Bytes shared = play(threads, profiled);
            expect(shared.count == serial.count &&
                       memcmp(shared.items, serial.items, serial.count) == 0,
                   "%zu threads", threads);
            array_free(&shared);
        }
        array_free(&serial);
    }
}

#define FRESH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH(only_a_large_world_starts_threads),
        FRESH(neighbours_share_a_stage_unless_one_writes_what_another_touches),
        FRESH(what_may_do_anything_ends_a_stage),
        FRESH(the_processors_of_a_stage_run_at_the_same_time),
        FRESH(those_that_conflict_keep_their_order_on_every_row),
        FRESH(both_halves_of_a_pair_are_set_on_every_row_but_for_one_that_is_not_finite),
        FRESH(lists_errors_and_laps_come_in_the_same_order_on_any_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
