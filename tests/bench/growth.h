/* How a cost grows: each row is timed at its usual size, and at ten times that.
 *
 * A row's workload is a library in growth/scripts/lib/. It has any of these, each given the size:
 * `define`, called as the packs load; `prepare`; `act`, called before each timed tick with its
 * number too; and `check`, which raises an error if the result is wrong. */
#pragma once

#include "rig.h"

#include <cJSON.h>

typedef struct Trial Trial;

typedef struct {
    const char *name;
    int usual;
    const char *workload;
    double (*measure)(Trial *trial); /* gives seconds; if NULL, those of the ticks */
    int settling, ticks;             /* after `prepare`: those that are not timed, and the timed */
    size_t columns;                  /* of an empty map, GROWTH_ROWS high, if it needs one */
    const char *game;                /* if the workload is a mod of one */
} Growth;

enum { GROWTH_ROWS = 200 };

struct Trial {
    const Growth *growth;
    int size;
    const char *folder; /* a scratch one */
    PackRequest request;
    TestRig *rig;
};

extern const Growth GROWTHS[];
extern const size_t GROWTH_COUNT;

/* The process's processor time, in seconds. */
double trial_now(void);

/* Writes a pack under the trial's folder, with one script. `depends` is the inside of a list. */
const char *trial_write_pack(Trial *trial, Arena *arena, const char *name, const char *depends,
                             const char *script);

/* Prints the table, or adds to `json`. With `only`, just the rows that have it in their names. */
void growth_report(const char *only, cJSON *json);
