/* Writes the results of scenarios as JUnit XML, which continuous integration services read. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *suite, *file, *name;
    const char *failure; /* NULL if it passed */
    double seconds;
} Outcome;

/* The outcomes of one suite must be adjacent. */
typedef ARRAY(Outcome) Outcomes;

bool junit_write(const Outcomes *outcomes, const char *path, Error *error);
