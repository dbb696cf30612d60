#include "sim/formula_processor.h"

#include "content/names.h"
#include "schema/suggest.h"

#include <float.h>
#include <math.h>

struct FieldBinding {
    const Component *component;
    const Field *field;
    Node node;
    const Origin *origin;              /* of a result's formula */
    size_t prefetch_from, prefetch_to; /* the bytes of the next rows that this input prefetches */
    const FieldBinding
        *twin; /* the other half, if the component is two numbers and both are moved at once */
};

typedef ARRAY(FieldBinding) FieldBindings;

struct SetProcessor {
    Program program;
    Routine routine;
    FieldBindings inputs, results;
};

typedef struct {
    Names names; /* first, so that its pointer casts to this struct */
    SetProcessor *set_processor;
    Value query;
    Arena *arena;
    const Validator *validator; /* its origin is that of the formula being compiled */
} Compiler;

static FormulaType type_of(const Field *field) {
    return field->type == FIELD_BOOLEAN ? FORMULA_CONDITION : FORMULA_NUMBER;
}

static bool find_port(const Compiler *compiler, const char *name, FieldBinding *port,
                      Error *error) {
    Suggestion suggestion = suggest_for(name);
    const Registry *registry = (const Registry *)compiler->validator->catalog;
    const NameScope *scope = names_scope(registry, compiler->validator->origin->pack);
    value_each (entry, compiler->query) {
        const Component *component = entry->value.reference->data;
        const Definition *definition = component->common.definition;
        for (size_t i = 0; i < component->schema.count; i++) {
            const Field *field = &component->schema.fields[i];
            const char *path = arena_format(compiler->arena, "%s.%s",
                                            names_spell(registry, definition, scope), field->name);
            const char *full_path = arena_format(compiler->arena, "%s:%s.%s", definition->owner,
                                                 definition->short_name, field->name);
            *port = (FieldBinding){component, .field = field};
            if (strcmp(path, name) == 0 || strcmp(full_path, name) == 0)
                return field->type <= FIELD_BOOLEAN ||
                       error_set(error, "%s is a %s; a formula has only numbers and conditions",
                                 name, field_type_name(field));
            suggest_offer(&suggestion, path);
        }
    }
    return error_set(error, "unknown name \"%s\"%s", name,
                     suggestion.best ? suggest_text(&suggestion)
                                     : "; use dt, or component.field of a component in the query");
}

static bool find_name(Names *names, const char *name, Node *node, Error *error) {
    Compiler *compiler = (Compiler *)names;
    SetProcessor *set_processor = compiler->set_processor;
    FieldBinding port;
    if (strcmp(name, "dt") == 0) {
        *node = program_constant(&set_processor->program, TICK_SECONDS);
        return true;
    }
    if (!find_port(compiler, name, &port, error))
        return false;
    size_t before = set_processor->program.count;
    *node = port.node = program_input(&set_processor->program,
                                      (uint64_t)port.component->id << 32 | port.field->offset,
                                      type_of(port.field), true);
    if (set_processor->program.count > before)
        array_push(&set_processor->inputs, port);
    return true;
}

/* The inputs from one component divide the prefetching of its rows between them. A component wider
 * than a cache line is not prefetched, as most of it would go unused. */
static void divide_prefetch(FieldBindings *inputs) {
    array_each (input, inputs) {
        size_t before = 0, all = 1, bytes = LANES * input->component->size;
        array_each (other, inputs) {
            all += other->component == input->component && other != input;
            before += other->component == input->component && other < input;
        }
        if (input->component->size <= CACHE_LINE) {
            input->prefetch_from = bytes * before / all;
            input->prefetch_to = bytes * (before + 1) / all;
        }
    }
}

static bool is_unbounded(const Field *field) {
    return field->type == FIELD_NUMBER && !field->has_min && !field->has_max;
}

/* Pairs up the two fields of a component that is just two unbounded numbers, as a position or a
 * velocity is. Vector instructions deinterleave or interleave such a pair in one pass. */
static void find_twins(FieldBindings *ports) {
    array_each (port, ports)
        array_each (other, ports)
            if (other != port && other->component == port->component &&
                port->component->size == sizeof(double[2]) && is_unbounded(port->field) &&
                is_unbounded(other->field))
                port->twin = other;
}

static uint64_t hash_label(Names *names, const char *label) {
    const Validator *validator = ((Compiler *)names)->validator;
    return validator->catalog->hash_noise_label(validator->catalog, label, validator->origin);
}

SetProcessor *set_processor_compile(Value set, Value query, Accesses *accesses,
                                    Validator *validator) {
    Arena arena = {0};
    SetProcessor *set_processor = memory_zeroed(1, sizeof *set_processor);
    Compiler compiler = {{find_name, hash_label, 0}, set_processor, query, &arena, validator};
    ARRAY(Node) results = {0};
    value_each (entry, set) {
        FieldBinding port;
        Error error;
        validator->origin = entry->origin ? entry->origin : validator->origin;
        if (find_port(&compiler, entry->key.string, &port, &error) &&
            formula_parse(&set_processor->program, entry->value.string, &compiler.names, &port.node,
                          &error) &&
            formula_expect(&set_processor->program, port.node, type_of(port.field), &error)) {
            port.origin = validator->origin;
            array_push(&set_processor->results, port);
            array_push(&results, port.node);
        } else {
            validator_fail_at(validator, arena_format(&arena, "set[\"%s\"]", entry->key.string),
                              "%s", error.text);
        }
    }
    set_processor->routine = routine_for(&set_processor->program, results.items, results.count);
    divide_prefetch(&set_processor->inputs);
    find_twins(&set_processor->inputs);
    find_twins(&set_processor->results);
    array_each (input, &set_processor->inputs)
        array_push(accesses, (Access){input->component->id, .written = false});
    array_each (result, &set_processor->results)
        array_push(accesses, (Access){result->component->id, .written = true});
    array_free(&results);
    arena_free(&arena);
    return set_processor;
}

void set_processor_free(SetProcessor *set_processor) {
    if (!set_processor)
        return;
    array_free(&set_processor->program);
    routine_free(&set_processor->routine);
    array_free(&set_processor->inputs);
    array_free(&set_processor->results);
    free(set_processor);
}

size_t set_processor_cost(const SetProcessor *set_processor) {
    return 1 + (set_processor->inputs.count + set_processor->routine.varying.count +
                set_processor->results.count) /
                   4;
}

static char *first_of(const FieldBinding *port, const Table *table, uint32_t row) {
    return (char *)column_at(table->by_component[port->component->id], row) + port->field->offset;
}

/* Most components are one or two numbers, and a stride that is a constant can be vectorised. */
VECTORISED static void load_numbers(const double *restrict from, size_t stride,
                                    double *restrict lanes, size_t count) {
    if (stride == 1)
        memcpy(lanes, from, count * sizeof *lanes);
    else if (stride == 2)
        for (size_t i = 0; i < count; i++)
            lanes[i] = from[2 * i];
    else
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++)
            lanes[i] = from[i * stride];
}

VECTORISED static void load_twins(const double *restrict from, double *restrict first,
                                  double *restrict second, size_t count) {
    for (size_t i = 0; i < count; i++) {
        first[i] = from[2 * i];
        second[i] = from[2 * i + 1];
    }
}

static void load(const FieldBinding *port, const char *from, const Evaluator *evaluator,
                 size_t count) {
    double *restrict lanes = evaluator->lanes[port->node];
    size_t stride = port->component->size;
    if (port->twin && port->field->offset)
        return;
    if (port->twin)
        load_twins((const double *)from, lanes, evaluator->lanes[port->twin->node], count);
    else if (port->field->type == FIELD_NUMBER)
        load_numbers((const double *)from, stride / sizeof(double), lanes, count);
    else
        for (size_t i = 0; i < count; i++)
            lanes[i] = port->field->type == FIELD_INTEGER
                           ? (double)*(const int64_t *)(from + i * stride)
                           : from[i * stride];
}

VECTORISED static bool all_finite(const double *lanes, size_t count) {
    int64_t non_finite = 0;
    for (size_t i = 0; i < count; i++)
        non_finite |= fabs(lanes[i]) <= DBL_MAX ? 0 : 1;
    return !non_finite;
}

VECTORISED static void store_twins(const double *first, const double *second, double *restrict to,
                                   size_t count) {
    for (size_t i = 0; i < count; i++) {
        to[2 * i] = first[i];
        to[2 * i + 1] = second[i];
    }
}

/* Stores results, clamped to the field's range. A result that is not finite is skipped. */
static void store(const FieldBinding *port, const double *restrict lanes, char *to, size_t count,
                  bool finite) {
    const Field *field = port->field;
    size_t stride = port->component->size;
    if (finite && is_unbounded(field)) {
#pragma GCC unroll 8
        for (size_t i = 0; i < count; i++)
            *(double *)(to + i * stride) = lanes[i];
        return;
    }
    double most = field->type == FIELD_INTEGER ? 0x1p62 : DBL_MAX;
    double low = field->has_min ? max_double(field->min, -most) : -most,
           high = field->has_max ? min_double(field->max, most) : most;
    for (size_t i = 0; i < count; i++, to += stride)
        if (field->type == FIELD_BOOLEAN)
            *(bool *)to = lanes[i] != 0;
        else if (isfinite(lanes[i]) && field->type == FIELD_INTEGER)
            *(int64_t *)to = (int64_t)clamp(floor(lanes[i]), ceil(low), floor(high));
        else if (isfinite(lanes[i]))
            *(double *)to = clamp(lanes[i], low, high);
}

/* Returns the first result that is not finite, or NULL. */
static const FieldBinding *store_results(const SetProcessor *set_processor,
                                         const Evaluator *evaluator, const Table *table,
                                         uint32_t row, size_t count) {
    const FieldBinding *fault = NULL;
    array_each (result, &set_processor->results)
        if (!fault && !all_finite(evaluator->lanes[result->node], count))
            fault = result;
    array_each (result, &set_processor->results) {
        const double *lanes = evaluator->lanes[result->node];
        char *to = first_of(result, table, row);
        if (fault || !result->twin)
            store(result, lanes, to, count, !fault);
        else if (result->field->offset == 0)
            store_twins(lanes, evaluator->lanes[result->twin->node], (double *)to, count);
    }
    return fault;
}

void set_processor_report_fault(World *world, const FieldBinding *port) {
    Error error;
    error_set(&error,
              "%s:%d: %s: set[\"%s.%s\"]: it gave a number that is not finite; does it divide by "
              "0?\n  in pack \"%s\"",
              port->origin->file, port->origin->line, port->origin->label,
              common_name(&port->component->common), port->field->name, port->origin->pack);
    world->host.fail(world->host.context, error.text);
}

/* Prefetches the next rows, as memory would otherwise be idle while the formulas run. It must be
 * inlined: gcc sees no effect in it as a function of its own, and drops the call. */
ALWAYS_INLINE static inline void prefetch_rows(const FieldBinding *input, const Table *table,
                                               uint32_t row) {
    if (row + LANES > table->count)
        return;
    const char *rows = column_at(table->by_component[input->component->id], row);
    for (size_t at = input->prefetch_from; at < input->prefetch_to; at += CACHE_LINE)
        PREFETCH(rows + at);
}

const FieldBinding *set_processor_run(const SetProcessor *set_processor, int64_t seed,
                                      const Rows *rows, Evaluator *evaluator) {
    if (!evaluator->lanes || evaluator->seed != seed) {
        evaluator_free(evaluator);
        *evaluator = evaluator_new(&set_processor->program, seed);
        evaluator_run_uniform(evaluator, &set_processor->routine, LANES);
    }
    const Table *table = rows->table;
    const FieldBinding *fault = NULL;
    for (uint32_t row = rows->first, end = row + rows->count; row < end; row += LANES) {
        size_t count = end - row < LANES ? end - row : LANES;
        array_each (input, &set_processor->inputs) {
            load(input, first_of(input, table, row), evaluator, count);
            prefetch_rows(input, table, row + LANES);
        }
        evaluator_run_varying(evaluator, &set_processor->routine, count);
        const FieldBinding *found = store_results(set_processor, evaluator, table, row, count);
        fault = fault ? fault : found;
    }
    return fault;
}
