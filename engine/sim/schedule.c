#include "sim/schedule.h"

#include "sim/formula_processor.h"

/* A multiple of the formulas' LANES, so that the first fault is the same however a table is
 * split. */
enum { BATCH_ROWS = 32 * LANES };

/* In nanoseconds, roughly. Less work than this is done before another thread has woken. */
enum { MIN_PARALLEL_COST = 50000 };

/* A processor, with what one world keeps for it. */
typedef struct {
    const Processor *processor;
    const ProcessorSpec *spec; /* NULL for a pack's */
    size_t stage_end;
    Query query;
    Evaluator evaluators[THREAD_LIMIT]; /* by worker */
} Step;

/* One processor's work on a range of rows, and the results for the calling thread to handle. */
typedef struct {
    Step *step;
    const Table *table;
    uint32_t first, count;
    Entities listed;
    const FieldBinding *fault;
} Batch;

struct Schedule {
    ARRAY(Step) steps;
    ARRAY(Batch) batches; /* of the stage that is running in parallel, in serial order */
    Entities listed;
};

static bool excludes(const Processor *a, const Processor *b) {
    value_each (unwanted, a->without)
        value_each (needed, b->query)
            if (unwanted->value.reference == needed->value.reference)
                return true;
    return false;
}

static bool conflict(const Processor *a, const Processor *b) {
    if (!a->accesses.count || !b->accesses.count)
        return true;
    array_each (first, &a->accesses)
        array_each (second, &b->accesses)
            if (first->component == second->component && (first->written || second->written))
                return !excludes(a, b) && !excludes(b, a);
    return false;
}

/* A `then` may change anything, so it can only come last. */
static bool can_join(const Step *stage, const Step *next) {
    for (const Step *step = stage; step != next; step++)
        if ((step->spec && step->spec->then) || conflict(step->processor, next->processor))
            return false;
    return true;
}

Schedule *schedule_new(const Registry *registry) {
    Schedule *schedule = memory_zeroed(1, sizeof *schedule);
    array_each (definition, &registry_kind(registry, "processor")->ordered) {
        const Processor *processor = (*definition)->reference.data;
        array_push(&schedule->steps,
                   (Step){processor, (*definition)->native,
                          .query.filter = {processor->query, processor->without}});
    }
    Step *steps = schedule->steps.items;
    for (size_t first = 0; first < schedule->steps.count;) {
        size_t end = first + 1;
        while (end < schedule->steps.count && can_join(&steps[first], &steps[end]))
            end++;
        while (first < end)
            steps[first++].stage_end = end;
    }
    return schedule;
}

void schedule_free(Schedule *schedule) {
    array_each (step, &schedule->steps) {
        query_free(&step->query);
        for (size_t worker = 0; worker < THREAD_LIMIT; worker++)
            evaluator_free(&step->evaluators[worker]);
    }
    array_free(&schedule->steps);
    array_free(&schedule->batches);
    array_free(&schedule->listed);
    free(schedule);
}

size_t schedule_stage_end(const Schedule *schedule, size_t place) {
    return schedule->steps.items[place].stage_end;
}

static bool is_due(const World *world, const Step *step) {
    return !(world->paused || world->frozen) || step->processor->while_paused;
}

/* Returns the field whose formula gave a result that is not finite, or NULL. */
static const FieldBinding *run_rows(const World *world, Step *step, Rows *rows, size_t worker) {
    if (!step->spec)
        return set_processor_run(step->processor->set_processor, world->seed, rows,
                                 &step->evaluators[worker]);
    for (size_t i = 0; i < PROCESSOR_COLUMNS && step->spec->components[i]; i++) {
        const Column *column = rows->table->by_component[step->processor->columns[i]];
        rows->columns[i] = column ? column_at(column, rows->first) : NULL;
    }
    step->spec->rows(world, rows);
    return NULL;
}

static void follow_up(World *world, const Step *step, const FieldBinding *fault,
                      const Entities *listed) {
    if (fault)
        set_processor_report_fault(world, fault);
    array_each (entity, listed)
        if (ecs_slot(&world->ecs, *entity))
            step->spec->then(world, *entity);
}

static void run_tables(World *world, Step *step, Entities *listed) {
    const Tables *tables = query_tables(&step->query, &world->ecs);
    const FieldBinding *fault = NULL;
    array_each (table, tables)
        if ((*table)->count) {
            Rows rows = {*table, .count = (*table)->count, .listed = listed};
            const FieldBinding *found = run_rows(world, step, &rows, 0);
            fault = fault ? fault : found;
        }
    follow_up(world, step, fault, listed);
}

static void run_serially(World *world, Step *step, Entities *listed) {
    const Processor *processor = step->processor;
    listed->count = 0;
    if (step->spec && step->spec->run) {
        step->spec->run(world);
    } else if (step->spec || processor->set_processor) {
        run_tables(world, step, listed);
    } else if (processor->run) {
        Value dt = value_number(TICK_SECONDS);
        world_call(world, processor->run, &dt, 1);
    } else {
        query_list(&step->query, &world->ecs, listed);
        if (listed->count)
            world->host.each(world->host.context, world, processor->each, listed,
                             step->query.filter);
    }
}

/* Splits a stage into batches, and returns whether they are worth running in parallel. */
static bool split_stage(Schedule *schedule, const World *world, Step *stage, const Step *end) {
    size_t cost = 0;
    schedule->batches.count = 0;
    for (Step *step = stage; step != end; step++) {
        if (!step->processor->accesses.count || !is_due(world, step))
            continue;
        size_t row_cost = step->spec ? 1 : set_processor_cost(step->processor->set_processor);
        const Tables *tables = query_tables(&step->query, &world->ecs);
        array_each (table, tables)
            for (uint32_t row = 0, all = (*table)->count; row < all; row += BATCH_ROWS) {
                uint32_t count = all - row < BATCH_ROWS ? all - row : BATCH_ROWS;
                array_push(&schedule->batches, (Batch){step, *table, row, .count = count});
                cost += count * row_cost;
            }
    }
    return cost >= MIN_PARALLEL_COST;
}

static void run_batch(void *context, size_t index, size_t worker) {
    const World *world = context;
    Batch *batch = &world->schedule->batches.items[index];
    Rows rows = {batch->table, batch->first, batch->count, .listed = &batch->listed};
    batch->fault = run_rows(world, batch->step, &rows, worker);
}

static void run_batches(Schedule *schedule, World *world) {
    thread_pool_each(world->pool, schedule->batches.count, run_batch, world);
    const Step *faulty = NULL; /* a processor reports only one fault */
    array_each (batch, &schedule->batches) {
        bool repeated = faulty && batch->step == faulty;
        follow_up(world, batch->step, repeated ? NULL : batch->fault, &batch->listed);
        faulty = batch->fault ? batch->step : faulty;
        array_free(&batch->listed);
    }
}

/* For a profiler each processor is a stage, so that it has a time of its own. */
void schedule_run(World *world) {
    Schedule *schedule = world->schedule;
    Step *steps = schedule->steps.items;
    bool may_parallelize = world->ecs.slots.count > BATCH_ROWS && world->registry->threads > 1;
    if (world->profile_hook)
        world->profile_hook(world->profile_context, 0);
    for (size_t first = 0, end; first < schedule->steps.count; first = end) {
        end = world->profile_hook ? first + 1 : steps[first].stage_end;
        if (may_parallelize && split_stage(schedule, world, &steps[first], &steps[end]))
            run_batches(schedule, world);
        else
            for (Step *step = &steps[first]; step != &steps[end]; step++)
                if (is_due(world, step))
                    run_serially(world, step, &schedule->listed);
        if (world->profile_hook)
            world->profile_hook(world->profile_context, end);
    }
}
