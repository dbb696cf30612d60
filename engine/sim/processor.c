#include "sim/processor.h"

#include "sim/formula_processor.h"

static bool is_written(const ProcessorSpec *spec, const char *component) {
    for (size_t i = 0; i < PROCESSOR_COLUMNS && spec->writes[i]; i++)
        if (strcmp(spec->writes[i], component) == 0)
            return true;
    return false;
}

static void build_native(Registry *registry, Processor *processor, const ProcessorSpec *spec,
                         Validator *validator) {
    if (processor->each || processor->run || processor->query.count || processor->set.count)
        validator_fail(validator,
                       "the engine's processors take no each, run or query; set enabled = "
                       "false and define another");
    processor->ordered.late = spec->late;
    processor->while_paused |= spec->while_paused;
    TableBuilder query = {0};
    for (size_t i = 0; i < PROCESSOR_COLUMNS && spec->components[i]; i++) {
        const Component *component = component_named(registry, spec->components[i]);
        if (!component)
            continue;
        processor->columns[i] = component->id;
        if (spec->writes[0])
            array_push(&processor->accesses,
                       (Access){component->id, is_written(spec, spec->components[i])});
        if (i < spec->required)
            builder_append(&query, value_reference(&component->common.definition->reference));
    }
    processor->query = builder_finish(&query, &registry->arena);
}

static void build_processor(Registry *registry, Definition *definition, Validator *validator) {
    Processor *processor = definition->reference.data;
    definition_blame(definition, processor->each ? "each" : "run", validator);
    if (definition->native)
        build_native(registry, processor, definition->native, validator);
    else if (definition->broken)
        return;
    else if ((processor->each != NULL) + (processor->run != NULL) + (processor->set.count > 0) != 1)
        validator_fail(validator, "give either a query and each = function(e, dt), or a query and "
                                  "set = { formulas }, or run = function(dt)");
    else if (!processor->run && !processor->query.count)
        validator_fail_at(validator, "query", "missing; list the components that it needs");
    else if (processor->set.count)
        processor->set_processor = set_processor_compile(processor->set, processor->query,
                                                         &processor->accesses, validator);
    else if (processor->run && (processor->query.count || processor->without.count))
        validator_fail_at(validator, "run", "it takes no query; use each = function(e, dt)");
}

static void release_processor(void *data) {
    Processor *processor = data;
    set_processor_free(processor->set_processor);
    array_free(&processor->accesses);
}

static const Field FORMULA = {.type = FIELD_STRING};

static const Field FIELDS[] = {
    {FIELD(Processor, query, FIELD_LIST), .element = &COMPONENT_NAME,
     .doc = "The processor visits the entities that have all of these components."},
    {FIELD(Processor, without, FIELD_LIST), .element = &COMPONENT_NAME,
     .doc = "The processor skips the entities that have any of these components."},
    {FIELD(Processor, each, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, dt: number)` Called for each entity."},
    {FIELD(Processor, set, FIELD_MAP), .element = &FORMULA,
     .doc = "An alternative to `each`: maps \"component.field\" to a formula for its new value. "
            "Every formula reads the values from before any is set."},
    {FIELD(Processor, run, FIELD_FUNCTION),
     .doc = "`fun(dt: number)` Called once a tick, instead of a query."},
    {FIELD(Processor, while_paused, FIELD_BOOLEAN),
     .doc = "Whether the processor also runs while the world is paused."},
    ORDER_FIELDS("processor"),
};

static const KindSpec PROCESSOR = {
    .name = "processor",
    .is_rule = true,
    .doc = "A step of every tick: a system, in ECS terms. By default it runs just before physics.",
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
