#include "behaviours/dialogue.h"
#include "behaviours/sequence.h"
#include "schema/suggest.h"

static const Field LABEL = {.name = "", .type = FIELD_STRING};

static const Field CHOICE_FIELDS[] = {
    {FIELD(SequenceChoice, text, FIELD_STRING), .required = true, .translated = true,
     .doc = "What the player answers."},
    {FIELD(SequenceChoice, when, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, other: Entity): any` The choice is offered only if this is true."},
    {FIELD(SequenceChoice, run, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, other: Entity)` Called if it is chosen."},
    {FIELD(SequenceChoice, go_to, FIELD_LIST), .element = &LABEL,
     .doc = "The label to go to if it is chosen."},
};
static const Schema CHOICE_SCHEMA = {SCHEMA(SequenceChoice, CHOICE_FIELDS), .first = "text"};
static const Field CHOICE = {.name = "", .type = FIELD_RECORD, .schema = &CHOICE_SCHEMA};

/* In the order in which they take effect. */
static const Field STEP_FIELDS[] = {
    {FIELD(SequenceStep, label, FIELD_STRING), .doc = "A name for `go_to` to find this step by."},
    {FIELD(SequenceStep, when, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, other: Entity): any` The step is skipped unless this is true."},
    {FIELD(SequenceStep, run, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, other: Entity)` Called as the step begins."},
    {FIELD(SequenceStep, say, FIELD_STRING), .translated = true,
     .doc = "A line for the dialogue box. The step waits for the player's answer."},
    {FIELD(SequenceStep, speaker, FIELD_STRING), .translated = true,
     .doc = "Who says the line, in place of the sequence's speaker and portrait."},
    {FIELD(SequenceStep, portrait, FIELD_REFERENCE), .kind = "image",
     .doc = "The picture beside the line."},
    {FIELD(SequenceStep, choices, FIELD_LIST), .element = &CHOICE,
     .doc = "The answers to the line."},
    {FIELD(SequenceStep, wait, FIELD_NUMBER), AT_LEAST(0), .unit = "s", .doc = "How long to wait."},
    {FIELD(SequenceStep, wait_until, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, other: Entity): any` Called each tick, until it is true."},
    {FIELD(SequenceStep, times, FIELD_INTEGER), .initial = INTEGER(1), AT_LEAST(1),
     .doc = "How many times to do all of that."},
    {FIELD(SequenceStep, go_to, FIELD_LIST), .element = &LABEL,
     .doc = "The label to go to next. Of several, one is picked at random."},
    {FIELD(SequenceStep, sequence, FIELD_REFERENCE), .kind = "sequence",
     .doc = "Another sequence to go on with."},
    {FIELD(SequenceStep, stop, FIELD_BOOLEAN), .doc = "Whether the sequence ends after this step."},
};
static const Schema STEP_SCHEMA = {SCHEMA(SequenceStep, STEP_FIELDS)};
static const Field STEP = {.name = "", .type = FIELD_RECORD, .schema = &STEP_SCHEMA};

static void check_labels(const Sequence *sequence, Value labels, Validator *validator) {
    value_each (label, labels) {
        if (string_map_get(&sequence->labels, label->value.string))
            continue;
        Suggestion suggestion = suggest_for(label->value.string);
        for (uint32_t i = 0; i < sequence->steps.count; i++)
            if (*shared_value_text(sequence->built[i].label))
                suggest_offer(&suggestion, shared_value_text(sequence->built[i].label));
        validator_fail_at(validator, "go_to", "no step has the label \"%s\"%s", label->value.string,
                          suggest_text(&suggestion));
    }
}

static void check_step(const Sequence *sequence, const SequenceStep *step, Validator *validator) {
    const char *label = shared_value_text(step->label);
    if (*label && string_map_get(&sequence->labels, label) != step)
        validator_fail_at(validator, "label", "a later step also has the label \"%s\"", label);
    if (step->choices.count && !*shared_value_text(step->say))
        validator_fail_at(validator, "choices", "they need a line to answer; add say = \"...\"");
    if (step->choices.count > CHOICE_LIMIT)
        validator_fail_at(validator, "choices", "there are %u; the limit is %d",
                          step->choices.count, CHOICE_LIMIT);
    if ((step->go_to.count > 0) + (step->sequence != NULL) + step->stop > 1)
        validator_fail(validator, "give only one of go_to, sequence and stop");
    check_labels(sequence, step->go_to, validator);
    size_t mark = validator_enter(validator, value_string("choices"));
    for (uint32_t i = 0; i < step->choices.count; i++) {
        size_t inner = validator_enter(validator, value_integer(i + 1));
        check_labels(sequence, step->options[i].go_to, validator);
        validator_leave(validator, inner);
    }
    validator_leave(validator, mark);
}

static void build_sequence(Registry *registry, Definition *definition, Validator *validator) {
    Sequence *sequence = definition->reference.data;
    Arena *arena = &registry->arena;
    sequence->built = arena_alloc(arena, sequence->steps.count, sizeof *sequence->built);
    for (uint32_t i = 0, section = 0; i < sequence->steps.count; i++) {
        SequenceStep *step = &sequence->built[i];
        schema_store(&STEP_SCHEMA, sequence->steps.entries[i].value, step, arena);
        step->options = arena_alloc(arena, step->choices.count, sizeof *step->options);
        for (uint32_t j = 0; j < step->choices.count; j++)
            schema_store(&CHOICE_SCHEMA, step->choices.entries[j].value, &step->options[j], arena);
        if (*shared_value_text(step->label)) {
            string_map_put(&sequence->labels, shared_value_text(step->label), step);
            section = i;
        }
        step->section = section;
    }
    definition_blame(definition, "steps", validator);
    size_t mark = validator_enter(validator, value_string("steps"));
    for (uint32_t i = 0; i < sequence->steps.count; i++) {
        size_t inner = validator_enter(validator, value_integer(i + 1));
        check_step(sequence, &sequence->built[i], validator);
        validator_leave(validator, inner);
    }
    validator_leave(validator, mark);
}

static void release_sequence(void *data) {
    string_map_free(&((Sequence *)data)->labels);
}

static const Field FIELDS[] = {
    {FIELD(Sequence, steps, FIELD_LIST), .element = &STEP, .doc = "What happens, in order."},
    {FIELD(Sequence, loop, FIELD_BOOLEAN), .doc = "Whether the first step follows the last."},
    {FIELD(Sequence, cutscene, FIELD_BOOLEAN),
     .doc = "Whether the players' actions are kept from the simulation while it runs."},
    {FIELD(Sequence, speaker, FIELD_STRING), .translated = true, .doc = "Who says its lines."},
    {FIELD(Sequence, portrait, FIELD_REFERENCE), .kind = "image",
     .doc = "The picture beside its lines."},
    {FIELD(Sequence, pauses, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "Whether the world stands still while one of its lines is shown."},
};

static const KindSpec SEQUENCE = {
    .name = "sequence",
    .doc = "Steps that an entity takes over time: a cutscene, a conversation or a boss's pattern.",
    .schema = {SCHEMA(Sequence, FIELDS)},
    .build = build_sequence,
    .release = release_sequence,
};

void sequence_kind_register(Registry *registry) {
    registry_add_kind(registry, &SEQUENCE);
}
