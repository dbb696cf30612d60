#include "sim/migrations.h"

typedef struct {
    Common common;
    const Callback *run;
} Migration;

static const Field FIELDS[] = {
    {FIELD(Migration, run, FIELD_FUNCTION), .required = true,
     .doc = "`fun()` Called as the save opens, with dormant entities awake."},
};

static const KindSpec MIGRATION = {
    .name = "migration",
    .is_rule = true,
    .doc = "A function that runs once on each save that was made without it, in load order, and "
           "never on a new world.",
    .schema = {SCHEMA(Migration, FIELDS)},
};

void migrations_register(Registry *registry) {
    registry_add_kind(registry, &MIGRATION);
}

/* Marks every migration as done, and if `run` is set, first runs those that were not. Names that no
 * loaded pack defines stay on the list, for when their packs return. */
static void mark_all_done(World *world, bool run) {
    const Definitions *all = &registry_kind(world->registry, "migration")->enabled;
    bool *done = memory_zeroed(all->count, sizeof *done);
    TableBuilder names = {0};
    value_each (name, shared_value_get(world->migrations)) {
        const Definition *found =
            registry_find(world->registry, "migration", value_text(name->value), NULL, NULL);
        if (found)
            done[found->reference.id] = true;
        else
            builder_append(&names, name->value);
    }
    array_each (each, all) {
        const Reference *migration = &(*each)->reference;
        if (run && !done[migration->id])
            world_call(world, ((const Migration *)migration->data)->run, NULL, 0);
        builder_append(&names, value_string(migration->name));
    }
    Arena arena = {0};
    SharedValue *list = shared_value_new(builder_finish(&names, &arena));
    shared_value_release(world->migrations);
    world->migrations = list;
    arena_free(&arena);
    free(done);
}

void migrations_skip(World *world) {
    mark_all_done(world, false);
}

void migrations_run(World *world) {
    mark_all_done(world, true);
}
