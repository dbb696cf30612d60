/* Another run of this program, in the background. What goes wrong in it cannot harm this one. */
#pragma once

#include "base/error.h"
#include "schema/value.h"

#include <stdio.h>
#include <sys/types.h>

/* A path that the child can write a third output to. */
#define CHILD_EXTRA_PATH "/dev/fd/3"

enum { CHILD_OUTPUT, CHILD_ERRORS, CHILD_EXTRA, CHILD_FILES };

typedef struct {
    pid_t id; /* 0 once it has ended */
    int status;
    FILE *files[CHILD_FILES];
} Child;

/* `arguments` is a list of strings. */
bool child_start(Child *child, Value arguments, Error *error);

/* Never waits. Its status is -1 if a signal ended it. */
bool child_has_ended(Child *child);

/* All that it wrote to one of its files. */
const char *child_read(const Child *child, int file, Arena *arena);

/* It is left running, if it still is. */
void child_free(Child *child);
