/* The kind "sequence", a list of steps for a cutscene, a conversation or a boss's pattern; and the
 * component of the same name, which is one entity's place in one. That place is plain data, so a
 * sequence survives a save, as a coroutine could not. */
#pragma once

#include "sim/world.h"

typedef struct {
    SharedValue *text;
    const Callback *when, *run;
    Value go_to;
} SequenceChoice;

typedef struct {
    SharedValue *label, *say, *speaker;
    const Reference *portrait, *sequence;
    const Callback *when, *run, *wait_until;
    Value choices, go_to;
    double wait;
    int64_t times;
    bool stop;

    SequenceChoice *options; /* `choices` as structs */
    uint32_t section;        /* the nearest step that has a label, at or before this one; or 0 */
} SequenceStep;

typedef struct {
    Common common;
    Value steps;
    SharedValue *speaker;
    const Reference *portrait;
    bool loop, cutscene, pauses;

    SequenceStep *built; /* `steps` as structs */
    StringMap labels;    /* from a label to its step */
} Sequence;

/* sequence_kind.c */
void sequence_kind_register(Registry *registry);

/* Registers the kind too. */
void sequence_register(Registry *registry);

/* Passes on the answer to a dialogue, if the entity's sequence is waiting for one. */
void sequence_take_answer(World *world, Entity entity, int64_t answer);
