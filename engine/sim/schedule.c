#include "sim/schedule.h"

#include "sim/set_processor.h"

/* Whole rounds of a formula's lanes, so that its first fault is the same however a table is cut. */
enum { PIECE_ROWS = 32 * LANES };

/* In nanoseconds, roughly. Less is over before another thread has woken. */
enum { WORTH_SHARING = 50000 };

/* A processor, with what one world keeps for it. */
typedef struct {
    const Processor *processor;
    const ProcessorSpec *spec; /* NULL for a pack's */
    size_t stage_end;
    Query query;
    Evaluator machines[THREAD_LIMIT]; /* by worker */
} Step;

/* What a processor does to some rows, and what that leaves for the caller's thread to do. */
typedef struct {
    Step *step;
    const Table *table;
    uint32_t first, count;
    Entities listed;
    const Port *fault;
} Piece;

struct Schedule {
    ARRAY(Step) steps;
    ARRAY(Piece) pieces; /* of the stage that is being shared out, in serial order */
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
            evaluator_free(&step->machines[worker]);
    }
    array_free(&schedule->steps);
    array_free(&schedule->pieces);
    array_free(&schedule->listed);
    free(schedule);
}

size_t schedule_stage_end(const Schedule *schedule, size_t place) {
    return schedule->steps.items[place].stage_end;
}

static bool is_due(const World *world, const Step *step) {
    return !world->paused || step->processor->while_paused;
}

/* Gives a formula's fault, or NULL. */
static const Port *run_rows(const World *world, Step *step, Rows *rows, size_t worker) {
    if (!step->spec)
        return set_processor_run(step->processor->set_processor, world->seed, rows,
                                 &step->machines[worker]);
    for (size_t i = 0; i < PROCESSOR_COLUMNS && step->spec->components[i]; i++) {
        const Column *column = rows->table->by_component[step->processor->columns[i]];
        rows->columns[i] = column ? column_at(column, rows->first) : NULL;
    }
    step->spec->rows(world, rows);
    return NULL;
}

static void follow_up(World *world, const Step *step, const Port *fault, const Entities *listed) {
    if (fault)
        set_processor_complain(world, fault);
    array_each (entity, listed)
        if (ecs_slot(&world->ecs, *entity))
            step->spec->then(world, *entity);
}

static void run_tables(World *world, Step *step, Entities *listed) {
    const Tables *tables = query_tables(&step->query, &world->ecs);
    const Port *fault = NULL;
    array_each (table, tables)
        if ((*table)->count) {
            Rows rows = {*table, .count = (*table)->count, .listed = listed};
            const Port *found = run_rows(world, step, &rows, 0);
            fault = fault ? fault : found;
        }
    follow_up(world, step, fault, listed);
}

static void run_alone(World *world, Step *step, Entities *listed) {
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

/* Cuts a stage into pieces, and says whether they are worth sharing out. */
static bool cut_up(Schedule *schedule, const World *world, Step *stage, const Step *end) {
    size_t cost = 0;
    schedule->pieces.count = 0;
    for (Step *step = stage; step != end; step++) {
        if (!step->processor->accesses.count || !is_due(world, step))
            continue;
        size_t row_cost = step->spec ? 1 : set_processor_cost(step->processor->set_processor);
        const Tables *tables = query_tables(&step->query, &world->ecs);
        array_each (table, tables)
            for (uint32_t row = 0, all = (*table)->count; row < all; row += PIECE_ROWS) {
                uint32_t count = all - row < PIECE_ROWS ? all - row : PIECE_ROWS;
                array_push(&schedule->pieces, (Piece){step, *table, row, .count = count});
                cost += count * row_cost;
            }
    }
    return cost >= WORTH_SHARING;
}

static void run_piece(void *context, size_t index, size_t worker) {
    const World *world = context;
    Piece *piece = &world->schedule->pieces.items[index];
    Rows rows = {piece->table, piece->first, piece->count, .listed = &piece->listed};
    piece->fault = run_rows(world, piece->step, &rows, worker);
}

static void run_pieces(Schedule *schedule, World *world) {
    thread_pool_each(world->pool, schedule->pieces.count, run_piece, world);
    const Step *faulty = NULL; /* a processor complains once */
    array_each (piece, &schedule->pieces) {
        bool repeated = faulty && piece->step == faulty;
        follow_up(world, piece->step, repeated ? NULL : piece->fault, &piece->listed);
        faulty = piece->fault ? piece->step : faulty;
        array_free(&piece->listed);
    }
}

/* For a profiler each processor is a stage, so that it has a time of its own. */
void schedule_run(World *world) {
    Schedule *schedule = world->schedule;
    Step *steps = schedule->steps.items;
    bool may_share = world->ecs.slots.count > PIECE_ROWS && world->registry->threads > 1;
    if (world->profile_hook)
        world->profile_hook(world->profile_context, 0);
    for (size_t first = 0, end; first < schedule->steps.count; first = end) {
        end = world->profile_hook ? first + 1 : steps[first].stage_end;
        if (may_share && cut_up(schedule, world, &steps[first], &steps[end]))
            run_pieces(schedule, world);
        else
            for (Step *step = &steps[first]; step != &steps[end]; step++)
                if (is_due(world, step))
                    run_alone(world, step, &schedule->listed);
        if (world->profile_hook)
            world->profile_hook(world->profile_context, end);
    }
}
