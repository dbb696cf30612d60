/* Where scenarios are played: a session that does what their `t` asks. */
#pragma once

#include "runtime/play.h"

typedef struct {
    Play play; /* its saves are in a scratch folder, for as long as a scenario lasts */
    Options options;
    ARRAY(const Reference *) sounds; /* all that the scenario has played */
    const char *name;                /* of the scenario */
    bool started;                    /* the world is that scenario's */

    /* With a window. */
    bool shown;
    Overlay overlay;
    int ticks_due;
} ScenarioDriver;

/* The stage must stay where it is until it is freed. */
void scenario_driver_init(ScenarioDriver *driver, Packs *packs);
void scenario_driver_free(ScenarioDriver *driver);

/* Opens a window, and holds the ticks to the game's own pace. */
bool scenario_driver_show(ScenarioDriver *driver, Mixer *mixer, const Options *options,
                          Error *error);

/* Around each scenario. The second is false if the window has been closed. */
void scenario_driver_begin(ScenarioDriver *driver, const char *name);
bool scenario_driver_end(ScenarioDriver *driver);

/* Writes the scenario's last frame, if it had one, and tells the report where, or why not. */
void scenario_driver_screenshot_failure(ScenarioDriver *driver, size_t number, Arena *arena,
                                        Report *report);
