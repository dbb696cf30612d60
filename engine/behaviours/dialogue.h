/* The root's component "dialogue": the line that is being said, and the player's answer to it. The
 * pack `core` draws the box, and sends the answer as a command. */
#pragma once

#include "sim/world.h"

enum { CHOICE_LIMIT = 8 };

typedef struct {
    SharedValue *text, *speaker, *values, *choices;
    const Reference *portrait;
    double time;
    int64_t answer;
    Entity owner;
    bool pauses;
} Dialogue;

void dialogue_register(Registry *registry);
