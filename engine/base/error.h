/* Failures as text for people: an Error holds one, and a Report collects many. */
#pragma once

#include "base/memory.h"

typedef struct {
    char text[1024];
} Error;

/* Always false, so that a function can `return error_set(...)`. The old text may be an argument,
 * and `error` may be NULL. */
bool error_set(Error *error, const char *format, ...) PRINTF(2, 3);

enum { REPORT_LIMIT = 200 };

typedef struct {
    ARRAY(char *) lines; /* the first REPORT_LIMIT problems */
    size_t total;
} Report;

void report_add(Report *report, const char *format, ...) PRINTF(2, 3);

/* Adds a line to the last problem, which there must be. */
void report_note(Report *report, const char *note);

/* Writes the problems to standard error. */
void report_print(const Report *report);

/* Frees the report. Returns whether it was empty, or else its first problem in `error`. */
bool report_finish(Report *report, Error *error);
/* Adds all of another report to the end. */
void report_append(Report *report, const Report *other);

void report_free(Report *report);
