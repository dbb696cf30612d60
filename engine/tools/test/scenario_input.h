/* The verbs by which a scenario plays the part of each player. */
#pragma once

#include "tools/test/scenario_driver.h"

/* Their context is a ScenarioDriver. Each takes a table, whose `player` counts from 1. */
extern const Verb SCENARIO_INPUT_VERBS[];

/* Takes out of the game the players whom a screen has dismissed. */
void scenario_input_dismiss(Session *session);
