#include "sim/processor.h"

#include "sim/setter.h"

static void build_native(Registry *registry, Processor *processor, const ProcessorSpec *spec,
                         Checker *checker) {
    if (processor->each || processor->run || processor->query.count || processor->set.count)
        checker_fail(checker, "the engine's processors take no each, run or query; set enabled = "
                              "false and define another");
    processor->ordered.late = spec->late;
    processor->while_paused |= spec->while_paused;
    TableBuilder query = {0};
    for (size_t i = 0; i < PROCESSOR_COLUMNS && spec->components[i]; i++) {
        const Component *component = component_named(registry, spec->components[i]);
        if (component)
            processor->columns[i] = component->id;
        if (component && i < spec->required)
            builder_append(&query, value_reference(&component->common.definition->reference));
    }
    processor->query = builder_finish(&query, &registry->arena);
}

static void build_processor(Registry *registry, Definition *definition, Checker *checker) {
    Processor *processor = definition->reference.data;
    definition_blame(definition, processor->each ? "each" : "run", checker);
    if (definition->native)
        build_native(registry, processor, definition->native, checker);
    else if (definition->broken)
        return;
    else if ((processor->each != NULL) + (processor->run != NULL) + (processor->set.count > 0) != 1)
        checker_fail(checker, "give either a query and each = function(e, dt), or a query and "
                              "set = { formulas }, or run = function(dt)");
    else if (!processor->run && !processor->query.count)
        checker_fail_at(checker, "query", "missing; list the components that it needs");
    else if (processor->set.count)
        processor->setter = setter_compile(processor->set, processor->query, checker);
    else if (processor->run && (processor->query.count || processor->without.count))
        checker_fail_at(checker, "run", "it takes no query; use each = function(e, dt)");
}

static void release_processor(void *processor) {
    setter_free(((Processor *)processor)->setter);
}

static const Field FORMULA = {.type = FIELD_STRING};

static const Field FIELDS[] = {
    {FIELD(Processor, query, FIELD_LIST), .element = &COMPONENT_NAME,
     .doc = "It visits the entities that have all of these."},
    {FIELD(Processor, without, FIELD_LIST), .element = &COMPONENT_NAME,
     .doc = "It skips those that have any of these."},
    {FIELD(Processor, each, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, dt: number)` Called for each entity."},
    {FIELD(Processor, set, FIELD_MAP), .element = &FORMULA,
     .doc = "In place of `each`: from \"component.field\" to a formula. All read the values from "
            "before."},
    {FIELD(Processor, run, FIELD_FUNCTION),
     .doc = "`fun(dt: number)` Called once a tick, instead of a query."},
    {FIELD(Processor, while_paused, FIELD_BOOLEAN), .doc = "It runs in a paused world too."},
    ORDER_FIELDS("processor"),
};

static const KindSpec PROCESSOR = {
    .name = "processor",
    .doc = "A step of every tick. It runs just before physics unless it says otherwise.",
    .schema = {SCHEMA(Processor, FIELDS)},
    .build = build_processor,
    .finish = order_definitions,
    .release = release_processor,
};

void processors_register(Registry *registry) {
    registry_add_kind(registry, &PROCESSOR);
}

void processor_define(Registry *registry, const ProcessorSpec *spec) {
    registry_define_native(registry, "processor", spec->name, spec->doc, spec);
}

static const Definitions *schedule(const World *world) {
    return &registry_kind(world->registry, "processor")->ordered;
}

void processors_prepare(World *world) {
    array_each (definition, schedule(world)) {
        const Processor *processor = (*definition)->reference.data;
        array_push(&world->queries, (Query){.filter = {processor->query, processor->without}});
        array_push(&world->machines, (Machine){0});
    }
}

static void run_rows(World *world, const Processor *processor, const ProcessorSpec *spec,
                     Query *query) {
    const Tables *tables = query_tables(query, &world->ecs);
    array_each (table, tables) {
        void *columns[PROCESSOR_COLUMNS] = {0};
        for (size_t i = 0; i < PROCESSOR_COLUMNS && spec->components[i]; i++)
            columns[i] = table_column(*table, processor->columns[i]);
        if ((*table)->count)
            spec->rows(world, *table, columns);
    }
    array_each (entity, &world->listed)
        if (ecs_slot(&world->ecs, *entity))
            spec->then(world, *entity);
}

static void run_processor(World *world, const Definition *definition, Query *query) {
    const Processor *processor = definition->reference.data;
    const ProcessorSpec *spec = definition->native;
    Value dt = value_number(TICK_SECONDS);
    world->listed.count = 0;
    if (spec && spec->run) {
        spec->run(world);
    } else if (spec) {
        run_rows(world, processor, spec, query);
    } else if (processor->setter) {
        setter_run(processor->setter, world, query_tables(query, &world->ecs),
                   &world->machines.items[query - world->queries.items]);
    } else if (processor->run) {
        world_call(world, processor->run, &dt, 1);
    } else {
        query_list(query, &world->ecs, &world->listed);
        if (world->listed.count)
            world->host.each(world->host.context, world, processor->each, &world->listed,
                             query->filter);
    }
}

void processors_run(World *world) {
    const Definitions *processors = schedule(world);
    if (world->lap)
        world->lap(world->lap_context, 0);
    for (size_t i = 0; i < processors->count; i++) {
        if (!world->paused ||
            ((const Processor *)processors->items[i]->reference.data)->while_paused)
            run_processor(world, processors->items[i], &world->queries.items[i]);
        if (world->lap)
            world->lap(world->lap_context, i + 1);
    }
}
