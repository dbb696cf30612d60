#include "behaviours/dialogue.h"

#include "behaviours/sequence.h"
#include "sim/entities.h"
#include "sim/events.h"
#include "sim/hit_stop.h"
#include "sim/processor.h"

static void advance(World *world) {
    Dialogue *dialogue = world_root(world, "dialogue");
    if (dialogue && dialogue->answer) {
        Entity owner = dialogue->owner;
        int64_t answer = dialogue->answer;
        Entry data[] = {{value_string("choice"), value_integer(answer), NULL},
                        {value_string("owner"), value_entity(owner), NULL}};
        sequence_take_answer(world, owner, answer);
        world_set_component(world, ROOT_ENTITY, component_named(world->registry, "dialogue"),
                            value_nil());
        event_emit(world, registry_data(world->registry, "event", "core:dialogue_answered"),
                   value_table(data, owner ? 2 : 1));
        dialogue = world_root(world, "dialogue");
    }
    if (!dialogue)
        return;
    dialogue->time += TICK_SECONDS;
    if (dialogue->pauses)
        world_freeze(world);
}

static void start_over(void *data) {
    ((Dialogue *)data)->time = 0;
}

static const Field CHOICE = {.name = "", .type = FIELD_STRING};

static const Field FIELDS[] = {
    {FIELD(Dialogue, text, FIELD_STRING), .translated = true, .on_change = start_over,
     .doc = "What is said."},
    {FIELD(Dialogue, speaker, FIELD_STRING), .translated = true, .doc = "Who says it."},
    {FIELD(Dialogue, portrait, FIELD_REFERENCE), .kind = "image", .doc = "The speaker's picture."},
    {FIELD(Dialogue, choices, FIELD_TABLE), .element = &CHOICE, .translated = true,
     .doc = "The answers that the player chooses from, if any."},
    {FIELD(Dialogue, values, FIELD_TABLE),
     .doc = "What fills the placeholders, such as `{name}`, of the text and the choices."},
    {FIELD(Dialogue, pauses, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "Whether the world, with its timers, stands still meanwhile."},
    {FIELD(Dialogue, owner, FIELD_ENTITY),
     .doc = "Whose line it is. The event `dialogue_answered` passes this on."},
    {FIELD(Dialogue, time, FIELD_NUMBER), AT_LEAST(0), .unit = "s",
     .doc = "How long the line has been shown, which decides how much of it is revealed."},
    {FIELD(Dialogue, answer, FIELD_INTEGER), AT_LEAST(0),
     .doc = "Setting this closes the box: the number of the choice, or 1 if there are none."},
};

static const ComponentSpec COMPONENT = {"dialogue",
                                        "On world.root: shows a dialogue box until it is answered.",
                                        .schema = {SCHEMA(Dialogue, FIELDS)}};

static const ProcessorSpec PROCESSOR = {
    "dialogue", "Closes a dialogue that has been answered, and holds the world still for one.",
    .while_paused = true, .run = advance};

void dialogue_register(Registry *registry) {
    component_define(registry, &COMPONENT);
    processor_define(registry, &PROCESSOR);
}
