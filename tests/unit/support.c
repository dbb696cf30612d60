#include "support.h"

#include "runtime/modules.h"

#include <stdio.h>
#include <unistd.h>

Registry *registry;

Value table_of(Arena *arena, const Named *entries, size_t count) {
    TableBuilder table = {0};
    for (size_t i = 0; i < count; i++)
        builder_set(&table, entries[i].name, entries[i].value);
    return builder_finish(&table, arena);
}

int roll(Random *random, int low, int high) {
    return low + (int)random_up_to(random, (uint64_t)(high - low));
}

void await_count(const atomic_int *count, int wanted) {
    enum { PATIENCE_MS = 60000 };
    for (int waited = 0; *count < wanted; waited++) {
        if (waited == PATIENCE_MS) {
            fputs("no other thread came\n", stderr);
            _exit(EXIT_FAILURE);
        }
        usleep(1000);
    }
}

static void define(Report *report, const char *kind, const char *name, Value body) {
    static const Origin HERE = {.file = "support.c", .pack = "tests"};
    registry_define(registry, registry_kind(registry, kind), name, (Layer){body, &HERE}, report);
}

static Value typed(Arena *arena, const char *type) {
    return TABLE(arena, {"type", value_string(type)});
}

static void define_components(Arena *arena, Report *report) {
    Value mood = TABLE(arena, {"type", STRING("enum")}, {"values", STRING("calm")});
    Value counter = TABLE(arena, {"n", typed(arena, "integer")});
    Value note = TABLE(arena, {"n", typed(arena, "integer")}, {"text", STRING("blank")});
    Value bag = TABLE(arena, {"weight", NUMBER(1)}, {"open", BOOLEAN(true)}, {"label", STRING("")},
                      {"slots", typed(arena, "integer")}, {"tint", typed(arena, "color")},
                      {"owner", typed(arena, "entity")}, {"items", typed(arena, "table")},
                      {"lining", typed(arena, "tile")}, {"mood", mood});
    define(report, "component", "tag", value_table(NULL, 0));
    define(report, "component", "counter", TABLE(arena, {"fields", counter}));
    define(report, "component", "note", TABLE(arena, {"fields", note}));
    define(report, "component", "bag", TABLE(arena, {"fields", bag}));
}

int registry_set_up_with(void (*more)(Report *report)) {
    static const Callback NOTHING = {0};
    registry = registry_new();
    modules_register(registry);
    Arena *arena = &registry->arena;
    Report report = {0};
    Value empty = value_table(NULL, 0), nothing = {.type = VALUE_FUNCTION, .callback = &NOTHING};
    define_components(arena, &report);
    define(&report, "tile", "rock", TABLE(arena, {"solid", BOOLEAN(true)}));
    define(&report, "tile", "ledge", TABLE(arena, {"one_way", BOOLEAN(true)}));
    define(&report, "assemblage", "crate",
           TABLE(arena, {"size", empty}, {"velocity", empty}, {"gravity", empty}, {"body", empty},
                 {"bag", empty}));
    define(&report, "assemblage", "memo", TABLE(arena, {"note", empty}, {"counter", empty}));
    define(&report, "assemblage", "marker", TABLE(arena, {"tag", empty}));
    define(&report, "event", "ring", empty);
    define(&report, "action", "jump", empty);
    static const char *const TOUCHED[] = {"bag", "tile", "edge"};
    for (size_t i = 0; i < COUNT(TOUCHED); i++)
        define(&report, "collision", TOUCHED[i],
               TABLE(arena, {"who", STRING("bag")}, {"touches", value_string(TOUCHED[i])},
                     {"on_enter", nothing}, {"on_stay", nothing}, {"on_exit", nothing}));
    if (more)
        more(&report);
    registry_resolve(registry, &report);
    report_print(&report);
    bool clean = report.total == 0;
    report_free(&report);
    return clean ? 0 : -1;
}

int registry_set_up(void **state) {
    (void)state;
    return registry_set_up_with(NULL);
}

static void define_slopes(Report *report) {
    Arena *arena = &registry->arena;
    for (int left = 0; left <= 2; left++)
        for (int right = !left; right <= 2; right++) {
            Value slope = TABLE(arena, {"left", value_number(left / 2.0)},
                                {"right", value_number(right / 2.0)});
            define(report, "tile", arena_format(arena, "slope_%d%d", left, right),
                   TABLE(arena, {"solid", BOOLEAN(true)}, {"slope", slope}));
        }
}

int registry_set_up_with_slopes(void **state) {
    (void)state;
    return registry_set_up_with(define_slopes);
}

TileId slope_tile(int left, int right) {
    char name[32];
    snprintf(name, sizeof name, "slope_%d%d", left, right);
    return tile_id(reference_to("tile", name));
}

int registry_tear_down(void **state) {
    (void)state;
    registry_free(registry);
    return 0;
}

const Reference *reference_to(const char *kind, const char *name) {
    const Definition *definition = registry_find(registry, kind, name, NULL, NULL);
    assert_non_null(definition);
    return &definition->reference;
}
