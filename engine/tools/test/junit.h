/* The results of scenarios, as the XML that continuous integration services read. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *suite, *file, *name;
    const char *failure; /* NULL if it passed */
    double seconds;
} Outcome;

/* Those of one suite are side by side. */
typedef ARRAY(Outcome) Outcomes;

bool junit_write(const Outcomes *outcomes, const char *path, Error *error);
