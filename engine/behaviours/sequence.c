#include "behaviours/sequence.h"

#include "behaviours/behaviours.h"
#include "behaviours/dialogue.h"
#include "sim/entities.h"
#include "sim/hit_stop.h"
#include "sim/players.h"
#include "sim/processor.h"

/* A sequence that takes this many steps in one tick is in a loop with no wait. */
enum { STEPS_PER_TICK_LIMIT = 10000 };

/* How far a step has got. These are saved by number. */
typedef enum { STARTING, TO_SPEAK, SPEAKING, ANSWERED, WAITING, IN_CALLBACK } Phase;

/* The component. Its place is counted from the last label, so that it holds when steps are added
 * elsewhere in the sequence. */
typedef struct {
    const Reference *name;
    SharedValue *label, *go_to, *values;
    Entity other;
    int64_t choice;
    int64_t offset, phase, repeats, offered;
    double waited;
} Playback;

/* One entity's sequence, at one step. A callback may move the component, so `playback` is looked up
 * again after each. */
typedef struct {
    World *world;
    Entity entity;
    const Component *component;
    Playback *playback;
    const Sequence *sequence;
    const SequenceStep *step;
} Cursor;

static void restart_section(void *data) {
    Playback *playback = data;
    playback->offset = playback->repeats = 0;
    playback->phase = STARTING;
}

static void set_label(Playback *playback, SharedValue *label) {
    shared_value_release(playback->label);
    playback->label = label;
}

static void restart(void *data) {
    set_label(data, shared_value_new(value_string("")));
    restart_section(data);
}

static void go_to_step(const Cursor *cursor, const SequenceStep *step) {
    const Sequence *sequence = cursor->sequence;
    const SequenceStep *last = sequence->built + sequence->steps.count - 1;
    const SequenceStep *section = sequence->built + (step > last ? last : step)->section;
    set_label(cursor->playback, section->label);
    restart_section(cursor->playback);
    cursor->playback->offset = step - section;
}

static void go_to_label(const Cursor *cursor, Value labels) {
    uint64_t pick = labels.count > 1 ? random_up_to(&cursor->world->random, labels.count - 1) : 0;
    go_to_step(cursor,
               string_map_get(&cursor->sequence->labels, labels.entries[pick].value.string));
}

/* Calls one of the step's functions, if it has that. False if the function has removed the sequence
 * or sent it elsewhere. Otherwise `result` is whether there was no function, or it gave true. */
static bool call(Cursor *cursor, const Callback *callback, bool *result) {
    World *world = cursor->world;
    *result = true;
    if (!callback)
        return true;
    Entity other = cursor->playback->other;
    Value arguments[] = {value_entity(cursor->entity),
                         value_entity(ecs_slot(&world->ecs, other) ? other : 0)};
    int64_t phase = cursor->playback->phase;
    cursor->playback->phase = IN_CALLBACK;
    *result = world->host.test(world->host.context, world, callback, arguments, COUNT(arguments));
    cursor->playback = ecs_get(&world->ecs, cursor->entity, cursor->component->id);
    if (!cursor->playback || cursor->playback->phase != IN_CALLBACK)
        return false;
    cursor->playback->phase = phase;
    return true;
}

/* Each phase has a function, which gives whether the sequence goes on in this tick. */

static bool start_step(Cursor *cursor) {
    bool wanted;
    if (!call(cursor, cursor->step->when, &wanted))
        return true;
    if (!wanted) {
        go_to_step(cursor, cursor->step + 1);
    } else if (call(cursor, cursor->step->run, &wanted)) {
        cursor->playback->phase = TO_SPEAK;
        cursor->playback->waited = 0;
    }
    return true;
}

static void open_dialogue(const Cursor *cursor) {
    const SequenceStep *step = cursor->step;
    const Sequence *sequence = cursor->sequence;
    bool own_speaker = *shared_value_text(step->speaker);
    Arena arena = {0};
    TableBuilder fields = {0}, choices = {0};
    for (uint32_t i = 0; i < step->choices.count; i++)
        if (cursor->playback->offered >> i & 1)
            builder_append(&choices, shared_value_get(step->options[i].text));
    builder_set(&fields, "text", shared_value_get(step->say));
    builder_set(&fields, "speaker",
                shared_value_get(own_speaker ? step->speaker : sequence->speaker));
    builder_set(
        &fields, "portrait",
        value_reference(step->portrait || own_speaker ? step->portrait : sequence->portrait));
    builder_set(&fields, "choices", builder_finish(&choices, &arena));
    builder_set(&fields, "values", value_copy(&arena, shared_value_get(cursor->playback->values)));
    builder_set(&fields, "pauses", value_boolean(sequence->pauses));
    builder_set(&fields, "owner", value_entity(cursor->entity));
    cursor->playback->phase = SPEAKING;
    world_set_component(cursor->world, ROOT_ENTITY,
                        component_named(cursor->world->registry, "dialogue"),
                        builder_finish(&fields, &arena));
    arena_free(&arena);
    if (sequence->pauses)
        world_freeze(cursor->world);
}

/* Sequences take turns at the one dialogue box. */
static bool speak(Cursor *cursor) {
    const SequenceStep *step = cursor->step;
    if (!*shared_value_text(step->say)) {
        cursor->playback->phase = WAITING;
        return true;
    }
    if (world_root(cursor->world, "dialogue"))
        return false;
    int64_t offered = 0;
    for (uint32_t i = 0; i < step->choices.count; i++) {
        bool wanted;
        if (!call(cursor, step->options[i].when, &wanted))
            return true;
        offered |= (int64_t)wanted << i;
    }
    cursor->playback->offered = offered;
    open_dialogue(cursor);
    return false;
}

/* A line whose box has gone unanswered, as when its world is left, is said again. */
static bool await_answer(Cursor *cursor) {
    const Dialogue *dialogue = world_root(cursor->world, "dialogue");
    if (dialogue && dialogue->owner == cursor->entity)
        return false;
    cursor->playback->phase = TO_SPEAK;
    return true;
}

void sequence_take_answer(World *world, Entity entity, int64_t answer) {
    Playback *playback =
        ecs_get(&world->ecs, entity, component_named(world->registry, "sequence")->id);
    if (!playback || playback->phase != SPEAKING)
        return;
    playback->phase = ANSWERED;
    playback->choice = 0;
    for (int64_t i = 0; i < CHOICE_LIMIT && answer > 0; i++)
        if (playback->offered >> i & 1) {
            playback->choice = i + 1;
            answer--;
        }
}

static bool follow_choice(Cursor *cursor) {
    int64_t number = cursor->playback->choice;
    cursor->playback->phase = WAITING;
    if (number < 1 || number > cursor->step->choices.count)
        return true;
    const SequenceChoice *choice = &cursor->step->options[number - 1];
    if (call(cursor, choice->run, &(bool){0}) && choice->go_to.count)
        go_to_label(cursor, choice->go_to);
    return true;
}

static void end(const Cursor *cursor) {
    world_set_component(cursor->world, cursor->entity, cursor->component, value_nil());
}

static bool wait_and_go_on(Cursor *cursor) {
    const SequenceStep *step = cursor->step;
    bool ready;
    if (cursor->playback->waited < step->wait - TIME_SLACK)
        return false;
    if (!call(cursor, step->wait_until, &ready))
        return true;
    if (!ready)
        return false;
    if (++cursor->playback->repeats < step->times) {
        cursor->playback->phase = STARTING;
    } else if (step->go_to.count) {
        go_to_label(cursor, step->go_to);
    } else if (step->sequence) {
        cursor->playback->name = step->sequence;
        restart(cursor->playback);
    } else if (step->stop) {
        end(cursor);
    } else {
        go_to_step(cursor, step + 1);
    }
    return true;
}

static bool (*const PHASES[])(Cursor *) = {start_step, speak, await_answer, follow_choice,
                                           wait_and_go_on};

static void fail(const Cursor *cursor, const char *problem) {
    const Origin *origin = cursor->sequence->common.definition->origin;
    Error error;
    error_set(&error, "%s:%d: %s: %s", origin->file, origin->line, origin->label, problem);
    cursor->world->host.fail(cursor->world->host.context, error.text);
}

static void take_jump(const Cursor *cursor) {
    Playback *playback = cursor->playback;
    const char *label = shared_value_text(playback->go_to);
    if (!*label)
        return;
    const SequenceStep *step = string_map_get(&cursor->sequence->labels, label);
    Error problem;
    if (step) {
        go_to_step(cursor, step);
    } else {
        error_set(&problem, "go_to: no step has the label \"%s\"", label);
        fail(cursor, problem.text);
    }
    shared_value_release(playback->go_to);
    playback->go_to = shared_value_new(value_string(""));
}

/* A label that has gone from the packs since the sequence passed it makes the sequence start again.
 */
static bool find_step(Cursor *cursor) {
    take_jump(cursor);
    Playback *playback = cursor->playback;
    const Sequence *sequence = cursor->sequence;
    const char *label = shared_value_text(playback->label);
    const SequenceStep *section =
        *label ? string_map_get(&sequence->labels, label) : sequence->built;
    int64_t index = section ? section - sequence->built + playback->offset : 0;
    if (!section || (index >= sequence->steps.count && sequence->loop)) {
        restart(playback);
        index = 0;
    }
    cursor->step = index < sequence->steps.count ? &sequence->built[index] : NULL;
    if (cursor->step && index == 0)
        set_label(playback, cursor->step->label);
    return cursor->step != NULL;
}

static void advance(World *world, Entity entity) {
    Cursor cursor = {world, entity, .component = component_named(world->registry, "sequence")};
    for (int steps = 0;;) {
        cursor.playback = ecs_get(&world->ecs, entity, cursor.component->id);
        if (!cursor.playback || !cursor.playback->name)
            return;
        cursor.sequence = cursor.playback->name->data;
        if (cursor.playback->phase == STARTING && ++steps > STEPS_PER_TICK_LIMIT) {
            fail(&cursor, "it goes round without ever waiting; give one of its steps a wait");
            return;
        }
        if (!find_step(&cursor))
            end(&cursor);
        else if (!PHASES[cursor.playback->phase](&cursor))
            break;
    }
    if (cursor.sequence->cutscene)
        players_mute(world);
}

static void count_time(const World *world, const Rows *rows) {
    Playback *playbacks = rows->columns[0];
    for (uint32_t row = 0; row < rows->count; row++) {
        playbacks[row].waited += playbacks[row].phase == WAITING ? TICK_SECONDS : 0;
        rows_list(world, rows, row);
    }
}

static const Field FIELDS[] = {
    {FIELD(Playback, name, FIELD_REFERENCE), .kind = "sequence", .on_change = restart,
     .doc = "The sequence to run. Setting another starts that from its first step."},
    {FIELD(Playback, go_to, FIELD_STRING), .on_change = restart_section,
     .doc = "Set it to a label, and the sequence goes on from there."},
    {FIELD(Playback, label, FIELD_STRING), .output = true, .read_only = true,
     .doc = "The last label that the sequence has reached."},
    {FIELD(Playback, other, FIELD_ENTITY),
     .doc = "The second argument of the steps' functions, such as the player who is spoken to."},
    {FIELD(Playback, values, FIELD_TABLE),
     .doc = "What fills the placeholders, such as `{name}`, of the lines that it says."},
    {FIELD(Playback, choice, FIELD_INTEGER), .output = true,
     .doc = "The number of the last answer, among all its step's choices; 0 if there were none."},
    {FIELD(Playback, offset, FIELD_INTEGER), .internal = true, BETWEEN(0, 1e9),
     .doc = "How many steps the current one is after `label`."},
    {FIELD(Playback, phase, FIELD_INTEGER), .internal = true, BETWEEN(STARTING, WAITING),
     .doc = "How far the current step has got."},
    {FIELD(Playback, repeats, FIELD_INTEGER), .internal = true, BETWEEN(0, 1e15),
     .doc = "How many times the current step has been done."},
    {FIELD(Playback, offered, FIELD_INTEGER), .internal = true, AT_LEAST(0),
     .doc = "A bit for each of the step's choices that the dialogue shows."},
    {FIELD(Playback, waited, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "How long the current step has waited."},
};

static const ComponentSpec COMPONENT = {
    "sequence", "Takes an entity through a sequence's steps. It is removed when the sequence ends.",
    .schema = {SCHEMA(Playback, FIELDS), .first = "name"}};

static const ProcessorSpec PROCESSOR = {"sequence",
                                        "Takes the next steps of the sequences.",
                                        .components = {"sequence"},
                                        .required = 1,
                                        .rows = count_time,
                                        .then = advance};

void sequence_register(Registry *registry) {
    sequence_kind_register(registry);
    component_define(registry, &COMPONENT);
    processor_define(registry, &PROCESSOR);
}
