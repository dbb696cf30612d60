/* Runs test scenarios: a session that carries out the calls that a scenario makes on its `t`
 * argument. */
#pragma once

#include "runtime/play.h"

typedef struct {
    Play play; /* saves go in a temporary folder, removed after the scenario */
    Options options;
    ARRAY(Cue) cues;  /* the sounds and rumbles that the scenario has played */
    const char *name; /* of the scenario */
    bool started;     /* the session's world belongs to this scenario */

    /* Used only with --show. */
    bool shown;
    Overlay overlay;
    int ticks_due;
} ScenarioDriver;

/* The driver must not move in memory until it is freed. */
void scenario_driver_init(ScenarioDriver *driver, Packs *packs);
void scenario_driver_free(ScenarioDriver *driver);

/* Opens a window, and slows the ticks to real time. */
bool scenario_driver_show(ScenarioDriver *driver, Mixer *mixer, const Options *options,
                          Error *error);

/* Call before and after each scenario. `scenario_driver_end` returns false if the window was
 * closed. */
void scenario_driver_begin(ScenarioDriver *driver, const char *name);
bool scenario_driver_end(ScenarioDriver *driver);

/* Writes a screenshot of the scenario's last frame, if its world was started. Adds the file's path
 * to the report, or the reason that it could not be written. */
void scenario_driver_screenshot_failure(ScenarioDriver *driver, size_t number, Arena *arena,
                                        Report *report);
